name: {en: Greenway First Aid Supplies, zh: 绿道急救用品}
languages: [en, zh]
tasks:
  order:
    about: {en: Order first aid supplies, zh: 订购急救用品}
    examples:
      en: ["I'd like to order some supplies", Two bandages and a thermometer please, "Can you send some plasters on Friday?", We need to restock our first aid box]
      zh: [我想订一些急救用品, 要两卷绷带和一支体温计, 周五送点创可贴过来]
    slots:
      items:
        many: true
        label: {en: Items, zh: 商品}
        ask: {en: "What would you like?", zh: 您需要什么？}
        slots:
          product:
            label: {en: Product, zh: 品名}
            options:
              plasters: {label: {en: Plasters, zh: 创可贴}, synonyms: [band-aids, 创口贴]}
              bandage: {label: {en: Bandage, zh: 绷带}}
              gauze: {label: {en: Gauze, zh: 纱布}}
              thermometer: {label: {en: Thermometer, zh: 体温计}, synonyms: [温度计]}
              ice_pack: {label: {en: Ice pack, zh: 冰袋}, synonyms: [cold pack]}
              sling: {label: {en: Sling, zh: 三角巾}}
              tweezers: {label: {en: Tweezers, zh: 镊子}}
              wipes: {label: {en: Antiseptic wipes, zh: 消毒湿巾}, synonyms: [wipes]}
              eyewash: {label: {en: Eyewash, zh: 洗眼液}}
              burn_gel: {label: {en: Burn gel, zh: 烫伤膏}}
              foil_blanket: {label: {en: Foil blanket, zh: 急救毯}, synonyms: [emergency blanket]}
          quantity: {type: integer, min: 1, max: 100, default: 1, label: {en: Quantity, zh: 数量}}
      day:
        type: date
        min: today
        label: {en: Delivery day, zh: 送货日期}
        ask: {en: "Which day shall we deliver?", zh: 哪天送货？}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: [I need to change my order, "Can I add something to my order?", Please deliver my order on another day, I ordered the wrong amount]
      zh: [我要修改订单, 订单里能再加点东西吗, 送货日期想改一下]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Please cancel my order, "We don't need the supplies any more", "I'd like to call off the delivery"]
      zh: [我要取消订单, 订的东西不要了, 请帮我退单]
  course:
    about: {en: Join a first aid course, zh: 报名急救培训}
    examples:
      en: ["I'd like to join a first aid course", "Do you run CPR training?", Sign me up for a class]
      zh: [我想报名急救培训, 你们有心肺复苏课程吗, 我想学急救]
    slots:
      email: {type: email, label: {en: Email, zh: 邮箱}}
