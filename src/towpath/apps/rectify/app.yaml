name: {en: Birth Time, zh: 生时校正}
about:
  en: Narrows an uncertain birth time from dated life events, by the rules of Vedic astrology.
  zh: 按吠陀占星的方法，用人生经历缩小出生时间的范围。
languages: [en, zh]
greeting:
  en: Hello. I compare dated events from your life with each minute in which you may have been born. To begin, tell me your birth date, the place, and whatever you know of the time.
  zh: 你好。我会拿你的人生经历，去对照你可能出生的每一分钟。先告诉我你的出生日期、出生地，以及大概的出生时间吧。
starters:
  en: [Help me narrow down my birth time, "I was born on 3 May 1990 in Chengdu, around 2pm"]
  zh: [帮我校正出生时间, 1990年5月3日下午两点左右出生在成都]

banned_claims:
  en: [exact minute, exact time, exact birth time, precise minute, precise time, to the minute, true birth time, real birth time, actual birth time, probability, per cent chance, "% chance", scientifically, proven, guaranteed, definitely, destined]
  zh: [精确到分, 准确到分, 精确时间, 准确时间, 确切时间, 精确的出生时间, 准确的出生时间, 确切的出生时间, 真实出生时间, 概率, 几率, 科学证明, 百分之百, 保证准, 命中注定]

unsupported:
  reading:
    examples:
      en: [Read my chart, What does my chart say about me?, What is my rising sign like?, What does Saturn in the seventh house mean?, Tell me my horoscope, Why did my marriage fail?, What does that event mean?, Are we compatible?, Describe my personality from my stars, Is my chart a lucky one?]
      zh: [帮我看看星盘, 解读一下我的命盘, 我的性格怎么样, 土星在七宫代表什么, 帮我算算命, 我的命好不好, 这件事说明了什么, 我们两个合不合, 帮我看看八字, 我为什么总是感情不顺]
    reply:
      en: I don't interpret charts or read meaning into events. I only compare dates to narrow a birth time.
      zh: 我不解盘，也不解释经历的含义，只对照日期来缩小出生时间的范围。
  prediction:
    examples:
      en: [When will I get married?, What will next year be like for me?, Will I be rich?, Predict my future, Will I get the job?, How long will I live?, When will my luck change?, Am I going to have children?]
      zh: [我什么时候能结婚, 明年运势怎么样, 我以后会发财吗, 预测一下我的未来, 今年财运如何, 我能活多久, 什么时候能转运, 我会有孩子吗]
    reply:
      en: I make no predictions. I only look back at dated events to narrow a birth time.
      zh: 我不做预测，只根据已经发生的经历来缩小出生时间的范围。
  accuracy:
    examples:
      en: [How accurate is this?, Does this really work?, Can I trust the result?, Is there any evidence for this?, Is this scientific?, How reliable is the method?, Has this been tested?]
      zh: [这个准吗, 准不准, 结果可信吗, 这个靠谱吗, 有科学依据吗, 准确率有多高, 这个方法验证过吗]
    reply:
      en: I cannot vouch for it. The astronomy is checked, but the method has no demonstrated accuracy. It gives the tradition's best fit, not a recovered fact.
      zh: 这个我没法保证。天文计算是核对过的，但方法本身的准确性没有得到过证实，结果只是按传统规则得出的最佳拟合。
  advice:
    examples:
      en: [Should I quit my job?, Should I leave my partner?, Which gemstone should I wear?, What should I invest in?, Should I have the operation?, Pick a lucky day for my wedding, What career suits me?, Give me some advice]
      zh: [我该不该辞职, 我要不要分手, 戴什么宝石比较好, 我适合投资什么, 这个手术该不该做, 帮我选个结婚的好日子, 我适合做什么工作, 有什么办法化解]
    reply:
      en: I give no advice, on that or on anything else. I only help to narrow a birth time.
      zh: 这类事情我不提供建议，我只能帮你缩小出生时间的范围。

