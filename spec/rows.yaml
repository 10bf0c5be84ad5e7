format: 1
title: Groups of several and of many rows
cases:
  - id: visits
    note: One patient over seven visits, with events only at first.
    tags: [ordinary]
    group:
      agq: [9, 25]
      rows: &visits
        - {successes: 1, eta: -1.625}
        - {successes: 1, eta: -2}
        - {successes: 0, eta: -2.375}
        - {successes: 0, eta: -2.75}
        - {successes: 0, eta: -3.125}
        - {successes: 0, eta: -3.5}
        - {successes: 0, eta: -3.875}
    grid: {tau: [0.5, 1, 2, 3]}
    reflect: true
  - id: visits-wide
    tags: [hard]
    group: {rows: *visits, agq: [9, 25]}
    grid: {tau: [4, 8, 16]}
  - id: no-events
    note: Rows that all fail leave a long left tail.
    tags: [ordinary]
    group:
      rows:
        - {successes: 0, eta: 0}
        - {successes: 0, eta: -0.5}
        - {successes: 0, eta: -1}
        - {successes: 0, eta: -1.5}
        - {successes: 0, eta: -2}
    grid: {tau: [0.5, 1, 2, 3]}
  - id: unequal-trials
    tags: [ordinary]
    group:
      at: [-1, 0.5]
      rows:
        - {successes: 0, trials: 1, eta: 3.5}
        - {successes: 2, trials: 9, eta: -0.75}
        - {successes: 31, trials: 400, eta: -2.5}
        - {successes: 12, trials: 20, probability: 0.625}
    grid: {tau: [0.25, 1, 3]}
    reflect: true
  - id: far-apart
    note: Rows far apart leave a flat stretch with a shoulder at each end.
    tags: [hard]
    group:
      rows:
        - {successes: 0, eta: -12}
        - {successes: 3, trials: 3, eta: 6}
    grid: {tau: [1, 4, 16]}
  - id: contradicted
    note: Each row contradicts its predictor, so the two pull against each other.
    tags: [hard]
    group:
      rows:
        - {successes: 2, trials: 2, eta: -20}
        - {successes: 0, eta: 15}
    grid: {tau: [1, 4, 16]}
  - id: hundred
    note: A hundred Bernoulli rows, each with its own eta.
    tags: [ordinary]
    group:
      rows:
        - {successes: 1, eta: -1.5625}
        - {successes: 0, eta: -1.53125}
        - {successes: 0, eta: -1.5}
        - {successes: 1, eta: -1.46875}
        - {successes: 0, eta: -1.4375}
        - {successes: 0, eta: -1.40625}
        - {successes: 1, eta: -1.375}
        - {successes: 0, eta: -1.34375}
        - {successes: 0, eta: -1.3125}
        - {successes: 1, eta: -1.28125}
        - {successes: 0, eta: -1.25}
        - {successes: 0, eta: -1.21875}
        - {successes: 1, eta: -1.1875}
        - {successes: 0, eta: -1.15625}
        - {successes: 0, eta: -1.125}
        - {successes: 1, eta: -1.09375}
        - {successes: 0, eta: -1.0625}
        - {successes: 0, eta: -1.03125}
        - {successes: 1, eta: -1}
        - {successes: 0, eta: -0.96875}
        - {successes: 0, eta: -0.9375}
        - {successes: 1, eta: -0.90625}
        - {successes: 0, eta: -0.875}
        - {successes: 0, eta: -0.84375}
        - {successes: 1, eta: -0.8125}
        - {successes: 0, eta: -0.78125}
        - {successes: 0, eta: -0.75}
        - {successes: 1, eta: -0.71875}
        - {successes: 0, eta: -0.6875}
        - {successes: 0, eta: -0.65625}
        - {successes: 1, eta: -0.625}
        - {successes: 0, eta: -0.59375}
        - {successes: 0, eta: -0.5625}
        - {successes: 1, eta: -0.53125}
        - {successes: 0, eta: -0.5}
        - {successes: 0, eta: -0.46875}
        - {successes: 1, eta: -0.4375}
        - {successes: 0, eta: -0.40625}
        - {successes: 0, eta: -0.375}
        - {successes: 1, eta: -0.34375}
        - {successes: 0, eta: -0.3125}
        - {successes: 0, eta: -0.28125}
        - {successes: 1, eta: -0.25}
        - {successes: 0, eta: -0.21875}
        - {successes: 0, eta: -0.1875}
        - {successes: 1, eta: -0.15625}
        - {successes: 0, eta: -0.125}
        - {successes: 0, eta: -0.09375}
        - {successes: 1, eta: -0.0625}
        - {successes: 0, eta: -0.03125}
        - {successes: 0, eta: 0}
        - {successes: 1, eta: 0.03125}
        - {successes: 0, eta: 0.0625}
        - {successes: 0, eta: 0.09375}
        - {successes: 1, eta: 0.125}
        - {successes: 0, eta: 0.15625}
        - {successes: 0, eta: 0.1875}
        - {successes: 1, eta: 0.21875}
        - {successes: 0, eta: 0.25}
        - {successes: 0, eta: 0.28125}
        - {successes: 1, eta: 0.3125}
        - {successes: 0, eta: 0.34375}
        - {successes: 0, eta: 0.375}
        - {successes: 1, eta: 0.40625}
        - {successes: 0, eta: 0.4375}
        - {successes: 0, eta: 0.46875}
        - {successes: 1, eta: 0.5}
        - {successes: 0, eta: 0.53125}
        - {successes: 0, eta: 0.5625}
        - {successes: 1, eta: 0.59375}
        - {successes: 0, eta: 0.625}
        - {successes: 0, eta: 0.65625}
        - {successes: 1, eta: 0.6875}
        - {successes: 0, eta: 0.71875}
        - {successes: 0, eta: 0.75}
        - {successes: 1, eta: 0.78125}
        - {successes: 0, eta: 0.8125}
        - {successes: 0, eta: 0.84375}
        - {successes: 1, eta: 0.875}
        - {successes: 0, eta: 0.90625}
        - {successes: 0, eta: 0.9375}
        - {successes: 1, eta: 0.96875}
        - {successes: 0, eta: 1}
        - {successes: 0, eta: 1.03125}
        - {successes: 1, eta: 1.0625}
        - {successes: 0, eta: 1.09375}
        - {successes: 0, eta: 1.125}
        - {successes: 1, eta: 1.15625}
        - {successes: 0, eta: 1.1875}
        - {successes: 0, eta: 1.21875}
        - {successes: 1, eta: 1.25}
        - {successes: 0, eta: 1.28125}
        - {successes: 0, eta: 1.3125}
        - {successes: 1, eta: 1.34375}
        - {successes: 0, eta: 1.375}
        - {successes: 0, eta: 1.40625}
        - {successes: 1, eta: 1.4375}
        - {successes: 0, eta: 1.46875}
        - {successes: 0, eta: 1.5}
        - {successes: 1, eta: 1.53125}
    grid: {tau: [0.25, 0.5, 1, 3]}
  - id: product-underflows
    note: The product of 1,100 Bernoulli probabilities is below the least double.
    tags: [hard]
    group:
      # Ten rows, 110 times over.
      rows: [
        &a {successes: 1, eta: -1},
        &b {successes: 1, eta: -0.75},
        &c {successes: 0, eta: -0.5},
        &d {successes: 1, eta: -0.25},
        &e {successes: 1, eta: 0},
        &f {successes: 0, eta: 0.25},
        &g {successes: 0, eta: 0.5},
        &h {successes: 0, eta: 0.75},
        &i {successes: 0, eta: 1},
        &j {successes: 0, eta: 1.25},
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j,
        *a, *b, *c, *d, *e, *f, *g, *h, *i, *j]
    grid: {tau: [0.5, 2]}
