name: Lin's Nut Roastery
about: {en: Nuts and dried fruit by weight, zh: 坚果干果，散装称重}
languages: [en, zh]
region: GB
tasks:
  order:
    about: {en: Order nuts and dried fruit, zh: 订购坚果干果}
    examples:
      en: [I'd like to place an order, I want to order some things, A kilo of almonds please, "Can I have 500 g of cashews and 250 g of raisins?", 2 kg of peanuts delivered on Friday, I want to buy some nuts, Start a new order]
      zh: [我要下单, 我想订些东西, 要一公斤巴旦木, 500克腰果和250克葡萄干, 两斤花生周五送到, 我想买坚果, 再下一个新订单]
    slots:
      items:
        many: true
        label: {en: Items, zh: 商品}
        ask: {en: "What would you like, and how much?", zh: 要些什么，各要多少？}
        slots:
          product:
            label: {en: Item, zh: 品种}
            options:
              almonds: {label: {en: Almonds, zh: 巴旦木}, synonyms: {en: [almond], zh: [杏仁]}}
              cashews: {label: {en: Cashews, zh: 腰果}, synonyms: {en: [cashew, cashew nuts]}}
              walnuts: {label: {en: Walnuts, zh: 核桃}, synonyms: {en: [walnut], zh: [核桃仁]}}
              pistachios: {label: {en: Pistachios, zh: 开心果}, synonyms: {en: [pistachio]}}
              peanuts: {label: {en: Peanuts, zh: 花生}, synonyms: {en: [peanut, monkey nuts], zh: [花生米]}}
              chestnuts: {label: {en: Chestnuts, zh: 板栗}, synonyms: {en: [chestnut], zh: [栗子, 糖炒栗子]}}
              sunflower: {label: {en: Sunflower seeds, zh: 瓜子}, synonyms: {en: [sunflower], zh: [葵花籽]}}
              raisins: {label: {en: Raisins, zh: 葡萄干}, synonyms: {en: [raisin, sultanas]}}
              mango: {label: {en: Dried mango, zh: 芒果干}, synonyms: {en: [mango], zh: [芒果]}}
          weight: {type: number, unit: kg, min: 0.1, max: 20, label: {en: Weight, zh: 重量}, ask: {en: "How much would you like?", zh: 要多少？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day do you want it?", zh: 哪天要？}}
      method:
        label: {en: Collection or delivery, zh: 取货方式}
        default: collect
        options:
          collect: {label: {en: Collection, zh: 自取}, synonyms: {en: [collect, pick up], zh: [自提, 到店取]}}
          deliver: {label: {en: Delivery, zh: 送货}, synonyms: {en: [deliver, delivered], zh: [配送, 送到, 送上门]}}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: [I need to change my order, "Can I add something to my order?", Please change the weight on my order, Take the raisins off my order, "Can I have it on another day?"]
      zh: [我要修改订单, 订单里想加点东西, 帮我改一下重量, 把订单里的葡萄干去掉, 能换一天吗]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Please cancel my order, I don't want the order any more, Cancel the whole thing, Call off my order, I'd like to withdraw my order]
      zh: [取消订单, 这单我不要了, 帮我退单, 整单取消, 我想撤销订单]
