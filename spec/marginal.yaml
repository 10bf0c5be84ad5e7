format: 1
title: Marginal probabilities, where Taylor's approximation holds and where it breaks
cases:
  - id: holds
    note: For small tau the error falls as tau^4.
    tags: [ordinary]
    marginal: {}
    grid: {eta: [-4..4], tau: [0.25, 0.5, 0.75]}
  - id: breaks
    note: From tau near 1 the approximation fails, and it can leave [0, 1].
    tags: [ordinary]
    marginal: {}
    grid: {eta: [-4, -2.5, -1.5, -0.5, 0, 1, 2, 3], tau: [1, 1.5, 2, 3]}
  - id: orders
    note: The series diverges, so more terms help only for a while.
    tags: [ordinary]
    marginal: {eta: -1.5, orders: [2..8 by 2]}
    grid: {tau: [0.25, 1, 2]}
    reflect: true
  - id: high-orders
    tags: [hard]
    marginal: {eta: 0.75, orders: [12, 20, 40]}
    grid: {tau: [0.25, 1]}
  - id: slope
    tags: [ordinary]
    marginal: {probability: 0.25, tau2: 2}
    grid: {beta1: [-2, 0, 0.5]}
  - id: closed-form
    note: At eta = -tau^2 the marginal probability is exp(-tau^2/2)/2.
    tags: [ordinary]
    marginal: {eta: -1, tau: 1}
    expect: {marginal_probability: 0.30326532985631671180189976749559}
  - id: narrow
    note: The shift and the Taylor errors are small differences of large terms.
    tags: [hard]
    marginal: {}
    grid: {eta: [-6, -1, 2], tau: [0.00390625, 0.015625, 0.0625]}
  - id: wide
    note: Under a wide prior the logistic curve is nearly a step.
    tags: [hard]
    marginal: {}
    grid: {eta: [-16, -4, 0, 1, 8], tau: [4, 8, 16, 32]}
  - id: tail
    note: In the tail the shift tends to tau^2/2.
    tags: [hard]
    marginal: {}
    grid: {eta: [-32, -16, -8], tau: [0.5, 1, 3]}
    reflect: true
