name: {en: Last Key Escape Rooms, zh: 最后一把钥匙密室逃脱}
about: {en: Four rooms in downtown Seattle, zh: 西雅图市中心，四个主题密室}
languages: [en, zh]
timezone: America/Los_Angeles
region: US
handoff: true
tasks:
  book_game:
    about: {en: Book an escape room game, zh: 预订密室场次}
    examples:
      en:
        - I want to book an escape room
        - Can we reserve a game?
        - Is the Bank Heist free on Saturday?
        - A room for four players please
        - We'd like to play tomorrow at 7pm
      zh:
        - 我想订一场密室
        - 可以预约玩密室吗
        - 周六银行大劫案还有场次吗
        - 四个人想玩一场
        - 明晚七点想来玩
    slots:
      room:
        label: {en: Room, zh: 主题}
        ask: {en: "Which room would you like to play?", zh: 想玩哪个主题？}
        options: &rooms
          heist:
            label: {en: Bank Heist, zh: 银行大劫案}
            synonyms: {en: [heist, bank, vault], zh: [银行, 金库]}
          tomb:
            label: {en: Pharaoh's Tomb, zh: 法老之墓}
            synonyms: {en: [tomb, pharaoh, Egypt], zh: [法老, 古墓, 埃及]}
          asylum:
            label: {en: Haunted Asylum, zh: 闹鬼病院}
            synonyms: {en: [asylum, haunted, horror], zh: [病院, 恐怖]}
          space:
            label: {en: Space Station, zh: 太空站}
            synonyms: {en: [spaceship, sci-fi], zh: [太空, 科幻]}
      day:
        type: date
        min: today
        label: {en: Date, zh: 日期}
        ask: {en: "What day do you want to play?", zh: 哪天来玩？}
      time:
        type: time
        min: "11:00"
        max: "22:00"
        label: {en: Start time, zh: 开场时间}
        ask: {en: "What time do you want to start?", zh: 想几点开场？}
      players:
        type: integer
        min: 2
        max: 10
        label: {en: Players, zh: 人数}
        ask: {en: "How many players?", zh: 一共几个人玩？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name should the booking be under?", zh: 请问预订人怎么称呼？}
      phone:
        type: phone
        label: {en: Phone, zh: 手机号}
        ask: {en: "What's your cell number?", zh: 您的手机号是多少？}
  private_event:
    about: {en: Rent the venue for a party or team event, zh: 包场办聚会或团建}
    examples:
      en:
        - I'd like to host a private event
        - Can we rent the whole place?
        - I'm planning a birthday party
        - We need a team building event for 25 people
        - Do you do large group packages?
      zh:
        - 我想包场办活动
        - 能把整个店包下来吗
        - 想办一场生日派对
        - 公司25个人要团建
        - 有没有大型团体套餐
    slots:
      occasion:
        label: {en: Occasion, zh: 活动类型}
        ask: {en: "What's the occasion?", zh: 是什么类型的活动？}
        options:
          birthday:
            label: {en: Birthday, zh: 生日会}
            synonyms: {en: [bday], zh: [生日]}
          corporate:
            label: {en: Team building, zh: 公司团建}
            synonyms: {en: [company, work, office], zh: [团建, 公司]}
          school:
            label: {en: School trip, zh: 学校活动}
            synonyms: {en: [class, students], zh: [班级, 学生]}
          bachelor:
            label: {en: Bachelor or bachelorette party, zh: 单身派对}
            synonyms: {en: [bachelor, bachelorette], zh: [婚前派对]}
      day:
        type: date
        min: today
        label: {en: Date, zh: 日期}
        ask: {en: "What date is the event?", zh: 活动定在哪天？}
      guests:
        type: integer
        min: 8
        max: 60
        label: {en: Guests, zh: 人数}
        ask: {en: "How many guests do you expect?", zh: 预计多少人参加？}
      duration:
        type: number
        unit: hours
        min: 1
        max: 8
        label: {en: Duration, zh: 时长}
        ask: {en: "How long do you need the venue?", zh: 需要包场多久？}
      catering:
        type: boolean
        label: {en: Catering, zh: 餐饮}
        ask: {en: "Would you like us to provide food?", zh: 需要我们准备餐饮吗？}
        cues: {en: [food, pizza], zh: [吃的, 餐食]}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}
  cancel_booking:
    about: {en: Cancel a booking you already made, zh: 取消已有的预订}
    examples:
      en:
        - I need to cancel my booking
        - We can't make our game anymore
        - Please cancel reservation LK4821
        - Can I cancel and get a refund?
        - Call off our reservation
      zh:
        - 我要取消之前的预订
        - 订好的场次去不了了
        - 请取消订单LK4821
        - 能退订退款吗
        - 帮我把订的密室退了
    slots:
      reference:
        type: text
        pattern: "[Ll][Kk][0-9]{4}"
        label: {en: Booking number, zh: 订单号}
        ask: {en: "What's your booking number? It looks like LK1234.", zh: 订单号是多少？格式如 LK1234。}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name was it booked under?", zh: 预订人姓名是？}
      refund:
        label: {en: Refund as, zh: 退款方式}
        ask: {en: "Do you want the money back on your card or as store credit?", zh: 退回银行卡还是存为店内余额？}
        options:
          card:
            label: {en: Back to my card, zh: 退回银行卡}
            synonyms: {en: [card, original payment], zh: [银行卡, 原路退回]}
          credit:
            label: {en: Store credit, zh: 店内余额}
            synonyms: {en: [voucher], zh: [余额, 代金券]}
  lost_item:
    about: {en: Report something you left behind, zh: 登记遗失物品}
    examples:
      en:
        - I left something at your place
        - Do you have a lost and found?
        - {text: I think I forgot my jacket there, slots: {item: jacket}}
        - {text: "Did anyone hand in a wallet?", slots: {item: wallet}}
        - I lost something during our game
      zh:
        - 我有东西落在你们店里了
        - 你们有失物招领吗
        - {text: 我的外套好像忘在那儿了, slots: {item: 外套}}
        - {text: 有人捡到钱包吗, slots: {item: 钱包}}
        - 玩的时候丢了东西
    slots:
      item:
        type: text
        label: {en: Item, zh: 物品}
        ask: {en: "What did you lose?", zh: 您丢了什么？}
      visit_day:
        type: date
        max: today
        label: {en: Day of visit, zh: 到店日期}
        ask: {en: "What day were you here?", zh: 您是哪天来的？}
      room:
        label: {en: Room, zh: 主题}
        ask: {en: "Which room did you play?", zh: 当时玩的哪个主题？}
        options: *rooms
      phone:
        type: phone
        label: {en: Phone, zh: 手机号}
        ask: {en: "What number should we call if we find it?", zh: 找到后打哪个电话通知您？}
