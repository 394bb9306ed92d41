name: {en: Ashdown Piano Care, zh: 清音钢琴服务}
languages: [en, zh]
region: GB
handoff: true
tasks:
  tune:
    about: {en: Book a piano tuning, zh: 预约钢琴调律}
    examples:
      en: [I'd like my piano tuned, Book a tuning for Wednesday, My upright is out of tune, "Can a tuner come round?", {text: Tune the piano at 5 Park Road, slots: {address: 5 Park Road}}]
      zh: [我想给钢琴调音, 约周三调律, 我的立式钢琴音不准了, 调音师能上门吗, {text: 来公园路5号调琴, slots: {address: 公园路5号}}]
    slots:
      piano: &piano
        label: {en: Piano, zh: 钢琴类型}
        ask: {en: "What kind of piano is it?", zh: 是哪种钢琴？}
        options:
          upright: {label: {en: Upright, zh: 立式}, synonyms: {en: [vertical], zh: [立式琴]}}
          grand: {label: {en: Grand, zh: 三角}, synonyms: {en: [baby grand, concert grand], zh: [三角琴]}}
          pianola: {label: {en: Pianola, zh: 自动演奏钢琴}, synonyms: {en: [player piano], zh: [自动钢琴]}}
      years: {type: integer, min: 0, max: 80, label: {en: Years since last tuning, zh: 距上次调律年数}, ask: {en: "How many years since it was last tuned?", zh: 距离上次调律几年了？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day suits you?", zh: 哪天方便？}}
      time: {type: time, min: "09:00", max: "19:00", label: {en: Time, zh: 时间}, ask: {en: "What time should the tuner come?", zh: 师傅几点上门？}}
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "What is the address?", zh: 地址是哪里？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What is your phone number?", zh: 您的电话是多少？}}
  repair:
    about: {en: Ask for a piano repair, zh: 钢琴报修}
    examples:
      en: [My piano needs repairing, "Can you fix a piano?", {text: A key is sticking, slots: {fault: A key is sticking}}, {text: "I need a repair, the pedal squeaks", slots: {fault: the pedal squeaks}}, Something is broken inside my piano]
      zh: [我的钢琴需要维修, 你们能修钢琴吗, {text: 有个琴键卡住了, slots: {fault: 有个琴键卡住了}}, {text: 要报修，踏板有异响, slots: {fault: 踏板有异响}}, 钢琴里面有东西坏了]
    slots:
      fault: {type: text, label: {en: Fault, zh: 故障}, ask: {en: "What is wrong with the piano?", zh: 钢琴有什么问题？}}
      playable: {type: boolean, label: {en: Playable, zh: 还能弹}, ask: {en: "Can it still be played?", zh: 现在还能弹吗？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What is your name?", zh: 请问您怎么称呼？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the estimate?", zh: 报价发到哪个邮箱？}}
  move:
    about: {en: Get a quote for moving a piano, zh: 钢琴搬运询价}
    examples:
      en: [I need a piano moved, "How much to move a grand?", "Can you transport my piano on Friday?", We're moving house and have a piano, Quote for piano removal please]
      zh: [我需要搬钢琴, 搬一台三角琴多少钱, 周五能帮我运琴吗, 我们要搬家，有一台钢琴, 请给个钢琴搬运的报价]
    slots:
      piano: *piano
      distance: {type: number, unit: km, min: 0, max: 800, label: {en: Distance, zh: 距离}, ask: {en: "How far is it going?", zh: 要搬多远？}}
      stairs: {type: boolean, label: {en: Stairs, zh: 楼梯}, ask: {en: "Are there any stairs?", zh: 需要走楼梯吗？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day is the move?", zh: 哪天搬？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}}
