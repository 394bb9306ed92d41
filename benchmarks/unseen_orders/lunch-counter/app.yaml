name: Auntie Mei's Lunch Counter
about: {en: Order today's lunch and skip the queue, zh: 提前点午餐，到店即取}
languages: [en, zh]
region: GB
tasks:
  order:
    about: {en: Order lunch to pick up, zh: 点餐自取}
    examples:
      en:
        - I'd like to place an order
        - I want to order some things
        - Two chicken rice please
        - Can I get beef noodles and a cola?
        - {text: "One veggie curry at 12:30 for Sam", slots: {time: "12:30", name: Sam}}
        - I want to order lunch
        - Start a new order
      zh:
        - 我要下单
        - 我想订些东西
        - 要两份鸡饭
        - 一碗牛肉面和一罐可乐
        - {text: 一份蔬菜咖喱十二点半取，我叫王芳, slots: {time: 十二点半, name: 王芳}}
        - 我想点餐
        - 再下一个新订单
    slots:
      items:
        many: true
        label: {en: Food and drink, zh: 餐品}
        ask: {en: "What would you like?", zh: 想吃点什么？}
        slots:
          dish:
            label: {en: Dish, zh: 餐品}
            options:
              chicken: {label: {en: Chicken rice, zh: 海南鸡饭}, synonyms: {en: [chicken, Hainan chicken], zh: [鸡饭]}}
              noodles: {label: {en: Beef noodles, zh: 牛肉面}, synonyms: {en: [noodles, beef noodle], zh: [面]}}
              curry: {label: {en: Vegetable curry, zh: 蔬菜咖喱}, synonyms: {en: [curry, veggie curry, veg curry], zh: [咖喱, 咖喱饭]}}
              fried: {label: {en: Egg fried rice, zh: 蛋炒饭}, synonyms: {en: [fried rice], zh: [炒饭]}}
              roll: {label: {en: Spring roll, zh: 春卷}, synonyms: {en: [roll]}}
              soup: {label: {en: Hot and sour soup, zh: 酸辣汤}, synonyms: {en: [soup], zh: [汤]}}
              cola: {label: {en: Cola, zh: 可乐}, synonyms: {en: [coke]}}
              soy: {label: {en: Soy milk, zh: 豆浆}, synonyms: {en: [soya milk], zh: [豆奶]}}
          quantity: {type: integer, min: 1, max: 30, default: 1, label: {en: Quantity, zh: 数量}}
      time: {type: time, min: "11:00", max: "15:00", label: {en: Pick-up time, zh: 取餐时间}, ask: {en: "What time will you pick it up?", zh: 几点来取？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is it under?", zh: 请问怎么称呼？}}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: [I need to change my order, "Can I add something to my order?", Please swap a dish on my order, Take the cola off my order, "Can I pick it up later?"]
      zh: [我要修改订单, 订单里想加点东西, 帮我换个菜, 把订单里的可乐去掉, 能晚点取餐吗]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Please cancel my order, I don't want the order any more, Cancel the whole thing, Call off my order, I'd like to withdraw my order]
      zh: [取消订单, 这单我不要了, 帮我退单, 整单取消, 我想撤销订单]
