# How the language is written. core/model/profile.py explains each key.
# An apostrophe is read as a space, so that "l'heure" is two words.
read_as: {à: a, â: a, ç: c, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, ù: u, û: u, ü: u, "'": " ", «: '"', »: '"'}
also_typed: {œ: oe}
no_stop: '\b(?:mme|av|bd|env|tel|janv|fevr|avr|juil|oct|nov|dec)\.'
stemmer: french
stem_ending: (?<=\w{3})e+$
numerals: text2num
decimal_word: virgule
numeral_rewrites:
  ^premier$: '1'
numeral_suffix: er|eme|e
reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
