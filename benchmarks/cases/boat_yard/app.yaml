name: {en: Heron Quay Boatyard, zh: 鹭湾船厂}
about: {en: "Lift-outs, repairs and visitor berths", zh: 吊船上岸、维修和临时泊位}
languages: [en, zh]
handoff: true
tasks:
  lift_out:
    about: {en: Have your boat lifted out of the water, zh: 预约吊船上岸}
    label: {en: Lift-out, zh: 吊船上岸}
    examples:
      en:
        - I'd like to book a lift-out
        - Can you haul my boat out?
        - I need the crane on Thursday for a 9 metre yacht
        - My boat has to come ashore for antifouling
        - {text: Please lift Sea Holly on Friday, slots: {boat_name: Sea Holly, day: Friday}}
      zh:
        - 我想预约吊船上岸
        - 能把我的船吊出水吗
        - 周四要用吊机，船长9米
        - 我的船要上排刷防污漆
        - {text: 周五把海风号吊上来, slots: {boat_name: 海风号, day: 周五}}
    slots:
      boat_name: {type: text, label: {en: Boat name, zh: 船名}, ask: {en: "What is the boat's name?", zh: 船名叫什么？}}
      length: {type: number, unit: m, min: 3, max: 25, label: {en: Length, zh: 船长}, ask: {en: "How long is the boat, in metres?", zh: 船有多少米长？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day should we lift her?", zh: 哪天吊船？}}
      time: {type: time, min: "07:00", max: "17:00", label: {en: Time, zh: 时间}, ask: {en: "What time can you be at the hoist?", zh: 您几点能到吊机位？}}
      wash: {type: boolean, label: {en: Pressure wash, zh: 冲洗船底}, ask: {en: "Would you like the hull pressure washed?", zh: 需要高压冲洗船底吗？}, cues: {en: [wash], zh: [冲洗]}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What is the best number for you?", zh: 您的联系电话是？}}
  repair:
    about: {en: Ask for a repair, zh: 船只报修}
    examples:
      en:
        - My boat needs a repair
        - Can someone take a look at my boat?
        - {text: The engine keeps cutting out, slots: {area: engine, fault: The engine keeps cutting out}}
        - I need a quote for some rigging work
        - There's a crack in the hull that needs fixing
      zh:
        - 我的船需要维修
        - 能找师傅看看我的船吗
        - {text: 发动机老是熄火, slots: {area: engine, fault: 发动机老是熄火}}
        - 修索具想问个报价
        - 船体有裂缝要补
    slots:
      area:
        label: {en: Kind of work, zh: 维修类别}
        ask: {en: "Which part of the boat needs work?", zh: 是哪方面的问题？}
        options:
          engine: {label: {en: Engine, zh: 发动机}, synonyms: {en: [motor, outboard], zh: [引擎, 马达]}}
          hull: {label: {en: Hull, zh: 船体}, synonyms: {en: [keel, gelcoat], zh: [船壳, 龙骨]}}
          electrics: {label: {en: Electrics, zh: 电路}, synonyms: {en: [wiring, battery], zh: [电气, 电瓶]}}
          rigging: {label: {en: Rigging, zh: 索具}, synonyms: {en: [mast, sails], zh: [桅杆, 帆]}}
      fault: {type: text, label: {en: The problem, zh: 故障描述}, ask: {en: "Please describe the problem.", zh: 请描述一下故障情况。}}
      afloat: {type: boolean, label: {en: In the water, zh: 船在水里}, ask: {en: "Is the boat in the water at the moment?", zh: 船现在在水里吗？}}
      name: {type: text, label: {en: Your name, zh: 姓名}, ask: {en: "What is your name?", zh: 请问您怎么称呼？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}}
  visitor_berth:
    about: {en: Reserve a visitor berth, zh: 预订临时泊位}
    examples:
      en:
        - I'd like to reserve a berth
        - Do you have a visitor mooring free?
        - A pontoon space from Friday to Sunday
        - We need somewhere to tie up our motorboat
        - Can we stay overnight in your marina?
      zh:
        - 我想订个泊位
        - 还有临时泊位吗
        - 周五到周日要个船位
        - 我们的机动艇想找地方靠泊
        - 可以在你们码头停船过夜吗
    slots:
      arrival: {type: date, min: today, label: {en: Arrival, zh: 到港日期}, ask: {en: "Which day do you arrive?", zh: 哪天到港？}, cues: {en: [arrive], zh: [到港]}}
      departure: {type: date, min: today, label: {en: Departure, zh: 离港日期}, ask: {en: "Which day do you leave?", zh: 哪天离港？}, cues: {en: [leave], zh: [离开]}}
      boat_type:
        label: {en: Type of boat, zh: 船型}
        ask: {en: "What type of boat is it?", zh: 是什么类型的船？}
        options:
          sailing: {label: {en: Sailing yacht, zh: 帆船}, synonyms: {en: [sailboat, sloop], zh: [单体帆船]}}
          motor: {label: {en: Motorboat, zh: 机动艇}, synonyms: {en: [motor cruiser, powerboat], zh: [快艇, 摩托艇]}}
          catamaran: {label: {en: Catamaran, zh: 双体船}, synonyms: {en: [multihull], zh: [双体]}}
      people: {type: integer, min: 1, max: 12, label: {en: People aboard, zh: 船上人数}, ask: {en: "How many people are aboard?", zh: 船上有几个人？}}
      shore_power: {type: boolean, label: {en: Shore power, zh: 岸电}, ask: {en: "Do you need shore power?", zh: 需要接岸电吗？}, cues: {en: [electricity, hook-up], zh: [接电]}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Which email should the confirmation go to?", zh: 确认信发到哪个邮箱？}}
