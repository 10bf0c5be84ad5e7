# lme4: its deviance function at given parameters, and glmer's fits. Run it through protocol.R.

# The default tolPwrss, 1e-7, leaves the conditional variances and the deviance with 4 to 8 digits. A tighter one
# cannot always be met, so the default is the second attempt.
at_its_best <- function(handler) {
  function(input, quantities) {
    tryCatch(handler(input, quantities, 1e-12), error = function(error) handler(input, quantities, 1e-7))
  }
}

# The log-likelihood by each number of `points`, and each group's mode and variance. `group` is 1, 2 and so on.
evaluate <- function(rows, tau, points, control) {
  # As an offset, eta is out of reach of the search for fixed effects that sets up the deviance function.
  parts <- lme4::glFormula(cbind(successes, failures) ~ 0 + offset(known) + (1 | group), rows, binomial,
                           control = control)
  parts$reTrms$theta[] <- tau
  parts$reTrms$Lambdat@x[] <- tau
  deviances <- lapply(points, function(k) {
    lme4::updateGlmerDevfun(do.call(lme4::mkGlmerDevfun, c(parts, list(control = control))), parts$reTrms, k)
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
  rows <- input$rows[c("group", "successes", "failures", "known")]
  rows$group <- as.integer(rows$group)
  points <- which(sprintf("log_likelihood_agq[%d]", 1:100) %in% quantities)
  evaluate_on <- function(rows) evaluate(rows, input$tau, c(1L, points), control)
  # lme4 judges convergence relative to the penalised deviance, which is 0 if eta alone fits every row. That comes of
  # giving it one group for a data set, so it gets another group too, whose log-likelihood is taken off again.
  found <- tryCatch(evaluate_on(rows), error = function(error) {
    if (any(rows$successes == 0 | rows$failures == 0)) stop(error)
    other <- data.frame(group = 1L, successes = 1, failures = 0, known = 0)
    both <- evaluate_on(rbind(rows, replace(other, "group", length(labels) + 1L)))
    both$log_likelihood <- both$log_likelihood - evaluate_on(other)$log_likelihood
    both
  })
  by_group <- function(value) setNames(value[seq_along(labels)], labels)
  list(
    mode = by_group(found$mode),
    laplace_variance = by_group(found$variance),
    log_likelihood_laplace = found$log_likelihood[1],
    log_likelihood_agq = setNames(found$log_likelihood[-1], points)
  )
}

estimate <- function(input, quantities, tolerance) {
  points <- match(sub("laplace", "agq-1", input$method), paste0("agq-", 1:100))
  if (is.na(points)) {
    return(paste("glmer has no method", input$method))
  }
  glmer <- function(start, ...) {
    lme4::glmer(cbind(successes, failures) ~ 0 + x + offset(known) + (1 | group), input$rows, binomial,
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
