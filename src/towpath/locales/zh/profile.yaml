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
answer_threshold: 1.1
longest_quote: 250
