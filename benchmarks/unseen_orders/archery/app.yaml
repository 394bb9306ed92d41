name: Yew Tree Archery
about: {en: Coached archery sessions for groups, zh: 有教练指导的射箭体验}
languages: [en, zh]
region: GB
tasks:
  book:
    about: {en: Book an archery session, zh: 预约射箭}
    examples:
      en:
        - I'd like to make a booking
        - I want to book archery
        - Do you have a lane for four on Saturday at 11am?
        - {text: "Longbow session for two tomorrow, under Kate Moss", slots: {name: Kate Moss, archers: 2, bow: longbow, day: tomorrow}}
        - Can I book another session?
        - Reserve a lesson for six people
      zh:
        - 我要预约
        - 我想约射箭
        - 周六上午十一点四个人有箭道吗
        - {text: 明天两个人体验长弓，我叫张伟, slots: {name: 张伟, archers: 2, bow: longbow, day: 明天}}
        - 我想再约一场
        - 帮我订六个人的体验课
    slots:
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day?", zh: 约哪天？}}
      time: {type: time, min: "09:00", max: "18:00", label: {en: Start time, zh: 开始时间}, ask: {en: "What time would you like to start?", zh: 几点开始？}}
      archers: {type: integer, min: 1, max: 16, label: {en: Archers, zh: 人数}, ask: {en: "How many people will be shooting?", zh: 几个人射箭？}, cues: [people, group, 人]}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name shall we put down?", zh: 请留个名字？}}
      bow:
        label: {en: Bow, zh: 弓型}
        default: recurve
        options:
          recurve: {label: {en: Recurve bow, zh: 反曲弓}, synonyms: {en: [recurve, Olympic bow], zh: [反曲]}}
          longbow: {label: {en: Longbow, zh: 长弓}, synonyms: {en: [long bow, traditional], zh: [传统弓]}}
          compound: {label: {en: Compound bow, zh: 复合弓}, synonyms: {en: [compound], zh: [复合, 滑轮弓]}}
  change:
    about: {en: Change a booking, zh: 修改预约}
    changes: book
    examples:
      en:
        - I need to change my booking
        - Can I reschedule our session?
        - Could we start at a different time?
        - Our group size has changed
        - Can we use a different bow?
        - Put the booking under Ben Hill instead
      zh:
        - 我要修改预约
        - 我想改期
        - 能换个时间开始吗
        - 人数要改一下
        - 可以换一种弓吗
        - 名字改成刘洋
  cancel:
    about: {en: Cancel a booking, zh: 取消预约}
    cancels: book
    examples:
      en: [Please cancel my booking, We can't come any more, Cancel the session, We won't need the lane, Call off my reservation]
      zh: [取消预约, 我们去不了了, 帮我退订, 这场不要了, 我想撤销预约]
