name: {en: Gritstone Climbing Centre, zh: 磐石攀岩馆}
about: {en: "Lessons, parties and memberships", zh: 课程、派对和会员服务}
languages: [en, zh]
handoff: true
tasks:
  book_lesson:
    about: {en: Book a climbing lesson, zh: 预约攀岩课}
    examples:
      en:
        - I'd like to book a climbing lesson
        - Can I get a session with an instructor?
        - I'm a beginner and want to learn to climb
        - {text: A bouldering lesson for two on Thursday, slots: {style: bouldering, climbers: 2, day: Thursday}}
        - {text: Book an intro class at 6pm for Dana Whitlock, slots: {time: 6pm, name: Dana Whitlock}}
      zh:
        - 我想预约攀岩课
        - 可以约教练上课吗
        - 我是新手，想学攀岩
        - {text: 周四两个人上抱石课, slots: {style: bouldering, climbers: 2, day: 周四}}
        - {text: 约晚上六点的体验课，我叫林晓, slots: {time: 晚上六点, name: 林晓}}
    slots:
      style:
        label: {en: Type of climbing, zh: 攀岩类型}
        ask: {en: "Which kind of climbing would you like to learn?", zh: 您想学哪种攀岩？}
        options:
          bouldering: {label: {en: Bouldering, zh: 抱石}, synonyms: {en: [boulder], zh: [抱石攀]}}
          top_rope: {label: {en: Top rope, zh: 顶绳}, synonyms: {en: [top roping], zh: [顶绳攀]}}
          lead: {label: {en: Lead climbing, zh: 先锋攀}, synonyms: {en: [lead, sport climbing], zh: [先锋]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day would you like to come?", zh: 您想哪天来？}}
      time: {type: time, min: "10:00", max: "21:00", label: {en: Time, zh: 时间}, ask: {en: "What time should the lesson start?", zh: 几点开始上课？}}
      climbers: {type: integer, min: 1, max: 8, label: {en: Climbers, zh: 人数}, ask: {en: "How many people are climbing?", zh: 一共几个人上课？}}
      shoe_hire:
        type: boolean
        label: {en: Shoe hire, zh: 租鞋}
        ask: {en: "Do you need to hire climbing shoes?", zh: 需要租攀岩鞋吗？}
        cues: {en: [shoes], zh: [鞋]}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the booking under?", zh: 请问预约人姓名？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Which email should we send the waiver to?", zh: 免责协议发到哪个邮箱？}}
  kids_party:
    about: {en: Book a children's party, zh: 预订儿童派对}
    examples:
      en:
        - I want to book a kids' party
        - Can we have a birthday party at the wall?
        - I'm organising a climbing birthday for my daughter
        - {text: A party for 10 children on Saturday, slots: {children: 10, day: Saturday}}
        - {text: Book a two hour birthday party with food, slots: {duration: 2, food: true}}
      zh:
        - 我想订儿童派对
        - 可以在你们馆办生日会吗
        - 想给女儿办一场攀岩生日派对
        - {text: 周六给10个孩子办派对, slots: {children: 10, day: 周六}}
        - {text: 订两小时的生日会，要餐食, slots: {duration: 2, food: true}}
    slots:
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "What day is the party?", zh: 派对定在哪天？}}
      children:
        type: integer
        min: 4
        max: 30
        label: {en: Children, zh: 儿童人数}
        ask: {en: "How many children are coming?", zh: 有多少个孩子参加？}
        cues: {en: [kids], zh: [孩子, 小朋友]}
      duration: {type: number, unit: hours, min: 1, max: 4, label: {en: Length, zh: 时长}, ask: {en: "How many hours would you like?", zh: 需要几个小时？}}
      food: {type: boolean, label: {en: Party food, zh: 餐食}, ask: {en: "Would you like us to provide food?", zh: 需要我们提供餐食吗？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What's the best number to reach you on?", zh: 您的联系电话是多少？}}
  cancel_membership:
    about: {en: Cancel a membership, zh: 取消会员}
    examples:
      en:
        - I want to cancel my membership
        - Please stop my monthly pass
        - How do I end my subscription?
        - {text: Cancel my membership from 30 April, slots: {last_day: 30 April}}
        - {text: "I'm Owen Pryce and I'd like to stop being a member", slots: {name: Owen Pryce}}
      zh:
        - 我要取消会员
        - 请帮我停掉月卡
        - 怎么退会
        - {text: 会员到4月30日就终止, slots: {last_day: 4月30日}}
        - {text: 我是周凯，想退掉会员卡, slots: {name: 周凯}}
    slots:
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the membership in?", zh: 会员卡登记的姓名是？}}
      last_day: {type: date, min: today, label: {en: Last day, zh: 截止日期}, ask: {en: "When should your membership end?", zh: 您希望会员到哪天结束？}}
      reason: {type: text, label: {en: Reason, zh: 原因}, ask: {en: "Could you tell us why you're leaving?", zh: 方便说一下取消的原因吗？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the confirmation?", zh: 确认信发到哪个邮箱？}}
