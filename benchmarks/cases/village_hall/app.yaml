name: {en: Ashby Village Hall, zh: 阿什比村礼堂}
languages: [en, zh]
region: GB
handoff: true
tasks:
  hire:
    about: {en: Hire a room, zh: 租用场地}
    examples:
      en: ["I'd like to hire a room", "Can I book the hall for a party?", "We need somewhere to hold a meeting", "Is the main hall free on Saturday?", "I want to rent space for a class"]
      zh: [我想租场地, 能订礼堂办聚会吗, 我们需要一个开会的地方, 周六大厅有空吗, 想租个房间上课]
    slots:
      room:
        label: {en: Room, zh: 房间}
        ask: {en: "Which room would you like?", zh: 您想租哪个房间？}
        options:
          main: {label: {en: Main hall, zh: 大厅}, synonyms: {en: [big hall, large room], zh: [主厅]}}
          committee: {label: {en: Committee room, zh: 会议室}, synonyms: {en: [meeting room, small room], zh: [小房间]}}
          garden: {label: {en: Garden room, zh: 花园厅}, synonyms: {en: [conservatory], zh: [阳光房]}}
      day: {type: date, min: today, label: {en: Date, zh: 日期}, ask: {en: "On which date?", zh: 哪一天用？}}
      start: {type: time, min: "09:00", max: "20:30", label: {en: Start, zh: 开始时间}, ask: {en: "What time will you start?", zh: 几点开始？}}
      duration: {type: number, unit: hours, min: 1, max: 12, label: {en: Duration, zh: 时长}, ask: {en: "For how many hours?", zh: 用几个小时？}}
      guests: {type: integer, min: 1, max: 150, label: {en: People, zh: 人数}, ask: {en: "How many people are coming?", zh: 有多少人参加？}}
      kitchen: {type: boolean, label: {en: Kitchen, zh: 厨房}, ask: {en: "Will you need the kitchen?", zh: 需要用厨房吗？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name shall I put down?", zh: 请问您的姓名？}}
  fault:
    about: {en: Report a problem with the building, zh: 设施报修}
    examples:
      en: ["I want to report a problem", "Something is broken at the hall", "The heating isn't working", "There's a leak in the toilets", "Who do I tell about some damage?"]
      zh: [我要报修, 礼堂有东西坏了, 暖气不热, 厕所漏水了, 设施损坏了跟谁说]
    slots:
      problem: {type: text, label: {en: Problem, zh: 问题}, ask: {en: "Please describe the problem.", zh: 请描述一下问题。}}
      noticed: {type: date, max: today, label: {en: Noticed on, zh: 发现日期}, ask: {en: "When did you notice it?", zh: 哪天发现的？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "What's your email address?", zh: 您的邮箱是什么？}}
  tickets:
    about: {en: Reserve tickets for an event, zh: 预订活动门票}
    examples:
      en: ["I'd like to reserve tickets", "Two tickets for the quiz please", "Can I get seats for film night?", "Are there tickets left?", "Put me down for the barn dance"]
      zh: [我想订票, 要两张问答比赛的票, 电影之夜还有座位吗, 活动还有票吗, 我要报名参加舞会]
    slots:
      event:
        label: {en: Event, zh: 活动}
        ask: {en: "For which event?", zh: 哪个活动？}
        options:
          quiz: {label: {en: Quiz night, zh: 问答比赛}, synonyms: {en: [quiz], zh: [问答]}}
          film: {label: {en: Film night, zh: 电影之夜}, synonyms: {en: [film, movie], zh: [电影]}}
          dance: {label: {en: Barn dance, zh: 乡村舞会}, synonyms: {en: [dance, ceilidh], zh: [舞会]}}
      count: {type: integer, min: 1, max: 12, label: {en: Tickets, zh: 票数}, ask: {en: "How many tickets?", zh: 要几张票？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name shall I hold them under?", zh: 用什么名字留票？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What's your phone number?", zh: 您的电话是多少？}}