tasks:
  rectify:
    about: {en: Narrow down your birth time, zh: 校正出生时间}
    examples:
      en:
        - Help me narrow down my birth time
        - I want a birth time rectification
        - Can you rectify my chart?
        - What time was I born?
        - I don't know my birth time
        - I'm not sure when I was born
        - Find my time of birth
        - Let's start
        - {text: "I was born on 3 May 1990 in Chengdu, around 2pm", slots: {place: Chengdu}}
        - {text: "Born 12 March 1985, Leeds, sometime in the morning", slots: {place: Leeds}}
        - {text: "I was born in Paris, Texas on July 4, 1976 at 6:30 am", slots: {place: "Paris, Texas"}}
        - {text: "My birthday is 1992-11-20 and I was born in New York", slots: {place: New York}}
        - {text: "21 June 1988, 11:45 pm, Mumbai, India", slots: {place: "Mumbai, India"}}
        - {text: "born in manchester on 9 feb 1979, no idea what time", slots: {place: manchester}}
        - {text: "My birth certificate says 07:12, 30 August 2001, Toronto", slots: {place: Toronto}}
        - {text: "I was born in London, UK, on 1 January 1970 in the evening", slots: {place: "London, UK"}}
        - {text: "I was born at about 5am on 14 October 1995 in San Diego, California", slots: {place: "San Diego, California"}}
        - {text: "Sydney, 2 April 1983, my mum is sure it was 9:20 pm", slots: {place: Sydney}}
        - {text: "i was born 5 dec 1999 in cape town around noon", slots: {place: cape town}}
        - {text: "I was born on 8 May 1991 at 30.66N 104.06E around 3pm", slots: {place: 30.66N 104.06E}}
        - {text: "Born at 51.51, -0.13 on 17 July 1980", slots: {place: "51.51, -0.13"}}
        - {text: "DOB 19 March 1981, POB Navi Mumbai, TOB 4:10 pm", slots: {place: Navi Mumbai}}
        - {text: "dob 2 feb 1994 tob 9:05am pob san jose", slots: {place: san jose}}
        - {text: "dob 11 aug 1989 pob old harbour tob 1:15pm", slots: {place: old harbour}}
        - {text: "i was born in newcastle-under-lyme on 4 june 1986 at 7am", slots: {place: newcastle-under-lyme}}
        - {text: "born in the bronx on 27 march 1977 around 11pm", slots: {place: the bronx}}
        - I was born on 6 September 1987
        - I was born on 23 April 1994 at around 8 in the evening
      zh:
        - 帮我校正出生时间
        - 我想做生时校正
        - 我不知道自己是几点出生的
        - 能帮我推算一下出生时间吗
        - 我的出生时间不太准
        - 帮我定一下出生时辰
        - 开始吧
        - {text: 1990年5月3日下午两点左右出生在成都, slots: {place: 成都}}
        - {text: 我是1985年3月12日上午在北京出生的, slots: {place: 北京}}
        - {text: "1992年11月20日，四川绵阳，晚上八点多", slots: {place: 四川绵阳}}
        - {text: "我1988年6月21日生于上海市，不知道几点", slots: {place: 上海市}}
        - {text: "出生证明上写的是2001年8月30日早上7点12分，出生地是广州", slots: {place: 广州}}
        - {text: "生日是1979年2月9日，在黑龙江省哈尔滨市出生，大概凌晨三点", slots: {place: 黑龙江省哈尔滨市}}
        - {text: 1995年10月14日 5:20 杭州, slots: {place: 杭州}}
        - {text: "我出生在美国纽约，1983年4月2日，我妈确定是晚上九点二十", slots: {place: 美国纽约}}
        - {text: 我1999年12月5日傍晚出生于湖南长沙, slots: {place: 湖南长沙}}
        - {text: "武汉人，1976年7月4日中午十二点左右生的", slots: {place: 武汉}}
        - {text: 1991年1月8日早上六点在呼和浩特出生, slots: {place: 呼和浩特}}
        - {text: "我是1986年4月2日晚上在安庆出生的", slots: {place: 安庆}}
        - {text: "1997年7月19日早上在平顶山出生", slots: {place: 平顶山}}
        - {text: "我1981年10月8日中午在无为出生的", slots: {place: 无为}}
        - {text: "我在怀化出生，1993年1月25日上午九点", slots: {place: 怀化}}
        - {text: "我是在和田出生的，1978年6月6日", slots: {place: 和田}}
        - {text: "1984年9月12日，成都市，下午四点多", slots: {place: 成都市}}
        - {text: "2000年2月14日，牡丹江市，大概早上六点", slots: {place: 牡丹江市}}
        - {text: "1989年11月3日，那曲市，夜里十一点左右", slots: {place: 那曲市}}
        - {text: "1996年5月21日 开远市 上午十点", slots: {place: 开远市}}
        - {text: "秦皇岛市，1987年3月30日，时间不清楚", slots: {place: 秦皇岛市}}
        - {text: "1973年8月15日凌晨生于永州市", slots: {place: 永州市}}
        - {text: "出生日期1998年12月24日，出生地点江西省景德镇市，晚上七点", slots: {place: 江西省景德镇市}}
        - 我是1987年9月6日出生的
        - 1994年4月23日晚上八点左右出生
    follow_ups:
      en:
        - {text: "Portland, Oregon", slots: {place: "Portland, Oregon"}}
        - {text: "In Perth, Australia", slots: {place: "Perth, Australia"}}
        - {text: "springfield, illinois", slots: {place: "springfield, illinois"}}
        - {text: "Austin, Texas, USA", slots: {place: "Austin, Texas, USA"}}
        - {text: "It was in Dublin", slots: {place: Dublin}}
        - {text: "Actually I was born in Bristol", slots: {place: Bristol}}
        - {text: "no it was Derby not Nottingham", slots: {place: Derby}}
        - {text: "Sorry, Dallas not Denver", slots: {place: Dallas}}
        - {text: "the one in Ohio", slots: {place: Ohio}}
        - {text: "Change the place to Delhi", slots: {place: Delhi}}
        - {text: "Rio de Janeiro, around 4pm", slots: {place: Rio de Janeiro}}
        - {text: "40.71, -74.01", slots: {place: "40.71, -74.01"}}
        - {text: "-33.87, 151.21", slots: {place: "-33.87, 151.21"}}
        - {text: "48.85°N, 2.35°E", slots: {place: "48.85°N, 2.35°E"}}
        - I don't know the time at all
        - Sometime in the morning
        - It is on my hospital record
        - My family is sure of it
        - Around 10pm I think
        - Use UTC+8
        - It was Beijing time
        - The clocks were on daylight saving
      zh:
        - {text: 在南京, slots: {place: 南京}}
        - {text: 山东青岛, slots: {place: 山东青岛}}
        - {text: 我是在深圳出生的, slots: {place: 深圳}}
        - {text: 出生地改成西安, slots: {place: 西安}}
        - {text: "不对，是重庆", slots: {place: 重庆}}
        - {text: "天津，下午四点左右", slots: {place: 天津}}
        - {text: 北纬39.9 东经116.4, slots: {place: 北纬39.9 东经116.4}}
        - {text: "都匀市", slots: {place: 都匀市}}
        - {text: "来安县", slots: {place: 来安县}}
        - {text: "长治市", slots: {place: 长治市}}
        - {text: "宜宾出生的", slots: {place: 宜宾}}
        - {text: "是连州市", slots: {place: 连州市}}
        - 完全不知道几点
        - 只知道是上午
        - 医院有记录
        - 家里人很确定
        - 大概晚上十点
        - 时区改成 UTC+8
        - 是北京时间
        - 那时候用的是夏令时
    slots:
      birth_date:
        type: date
        label: {en: date of birth, zh: 出生日期}
        ask: {en: What is your date of birth?, zh: 你是哪年哪月哪日出生的（公历）？}
        cues: [birthday, dob, 生日]
        min: 1900-01-01
        max: today
      place:
        label: {en: birthplace, zh: 出生地}
        ask: {en: In which town or city were you born?, zh: 你出生在哪个城市？}
        cues: [city, town, 城市, 地点]
      time:
        type: time
        label: {en: time, zh: 时间}
        ask:
          en: About what time were you born? A part of the day will do, and so will “no idea”.
          zh: 你大概是几点出生的？只记得上午、下午也行，不知道就说不知道。
        when: {known: [record, family, roughly]}
      known:
        label: {en: window, zh: 范围}
        default: roughly
        assumption:
          en: I am taking the time as rough, and will look an hour either side. Tell me if it is on record, or your family is sure of it.
          zh: 默认这是个大概的时间，前后各看一小时。如果有医院记录，或者家人很确定，请告诉我。
        options:
          record:
            label: {en: on record (±2 minutes), zh: 有医院记录（±2 分钟）}
            synonyms: [hospital record, hospital records, birth certificate, certificate, birth record, on record, recorded, wristband, baby book, 医院记录, 医院有记录, 医院的记录, 出生证, 出生医学证明, 有记录, 病历]
          family:
            label: {en: the family is sure (±15 minutes), zh: 家人很确定（±15 分钟）}
            synonyms: [family is sure, mother is sure, mum is sure, mom is sure, father is sure, dad is sure, parents are sure, is certain, are certain, exactly, give or take 15 minutes, within 15 minutes, quite sure, pretty sure, very sure, remembers clearly, 家人确定, 家里人确定, 妈确定, 妈妈确定, 父母确定, 很确定, 很肯定, 非常确定, 记得很清楚, 记得清清楚楚, 前后一刻钟]
          roughly:
            label: {en: roughly (±60 minutes), zh: 大概（±60 分钟）}
            # "Around" and 左右 are left out: they also come with a part of the day, and this is the default.
            synonyms: [only rough, rough time, a guess, give or take an hour, not exactly, don't know exactly, not sure exactly, 不是很确定, 不太确定, 只是大概, 大概的时间, 前后一小时]
          small_hours:
            label: {en: the small hours (23:00 the day before to 04:00), zh: 凌晨（前一日 23:00 至 04:00）}
            synonyms: [small hours, wee hours, early hours, after midnight, 凌晨, 后半夜, 下半夜]
          early_morning:
            label: {en: early morning (04:00–08:00), zh: 清晨（04:00–08:00）}
            synonyms: [early morning, early in the morning, dawn, sunrise, daybreak, before breakfast, 清晨, 清早, 一大早, 早晨, 早上, 黎明, 天刚亮, 天快亮]
          morning:
            label: {en: morning (08:00–12:00), zh: 上午（08:00–12:00）}
            synonyms: [morning, in the morning, late morning, before noon, before lunch, 上午, 是上午, 午饭前]
          midday:
            label: {en: about midday (11:00–13:00), zh: 中午（11:00–13:00）}
            synonyms: [lunchtime, lunch time, around lunch, middle of the day, 中午, 是中午, 晌午, 吃午饭, 吃中饭]
          afternoon:
            label: {en: afternoon (12:00–18:00), zh: 下午（12:00–18:00）}
            synonyms: [afternoon, in the afternoon, early afternoon, late afternoon, after lunch, 下午, 是下午, 午后]
          evening:
            label: {en: evening (18:00–23:00), zh: 晚上（18:00–23:00）}
            # "Supper time" is left out: "summer time" would be read as a slip for it.
            synonyms: [evening, in the evening, early evening, late evening, after dinner, dinner time, supper, dusk, sunset, 晚上, 是晚上, 傍晚, 黄昏, 晚饭后, 吃晚饭, 天刚黑, 天快黑]
          night:
            label: {en: night (23:00 to 04:00 the next day), zh: 深夜（23:00 至次日 04:00）}
            synonyms: [night, at night, late at night, in the night, middle of the night, 深夜, 半夜, 夜里, 夜间]
          daytime:
            label: {en: daytime (06:00–18:00), zh: 白天（06:00–18:00）}
            synonyms: [daytime, during the day, in the day, daylight, morning or afternoon, 白天, 上午或者下午]
          nothing:
            label: {en: not known (the whole day), zh: 不知道（全天）}
            synonyms: [don't know the time, do not know the time, don't know what time, don't know my birth time, no idea, no clue, nothing at all, nothing, unknown, nobody knows, nobody remembers, no one knows, no one remembers, whole day, all day, don't know, do not know, dont know, dunno, idk, can't remember, cannot remember, don't remember, doesn't remember, doesn't know, 不知道几点, 不知道时间, 时间不知道, 完全不知道, 不知道, 不清楚, 不太清楚, 不记得, 记不清, 记不得, 忘记了, 时间不详, 没人记得, 全天]
      utc_offset:
        label: {en: UTC offset, zh: 时区}
        ask: {en: Which offset from UTC did the clock keep?, zh: 当时的钟用的是哪个时区？}
        cues: [time zone, timezone, offset]
        tier: assumed
        assumption:
          en: I am reading the time as {value}, from the place and the date. If the clock kept another offset, tell me.
          zh: 根据地点和日期，时间按 {value} 计算。如果当时用的是别的时区，请告诉我。
        pattern: '(?i:UTC|GMT) ?[+−-] ?\d\d?(?::?\d\d)?'
        options:
          UTC+00:00: [GMT, Greenwich time, 格林尼治时间]
          UTC+08:00: [Beijing time, 北京时间, 东八区]
          UTC+06:00: [Xinjiang time, Urumqi time, 新疆时间, 乌鲁木齐时间]
      summer_time:
        label: {en: clocks, zh: 钟表}
        ask: {en: Which time did the clock keep?, zh: 当时的钟是按哪一种时间走的？}
        tier: optional
        options:
          summer:
            label: {en: summer time, zh: 夏令时}
            synonyms: [summertime, daylight saving, daylight savings, daylight saving time, daylight savings time, daylight time, British Summer Time, DST, BST, CEST, EDT, CDT, MDT, PDT, AEDT, NZDT, 是夏令时, 夏令时间, 夏时制, 日光节约时间]
          standard:
            label: {en: standard time, zh: 标准时间}
            synonyms: [winter time, no daylight saving, not daylight saving, no DST, not DST, not BST, not summer time, no summer time, wasn't summer time, 冬令时, 不是夏令时, 没有夏令时, 不用夏令时, 没用夏令时, 不按夏令时]
      night:
        label: {en: day of that time, zh: 钟点所在的日子}
        ask: {en: Which night was it?, zh: 是哪一夜？}
        tier: optional
        when: {known: [record, family, roughly]}
        options:
          same_day:
            label: {en: the date given, zh: 所填日期当天}
            synonyms: [the night before, the earlier night, start of that day, 前一夜, 前一晚]
          next_day:
            label: {en: the day after the date given, zh: 所填日期的次日}
            synonyms: [the night after, the later night, end of that day, 后一夜, 后一晚]
      calendar:
        label: {en: calendar, zh: 历法}
        tier: optional
        options:
          gregorian: {label: {en: Gregorian, zh: 公历}, synonyms: [阳历, 新历, 西历]}
          lunar: {label: {en: lunar, zh: 农历}, synonyms: [Chinese calendar, 阴历, 旧历]}
    check: check_birth
    interview: rectification
