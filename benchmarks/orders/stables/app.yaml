name: {en: Fellside Riding Stables, zh: 山麓马场}
languages: [en, zh]
tasks:
  book:
    about: {en: Book a horse ride, zh: 预约骑马}
    examples:
      en: ["I'd like to book a ride", "Can two adults ride on Sunday at 10am?", We want to do the beach ride with one child, "Can we come horse riding?"]
      zh: [我想预约骑马, 周日上午十点两个大人骑马, 想带一个孩子骑海滩路线]
    slots:
      route:
        label: {en: Route, zh: 路线}
        options:
          forest: {label: {en: Forest trail, zh: 森林路线}, synonyms: [forest, woods, 森林]}
          beach: {label: {en: Beach ride, zh: 海滩路线}, synonyms: [beach, 海滩]}
          hill: {label: {en: Hill trek, zh: 山地路线}, synonyms: [hill, 山地]}
      day: {type: date, min: today, label: {en: Day, zh: 日期}}
      time: {type: time, min: "08:00", max: "17:00", label: {en: Start time, zh: 出发时间}}
      adults: {type: integer, min: 1, max: 10, label: {en: Adults, zh: 成人}, cues: [大人]}
      children: {type: integer, min: 0, max: 10, default: 0, label: {en: Children, zh: 儿童}, cues: [kids, 孩子]}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name shall we put down?", zh: 请问预约人姓名？}
  change:
    about: {en: Change a ride, zh: 修改预约}
    changes: book
    examples:
      en: [I need to change my booking, "Can we move our ride to another day?", "We'd like a different route", The number of riders has changed]
      zh: [我要修改预约, 骑马能改天吗, 我们想换条路线]
  cancel:
    about: {en: Cancel a ride, zh: 取消预约}
    cancels: book
    examples:
      en: [Cancel our ride please, "We aren't coming riding after all", I have to cancel my booking]
      zh: [取消骑马预约, 我们不去骑了, 帮我把预约退掉]
  voucher:
    about: {en: Buy a gift voucher, zh: 购买礼品卡}
    examples:
      en: ["I'd like to buy a gift voucher", "Do you sell gift cards?", A voucher for 50 please]
      zh: [我想买礼品卡, 有礼券卖吗, 买一张200的礼品卡送人]
    slots:
      amount: {type: money, min: 10, max: 2000, label: {en: Amount, zh: 金额}}
