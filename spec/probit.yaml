format: 1
title: The probit link, with the faults that each case catches
digits: 25
cases:
  - id: bernoulli
    note: Catches the logit taken for the probit, and one curvature taken for the other.
    tags: [ordinary]
    group: {family: binomial-probit, trials: 1}
    grid: {successes: [0, 1], eta: [-2, -0.5, 1.25], tau: [0.5, 3]}
    quantities: &group
      [mode, mean, mean_minus_mode, variance, skewness, excess_kurtosis, curvature, third_derivative,
       laplace_variance, laplace_variance_fisher, log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher,
       binomial_constant, saturated_log_likelihood]
  - id: binomial
    note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
    tags: [ordinary]
    group: {family: binomial-probit, trials: 12, agq: [3, 25]}
    grid: {successes: [0, 5], eta: [-1.5, 0.75], tau: [0.25, 1.5]}
    quantities: &quadrature
      [mode, mean, variance, laplace_variance, laplace_variance_fisher, log_likelihood, log_likelihood_laplace,
       log_likelihood_laplace_fisher, "log_likelihood_agq[*]", "log_likelihood_agq_fisher[*]", binomial_constant,
       saturated_log_likelihood]
  - id: many-trials
    note: Catches a search that stops early, as the peak is narrow.
    tags: [ordinary]
    group: {family: binomial-probit, trials: 1000, eta: -1, tau: 1}
    grid: {successes: [1, 300]}
    quantities: *group
  - id: rows
    note: Catches rows that are merged by their totals, which suffice only for the logit.
    tags: [ordinary]
    group:
      family: binomial-probit
      agq: [1, 9]
      rows:
        - {successes: 1, trials: 1, eta: -1.625}
        - {successes: 0, trials: 2, eta: 0.875}
        - {successes: 4, trials: 9, eta: -0.5}
    grid: {tau: [0.75, 2]}
    quantities: *quadrature
    reflect: true
  - id: density
    note: Catches the logit's score, y - m p, used under another link.
    tags: [ordinary]
    group: {family: binomial-probit, successes: 2, trials: 3, eta: -0.75, tau: 1.25, at: [-2, 0.5]}
  - id: uniform
    note: Catches a wrong constant. Phi of a standard normal is uniform, so each of the 11 outcomes is as likely.
    tags: [ordinary]
    group: {family: binomial-probit, trials: 10, eta: 0, tau: 1}
    grid: {successes: [0, 3, 5]}
    quantities: *group
    expect: {log_likelihood: -2.39789527279837054406194358} # -log(11)
  - id: skew-normal
    note: Catches the mode given as the mean. After one success at eta = 0, b is skew-normal.
    tags: [ordinary]
    group: {family: binomial-probit, successes: 1, eta: 0, tau: 0.75}
    quantities: *group
    expect: {mean: 0.35904805236128941, log_likelihood: -0.69314718055994530942} # 0.45 sqrt(2/pi), log(1/2)
    reflect: true
  - id: other-curvature
    note: Laplace's formula has two values here, 0.066 apart, and both are right by their own definitions.
    tags: [ordinary]
    group: {family: binomial-probit, successes: 1, eta: -1, tau: 3}
    quantities: *group
    expect: {log_likelihood_laplace: -1.07800929355268441645, log_likelihood_laplace_fisher: -1.14386823438880486570}
  - id: scoring-diverges
    note: Fisher's weight is far below the observed curvature, so scoring takes over 100 steps, or diverges.
    tags: [hard]
    group: {family: binomial-probit, successes: 1, trials: 2}
    grid: {eta: [-6, 8], tau: [1, 5]}
    quantities: *group
  - id: far-mode
    note: A search with damped or few steps stops far from the mode and reports no trouble.
    tags: [hard]
    group: {family: binomial-probit, successes: 300000, trials: 1000000, eta: 20, tau: 10}
    quantities: *group
  - id: clamped-probability
    note: Clamping p at machine epsilon, as R's family does beyond 8.1, stops the log-likelihood near -36.
    tags: [hard]
    group: {family: binomial-probit, successes: 1, tau: 0.01}
    grid: {eta: [-9, -20]}
    quantities: *group
    reflect: true
  - id: tiny-mode
    note: The mode is so small that only a relative tolerance sees a wrong sign.
    tags: [hard]
    group: {family: binomial-probit, successes: 1, tau: 1}
    grid: {eta: [7, 12]}
    quantities: *group
    reflect: true
  - id: underflow
    note: The likelihood is below the least double unless it is kept on the log scale.
    tags: [hard]
    group: {family: binomial-probit, successes: 300, trials: 1000, eta: 3, tau: 0.0625}
    quantities: *group
  - id: missed-peak
    note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
    tags: [hard]
    group: {family: binomial-probit, successes: 9000, trials: 10000, eta: -3, tau: 1}
    quantities: *group
  - id: few-nodes
    note: Even 25 adaptive points miss the long side of this density.
    tags: [hard]
    group: {family: binomial-probit, successes: 10, trials: 10, eta: 0, agq: [5, 25]}
    grid: {tau: [10, 30]}
    quantities: *quadrature
  - id: point-mass
    note: Catches a division by tau.
    tags: [hard]
    group: {family: binomial-probit, successes: 2, trials: 5, eta: -1, tau: 0}
    expect: {mode: 0 +- 0, variance: 0 +- 0}
  - id: tail-underflows
    note: Phi(eta) is 0 in doubles, so its logarithm and phi / Phi need formulas of their own.
    tags: [extreme]
    group: {family: binomial-probit, successes: 1, eta: -40, tau: 0.5}
    quantities: *group
    expect: {mode: 8.00623906386615052318, log_likelihood: -644.497025941630949323}
    reflect: true
  - id: largest-eta
    note: Catches cancellation in the curvature, and 0/0 where the outcome is certain.
    tags: [extreme]
    group: {family: binomial-probit, eta: 50, tau: 0.125}
    grid: {successes: [0, 1]}
    quantities: *group
  - id: tau-limits
    note: Catches a grid whose step or width ignores tau.
    tags: [extreme]
    group: {family: binomial-probit, successes: 0, trials: 2, eta: -1}
    grid: {tau: [1e-12, 1000]}
    quantities: *group
  - id: most-trials
    note: Catches 1 - p formed by subtraction, whose rounding the trials multiply.
    tags: [extreme]
    group: {family: binomial-probit, successes: 3, trials: 1e9, eta: -5, tau: 1}
    quantities: *group

  - id: marginal
    note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
    tags: [ordinary]
    marginal: {family: binomial-probit, orders: [4]}
    grid: {eta: [-2, 0, 0.75], tau: [0.25, 1, 3]}
  - id: marginal-closed-form
    note: Catches a wrong attenuation. Averaging divides eta by sqrt(1 + tau^2), which is 5/4 here.
    tags: [ordinary]
    marginal: {family: binomial-probit, eta: -1, tau: 0.75, beta1: 2}
    expect: {marginal_probability: 0.21185539858339668558, slope: 1.60000000000000000000, shift: 0.20000000000000000000}
    reflect: true
  - id: marginal-uniform
    note: Catches the variance of the outcome given for that of the probability, which is uniform here.
    tags: [ordinary]
    marginal: {family: binomial-probit, probability: 0.5, tau: 1}
    expect: {probability_variance: 0.08333333333333333333}
  - id: marginal-tail
    note: The mean comes from far out in the prior, where a plain rule has no node.
    tags: [hard]
    marginal: {family: binomial-probit, eta: -12}
    grid: {tau: [0.5, 2]}
    reflect: true
  - id: marginal-wide
    note: A plain Gauss-Hermite rule has too few nodes where the curve rises.
    tags: [hard]
    marginal: {family: binomial-probit, eta: 1, tau: 20}

  - id: working
    note: Catches the logit's weight, m p (1 - p), and its response.
    tags: [ordinary]
    working: {family: binomial-probit, trials: 5}
    grid: {successes: [0, 2], eta: [-2, 0.75]}
  - id: working-closed-form
    note: Catches the weight of the logit, 1/4, where the probit's is 2/pi and its response sqrt(pi/2).
    tags: [ordinary]
    working: {family: binomial-probit, successes: 1, eta: 0}
    expect: {weight: 0.63661977236758134308, response: 1.25331413731550025121}
  - id: working-tail
    note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
    tags: [hard]
    working: {family: binomial-probit, eta: 9}
    grid: {successes: [0, 1]}
    reflect: true

  - id: assay
    note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
    tags: [ordinary]
    fit: &assay
      {family: binomial-probit, data: data/assay.csv, formula: "cbind(y, n - y) ~ dose + offset(shift) + (1 | group)"}
    grid: {method: [exact, laplace, laplace-fisher, agq-9, agq-9-fisher, pql-ml, pql-reml, pql-mass, glm]}
  - id: assay-model
    note: Catches the same faults at given parameters, and a group's values under another group's label.
    tags: [ordinary]
    model: {<<: *assay, beta: [-0.25, 0.75], tau: 0.625, agq: [9]}
    quantities: &model
      [log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher, "log_likelihood_agq[*]",
       "log_likelihood_agq_fisher[*]", binomial_constant, saturated_log_likelihood, "gradient[*]", "hessian[*]",
       "mode[*]", "laplace_variance[*]", "laplace_variance_fisher[*]"]
    reflect: true
  - id: sparse-binary
    note: Catches the other curvature, which moves Laplace's tau by 8% in these short series of 0/1 outcomes.
    tags: [ordinary]
    fit: &sparse {family: binomial-probit, data: data/sparse_binary.csv, formula: "y ~ treatment + time + (1 | group)"}
    grid: {method: [exact, laplace, laplace-fisher, agq-3, agq-3-fisher, pql-ml]}
  - id: sparse-binary-model
    note: Catches the other curvature in a sum over groups.
    tags: [ordinary]
    model: {<<: *sparse, beta: [-0.25, -0.25, -0.25], tau: 1}
    quantities: [log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher]
  - id: boundary
    note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
    tags: [hard]
    fit: {family: binomial-probit, data: data/boundary.csv, formula: "cbind(y, n - y) ~ x + (1 | group)"}
    grid: {method: [exact, laplace, laplace-fisher, pql-ml]}
    expect: {status: boundary}
  - id: pairs-glm-closed-form
    note: Catches another link. Ignoring the pairs, the two probabilities are 20/48 and 25/48.
    tags: [ordinary]
    fit: {family: binomial-probit, data: data/matched_pairs.csv, formula: "y ~ x + (1 | group)", method: glm}
    expect: {"beta[(Intercept)]": -0.21042839424792472332, "beta[x]": 0.26267357462386511512}
    reflect: true

  - id: bias
    note: Catches outcomes that are merged by their total, and the other curvature.
    tags: [ordinary]
    bias: {family: binomial-probit, clusters: [{x: [0, 0, 1, 1]}], beta0: -0.5, beta1: 0.5, tau: 1}
    grid: {method: [laplace, laplace-fisher, agq-5, agq-5-fisher, pql-ml]}
  - id: bias-glm-closed-form
    note: Catches a wrong attenuation. Ignoring the clusters divides the coefficients by sqrt(1 + tau^2).
    tags: [ordinary]
    bias: {family: binomial-probit, clusters: [{x: [0, 1]}], beta0: -1, beta1: 0.5, tau: 0.75, method: glm}
    expect: {beta0: -0.80000000000000000000, beta1: 0.40000000000000000000}
    reflect: true
  - id: bias-exact
    note: Catches outcomes whose probabilities are wrong, since maximum likelihood is consistent.
    tags: [ordinary]
    bias: {family: binomial-probit, clusters: [{x: [-1, 0, 1]}], beta0: -0.5, beta1: 0.75, tau: 1, method: exact}
    expect: {beta0_bias: 0 +- 0, beta1_bias: 0 +- 0, tau_bias: 0 +- 0}
