# A list holds several wordings, which take turns.

separator: {en: ", ", zh: 、}
day_after: {en: "{time} next day", zh: "次日 {time}"}
day_before: {en: "{time} the day before", zh: "前一日 {time}"}
origin: {en: your birth, zh: 你的出生日期}
stretch: {en: "{time} ({span})", zh: "{time}（{span}）"}
probe: {en: "{domain} in {year}", zh: "{year} 年的{domain}"}

day:
  no_year:
    en: I need the year too. Please give the whole date, such as 3 May 1990.
    zh: 还差年份。请写出完整的日期，比如 1990年5月3日。
  too_recent:
    en: A birth in {year} is too recent. The method compares events from adult life, so it needs someone aged {age} or over.
    zh: "{year} 年出生的话，年纪还太小。这个方法要对照长大以后的经历，至少要年满 {age} 岁。"
  lunar:
    en: I cannot convert a lunar date. If you gave one, please tell me its Gregorian date.
    zh: 我不会换算农历。如果刚才说的是农历日期，请换成公历再告诉我。
  gregorian: {en: "{day} is the Gregorian date", zh: "{day}就是公历"}
  skipped:
    en: That place moved across the date line and skipped that day.
    zh: 当地因为调整日期变更线，跳过了这一天。

night:
  # Patterns for the words of a time: those that leave the night open, and those that settle it.
  either: {en: night|evening, zh: "[夜晚]"}
  same_day: {en: 'morning|\b0?0:\d\d', zh: "凌晨|早|[零0]点"}
  two:
    en: "{time} at night on {day} could be as that day began, or after it ended."
    zh: "{day}夜里的 {time}，可能是那天刚开始的时候，也可能是那天结束以后。"
  option: {en: "The night from {evening} to {morning}", zh: "{evening}晚上到{morning}凌晨"}
  date_format: {en: d MMMM, zh: M月d日}

place:
  several:
    en: More than one place is called “{place}”.
    zh: 叫“{place}”的地方不止一个。
  inexact:
    en: I found nothing that matches “{place}” exactly. Pick the closest, or give a nearby city or coordinates.
    zh: 没有找到和“{place}”完全对应的地方。可以选一个最接近的，也可以告诉我附近的城市或经纬度。
  too_wide:
    en: “{place}” is too large an area, since the chart changes from one town to the next.
    zh: “{place}”范围太大了，星盘会随地点变化，需要具体到城市。
  unknown:
    en: I could not find “{place}”. I know towns of about 15,000 people or more, so a nearby city will do, as will coordinates such as 30.66N 104.06E.
    zh: 没有找到“{place}”。我的地名库不全，可以试试拼音、附近的城市，或者经纬度，比如 30.66N 104.06E。
  off_the_map:
    en: Those coordinates are off the map. The latitude comes first and is at most 90°, and the longitude is at most 180°.
    zh: 这组经纬度超出了范围。纬度写在前面，不超过 90°；经度写在后面，不超过 180°。
  polar:
    en: "{place} is at latitude {latitude}°. Beyond 66° some signs never rise and the ascendant jumps, so this method cannot be used there."
    zh: "{place}位于纬度 {latitude}°。纬度超过 66° 时，有些星座不会升起，上升点也会跳变，所以这个方法在那里用不了。"

