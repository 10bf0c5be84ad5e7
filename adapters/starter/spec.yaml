# Your own cases. `glmm-oracle generate` proves their values and writes golden/starter.yaml.
# There is one of each kind, so that any adapter has something to answer.
format: 1
title: Starter cases
digits: 20
cases:
  - id: one-success
    note: One success tilts the prior to the right.
    tags: [ordinary]
    group: {successes: 1, trials: 1, eta: 0, tau: 1}
    reflect: true
  - id: binomial
    note: More than one trial a row shows a dropped constant.
    tags: [ordinary]
    group: {successes: 3, trials: 10}
    grid: {eta: [-2, 0, 2], tau: [0.5, 2]}
  - id: visits
    tags: [ordinary]
    group:
      tau: 2
      rows:
        - {successes: 1, trials: 1, eta: -1.625}
        - {successes: 0, trials: 1, eta: -2}
  - id: other-links
    note: Away from the logit, Laplace's approximation has two curvatures. An adapter skips a family that it lacks.
    tags: [ordinary]
    group: {successes: 3, trials: 10, eta: 0.5, tau: 1}
    grid: {family: [binomial-probit, binomial-cloglog]}
    quantities:
      [mode, laplace_variance, laplace_variance_fisher, log_likelihood_laplace, log_likelihood_laplace_fisher]
  - id: count
    tags: [ordinary]
    group: {family: poisson-log, count: 3, eta: 1, tau: 1}
  - id: trial
    note: Unsorted rows, in groups of unequal size.
    tags: [ordinary]
    fit: {data: clinics.csv, formula: y ~ age + arm + (1 | group)}
    grid: {method: [exact, laplace, agq-9, pql-ml, pql-reml, pql-mass, glm]}
  - id: trial-at-given-parameters
    tags: [ordinary]
    model: {data: clinics.csv, formula: y ~ arm + (1 | group), beta: [-0.5, -1, -0.5], tau: 1, agq: [9]}
  - id: population-average
    tags: [ordinary]
    marginal: {eta: -1, tau: 1}
  - id: working-response
    tags: [ordinary]
    working: {successes: 1, eta: -1}
  - id: pairs
    tags: [ordinary]
    bias: {clusters: [{x: [0, 1]}], beta0: -1, beta1: 1, tau: 1}
    grid: {method: [laplace, agq-5, pql-ml, glm]}
