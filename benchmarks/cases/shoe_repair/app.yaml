name: {en: Pemberton's Shoe Repairs, zh: 彭记修鞋}
about: {en: Cobblers and leatherworkers in Manchester since 1984, zh: 曼彻斯特老字号，修鞋兼做皮具}
languages: [en, zh]
timezone: Europe/London
region: GB
handoff: true
tasks:
  repair:
    about: {en: Bring shoes in for repair, zh: 到店修鞋}
    examples:
      en:
        - I'd like to book a repair
        - Can you put new heels on my boots?
        - My shoes need mending
        - I want to drop off two pairs for resoling
        - The stitching has come undone on my trainers
      zh:
        - 我想预约修鞋
        - 靴子能换鞋跟吗
        - 我的鞋坏了，想拿去修
        - 有两双鞋要换底
        - 运动鞋开线了
    slots:
      footwear:
        label: {en: Footwear, zh: 鞋子种类}
        ask: {en: "What kind of shoes are they?", zh: 是什么鞋？}
        options:
          boots: {label: {en: Boots, zh: 靴子}, synonyms: {en: [boot, wellies], zh: [长靴, 短靴]}}
          formal: {label: {en: Formal shoes, zh: 皮鞋}, synonyms: {en: [brogues, oxfords, loafers, dress shoes], zh: [正装鞋, 乐福鞋]}}
          trainers: {label: {en: Trainers, zh: 运动鞋}, synonyms: {en: [sneakers, running shoes], zh: [球鞋, 跑鞋]}}
          sandals: {label: {en: Sandals, zh: 凉鞋}, synonyms: {en: [flip flops], zh: [拖鞋]}}
      job:
        label: {en: Work needed, zh: 维修项目}
        ask: {en: "What needs doing?", zh: 需要修哪里？}
        options:
          reheel: {label: {en: New heels, zh: 换跟}, synonyms: {en: [heel, heels, reheel], zh: [鞋跟, 后跟]}}
          resole: {label: {en: New soles, zh: 换底}, synonyms: {en: [sole, soles, resole, resoling], zh: [鞋底]}}
          zip: {label: {en: New zip, zh: 换拉链}, synonyms: {en: [zip, zipper], zh: [拉链]}}
          stitching: {label: {en: Stitching, zh: 缝线}, synonyms: {en: [seam, sewing], zh: [开线, 缝补]}}
          stretch: {label: {en: Stretching, zh: 撑大}, synonyms: {en: [stretch, widen], zh: [扩鞋]}}
      pairs:
        type: integer
        min: 1
        max: 10
        default: 1
        label: {en: Pairs, zh: 几双}
      day:
        type: date
        min: today
        label: {en: Drop-off day, zh: 送鞋日期}
        ask: {en: "Which day will you bring them in?", zh: 您哪天送过来？}
      express:
        type: boolean
        label: {en: Express service, zh: 加急}
        ask: {en: "Would you like the same-day express service, for £8 extra?", zh: 需要加急吗？当天可取，加收8镑。}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name shall I put on the ticket?", zh: 请问您怎么称呼？}
  collection:
    about: {en: Have shoes collected from your door, zh: 上门取鞋}
    examples:
      en:
        - I'd like to arrange a collection
        - Can you pick my shoes up from my house?
        - Please send the van round on Thursday
        - Do you collect from offices?
        - I can't get to the shop, can someone fetch them?
      zh:
        - 我想预约上门取鞋
        - 可以来我家拿鞋吗
        - 周四派人来取一下鞋
        - 你们能到公司取件吗
        - 我去不了店里，能来收吗
    slots:
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What address should we collect from?", zh: 取鞋地址是哪里？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day suits you?", zh: 哪天方便？}
      time:
        type: time
        min: "08:00"
        max: "18:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time should the driver come?", zh: 师傅几点过去合适？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can the driver ring?", zh: 请留一个联系电话。}
  status:
    about: {en: Find out if a repair is ready, zh: 查询维修进度}
    examples:
      en:
        - Is my repair ready?
        - I'm checking on ticket 4410
        - When can I pick up my shoes?
        - Any update on my order?
        - I left some shoes with you last week, are they done?
      zh:
        - 我的鞋修好了吗
        - 查一下单号4410
        - 什么时候可以取鞋
        - 我想查维修进度
        - 上周送去的鞋弄好没有
    slots:
      ticket:
        type: text
        pattern: '\d{4}'
        label: {en: Ticket number, zh: 单号}
        ask: {en: "What's the four-digit number on your ticket?", zh: 小票上的四位单号是多少？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is it under?", zh: 登记的是什么名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we send the update to?", zh: 进度发到哪个邮箱？}
  belt:
    about: {en: Order a made-to-measure leather belt, zh: 定做皮带}
    examples:
      en:
        - I'd like to order a belt
        - Can you make me a brown leather belt?
        - I want a handmade belt for a 90 cm waist
        - Do you do custom belts?
        - A made-to-measure belt as a present
      zh:
        - 我想定做一条皮带
        - 能做一条棕色的皮带吗
        - 腰围90厘米，订一条手工皮带
        - 你们可以定制腰带吗
        - 想做条皮带送人
    slots:
      colour:
        label: {en: Colour, zh: 颜色}
        ask: {en: "Which colour of leather?", zh: 要什么颜色？}
        options:
          black: {label: {en: Black, zh: 黑色}}
          brown: {label: {en: Brown, zh: 棕色}, synonyms: {en: [chocolate], zh: [咖啡色, 褐色]}}
          oxblood: {label: {en: Oxblood, zh: 酒红色}, synonyms: {en: [burgundy, dark red], zh: [暗红]}}
      waist:
        type: number
        unit: cm
        min: 50
        max: 170
        label: {en: Waist, zh: 腰围}
        ask: {en: "What's the waist measurement, in cm?", zh: 腰围多少厘米？}
      gift_box:
        type: boolean
        label: {en: Gift box, zh: 礼盒}
        ask: {en: "Would you like it in a gift box?", zh: 需要礼盒包装吗？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the order for?", zh: 订单写谁的名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the invoice?", zh: 账单发到哪个邮箱？}
unsupported:
  keys:
    examples:
      en: ["Do you cut keys?", I need a spare door key, "Can you copy a car key?"]
      zh: [你们配钥匙吗, 我要配一把门钥匙, 车钥匙能配吗]
    reply: {en: "Sorry, we no longer cut keys.", zh: 抱歉，我们不配钥匙。}
