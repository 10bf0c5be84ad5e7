format: 1
title: The corners of what the oracle accepts
cases:
  - id: point-mass
    note: At tau = 0 the model is a plain binomial.
    tags: [hard]
    group: {trials: 5, tau: 0, agq: [5]}
    grid: {successes: [0, 2], eta: [-1, 0, 3]}
    expect: {mode: 0 +- 0, variance: 0 +- 0}
  - id: point-mass-marginal
    tags: [hard]
    marginal: {tau: 0}
    grid: {eta: [-1, 0, 3]}
    expect: {shift: 0 +- 0, slope_factor: 1 +- 0}
  - id: largest-eta
    tags: [extreme]
    group: {trials: 1, eta: 1000}
    grid: {successes: [0, 1], tau: [1, 8]}
    reflect: true
  - id: largest-eta-marginal
    tags: [extreme]
    marginal: {eta: -1000, tau: 1}
    reflect: true
  - id: smallest-tau
    tags: [extreme]
    group: {successes: 2, trials: 3, tau: 1e-12}
    grid: {eta: [-3, 0.5]}
  - id: largest-tau
    tags: [extreme]
    group: {trials: 2, eta: -1, tau: 1000}
    grid: {successes: [0, 1]}
  - id: tau-marginal
    tags: [extreme]
    marginal: {eta: 1}
    grid: {tau: [1e-12, 1000]}
  - id: most-trials
    tags: [extreme]
    group: {trials: 1e9, tau: 1}
    grid: {successes: [0, 3, 3e8], eta: [-20, 0]}
  - id: most-points
    tags: [hard]
    group: {successes: 0, trials: 3, eta: -1, tau: 8, agq: [200]}
  - id: far-density
    note: The density underflows a double, and its logarithm does not.
    tags: [extreme]
    group: {successes: 1, trials: 1, eta: 0, tau: 1, at: [-100, 50]}
  - id: exact-inputs
    note: Thirds and tenths are exact, and tau is the square root of tau2.
    tags: [ordinary]
    group: {successes: 1, trials: 3, eta: -0.1, tau2: 1/3, at: [1/3]}
    reflect: true
  - id: tie
    note: The curvature is exactly -1.5, which rounds to the even digit.
    tags: [hard]
    digits: 1
    group: {successes: 1, trials: 2, eta: 0, tau: 1}
    quantities: [curvature]
  - id: most-digits
    tags: [ordinary]
    digits: 1000
    group: {successes: 1, trials: 1, eta: 0, tau: 1}
    quantities: [mode, mean, variance, log_likelihood]
