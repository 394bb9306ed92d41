name: {en: Greenlight Driving School, zh: 绿灯驾校}
about: {en: Lessons and intensive courses with local instructors, zh: 练车预约和速成班报名}
languages: [en, zh]
handoff: true
tasks:
  book_lesson:
    about: {en: Book a driving lesson, zh: 预约练车}
    examples:
      en:
        - I'd like to book a driving lesson
        - Can I get some time with an instructor?
        - Book me an automatic lesson on Thursday
        - I need to practise parking before my test
        - {text: A lesson tomorrow at 4pm from 8 Mill Lane, slots: {day: tomorrow, time: 4pm, pickup: 8 Mill Lane}}
      zh:
        - 我想预约练车
        - 能帮我约个教练吗
        - 周四约一节自动挡的课
        - 考试前想再练练倒车入库
        - {text: 明天下午四点练车，到建设路8号接我, slots: {day: 明天, time: 下午四点, pickup: 建设路8号}}
    slots:
      gearbox:
        label: {en: Gearbox, zh: 车型}
        ask: {en: "Manual or automatic?", zh: 您练手动挡还是自动挡？}
        options:
          manual: {label: {en: Manual, zh: 手动挡}, synonyms: {en: [stick shift], zh: [手动, C1]}}
          automatic: {label: {en: Automatic, zh: 自动挡}, synonyms: {en: [auto], zh: [自动, C2]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day would you like your lesson?", zh: 您想哪天练车？}}
      time: {type: time, min: "08:00", max: "19:00", label: {en: Start time, zh: 开始时间}, ask: {en: "What time should it start?", zh: 几点开始？}}
      duration: {type: integer, unit: minutes, min: 45, max: 180, label: {en: Length, zh: 时长}, ask: {en: "How long would you like the lesson to be?", zh: 您想练多长时间？}}
      pickup: {type: text, label: {en: Pick-up address, zh: 接送地址}, ask: {en: "Where should the instructor pick you up?", zh: 教练到哪里接您？}}
      phone: {type: phone, label: {en: Mobile, zh: 手机号}, ask: {en: "What is your mobile number?", zh: 您的手机号是多少？}}
  cancel_lesson:
    about: {en: Cancel a lesson you have booked, zh: 取消已约的课}
    examples:
      en:
        - I need to cancel my lesson
        - I can't make my driving lesson
        - Please call off Wednesday's lesson
        - Take my booking out of the diary
        - {text: "This is Amy Cole, cancel my lesson on Friday", slots: {name: Amy Cole, day: Friday}}
      zh:
        - 我要取消练车
        - 约好的课去不了了
        - 周三的课帮我退掉
        - 把我的预约撤了吧
        - {text: 我是李娜，取消周五的课, slots: {name: 李娜, day: 周五}}
    slots:
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the lesson booked under?", zh: 预约人叫什么名字？}}
      day: {type: date, min: today, label: {en: Lesson date, zh: 上课日期}, ask: {en: "Which day is the lesson?", zh: 是哪天的课？}}
      reason: {type: text, label: {en: Reason, zh: 原因}, ask: {en: "Could you tell us why you are cancelling?", zh: 请问取消的原因是什么？}}
      call_back: {type: boolean, label: {en: Call to rearrange, zh: 回电另约}, ask: {en: "Would you like us to call you to rearrange?", zh: 需要我们回电话另约时间吗？}}
  intensive_course:
    about: {en: Sign up for an intensive course, zh: 报名速成班}
    examples:
      en:
        - I want to sign up for an intensive course
        - Do you run crash courses?
        - I need to get my licence quickly
        - Enrol me on the fast-track course starting 3 May
        - I've passed my theory and want a one-week course
      zh:
        - 我想报名速成班
        - 有没有集训班
        - 我想尽快拿到驾照
        - 报5月3日开始的快班
        - 科目一过了，想报个强化班
    slots:
      age: {type: integer, min: 17, max: 90, label: {en: Age, zh: 年龄}, ask: {en: "How old are you?", zh: 您今年多大？}}
      theory_passed: {type: boolean, label: {en: Theory test passed, zh: 已过理论考试}, ask: {en: "Have you passed your theory test?", zh: 您通过理论考试（科目一）了吗？}, cues: {en: [theory], zh: [科目一, 理论]}}
      experience: {type: number, unit: hours, min: 0, max: 300, label: {en: Hours driven, zh: 已练小时数}, ask: {en: "How many hours of driving have you done so far?", zh: 您之前练过多少小时？}}
      start: {type: date, min: today, label: {en: Start date, zh: 开课日期}, ask: {en: "When would you like to start?", zh: 您想哪天开始？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Which email should we send the details to?", zh: 课程资料发到哪个邮箱？}}
