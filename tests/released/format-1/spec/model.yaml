format: 1
title: Likelihoods of whole data sets at fixed parameters
digits: 25
cases:
  - id: sparse-binary
    note: Few events in short series, where Laplace's formula is poor.
    tags: [ordinary]
    model:
      data: data/sparse_binary.csv
      formula: y ~ treatment * time + (1 | group)
      beta: [-0.5, 0.25, -0.25, -0.375]
      agq: [9, 25]
    grid: {tau: [0.5, 1.5]}
  - id: binomial
    note: Binomial rows show a dropped constant.
    tags: [ordinary]
    model:
      data: data/binomial.csv
      formula: cbind(y, n - y) ~ dose + site + (1 | group)
      beta: [-1.5, 0.875, 0.375, 0.75]
      agq: [9, 25]
    grid: {tau: [0.25, 0.75, 3]}
  - id: reordered-levels
    note: The first level is the reference.
    tags: [ordinary]
    model:
      data: data/binomial.csv
      formula: cbind(y, n - y) ~ site + (1 | group)
      levels: {site: [c, a, b]}
      beta: [0, -0.75, -0.375]
      tau2: 0.5
  - id: offsets
    tags: [ordinary]
    model:
      data: data/offsets.csv
      formula: cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)
      beta: [-1, 0.5]
      tau: 1
    reflect: true
  - id: no-spread
    note: At tau = 0 the likelihood is that of a logistic regression.
    tags: [hard]
    model:
      data: data/boundary.csv
      formula: cbind(y, n - y) ~ x + (1 | group)
      beta: [-1, 1]
      tau: 0
  - id: large-tau
    tags: [hard]
    model:
      data: data/large_tau.csv
      formula: cbind(y, n - y) ~ x + (1 | group)
      beta: [-0.5, 1]
      agq: [25]
    grid: {tau: [6, 16]}
  - id: balanced
    note: Balance makes some derivatives exactly 0.
    tags: [ordinary]
    model:
      data: data/balanced.csv
      formula: cbind(y, n - y) ~ x + z + (1 | group)
      beta: [0, 0.5, 0]
      tau: 1
