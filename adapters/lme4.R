# lme4: its deviance function at given parameters, and glmer's fits. Run it through protocol.R.

# The default tolPwrss, 1e-7, leaves the conditional variances and the deviance with 4 to 8 digits. A tighter one
# cannot always be met, so the default is the second attempt.
at_its_best <- function(handler) {
  function(input, quantities) {
    attempt <- function(tolerance) {
      control <- lme4::glmerControl("bobyqa", tolPwrss = tolerance, check.response.not.const = "ignore")
      handler(input, quantities, control)
    }
    tryCatch(attempt(1e-12), error = function(error) attempt(1e-7))
  }
}

at_parameters <- function(input, quantities, control) {
  rows <- input$rows
  labels <- levels(rows$group)
  rows$group <- as.integer(rows$group)
  # lme4 needs two groups, so a single one is doubled and the deviance halved.
  copies <- if (length(labels) == 1) 2 else 1
  if (copies == 2) rows <- rbind(rows, replace(rows, "group", 2L))
  # As an offset, eta is out of reach of the search for fixed effects that sets up the deviance function.
  parts <- lme4::glFormula(cbind(successes, failures) ~ 0 + offset(known) + (1 | group), rows, binomial,
                           control = control)
  parts$reTrms$theta[] <- input$tau
  parts$reTrms$Lambdat@x[] <- input$tau
  deviance_function <- function(points) {
    lme4::updateGlmerDevfun(do.call(lme4::mkGlmerDevfun, c(parts, list(control = control))), parts$reTrms, points)
  }
  laplace <- deviance_function(1L)
  values <- list(log_likelihood_laplace = laplace(input$tau) / (-2 * copies))
  state <- environment(laplace)$pp
  by_group <- function(value) setNames(value[seq_along(labels)], labels)
  values$mode <- by_group(input$tau * state$u(1))
  inverse <- Matrix::solve(state$L(), Matrix::Diagonal(copies * length(labels)), system = "A")
  values$laplace_variance <- by_group(input$tau2 * Matrix::diag(inverse))
  points <- which(sprintf("log_likelihood_agq[%d]", 1:100) %in% quantities)
  agq <- vapply(points, function(k) deviance_function(k)(input$tau), 0)
  values$log_likelihood_agq <- setNames(agq / (-2 * copies), points)
  values
}

estimate <- function(input, quantities, control) {
  points <- match(sub("laplace", "agq-1", input$method), paste0("agq-", 1:100))
  if (is.na(points)) {
    return(paste("glmer has no method", input$method))
  }
  result <- lme4::glmer(cbind(successes, failures) ~ 0 + x + offset(known) + (1 | group), input$rows, binomial,
                        control = control, nAGQ = points)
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
