# Connects your package to `glmm-oracle check -- Rscript protocol.R adapter.R`.
#
# Replace the bodies of `group` and `fit` with calls to your package, and delete one that it cannot do. Add
# `marginal`, `working` or `model` in the same way: protocol.R says what they receive. A quantity that you leave out
# is not covered.

# Keep those that your package has.
families <- c("binomial-logit", "binomial-probit", "binomial-cloglog", "poisson-log")

# Each row's score and Fisher's weight, at the random intercept b.
score_and_weight <- function(link, rows, b) {
  u <- rows$known + b
  if (link == "log") {
    return(list(score = rows$count - exp(u), weight = exp(u)))
  }
  # The slopes of log(p) and of -log(1 - p).
  hazard <- function(v) exp(dnorm(v, log = TRUE) - pnorm(v, log.p = TRUE))
  up <- switch(link, logit = plogis(-u), probit = hazard(u), cloglog = exp(u) / expm1(exp(u)))
  down <- switch(link, logit = plogis(u), probit = hazard(-u), cloglog = exp(u))
  list(score = rows$successes * up - rows$failures * down, weight = rows$trials * up * down)
}

# The conditional mode, and the variance that Laplace's approximation gives.
group <- function(input, quantities) {
  if (input$tau == 0) {
    return("needs tau > 0")
  }
  link <- input$glm_family$link
  score <- function(b) sum(score_and_weight(link, input$rows, b)$score) - b / input$tau2
  mode <- uniroot(score, c(-1, 1), extendInt = "downX", tol = 1e-300)$root
  variance <- 1 / (sum(score_and_weight(link, input$rows, mode)$weight) + 1 / input$tau2)
  # Under a canonical link, Fisher's weights give the observed curvature.
  c(list(mode = mode, laplace_variance_fisher = variance),
    if (link %in% c("logit", "log")) list(laplace_variance = variance))
}

# The estimates, here of a regression without the groups. A mixed model's methods are "exact", "laplace", "agq-9" and
# its like, "pql-ml", "pql-reml" and "pql-mass"; and "laplace-fisher" and "agq-9-fisher" if its curvature comes from
# Fisher's weights. It uses input$rows$group too, and adds `tau`, `tau2` and `tau_se`.
fit <- function(input, quantities) {
  if (input$method != "glm") {
    return(paste("no method", input$method))
  }
  result <- glm(response ~ 0 + x + offset(known), input$glm_family, input$rows, control = list(epsilon = 1e-12))
  list(
    beta = setNames(coef(result), input$names),
    beta_se = setNames(sqrt(diag(vcov(result))), input$names),
    objective = as.numeric(logLik(result))
  )
}
