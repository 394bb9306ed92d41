name: {en: Brickfield Tool Hire, zh: 砖场工具租赁}
about: {en: Tools and small plant by the day, zh: 工具和小型机械按天出租}
languages: [en, zh]
handoff: true
tasks:
  hire:
    about: {en: Hire a tool, zh: 租用工具}
    examples:
      en:
        - I'd like to hire a tool
        - Can I rent some equipment?
        - I need a cement mixer for three days
        - Reserve a floor sander from Friday
        - {text: Hire a generator and deliver it to 5 Quarry Road, slots: {tool: generator, delivery: true, address: 5 Quarry Road}}
      zh:
        - 我想租工具
        - 你们这里可以租设备吗
        - 要一台搅拌机，用三天
        - 周五开始租地板打磨机
        - {text: 租发电机，送到建设路5号, slots: {tool: generator, delivery: true, address: 建设路5号}}
    slots:
      tool:
        label: {en: Tool, zh: 工具}
        ask: {en: "Which tool do you need?", zh: 您要租哪种工具？}
        options: &tools
          drill: {label: {en: Hammer drill, zh: 电锤}, synonyms: {en: [drill, SDS], zh: [电钻, 冲击钻]}}
          mixer: {label: {en: Cement mixer, zh: 搅拌机}, synonyms: {en: [mixer, concrete mixer]}}
          sander: {label: {en: Floor sander, zh: 地板打磨机}, synonyms: {en: [sander], zh: [打磨机]}}
          washer: {label: {en: Pressure washer, zh: 高压清洗机}, synonyms: {en: [jet wash, power washer], zh: [高压水枪]}}
          generator: {label: {en: Generator, zh: 发电机}}
          digger: {label: {en: Mini digger, zh: 小型挖掘机}, synonyms: {en: [digger, excavator], zh: [挖掘机, 挖机]}}
      start:
        type: date
        min: today
        label: {en: Start date, zh: 起租日期}
        ask: {en: "Which day should the hire start?", zh: 从哪天开始租？}
      days:
        type: integer
        unit: days
        min: 1
        max: 60
        label: {en: Days, zh: 租期（天）}
        ask: {en: "For how many days?", zh: 租几天？}
      delivery:
        type: boolean
        label: {en: Delivery, zh: 送货}
        ask: {en: "Would you like it delivered?", zh: 需要送货上门吗？}
        cues: {en: [deliver, delivered], zh: [配送]}
      address:
        type: text
        when: {delivery: true}
        label: {en: Address, zh: 送货地址}
        ask: {en: "What is the delivery address?", zh: 送到什么地址？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name shall I put it under?", zh: 请问您的姓名？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What is your phone number?", zh: 您的电话是多少？}
  report_fault:
    about: {en: Report a fault with a hired tool, zh: 租用的工具报修}
    examples:
      en:
        - I need to report a fault
        - There's a problem with something I hired
        - {text: The generator won't start, slots: {tool: generator, problem: won't start}}
        - Can you send a fitter to look at the digger?
        - Your equipment has broken down
      zh:
        - 我要报修
        - 租来的东西出问题了
        - {text: 发电机启动不了, slots: {tool: generator, problem: 启动不了}}
        - 能派师傅来看看挖掘机吗
        - 你们的设备坏了
    slots:
      tool:
        label: {en: Tool, zh: 工具}
        ask: {en: "Which tool is it?", zh: 是哪种工具？}
        options: *tools
      problem:
        type: text
        label: {en: Problem, zh: 故障描述}
        ask: {en: "What is wrong with it?", zh: 具体是什么故障？}
      hours_used:
        type: number
        unit: hours
        min: 0
        max: 500
        label: {en: Hours used, zh: 已用小时数}
        ask: {en: "Roughly how many hours have you run it for?", zh: 大概用了多少小时？}
      replacement:
        type: boolean
        label: {en: Replacement, zh: 换机}
        ask: {en: "Do you need a replacement?", zh: 需要换一台吗？}
      visit_time:
        type: time
        min: "07:00"
        max: "17:30"
        label: {en: Visit time, zh: 上门时间}
        ask: {en: "What time can our fitter come?", zh: 师傅几点上门方便？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "Which number should the fitter ring?", zh: 师傅打哪个电话联系您？}
  cancel_hire:
    about: {en: Cancel a hire booking, zh: 取消租赁订单}
    examples:
      en:
        - I want to cancel my booking
        - Please call off my hire
        - I no longer need the equipment I reserved
        - {text: Cancel order BH2041, slots: {reference: BH2041}}
        - How do I cancel a reservation?
      zh:
        - 我要取消订单
        - 帮我把租赁预约退掉
        - 之前订的设备不需要了
        - {text: 取消订单BH2041, slots: {reference: BH2041}}
        - 怎么取消预订
    slots:
      reference:
        type: text
        pattern: "[Bb][Hh][0-9]{4}"
        label: {en: Booking reference, zh: 订单号}
        ask: {en: "What is your booking reference? It looks like BH1234.", zh: 请问订单号是多少？格式如 BH1234。}
      reason:
        label: {en: Reason, zh: 原因}
        ask: {en: "Why are you cancelling?", zh: 取消的原因是什么？}
        options:
          postponed: {label: {en: Job postponed, zh: 工程延期}, synonyms: {en: [postponed, delayed], zh: [延期, 推迟]}}
          weather: {label: {en: Bad weather, zh: 天气不好}, synonyms: {en: [weather, rain], zh: [天气, 下雨]}}
          price: {label: {en: Too expensive, zh: 价格太贵}, synonyms: {en: [price, cheaper], zh: [太贵, 便宜]}}
          mistake: {label: {en: Booked by mistake, zh: 订错了}, synonyms: {en: [mistake]}}
          other: {label: {en: Something else, zh: 其他原因}}
      keep_credit:
        type: boolean
        label: {en: Keep deposit as credit, zh: 押金留作余额}
        ask: {en: "Would you like to keep your deposit as credit for next time?", zh: 押金要留着下次用吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should the confirmation go to?", zh: 确认信发到哪个邮箱？}
