format: 1
title: Cases that each catch a known fault of GLMM software
cases:
  - id: newton-cycles
    note: Newton's method without a bracket jumps from side to side and never reaches the mode.
    tags: [hard]
    group: {successes: 1, trials: 2, eta: -6, tau: 5}
    expect: {mode: 5.5486}
    reflect: true
  - id: newton-cycles
    note: Newton's method without a bracket overshoots where the curvature at 0 is slight.
    tags: [hard]
    group: {successes: 2, trials: 5}
    grid: {eta: [-10, 7], tau: [4, 10]}
  - id: far-mode
    note: A search with damped or few steps stops far from the mode and reports no trouble.
    tags: [hard]
    group: {successes: 300000, trials: 1000000, tau: 10}
    grid: {eta: [10, 20, 30]}
    reflect: true
  - id: clamped-probability
    note: Clamping p at machine epsilon stops the log-likelihood near -36.
    tags: [hard]
    group: {successes: 1, trials: 1}
    grid: {eta: [-40, -37, -31], tau: [0.01, 1]}
    reflect: true
  - id: tiny-mode
    note: The mode is so small that only a relative tolerance sees a wrong sign.
    tags: [hard]
    group: {successes: 1, trials: 1, tau: 1}
    grid: {eta: [20, 25, 35]}
    reflect: true
  - id: overflow
    note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
    tags: [extreme]
    group: {successes: 0, trials: 1, tau: 1}
    grid: {eta: [400, 710, 800]}
    reflect: true
  - id: underflow
    note: The likelihood is below the least double unless it is kept on the log scale.
    tags: [hard]
    group: {successes: 300, trials: 1000}
    grid: {eta: [5, 8], tau: [0.01, 0.0625]}
    reflect: true
  - id: missed-peak
    note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
    tags: [hard]
    group: {successes: 9000, trials: 10000}
    grid: {eta: [-1, -5], tau: [1, 3]}
    reflect: true
  - id: few-nodes
    note: Even 25 adaptive points miss the long side of this density.
    tags: [hard]
    group: {successes: 10, trials: 10, eta: 0, agq: [5, 25, 100]}
    grid: {tau: [10, 30]}
    reflect: true
  - id: few-nodes-marginal
    note: A plain Gauss-Hermite rule has too few nodes where the logistic curve rises.
    tags: [hard]
    marginal: {eta: 1}
    grid: {tau: [10, 20, 50]}
  - id: dropped-constant
    note: Binomial rows show a dropped binomial coefficient or a subtracted saturated likelihood; 0/1 rows hide both.
    tags: [ordinary]
    group:
      agq: [1, 9, 25]
      rows:
        - {successes: 2, trials: 14, eta: -1.5}
        - {successes: 3, trials: 12, eta: -2.25}
        - {successes: 4, trials: 9, eta: -0.5}
    grid: {tau: [0.5, 1, 2]}
  - id: dropped-constant-one-row
    note: The same fault in a single row.
    tags: [ordinary]
    group: {trials: 30, eta: -1.5, tau: 0.75, agq: [25]}
    grid: {successes: [4, 15]}
  - id: curvature-as-variance
    note: The inverse curvature at the mode is well below the variance of a skewed density.
    tags: [hard]
    group: {successes: 1, trials: 1, eta: 0, tau: 10}
    expect: {laplace_variance: 23.55, variance: 38.35}
    reflect: true
  - id: curvature-as-variance
    note: The same gap under ordinary priors.
    tags: [ordinary]
    group: {successes: 0, trials: 2, eta: 0}
    grid: {tau: [2, 3]}
  - id: median-as-mean
    note: expit(eta) is the median of the probability, and far below its mean.
    tags: [ordinary]
    marginal: {eta: -4, tau: 2}
    expect: {conditional_probability: 0.018, marginal_probability: 0.067667641618306345947} # exp(-2)/2
    reflect: true
  - id: taylor-out-of-range
    note: The second-order approximation nearly doubles the marginal probability.
    tags: [ordinary]
    marginal: {eta: -1.5, tau: 3}
    expect: {taylor_probability: 0.609, marginal_probability: 0.333}
    reflect: true
  - id: approximation-as-exact
    note: On a concordant pair, Laplace's formula and a short rule are both visibly off.
    tags: [ordinary]
    group:
      agq: [3, 5, 25]
      rows:
        - {successes: 1, eta: -0.5}
        - {successes: 1, eta: 0.5}
    grid: {tau: [2, 3]}
