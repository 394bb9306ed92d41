name: {en: Larkfield Riding Stables, zh: 云雀马场}
languages: [en, zh]
region: GB
handoff: true
tasks:
  lesson:
    about: {en: Book a riding lesson, zh: 预约马术课}
    examples:
      en: [I'd like to book a riding lesson, I want to learn to ride, "Do you have a beginner lesson on Saturday?", "Can I get a session with an instructor?", {text: Book a lesson for Emma Clarke, slots: {rider: Emma Clarke}}]
      zh: [我想预约一节马术课, 我想学骑马, 周六有初级课吗, 能约教练上课吗, {text: 给王小雨约一节课, slots: {rider: 王小雨}}]
    slots:
      level:
        label: {en: Level, zh: 水平}
        ask: {en: "What level is the rider?", zh: 骑手是什么水平？}
        options:
          beginner: {label: {en: Beginner, zh: 初级}, synonyms: {en: [novice, never ridden], zh: [新手, 零基础]}}
          intermediate: {label: {en: Intermediate, zh: 中级}, synonyms: {en: [some experience], zh: [有点基础]}}
          advanced: {label: {en: Advanced, zh: 高级}, synonyms: {en: [expert, very experienced], zh: [老手]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day would you like?", zh: 您想约哪天？}}
      time: {type: time, min: "08:00", max: "18:00", label: {en: Time, zh: 时间}, ask: {en: "What time would you like?", zh: 您想约几点？}}
      rider: {type: text, label: {en: Rider, zh: 骑手姓名}, ask: {en: "What is the rider's name?", zh: 骑手叫什么名字？}}
      weight: {type: number, unit: kg, min: 15, max: 110, label: {en: Weight, zh: 体重}, ask: {en: "How much does the rider weigh?", zh: 骑手体重多少？}}
      hat: {type: boolean, label: {en: Borrow a hat, zh: 借头盔}, ask: {en: "Do you need to borrow a riding hat?", zh: 需要借头盔吗？}}
  trek:
    about: {en: Book a guided countryside ride, zh: 预约户外野骑}
    examples:
      en: [We'd like to go on a trek, Book a hack for three people, "Can we do a beach ride on Sunday?", I want a guided trail ride, "Do you take groups out pony trekking?"]
      zh: [我们想去野骑, 订三个人的外骑, 周日可以去海边骑马吗, 我想跟向导骑马出游, 你们带团户外骑行吗]
    slots:
      riders: {type: integer, min: 1, max: 10, label: {en: Riders, zh: 人数}, ask: {en: "How many people are riding?", zh: 几个人骑？}}
      route:
        label: {en: Route, zh: 路线}
        ask: {en: "Which route would you like?", zh: 想走哪条路线？}
        options:
          forest: {label: {en: Forest, zh: 森林}, synonyms: {en: [woods, woodland], zh: [树林]}}
          beach: {label: {en: Beach, zh: 海滩}, synonyms: {en: [coast, seaside], zh: [海边, 沙滩]}}
          hills: {label: {en: Hills, zh: 山地}, synonyms: {en: [moor], zh: [山路, 山上]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day would you like to ride?", zh: 想哪天去？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What is your phone number?", zh: 您的电话是多少？}}
  cancel_booking:
    about: {en: Cancel a lesson or a ride, zh: 取消已有的预约}
    examples:
      en: [I need to cancel a booking, Please cancel my lesson on Friday, We can't make our trek, Call off my ride, I won't be able to come to my lesson]
      zh: [我要取消预约, 请取消我周五的课, 野骑我们去不了了, 把我订的骑行退掉, 我不能来上课了]
    slots:
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the booking under?", zh: 预约人叫什么名字？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day is the booking for?", zh: 预约的是哪天？}}
      reason: {type: text, label: {en: Reason, zh: 原因}, ask: {en: "Why are you cancelling?", zh: 请问取消的原因是什么？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the confirmation?", zh: 确认信发到哪个邮箱？}}
