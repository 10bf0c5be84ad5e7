format: 1
title: Poisson counts, with the faults that each case catches
digits: 25
cases:
  - id: small-counts
    note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
    tags: [ordinary]
    group: {family: poisson-log}
    grid: {count: [0, 1], eta: [-4, -1.5, 0.5, 3], tau: [0.5, 3]}
    expect: {skew: left}
  - id: dropped-constant
    note: Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.
    tags: [ordinary]
    group: {family: poisson-log, agq: [3, 25]}
    grid: {count: [3, 20], eta: [-1, 1, 4], tau: [0.25, 1.5]}
  - id: constants-closed-form
    note: Catches one constant taken for the other. They are -log(3!), and that plus 3 log(3) - 3.
    tags: [ordinary]
    group: {family: poisson-log, count: 3, eta: 1, tau: 1}
    expect:
      binomial_constant: -1.79175946922805500081
      saturated_log_likelihood: -1.4959226032237259266
      log_likelihood: -2.17810447725813183533
  - id: many-events
    note: Catches a count's factorial that overflows, from 171 on, and a search that stops early.
    tags: [ordinary]
    group: {family: poisson-log, eta: 4, tau: 1}
    grid: {count: [171, 1000]}
  - id: rows
    note: Catches rows that are merged without their constants. Under this link the two curvatures are one.
    tags: [ordinary]
    group:
      family: poisson-log
      agq: [1, 9]
      rows:
        - {count: 2, eta: -0.625}
        - {count: 0, eta: 0.375}
        - {count: 7, eta: 1.5}
    grid: {tau: [0.25, 0.75, 2]}
    quantities:
      [mode, mean, variance, laplace_variance, laplace_variance_fisher, log_likelihood, log_likelihood_laplace,
       log_likelihood_laplace_fisher, "log_likelihood_agq[*]", "log_likelihood_agq_fisher[*]", binomial_constant,
       saturated_log_likelihood]
  - id: density
    note: Catches a density that is not normalised, and a binomial score.
    tags: [ordinary]
    group: {family: poisson-log, count: 2, eta: -0.75, tau: 1.25, at: [-2, 0.5]}
  - id: lambert
    note: Catches 0 log(0) taken for NaN. After a count of 0 the mode is -W(1).
    tags: [ordinary]
    group: {family: poisson-log, count: 0, eta: 0, tau: 1}
    expect: {mode: -0.56714329040978387300, laplace_variance: 0.63810374336511077852} # 1 / (1 + W(1))
  - id: mode-at-zero
    note: The count equals exp(eta), so the mode is 0 and the mean is not. Catches a test of relative change, as 0/0.
    tags: [ordinary]
    group: {family: poisson-log, count: 1, eta: 0, tau: 1}
    expect: {mode: 0 +- 0, log_likelihood_laplace: -1.34657359027997265471} # -1 - log(2)/2
  - id: newton-overshoots
    note: From below, a step without a bracket lands where exp(u) overflows, or hundreds of steps above the mode.
    tags: [hard]
    group: {family: poisson-log, eta: -6}
    grid: {count: [50, 100], tau: [2, 5]}
  - id: far-mode
    note: Newton's method comes down from a large eta by about 1 a step, so a search of few steps stops far off.
    tags: [hard]
    group: {family: poisson-log, tau: 10}
    grid: {count: [0, 4], eta: [30, 45]}
  - id: clamped-mean
    note: Clamping the mean at machine epsilon, as R's family does, stops the log-likelihood near -36.
    tags: [hard]
    group: {family: poisson-log, count: 1}
    grid: {eta: [-40, -31], tau: [0.01, 1]}
  - id: tiny-mode
    note: The mode is so small that only a relative tolerance sees a wrong sign.
    tags: [hard]
    group: {family: poisson-log, count: 0, tau: 1}
    grid: {eta: [-40, -25]}
  - id: underflow
    note: The likelihood is below the least double unless it is kept on the log scale.
    tags: [hard]
    group: {family: poisson-log, tau: 0.015625}
    grid: {count: [0, 300], eta: [8]}
  - id: missed-peak
    note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
    tags: [hard]
    group: {family: poisson-log, eta: 2, tau: 1}
    grid: {count: [9000, 1000000]}
  - id: few-nodes
    note: Even 25 adaptive points miss the long side of this density.
    tags: [hard]
    group: {family: poisson-log, count: 0, eta: 0, agq: [5, 25, 100]}
    grid: {tau: [8, 30]}
  - id: narrow
    note: Under a narrow prior the shape is a small difference of large terms.
    tags: [hard]
    group: {family: poisson-log, count: 2, eta: -1}
    grid: {tau: [0.00390625, 0.0625]}
  - id: point-mass
    note: Catches a division by tau.
    tags: [hard]
    group: {family: poisson-log, eta: 1, tau: 0}
    grid: {count: [0, 4]}
    expect: {mode: 0 +- 0, variance: 0 +- 0}
  - id: largest-eta
    note: At b = 0 the score is near -5e21, or the mean far below machine epsilon.
    tags: [extreme]
    group: {family: poisson-log, tau: 1}
    grid: {count: [0, 3], eta: [-50, 50]}
  - id: huge-log-likelihood
    note: The prior holds b near 0, so the log density is near -5e21, and rounding hides its peak.
    tags: [extreme]
    group: {family: poisson-log, count: 3, eta: 50, tau: 1e-12}
  - id: tau-limits
    note: Catches a grid whose step or width ignores tau.
    tags: [extreme]
    group: {family: poisson-log, count: 0, eta: -1}
    grid: {tau: [1e-12, 1000]}
  - id: most-events
    note: The log-likelihood is a small difference of terms near 2e10, unless it is taken from the deviance.
    tags: [extreme]
    group: {family: poisson-log, count: 1e9, tau: 1}
    grid: {eta: [0, 20]}

  - id: marginal
    note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
    tags: [ordinary]
    marginal: {family: poisson-log, orders: [4]}
    grid: {eta: [-4, 0, 2.5], tau: [0.25, 1, 3]}
    expect: {slope_factor: 1 +- 0}
  - id: marginal-closed-form
    note: Catches tau taken for tau^2. The mean is exp(eta + tau^2/2), and the variance its square times exp(tau^2) - 1.
    tags: [ordinary]
    marginal: {family: poisson-log, eta: -1, tau: 2, beta1: 0.5}
    expect: {marginal_probability: 2.71828182845904523536, probability_variance: 396.03973739380447238, shift: 2 +- 0}
  - id: marginal-narrow
    note: The variance is a small difference of large terms.
    tags: [hard]
    marginal: {family: poisson-log, eta: 1, tau: 0.0000152587890625}
  - id: marginal-wide
    note: The mean comes from b near tau^2, where a plain rule has no node.
    tags: [hard]
    marginal: {family: poisson-log, eta: -8}
    grid: {tau: [6, 16]}
  - id: marginal-overflow
    note: The mean is beyond a double, and its logarithm is not.
    tags: [extreme]
    marginal: {family: poisson-log, eta: 1}
    grid: {tau: [40, 1000]}

  - id: working
    note: Catches a binomial weight, and a response formed as log(count).
    tags: [ordinary]
    working: {family: poisson-log}
    grid: {count: [0, 7], eta: [-4, -0.75, 2.5]}
  - id: working-closed-form
    note: Catches a response without its eta, or its -1. At a mean of 1 it is the count less 1.
    tags: [ordinary]
    working: {family: poisson-log, count: 3, eta: 0}
    expect: {weight: 1 +- 0, response: 2 +- 0}
  - id: working-tail
    note: Catches a mean that is clamped at machine epsilon.
    tags: [hard]
    working: {family: poisson-log}
    grid: {count: [0, 1], eta: [-40, 40]}

  - id: traps
    note: Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.
    tags: [ordinary]
    fit: &traps {family: poisson-log, data: data/traps.csv, formula: "y ~ wind + offset(log(nights)) + (1 | group)"}
    grid: {method: [exact, laplace, laplace-fisher, agq-9, agq-9-fisher, pql-ml, pql-reml, pql-mass, glm]}
  - id: traps-model
    note: Catches the same faults at given parameters, and a group's values under another group's label.
    tags: [ordinary]
    model: {<<: *traps, beta: [0.375, -0.625], tau: 0.625, agq: [9]}
  - id: sparse-counts
    note: Catches a slope that is attenuated. In balanced pairs it is the log of the ratio of the totals, 44 to 24.
    tags: [ordinary]
    fit: &sparse {family: poisson-log, data: data/sparse_counts.csv, formula: "y ~ x + (1 | group)"}
    grid: {method: [exact, laplace, agq-9, pql-ml, glm]}
    expect: {"beta[x]": 0.60613580357031554325}
  - id: sparse-counts-model
    note: Catches Laplace's formula given as exact, where most counts are 0 or 1.
    tags: [ordinary]
    model: {<<: *sparse, beta: [-0.75, 0.5], tau: 1, agq: [9]}
    quantities: &totals
      [log_likelihood, log_likelihood_laplace, "log_likelihood_agq[*]", binomial_constant, saturated_log_likelihood]
  - id: large-counts
    note: Catches a search that starts from 0, and an objective that is lost in the rounding of its terms.
    tags: [hard]
    fit: &large {family: poisson-log, data: data/large_counts.csv, formula: "y ~ x + (1 | group)"}
    grid: {method: [exact, laplace, pql-ml]}
    expect: {"beta[x]": 0.50112757338458550708} # log(569099 / 344787)
  - id: large-counts-model
    note: Catches a likelihood that is not kept on the log scale.
    tags: [hard]
    model: {<<: *large, beta: [10, 0.5], tau: 0.75, agq: [9]}
    quantities: *totals
  - id: boundary
    note: Catches a fitter that cannot reach tau = 0. The groups differ less than chance would have them.
    tags: [hard]
    fit: {family: poisson-log, data: data/boundary.csv, formula: "y ~ x + (1 | group)"}
    grid: {method: [exact, laplace, pql-ml]}
    expect: {status: boundary}
