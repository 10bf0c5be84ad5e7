format: 1
title: Why a group's conditional mean and mode differ
cases:
  - id: one-success
    note: One success tilts the prior to the right, and the mean further than the mode.
    tags: [ordinary]
    group: {successes: 1, trials: 1, eta: 0, tau: 1, agq: [5, 25], at: [0.401]}
    expect:
      mode: 0.4011
      mean: 0.4132
      log_likelihood: -0.693147180559945309417232121458 # the likelihood is 1/2, by symmetry
      score[0.401]: 0.0001 # 1 - p(0.401) is 0.4011
      skew: right
    reflect: true
  - id: one-failure
    note: The mirror image of one success.
    tags: [ordinary]
    group: {successes: 0, trials: 1, eta: 0, tau: 1}
    expect: {mode: -0.4011, mean: -0.4132, skew: left}
  - id: one-of-each
    note: Symmetric, so the mean is the mode, and yet not Gaussian.
    tags: [ordinary]
    group: {successes: 1, trials: 2, eta: 0, tau: 1, at: [0]}
    expect:
      mode: 0 +- 0
      mean: 0 +- 0
      curvature: -1.5 +- 0
      score[0]: 0 +- 0
      symmetric: true
  - id: logistic-slope
    note: E p(b)(1 - p(b)) is 0.2066, half the mean after one success. The slope factor is four times that.
    tags: [ordinary]
    marginal: {eta: 0, tau: 1}
    expect: {marginal_probability: 1/2, slope_factor: 0.8264 +- 0.0002}
  - id: density
    note: The density on a grid, to draw it or to check that it has one peak and integrates to 1.
    tags: [ordinary]
    group: {successes: 1, trials: 1, eta: 0, at: [-4..4]}
    grid: {tau: [1, 3]}
