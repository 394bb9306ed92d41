name: {en: Acorn Self Storage, zh: 橡果迷你仓}
about: {en: "Storage units, and a van to fill them", zh: 自助仓储与上门搬运}
languages: [en, zh]
handoff: true
tasks:
  rent_unit:
    about: {en: Reserve a storage unit, zh: 预订仓位}
    examples:
      en:
        - I'd like to rent a storage unit
        - Do you have any units available?
        - I need 5 square metres from next Monday
        - I want to store my furniture for six months
        - Reserve a climate controlled unit
      zh: [我想租一个仓位, 还有空仓吗, 下周一开始租5平方米, 我想把家具存六个月, 订一个恒温仓]
    slots:
      size:
        type: number
        unit: m2
        min: 1
        max: 40
        label: {en: Size, zh: 面积}
        ask: {en: "How much space do you need, in square metres?", zh: 您需要多少平方米？}
      start:
        type: date
        min: today
        label: {en: Move-in date, zh: 起租日期}
        ask: {en: "When would you like to move in?", zh: 从哪天开始租？}
      months:
        type: integer
        min: 1
        max: 36
        label: {en: Months, zh: 租期（月）}
        ask: {en: "For how many months?", zh: 租几个月？}
      climate:
        type: boolean
        label: {en: Climate control, zh: 恒温}
        ask: {en: "Do you need climate control?", zh: 需要恒温仓吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we send the agreement to?", zh: 合同发到哪个邮箱？}
  move_out:
    about: {en: Give notice to move out, zh: 办理退租}
    examples:
      en:
        - I want to give notice on my unit
        - I'm moving out of my storage unit
        - {text: I'll be vacating unit B12 on Friday, slots: {unit_number: B12, day: Friday}}
        - How do I end my rental?
        - I don't need my unit any more
      zh:
        - 我要退租
        - 我想把仓位退了
        - {text: B12号仓周五搬走, slots: {unit_number: B12, day: 周五}}
        - 怎么终止租约
        - 我的仓位不再续租了
    slots:
      unit_number:
        type: text
        label: {en: Unit number, zh: 仓位号}
        ask: {en: "What is your unit number?", zh: 您的仓位号是多少？}
      day:
        type: date
        min: today
        label: {en: Move-out date, zh: 退租日期}
        ask: {en: "Which day will the unit be empty?", zh: 哪天可以搬空？}
      refund:
        label: {en: Deposit refund, zh: 押金退还方式}
        ask: {en: "How would you like your deposit back?", zh: 押金怎么退给您？}
        options:
          card: {label: {en: To my card, zh: 退回信用卡}, synonyms: {en: [credit card, debit card], zh: [信用卡]}}
          transfer: {label: {en: Bank transfer, zh: 银行转账}, synonyms: {en: [bank account], zh: [转账]}}
          cash: {label: {en: Cash, zh: 现金}}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What is the best number to reach you on?", zh: 您的联系电话是多少？}
  book_collection:
    about: {en: Book our van to collect your things, zh: 预约货车上门取件}
    examples:
      en:
        - Can you collect my things?
        - I'd like to book the van
        - {text: Pick up my boxes from 14 Mill Road on Thursday, slots: {address: 14 Mill Road, day: Thursday}}
        - I need a collection tomorrow at 10am
        - Do you offer a pickup service?
      zh:
        - 你们能上门取东西吗
        - 我想预约货车
        - {text: 周四到人民路14号来取箱子, slots: {address: 人民路14号, day: 周四}}
        - 明天上午十点上门取件
        - 有上门搬运服务吗
    slots:
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What address are we collecting from?", zh: 取件地址是哪里？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day should we come?", zh: 哪天上门？}
      time:
        type: time
        min: "08:00"
        max: "18:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time should the van arrive?", zh: 货车几点到合适？}
      weight:
        type: number
        unit: kg
        min: 1
        max: 1500
        label: {en: Weight, zh: 重量}
        ask: {en: "Roughly how much does it all weigh?", zh: 东西大概有多重？}
      van:
        label: {en: Van, zh: 车型}
        default: small
        options:
          small: {label: {en: Small van, zh: 小货车}, synonyms: {zh: [面包车]}}
          large: {label: {en: Large van, zh: 大货车}, synonyms: {en: [big van, Luton], zh: [大车]}}
