# Your own cases. `glmm-oracle generate` proves their values and writes golden/starter.yaml.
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
