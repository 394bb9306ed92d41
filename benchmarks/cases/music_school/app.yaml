name: Larkfield Music School
tasks:
  trial:
    about: {en: Book a trial lesson, zh: 预约试听课}
    examples:
      en: [I'd like a trial lesson, My daughter wants to learn piano, Can I try a class first, Do you do taster lessons, Sign me up for a first guitar lesson]
      zh: [我想约一节试听课, 女儿想学钢琴, 可以先体验一下吗, 有没有体验课, 想报名试听吉他]
    slots:
      student: {type: text, label: {en: Student's name, zh: 学员姓名}}
      age: {type: integer, min: 3, max: 99, label: {en: Age, zh: 年龄}, ask: {en: "How old is the student?", zh: 学员几岁？}}
      instrument: {label: {en: Instrument, zh: 乐器}, options: {piano: [keyboard, 钢琴], guitar: [吉他], violin: [fiddle, 小提琴], drums: [percussion, 架子鼓]}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}}
      time: {type: time, min: "10:00", max: "20:00", label: {en: Time, zh: 时间}}
  room:
    about: {en: Hire a practice room, zh: 预订琴房}
    examples:
      en: [I want to hire a practice room, Is there a room free to rehearse in, Book a studio for an hour, Our band needs rehearsal space, Can I come in and practise tomorrow]
      zh: [我想订琴房, 有空的练习室吗, 琴房订一个小时, 乐队想找地方排练, 明天能来练琴吗]
    slots:
      day: {type: date, min: today, label: {en: Day, zh: 日期}}
      time: {type: time, min: "09:00", max: "20:30", label: {en: Start time, zh: 开始时间}}
      length: {type: integer, unit: minutes, label: {en: Length, zh: 时长}, ask: {en: "How long do you need it for?", zh: 需要用多久？}}
      member: {type: boolean, label: {en: Current student, zh: 本校学员}, ask: {en: "Are you a student here?", zh: 您是本校学员吗？}}
      email: {type: email, label: {en: Email, zh: 邮箱}}
  withdraw:
    about: {en: Cancel regular lessons, zh: 退课}
    examples:
      en: [I want to cancel my lessons, My son is stopping lessons, How do I withdraw from the course, Please end our enrolment, I'm giving notice on my weekly class]
      zh: [我要退课, 儿子不想继续上课了, 怎么办理退学, 请帮我停掉课程, 以后的课都取消]
    slots:
      student: {type: text, label: {en: Student's name, zh: 学员姓名}}
      last_day: {type: date, min: today, label: {en: Last lesson, zh: 最后上课日期}}
      reason: {label: {en: Reason, zh: 原因}, options: {cost: {label: {en: Cost, zh: 费用}, synonyms: [expensive, price, 太贵]}, moving: {label: {en: Moving away, zh: 搬家}, synonyms: [relocating, 搬走]}, busy: {label: {en: Too busy, zh: 太忙}, synonyms: [no time, 没时间]}}}
