name: {en: Clearview Opticians, zh: 明视眼镜}
about: {en: "Eye tests, contact lenses and repairs", zh: 验光、隐形眼镜和眼镜维修}
languages: [en, zh]
handoff: true
tasks:
  eye_test:
    about: {en: Book an eye test, zh: 预约验光}
    examples:
      en:
        - I'd like to book an eye test
        - Can I get my eyes checked?
        - Sight test on Thursday at 10am please
        - I need an appointment with the optometrist
        - {text: An eye exam for Peter Marsh who is 52, slots: {name: Peter Marsh, age: 52}}
      zh:
        - 我想预约验光
        - 可以检查一下视力吗
        - 周四上午十点验光
        - 帮我约验光师
        - {text: 给王建国约个眼睛检查，52岁, slots: {name: 王建国, age: 52}}
    slots:
      branch:
        label: {en: Branch, zh: 门店}
        ask: {en: "Which branch would you like to visit?", zh: 您想去哪家门店？}
        options:
          high_street: {label: {en: High Street, zh: 步行街店}, synonyms: {en: [town centre], zh: [步行街, 市中心]}}
          riverside: {label: {en: Riverside, zh: 滨江店}, synonyms: {zh: [滨江]}}
          station: {label: {en: Station Square, zh: 火车站店}, synonyms: {en: [station], zh: [火车站]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like?", zh: 您想约哪天？}
      time:
        type: time
        min: "08:30"
        max: "19:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time suits you?", zh: 几点方便？}
      name:
        type: text
        label: {en: Patient's name, zh: 姓名}
        ask: {en: "What is the patient's name?", zh: 验光的人叫什么名字？}
      age:
        type: integer
        min: 3
        max: 110
        label: {en: Age, zh: 年龄}
        ask: {en: "How old is the patient?", zh: 多大年龄？}
      first_visit:
        type: boolean
        label: {en: First visit, zh: 首次到店}
        ask: {en: "Is this the first visit to us?", zh: 是第一次来我们店吗？}
        cues: {en: [first time, new patient], zh: [第一次]}
      phone:
        type: phone
        label: {en: Mobile, zh: 手机号}
        ask: {en: "Which mobile number should we text the reminder to?", zh: 提醒短信发到哪个手机号？}
  order_lenses:
    about: {en: Order contact lenses, zh: 订购隐形眼镜}
    examples:
      en:
        - I want to order contact lenses
        - Can I reorder my contacts?
        - Two boxes of dailies please
        - I'm running out of lenses
        - {text: Post my monthly lenses to 3 Elm Close, slots: {lens: monthly, address: 3 Elm Close}}
      zh:
        - 我想买隐形眼镜
        - 可以续订隐形眼镜吗
        - 要两盒日抛
        - 我的隐形快用完了
        - {text: 月抛寄到中山路3号, slots: {lens: monthly, address: 中山路3号}}
    slots:
      lens:
        label: {en: Lens type, zh: 镜片类型}
        ask: {en: "Which type of lens do you wear?", zh: 您戴哪种隐形眼镜？}
        options:
          daily: {label: {en: Daily, zh: 日抛}, synonyms: {en: [dailies, one-day]}}
          fortnightly: {label: {en: Fortnightly, zh: 双周抛}, synonyms: {en: [two-weekly], zh: [两周抛]}}
          monthly: {label: {en: Monthly, zh: 月抛}, synonyms: {en: [monthlies]}}
      diameter:
        type: number
        unit: mm
        min: 13
        max: 15
        label: {en: Diameter (mm), zh: 直径（毫米）}
        ask: {en: "What is the diameter in millimetres? It is marked DIA on the box.", zh: 镜片直径是多少毫米？盒子上标着 DIA。}
      boxes:
        type: integer
        min: 1
        max: 24
        label: {en: Boxes, zh: 盒数}
        ask: {en: "How many boxes?", zh: 要几盒？}
      address:
        type: text
        label: {en: Address, zh: 收货地址}
        ask: {en: "Where should we send them?", zh: 寄到哪里？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "What is your email address?", zh: 您的邮箱是什么？}
      solution:
        type: boolean
        default: false
        label: {en: Cleaning solution, zh: 护理液}
        cues: {en: [solution]}
  repair:
    about: {en: Get your glasses repaired, zh: 维修眼镜}
    examples:
      en:
        - I need my glasses repaired
        - Do you fix spectacles?
        - {text: "Can you mend my glasses, the hinge is loose", slots: {problem: the hinge is loose}}
        - My frames are broken
        - I'd like to drop my specs in for repair tomorrow
      zh:
        - 我想修眼镜
        - 你们能维修眼镜吗
        - {text: 眼镜铰链松了，帮我修修, slots: {problem: 铰链松了}}
        - 我的镜架坏了
        - 明天把眼镜送过去修
    slots:
      problem:
        type: text
        label: {en: Problem, zh: 问题描述}
        ask: {en: "What has happened to them?", zh: 眼镜出了什么问题？}
      material:
        label: {en: Frame material, zh: 镜架材质}
        ask: {en: "What is the frame made of?", zh: 镜架是什么材质的？}
        options:
          metal: {label: {en: Metal, zh: 金属}, synonyms: {en: [steel, titanium], zh: [钛, 合金]}}
          plastic: {label: {en: Plastic, zh: 塑料}, synonyms: {en: [acetate], zh: [板材]}}
          wood: {label: {en: Wood, zh: 木质}, synonyms: {en: [bamboo], zh: [木头]}}
      bought_here:
        type: boolean
        label: {en: Bought from us, zh: 本店购买}
        ask: {en: "Did you buy them from us?", zh: 是在我们店买的吗？}
      drop_off:
        type: date
        min: today
        label: {en: Drop-off day, zh: 送修日期}
        ask: {en: "Which day will you bring them in?", zh: 您哪天送过来？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "Can I take your name?", zh: 请问怎么称呼？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number should we ring when they are ready?", zh: 修好后打哪个电话通知您？}
