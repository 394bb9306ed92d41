# The words that ../shared/grammar.yaml needs, which also explains them.
tables:
  month: {setiembre: 9, sep: 9}
  named_day: {hoy: 0, esta mañana: 0, esta tarde: 0, esta noche: 0, mañana: 1, pasado mañana: 2, ayer: -1, anoche: -1, anteayer: -2, antes de ayer: -2, antier: -2, anteanoche: -2}
  holiday: {navidad: [12, 25], nochebuena: [12, 24], nochevieja: [12, 31], año nuevo: [1, 1], día de reyes: [1, 6], san valentín: [2, 14]}
  easter: {domingo de pascua: 0, lunes de pascua: 1, viernes santo: -2, jueves santo: -3, miércoles de ceniza: -46, sábado santo: -1, domingo de ramos: -7}
  week_shift: &shift {este: 0, esta: 0, este mismo: 0, esta misma: 0, próximo: 1, próxima: 1, que viene: 1, q viene: 1, que entra: 1, entrante: 1, siguiente: 1, pasado: -1, pasada: -1, anterior: -1}
  month_shift: *shift
  year_shift: *shift
  unit: {día: days, días: days, semana: weeks, semanas: weeks, quincena: fortnights, mes: months, meses: months, año: years, años: years}
  clock_unit: {minuto: 1, minutos: 1, min: 1, hora: 60, horas: 60, h: 60}
  duration: {segundo: 1, segundos: 1, minuto: 60, minutos: 60, min: 60, hora: 3600, horas: 3600, día: 86400, días: 86400, semana: 604800, semanas: 604800, mes: 2629800, meses: 2629800, año: 31557600, años: 31557600}
  way: {antes: -1, después: 1, a partir: 1}
  edge: {fin: last, último día: last, primer día: first, primero: first}
  part:
    {de la mañana: &morning [1, 13], por la mañana: *morning, en la mañana: *morning, de la madrugada: [0, 8], del mediodía: [11, 16], del día: [7, 16],
     de la tarde: &afternoon [12, 22], por la tarde: *afternoon, en la tarde: *afternoon, de la noche: &night [17, 29], por la noche: *night, en la noche: *night, a. m.: [0, 12], p. m.: [12, 24]}
  hint: {la mañana: *morning, esta mañana: *morning, madrugada: [0, 8], la tarde: *afternoon, esta tarde: *afternoon, la noche: *night, esta noche: *night, anoche: *night, desayunar: [5, 12], desayuno: [5, 12], almorzar: [11, 17], almuerzo: [11, 17], cenar: [17, 25], cena: [17, 25]}
  named_time: {mediodía: 12, medianoche: 0, media noche: 0}
  fraction: {media: 30, cuarto: 15, un cuarto: 15}
  direction: {para las: -1, para la: -1}
  onwards: {y: 1, con: 1, menos: -1}
  scale: {mil: 1000, lucas: 1000, millar: 1000, millón: 1000000, millones: 1000000, mil millones: 1000000000, billón: 1000000000000, billones: 1000000000000, docena: 12, docenas: 12}
  denominator: {medio: 2, media: 2, tercio: 3, tercios: 3, cuarto de: 4, cuartos de: 4, quintos: 5, sextos: 6, séptimos: 7, octavo: 8, octavos: 8, novenos: 9, décimos: 10}
  idiom: {un par: 2, un par de: 2, una docena: 12, media docena: 6, una decena: 10, una sola: 1, uno solo: 1, un solo: 1, nomás yo: 1, solo yo: 1, yo solo: 1, yo sola: 1, medio millón: 500000}
  currency: {euro: EUR, euros: EUR, dólar: $, dólares: $, peso: $, pesos: $, libras esterlinas: GBP, soles: PEN, mxn: MXN, ars: ARS, cop: COP, clp: CLP}
  coin: {céntimo: 100, céntimos: 100, centavo: 100, centavos: 100}
  symbol: {punto: ., arroba: "@", guión: "-"}
  season: {primavera: [3, 5], verano: [6, 8], otoño: [9, 11], invierno: [12, 14], principios: [1, 4], mediados: [5, 8], finales: [9, 12]}
  near_year: {este año: 0, el año pasado: -1, el año que viene: 1, el próximo año: 1}
  year_step: {el mismo año: 0, ese año: 0, ese mismo año: 0, año siguiente: 1, año anterior: -1}
  zone: {cet: Europe/Paris, cest: Europe/Paris, hora peninsular: Europe/Madrid}
  place: {españa: Europe/Madrid}
  measure: {mts: meter, lts: liter, kilo: kilogram, kilos: kilogram, gr: gram, grs: gram, tonelada: tonne, toneladas: tonne, m2: square-meter, hs: hour, hrs: hour, a: null, d: null, s: null}

