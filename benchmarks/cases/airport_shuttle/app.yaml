name: {en: Bayline Airport Shuttle, zh: 湾线机场班车}
about: {en: Door-to-airport rides around the Bay Area, zh: 湾区上门送机服务}
languages: [en, zh]
region: US
timezone: America/Los_Angeles
handoff: true
tasks:
  book_ride:
    about: {en: Book a ride to the airport, zh: 预订送机}
    examples:
      en:
        - I need a ride to the airport
        - Book a shuttle to SFO for Friday
        - Can you pick up two of us tomorrow at 6am?
        - I'd like to reserve an airport transfer
        - I have a flight and need a pickup
      zh: [我要订车去机场, 周五去旧金山机场, 明天早上六点能来接我们两个人吗, 预约送机, 我要赶飞机，需要车来接]
    slots:
      airport:
        label: {en: Airport, zh: 机场}
        ask: {en: "Which airport are you going to?", zh: 您去哪个机场？}
        options:
          sfo: {label: {en: San Francisco, zh: 旧金山}, synonyms: [SFO]}
          oak: {label: {en: Oakland, zh: 奥克兰}, synonyms: [OAK]}
          sjc: {label: {en: San Jose, zh: 圣何塞}, synonyms: [SJC]}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "What day are you traveling?", zh: 哪天出发？}
      time:
        type: time
        label: {en: Pickup time, zh: 上车时间}
        ask: {en: "What time should we pick you up?", zh: 几点来接您？}
      passengers:
        type: integer
        min: 1
        max: 11
        label: {en: Passengers, zh: 乘客人数}
        ask: {en: "How many passengers?", zh: 几位乘客？}
      address:
        type: text
        label: {en: Pickup address, zh: 上车地址}
        ask: {en: "Where should we pick you up?", zh: 在哪里接您？}
  charter:
    about: {en: Hire a vehicle and driver by the hour, zh: 按小时包车}
    examples:
      en:
        - I'd like to charter a vehicle
        - Can I hire a van and driver for 4 hours?
        - Do you do private hourly hire?
        - We need a minibus for a day out
        - Book a private driver for Saturday
      zh: [我想包车, 包一辆商务车四个小时, 可以按小时租车带司机吗, 我们出去玩需要一辆中巴, 周六要一个专车司机]
    slots:
      vehicle:
        label: {en: Vehicle, zh: 车型}
        ask: {en: "Which vehicle would you like?", zh: 您要哪种车型？}
        options:
          sedan: {label: {en: Sedan, zh: 轿车}, synonyms: {en: [town car], zh: [小车]}}
          van: {label: {en: Van, zh: 商务车}, synonyms: {en: [minivan], zh: [七座]}}
          minibus: {label: {en: Minibus, zh: 中巴}, synonyms: {en: [bus], zh: [小巴]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "What day do you need it?", zh: 哪天用车？}
      duration:
        type: number
        unit: hours
        min: 1
        max: 12
        label: {en: Hours, zh: 时长}
        ask: {en: "How long do you need it for?", zh: 需要用多久？}
      child_seat:
        type: boolean
        label: {en: Child seat, zh: 儿童座椅}
        ask: {en: "Do you need a child seat?", zh: 需要儿童座椅吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the confirmation?", zh: 确认信发到哪个邮箱？}
  lost_item:
    about: {en: Report something left on a shuttle, zh: 登记遗失物品}
    examples:
      en:
        - I left something on the shuttle
        - {text: I lost my wallet in your van yesterday, slots: {item: wallet, ride_day: yesterday}}
        - Do you have a lost and found?
        - I want to report a lost item
        - {text: "Did the driver find my jacket?", slots: {item: jacket}}
      zh:
        - 我有东西落在车上了
        - {text: 昨天我的钱包丢在你们车上了, slots: {item: 钱包, ride_day: 昨天}}
        - 你们有失物招领吗
        - 我要登记遗失物品
        - {text: 司机有没有捡到我的外套, slots: {item: 外套}}
    slots:
      item:
        type: text
        label: {en: Item, zh: 物品}
        ask: {en: "What did you lose?", zh: 您丢了什么？}
      ride_day:
        type: date
        max: today
        label: {en: Day of the ride, zh: 乘车日期}
        ask: {en: "What day did you ride with us?", zh: 您是哪天乘车的？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can we call you on?", zh: 您的联系电话是？}
