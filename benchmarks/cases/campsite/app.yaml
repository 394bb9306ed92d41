name: {en: Alder Lake Campsite, zh: 桤木湖营地}
tasks:
  stay:
    about: {en: Book a pitch, zh: 预订营位}
    examples:
      en: [I'd like to book a pitch, Do you have space for a tent, We want to camp this weekend, Reserve a caravan spot for 3 nights, Can we stay at your site]
      zh: [我想订个营位, 还有帐篷位吗, 我们周末想去露营, 订一个房车位住三晚, 想在你们营地过夜]
    slots:
      kind:
        label: {en: Pitch type, zh: 营位类型}
        options:
          tent: {label: {en: Tent, zh: 帐篷}}
          van: {label: {en: Campervan, zh: 房车}, synonyms: {en: [caravan, motorhome, RV], zh: [露营车]}}
          cabin: {label: {en: Cabin, zh: 木屋}, synonyms: {en: [hut, lodge], zh: [小屋]}}
      arrive: {type: date, min: today, label: {en: Arrival, zh: 入住日期}}
      nights: {type: integer, min: 1, max: 21, label: {en: Nights, zh: 住几晚}}
      power: {type: boolean, label: {en: Electric hookup, zh: 接电}, ask: {en: "Do you need electricity?", zh: 需要接电吗？}}
      name: {type: text, label: {en: Name, zh: 姓名}}
  boat:
    about: {en: Hire a boat, zh: 租船}
    examples:
      en: [I want to hire a boat, Can we rent a kayak, Canoe for tomorrow morning, We'd like to go out on the lake, Paddleboard rental please]
      zh: [我想租船, 能租皮划艇吗, 明天上午要一条独木舟, 我们想去湖上划船, 租个桨板]
    slots:
      craft:
        label: {en: Boat, zh: 船型}
        options:
          kayak: {label: {en: Kayak, zh: 皮划艇}}
          canoe: {label: {en: Canoe, zh: 独木舟}}
          board: {label: {en: Paddleboard, zh: 桨板}, synonyms: {en: [SUP], zh: [站立板]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}}
      start: {type: time, min: "08:00", max: "18:00", label: {en: Start time, zh: 开始时间}}
      length: {type: integer, unit: minutes, label: {en: Duration, zh: 时长}, ask: {en: "For how long?", zh: 租多久？}}
  lost:
    about: {en: Report lost property, zh: 登记失物}
    examples:
      en: [I lost something, I left my jacket at the site, Has anything been handed in, Lost property please, I can't find my keys]
      zh: [我丢东西了, 外套落在营地了, 有人捡到东西吗, 失物招领, 我的钥匙找不到了]
    slots:
      item: {type: text, label: {en: Item, zh: 物品}, ask: {en: "What did you lose?", zh: 丢了什么？}}
      lost_on: {type: date, max: today, label: {en: Date lost, zh: 丢失日期}}
      email: {type: email, label: {en: Email, zh: 邮箱}}
