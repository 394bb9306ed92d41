# How a table's cells are spelt, in lower case, and how its ranges are labelled.

# Each pair is a yes and its no.
polar:
  - ["yes", "no"]
  - ["y", "n"]
  - ["true", "false"]
  - [t, f]
  - [present, absent]
  - ["1", "0"]
  - ["1.0", "0.0"]
  - [✓, ✗]
  - [✔, ✘]
  - [✅, ❌]
  - [+, "-"]
# Beside any other value, these are letters and numbers.
only_polar: [t, f, "1", "0", "1.0", "0.0"]
unknown: ["?", "??", "-", "--", n/a, n.a., "#n/a", unknown, don't know, not known]
# Among words these may be values. Among numbers, or yeses and noes, they are not.
missing: [na, nan, "null"]
total: [total, totals, grand total, sum]

ranges:
  under: Under {high}
  whole: "{low} to {high}"
  between: "{low} to under {high}"
  over: "{low} or more"
