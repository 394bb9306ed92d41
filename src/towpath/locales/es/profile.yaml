# How the language is written. core/model/profile.py explains each key.
read_as: {á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: n, ¿: " ", ¡: " "}
no_stop: '\b(?:sra?|srta|dra?|avda|av|num|aprox|dpto|pza|uds?|col|esq|urb|depto|izq|dcha|tel|cel|gral|pte)\.'
stemmer: spanish
number_after_street: true
numerals: text2num
decimal_word: coma
numeral_rewrites:
  'veinti[uú]n[oa]?\b': veintiuno
  '^un mil\b': mil
  '^primero?$': '1'
numeral_suffix: \.?(?:ro|er|o|°)
reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
