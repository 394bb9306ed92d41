# The words that ../shared/grammar.yaml needs, which also explains them.
tables:
  month: {jänner: 1, feber: 2, mär: 3, mrz: 3, jun: 6, jul: 7, sep: 9}
  weekday: {sonnabend: 5}
  named_day: {heute: 0, heut: 0, heute morgen: 0, morgen: 1, übermorgen: 2, gestern: -1, gestern morgen: -1, vorgestern: -2, in acht tagen: 7, heute in acht tagen: 7}
  holiday: {heiligabend: [12, 24], heilig abend: [12, 24], silvester: [12, 31], neujahr: [1, 1], valentinstag: [2, 14], nikolaustag: [12, 6], ersten weihnachtstag: [12, 25], zweiten weihnachtstag: [12, 26]}
  easter: {ostersonntag: 0, ostermontag: 1, karfreitag: -2, karsamstag: -1, rosenmontag: -48, aschermittwoch: -46, fronleichnam: 60, gründonnerstag: -3, himmelfahrt: 39, pfingstsonntag: 49, pfingstmontag: 50}
  week_shift: &shift
    {diese: 0, diesen: 0, dieser: 0, diesem: 0, dieses: 0, nächste: 1, nächsten: 1, nächster: 1, nächstes: 1, kommende: 1, kommenden: 1, kommender: 1, kommendes: 1,
     übernächste: 2, übernächsten: 2, übernächster: 2, übernächstes: 2, letzte: -1, letzten: -1, letzter: -1, letztes: -1, vorige: -1, vorigen: -1, vergangene: -1, vergangenen: -1}
  month_shift: *shift
  year_shift: *shift
  unit: {tag: days, tage: days, tagen: days, woche: weeks, wochen: weeks, monat: months, monate: months, monaten: months, jahr: years, jahre: years, jahren: years}
  clock_unit: {minute: 1, minuten: 1, min: 1, stunde: 60, stunden: 60, std: 60, h: 60}
  duration: {sekunde: 1, sekunden: 1, minute: 60, minuten: 60, min: 60, stunde: 3600, stunden: 3600, tag: 86400, tage: 86400, tagen: 86400, woche: 604800, wochen: 604800, monat: 2629800, monate: 2629800, monaten: 2629800, jahr: 31557600, jahre: 31557600, jahren: 31557600}
  way: {vor: -1, nach: 1}
  edge: {letzten tag: last, letzter tag: last, ersten tag: first, erster tag: first}
  part:
    {morgens: &morning [1, 12], früh: *morning, in der früh: *morning, am morgen: *morning, vormittags: [6, 13], am vormittag: [6, 13], mittags: &noon [11, 16],
     nachmittags: &afternoon [12, 20], am nachmittag: *afternoon, abends: &evening [16, 25], am abend: *evening, nachts: &night [21, 31], in der nacht: *night}
  hint:
    {morgens: *morning, früh: *morning, am morgen: *morning, heute morgen: *morning, vormittag: [6, 13], vormittags: [6, 13], mittag: *noon, mittags: *noon, nachmittag: *afternoon, nachmittags: *afternoon,
     abend: *evening, abends: *evening, nacht: *night, nachts: *night, frühmorgens: *morning, spätnachmittag: *afternoon, spätabend: *evening, spätabends: *evening, frühstück: [5, 12], mittagessen: *noon, abendessen: *evening}
  named_time: {mitternacht: 0, uhr mittags: 12}
  fraction: {viertel: 15}
  direction: {nach: 1, vor: -1}
  short_of: {halb: -30, dreiviertel: -15, drei viertel: -15, viertel: -45}
  scale: {tausend: 1000, tsd: 1000, mio: 1000000, million: 1000000, millionen: 1000000, mrd: 1000000000, milliarde: 1000000000, milliarden: 1000000000, dutzend: 12}
  denominator: {halbe: 2, halben: 2, halbes: 2, halber: 2, drittel: 3, viertel: 4, fünftel: 5, sechstel: 6, siebtel: 7, achtel: 8, neuntel: 9, zehntel: 10, hundertstel: 100}
  idiom: {anderthalb: 1.5, ein dutzend: 12, ein halbes dutzend: 6, ein einziges: 1, eine einzige: 1, einen einzigen: 1, nur ich: 1, ich allein: 1, ich alleine: 1, zweit: 2, dritt: 3, viert: 4, fünft: 5, sechst: 6, siebt: 7, neunt: 9, zehnt: 10, eine halbe million: 500000}
  currency: {euro: EUR, euros: EUR, dollar: $, franken: CHF}
  coin: {cent: 100, rappen: 100}
  symbol: {punkt: ., at: "@", ät: "@", minus: "-", bindestrich: "-", unterstrich: _}
  season: {frühling: [3, 5], frühjahr: [3, 5], sommer: [6, 8], herbst: [9, 11], winter: [12, 14], anfang: [1, 4], mitte: [5, 8], ende: [9, 12]}
  near_year: {dieses jahr: 0, diesem jahr: 0, letztes jahr: -1, letzten jahr: -1, voriges jahr: -1, vorletztes jahr: -2, nächstes jahr: 1}
  year_step: {selben jahr: 0, gleichen jahr: 0, jahr darauf: 1, jahr danach: 1, jahr davor: -1}
  zone: {mez: Europe/Berlin, mesz: Europe/Berlin, cet: Europe/Berlin, deutscher zeit: Europe/Berlin, deutsche zeit: Europe/Berlin}
  # A German pound is half a kilo.
  measure: {kilo: kilogram, pfund: jin, gr: gram, tonne: tonne, tonnen: tonne, qm: square-meter, cbm: cubic-meter, m2: square-meter, metern: meter, litern: liter, tagen: day, monaten: month, jahren: year, std: hour, min: minute, viertelstunde: quarter-hour}

