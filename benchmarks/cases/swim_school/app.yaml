name: {en: Otter Swim School, zh: 水獭游泳学校}
languages: [en, zh]
handoff: true
tasks:
  enrol:
    about: {en: Enrol a child in group classes, zh: 给孩子报游泳班}
    examples:
      en: [I'd like to enrol my child, Sign my son up for swimming classes, "Do you have places in the kids' groups?", Register my daughter for the term, Classes for a 6 year old beginner]
      zh: [我想给孩子报名, 给儿子报个游泳班, 儿童班还有名额吗, 帮女儿报这学期的课, 6岁孩子想上初级班]
    slots:
      name: {type: text, label: {en: Child's name, zh: 孩子姓名}, ask: {en: "What is your child's name?", zh: 孩子叫什么名字？}}
      age: {type: integer, min: 3, max: 16, label: {en: Age, zh: 年龄}, ask: {en: "How old is your child?", zh: 孩子几岁？}}
      level:
        label: {en: Level, zh: 水平}
        ask: {en: "Which level?", zh: 什么水平？}
        options:
          beginner: {label: {en: Beginner, zh: 初级}, synonyms: [novice, 零基础]}
          improver: {label: {en: Improver, zh: 中级}, synonyms: [intermediate]}
          advanced: {label: {en: Advanced, zh: 高级}, synonyms: [squad]}
      floats: {type: boolean, label: {en: Armbands, zh: 浮袖}, ask: {en: "Does your child need armbands?", zh: 孩子需要浮袖吗？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "What is your email?", zh: 您的邮箱是？}}
  private:
    about: {en: Book a private lesson, zh: 预约私教课}
    examples:
      en: [I want to book a private lesson, "Can I get one-to-one coaching?", A private session on Friday, I'd like a coach to myself, Book an individual swimming lesson]
      zh: [我想约私教课, 可以一对一教吗, 周五上一节私教, 想找教练单独教我, 预约个人游泳课]
    slots:
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day?", zh: 想约哪天？}}
      time: {type: time, min: "09:00", max: "20:00", label: {en: Time, zh: 时间}, ask: {en: "What time?", zh: 几点？}}
      length: {type: number, unit: minutes, min: 20, max: 120, label: {en: Length, zh: 时长}, ask: {en: "How many minutes?", zh: 上多少分钟？}}
      goal: {type: text, label: {en: Goal, zh: 目标}, ask: {en: "Describe what you would like to work on.", zh: 请说说您想练什么。}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What is your phone number?", zh: 您的电话是多少？}}
  cancel:
    about: {en: Cancel a booked lesson, zh: 取消已约的课}
    examples:
      en: [I need to cancel a lesson, We can't make our class, Cancel my lesson on Thursday, Please call off my booking, My child won't be coming to swimming]
      zh: [我要取消一节课, 我们上不了课了, 取消周四的课, 请撤销我的预约, 孩子不来上游泳课了]
    slots:
      day: {type: date, min: today, label: {en: Lesson day, zh: 上课日期}, ask: {en: "Which day is the lesson?", zh: 是哪天的课？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What is the swimmer's name?", zh: 学员叫什么名字？}}
      refund: {type: boolean, label: {en: Refund, zh: 退款}, ask: {en: "Would you like a refund?", zh: 需要退款吗？}}
