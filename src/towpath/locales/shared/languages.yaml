# The languages of an app that names none. The first is also the console's.
unnamed: [en, zh]
# A whole message that asks for a language in that language. Any app knows these.
requests:
  en: '(?:(?:do|can|could) (?:you|we) (?:speak|talk in|continue in) |in )english(?:,? please)?|english,? please'
  zh: '(?:你?[会能]|可以|请)[说讲用]中文吗?'
  es: '(?:habla[sn]? |en )espa[nñ]ol(?:,? por favor)?|espa[nñ]ol,? por favor'
  de: '(?:sprechen sie |sprichst du |kannst du |(?:bitte )?auf )deutsch(?:,? bitte)?|deutsch,? bitte'
  fr: '(?:parlez[ -]vous |vous parlez |tu parles |en )fran[cç]ais(?:,? s.?il vous pla[iî]t|,? svp)?|fran[cç]ais,? svp'
  it: '(?:parl(?:i|a|ate) |in )italiano(?:,? per favore)?'
  pt: '(?:(?:voc[eê] )?fala[sm]? |em )portugu[eê]s(?:,? por favor)?'
  nl: '(?:spreekt u |spreek je |in het )nederlands'
