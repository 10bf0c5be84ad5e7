format: 1
title: PQL's working response, and why slopes shrink while intercepts move either way
cases:
  - id: working-success
    note: A success at a probability near 0.2 has a working response far above eta.
    tags: [ordinary]
    working: {successes: 1, eta: -1.3863}
    expect: {probability: 0.2000, weight: 0.1600, response: 3.6137, response_mean: -1.3863}
    reflect: true
  - id: working-failure
    note: A failure has the same weight, and the two responses average to eta.
    tags: [ordinary]
    working: {successes: 0, eta: -1.3863}
    expect: {weight: 0.1600, response: -2.6363, response_mean: -1.3863}
  - id: working-exact-probability
    note: At a probability of exactly 0.2 the weight and the response's variance are rational.
    tags: [ordinary]
    working: {probability: 0.2}
    grid: {successes: [0, 1]}
    expect: {eta: -1.3863, weight: 4/25, response_mean: -1.3863, response_variance: 25/4}
  - id: attenuation
    note: Averaging over the random intercept flattens the slope.
    tags: [ordinary]
    marginal: {probability: 0.2, tau2: 0.2, beta1: 1}
    expect: {taylor_slope: 0.968}
  - id: shift-up
    note: Below a probability of one half the intercept moves up.
    tags: [ordinary]
    marginal: {probability: 0.2, tau2: 0.36}
    expect: {taylor_shift: 0.108}
    reflect: true
  - id: shift-down
    note: Above one half it moves down.
    tags: [ordinary]
    marginal: {probability: 0.8, tau2: 0.36}
    expect: {taylor_shift: -0.108}
  - id: no-shift
    note: At one half it stays, though the slope still shrinks.
    tags: [ordinary]
    marginal: {probability: 0.5, tau2: 0.1}
    expect: {taylor_shift: 0 +- 0, shift: 0 +- 0, taylor_slope_factor: 0.975}
  - id: low-risk
    note: The lower the baseline, the larger the shift.
    tags: [ordinary]
    marginal: {probability: 0.1, tau2: 0.4}
    expect: {taylor_shift: 0.160}
  - id: working
    tags: [ordinary]
    working: {trials: 1}
    grid: {successes: [0, 1], eta: [-4..4]}
  - id: working-binomial
    tags: [ordinary]
    working: {trials: 20}
    grid: {successes: [0, 7, 20], eta: [-2.5, 0, 0.75]}
  - id: working-tail
    note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
    tags: [hard]
    working: {}
    grid: {successes: [0, 1], eta: [10, 20, 40]}
    reflect: true
  - id: working-far-tail
    note: The weight underflows a double, and the response overflows one.
    tags: [extreme]
    working: {}
    grid: {successes: [0, 1], eta: [-1000, 700]}