parts:
  ones: eine[mnr]?|eins|ein|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun|null
  teens: (?:drei|vier|fünf|sech|sieb|acht|neun)zehn|zehn|elf|zwölf
  tens: zwanzig|dreißig|vierzig|fünfzig|sechzig|siebzig|achtzig|neunzig
  large: hundert(?:und)?|tausend(?:und)?|millionen|million|milliarden|milliarde
  small: (?:<ones> ?und ?)?<tens>|<teens>|<ones>
  nth: (?:ers|drit|sieb|ach|<small>s?)te[mnr]?
  nth_ending: \.|te[mnr]?
  one: eine[mnr]?|ein
  point: komma
  over: durch
  changes_a_number: '<spelled>s?tel|[bt]r?illi(?:on|arde)\w*'
  changes_a_day: davor|danach|zuvor|darauf|vorletzte[nr]?
  below_zero: minus
  and_a_half: einhalb
  half_an: einer halben
  the: de[mnrs]|am|zum
  of: des|im|in
  at: (?<=\bum )|(?<=\bgegen )|(?<=\bab )|(?<=\bca\. )
  on_the: (?:(?<=\bam )|(?<=\bden )|(?<=\bder )|(?<=\bzum )|(?<=\bvom )|(?<=\bdem )|(?<=\bbis ))(?=\d{1,2}(?:\.|te))|(?<=\bam )
  oclock: uhr|(?<=\d\d)h|(?<=\d\d )h
  minutes: minuten|min
  next: nächste[nr]?
  last: (?:letzte|vorige|vergangene)[nr]?
  this: diese[mnr]?
  after_next: übernächste[nr]?
  week_word: wochen?
  weekend_word: wochenende
  month_word: monats?
  year_word: jahr(?:es|en|e)?
  within: in
  from_now: ab heute|von heute an|später
  ago_before: vor
  ago_after: her
  afterwards: später|danach
  beforehand: früher|davor|zuvor
  to: bis zum|bis|auf den
  right_now: jetzt|sofort
  some_day: (?:im|anfang|mitte|ende) <_month>|ende des monats|in ein paar tagen|demnächst|möglichst bald
  some_time: spät
  local_time: '(?:er)? (?:orts)?zeit'
  aged: mit|als ich|im alter von

more:
  date:
    - <on_weekday>(?P<first>\d{1,2})\. ?(?P<second>\d{1,2})\.(?!\d| ?uhr)
    - (?:<weekday>\.?,? (?:<the> )|(?<=\bam )|(?<=\bzum )|(?<=\bvom )|(?<=\bden ))(?P<first>\d{1,2})\.(?P<second>\d{1,2})(?![.\d]| ?uhr)
    - (?<=\bam )(?P<day><nth>)<ends>
    # "Freitagabend" names its day.
    - (?:(?P<upcoming><next>) )?<weekday>(?:vor|nach)?(?:morgen|mittag|abend|nacht)
  date_answer: ['(?P<first>\d{1,2})\.(?P<second>\d{1,2})']
  hint: ['<_weekday><hint>']
  time:
    - (?<=\bvon )<hour>(?= bis \d{1,2}(?:[:.]\d\d)? ?uhr)
    - <hour>\.(?P<minute>00|15|30|45)<ends>
spoken_email: ['(?<![@.\w])[a-z\d._-]{1,40}(?: (?:punkt|minus|bindestrich|unterstrich) [a-z\d]{1,30}){0,4} (?:at|ät) [a-z\d-]{2,40}(?:(?: punkt |\.)[a-z]{2,20}){0,2} punkt [a-z]{2,10}']
opens_a_range: zwischen $
asks_in: '\bwie ?viele? |\banzahl (?:der )?|\bin |\('
not_a_date: '(?:(?<=\bguten )|(?<=\bam )|(?<=\bjeden )|(?<=\bgute )|(?<=tag )|(?<=mittwoch ))morgen\b'
not_a_number: '\bein (?:paar|bisschen|wenig)\b|\beinen? (?:moment|augenblick|frage)\b|\bein(?=\W*$)|\bacht geben\b|(?<!um )\beins (?:für|mit|von)\b'
