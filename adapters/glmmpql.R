# MASS::glmmPQL, as it comes (pql-mass) and with sigma held at 1 (pql-ml). Run it through protocol.R.

families <- c("binomial-logit", "binomial-probit", "binomial-cloglog", "poisson-log")

fit <- function(input, quantities) {
  if (!input$method %in% c("pql-mass", "pql-ml")) {
    return(paste("glmmPQL has no method", input$method))
  }
  rows <- input$rows
  columns <- paste0("x", seq_along(input$names))
  rows[columns] <- as.data.frame(rows$x)
  rows$x <- NULL
  fixed <- reformulate(c("0", columns, "offset(known)"), "response")
  control <- nlme::lmeControl(sigma = if (input$method == "pql-ml") 1)
  # By default it stops after 10 iterations, converged or not. do.call passes values, which it evaluates elsewhere.
  result <- do.call(MASS::glmmPQL, list(fixed, ~ 1 | group, input$glm_family, rows, control = control, niter = 200,
                                        verbose = FALSE))
  tau2 <- as.numeric(nlme::getVarCov(result))
  list(
    beta = setNames(nlme::fixef(result), input$names),
    # summary() would scale these by sqrt(N / (N - p)).
    beta_se = setNames(sqrt(diag(vcov(result))), input$names),
    tau = sqrt(tau2),
    tau2 = tau2,
    sigma = result$sigma
  )
}
