# How the language is written. core/model/profile.py explains each key.
read_as: {ä: a, ö: o, ü: u, é: e, „: '"'}
also_typed: {ä: ae, ö: oe, ü: ue, ß: ss}
no_stop: '(?<![\d:,])\d{1,2}\.(?!\s*$)|\b(?:st|bzw|ca|nr|inkl|ggf|evtl|usw|tel|hr|fr|mo|di|mi|do|sa)\.|str\.'
stemmer: german
compounds: true
verb_last: true
capitals: nouns
number_after_street: true
numerals: text2num
decimal_word: komma
numeral_rewrites:
  '^eine[mnrs]?\b': ein
  '^erste[mnrs]?$': '1'
  '^dritte[mnrs]?$': '3'
  '^sieb(?:en)?te[mnrs]?$': '7'
  '^achte[mnrs]?$': '8'
  '(?:(?<=ig)s|(?<=[a-zß]))te[mnrs]?$': ''
numeral_suffix: \.|te[mnr]?
reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