clocks:
  no_such_offset:
    en: Clocks run from UTC-12 to UTC+14. Please write the offset like UTC+8 or UTC+05:30.
    zh: 时区只能在 UTC-12 到 UTC+14 之间，请写成 UTC+8 或 UTC+05:30 这样。
  no_summer_time:
    en: My records show no summer time there on that date.
    zh: 按记录，当地那天没有实行夏令时。
  usual: {en: "The clock kept standard time ({offset})", zh: "当时的钟是标准时间（{offset}）"}
  hour_ahead: {en: "It was an hour ahead all the same ({offset})", zh: "当时的钟确实快一小时（{offset}）"}
  not_summer:
    en: You gave both summer time and {offset}, which was standard time there. To keep {offset}, say “standard time, {offset}”.
    zh: 你既说了夏令时，又说了 {offset}，而它是当地的标准时间。如果要用 {offset}，请说“标准时间，{offset}”。
  not_standard:
    en: You gave both standard time and {offset}, which was summer time there. To keep {offset}, say “summer time, {offset}”.
    zh: 你既说了标准时间，又说了 {offset}，而它是当地的夏令时。如果要用 {offset}，请说“夏令时，{offset}”。
  two_clocks:
    en: Xinjiang keeps two clocks, and a birth there may have been noted by either.
    zh: 新疆同时通行北京时间和新疆时间，出生时间按哪一种记的都有。
  beijing: {en: "Beijing time ({offset})", zh: "北京时间（{offset}）"}
  xinjiang: {en: "Xinjiang time ({offset})", zh: "新疆时间（{offset}）"}
  repeated:
    en: The clocks there went back {minutes} minutes that day, so {time} came twice.
    zh: 当地那天把时钟拨慢了 {minutes} 分钟，所以 {time} 出现过两次。
  first: {en: "The first, before the clocks went back ({offset})", zh: "第一次，时钟拨慢之前（{offset}）"}
  second: {en: "The second, after the clocks went back ({offset})", zh: "第二次，时钟拨慢之后（{offset}）"}
  skipped:
    en: The clocks there went forward {minutes} minutes that day, so {time} never came.
    zh: 当地那天把时钟拨快了 {minutes} 分钟，所以并不存在 {time} 这个时刻。
  behind: {en: "{time}, if the clock had not been changed yet", zh: "{time}（当时的钟还没拨快）"}
  ahead: {en: "{time}, if the clock had been changed early", zh: "{time}（当时的钟提前拨快了）"}

opening:
  en: Good, let's begin. Your window is {window} on {day} ({offset}), and I will compare its {minutes} minutes with dated events from your life. Any big event counts, several at once are welcome, and you can skip any subject.
  zh: 好，我们开始吧。你的出生时间范围是 {day} {window}（{offset}），共 {minutes} 分钟，我会拿你的经历逐一对照。只要是记得时间的大事都可以说，一次说几件也行，不想谈的话题可以跳过。

answers:
  "yes": {en: "Yes, and the time fits", zh: 有，时间也对得上}
  other_time: {en: "Yes, but at another time", zh: 有，但不是那个时候}
  "no": {en: "No, that did not happen", zh: 没有发生过}

