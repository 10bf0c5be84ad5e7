# Connects your package to `glmm-oracle check -- Rscript protocol.R adapter.R`.
#
# Replace the body of `group` with calls to your package. Add `marginal`, `working`, `model` or `fit` in the same
# way: protocol.R says what they receive. A quantity that you leave out is not covered.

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
