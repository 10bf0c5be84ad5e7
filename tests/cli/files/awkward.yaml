# Text that some YAML reader takes for something else unless it is written with care.
format: 1
title: "no"
digits: 5
cases:
  - id: "y"
    note: "key: value # 'single' \"double\" \\ [a] {b} & * ! | > % @ `"
    tags: ["n", "No", "ON", "off", "true", "null", "~", "NA", ".na", ".na.character", ".inf", ".NaN", "=", "<<"]
    working: {successes: 1, trials: 1e9, eta: 0}
  - id: "010"
    note: "two\nlines,\ta tab, \u0085 \u2028 \uFEFF, caf\u00e9 and \U0001F600"
    tags: ["1.0e+400", "1e3", "0x1F", "0o7", "1_000", "12:30", "2001-01-01", "-", "- a", "a, b", "a]", "a: b", "a #b", "?"]
    group: {successes: 1, eta: 1000, tau: 1, at: [1/3]}
  - id: "../../up"
    note: "- id: not a case"
    model:
      data: awkward.csv
      formula: "n ~ y + `a: b` + (1 | on)"
      levels: {"y": ["no", "yes"]}
      success: "010"
      beta: [0, 1e-400, 1]
      tau: 1