domains:
  education:
    label: {en: education, zh: 学业}
    collect:
      en: ["When did you start or finish school, university or a course?", "Is there a graduation or a first day at university that you can date?"]
      zh: [你是哪年哪月上的大学，或者哪年毕业的？, 学业上有没有记得时间的大事，比如入学或者毕业？]
    probe:
      en:
        - Around {year}, did you start or finish a course of study?
        - Did {year} bring a turn in your education, such as a new school, a big exam or a degree?
        - Thinking back to {year}, did you enrol, graduate or change what you studied?
      zh:
        - "{year} 年前后，你有没有入学、毕业或者开始进修？"
        - "{year} 年左右，学业上有过升学、大考这样的转折吗？"
        - 回想一下 {year} 年，你在读书或考试上有没有大的变化？
  relocation:
    label: {en: moving home, zh: 搬迁}
    collect:
      en: ["When did you move to a new home, city or country, if you ever have?", "Is there a move that you can put a year or a month to?"]
      zh: [你搬过家，或者去别的城市、国家生活过吗，是什么时候？, 有没有哪次搬家或迁居，你还记得是哪年哪月？]
    probe:
      en:
        - Around {year}, did you move home or go to live somewhere new?
        - Did you change where you lived in about {year}?
        - Thinking back to {year}, was there a move to another home, city or country?
      zh:
        - "{year} 年前后，你有没有搬家或者换城市生活？"
        - "{year} 年左右，你住的地方有过大的变动吗？"
        - 回想一下 {year} 年，你有没有迁居、出国或者长期去外地？
  relationship:
    label: {en: relationships, zh: 感情}
    collect:
      en: ["When did a serious relationship begin or end, if you are happy to say?", "Is there a wedding, a new relationship or a break-up that you can date?"]
      zh: [如果方便说，你哪一年开始或结束过一段重要的感情？, 感情上有没有记得时间的大事，比如恋爱、结婚或者分手？]
    probe:
      en:
        - Around {year}, did a serious relationship begin or end?
        - Did {year} bring a turn in your love life, such as a new partner, a wedding or a break-up?
        - Thinking back to {year}, did you get together with someone, marry or separate?
      zh:
        - "{year} 年前后，你有没有开始或结束一段认真的感情？"
        - "{year} 年左右，有过恋爱、结婚或分手这样的事吗？"
        - 回想一下 {year} 年，你的感情状况有没有明显的变化？
  career:
    label: {en: work, zh: 工作}
    collect:
      en: ["When did your work take a turn, such as a first job, a promotion or leaving one?", "Is there a change of job that you can put a year or a month to?"]
      zh: [工作上有过哪些转折，比如入职、升职或者离职，是什么时候？, 有没有哪次工作变动，你还记得是哪年哪月？]
    probe:
      en:
        - Around {year}, did you start a job, leave one or get promoted?
        - Did your working life take a clear turn in about {year}?
        - Thinking back to {year}, did you change your job, your role or your line of work?
      zh:
        - "{year} 年前后，你有没有入职、离职或者升职？"
        - "{year} 年左右，你的工作有过明显的转折吗？"
        - 回想一下 {year} 年，你有没有换工作、转行或者创业？
  finance:
    label: {en: money, zh: 财务}
    collect:
      en: ["When did your finances change sharply, such as a large purchase, a windfall or a loss?", "Is there a large gain, loss or loan that you can date?"]
      zh: [钱财上有过大的起落吗，比如买房、大笔进账或者亏损，是什么时候？, 有没有哪笔大的收入、支出或借贷，你还记得时间？]
    probe:
      en:
        - Around {year}, did you gain, lose or borrow a large sum?
        - Did your finances change sharply in about {year}?
        - Thinking back to {year}, was there a big purchase, a windfall or a loss?
      zh:
        - "{year} 年前后，你有没有大笔的进账、亏损或者借贷？"
        - "{year} 年左右，你的经济状况有过明显的起落吗？"
        - 回想一下 {year} 年，有没有买房、投资这样的大额收支？
  health:
    label: {en: health, zh: 健康}
    collect:
      en: ["If you are happy to say, when did you have a serious illness, an injury or an operation?", "Is there a stay in hospital or an accident that you can date, if you don't mind saying?"]
      zh: [如果方便说，你什么时候生过大病、受过伤或者做过手术？, 如果不介意，有没有哪次住院或意外，你还记得时间？]
    probe:
      en:
        - Around {year}, did you have a serious illness, an injury or an operation?
        - Did your health give you real trouble in about {year}?
        - Thinking back to {year}, was there an accident or a stay in hospital?
      zh:
        - "{year} 年前后，你有没有生过大病、受过伤或者做过手术？"
        - "{year} 年左右，你的身体出过比较大的状况吗？"
        - 回想一下 {year} 年，你有没有住过院或者遇到过意外？

result:
  few:
    en: "80% of the relative support lies in {ranges}: {minutes} of the window's {of} minutes."
    zh: 80% 的相对支持度落在 {ranges}，占全部 {of} 分钟里的 {minutes} 分钟。
  many:
    en: "80% of the relative support is spread over {count} ranges, which cover {minutes} of the window's {of} minutes. The one with the most is {best}."
    zh: 80% 的相对支持度分散在 {count} 个时段，占全部 {of} 分钟里的 {minutes} 分钟，其中最高的一段是 {best}。
  even:
    en: Nothing so far tells the minutes apart, so the window stays {window}.
    zh: 目前的信息还分不出哪一分钟更吻合，所以范围仍是 {window}。
  caution:
    en: This is the best fit by the rules of the Vedic tradition, not a recovered fact. The method has no demonstrated accuracy.
    zh: 这只是按吠陀占星的传统规则得出的最佳拟合，并不是找回了真实的出生时间。这个方法的准确性没有得到过证实。
  range: {en: Range, zh: 时段}
  minutes: {en: Minutes, zh: 分钟数}
  support: {en: Relative support, zh: 相对支持度}
  chart: {en: "Relative support by minute (%)", zh: 每分钟的相对支持度（%）}

gate:
  events: {en: four dated events, zh: 四件有时间的经历}
  domains: {en: events in three areas of life, zh: 涉及三个方面的经历}
  range: {en: a single range of at most five minutes, zh: 不超过五分钟的单一时段}
  lead: {en: a 20% lead over the next time, zh: 比第二名高出 20% 的支持度}
  robust: {en: a lead that survives dropping any one event, zh: 去掉任何一件经历后仍然领先}
  zone: {en: an unambiguous time zone, zh: 没有歧义的时区}
  validation: {en: a passed blind test of this method, zh: 这个方法通过盲测的记录}
