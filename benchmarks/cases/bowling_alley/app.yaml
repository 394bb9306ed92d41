name: {en: Kingpin Lanes, zh: 金瓶保龄球馆}
about: {en: "Lanes, parties and lost property", zh: 订球道、办派对、找失物}
languages: [en, zh]
handoff: true
tasks:
  book_lane:
    about: {en: Book a bowling lane, zh: 预订球道}
    examples:
      en:
        - I'd like to book a lane
        - Can we reserve a lane for bowling?
        - A lane for four on Friday at 7pm
        - We want to come bowling tomorrow
        - Do you have any lanes free this evening?
      zh: [我想订一条球道, 可以预约打保龄球吗, 周五晚上七点四个人打球, 我们明天想来打保龄球, 今晚还有空的球道吗]
    slots:
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like to bowl?", zh: 您想哪天来打球？}
      time:
        type: time
        min: "11:00"
        max: "22:30"
        label: {en: Start time, zh: 开始时间}
        ask: {en: "What time would you like to start?", zh: 几点开始？}
      players:
        type: integer
        min: 1
        max: 16
        label: {en: Players, zh: 人数}
        ask: {en: "How many people are playing?", zh: 一共几位打球？}
      duration:
        type: integer
        unit: minutes
        min: 30
        max: 240
        label: {en: Length, zh: 时长}
        ask: {en: "How long do you want the lane for?", zh: 要打多长时间？}
      bumpers:
        type: boolean
        default: false
        label: {en: Bumpers, zh: 护栏}
  kids_party:
    about: {en: Book a children's birthday party, zh: 预订儿童生日派对}
    examples:
      en:
        - I'd like to book a birthday party
        - Do you do kids' parties?
        - {text: A party for my son Oliver on 20 March, slots: {child_name: Oliver, day: 20 March}}
        - Bowling party for ten children
        - I want to book the pizza party package
      zh:
        - 我想订一个生日派对
        - 你们能办儿童派对吗
        - {text: 3月20日给我儿子乐乐办生日会, slots: {child_name: 乐乐, day: 3月20日}}
        - 十个小朋友的保龄球派对
        - 我要订披萨派对套餐
    slots:
      day:
        type: date
        min: today
        label: {en: Party date, zh: 派对日期}
        ask: {en: "What date is the party?", zh: 派对定在哪天？}
      children:
        type: integer
        min: 5
        max: 30
        label: {en: Children, zh: 儿童人数}
        ask: {en: "How many children are coming?", zh: 有多少个小朋友参加？}
      package:
        label: {en: Package, zh: 套餐}
        ask: {en: "Which package would you like?", zh: 您想选哪个套餐？}
        options:
          basic: {label: {en: Basic, zh: 基础套餐}, synonyms: {en: [bowling only, standard], zh: [基础, 普通]}}
          pizza: {label: {en: Pizza party, zh: 披萨套餐}, synonyms: {en: [pizza], zh: [披萨]}}
          glow: {label: {en: Glow party, zh: 荧光套餐}, synonyms: {en: [glow, disco], zh: [荧光, 夜光]}}
      child_name:
        type: text
        label: {en: Birthday child, zh: 小寿星}
        ask: {en: "What is the birthday child's name?", zh: 小寿星叫什么名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we send the details to?", zh: 详情发到哪个邮箱？}
  lost_property:
    about: {en: Report something you left behind, zh: 登记遗失物品}
    examples:
      en:
        - I lost something at the bowling alley
        - Do you have a lost and found?
        - {text: I left my jacket there yesterday, slots: {item: jacket, day: yesterday}}
        - {text: "Has anyone handed in a wallet?", slots: {item: wallet}}
        - I think we forgot something at our lane
      zh:
        - 我在球馆丢了东西
        - 你们有失物招领吗
        - {text: 我昨天把外套落在你们那儿了, slots: {item: 外套, day: 昨天}}
        - {text: 有人捡到钱包吗, slots: {item: 钱包}}
        - 我们好像有东西忘在球道边了
    slots:
      item:
        type: text
        label: {en: Item, zh: 物品}
        ask: {en: "What did you lose?", zh: 您丢了什么？}
      day:
        type: date
        max: today
        label: {en: Day of visit, zh: 到店日期}
        ask: {en: "Which day were you here?", zh: 您是哪天来的？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can we call if we find it?", zh: 找到后打哪个电话联系您？}
