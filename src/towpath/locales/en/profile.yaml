# How the language is written. core/model/profile.py explains each key.
script: latin
spaced: true
stemmer: english
numerals: text2num
numeral_rewrites: {'^an?\b': one, '^oh ': ''}
numeral_suffix: st|nd|rd|th
capitals: names_and_sentences
reranker: cross-encoder/ms-marco-MiniLM-L6-v2
retriever: sentence-transformers/all-mpnet-base-v2
longest_quote: 600
