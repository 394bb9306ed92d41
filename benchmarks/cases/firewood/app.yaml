name: {en: Southern Stack Firewood, zh: 南山柴火场}
about: {en: Dry firewood in and around Christchurch, zh: 基督城及周边的干柴供应}
languages: [en, zh]
timezone: Pacific/Auckland
region: NZ
handoff: true
tasks:
  delivery:
    about: {en: Order a load of firewood for delivery, zh: 订柴火送货上门}
    examples:
      en:
        - I'd like to order some firewood
        - Can you deliver a load of wood?
        - Three cubic metres of pine, please
        - I need blue gum delivered on Friday
        - We need to fill the woodshed for winter
      zh: [我想订柴火, 能送一车木柴过来吗, 要三立方松木, 周五送些桉木到家里, 想囤点过冬的柴]
    slots:
      wood:
        label: {en: Wood, zh: 木柴种类}
        ask: {en: "Which wood would you like?", zh: 您要哪种木柴？}
        options:
          pine: {label: {en: Pine, zh: 松木}, synonyms: {en: [radiata, old man pine], zh: [松树]}}
          gum: {label: {en: Blue gum, zh: 桉木}, synonyms: {en: [gum, eucalyptus], zh: [桉树, 蓝桉]}}
          macrocarpa: {label: {en: Macrocarpa, zh: 柏木}, synonyms: {en: [macro, cypress], zh: [柏树]}}
          mixed: {label: {en: Hot mix, zh: 混合柴}, synonyms: {en: [mixed, mix], zh: [混装, 混合]}}
      volume:
        type: number
        unit: m3
        min: 1
        max: 20
        label: {en: Amount, zh: 数量}
        ask: {en: "How many cubic metres?", zh: 要多少立方米？}
      day:
        type: date
        min: today
        label: {en: Delivery day, zh: 送货日期}
        ask: {en: "Which day should we deliver?", zh: 哪天给您送？}
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What is the delivery address?", zh: 送到什么地址？}
      stacking:
        type: boolean
        label: {en: Stacking, zh: 码放}
        ask: {en: "Would you like us to stack it, for $20 a cubic metre?", zh: 需要帮您码放好吗？每立方加收20纽币。}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can the driver call?", zh: 司机打哪个电话联系您？}
  pickup:
    about: {en: Reserve bags to collect from the yard, zh: 预订袋装产品，到场自提}
    examples:
      en:
        - I'd like to pick up some bags from the yard
        - Can I reserve something to collect myself?
        - Put aside five bags of kindling for me
        - I'll come by for briquettes tomorrow
        - Click and collect for bagged logs
      zh: [我想到柴场自提, 能先预留我自己来拿吗, 帮我留五袋引火柴, 明天过去拿压缩木砖, 袋装劈柴自取]
    slots:
      product:
        label: {en: Product, zh: 产品}
        ask: {en: "What would you like us to put aside?", zh: 您要预留哪种产品？}
        options:
          kindling: {label: {en: Kindling, zh: 引火柴}, synonyms: {en: [sticks, starter wood], zh: [细柴, 引火木]}}
          logs: {label: {en: Bagged logs, zh: 袋装劈柴}, synonyms: {en: [logs, split wood], zh: [劈柴, 木块]}}
          briquettes: {label: {en: Briquettes, zh: 压缩木砖}, synonyms: {en: [fire bricks, compressed wood], zh: [木砖]}}
          cones: {label: {en: Pine cones, zh: 松果}, synonyms: {en: [cones], zh: [松塔]}}
      bags:
        type: integer
        min: 1
        max: 50
        label: {en: Bags, zh: 袋数}
        ask: {en: "How many bags?", zh: 要几袋？}
      day:
        type: date
        min: today
        label: {en: Pickup day, zh: 自提日期}
        ask: {en: "Which day will you come?", zh: 您哪天来取？}
      time:
        type: time
        min: "08:00"
        max: "17:00"
        label: {en: Pickup time, zh: 自提时间}
        ask: {en: "About what time? The yard is open from 8 am to 5 pm.", zh: 大概几点到？柴场上午8点到下午5点营业。}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name should we put on the bags?", zh: 请问取货人的姓名是？}
  problem:
    about: {en: Report a problem with a delivery, zh: 反馈送货问题}
    examples:
      en:
        - There's a problem with my delivery
        - I want to complain about the load I received
        - The wood you brought is wet
        - I got less than I paid for
        - You sent the wrong kind of wood
      zh: [送来的柴有问题, 我要投诉上次送的货, 收到的木柴是湿的, 送来的数量不够, 你们送错品种了]
    slots:
      issue:
        label: {en: Problem, zh: 问题}
        ask: {en: "What is wrong with it?", zh: 是什么问题？}
        options:
          wet: {label: {en: Wet wood, zh: 木柴潮湿}, synonyms: {en: [wet, damp, unseasoned], zh: [湿, 潮, 没干透]}}
          short_load: {label: {en: Short load, zh: 数量不足}, synonyms: {en: [not enough, less than ordered], zh: [不够, 少了]}}
          wrong_wood: {label: {en: Wrong wood, zh: 品种不对}, synonyms: {en: [wrong kind, wrong type], zh: [送错]}}
          oversize: {label: {en: Pieces too big, zh: 柴块太大}, synonyms: {en: [too long, too big], zh: [太长, 太粗]}}
      delivered_on:
        type: date
        max: today
        label: {en: Delivered on, zh: 送达日期}
        ask: {en: "When was it delivered?", zh: 是哪天送到的？}
      invoice:
        type: text
        pattern: '\d{5}'
        label: {en: Invoice number, zh: 发票号}
        ask: {en: "What is the five-digit number on your invoice?", zh: 发票上的五位数编号是多少？}
      remedy:
        label: {en: Remedy, zh: 处理方式}
        ask: {en: "How would you like us to put it right?", zh: 您希望怎么处理？}
        options:
          replace: {label: {en: Replacement, zh: 换货}, synonyms: {en: [swap, replace, redeliver], zh: [重送, 补送]}}
          refund: {label: {en: Refund, zh: 退款}, synonyms: {en: [money back], zh: [退钱]}}
          credit: {label: {en: Credit on the next order, zh: 下次抵扣}, synonyms: {en: [credit, voucher], zh: [抵扣, 代金券]}}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email address should we reply to?", zh: 处理结果发到哪个邮箱？}
  sell_timber:
    about: {en: Offer us your trees or logs, zh: 把您的树木或原木卖给我们}
    examples:
      en:
        - I have some timber to sell
        - Do you buy trees from landowners?
        - {text: "Would you be interested in buying my poplar logs?", slots: {species: poplar}}
        - {text: I can sell you ten tonnes of willow, slots: {species: willow, weight: 10}}
        - We're clearing a shelter belt and want an offer for the wood
      zh:
        - 我有木头想卖
        - 你们收购树木吗
        - {text: 我家的杨树你们收不收, slots: {species: 杨树}}
        - {text: 有十吨柳木要出售, slots: {species: 柳木, weight: 10}}
        - 农场清理防风林，想请你们给木头出个价
    slots:
      species:
        type: text
        label: {en: Kind of tree, zh: 树种}
        ask: {en: "What kind of tree is it?", zh: 是什么树？}
      weight:
        type: number
        unit: tonnes
        min: 0.2
        max: 500
        label: {en: Weight, zh: 重量}
        ask: {en: "Roughly how many tonnes are there?", zh: 大约有多少吨？}
      felled:
        type: boolean
        label: {en: Already felled, zh: 已砍倒}
        ask: {en: "Are the trees already felled?", zh: 树已经砍倒了吗？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number should our buyer call?", zh: 我们的采购员打哪个电话联系您？}
