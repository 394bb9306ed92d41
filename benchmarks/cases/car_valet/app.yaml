name: {en: Gleam Mobile Valeting, zh: 亮洁上门洗车}
languages: [en, zh]
region: GB
handoff: true
tasks:
  book:
    about: {en: Book a car valet, zh: 预约洗车美容}
    examples:
      en: ["I'd like to book a valet", "Can you come and clean my car?", "Book a full valet for Saturday", "My car needs a good wash", "I want an appointment to get my van cleaned"]
      zh: [我想预约洗车, 能上门帮我洗车吗, 周六约个全车精洗, 我的车该洗了, 帮我安排一次汽车美容]
    slots:
      package:
        label: {en: Package, zh: 套餐}
        ask: {en: "Which package would you like?", zh: 您要哪个套餐？}
        options:
          exterior: {label: {en: Exterior wash, zh: 外观清洗}, synonyms: {en: [outside, exterior], zh: [外观, 外面]}}
          interior: {label: {en: Interior clean, zh: 内饰清洁}, synonyms: {en: [inside, interior], zh: [内饰, 车内]}}
          full: {label: {en: Full valet, zh: 全车精洗}, synonyms: {en: [full, inside and out], zh: [精洗, 全套]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day suits you?", zh: 您想约哪天？}}
      time: {type: time, min: "08:00", max: "18:00", label: {en: Time, zh: 时间}, ask: {en: "What time should we come?", zh: 几点上门？}}
      pet_hair: {type: boolean, label: {en: Pet hair, zh: 宠物毛}, ask: {en: "Is there pet hair in the car?", zh: 车里有宠物毛吗？}}
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "At what address will the car be?", zh: 车停在什么地址？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What's your mobile number?", zh: 您的手机号是多少？}}
  fleet:
    about: {en: Get a quote for company vehicles, zh: 公司车队清洗报价}
    examples:
      en: ["I need a quote for our company cars", "Do you do fleet contracts?", "Price for cleaning 10 vans regularly", "We want a business account for our vehicles", "Can you quote for our taxi fleet?"]
      zh: [我想要公司车辆的清洗报价, 你们接车队的单吗, 10辆货车定期洗多少钱, 我们单位想长期合作洗车, 给我们出租车队报个价]
    slots:
      company: {type: text, label: {en: Company, zh: 公司}, ask: {en: "What is the company called?", zh: 公司叫什么名字？}}
      vehicles: {type: integer, min: 2, max: 200, label: {en: Vehicles, zh: 车辆数}, ask: {en: "How many vehicles?", zh: 有多少辆车？}}
      distance: {type: number, unit: km, min: 0, max: 100, label: {en: Distance, zh: 距离}, ask: {en: "How far are you from the town centre, in km?", zh: 离市中心多少公里？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}}
  cancel:
    about: {en: Cancel a valet booking, zh: 取消洗车预约}
    examples:
      en: ["I need to cancel my booking", "Cancel my valet on Friday", "I can't make my appointment", "Please call off the car clean", "I no longer need the valet I booked"]
      zh: [我要取消预约, 取消周五的洗车, 约好的洗车我来不了了, 帮我把洗车订单退了, 之前约的洗车不需要了]
    slots:
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the booking under?", zh: 预约人叫什么名字？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day was it booked for?", zh: 原来约的是哪天？}}
      reason: {type: text, label: {en: Reason, zh: 原因}, ask: {en: "May I ask why you're cancelling?", zh: 请问取消的原因是什么？}}
