name: {en: Ward's Locks, zh: 安达锁业}
languages: [en, zh]
handoff: true
tasks:
  callout:
    about: {en: Get help with a lockout or a faulty lock, zh: 上门开锁修锁}
    examples:
      en: [I need a locksmith to come out, I'm locked out, My door won't open, "Can you repair a broken lock?", I can't get into my house]
      zh: [我需要师傅上门, 我被锁在外面了, 门打不开了, 能修锁吗, 我进不了家门]
    slots:
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "What is the address?", zh: 地址是哪里？}}
      problem: {type: text, label: {en: Problem, zh: 故障}, ask: {en: "Describe what is wrong with the lock.", zh: 请描述锁的情况。}}
      has_id: {type: boolean, label: {en: Photo ID, zh: 身份证件}, ask: {en: "Do you have photo ID with you?", zh: 您带身份证件了吗？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What is your phone number?", zh: 您的电话是多少？}}
  fit:
    about: {en: Have new locks fitted, zh: 预约安装新锁}
    examples:
      en: [I'd like new locks fitted, "Can you change my locks?", Install a smart lock for me, I want to replace 2 locks, Book a lock installation]
      zh: [我想装新锁, 能帮我换锁吗, 给我装个智能锁, 我要换2把锁, 预约安装门锁]
    slots:
      kind:
        label: {en: Lock type, zh: 锁型}
        ask: {en: "Which type of lock?", zh: 要哪种锁？}
        options:
          cylinder: {label: {en: Cylinder, zh: 普通锁}, synonyms: [euro, 机械锁]}
          deadbolt: {label: {en: Deadbolt, zh: 防盗锁}, synonyms: [deadlock, mortice]}
          smart: {label: {en: Smart lock, zh: 智能锁}, synonyms: [keypad, fingerprint, 指纹锁]}
      count: {type: integer, min: 1, max: 20, label: {en: Locks, zh: 数量}, ask: {en: "How many locks?", zh: 装几把？}}
      thickness: {type: number, unit: mm, min: 20, max: 120, label: {en: Door thickness, zh: 门厚}, ask: {en: "How thick is the door, in mm?", zh: 门厚多少毫米？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day suits you?", zh: 哪天方便？}}
      time: {type: time, min: "08:00", max: "18:00", label: {en: Time, zh: 时间}, ask: {en: "What time?", zh: 几点方便？}}
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "What is the address?", zh: 地址是哪里？}}
  keys:
    about: {en: Order copies of a key, zh: 配钥匙}
    examples:
      en: [I need some keys cut, "Can you copy a key?", I'd like 3 spare keys, Order duplicate keys, Make me extra keys]
      zh: [我要配钥匙, 能复制钥匙吗, 想要3把备用钥匙, 订几把一样的钥匙, 帮我多做几把钥匙]
    slots:
      copies: {type: integer, min: 1, max: 50, label: {en: Copies, zh: 数量}, ask: {en: "How many copies?", zh: 配几把？}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What is your name?", zh: 请问您的姓名？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "What is your email?", zh: 您的邮箱是？}}
