name: {en: Oakley Tree Care, zh: 奥克利树木养护}
languages: [en, zh]
region: GB
handoff: true
tasks:
  quote:
    about: {en: Get a quote for tree work, zh: 树木修剪或砍伐报价}
    examples:
      en: ["I'd like a quote for some tree work", "How much to cut down a tree?", "My oak needs pruning", "Can you remove a stump?", "I need a price for work on a tree in my garden"]
      zh: [我想要个树木施工的报价, 砍一棵树多少钱, 我家的橡树需要修剪, 能帮忙清除树桩吗, 院子里的树想处理一下，估个价]
    slots:
      work:
        label: {en: Work, zh: 项目}
        ask: {en: "What work do you need?", zh: 需要做什么项目？}
        options:
          prune: {label: {en: Pruning, zh: 修剪}, synonyms: {en: [prune, trim, cut back], zh: [剪枝]}}
          fell: {label: {en: Felling, zh: 砍伐}, synonyms: {en: [cut down, take down], zh: [砍掉, 砍树]}}
          stump: {label: {en: Stump grinding, zh: 清除树桩}, synonyms: {en: [stump], zh: [树桩, 树墩]}}
      trees: {type: integer, min: 1, max: 50, label: {en: Trees, zh: 棵数}, ask: {en: "How many trees?", zh: 有几棵树？}}
      height: {type: number, unit: m, min: 0, max: 50, label: {en: Height, zh: 高度}, ask: {en: "Roughly how tall is the tallest, in metres?", zh: 最高的大约多少米？}}
      power_lines: {type: boolean, label: {en: Near power lines, zh: 靠近电线}, ask: {en: "Are there power lines nearby?", zh: 附近有电线吗？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What's your name?", zh: 请问您的姓名？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}}
  inspect:
    about: {en: Book a tree health inspection, zh: 预约树木健康检查}
    examples:
      en: ["I'd like to book a tree inspection", "Can someone check if my tree is safe?", "I think my tree is diseased", "I need a tree survey", "Could you come and look at a tree on Friday?"]
      zh: [我想预约树木检查, 能来看看我的树安不安全吗, 我家的树好像生病了, 需要做树木评估, 周五能来看看树吗]
    slots:
      concern: {type: text, label: {en: Concern, zh: 情况}, ask: {en: "What is worrying you about the tree?", zh: 这棵树有什么情况？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day should we visit?", zh: 哪天上门？}}
      time: {type: time, min: "08:00", max: "17:00", label: {en: Time, zh: 时间}, ask: {en: "At what time?", zh: 几点方便？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What number can we ring you on?", zh: 您的联系电话是多少？}}
  logs:
    about: {en: Order firewood, zh: 订购木柴}
    examples:
      en: ["I'd like to order firewood", "Do you sell logs?", "Can you deliver 200 kg of hardwood?", "I need wood for my stove", "A load of logs please"]
      zh: [我想订木柴, 你们卖柴火吗, 能送200公斤硬木吗, 壁炉需要些木头, 给我送一车柴]
    slots:
      wood:
        label: {en: Wood, zh: 木柴种类}
        ask: {en: "Which kind of wood?", zh: 要哪种木柴？}
        options:
          hardwood: {label: {en: Hardwood, zh: 硬木}, synonyms: {en: [oak, ash], zh: [橡木]}}
          softwood: {label: {en: Softwood, zh: 软木}, synonyms: {en: [pine], zh: [松木]}}
          mixed: {label: {en: Mixed, zh: 混合}, synonyms: {en: [mix], zh: [混装]}}
      weight: {type: number, unit: kg, min: 20, max: 2000, label: {en: Weight, zh: 重量}, ask: {en: "How many kilos?", zh: 要多少公斤？}}
      day: {type: date, min: today, label: {en: Delivery day, zh: 送货日期}, ask: {en: "Which day should we deliver?", zh: 哪天送货？}}
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "What's the delivery address?", zh: 送货地址是哪里？}}
