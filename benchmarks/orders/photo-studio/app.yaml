name: {en: Northlight Photo Studio, zh: 北光照相馆}
languages: [en, zh]
tasks:
  book:
    about: {en: Book a photo session, zh: 预约拍照}
    examples:
      en: ["I'd like to book a photo session", "Can we get a family portrait on Saturday?", I need headshots for two people at 2pm, "Do you have a slot for a shoot?"]
      zh: [我想预约拍照, 周六想拍全家福, 两个人下午两点拍形象照]
    slots:
      shoot:
        label: {en: Kind of shoot, zh: 拍摄类型}
        options:
          family: {label: {en: Family portrait, zh: 全家福}}
          headshot: {label: {en: Headshots, zh: 形象照}, synonyms: [business portrait, 职业照]}
          graduation: {label: {en: Graduation, zh: 毕业照}}
          passport: {label: {en: Passport photos, zh: 证件照}, synonyms: [ID photo]}
      day: {type: date, min: today, label: {en: Day, zh: 日期}}
      time: {type: time, min: "09:00", max: "18:00", label: {en: Time, zh: 时间}}
      people: {type: integer, min: 1, max: 12, label: {en: People, zh: 人数}}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the booking under?", zh: 请问预约人姓名？}
  change:
    about: {en: Change a session, zh: 修改预约}
    changes: book
    examples:
      en: ["Can I move my session?", I need to change my booking, More people are coming to the shoot, "Could we come at a different time?"]
      zh: [我想改一下预约, 拍照能换个时间吗, 人数有变化]
  cancel:
    about: {en: Cancel a session, zh: 取消预约}
    cancels: book
    examples:
      en: [Please cancel my session, "We won't be coming for the photos", I want to cancel the booking]
      zh: [我要取消预约, 照片不拍了, 我们不来了]
  restore:
    about: {en: Have an old photo restored, zh: 修复老照片}
    examples:
      en: ["Can you restore an old photo?", I have a damaged picture that needs repairing, "Do you fix faded photographs?"]
      zh: [能修复老照片吗, 我有张照片破损了想修, 褪色的照片可以翻新吗]
    slots:
      email: {type: email, label: {en: Email for the quote, zh: 接收报价的邮箱}}
