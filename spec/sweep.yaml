format: 1
title: One-row groups over sparsity, eta and tau
cases:
  - id: bernoulli
    tags: [ordinary]
    group: {trials: 1}
    grid: {successes: [0, 1], eta: [-4..0, 0.5, 1.5, 2.5, 4], tau: [0.25, 0.5, 1, 1.5, 2, 3]}
  - id: trials-3
    tags: [ordinary]
    group: {trials: 3, agq: [25]}
    grid: {successes: [0, 1, 3], eta: [-4, -2, -1, 0, 1.5], tau: [0.25, 0.5, 1, 2, 3]}
  - id: trials-10
    tags: [ordinary]
    group: {trials: 10, agq: [5, 25]}
    grid: {successes: [0, 2, 9], eta: [-4, -2, 0, 0.5, 2.5], tau: [0.25, 1, 2, 3]}
  - id: trials-100
    tags: [ordinary]
    group: {trials: 100}
    grid: {successes: [0, 7, 60], eta: [-4, -1, 0.5, 2.5], tau: [0.25, 0.5, 1.5, 3]}
  - id: trials-1000
    tags: [ordinary]
    group: {trials: 1000}
    grid: {successes: [1, 300], eta: [-4, -1, 1.5], tau: [0.25, 1, 3]}
  - id: tail
    note: Far out, the data either say nothing new or contradict the predictor.
    tags: [hard]
    group: {trials: 1}
    grid: {successes: [0, 1], eta: [-32, -16, -8, 6, 12], tau: [0.25, 1, 3, 8]}
  - id: wide
    note: A wide prior cut off on one side is far from Gaussian.
    tags: [hard]
    group: {trials: 5}
    grid: {successes: [0, 2], eta: [-8, -2, 0, 4], tau: [4, 8, 16, 32]}
  - id: narrow
    note: Under a narrow prior the shape is a small difference of large terms.
    tags: [hard]
    group: {successes: 1, trials: 4}
    grid: {eta: [-8, -2, 0, 4], tau: [0.00390625, 0.015625, 0.0625]}
  - id: large
    tags: [hard]
    group: {trials: 1000000}
    grid: {successes: [0, 3, 250000], eta: [-12, -1], tau: [0.5, 2]}
