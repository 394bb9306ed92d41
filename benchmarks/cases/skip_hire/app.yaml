name: {en: Hartley Skip Hire, zh: 哈特利垃圾斗租赁}
languages: [en, zh]
region: GB
handoff: true
tasks:
  hire:
    about: {en: Hire a skip, zh: 租垃圾斗}
    examples:
      en: [I'd like to hire a skip, "Can I order a skip for Friday?", I need a midi skip for garden waste, We have a lot of rubbish to get rid of, {text: Deliver a skip to 8 Mill Lane, slots: {address: 8 Mill Lane}}]
      zh: [我想租一个垃圾斗, 周五能送个垃圾斗来吗, 要一个中号斗装园林垃圾, 家里有很多垃圾要处理, {text: 送一个斗到建设路8号, slots: {address: 建设路8号}}]
    slots:
      size:
        label: {en: Size, zh: 大小}
        ask: {en: "What size of skip do you need?", zh: 您需要多大的斗？}
        options:
          mini: {label: {en: Mini, zh: 小号}, synonyms: {en: [small, 2 yard], zh: [小的, 小斗]}}
          midi: {label: {en: Midi, zh: 中号}, synonyms: {en: [medium, 4 yard], zh: [中等]}}
          maxi: {label: {en: Maxi, zh: 大号}, synonyms: {en: [large, big, 8 yard], zh: [大的, 大斗]}}
      waste:
        label: {en: Waste, zh: 垃圾种类}
        ask: {en: "What kind of waste is going in it?", zh: 要装哪种垃圾？}
        options:
          household: {label: {en: Household, zh: 生活垃圾}, synonyms: {en: [furniture, junk], zh: [家具, 杂物]}}
          garden: {label: {en: Garden, zh: 园林垃圾}, synonyms: {en: [green waste, branches], zh: [树枝, 杂草]}}
          rubble: {label: {en: Rubble, zh: 建筑垃圾}, synonyms: {en: [bricks, concrete, hardcore], zh: [砖头, 水泥, 装修垃圾]}}
      day: {type: date, min: today, label: {en: Delivery day, zh: 送达日期}, ask: {en: "Which day should we deliver it?", zh: 哪天送过去？}}
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "What is the delivery address?", zh: 送到什么地址？}}
      on_road: {type: boolean, label: {en: On the road, zh: 放在马路上}, ask: {en: "Will the skip stand on a public road?", zh: 垃圾斗要放在公共马路上吗？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What number can the driver call?", zh: 司机可以打哪个电话？}}
  collect:
    about: {en: Have a full skip collected, zh: 预约拉走垃圾斗}
    examples:
      en: [Please collect my skip, The skip is full, "Can you pick the skip up on Thursday?", We've finished with the skip, I want to arrange a collection]
      zh: [请来把垃圾斗拉走, 斗已经装满了, 周四能来收斗吗, 垃圾斗我们用完了, 我想预约回收]
    slots:
      skips: {type: integer, min: 1, max: 6, label: {en: Skips, zh: 数量}, ask: {en: "How many skips are we collecting?", zh: 要拉走几个斗？}}
      weight: {type: number, unit: kg, min: 10, max: 10000, label: {en: Weight, zh: 重量}, ask: {en: "Roughly how heavy is the load?", zh: 大概有多重？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day should we come?", zh: 哪天来拉？}}
      time: {type: time, min: "07:00", max: "17:00", label: {en: Time, zh: 时间}, ask: {en: "What time suits you?", zh: 几点方便？}}
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "Where is the skip?", zh: 斗在什么地址？}}
  report:
    about: {en: Report a problem with a skip or a driver, zh: 反映垃圾斗或司机的问题}
    examples:
      en: [I want to report a problem, Something is wrong with my skip, Your lorry damaged my wall, The skip was left in the wrong place, My skip never arrived]
      zh: [我要反映一个问题, 我的垃圾斗有问题, 你们的车撞坏了我家的墙, 斗放错地方了, 我订的斗一直没送到]
    slots:
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the order under?", zh: 订单是用什么名字下的？}}
      details: {type: text, label: {en: What happened, zh: 情况说明}, ask: {en: "Please describe what happened.", zh: 请描述一下情况。}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Which email should we reply to?", zh: 我们回复到哪个邮箱？}}
