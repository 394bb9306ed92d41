name: Ember Lakeside Sauna
about: {en: Private sauna sessions by the lake, zh: 湖畔私人桑拿}
languages: [en, zh]
region: GB
tasks:
  book:
    about: {en: Book a sauna session, zh: 预约桑拿}
    examples:
      en:
        - I'd like to make a booking
        - I want to book a sauna
        - Is the barrel sauna free on Friday at 6pm for two?
        - {text: "Book the steam room for three tomorrow, the name is Anna Berg", slots: {name: Anna Berg, people: 3, room: steam, day: tomorrow}}
        - Can I book another session?
        - Reserve a session for four people
      zh:
        - 我要预约
        - 我想订桑拿
        - 周五晚上六点两个人订木桶桑拿
        - {text: 明天三个人订蒸汽房，我叫王芳, slots: {name: 王芳, people: 3, room: steam, day: 明天}}
        - 我想再约一场
        - 帮我订四个人的场次
    slots:
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day?", zh: 约哪天？}}
      time: {type: time, min: "10:00", max: "21:00", label: {en: Time, zh: 时间}, ask: {en: "What time?", zh: 几点到？}}
      people: {type: integer, min: 1, max: 10, label: {en: People, zh: 人数}, ask: {en: "How many people?", zh: 一共几位？}}
      room:
        label: {en: Room, zh: 房型}
        ask: {en: "Which room?", zh: 要哪种房间？}
        options:
          barrel: {label: {en: Barrel sauna, zh: 木桶桑拿}, synonyms: {en: [barrel, wood-fired], zh: [木桶房, 木桶]}}
          infrared: {label: {en: Infrared cabin, zh: 红外线房}, synonyms: {en: [infrared, infra-red], zh: [红外, 红外线]}}
          steam: {label: {en: Steam room, zh: 蒸汽房}, synonyms: {en: [steam], zh: [湿蒸, 蒸汽]}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name is the booking under?", zh: 预约人叫什么名字？}}
  change:
    about: {en: Change a booking, zh: 修改预约}
    changes: book
    examples:
      en:
        - I need to change my booking
        - Can I move my session to another day?
        - Could we come at a different time?
        - There will be more of us than I booked for
        - Can we switch rooms?
        - Change the name on the booking to Tom Reed
      zh:
        - 我要修改预约
        - 能改到别的日子吗
        - 想换个时间
        - 人数有变化
        - 可以换个房间吗
        - 预约人改成李明
  cancel:
    about: {en: Cancel a booking, zh: 取消预约}
    cancels: book
    examples:
      en: [Please cancel my booking, We can't come any more, Cancel the session, We won't need the sauna, Call off my reservation]
      zh: [取消预约, 我们去不了了, 帮我退订, 这场不要了, 我想撤销预约]
