# How the language is written. core/model/profile.py explains each key.
script: han
spaced: false
numerals: cn2an
capitals: names
drops_subjects: true
year_first: true
region: CN
# The terms are characters and their pairs, and any passage has some of those by chance.
terms_a_word: 3
reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
# That reranker is twice as deep as the English one.
most_reranked: 850
share_reranked: 0.6
longest_quote: 250
