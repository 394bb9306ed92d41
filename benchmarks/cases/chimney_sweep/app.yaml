name: {en: Hollis & Daughter Chimney Service, zh: 霍利斯烟囱服务}
about: {en: "Sweeping, inspections, repairs and firewood, west of Boston", zh: 波士顿西郊的烟囱清扫、检查、维修和木柴配送}
languages: [en, zh]
timezone: America/New_York
region: US
handoff: true
tasks:
  sweep:
    about: {en: Book a chimney sweep, zh: 预约清扫烟囱}
    examples:
      en:
        - I need my chimney swept
        - Can you clean our wood stove on Friday?
        - It's time for our annual cleaning
        - There's a lot of soot in the flue
        - Book a sweep for two flues
      zh:
        - 我想预约清扫烟囱
        - 周五能来清理柴火炉吗
        - 该做每年一次的清洁了
        - 烟道里积了很多灰
        - 有两个烟道要扫
    slots:
      appliance:
        label: {en: Appliance, zh: 炉子类型}
        ask: {en: "What does the chimney serve?", zh: 烟囱接的是哪种炉子？}
        options:
          fireplace: {label: {en: Open fireplace, zh: 壁炉}, synonyms: {en: [fireplace, open fire, hearth]}}
          wood_stove: {label: {en: Wood stove, zh: 柴火炉}, synonyms: {en: [wood burner, woodstove], zh: [木柴炉]}}
          pellet_stove: {label: {en: Pellet stove, zh: 颗粒炉}, synonyms: {en: [pellet]}}
          furnace: {label: {en: Furnace or boiler, zh: 锅炉}, synonyms: {en: [furnace, boiler], zh: [暖气炉]}}
      flues:
        type: integer
        min: 1
        max: 6
        label: {en: Flues, zh: 烟道数量}
        ask: {en: "How many flues need sweeping?", zh: 有几个烟道要扫？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "What day works for you?", zh: 您哪天方便？}
      time:
        type: time
        min: "07:30"
        max: "17:00"
        label: {en: Arrival time, zh: 上门时间}
        ask: {en: "What time should we arrive?", zh: 几点上门？}
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What's the address?", zh: 您的地址是？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What's the best number to reach you?", zh: 请留个联系电话。}
  inspection:
    about: {en: Schedule a safety inspection, zh: 预约安全检查}
    examples:
      en:
        - I'd like to schedule an inspection
        - We're buying a house and want the chimney checked
        - My insurance company wants a certificate
        - Can you run a camera up the flue?
        - Is my chimney safe to use?
      zh:
        - 我想预约烟囱检查
        - 我们要买房，想查一下烟囱
        - 保险公司要检查证明
        - 能用摄像头看看烟道吗
        - 想知道我家烟囱安不安全
    slots:
      reason:
        label: {en: Reason, zh: 检查原因}
        ask: {en: "What's the inspection for?", zh: 这次检查是为了什么？}
        options:
          sale: {label: {en: Buying or selling a home, zh: 房屋买卖}, synonyms: {en: [buying, selling, closing], zh: [买房, 卖房]}}
          insurance: {label: {en: Insurance, zh: 保险}, synonyms: {en: [insurer, policy]}}
          routine: {label: {en: Routine check, zh: 例行检查}, synonyms: {en: [routine, peace of mind], zh: [常规, 定期]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "What day would you like us to come?", zh: 希望哪天上门？}
      attic:
        type: boolean
        label: {en: Attic access, zh: 可进阁楼}
        ask: {en: "Can we get into the attic?", zh: 我们能进阁楼吗？}
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What's the address of the property?", zh: 房子的地址是？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the report?", zh: 报告发到哪个邮箱？}
  quote:
    about: {en: Get a repair estimate, zh: 维修报价}
    examples:
      en:
        - I need an estimate for a repair
        - Water is leaking in around the chimney
        - How much to replace the cap?
        - The mortar is crumbling
        - Can you quote for a new liner?
      zh:
        - 我想要个维修报价
        - 烟囱周围漏水
        - 换烟囱帽多少钱
        - 砖缝的水泥掉了
        - 换内衬帮我估个价
    slots:
      problem:
        label: {en: Problem, zh: 问题}
        ask: {en: "What needs repairing?", zh: 是哪里出了问题？}
        options:
          leak: {label: {en: Leak, zh: 漏水}, synonyms: {en: [leaking, flashing, water], zh: [渗水, 漏雨]}}
          cap: {label: {en: Cap, zh: 烟囱帽}, synonyms: {en: [cowl, rain cover], zh: [防雨帽]}}
          masonry: {label: {en: Brickwork, zh: 砖体}, synonyms: {en: [bricks, mortar, repointing], zh: [砖, 砖缝]}}
          liner: {label: {en: Liner, zh: 内衬}, synonyms: {en: [relining], zh: [内胆]}}
          damper: {label: {en: Damper, zh: 风门}, synonyms: {zh: [挡板]}}
      height:
        type: number
        unit: feet
        min: 5
        max: 80
        label: {en: Chimney height, zh: 烟囱高度}
        ask: {en: "About how tall is the chimney, in feet?", zh: 烟囱大概多少英尺高？}
      budget:
        type: money
        currency: USD
        label: {en: Budget, zh: 预算}
        ask: {en: "What budget do you have in mind?", zh: 您的预算是多少？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "Who should we ask for when we call?", zh: 请问怎么称呼您？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number should we call?", zh: 您的电话是多少？}
  firewood:
    about: {en: Order firewood, zh: 订购木柴}
    examples:
      en:
        - I'd like to order firewood
        - Can you deliver ten bags of oak?
        - We're running out of logs
        - Do you sell seasoned wood?
        - I need a wood delivery on Saturday
      zh:
        - 我想订木柴
        - 能送十袋橡木吗
        - 家里的柴快烧完了
        - 你们卖干柴吗
        - 周六送点柴过来
    slots:
      wood:
        label: {en: Wood, zh: 木材}
        ask: {en: "Which wood would you like?", zh: 要哪种木头？}
        options:
          oak: {label: {en: Oak, zh: 橡木}}
          birch: {label: {en: Birch, zh: 桦木}, synonyms: {zh: [白桦]}}
          mixed: {label: {en: Mixed hardwood, zh: 混合硬木}, synonyms: {en: [mixed, mix], zh: [混合, 杂木]}}
      bags:
        type: integer
        min: 1
        max: 60
        label: {en: Bags, zh: 袋数}
        ask: {en: "How many bags?", zh: 要几袋？}
      day:
        type: date
        min: tomorrow
        label: {en: Delivery day, zh: 送货日期}
        ask: {en: "What day should we deliver?", zh: 哪天送货？}
      stacking:
        type: boolean
        label: {en: Stacking, zh: 码放}
        ask: {en: "Would you like us to stack it, for $20?", zh: 需要帮您码放好吗？加收20美元。}
        cues: {en: [stack, stacked], zh: [码好]}
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "Where should we deliver it?", zh: 送到什么地址？}
unsupported:
  ducts:
    examples:
      en: ["Do you clean air ducts?", My dryer vent is clogged, I need my HVAC vents cleaned]
      zh: [你们清洗空调风管吗, 烘干机排气管堵了, 想清洗通风管道]
    reply: {en: "Sorry, we only work on chimneys.", zh: 抱歉，我们只做烟囱相关的服务。}
