name: {en: Ring Road Motor Spares, zh: 环路汽配}
languages: [en, zh]
tasks:
  order:
    about: {en: Order car parts to collect, zh: 订购汽车配件}
    examples:
      en: [I want to order some parts, Two wiper blades and an oil filter, "Can you put a battery aside for Friday?", I need a few things for my car]
      zh: [我要订配件, 两个雨刮片和一个机油滤芯, 帮我留一个电瓶，周五取]
    slots:
      items:
        many: true
        label: {en: Parts, zh: 配件}
        ask: {en: "What would you like?", zh: 您需要哪些配件？}
        slots:
          part: {options: parts, label: {en: Part, zh: 品名}}
          quantity: {type: integer, min: 1, max: 40, default: 1, label: {en: Quantity, zh: 数量}}
      branch:
        label: {en: Branch, zh: 门店}
        ask: {en: "Which branch will you collect from?", zh: 您去哪家门店取？}
        options:
          station: {label: {en: Station Road, zh: 车站路店}, synonyms: [车站路]}
          riverside: {label: {en: Riverside, zh: 滨江店}, synonyms: [滨江]}
      day:
        type: date
        min: today
        label: {en: Collection day, zh: 取货日期}
        ask: {en: "Which day will you collect?", zh: 哪天来取？}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: [I need to amend my order, "Can I collect from the other branch?", I ordered the wrong part, Put another part on my order]
      zh: [修改我的订单, 我想换一家门店取货, 配件订错了要改]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Cancel my parts order, I no longer need the parts, Please scrap the order]
      zh: [取消我的订单, 配件不需要了, 这单帮我撤掉]
  account:
    about: {en: Open a trade account, zh: 开通商户账户}
    examples:
      en: ["I'd like to open a trade account", "Can my garage get a credit account?", "How do I register as a trade customer?"]
      zh: [我想开个商户账户, 修理厂可以办月结吗, 怎么注册成批发客户]
    slots:
      email: {type: email, label: {en: Email, zh: 邮箱}}
