# How a table's cells are spelt, in lower case, and how its ranges are labelled.

# Each pair is a yes and its no.
polar:
  - [是, 否]
  - [是, 不是]
  - [有, 无]
  - [有, 没有]
  - [有, 無]
  - [有, 沒有]
  - [对, 错]
  - [√, ×]
only_polar: []
unknown: [未知, 不详, 不詳, 不知道, 不清楚, 不确定, /]
missing: []
total: [合计, 总计, 合計, 總計]

ranges:
  under: 不到 {high}
  whole: "{low} 至 {high}"
  between: "{low} 至不到 {high}"
  over: "{low}及以上"
