name: {en: Sugar Plum Cakes, zh: 糖梅蛋糕坊}
about: {en: Cakes made to order, zh: 手工定制蛋糕}
languages: [en, zh]
handoff: true
tasks:
  order_cake:
    about: {en: Order a cake, zh: 订蛋糕}
    examples:
      en:
        - I'd like to order a cake
        - Can you make me a birthday cake?
        - A 2 kg chocolate cake for Saturday
        - We need a cake for an office party
        - {text: Deliver a lemon cake to 5 Park Row, slots: {flavour: lemon, method: delivery, address: 5 Park Row}}
      zh:
        - 我想订个蛋糕
        - 能做生日蛋糕吗
        - 周六要一个两公斤的巧克力蛋糕
        - 公司聚会需要一个蛋糕
        - {text: 订个柠檬蛋糕，配送到花园路5号, slots: {flavour: lemon, method: delivery, address: 花园路5号}}
    slots:
      flavour:
        label: {en: Flavour, zh: 口味}
        ask: {en: "Which flavour would you like?", zh: 您要什么口味？}
        options:
          chocolate: {label: {en: Chocolate, zh: 巧克力}, synonyms: {en: [choc], zh: [朱古力]}}
          vanilla: {label: {en: Vanilla, zh: 香草}, synonyms: {en: [plain sponge], zh: [原味]}}
          lemon: {label: {en: Lemon, zh: 柠檬}}
          red_velvet: {label: {en: Red velvet, zh: 红丝绒}}
          matcha: {label: {en: Matcha, zh: 抹茶}, synonyms: {en: [green tea], zh: [绿茶]}}
      weight: {type: number, unit: kg, min: 0.5, max: 10, label: {en: Weight, zh: 重量}, ask: {en: "How big should it be, in kilos?", zh: 要多少公斤的？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day do you need it?", zh: 哪天要？}}
      method:
        label: {en: Collection or delivery, zh: 取货方式}
        ask: {en: "Will you collect it, or shall we deliver?", zh: 您自取还是需要配送？}
        options:
          collection: {label: {en: Collection, zh: 自取}, synonyms: {en: [collect, pick up], zh: [自提, 到店取]}}
          delivery: {label: {en: Delivery, zh: 配送}, synonyms: {en: [deliver], zh: [送货, 送上门]}}
      address: {type: text, when: {method: delivery}, label: {en: Address, zh: 地址}, ask: {en: "What is the delivery address?", zh: 送到什么地址？}}
      inscription: {type: text, label: {en: Message on the cake, zh: 蛋糕上的字}, ask: {en: "What should we write on the cake?", zh: 蛋糕上写什么字？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What number can we reach you on?", zh: 请留个联系电话。}}
      candles: {type: boolean, default: false, label: {en: Candles, zh: 蜡烛}}
  book_tasting:
    about: {en: Book a wedding cake tasting, zh: 预约婚礼蛋糕试吃}
    examples:
      en:
        - I'd like to book a tasting
        - Can we come and try your wedding cakes?
        - A tasting for two on Friday at 3pm
        - We're getting married and want to sample some flavours
        - {text: Book a wedding consultation for Jo Park, slots: {name: Jo Park}}
      zh:
        - 我想预约试吃
        - 可以到店尝尝婚礼蛋糕吗
        - 周五下午三点两个人试吃
        - 我们要结婚了，想先试试口味
        - {text: 我叫王芳，想约婚礼蛋糕咨询, slots: {name: 王芳}}
    slots:
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day would you like to come in?", zh: 您想哪天来？}}
      time: {type: time, min: "09:00", max: "17:30", label: {en: Time, zh: 时间}, ask: {en: "What time suits you?", zh: 几点方便？}}
      people: {type: integer, min: 1, max: 6, label: {en: People, zh: 人数}, ask: {en: "How many people are coming?", zh: 一共几位？}}
      nut_allergy: {type: boolean, label: {en: Nut allergy, zh: 坚果过敏}, ask: {en: "Does anyone have a nut allergy?", zh: 有人对坚果过敏吗？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name shall I put down?", zh: 请问您的姓名？}}
  report_problem:
    about: {en: Report a problem with an order, zh: 反馈订单问题}
    examples:
      en:
        - There is a problem with my order
        - I want to make a complaint
        - My cake arrived damaged
        - You sent the wrong cake and I want a refund
        - {text: Order SP1042 never came, slots: {order_number: SP1042}}
      zh:
        - 我的订单有问题
        - 我要投诉
        - 蛋糕送来是坏的
        - 你们送错了，我要退款
        - {text: 订单SP1042一直没送到, slots: {order_number: SP1042}}
    slots:
      order_number: {type: text, pattern: '[Ss][Pp]\d{4}', label: {en: Order number, zh: 订单号}, ask: {en: "What is your order number? It starts with SP.", zh: 订单号是多少？以SP开头。}}
      details: {type: text, label: {en: What went wrong, zh: 问题描述}, ask: {en: "Please describe what went wrong.", zh: 请描述一下遇到的问题。}}
      remedy:
        label: {en: What you would like, zh: 处理方式}
        ask: {en: "How can we put it right?", zh: 您希望怎么处理？}
        options:
          refund: {label: {en: Refund, zh: 退款}, synonyms: {en: [money back], zh: [退钱]}}
          replacement: {label: {en: Replacement, zh: 重做}, synonyms: {en: [remake, new cake], zh: [换一个]}}
          voucher: {label: {en: Voucher, zh: 代金券}, synonyms: {en: [store credit], zh: [优惠券]}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "What is your email address?", zh: 您的邮箱是？}}
