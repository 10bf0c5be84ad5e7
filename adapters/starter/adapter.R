# Connects your package to `glmm-oracle check -- Rscript protocol.R adapter.R`.
#
# Replace the bodies of `group` and `fit` with calls to your package, and delete one that it cannot do. Add
# `marginal`, `working` or `model` in the same way: protocol.R says what they receive. A quantity that you leave out
# is not covered.

# The conditional mode, and the variance that Laplace's approximation gives.
group <- function(input, quantities) {
  if (input$tau == 0) {
    return("needs tau > 0")
  }
  rows <- input$rows
  score <- function(b) {
    sum(rows$successes * plogis(-rows$known - b) - rows$failures * plogis(rows$known + b)) - b / input$tau2
  }
  mode <- uniroot(score, 2 * input$tau2 * c(-sum(rows$failures), sum(rows$successes)), tol = 1e-300)$root
  list(mode = mode, laplace_variance = 1 / (sum(rows$trials * dlogis(rows$known + mode)) + 1 / input$tau2))
}

# The estimates, here of plain logistic regression. A mixed model's methods are "exact", "laplace", "agq-9" and its
# like, "pql-ml", "pql-reml" and "pql-mass". It uses rows$group too, and adds `tau`, `tau2` and `tau_se`.
fit <- function(input, quantities) {
  if (input$method != "glm") {
    return(paste("no method", input$method))
  }
  rows <- input$rows
  result <- glm(cbind(successes, failures) ~ 0 + x + offset(known), binomial, rows, control = list(epsilon = 1e-12))
  list(
    beta = setNames(coef(result), input$names),
    beta_se = setNames(sqrt(diag(vcov(result))), input$names),
    objective = as.numeric(logLik(result))
  )
}
