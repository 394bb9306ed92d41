# How dates, times and numbers are written in most languages. A language fills the tables and the
# words below, and a rule that needs one which it leaves empty never matches. It may add rules under
# `more`, or write a whole kind of rule afresh, as English and Chinese do.
#
# In a rule, <name> stands for a part, a word of that table, or a list of words.yaml. A table's word
# is captured, unless it is written <_name>. Of rules that overlap, the longest match wins.
# Names of months, weekdays, units, places and currencies come from Babel. These tables add to them.
tables:
  month: {}
  weekday: {}
  # Days from today, as in {tomorrow: 1}.
  named_day: {}
  # {christmas: [12, 25]}, and days from Easter Sunday.
  holiday: {}
  easter: {}
  # "This", "next" and "last", as 0, 1 and -1. They may stand before or after their noun.
  week_shift: {}
  month_shift: {}
  year_shift: {}
  # Each is one of days, weeks, fortnights, months and years.
  unit: {}
  # In minutes, and in seconds.
  clock_unit: {}
  duration: {}
  # "Before" and "after" a day, as -1 and 1.
  way: {}
  # The `first` or `last` day of a month.
  edge: {}
  # The hours that a part of the day covers. Past 24 is the next morning. A `part` follows its
  # hour, and a `hint` stands anywhere in the message.
  part: {am: [0, 12], pm: [12, 24], a.m.: [0, 12], p.m.: [12, 24]}
  hint: {}
  named_time: {}
  # Minutes by name: {quarter: 15}. They go with a `direction` before the hour ("ten to three"), or
  # follow it with `onwards` ("three less ten"). `short_of` stands alone before it: {halb: -30}.
  fraction: {}
  direction: {}
  onwards: {}
  short_of: {}
  scale: {k: 1000}
  denominator: {}
  vulgar: {½: 0.5, ¼: 0.25, ¾: 0.75, ⅓: 0.3333333333, ⅔: 0.6666666667}
  # Words that mean a number: {a dozen: 12}.
  idiom: {}
  currency: {$: $, €: EUR, £: GBP, usd: USD, eur: EUR, gbp: GBP, chf: CHF}
  # How many of a small coin make a whole.
  coin: {}
  digit: {}
  repeat: {}
  symbol: {}
  # The months that a part of the year covers. Past 12 is the next year.
  season: {}
  # Years from this one, and from the one that was last named.
  near_year: {}
  year_step: {}
  zone: {utc: UTC, gmt: UTC}
  place: {}
  measure: {}

