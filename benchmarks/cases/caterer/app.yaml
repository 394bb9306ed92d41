name: {en: Fig & Thyme Catering, zh: 百里香餐饮}
languages: [en, zh]
handoff: true
tasks:
  event:
    about: {en: Get a quote for catering an event, zh: 活动餐饮报价}
    examples:
      en: [I'd like a catering quote, "Can you cater our party?", We need food for 80 guests, "How much would a buffet cost?", I'm planning an event and need a caterer]
      zh: [我想要一份餐饮报价, 你们能承办我们的聚会吗, 需要准备80位客人的餐, 办自助餐要多少钱, 我在筹备活动想找人做餐]
    slots:
      day: {type: date, min: today, label: {en: Date, zh: 日期}, ask: {en: "What date is the event?", zh: 活动在哪天？}}
      guests: {type: integer, min: 10, max: 500, label: {en: Guests, zh: 人数}, ask: {en: "How many guests?", zh: 有多少位客人？}}
      style:
        label: {en: Style, zh: 形式}
        ask: {en: "What style of food?", zh: 想要哪种用餐形式？}
        options:
          buffet: {label: {en: Buffet, zh: 自助餐}, synonyms: [self-service, 自助]}
          plated: {label: {en: Plated meal, zh: 桌餐}, synonyms: [sit-down, 围桌]}
          barbecue: {label: {en: Barbecue, zh: 烧烤}, synonyms: [BBQ, grill]}
      staff: {type: boolean, label: {en: Waiting staff, zh: 服务员}, ask: {en: "Do you need waiting staff?", zh: 需要服务员吗？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}}
  cake:
    about: {en: Order a cake, zh: 订蛋糕}
    examples:
      en: [I want to order a cake, "Can you make a birthday cake?", A chocolate cake please, I need a cake for Saturday, "Could you bake us a celebration cake?"]
      zh: [我想订个蛋糕, 能做生日蛋糕吗, 要一个巧克力蛋糕, 周六需要一个蛋糕, 帮我们做个庆祝蛋糕]
    slots:
      flavour:
        label: {en: Flavour, zh: 口味}
        ask: {en: "Which flavour?", zh: 要什么口味？}
        options:
          chocolate: {label: {en: Chocolate, zh: 巧克力}, synonyms: [cocoa]}
          lemon: {label: {en: Lemon, zh: 柠檬}, synonyms: [citrus]}
          vanilla: {label: {en: Vanilla, zh: 香草}, synonyms: [原味]}
      weight: {type: number, unit: kg, min: 0.5, max: 10, label: {en: Weight, zh: 重量}, ask: {en: "How heavy, in kg?", zh: 要多少公斤的？}}
      day: {type: date, min: today, label: {en: Collection day, zh: 取货日期}, ask: {en: "Which day will you collect it?", zh: 哪天来取？}}
      time: {type: time, min: "08:00", max: "18:00", label: {en: Time, zh: 时间}, ask: {en: "At what time?", zh: 几点来取？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the order under?", zh: 请问您的姓名？}}
  feedback:
    about: {en: Report a problem with an order, zh: 反馈订单问题}
    examples:
      en: [I want to report a problem with my order, Something was wrong with the food, Our delivery was incomplete, We had an issue with your catering, The order was not what we asked for]
      zh: [我要反馈订单问题, 餐食有问题, 送来的东西不全, 你们上次的供餐出了状况, 送的和我们订的不一样]
    slots:
      details: {type: text, label: {en: Problem, zh: 问题}, ask: {en: "Please describe what went wrong.", zh: 请描述一下问题。}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What number can we call you on?", zh: 您的电话是多少？}}
