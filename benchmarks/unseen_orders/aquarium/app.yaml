name: Blue Lagoon Aquatics
about: {en: Reserve tropical fish and shrimp from this week's stock, zh: 预订本周现货观赏鱼虾}
languages: [en, zh]
region: GB
tasks:
  order:
    about: {en: Order aquarium livestock and supplies, zh: 订购观赏鱼虾和用品}
    examples:
      en: [I'd like to place an order, I want to order some things, Six neon tetras please, "Can I reserve four guppies and a moss ball?", Ten cherry shrimp to collect on Friday, I want to buy some fish, Start a new order]
      zh: [我要下单, 我想订些东西, 要六条红绿灯, 预订四条孔雀鱼和一个海藻球, 十只樱花虾周五取, 我想买鱼, 再下一个新订单]
    slots:
      items:
        many: true
        label: {en: Items, zh: 商品}
        ask: {en: "What shall we put aside for you?", zh: 需要给您留些什么？}
        slots:
          product: {options: in_stock, label: {en: Item, zh: 品种}}
          quantity: {type: integer, min: 1, max: 60, default: 1, label: {en: Quantity, zh: 数量}}
      day: {type: date, min: today, label: {en: Collection day, zh: 取货日期}, ask: {en: "Which day will you collect?", zh: 哪天来取？}}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: [I need to change my order, "Can I add something to my order?", Please change the number of fish on my order, Take the snails off my order, "Can I collect on another day?"]
      zh: [我要修改订单, 订单里想加点东西, 帮我改一下数量, 把订单里的螺去掉, 能换一天取货吗]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Please cancel my order, I don't want the order any more, Cancel the whole thing, Call off my order, I'd like to withdraw my order]
      zh: [取消订单, 这单我不要了, 帮我退单, 整单取消, 我想撤销订单]
