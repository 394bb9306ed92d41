# How the language is written. core/model/profile.py explains each key.
stemmer: english
numerals: text2num
numeral_rewrites:
  '^an?\b': one
  '^oh ': ''
  # The library's versions differ on these.
  '(hundred|thousand|llion) and ': '\1 '
  ^(?:zero|oh)$: '0'
  ^(?:one|first)$: '1'
  ^(?:two|second)$: '2'
  ^third$: '3'
decimal_word: point
numeral_suffix: st|nd|rd|th
reranker: cross-encoder/ms-marco-MiniLM-L6-v2
retriever: sentence-transformers/all-mpnet-base-v2
