format: 1
title: The complementary log-log link, with the faults that each case catches
digits: 25
cases:
  - id: bernoulli
    note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
    tags: [ordinary]
    group: {family: binomial-cloglog, trials: 1}
    grid: {successes: [0, 1], eta: [-4, -1.5, 0.25, 1.25], tau: [0.5, 3]}
    quantities: &group
      [mode, mean, mean_minus_mode, variance, skewness, excess_kurtosis, curvature, third_derivative,
       laplace_variance, laplace_variance_fisher, log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher,
       binomial_constant, saturated_log_likelihood]
  - id: binomial
    note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
    tags: [ordinary]
    group: {family: binomial-cloglog, trials: 12, agq: [3, 25]}
    grid: {successes: [0, 5, 12], eta: [-2.5, 0.75], tau: [0.25, 1.5]}
    quantities: &quadrature
      [mode, mean, variance, laplace_variance, laplace_variance_fisher, log_likelihood, log_likelihood_laplace,
       log_likelihood_laplace_fisher, "log_likelihood_agq[*]", "log_likelihood_agq_fisher[*]", binomial_constant,
       saturated_log_likelihood]
  - id: many-trials
    note: Catches a search that stops early, as the peak is narrow.
    tags: [ordinary]
    group: {family: binomial-cloglog, trials: 1000, eta: -1, tau: 1}
    grid: {successes: [1, 300]}
    quantities: *group
  - id: rows
    note: Catches rows that are merged by their totals, which suffice only for the logit.
    tags: [ordinary]
    group:
      family: binomial-cloglog
      agq: [1, 9]
      rows:
        - {successes: 1, trials: 1, eta: -1.625}
        - {successes: 0, trials: 2, eta: 0.375}
        - {successes: 4, trials: 9, eta: -0.5}
    grid: {tau: [0.75, 2]}
    quantities: *quadrature
  - id: density
    note: Catches the logit's score, y - m p, used under another link.
    tags: [ordinary]
    group: {family: binomial-cloglog, successes: 2, trials: 3, eta: -0.75, tau: 1.25, at: [-2, 0.5]}
  - id: lambert
    note: Catches the log-log link. After one failure the mode is -W(1), as after a Poisson count of 0.
    tags: [ordinary]
    group: {family: binomial-cloglog, successes: 0, eta: 0, tau: 1}
    quantities: *group
    expect: {mode: -0.56714329040978387300, laplace_variance: 0.63810374336511077852} # 1 / (1 + W(1))
  - id: other-curvature
    note: Laplace's formula has two values here, 0.005 apart, and both are right by their own definitions.
    tags: [ordinary]
    group: {family: binomial-cloglog, successes: 7, trials: 20, eta: 0.5, tau: 2}
    quantities: *group
    expect: {log_likelihood_laplace: -3.60573914888046297314, log_likelihood_laplace_fisher: -3.60118523205423704684}
  - id: search-diverges
    note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 1, trials: 2}
    grid: {eta: [-10, -6, 4], tau: [5, 10]}
    quantities: *group
  - id: far-mode
    note: From below, Newton's first step lands where exp(u) overflows. From above, it comes down by 1 a step.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 300000, trials: 1000000, tau: 10}
    grid: {eta: [-20, 20]}
    quantities: *group
  - id: lower-tail
    note: 1 - exp(-exp(eta)) is 0 in doubles, and a clamp stops the log-likelihood near -36.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 1, eta: -40, tau: 1}
    quantities: *group
    expect: {log_likelihood: -39.5000000000000000095199}
  - id: lower-tail-digits
    note: 1 - exp(-exp(eta)) keeps only some of its digits.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 1, tau: 0.5}
    grid: {eta: [-32, -25]}
    quantities: *group
  - id: upper-tail
    note: p rounds to 1 from eta = 3.6 on, so a clamp gives -36 for the log-likelihood of a failure.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 0, eta: 5, tau: 0.1}
    quantities: *group
    expect: {log_likelihood: -98.4319317210844467768}
  - id: upper-tail-digits
    note: 1 - p keeps only some of its digits.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 0, tau: 0.01}
    grid: {eta: [3.375, 4]}
    quantities: *group
  - id: tiny-mode
    note: The mode is so small that only a relative tolerance sees a wrong sign.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 1, tau: 0.25}
    grid: {eta: [3, 4.5]}
    quantities: *group
  - id: tiny-mode-failure
    note: The same in the lower tail, which is no mirror image of the upper.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 0, tau: 1}
    grid: {eta: [-40, -25]}
    quantities: *group
  - id: underflow
    note: The likelihood is below the least double unless it is kept on the log scale.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 300, trials: 1000, eta: 2, tau: 0.015625}
    quantities: *group
  - id: missed-peak
    note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 9000, trials: 10000, eta: -5, tau: 1}
    quantities: *group
  - id: few-nodes
    note: Even 25 adaptive points miss the long side of this density.
    tags: [hard]
    group: {family: binomial-cloglog, trials: 5, eta: 0, agq: [5, 25]}
    grid: {successes: [0, 5], tau: [8, 30]}
    quantities: *quadrature
  - id: point-mass
    note: Catches a division by tau.
    tags: [hard]
    group: {family: binomial-cloglog, successes: 2, trials: 5, eta: -1, tau: 0}
    expect: {mode: 0 +- 0, variance: 0 +- 0}
  - id: largest-eta
    note: exp(-exp(eta)) is far below any double, so a ratio with it is 0/0.
    tags: [extreme]
    group: {family: binomial-cloglog, tau: 1}
    grid: {successes: [0, 1], eta: [-50, 50]}
    quantities: *group
  - id: tau-limits
    note: Catches a grid whose step or width ignores tau.
    tags: [extreme]
    group: {family: binomial-cloglog, successes: 2, trials: 2, eta: -1}
    grid: {tau: [1e-12, 1000]}
    quantities: *group
  - id: most-trials
    note: Catches 1 - p formed by subtraction, whose rounding the trials multiply.
    tags: [extreme]
    group: {family: binomial-cloglog, successes: 3, trials: 1e9, eta: -20, tau: 1}
    quantities: *group

  - id: marginal
    note: Catches the median given as the mean, and the logit's Taylor terms.
    tags: [ordinary]
    marginal: {family: binomial-cloglog, orders: [4]}
    grid: {eta: [-4, -1, 0, 1.25], tau: [0.25, 1, 3]}
  - id: marginal-probability
    note: Catches a probability that is turned into eta by another link.
    tags: [ordinary]
    marginal: {family: binomial-cloglog, probability: 0.5, tau2: 0.5, beta1: 2}
    expect: {taylor_shift: 0.07671320486001367265} # (1 - log 2) / 4
  - id: marginal-lower-tail
    note: Catches 1 - exp(-exp(u)) formed by subtraction. The shift tends to tau^2/2, as for Poisson.
    tags: [hard]
    marginal: {family: binomial-cloglog, eta: -40, tau: 1}
    expect: {shift: 0.5 +- 1e-16}
  - id: marginal-upper-tail
    note: The mean rounds to 1, so its link must come from the mean of 1 - p.
    tags: [hard]
    marginal: {family: binomial-cloglog, eta: 5}
    grid: {tau: [0.25, 1]}
  - id: marginal-wide
    note: A plain Gauss-Hermite rule has too few nodes where the curve rises.
    tags: [hard]
    marginal: {family: binomial-cloglog, eta: 1, tau: 20}

  - id: working
    note: Catches the logit's weight, m p (1 - p), and its response.
    tags: [ordinary]
    working: {family: binomial-cloglog, trials: 5}
    grid: {successes: [0, 2], eta: [-4, -0.75, 1.25]}
  - id: working-closed-form
    note: Catches the log-log link. At eta = 0, p is 1 - 1/e and the weight 1 / (e - 1).
    tags: [ordinary]
    working: {family: binomial-cloglog, successes: 1, eta: 0}
    expect: {probability: 0.63212055882855767840, weight: 0.58197670686932642439, response: 1.00000000000000000000}
  - id: working-tail
    note: Neither p nor 1 - p may be formed by subtraction.
    tags: [hard]
    working: {family: binomial-cloglog}
    grid: {successes: [0, 1], eta: [-40, 4]}
  - id: working-far-tail
    note: The weight underflows a double, and a failure's response overflows one.
    tags: [extreme]
    working: {family: binomial-cloglog, eta: 7}
    grid: {successes: [0, 1]}

  - id: herds
    note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
    tags: [ordinary]
    fit: &herds
      family: binomial-cloglog
      data: data/herds.csv
      formula: cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)
    grid: {method: [exact, laplace, laplace-fisher, agq-9, agq-9-fisher, pql-ml, pql-reml, pql-mass, glm]}
  - id: herds-model
    note: Catches the same faults at given parameters, and a group's values under another group's label.
    tags: [ordinary]
    model: {<<: *herds, beta: [-2.25, 0.75], tau: 0.75, agq: [9]}
    quantities:
      [log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher, "log_likelihood_agq[*]",
       "log_likelihood_agq_fisher[*]", binomial_constant, saturated_log_likelihood, "gradient[*]", "hessian[*]",
       "mode[*]", "laplace_variance[*]", "laplace_variance_fisher[*]"]
  - id: sparse-binary
    note: Catches the other curvature, which moves Laplace's tau by 6% in these short series of 0/1 outcomes.
    tags: [ordinary]
    fit: &sparse {family: binomial-cloglog, data: data/sparse_binary.csv, formula: "y ~ treatment + time + (1 | group)"}
    grid: {method: [exact, laplace, laplace-fisher, agq-3, agq-3-fisher, pql-ml]}
  - id: sparse-binary-model
    note: Catches the other curvature in a sum over groups.
    tags: [ordinary]
    model: {<<: *sparse, beta: [-0.75, -0.375, -0.375], tau: 1}
    quantities: [log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher]
  - id: boundary
    note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
    tags: [hard]
    fit: {family: binomial-cloglog, data: data/boundary.csv, formula: "cbind(y, n - y) ~ x + (1 | group)"}
    grid: {method: [exact, laplace, laplace-fisher, pql-ml]}
    expect: {status: boundary}
  - id: pairs-glm-closed-form
    note: Catches a flipped response. Ignoring the pairs, the two probabilities are 20/48 and 25/48.
    tags: [ordinary]
    fit: {family: binomial-cloglog, data: data/matched_pairs.csv, formula: "y ~ x + (1 | group)", method: glm}
    expect: {"beta[(Intercept)]": -0.61804620024136238979, "beta[x]": 0.31112258422756773863}

  - id: bias
    note: Catches outcomes that are merged by their total, and the other curvature.
    tags: [ordinary]
    bias: {family: binomial-cloglog, clusters: [{x: [0, 0, 1, 1]}], beta0: -1, beta1: 0.5, tau: 1}
    grid: {method: [laplace, laplace-fisher, agq-5, agq-5-fisher, pql-ml, glm]}
  - id: bias-exact
    note: Catches outcomes whose probabilities are wrong, since maximum likelihood is consistent.
    tags: [ordinary]
    bias: {family: binomial-cloglog, clusters: [{x: [-1, 0, 1]}], beta0: -1, beta1: 0.75, tau: 1, method: exact}
    expect: {beta0_bias: 0 +- 0, beta1_bias: 0 +- 0, tau_bias: 0 +- 0}
