name: {en: Luna Gelato, zh: 月亮冰淇淋}
languages: [en, zh]
tasks:
  order:
    about: {en: Order tubs of ice cream, zh: 订冰淇淋}
    examples:
      en: ["I'd like to order some ice cream", Two large vanilla please, "Can I get a small mango to collect at 3pm?", I want some tubs to take away]
      zh: [我想订冰淇淋, 来两盒大份香草, 一个小份芒果，下午三点来取]
    slots:
      items:
        many: true
        label: {en: Tubs, zh: 冰淇淋}
        ask: {en: "What would you like?", zh: 您想要什么？}
        slots:
          flavour:
            label: {en: Flavour, zh: 口味}
            options:
              vanilla: {label: {en: Vanilla, zh: 香草}}
              chocolate: {label: {en: Chocolate, zh: 巧克力}, synonyms: [choc]}
              strawberry: {label: {en: Strawberry, zh: 草莓}}
              pistachio: {label: {en: Pistachio, zh: 开心果}}
              mango: {label: {en: Mango, zh: 芒果}}
              caramel: {label: {en: Salted caramel, zh: 海盐焦糖}, synonyms: [caramel, 焦糖]}
              lemon: {label: {en: Lemon sorbet, zh: 柠檬雪葩}, synonyms: [lemon, 柠檬]}
              coconut: {label: {en: Coconut, zh: 椰子}}
          size:
            label: {en: Size, zh: 规格}
            options:
              small: {label: {en: Small, zh: 小份}, synonyms: [小盒]}
              medium: {label: {en: Medium, zh: 中份}, synonyms: [regular, 中盒]}
              large: {label: {en: Large, zh: 大份}, synonyms: [big, 大盒]}
          quantity: {type: integer, min: 1, max: 20, default: 1, label: {en: Quantity, zh: 数量}}
      time:
        type: time
        min: "11:00"
        max: "21:00"
        label: {en: Collection time, zh: 取货时间}
        ask: {en: "What time will you collect?", zh: 您几点来取？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the order under?", zh: 请问您的姓名？}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: ["Can I change my order?", I want a different flavour in my order, "I'll collect later than I said", Add a tub to my order]
      zh: [我想改一下订单, 刚才订的想换个口味, 取货时间要改]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Cancel my order, "I don't want the ice cream after all", "We won't be collecting it"]
      zh: [取消订单, 冰淇淋不要了, 帮我把单退了]
  job:
    about: {en: Apply for a summer job, zh: 应聘暑期工}
    examples:
      en: ["Are you hiring?", "I'd like to apply for a job", "Do you have any summer work?"]
      zh: [你们招人吗, 我想应聘, 有暑期工的岗位吗]
    slots:
      email: {type: email, label: {en: Email, zh: 邮箱}}
