format: 1
title: Where each method ends up with infinitely many clusters
digits: 20
cases:
  - id: rows-2
    note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
    tags: [ordinary]
    bias: {clusters: [{x: [0, 1]}], beta1: 1}
    grid: &sweep
      beta0: [-2.5, -1, 1]
      tau: [0.5, 1, 2]
      method: [pql-ml, laplace, agq-5, glm]
  - id: rows-4
    tags: [ordinary]
    bias: {clusters: [{x: [0, 0, 1, 1]}], beta1: 1}
    grid: *sweep
  - id: rows-10
    note: Larger clusters help every method but glm, which estimates something else.
    tags: [ordinary]
    bias: {clusters: [{x: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]}], beta1: 1}
    grid: *sweep
  - id: between-clusters
    note: The covariate is constant within a cluster, and one arm is twice as common.
    tags: [ordinary]
    bias:
      clusters:
        - {x: [0], trials: 4, weight: 2}
        - {x: [1], trials: 4, weight: 1}
      beta0: -1
      beta1: 0.5
      tau: 1.5
    grid: {method: [pql-ml, pql-mass, laplace, agq-9, glm]}
    reflect: true
  - id: exact
    note: Maximum likelihood is consistent.
    tags: [ordinary]
    bias: {clusters: [{x: [-1, 0, 1]}], beta0: -0.5, beta1: 0.75, method: exact}
    grid: {tau: [0.5, 2]}
    expect: {beta0_bias: 0 +- 0, beta1_bias: 0 +- 0, tau_bias: 0 +- 0}
