format: 1
title: Estimates by every method on synthetic data
digits: 20
cases:
  - id: sparse-binary
    note: Few events in short series, where PQL shrinks every coefficient.
    tags: [ordinary]
    fit: {data: data/sparse_binary.csv, formula: "y ~ treatment * time + (1 | group)"}
    grid: {method: &methods [exact, laplace, agq-9, pql-ml, pql-reml, pql-mass, glm]}
  - id: binomial
    note: With many trials a row the methods nearly agree, and a dropped constant shows.
    tags: [ordinary]
    fit: {data: data/binomial.csv, formula: "cbind(y, n - y) ~ dose + site + (1 | group)"}
    grid: {method: *methods}
  - id: offsets
    note: The offset is irrational, so the design holds it to 40 digits.
    tags: [ordinary]
    fit: {data: data/offsets.csv, formula: "cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)"}
    grid: {method: *methods}
  - id: matched-pairs
    note: Two rows a group is the worst case for every approximation.
    tags: [hard]
    fit: {data: data/matched_pairs.csv, formula: "y ~ x + (1 | group)"}
    grid: {method: *methods}
  - id: boundary
    note: The groups differ less than chance would have them, so tau is 0.
    tags: [hard]
    fit: {data: data/boundary.csv, formula: "cbind(y, n - y) ~ x + (1 | group)"}
    grid: {method: *methods}
  - id: large-tau
    note: Most groups are all successes or all failures.
    tags: [hard]
    fit: {data: data/large_tau.csv, formula: "cbind(y, n - y) ~ x + (1 | group)"}
    grid: {method: *methods}
  - id: badly-scaled
    note: The covariates are eleven orders of magnitude apart.
    tags: [hard]
    fit: {data: data/badly_scaled.csv, formula: "cbind(y, n - y) ~ income + concentration + (1 | group)"}
    grid: {method: *methods}
  - id: nearly-collinear
    note: The likelihood has a long, narrow ridge.
    tags: [hard]
    fit: {data: data/nearly_collinear.csv, formula: "cbind(y, n - y) ~ x1 + x2 + (1 | group)"}
    grid: {method: *methods}
  - id: balanced
    note: The intercept and the effect of z are exactly 0.
    tags: [ordinary]
    fit: {data: data/balanced.csv, formula: "cbind(y, n - y) ~ x + z + (1 | group)"}
    grid: {method: *methods}
    expect: {"beta[(Intercept)]": 0 +- 0, "beta[z]": 0 +- 0}
  - id: pairs-closed-form
    note: On these pairs the exact slope is the log of the ratio of discordant pairs, 10 to 5.
    tags: [hard]
    digits: 40
    fit: {data: data/matched_pairs.csv, formula: "y ~ x + (1 | group)", method: exact}
    expect: {"beta[x]": 0.693147180559945309417232121458, status: interior}
    reflect: true
  - id: pairs-glm-closed-form
    note: Ignoring the pairs, the intercept is log(20/28) and the slope log(25/23) less that.
    tags: [ordinary]
    fit: {data: data/matched_pairs.csv, formula: "y ~ x + (1 | group)", method: glm}
    expect: {"beta[(Intercept)]": -0.336472236621212930504593410217, "beta[x]": 0.419853845560263988899359244859}
