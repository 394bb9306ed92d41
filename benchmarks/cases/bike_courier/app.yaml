name: {en: Swift Pedal Couriers, zh: 飞轮单车快送}
about: {en: Deliveries across town by bike, zh: 同城单车配送}
languages: [en, zh]
handoff: true
tasks:
  send:
    about: {en: Send a parcel across town, zh: 寄同城件}
    examples:
      en:
        - I want to send a parcel
        - Can a rider pick up a package for me?
        - {text: Deliver a box from 12 Mill Road to 40 King Street, slots: {pickup: 12 Mill Road, destination: 40 King Street}}
        - I need an express courier
        - {text: Take some documents to City Hall, slots: {destination: City Hall}}
      zh:
        - 我要寄个包裹
        - 能叫个骑手来取件吗
        - {text: 把一个箱子从中山路12号送到人民路40号, slots: {pickup: 中山路12号, destination: 人民路40号}}
        - 我需要加急配送
        - {text: 送一份文件到市政府, slots: {destination: 市政府}}
    slots:
      pickup:
        type: text
        label: {en: Pickup address, zh: 取件地址}
        ask: {en: "Where should we collect it?", zh: 去哪里取件？}
      destination:
        type: text
        label: {en: Delivery address, zh: 收件地址}
        ask: {en: "Where is it going?", zh: 送到哪里？}
      weight:
        type: number
        unit: kg
        max: 25
        label: {en: Weight, zh: 重量}
        ask: {en: "How heavy is it?", zh: 东西有多重？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "Which number can the rider call?", zh: 骑手打哪个电话联系您？}
      speed:
        label: {en: Speed, zh: 时效}
        default: standard
        options:
          standard: {label: {en: Standard, zh: 普通}, synonyms: {en: [regular, normal], zh: [标准]}}
          express: {label: {en: Express, zh: 加急}, synonyms: {en: [rush, urgent], zh: [特快]}}
  reschedule:
    about: {en: Change the time of a delivery, zh: 更改配送时间}
    examples:
      en:
        - I need to reschedule a delivery
        - Can you deliver my order on another day?
        - {text: Move order SP1042 to Friday, slots: {order: SP1042, day: Friday}}
        - I won't be home when the rider comes
        - Please change my delivery time
      zh:
        - 我要改配送时间
        - 我的订单可以换一天送吗
        - {text: 把订单SP1042改到周五, slots: {order: SP1042, day: 周五}}
        - 骑手来的时候我不在家
        - 请帮我改约派送
    slots:
      order:
        type: text
        label: {en: Order number, zh: 订单号}
        ask: {en: "What is the order number?", zh: 订单号是多少？}
      day:
        type: date
        min: today
        label: {en: New day, zh: 新日期}
        ask: {en: "Which day should we deliver?", zh: 改到哪天送？}
      time:
        type: time
        min: "08:00"
        max: "19:30"
        label: {en: New time, zh: 新时间}
        ask: {en: "At what time?", zh: 几点送到？}
      leave_at_door:
        type: boolean
        label: {en: Leave at the door, zh: 可放门口}
        ask: {en: "May we leave it at the door if nobody is in?", zh: 没人在的话可以放门口吗？}
  claim:
    about: {en: "Claim for a damaged, lost or late parcel", zh: 破损、丢失或延误理赔}
    examples:
      en:
        - I want to make a claim
        - My parcel arrived damaged
        - You lost my package
        - Can I get compensation for a late delivery?
        - {text: I'd like a refund for order SP2210, slots: {order: SP2210}}
      zh:
        - 我要申请理赔
        - 包裹送到时已经破损了
        - 你们把我的件弄丢了
        - 配送延误可以赔偿吗
        - {text: 订单SP2210我要求退款, slots: {order: SP2210}}
    slots:
      order:
        type: text
        label: {en: Order number, zh: 订单号}
        ask: {en: "What is the order number?", zh: 订单号是多少？}
      problem:
        label: {en: Problem, zh: 问题}
        ask: {en: "What went wrong?", zh: 出了什么问题？}
        options:
          damaged: {label: {en: Damaged, zh: 破损}, synonyms: {en: [broken], zh: [损坏, 坏了]}}
          lost: {label: {en: Lost, zh: 丢失}, synonyms: {en: [missing], zh: [丢了]}}
          late: {label: {en: Late, zh: 延误}, synonyms: {en: [delayed], zh: [迟到]}}
      amount:
        type: money
        min: 1
        max: 5000
        label: {en: Amount claimed, zh: 索赔金额}
        ask: {en: "How much are you claiming?", zh: 索赔金额是多少？}
      has_receipt:
        type: boolean
        label: {en: Has a receipt, zh: 有发票}
        ask: {en: "Do you have a receipt for the contents?", zh: 物品有发票吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we reply to?", zh: 处理结果发到哪个邮箱？}
