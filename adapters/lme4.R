# lme4: its deviance function at given parameters, and glmer's fits. Run it through protocol.R.

families <- c("binomial-logit", "binomial-probit", "binomial-cloglog", "poisson-log")

# lme4's curvature comes from Fisher's weights. Only under a canonical link is that the observed one too.
is_canonical <- function(family) family$link %in% c("logit", "log")

# The default tolPwrss, 1e-7, leaves the conditional variances and the deviance with 4 to 8 digits. A tighter one
# cannot always be met, so the default is the second attempt.
at_its_best <- function(handler) {
  function(input, quantities) {
    tryCatch(handler(input, quantities, 1e-12), error = function(error) handler(input, quantities, 1e-7))
  }
}

# Under other links the search for the modes is Fisher scoring, which converges linearly. It stops when the deviance
# does, with half the digits in the modes. Each update of the deviance function resumes it from where it stopped.
settle <- function(deviance, terms, tau) {
  state <- environment(deviance)$pp
  for (attempt in 1:100) {
    before <- state$u(1)
    lme4::updateGlmerDevfun(deviance, terms)(tau)
    if (all(abs(state$u(1) - before) <= 1e-14 * abs(before))) break
  }
}

# The log-likelihood by each number of `points`, and each group's mode and variance. `group` is 1, 2 and so on.
evaluate <- function(rows, family, tau, points, control) {
  # As an offset, eta is out of reach of the search for fixed effects that sets up the deviance function.
  parts <- lme4::glFormula(response ~ 0 + offset(known) + (1 | group), rows, family, control = control)
  parts$reTrms$theta[] <- tau
  parts$reTrms$Lambdat@x[] <- tau
  deviances <- lapply(points, function(k) {
    # From too large a Poisson mean, each step comes down by a factor of e, and the default 100 can be too few.
    deviance <- do.call(lme4::mkGlmerDevfun, c(parts, list(control = control, maxit = 1000)))
    if (!is_canonical(family)) settle(deviance, parts$reTrms, tau)
    lme4::updateGlmerDevfun(deviance, parts$reTrms, k)
  })
  log_likelihood <- vapply(deviances, function(deviance) deviance(tau) / -2, 0)
  state <- environment(deviances[[1]])$pp
  # With one intercept a group, the matrix is diagonal: its inverse times ones is its inverse's diagonal.
  inverse <- Matrix::solve(state$L(), rep(1, max(rows$group)), system = "A")
  list(log_likelihood = log_likelihood, mode = tau * state$u(1), variance = tau^2 * as.numeric(inverse))
}

at_parameters <- function(input, quantities, tolerance) {
  control <- lme4::glmerControl(tolPwrss = tolerance, check.nlev.gtr.1 = "ignore", check.response.not.const = "ignore")
  labels <- levels(input$rows$group)
  rows <- input$rows[c("group", "response", "known")]
  rows$group <- as.integer(rows$group)
  points <- which(sprintf("log_likelihood_agq[%d]", 1:100) %in% sub("_fisher", "", quantities))
  evaluate_on <- function(rows) evaluate(rows, input$glm_family, input$tau, c(1L, points), control)
  # lme4 judges convergence relative to the penalised deviance, which is 0 if eta alone fits every row. That comes of
  # giving it one group for a data set, so it gets another group too, whose log-likelihood is taken off again.
  found <- tryCatch(evaluate_on(rows), error = function(error) {
    if (any(rows$response == 0)) stop(error)
    other <- data.frame(group = 1L, known = 0)
    other$response <- if (is.matrix(rows$response)) cbind(1, 0) else 0
    both <- evaluate_on(rbind(rows, replace(other, "group", length(labels) + 1L)))
    both$log_likelihood <- both$log_likelihood - evaluate_on(other)$log_likelihood
    both
  })
  by_group <- function(value) setNames(value[seq_along(labels)], labels)
  curved <- list(
    laplace_variance = by_group(found$variance),
    log_likelihood_laplace = found$log_likelihood[1],
    log_likelihood_agq = setNames(found$log_likelihood[-1], points)
  )
  fisher <- setNames(curved, paste0(names(curved), "_fisher"))
  c(list(mode = by_group(found$mode)), fisher, if (is_canonical(input$glm_family)) curved)
}

estimate <- function(input, quantities, tolerance) {
  method <- sub("-fisher$", "", input$method)
  points <- match(sub("laplace", "agq-1", method), paste0("agq-", 1:100))
  if (is.na(points)) {
    return(paste("glmer has no method", input$method))
  }
  if (method == input$method && !is_canonical(input$glm_family)) {
    return("glmer takes the curvature from Fisher's weights")
  }
  glmer <- function(start, ...) {
    lme4::glmer(response ~ 0 + x + offset(known) + (1 | group), input$rows, input$glm_family,
                control = lme4::glmerControl(tolPwrss = tolerance, ...), start = start, nAGQ = points)
  }
  # As ?convergence advises, the fit starts again from its optimum, with tighter tolerances. From 10,000 rows on,
  # lme4 2 leaves out the Hessian unless asked, and its standard errors then hold tau fixed.
  first <- glmer(NULL, calc.derivs = FALSE)
  tolerances <- list(FtolAbs = 1e-12, XtolRel = 1e-10, xt = rep(1e-8, 1 + length(input$names)))
  result <- glmer(lme4::getME(first, c("theta", "fixef")), nAGQ0initStep = FALSE, optCtrl = tolerances,
                  calc.derivs = TRUE)
  tau <- unname(lme4::getME(result, "theta"))
  list(
    beta = setNames(lme4::fixef(result), input$names),
    beta_se = setNames(sqrt(Matrix::diag(vcov(result))), input$names),
    tau = tau,
    tau2 = tau^2,
    objective = as.numeric(logLik(result))
  )
}

group <- at_its_best(at_parameters)
model <- at_its_best(at_parameters)
fit <- at_its_best(estimate)
