# The words that ../shared/grammar.yaml needs, which also explains them.
tables:
  month: {jan: 1, sep: 9, fév: 2, juill: 7}
  # "Huit jours" is a week, and "quinze jours" two.
  named_day:
    {aujourd'hui: 0, aujourdhui: 0, auj: 0, ajd: 0, ce matin: 0, ce midi: 0, cet après-midi: 0, cet après midi: 0, cette après-midi: 0, cet aprèm: 0, ce soir: 0, demain: 1, après-demain: 2, après demain: 2,
     hier: -1, avant-hier: -2, avant hier: -2, dans huit jours: 7, dans quinze jours: 14, d'ici quinze jours: 14, il y a huit jours: -7, il y a quinze jours: -14}
  holiday: {jour de noël: [12, 25], veille de noël: [12, 24], réveillon de noël: [12, 24], saint-sylvestre: [12, 31], jour de l'an: [1, 1], saint-valentin: [2, 14], saint valentin: [2, 14]}
  easter: {dimanche de pâques: 0, lundi de pâques: 1, vendredi saint: -2, jeudi de l'ascension: 39, lundi de pentecôte: 50}
  week_shift: &shift {ce: 0, cette: 0, prochain: 1, prochaine: 1, pro: 1, qui vient: 1, en huit: 1, en quinze: 2, suivant: 1, suivante: 1, dernier: -1, dernière: -1, passé: -1, passée: -1}
  month_shift: *shift
  year_shift: *shift
  unit: {jour: days, jours: days, semaine: weeks, semaines: weeks, quinzaine: fortnights, mois: months, an: years, ans: years, année: years, années: years}
  clock_unit: {minute: 1, minutes: 1, min: 1, mn: 1, heure: 60, heures: 60, h: 60, -heure: 60}
  duration: {seconde: 1, secondes: 1, minute: 60, minutes: 60, min: 60, heure: 3600, heures: 3600, jour: 86400, jours: 86400, semaine: 604800, semaines: 604800, mois: 2629800, an: 31557600, ans: 31557600, années: 31557600}
  way: {avant: -1, après: 1}
  edge: {dernier jour: last, premier jour: first}
  part:
    {du matin: &morning [1, 13], du mat: *morning, le matin: *morning, de l'après-midi: &afternoon [12, 20], de l'après midi: *afternoon, l'après-midi: *afternoon, de l'aprèm: *afternoon,
     du soir: &evening [16, 25], le soir: *evening, de la nuit: [21, 31]}
  hint: {matin: *morning, matinée: *morning, après-midi: *afternoon, après midi: *afternoon, aprèm: *afternoon, soir: *evening, soirée: *evening, cette nuit: [21, 31], petit-déjeuner: [5, 12], petit déjeuner: [5, 12], déjeuner: [11, 16], dîner: *evening, souper: *evening}
  named_time: {midi: 12, minuit: 0}
  fraction: {demie: 30, demi: 30, quart: 15, le quart: 15}
  onwards: {et: 1, moins: -1}
  scale: {mille: 1000, million: 1000000, millions: 1000000, milliard: 1000000000, milliards: 1000000000, billion: 1000000000000, billions: 1000000000000, douzaine: 12, douzaines: 12}
  denominator: {demi: 2, demie: 2, tiers: 3, quart: 4, quarts: 4, cinquième: 5, cinquièmes: 5, sixième: 6, sixièmes: 6, huitième: 8, huitièmes: 8, dixième: 10, dixièmes: 10, centième: 100, centièmes: 100}
  idiom: {une douzaine: 12, une demi-douzaine: 6, une demi douzaine: 6, une paire de: 2, un seul: 1, une seule: 1, juste moi: 1, moi seul: 1, moi seule: 1, un demi-million: 500000}
  currency: {euro: EUR, euros: EUR, balles: EUR, dollar: $, dollars: $, francs: CHF, cad: CAD}
  coin: {centime: 100, centimes: 100}
  symbol: {point: ., arobase: "@", tiret: "-"}
  season: {printemps: [3, 5], été: [6, 8], automne: [9, 11], hiver: [12, 14], début: [1, 4], mi: [5, 8], fin: [9, 12]}
  near_year: {cette année: 0, l'année dernière: -1, l'an dernier: -1, l'an passé: -1, l'année passée: -1, l'année prochaine: 1, l'an prochain: 1}
  year_step: {la même année: 0, cette année-là: 0, l'année suivante: 1, l'année d'après: 1, l'année d'avant: -1, l'année précédente: -1}
  zone: {heure française: Europe/Paris}
  place: {montréal: America/Toronto, québec: America/Toronto, genève: Europe/Zurich}
  measure: {kilo: kilogram, kilos: kilogram, gr: gram, tonne: tonne, tonnes: tonne, m2: square-meter, mn: minute, année: year, années: year, a: null, j: null, s: null, livre: null, livres: null}

parts:
  ones: une?|deux|trois|quatre|cinq|six|sept|huit|neuf|zéro
  teens: dix[ -](?:sept|huit|neuf)|dix|onze|douze|treize|quatorze|quinze|seize
  tens: quatre[ -]vingts?|vingt|trente|quarante|cinquante|soixante|septante|huitante|nonante
  large: cents?|mille|millions?|milliards?
  number_joint: '[ -](?:et[ -])?'
  nth: premier
  nth_ending: er|ème|e
  one: une?
  point: virgule
  over: sur
  changes_a_number: '\w+ièmes?|trillions?|quelques'
  changes_a_day: suivant|précédent|veille|lendemain|d'après|d'avant
  below_zero: moins
  and_a_half: et demie?
  half_an: une demie?
  the: le|la|l
  of: du|de|d
  on_the: (?<=\ble )|(?<=\bdu )
  oclock: '(?:heures?|h)(?: pile)?'
  minutes: minutes|min|mn
  next: prochain
  last: dernier|passé
  this: ce
  week_word: semaines?
  weekend_word: week[ -]?end
  month_word: mois(?:-ci)?
  year_word: ans?|années?
  within: dans|d'ici
  from_now: à partir d'aujourd'hui|plus tard
  ago_before: '(?:il y a|y a)(?: environ| à peu près)?'
  afterwards: plus tard|après
  beforehand: plus tôt|avant|auparavant
  to: jusqu'au|jusqu'à|au|à
  right_now: maintenant|tout de suite
  some_day: (?:en|début|mi|fin|courant)[ -]<_month>|fin du mois|dans quelques jours|dès que possible|bientôt
  some_time: tôt|tard
  time_of: heure d[eu]?
  aged: à|à l'âge de|j'avais

more:
  date:
    - <weekday> (?P<in_week>)<week_shift>(?:(?<=en huit)|(?<=en quinze))
  time: ['(?:(?<=\bde )|(?<=\bentre ))<hour>(?= (?:à|et) \d{1,2} ?h)']
spoken_email: ['(?<![@.\w])[a-z\d._-]{1,40}(?: (?:point|tiret) [a-z\d]{1,30}){0,4} arobase [a-z\d-]{2,40}(?:(?: point |\.)[a-z]{2,20}){1,3}']
opens_a_range: entre $
asks_in: '\bcombien de? |\bnombre de? |\ben |\('
# The "sept" of a number is no month.
not_a_date: '\b(?:dix|vingt|\w+nte|cents?|mille)[ -]sept\b(?! <_month>)'
not_a_time: '(?<=[a-z] )(?<!\bà )(?<!vers )(?<!pour )(?<!\bde )(?<!dès )(?<!\bet )(?<!dans )(?<!ici )(?<!tôt )(?:[2-6]|deux|trois|quatre|cinq|six) heures(?! d[eu]| et| moins| ?\d| <small>)|\b(?:après|avant|ce)[ -]midi\b|\b(?:pendant|durant|toutes les) \w+ ?(?:heures?|h\d*)\b|\bune heure\b(?<!à une heure)(?<!dans une heure)(?<!vers une heure)(?! du| de l|$)'
not_a_number: '\bun (?:peu|instant|moment)\b|\bune (?:fois|seconde|question)\b|\b(?:quelqu|l|chacun) une?\b|\bune? des?\b|\bpour cent\b|\b(?:au|du|plus ou) moins\b|(?<=\btout )neuf\b'