parts:
  ones: un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|cero
  teens: diez|once|doce|trece|catorce|quince|dieciséis|diecisiete|dieciocho|diecinueve|veintiun[oa]?|veintidós|veintitrés|veinticuatro|veinticinco|veintiséis|veintisiete|veintiocho|veintinueve|veinte
  tens: treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa
  large: (?:dos|tres|cuatro|seis|sete|ocho|nove)cient[oa]s|quinient[oa]s|ciento|cien|millones|millón|mil
  number_joint: ' y '
  nth: primero
  nth_ending: \.?(?:ro|er|o|°)
  one: un[oa]?
  point: coma
  plus: y|con
  over: sobre
  changes_a_number: '\w+(?:av|ésim)[oa]s?|quint[oa]s?|sext[oa]s?|[bt]r?illon(?:es)?|pico'
  changes_a_day: anterior|siguiente|posterior|víspera|desde \d{4}
  below_zero: menos
  and_a_half: y medi[oa]
  half_an: media
  the: el día|el|la|día
  of: del|de
  at: (?:(?<=\ba )|(?<=\bde )|(?<=\bpara )|(?<=\bsobre )|(?<=\bhacia )|(?<=\bdesde )|(?<=\bhasta )|(?<=\bentre )|(?<=\btipo )|(?<=\bmejor )|(?<=\bson ))(?:las |la (?=1|una))
  on_the: (?<=\bel )|(?<=\bdía )|(?<=\bdel )
  oclock: en punto|hrs|hs|h|(?:(?<=1[3-9] )|(?<=2[0-4] )|(?<=:\d\d )|(?<=las \d )|(?<=las \d\d ))horas
  minutes: minutos|min
  next: próximo|que viene|q viene
  last: pasado
  this: este
  week_word: semanas?
  weekend_word: fin de semana|finde
  month_word: mes
  year_word: años?
  within: dentro de|de aquí a|en
  from_now: a partir de hoy|desde hoy|más tarde
  ago_before: hace
  ago_after: atrás
  afterwards: después|más tarde
  beforehand: antes
  to: hasta|al|a
  right_now: ahora mismo|ahora|ya
  some_day: (?:en|a (?:principios|mediados|finales) de) <_month>|en unos días|cuanto antes|lo antes posible
  some_time: temprano|tarde|pronto
  time_of: hora de
  aged: a los|con|tenía|cumplí|a la edad de

more:
  number: ['(?<![\d.,])(?P<amount>\d{1,6}|<spelled>) con (?P<coins>\d\d|<tens>(?: y <ones>)?)<ends>']
  date: ['(?P<upcoming>este próximo) <weekday>']
spoken_email: ['(?<![@.\w])[a-z\d._-]{1,40}(?: (?:punto|guión) [a-z\d]{1,30}){0,4} arroba [a-z\d-]{2,40}(?:(?: punto |\.)[a-z]{2,20}){1,3}']
opens_a_range: entre $
asks_in: '\bcuánt[oa]s |\bnúmero de |\ben |\('
not_a_date: '(?:(?<=\bla )|(?<=\bcada )|(?<=\buna )|(?<=\bmedia ))mañana|\b\d{1,2} de <_month> (?!(?:19|20)\d\d)\d{3,4}\b'
not_a_number: '\b(?:un|una) (?:poco|poquito|momento|segundo|vez|rato|saludo|lado)\b|\b(?:cada|el|la|ni) un[oa]\b(?! (?:y|de la|menos|en punto))|\bun[oa] de\b|\bpor ciento\b|\bmás o menos\b|\b(?:al|por lo) menos\b'
