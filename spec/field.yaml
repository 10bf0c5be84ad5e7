format: 1
title: Data as they come from the field, with shuffled rows, unequal and single-row groups, and text labels
digits: 20
cases:
  - id: clinics
    note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
    tags: [ordinary]
    fit: {data: data/clinics.csv, formula: &clinics "y ~ age + arm + (1 | group)"}
    grid: {method: &methods [exact, laplace, agq-9, pql-ml, pql-reml, pql-mass, glm]}
  - id: clinics-model
    note: Catches a group's values given under another group's label.
    tags: [ordinary]
    model: {data: data/clinics.csv, formula: *clinics, beta: [-1.5, 0.0234375, -0.875, -0.5], tau: 1.125, agq: [9]}
  - id: plots
    note: The trials differ sixtyfold between rows, and half of the groups have one row.
    tags: [ordinary]
    fit: {data: data/plots.csv, formula: &plots "cbind(y, n - y) ~ shade + (1 | group)"}
    grid: {method: *methods}
  - id: plots-model
    tags: [ordinary]
    model: {data: data/plots.csv, formula: *plots, beta: [0.625, -1.25], tau: 0.6875, agq: [9]}
  - id: households
    note: Catches a likelihood that leaves the range of a double on 20,000 groups.
    tags: [hard]
    fit: {data: data/households.csv, formula: &households "cbind(y, n - y) ~ x + (1 | group)"}
    grid: {method: [exact, laplace, agq-9]}
  - id: households-model
    tags: [hard]
    model: {data: data/households.csv, formula: *households, beta: [-1, 0.5], tau: 4, agq: [9]}
    quantities:
      [log_likelihood, log_likelihood_laplace, "log_likelihood_agq[9]", binomial_constant, saturated_log_likelihood]
