format: 1
title: Symmetric and nearly symmetric groups
cases:
  - id: balanced
    note: Half successes at eta 0 is symmetric about 0.
    tags: [ordinary]
    group: {successes: 5, trials: 10, eta: 0}
    grid: {tau: [0.25, 0.5, 1, 2, 3]}
    expect: {symmetric: true, mode: 0 +- 0, mean: 0 +- 0, skewness: 0 +- 0}
  - id: off-centre
    note: The centre is c = tau^2 (y - m/2), and the group is symmetric when eta = -c.
    tags: [ordinary]
    group: {successes: 1, trials: 1, eta: -2, tau: 2, at: [1, 2, 3]}
    expect: {symmetric: true, symmetry_point: 2 +- 0, mode: 2 +- 0, mean: 2 +- 0, skewness: 0 +- 0}
    reflect: true
  - id: off-centre-binomial
    tags: [ordinary]
    group: {successes: 7, trials: 8, eta: -0.75, tau: 0.5}
    expect: {symmetric: true, mean: 3/4}
    reflect: true
  - id: mirrored-rows
    note: The rows mirror each other about the centre.
    tags: [ordinary]
    group:
      rows:
        - {successes: 1, eta: -1.5}
        - {successes: 0, eta: 1.5}
        - {successes: 2, trials: 4, eta: 0}
    grid: {tau: [0.5, 1, 3]}
    expect: {symmetric: true, skew: none}
  - id: mirrored-off-centre
    tags: [ordinary]
    group:
      tau: 1
      rows:
        - {successes: 1, eta: -3}
        - {successes: 1, eta: 1}
    expect: {symmetric: true, mode: 1 +- 0}
    reflect: true
  - id: mirrored-probabilities
    tags: [ordinary]
    group:
      tau2: 2
      rows:
        - {successes: 2, trials: 3, probability: 0.25}
        - {successes: 1, trials: 3, probability: 0.75}
    expect: {symmetric: true}
  - id: mode-only
    note: As many successes as expected puts the mode at 0, but not the mean.
    tags: [ordinary]
    group: {successes: 1, trials: 4, probability: 0.25}
    grid: {tau: [0.5, 2]}
    expect: {symmetric: false, mode: 0 +- 0}
    reflect: true
  - id: near
    note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
    tags: [hard]
    group: {successes: 1, trials: 1, tau: 2}
    # -2 moved by 2^-4, 2^-10, 2^-20 and 2^-30
    grid: {eta: [-1.9375, -2.0009765625, -1.99999904632568359375, -2.000000000931322574615478515625]}
    expect: {symmetric: false}
    reflect: true
  - id: near-balanced
    note: Here the mode and the mean are tiny too.
    tags: [hard]
    group: {successes: 5, trials: 10}
    grid: {eta: [0.0009765625, 0.00000095367431640625], tau: [0.5, 3]}
    reflect: true
  - id: nearer-than-a-double
    note: No double tells this eta from -2, yet the skewness is not 0.
    tags: [extreme]
    group: {successes: 1, trials: 1, eta: -1.999999999999999999999999, tau: 2}
    expect: {symmetric: false}
    reflect: true
