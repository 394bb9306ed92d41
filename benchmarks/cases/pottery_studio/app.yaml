name: {en: Red Barn Pottery, zh: 红仓陶艺}
about: {en: "Classes, kiln firing and gift vouchers", zh: 陶艺课、代烧和礼品券}
languages: [en, zh]
region: GB
timezone: Europe/London
handoff: true
tasks:
  book_class:
    about: {en: Book a pottery class, zh: 预约陶艺课}
    examples:
      en:
        - I'd like to book a class
        - Can I sign up for wheel throwing on Saturday?
        - Book a pottery lesson for two people
        - I want to learn pottery
        - Do you have space in a hand building class?
      zh: [我想预约陶艺课, 周六可以上拉坯课吗, 帮我订两个人的课, 我想学陶艺, 手捏课还有名额吗]
    slots:
      class_type:
        label: {en: Class, zh: 课程}
        ask: {en: "Which class would you like?", zh: 您想上哪种课？}
        options:
          wheel: {label: {en: Wheel throwing, zh: 拉坯}, synonyms: {en: [wheel, throwing], zh: [转盘]}}
          hand_building: {label: {en: Hand building, zh: 手捏}, synonyms: {en: [coiling, slab], zh: [捏塑]}}
          painting: {label: {en: Pottery painting, zh: 彩绘}, synonyms: {en: [painting, decorating], zh: [上色]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like to come?", zh: 您想哪天来？}
      time:
        type: time
        min: "10:00"
        max: "20:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time would you like to start?", zh: 想几点开始？}
      people:
        type: integer
        min: 1
        max: 10
        label: {en: People, zh: 人数}
        ask: {en: "How many people are coming?", zh: 一共几位？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the booking under?", zh: 请问预约人姓名？}
  kiln_firing:
    about: {en: Have your own pieces fired in our kiln, zh: 代烧自己的作品}
    examples:
      en:
        - I need some pieces fired
        - Can I use your kiln?
        - Book a bisque firing
        - I have 3 kg of pots to fire
        - Do you fire work made at home?
      zh: [我有作品需要代烧, 可以用你们的窑吗, 预约一次素烧, 我有3公斤的坯要烧, 在家做的能帮忙烧吗]
    slots:
      firing:
        label: {en: Firing, zh: 烧制方式}
        ask: {en: "Which kind of firing do you need?", zh: 需要哪种烧制？}
        options:
          bisque: {label: {en: Bisque, zh: 素烧}, synonyms: {en: [biscuit, first firing]}}
          glaze: {label: {en: Glaze, zh: 釉烧}, synonyms: {en: [second firing], zh: [烧釉]}}
          raku: {label: {en: Raku, zh: 乐烧}}
      weight:
        type: number
        unit: kg
        max: 40
        label: {en: Weight, zh: 重量}
        ask: {en: "How much do the pieces weigh in total?", zh: 作品一共多重？}
      drop_off:
        type: date
        min: today
        label: {en: Drop-off day, zh: 送件日期}
        ask: {en: "When will you drop them off?", zh: 哪天送过来？}
      studio_clay:
        type: boolean
        label: {en: Our clay, zh: 本店陶泥}
        ask: {en: "Did you buy the clay from us?", zh: 陶泥是在本店买的吗？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "Which number should we text when they are ready?", zh: 烧好后通知哪个手机号？}
  gift_voucher:
    about: {en: Buy a gift voucher, zh: 购买礼品券}
    examples:
      en:
        - I'd like to buy a gift voucher
        - Do you sell gift cards?
        - A £50 voucher please
        - I want to give a class as a present
        - Can I get a voucher for my friend?
      zh: [我想买礼品券, 你们有礼品卡吗, 来一张50英镑的礼券, 我想把课程当礼物送人, 能给朋友买张券吗]
    slots:
      amount:
        type: money
        currency: GBP
        min: 10
        max: 500
        label: {en: Amount, zh: 金额}
        ask: {en: "How much should the voucher be for?", zh: 礼品券要多少金额？}
      recipient:
        type: text
        label: {en: Recipient's name, zh: 收礼人姓名}
        ask: {en: "Whose name should go on the voucher?", zh: 券上写谁的名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "What is your email address?", zh: 您的邮箱是？}
      delivery:
        label: {en: Format, zh: 形式}
        default: digital
        options:
          digital: {label: {en: E-voucher, zh: 电子券}, synonyms: {en: [digital, PDF], zh: [电子版]}}
          printed: {label: {en: Printed, zh: 纸质券}, synonyms: {en: [paper, physical], zh: [纸质, 实体]}}