parts:
  # A language's own words. Number words come first, which the profile's library reads.
  ones: (?!)
  teens: (?!)
  tens: (?!)
  large: (?!)
  # What joins tens and ones.
  number_joint: '[ -]'
  nth: (?!)
  nth_ending: (?!)
  one: (?!)
  point: (?!)
  # What joins a whole to a fraction, and a numerator to its denominator.
  plus: <and>
  over: (?!)
  # Beside a number or a day, one of these changes it in a way that no rule reads.
  changes_a_number: (?!)
  changes_a_day: (?!)
  below_zero: (?!)
  and_a_half: (?!)
  half_an: (?!)
  the: (?!)
  of: (?!)
  # What ends right before a bare hour, or a bare day of the month.
  at: (?!)
  on_the: (?!)
  oclock: (?!)
  minutes: (?!)
  # "Next" before or after a weekday, where it may mean this week's or next week's.
  next: (?!)
  last: (?!)
  this: (?!)
  after_next: (?!)
  week_word: (?!)
  weekend_word: (?!)
  month_word: (?!)
  year_word: (?!)
  # These stand before or after a length of time.
  within: (?!)
  from_now: (?!)
  ago_before: (?!)
  ago_after: (?!)
  afterwards: (?!)
  beforehand: (?!)
  to: (?!)
  right_now: (?!)
  # Too vague for a day, and for a time.
  some_day: (?!)
  some_time: (?!)
  # These stand around the place of "Paris time", and before an age.
  time_of: (?!)
  local_time: (?!)
  aged: (?!)

  small: <tens>(?:<number_joint>(?:<teens>|<ones>))?|<teens>|<ones>
  spelled: '(?:(?:<small>[ -]{0,2})?<large>(?:[ -]{0,2}(?:<small>|<large>)){0,14}|<small>)(?: <point> <ones>(?: <ones>){0,3})?'
  digits: \d+(?:[.,]\d+){0,6}|(?<![^ ])[.,]\d+
  grouped: '\d{1,3}(?: \d{3}){1,4}(?:,\d+)?(?! ?\d)'
  minus: (?P<minus>(?<![a-z\d)])-|^- |<below_zero> )
  amount: '<minus>?(?P<amount><grouped>|<digits>|<spelled>)(?P<half> ?<and_a_half>)?(?: {0,2}<scale>)?'
  count: (?<![\d.,])(?P<count>\d{1,4}|<spelled>)
  day: (?P<day>\d{1,2}<nth_ending>?|<nth>|<small>)(?![:.,]\d| ?<oclock>\b)
  year: (?P<year>(?:19|20|21)\d\d|(?:<small> ?)?<large>(?:[ -]?(?:<small>|<large>)){1,3})
  any_year: (?P<year>(?:1[89]|2[01])\d\d)
  whole_weekday: (?!<_short_weekday>\b)<weekday>
  on_weekday: (?:<weekday>\.?,? (?:<the> )?)?
  of_the: '(?:<of> )?(?:<the> )?'
  shifted_week: <week_shift> <week_word>
  week_shifted: <week_word> <week_shift>
  hour: (?<![\d.,:/])(?P<hour>\d{1,2}|<small>)
  minute: '(?P<minute>\d\d|<small>)(?: ?<minutes>)?'
  # A number after the hour is its minutes only if it counts nothing else.
  ends: '(?=\s*(?:$|[,;!?)-]|\.(?!\d))| (?:<filler>|<polite>|<negator>|<contrast>|<correction>|<_named_day>|<_weekday>|<_hint>|<_part>)\b)'
  before_a_count: '(?= (?:\d+|<small>) [a-z])'
  on_clock: '(?: ?(?P<clock><oclock>))'
  and_minutes: '(?: <onwards> (?:<fraction>|(?P<offset_minutes>\d{1,2}|<small>)(?: ?<minutes>)?<ends>))'
  in_part: '(?:,? ?<part>)'
  time_span: '(?:<count>(?P<half> ?<and_a_half>)?|(?P<half_only><half_an>)) ?<clock_unit>(?:(?P<half_more> <and_a_half>)|(?:,? <and>)? ?(?P<more_minutes>\d{1,2}|<small>)(?: ?<minutes>|<ends>))?'
  age: (?P<age>\d{1,2}|<small>)(?![:.,]\d)

more: {}

date:
  - (?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})
  - <on_weekday>(?P<first>\d{1,2})[-/.] ?(?P<second>\d{1,2})[-/.] ?(?P<year>\d{4})
  - <on_weekday>(?P<first>\d{1,2})[-/.](?P<second>\d{1,2})[-/.](?P<year>\d\d)(?![-/.]\d)
  - <on_weekday>(?P<first>\d{1,2})/(?P<second>\d{1,2})(?!/)
  - <on_weekday><day>[ ./-]{0,2}(?:<of> )?<month>(?:\.?(?:,? <of>| ?[,./-])? ?<year>)?
  - '<day>[ ./-]{0,2}(?:<of> )?<month>,? <of_the>(?:<year_word> <year_shift>)'
  - '<day>[ ./-]{0,2}(?:<of> )?<month>,? <of_the><year_shift> <year_word>'
  - <on_weekday><month>\.? (?P<day>\d{1,2})(?:(?:,| <of>)? <year>|<ends>)
  - (?P<year>\d{4})[ ,./-]{1,2}<month>[ ./-]{1,2}<day>
  - <month>[./-]{1,2}(?P<day>\d{1,2})(?:[./-]<any_year>)?
  - (?P<day>\d{1,2})[/-]<month>[/-](?P<year>\d\d)
  - <day> <of_the><month_shift> <month_word>
  - <day> <of_the><month_word> <month_shift>
  - <weekday>\.?,? (?:<the> )?(?P<day>\d{1,2}<nth_ending>?)(?![:.,]\d| ?<oclock>\b| <_onwards> (?:<_fraction>|\d|<small>)\b| <_part>\b)<ends>
  - <on_the>(?P<day>\d{1,2}<nth_ending>?)(?![:.,/]\d| ?<oclock>\b|\. (?!<filler>\b|<polite>\b)[a-z])<ends>
  - <weekday>,? <of_the><shifted_week>(?P<in_week>)
  - <weekday>,? <of_the><week_shifted>(?P<in_week>)
  - <shifted_week>,? (?:<the> )?<weekday>(?P<in_week>)
  - <week_shifted>,? (?:<the> )?<weekday>(?P<in_week>)
  - <weekday>,? <within> <count> (?P<in_week><week_word>)
  - (?P<upcoming><next>) <weekday>
  - <weekday> (?P<upcoming><next>)
  - (?P<latest><last>) <weekday>
  - <weekday> (?P<latest><last>)
  - (?=<this> )<week_shift> <weekday>
  - (?P<after_next><after_next>) <weekday>
  - <whole_weekday>
  - <named_day>
  - (?:<holiday>|<easter>)(?:,? (?:<of> )?<year>)?
  - <within> <count> <unit>
  - <count> <unit> <from_now>
  - <named_day> <within> <count> <unit>
  - (?P<ago><ago_before>) <count> <unit>
  - <count> <unit> (?P<ago><ago_after>)
  - <edge> <of_the>(?:<month>|<month_word>(?! <_month_shift>))
  - <edge> <of_the><month_shift> <month_word>
  - <edge> <of_the><month_word> <month_shift>
  - (?:<week_shift> )?(?P<weekend><weekend_word>)
  - (?P<weekend><weekend_word>) <week_shift>
  - <shifted_week>(?P<week>)
  - <week_shifted>(?P<week>)
  - (?P<vague><some_day>|<_month_shift> (?:<month_word>|<year_word>)|(?:<month_word>|<year_word>) <_month_shift>)
