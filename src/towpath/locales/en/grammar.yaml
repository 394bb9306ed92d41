# How dates, times and numbers are written. In a rule, <name> stands for a word of that table or for
# that part, and captures it. Of rules that overlap, the longest match wins.
# Names of months and weekdays come from Babel; the tables here add to them.
tables:
  month: {sept: 9, febuary: 2}
  weekday: {tues: 1, weds: 2, thur: 3, tuseday: 1, teusday: 1, wensday: 2, wednsday: 2, wendsday: 2, wedensday: 2, thurday: 3, thrusday: 3, firday: 4, saterday: 5, thurs: 3}
  named_day:
    today: 0
    tonight: 0
    this morning: 0
    this afternoon: 0
    this evening: 0
    later today: 0
    tomorrow: 1
    tomorow: 1
    tommorow: 1
    tommorrow: 1
    tmrw: 1
    tmr: 1
    day after tomorrow: 2
    yesterday: -1
    last night: -1
    day before yesterday: -2
  holiday: {christmas: [12, 25], christmas day: [12, 25], christmas eve: [12, 24], new year's eve: [12, 31], new year's day: [1, 1], valentine's day: [2, 14], halloween: [10, 31], boxing day: [12, 26]}
  # Days from Easter Sunday.
  easter: {easter: 0, easter sunday: 0, easter monday: 1, good friday: -2}
  week_shift: &shift {this: 0, this coming: 0, coming: 0, the current: 0, next: 1, the next: 1, the following: 1, last: -1, previous: -1}
  month_shift: *shift
  year_shift: *shift
  unit: {day: days, days: days, week: weeks, weeks: weeks, fortnight: fortnights, month: months, months: months, year: years, years: years}
  clock_unit: {minute: 1, minutes: 1, min: 1, mins: 1, hour: 60, hours: 60, hr: 60, hrs: 60}
  way: {before: -1, prior to: -1, after: 1, from: 1, following: 1}
  edge: {end: last, last day: last, start: first, beginning: first, first day: first}
  # The hours that a part of the day covers. Past 24 is the next morning.
  part: {am: [0, 12], a.m.: [0, 12], a.m: [0, 12], a m: [0, 12], p m: [12, 24], pm: [12, 24], p.m.: [12, 24], p.m: [12, 24], morning: [0, 12], afternoon: [12, 24], evening: [13, 25], night: [17, 29]}
  hint: {morning: [0, 12], afternoon: [12, 24], evening: [13, 25], night: [17, 29], tonight: [17, 29], breakfast: [5, 12], lunch: [11, 16], dinner: [16, 24], supper: [16, 24]}
  named_time: {noon: 12, midday: 12, midnight: 0}
  fraction: {half: 30, quarter: 15, a quarter: 15}
  direction: {past: 1, after: 1, to: -1, before: -1, till: -1}
  scale: {k: 1000, grand: 1000, thousand: 1000, m: 1000000, mn: 1000000, million: 1000000, bn: 1000000000, billion: 1000000000, trillion: 1000000000000, hundred: 100, dozen: 12, lakh: 100000, lakhs: 100000, crore: 10000000, crores: 10000000}
  denominator:
    {half: 2, halves: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4, fifth: 5, fifths: 5, sixth: 6, sixths: 6, seventh: 7, sevenths: 7,
     eighth: 8, eighths: 8, ninth: 9, ninths: 9, tenth: 10, tenths: 10, hundredth: 100, hundredths: 100, thousandth: 1000, thousandths: 1000}
  vulgar: {½: 0.5, ¼: 0.25, ¾: 0.75, ⅓: 0.3333333333, ⅔: 0.6666666667}
  idiom: {a couple: 2, a couple of: 2, couple of: 2, a pair of: 2, a dozen: 12, half a dozen: 6, a single: 1, just the one: 1, just me: 1, only me: 1, just myself: 1, half a million: 500000, half million: 500000, naught: 0, nought: 0, a grand: 1000}
  currency:
    {$: $, us$: USD, usd: USD, dollar: $, dollars: $, buck: $, bucks: $, €: EUR, eur: EUR, euro: EUR, euros: EUR, £: GBP, gbp: GBP, pounds: GBP, quid: GBP,
     ¥: ¥, yen: JPY, jpy: JPY, yuan: CNY, rmb: CNY, cny: CNY, ₹: INR, inr: INR, rupees: INR, cad: CAD, aud: AUD, chf: CHF, hkd: HKD,
     c$: CAD, ca$: CAD, a$: AUD, au$: AUD, nz$: NZD, hk$: HKD, s$: SGD, r$: BRL, mx$: MXN, us dollars: USD, pound: GBP}
  # A small coin, and how many of them make a whole.
  coin: {cent: 100, cents: 100, ¢: 100, pence: 100, penny: 100, pennies: 100}
  # The digits of a phone number or an address, as they are read out.
  digit: {zero: "0", oh: "0", one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", plus: +}
  repeat: {double: 2, triple: 3, treble: 3}
  symbol: {dot: ., at: "@", underscore: _, dash: "-", hyphen: "-"}
  # The months that a part of the year covers. Past 12 is the next year.
  season: {spring: [3, 5], summer: [6, 8], autumn: [9, 11], fall: [9, 11], winter: [12, 14], early: [1, 4], start: [1, 3], beginning: [1, 3], mid: [5, 8], middle: [5, 8], late: [9, 12], end: [10, 12], first half: [1, 6], second half: [7, 12], easter: [3, 4], christmas: [12, 12]}
  near_year: {this year: 0, last year: -1, the year before last: -2, next year: 1}
  year_step: {the same year: 0, that same year: 0, that year: 0, the next year: 1, the following year: 1, the year after: 1, the year before: -1, the previous year: -1}
  duration: {second: 1, seconds: 1, sec: 1, secs: 1, minute: 60, minutes: 60, min: 60, mins: 60, hour: 3600, hours: 3600, hr: 3600, hrs: 3600, day: 86400, days: 86400, week: 604800, weeks: 604800, month: 2629800, months: 2629800, year: 31557600, years: 31557600, decade: 315576000, decades: 315576000, fortnight: 1209600, yr: 31557600, yrs: 31557600}
  zone:
    {utc: UTC, gmt: UTC, est: America/New_York, edt: America/New_York, eastern time: America/New_York, pst: America/Los_Angeles, pdt: America/Los_Angeles, pacific time: America/Los_Angeles, cet: Europe/Paris, cest: Europe/Paris,
         bst: Europe/London, jst: Asia/Tokyo, aest: Australia/Brisbane, central time: America/Chicago, mountain time: America/Denver}
  # For "Paris time". Babel gives the names of countries and of the zones' own cities.
  place: {uk: Europe/London, england: Europe/London, british: Europe/London, beijing: Asia/Shanghai, china: Asia/Shanghai, delhi: Asia/Kolkata, mumbai: Asia/Kolkata, san francisco: America/Los_Angeles, california: America/Los_Angeles, la: America/Los_Angeles, germany: Europe/Berlin}
  # Names of units besides Babel's.
  measure:
    {kilo: kilogram, kilos: kilogram, kgs: kilogram, gm: gram, gms: gram, lbs: pound, tonne: tonne, tonnes: tonne, metre: meter, metres: meter, centimetre: centimeter, centimetres: centimeter,
     millimetre: millimeter, millimetres: millimeter, kilometre: kilometer, kilometres: kilometer, kms: kilometer, litre: liter, litres: liter, millilitre: milliliter, millilitres: milliliter,
     "'": foot, '"': inch, sqm: square-meter, m2: square-meter, square metres: square-meter, sqft: square-foot, mins: minute, hrs: hour, secs: second, fortnight: fortnight, celsius: celsius, fahrenheit: fahrenheit, c: celsius, f: fahrenheit}

parts:
  ones: (?:one|two|three|four|five|six|seven|eight|nine)
  teens: (?:ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen)
  tens: (?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)
  small: (?:<tens>(?:[ -]<ones>)?|<teens>|<ones>|zero)
  large: (?:hundred|thousand|million|billion|trillion)
  spelled: '(?:(?:<small>|a(?= <large>))(?:(?: <large>){1,2}(?:,? (?:and )?<small>(?![a-z]))?){0,9}(?: point(?: <ones>| zero){1,4})?)'
  digits: (?:\d+(?:[.,]\d+){0,6}|\.\d+)
  nth: (?:(?:twenty|thirty)[ -])?(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)|tenth|eleventh|twelfth|(?:thir|four|fif|six|seven|eigh|nine)teenth|twentieth|thirtieth
  day: (?P<day>\d{1,2}(?:st|nd|rd|th)?|<nth>|(?:twenty|thirty)[ -]<ones>)(?![:.]\d| ?[ap]\.?m\b)
  year: '(?P<year>(?:19|20|21)\d\d|two thousand(?: (?:and )?<small>)?|(?:nineteen|twenty) (?:<tens>(?:[ -]<ones>)?|<teens>|oh <ones>))'
  on_weekday: (?:<weekday>,? )?
  hour: (?P<hour>\d{1,2}|<teens>|<ones>)
  minute: (?:(?:[:.]| (?=[a-z]))(?P<minute>\d\d|<tens>(?:[ -]<ones>)?|<teens>|oh <ones>)(?::\d\d)?)
  oclock: '(?: ?o[''" ]? ?clock)'
  in_part: '(?: ?(?:in the |at |of the )?<part>)'
  any_year: (?P<year>(?:1[89]|2[01])\d\d)
  age: (?P<age>\d{1,2}|<small>)(?![:.]\d| ?(?:[ap]\.?m|days?|weeks?|months?|of|%)\b)
  count: '(?P<count>\d{1,4}(?:\.\d)?|(?:<ones>|a) hundred(?: (?:and )?<small>)?|<small>|a couple of|an?)'
  time_span: (?:<count>(?P<half> and a half)?|(?P<half_only>half) an) ?<clock_unit>(?:(?P<half_more> and a half)|,? (?:and )?(?P<more_minutes>\d{1,2}|<small>) ?min(?:ute)?s?)?
  whole: (?:(?P<amount>\d{1,9}|<spelled>)(?<!illion)(?<!thousand)(?<!hundred) {1,2}(?:and )?)
  minus: (?P<minus>(?<![a-z\d)])- ?|minus |negative )
  amount: '(?P<minus>(?<![a-z\d)])-|minus |negative )?(?P<amount><digits>|<spelled>)(?:(?<!illion)(?<!thousand)(?<!hundred)(?P<half> and a half))?(?: ?<scale>)?'

date:
  - (?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})
  - <on_weekday>(?P<first>\d{1,2})[-/.](?P<second>\d{1,2})[-/.](?P<year>\d{4}|\d\d)
  - <on_weekday>(?P<first>\d{1,2})/(?P<second>\d{1,2})(?!/)
  - '<on_weekday><month>\.?[ /-]{0,2}(?:the )?<day>(?:(?: ?, ?| of |[ /-])<year>|,? <year_shift> year)?'
  - '<on_weekday>(?:the )?<day>[ ./-]{0,2}(?:day )?(?:of )?<month>(?:(?: of| ?[,./-])? ?<year>|,? <year_shift> year)?'
  - (?P<day>\d{1,2})[/-]<month>[/-](?P<year>\d\d)
  - (?P<year>\d{4})[ ,./-]{1,2}<month>[ ./-]<day>
  - <on_weekday>(?:the )?<day> (?:day )?(?:of )?<month_shift> month
  - <month_shift> month,? (?:on )?(?:the )?<day>
  - <on_weekday>(?:the )?(?P<day>\d{1,2}(?:st|nd|rd|th))(?! (?:one|option|floor|street|st|avenue|ave|time|class|birthday|place|edition))
  - (?:<weekday>,? |(?<=on ))the (?P<day><nth>)(?! (?:one|option|floor|time))
  - <weekday>,? (?:of )?<week_shift> (?P<in_week>week)
  - <weekday>,? (?:in <count> (?P<in_week>weeks?)(?:'? time)?)
  - <weekday>,? <count> (?P<in_week>weeks?) from now
  - <week_shift> (?P<in_week>week),? (?:on )?<weekday>
  - (?P<latest>last|this past) <weekday>
  - <week_shift> <weekday>
  - <weekday>(?P<after_next> after next)?
  - (?:the )?<named_day>
  - (?:<holiday>|<easter>)(?:,? (?:of |in )?<year>|,? <year_shift> year)?
  - (?:in|after) <count> <unit>(?:'? time)?
  - <count> <unit> (?:from (?:now|today)|later)
  - <count> <unit> (?:on <weekday>|(?:on )?<named_day>)
  - <count> <unit> (?P<ago>ago)
  - (?:the )?<edge> of (?:the month|<month_shift> month|<month>)
  - (?:<week_shift>|the) (?P<weekend>weekend)
  - <week_shift> (?P<week>week)
  - (?P<vague>(?:this|next|last) (?:month|year|spring|summer|autumn|fall|winter)|(?:(?<=in )|early |mid[ -]|late )<month>|in a few (?:days|weeks)|sometime soon|asap)
# Tried only on the answer to a question about that very type.
date_answer:
  - (?:the )?<day>(?! (?:time|thing|place))
  - <weekday>,? (?:the )?<day>(?=\W*$)
  - (?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)
  - (?P<vague><month>|<year>|soon|later)

time:
  - (?<![\d.:/-])<hour><minute>?<oclock>?<in_part>
  - (?<![\d.:/-])(?P<hour>\d{1,2})(?P<minute>\d\d) ?(?=[ap]\.?m)<part>
  - (?<![\d.:])(?P<hour>\d{1,2})[:h](?P<minute>\d\d)(?::\d\d)?
  - <hour><minute>?<oclock>
  - (?<!this )(?<!last )(?<!good )(?=morning|afternoon|evening|night)<part>,? (?:at |around )?<hour><minute>?<oclock>?(?! (?:people|persons?|guests?|of))
  - '(?:<fraction>|(?P<offset_minutes>five|ten|twenty|twenty[ -]five|\d{1,2}(?= min| past))(?: min(?:ute)?s?)?) <direction> <hour><oclock>?<in_part>?'
  - (?P<fraction>half) <hour><in_part>?
  - (?:(?<=\bat )|(?<=\baround )|(?<=\bby )|(?<=@))<hour><minute>?(?=ish|\s*(?:$|[,;!?]|\.(?!\d)|(?:on|for|in|at|to|and|or|please|then|instead|if|this|next|today|tomorrow|tonight|sharp|with|is|would|works|\w+day)\b))(?:ish)?
  - (?<![\d.:/-])(?<!for )<hour><minute>?(?= tonight| this (?:morning|afternoon|evening))
  - (?:12 )?<named_time>
  - (?<=between )<hour><minute>?(?= and \d{1,2}(?::\d\d)? ?<part>)
  - in <time_span>
  - <time_span> (?:from now|later|(?P<ago>ago))
time_answer:
  - <hour><minute>?(?:ish)?
  - (?P<hour>\d{1,2}) ?(?P<minute>\d\d)
  - (?P<vague>morning|afternoon|evening|night|lunch ?time|early|late)
moment_answer: ['(?P<now>(?:right )?now)']
# A zone beside a time.
zone:
  - \(?<zone>\)?
  - \(?(?:utc|gmt) ?(?P<sign>[+-]) ?(?P<hours>\d{1,2})(?::?(?P<minutes>[03]0|45))?\)?
  - '\(?(?:in )?<place>(?: local)? time\)?'
hint: [<hint>]
# What moves the day that follows it, or that it follows.
offset_before: ['(?:<count>|the) <unit> <way> ']
offset_after: []
# What joins the two ends of a stay, and the day alone that may end it.
through: ' ?(?:to|until|till|through|-) ?(?:the )?'
first_day: ['(?<![\d:/.-])(?P<day>\d{1,2}(?:st|nd|rd|th)?) ?(?:to|until|till|through|-) ?(?:the )?']
day_alone: '(?:the )?\d{1,2}(?:st|nd|rd|th)'
in_thousands: thousand
last_day: '(?P<day>\d{1,2})(?:st|nd|rd|th)?(?![\d:/]| ?(?:[ap]\.?m|of\b|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[点月个]))'
spoken_email:
  - '(?<![@.\w])(?!(?:me|us|it|is) at )[a-z\d._-]{1,40}(?: (?:dot|underscore|dash|hyphen) [a-z\d]{1,30}){0,4} (?:at|@) [a-z\d-]{2,40}(?:(?: dot |\.)[a-z]{2,20}){0,2} dot [a-z]{2,10}'
spoken_phone:
  - (?:plus )?(?:(?:double |triple |treble )?(?:<ones>|zero|oh)\b[ ,-]{0,2}){6,15}(?<![ ,-])
half_answer: [<part>]
timestamp:
  - \d{4}-\d\d-\d\dt\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:\d\d)?
# What may stand between a day and a time that belong together.
between: '[\s,]*(?:(?:at|on|around|by|@|from|in the|morning|afternoon|evening|night)[\s,]*){0,3}'

# When something happened in a life. A `part_of_year` beside a period narrows it.
period:
  - (?<![\d$£€¥#])<any_year>(?![.,]\d{3}| ?(?:dollars|pounds|euros|bucks|miles|km|[元块万]))
  - <any_year>[-/.](?P<month>\d{1,2})
  - (?<![\d/.-])(?P<month>\d{1,2})[-/.]<any_year>
  - "(?<![a-z])'(?P<year>\\d\\d)"
  - <near_year>
  - <year_step>
  - (?:(?P<latest>last|this past)|(?P<coming>next)|this) (?:<month>|<season>)
  - <month_shift> month
  - <week_shift> week
  - (?=tom|yes)<named_day>
  - <count> <unit> (?:(?P<ago>ago|back)|(?P<later>later|after that)|(?P<earlier>earlier|before that))
  - in <count> <unit>(?:'? time|(?=\W*$))
  - '(?:(?:when |while )?i was|aged?|at(?: the)? age(?: of)?|at) (?:about |around |only |just )?<age>(?: years? old)?'
  - ^\W*<age> years? old
  - '(?:the year )?(?:i )?(?P<turned>turned|turning) <age>'
  - my (?P<age>\d{1,2}(?:st|nd|rd|th)) (?P<turned>birthday)
part_of_year:
  - (?!may (?:be|have))<month>\.?
  - <season>
within_year: '(?:[\s,(-]|\b(?:of|in|the|when|during|around|about|sometime|maybe|probably|i think)\b){0,7}'
period_range: ' ?(?:to|until|till|or(?: maybe| early| late)?|-|/|~) ?'
duration: ['(?<![a-z])<duration>']

number:
  - (?<![a-z\d_.,#/:])(?<![a-z\d]-)<amount>(?![-/:]\d)
  - <idiom>(?! and| plus| ?[+&])
  - <minus>?(?:<whole>(?<=and ))?(?P<numerator><ones>) <denominator>(?<=s)
  - <minus>?<whole>(?<=and )(?P<numerator>an?|one) <denominator>
  - (?<![\d/])<minus>?<whole>(?P<numerator>\d)/(?P<denominator>\d{1,2})(?![\d/])
  - (?P<amount>\d{1,9})? ?<vulgar>
  - (?<![a-z\d.])<minus>?(?P<amount>\d+(?:\.\d+)?)(?:e|[x×*]10\^)(?P<exponent>[+-]?\d{1,2})
# Tried only on the answer to a question for a number, or before a unit.
number_answer:
  - (?<![\d/])<minus>?(?P<numerator>\d{1,9}) ?/ ?(?P<denominator>\d{1,9})(?![\d/])
  - <minus>?(?P<numerator>an?|one)[ -]<denominator>(?= of|\W*$)
  - '<minus>?(?P<amount>\d{1,3}(?: \d{3}){1,4}(?:\.\d+)?)'
# Counts that are only said before a unit, and what may follow one.
unit_count:
  - (?P<amount>an?)(?= )
  - '(?:(?P<numerator>an?|one|three) )?(?=half|quarter)<denominator>(?: of)?(?: an?)?'
  - '(?<![\d/])(?P<numerator>\d)/(?P<denominator>\d{1,2})(?: of an?)?'
  - (?<![\d.,])(?P<amount><digits>|<spelled>)(?P<half> and a half)?
unit_gap: '[ -]?'
unit_half: ' and a half'
unit_joint: ',? ?(?:and )?'
# What comes before the unit that a slot's question or label asks for.
asks_in: '(?:\bhow many (?:whole |full )?|\bnumber of |\bin |\()'
# Left over beside a value, one of these shows that only a part of it was read.
telling: ['\d+(?:st|nd|rd|th|[a-z])?|<small>s?|<large>(?:th)?s?|<nth>s?|[a-z]+tieths?|<denominator>|doz\w*|point|minus|negative']
# These do so beside a day or a time.
telling_of_time: ['(?!may)<month>|<weekday>|(?:weeks?|months?|years?|fortnights?|quarter)(?! old)|eve|past|ago']
telling_gap: '[ ./^:x×*e+-]{0,3}(?:(?:and|of|over|out of|in|since|an?|the|this|next|last|that|coming) ){0,3}'
money:
  - (?<![a-z\d.,])(?P<coins>\d{1,4}|<small>) ?<coin>
  - '(?<![a-z\d.,])<amount> ?<currency>,? (?:and )?(?P<coins>\d{1,2}|<small>)(?: ?<coin>|(?=\W*$))'
  - (?<![a-z\d.,])<amount> ?<currency_name>
  - <currency> ?<amount>
  - (?<![a-z\d.,])<amount> ?<currency>
numeral_variants: ""
variant_run: ""
not_a_date: \b(?:i|we|he|she|it|they|the|have|has|had|was) (?:sat|sun|wed)\b(?!,? (?=\S*\d|\w+\.? \d)(?:\d\w* )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))
# "One" as a pronoun.
not_a_number: \b\d+ (?:hundred|thousand) and <small>\b|\b(?:1|one)[ -](?:on|to)[ -](?:1|one)\b|(?<!just )\b(?:the|that|this|which|no|any|every|some|another|other|first|second|third|last|new|old|same|good|different|next|the \w+) one\b|\bone (?:of|more thing|moment|second|sec|way|that|which)\b
# Counts that are as often just an article.
# Two neighbouring numbers, said for "about that many".
two_or_three: ""
article: one
counter: ""
opens_a_range: between $
