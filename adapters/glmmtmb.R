# glmmTMB: Laplace's approximation at given parameters, and its maximum. Run it through protocol.R.
# It differentiates the log density, so its curvature is the observed one.

families <- c("binomial-logit", "binomial-probit", "binomial-cloglog", "poisson-log")

# By default, TMB's search for the modes stops at a gradient of 1e-8, or after ten steps that gain little: see
# ?TMB::newton.
for_modes <- list(maxit = 1000, grad.tol = 0, step.tol = 1e-13, tol10 = 0)

at_parameters <- function(input, quantities) {
  if (input$tau == 0) {
    return("glmmTMB works with log(tau)")
  }
  rows <- input$rows
  labels <- levels(rows$group)
  rows$group <- factor(as.integer(rows$group))
  # glmmTMB 1.1.14 takes a response of one row for a vector. A row of no trials adds nothing to the likelihood.
  if (nrow(rows) == 1 && is.matrix(rows$response)) {
    rows <- rows[c(1, 1), ]
    rows$response[2, ] <- 0
  }
  parts <- glmmTMB::glmmTMB(response ~ 0 + offset(known) + (1 | group), rows, input$glm_family,
                            start = list(theta = log(input$tau)), doFit = FALSE)
  # The objective that glmmTMB would hand to its optimiser, as a function of log(tau).
  objective <- TMB::MakeADFun(parts$data.tmb, parts$parameters, map = parts$mapArg, random = parts$randomArg,
                              DLL = "glmmTMB", silent = TRUE, inner.control = for_modes)
  log_likelihood <- -objective$fn(log(input$tau))
  state <- objective$env
  list(
    log_likelihood_laplace = as.numeric(log_likelihood),
    mode = setNames(state$last.par[state$random], labels),
    laplace_variance = setNames(1 / Matrix::diag(state$spHess(state$last.par, random = TRUE)), labels)
  )
}

group <- at_parameters
model <- at_parameters

# glmmTMB's own optimiser, after that setting. Rough modes make the objective noisy at a large tau.
optimiser <- function(start, objective, gradient, control) {
  do.call(TMB::newtonOption, c(list(list(env = environment(objective))), for_modes))
  nlminb(start, objective, gradient, control = control)
}

fit <- function(input, quantities) {
  if (input$method != "laplace") {
    return("glmmTMB has Laplace's approximation only, with the observed curvature")
  }
  fit_with <- function(tolerances) {
    glmmTMB::glmmTMB(response ~ 0 + x + offset(known) + (1 | group), input$rows, input$glm_family,
                     control = glmmTMB::glmmTMBControl(optCtrl = tolerances, optimizer = optimiser))
  }
  has_covariance <- function(result) result$sdr$pdHess && !anyNA(result$sdr$cov.fixed)
  # With its default tolerances, nlminb stops early on badly scaled covariates. But where tau is 0, tight ones follow
  # log(tau) down until the Hessian is singular.
  result <- fit_with(list(rel.tol = 1e-14, sing.tol = 1e-20, iter.max = 3000, eval.max = 4000))
  if (!has_covariance(result)) {
    default <- fit_with(NULL)
    if (has_covariance(default)) result <- default
  }
  tau <- exp(result$fit$par[["theta"]])
  se <- unname(sqrt(diag(result$sdr$cov.fixed)))
  list(
    beta = setNames(glmmTMB::fixef(result)$cond, input$names),
    beta_se = setNames(head(se, -1), input$names),
    tau = tau,
    tau2 = tau^2,
    tau_se = tau * tail(se, 1),
    objective = -result$fit$objective
  )
}