# Tried only on the answer to a question about that very type.
date_answer:
  - (?!<one>\b)<day><ends>
  - <weekday>\.?(?=\W*$)
  - '(?P<first>\d{1,2})[ -](?P<second>\d{1,2})(?: (?P<year>\d{4}|\d\d))?(?=\W*$)'
  - (?P<vague><month>|<any_year>)

time:
  - '<hour>(?:[:.](?P<minute>\d\d))?<on_clock>?<and_minutes>?<in_part>'
  - <hour>:(?P<minute>\d\d)(?::\d\d)?<on_clock>?<in_part>?
  - <hour>\.(?P<minute>\d\d)<on_clock><in_part>?
  - '<hour><on_clock>(?: ?<minute>(?:<ends>|(?<=h\d\d))|<and_minutes>)?<in_part>?'
  - <at><hour>(?:[.,](?P<minute>\d\d))?(?:<and_minutes>|<ends>)<in_part>?
  - <at><hour>(?:[.,](?P<minute>\d\d))?<before_a_count>
  - <at><short_of> ?<hour>
  - <at><hour> <minute><ends><in_part>?
  - '<hour> <onwards> <fraction><ends>(?<!\d)'
  - '(?:<fraction>|(?P<offset_minutes>\d{1,2}|<small>)(?: ?<minutes>)?) <direction> (?:<short_of> )?<hour>(?:<on_clock>|<ends>|<before_a_count>)<in_part>?'
  - '<short_of> ?<hour>(?:<on_clock>|<ends>|<before_a_count>)<in_part>?'
  - '(?:12 )?<named_time>(?:<and_minutes>| <minute><ends>)?'
  - <within> <time_span>
  - <time_span> (?:<from_now>|(?P<ago><ago_after>))
  - (?P<ago><ago_before>) <time_span>
time_answer:
  - '<hour>(?:[.,: ]<minute>|<and_minutes>)?(?:<in_part>|<ends>)'
  - (?P<hour>\d{1,2})(?P<minute>\d\d)
  - (?P<vague><_hint>|<some_time>)
moment_answer: [(?P<now><right_now>)]
zone:
  - \(?<zone>\)?
  - \(?(?:utc|gmt) ?(?P<sign>[+-]) ?(?P<hours>\d{1,2})(?::?(?P<minutes>[03]0|45))?\)?
  - \(?<time_of> <place>\)?
  - \(?<place><local_time>\)?
hint: [<hint>]
# What moves the day that follows it, or that it follows.
offset_before: ['<count> <unit> <way> <of_the>']
offset_after: []
# What joins the two ends of a stay, and the day alone that may end it.
through: ' ?(?:<to>|-) ?(?:<the> )?'
first_day: ['(?<![\d:/.-])(?P<day>\d{1,2}<nth_ending>?) ?(?:<to>|-) ?(?:<the> )?']
day_alone: '(?:<on_the>)?\d{1,2}<nth_ending>?'
last_day: '(?P<day>\d{1,2})(?![\d:/]|[.,]\d|\.? ?(?:<of> )?(?:<_month>|<oclock>)\b)'
# A spelt year that matches is one number, and not a century with its year.
in_thousands: .
spoken_email: []
spoken_phone: []
half_answer: [<part>]
timestamp:
  - \d{4}-\d\d-\d\dt\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:\d\d)?
# What may stand between a day and a time that belong together.
between: '[\s,.]*(?:(?:<filler>|<_hint>)\b[\s,]*){0,4}'

# When something happened in a life. A `part_of_year` beside a period narrows it.
period:
  - (?<![\d$£€#])<any_year>(?![.,]\d{3}| ?(?:<_currency>|km)(?!\w))
  - (?<![\d/.-])(?P<month>\d{1,2})[-/.]<any_year>
  - <near_year>
  - <year_step>
  - (?P<latest><last>) (?:<month>|<season>)
  - (?:<month>|<season>) (?P<latest><last>)
  - <month_shift> <month_word>
  - <month_word> <month_shift>
  - (?P<ago><ago_before>) <count> <unit>
  - <count> <unit> (?:(?P<ago><ago_after>)|(?P<later><afterwards>)|(?P<earlier><beforehand>))
  - '<aged> <age>(?: <year_word>|(?=\W*$))'
part_of_year: [<month>\.?, <season>]
within_year: '(?:[\s,(-]|\b<filler>\b){0,7}'
period_range: ' ?(?:<to>|<or>|-|/|~) ?'
opens_a_range: ""
duration: ['(?<![a-z])<duration>']

number:
  - (?<![a-z\d_.,#/:])(?<![a-z\d]-)<amount>(?![-/:]\d)
  - <idiom>(?! <and>\b| ?[+&])
  - '<minus>?(?:(?P<amount>\d{1,9}|<spelled>) <plus> )?(?P<numerator><ones>) ?<denominator>'
  - '(?<![\d/])<minus>?(?P<amount>\d{1,9}) {1,2}(?P<numerator>\d)/(?P<denominator>\d{1,2})(?![\d/])'
  - '(?<![a-z\d.,])<minus>?(?P<amount><digits>)(?:e|[x×*]10\^)(?P<exponent>[+-]?\d{1,2})'
  - (?P<amount>\d{1,9})? ?<vulgar>
# Tried only on the answer to a question for a number, or before a unit.
number_answer:
  - (?<![\d/])<minus>?(?P<numerator>\d{1,9}) ?/ ?(?P<denominator>\d{1,9})(?![\d/])
  - '<minus>?(?P<numerator>\d{1,9}|<spelled>) <over> (?P<denominator>\d{1,9}|<spelled>)'
# Counts that are only said before a unit, and what may follow one.
unit_count:
  - '(?:(?P<numerator><ones>) ?)?<denominator>(?: <of>)?'
  - '(?<![\d/])(?P<numerator>\d)/(?P<denominator>\d{1,2})(?: <of>)?'
  - (?<![\d.,])(?P<amount><digits>|<spelled>)(?P<half> ?<and_a_half>)?
unit_gap: '[ -]?'
unit_half: ' <and_a_half>\b'
unit_joint: ',? ?(?:<and> )?'
# What comes before the unit that a slot's question or label asks for.
asks_in: \(
# Left over beside a value, one of these shows that only a part of it was read.
telling: ['\d+[a-z]?|(?!<one>\b)(?:<spelled>|<nth>)|<_denominator>|<_scale>|<point>|<below_zero>|<changes_a_number>']
# These do so beside a day or a time.
telling_of_time: ['<month>|<whole_weekday>|<week_word>|<month_word>|<year_word>|<_fraction>|<_short_of>|<ago_before>|<ago_after>|<changes_a_day>']
telling_gap: '[ ./^:x×*e+-]{0,3}(?:(?:<plus>|<over>|<of>|<the>|<one>|<_onwards>|<_direction>|<_week_shift>|<within>) ){0,3}'
money:
  - (?<![a-z\d.,])(?P<coins>\d{1,4}|<small>) ?<coin>
  - '(?<![a-z\d.,])<amount> ?<currency>(?:,? <and>)? ?(?P<coins>\d{1,2}|<small>)(?: ?<coin>|(?=\W*$))'
  - '(?<![a-z\d.,])<amount> ?(?:<of> )?<currency_name>'
  - <currency> ?<amount>
  - '(?<![a-z\d.,])<amount> ?(?:<of> )?<currency>'
# Words that only look like a day, a time or a number.
not_a_date: ""
not_a_time: ""
not_a_number: ""
# A count that is as often just an article.
article: <one>
# These are for a language that counts in characters, as ../zh/grammar.yaml shows.
numeral_variants: ""
variant_run: ""
two_or_three: ""
counter: ""
