name: {en: Larch Ridge Ski School, zh: 松岭滑雪学校}
about: {en: "Lessons, kids' camps and rentals at the foot of the gondola", zh: 私教课、儿童营和雪具租赁}
languages: [en, zh]
timezone: America/Vancouver
region: CA
handoff: true
tasks:
  lesson:
    about: {en: Book a private lesson, zh: 预约私教课}
    examples:
      en:
        - I'd like to book a private lesson
        - Can I get a snowboard instructor on Saturday?
        - I want to learn to ski
        - Two hours of one-to-one coaching please
        - Do you have any instructors free tomorrow?
      zh:
        - 我想预约私教课
        - 周六有单板教练吗
        - 我想学滑雪
        - 约两个小时的一对一
        - 明天还有教练有空吗
    slots:
      sport:
        label: {en: Sport, zh: 项目}
        ask: {en: "Skiing or snowboarding?", zh: 学双板还是单板？}
        options:
          ski: {label: {en: Skiing, zh: 双板}, synonyms: {en: [ski, skis, alpine]}}
          snowboard: {label: {en: Snowboarding, zh: 单板}, synonyms: {en: [snowboard, boarding]}}
      level:
        label: {en: Level, zh: 水平}
        ask: {en: "What's your level?", zh: 您现在是什么水平？}
        options:
          beginner: {label: {en: Beginner, zh: 初级}, synonyms: {en: [first time, novice], zh: [零基础, 新手]}}
          intermediate: {label: {en: Intermediate, zh: 中级}, synonyms: {en: [blue runs], zh: [蓝道]}}
          advanced: {label: {en: Advanced, zh: 高级}, synonyms: {en: [expert, black runs], zh: [黑道]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like?", zh: 想约哪天？}
      time:
        type: time
        min: "08:30"
        max: "15:30"
        label: {en: Start time, zh: 开始时间}
        ask: {en: "What time would you like to start?", zh: 几点开始？}
      length:
        type: number
        unit: hours
        min: 1
        max: 6
        label: {en: Length, zh: 时长}
        ask: {en: "How many hours?", zh: 上几个小时？}
      name:
        type: text
        label: {en: Student's name, zh: 学员姓名}
        ask: {en: "What's the student's name?", zh: 学员叫什么名字？}
  camp:
    about: {en: Sign a child up for kids' camp, zh: 报名儿童营}
    examples:
      en:
        - I want to sign my child up for camp
        - Is there room in the kids' club for a 7 year old?
        - Register my daughter for the children's group
        - Do you run a spring break camp?
        - My son would like to join the junior program
      zh:
        - 我想给孩子报名儿童营
        - 7岁的孩子还有名额吗
        - 给女儿报个儿童班
        - 春假有冬令营吗
        - 我儿子想参加少儿团体课
    slots:
      child:
        type: text
        label: {en: Child's name, zh: 孩子姓名}
        ask: {en: "What's your child's name?", zh: 孩子叫什么名字？}
      age:
        type: integer
        min: 3
        max: 14
        label: {en: Age, zh: 年龄}
        ask: {en: "How old is your child?", zh: 孩子几岁了？}
      start:
        type: date
        min: today
        label: {en: First day, zh: 入营日期}
        ask: {en: "Which day will they start?", zh: 哪天开始？}
      lunch:
        type: boolean
        label: {en: Lunch, zh: 午餐}
        ask: {en: "Shall we provide lunch?", zh: 需要我们提供午餐吗？}
      phone:
        type: phone
        label: {en: Parent's phone, zh: 家长电话}
        ask: {en: "What number can we reach you on during the day?", zh: 家长的联系电话是多少？}
  rental:
    about: {en: Rent equipment, zh: 租雪具}
    examples:
      en:
        - I need to rent equipment
        - Can I hire skis for the weekend?
        - Snowboard rental from Friday to Sunday
        - I'd like to reserve some gear
        - Do you rent out snowshoes?
      zh:
        - 我要租雪具
        - 周末可以租双板吗
        - 周五到周日租一套单板
        - 想预订滑雪装备
        - 有雪鞋健行的踏雪板出租吗
    slots:
      gear:
        label: {en: Equipment, zh: 雪具}
        ask: {en: "What would you like to rent?", zh: 要租哪种雪具？}
        options:
          skis: {label: {en: Skis, zh: 双板}, synonyms: {en: [ski package]}}
          snowboard: {label: {en: Snowboard, zh: 单板}, synonyms: {en: [board]}}
          snowshoes: {label: {en: Snowshoes, zh: 踏雪板}}
      first_day:
        type: date
        min: today
        label: {en: Pick-up day, zh: 取板日期}
        ask: {en: "Which day will you pick it up?", zh: 哪天来取？}
        cues: {en: [pick up], zh: [取]}
      last_day:
        type: date
        min: today
        label: {en: Return day, zh: 归还日期}
        ask: {en: "Which day will you return it?", zh: 哪天归还？}
        cues: {en: [return], zh: [还]}
      height:
        type: number
        unit: cm
        min: 80
        max: 220
        label: {en: Height, zh: 身高}
        ask: {en: "How tall are you?", zh: 您身高多少？}
      weight:
        type: number
        unit: kg
        min: 12
        max: 160
        label: {en: Weight, zh: 体重}
        ask: {en: "What do you weigh? We need it to set the bindings.", zh: 体重多少？调固定器要用。}
      helmet:
        type: boolean
        label: {en: Helmet, zh: 头盔}
        ask: {en: "Do you need a helmet?", zh: 需要头盔吗？}
  refund:
    about: {en: Get money back for a lesson you have paid for, zh: 申请退课退款}
    label: {en: Request a refund, zh: 申请退款}
    examples:
      en:
        - I'd like to request a refund
        - I paid for a lesson but can't come
        - Can I get my money back for booking LR-2041?
        - I'm injured and need to cancel the lessons I bought
        - The lifts were closed and we missed our class
      zh:
        - 我要申请退款
        - 课已经付了钱但是去不了
        - 订单LR-2041能退钱吗
        - 我受伤了，买的课想退掉
        - 缆车停运，课没上成
    slots:
      reference:
        type: text
        pattern: '[Ll][Rr]-\d{4}'
        label: {en: Booking reference, zh: 订单号}
        ask: {en: "What's your booking reference? It looks like LR-1234.", zh: 订单号是多少？格式如 LR-1234。}
      reason:
        label: {en: Reason, zh: 原因}
        ask: {en: "What's the reason?", zh: 退款原因是什么？}
        options:
          health: {label: {en: Illness or injury, zh: 生病或受伤}, synonyms: {en: [sick, injured, hurt], zh: [生病, 受伤]}}
          weather: {label: {en: Weather, zh: 天气}, synonyms: {en: [storm, wind, no snow], zh: [暴雪, 大风]}}
          plans: {label: {en: Change of plans, zh: 行程有变}, synonyms: {en: [schedule, trip cancelled], zh: [临时有事]}}
      amount:
        type: money
        currency: CAD
        label: {en: Amount paid, zh: 已付金额}
        ask: {en: "How much did you pay?", zh: 您付了多少钱？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email did you book with?", zh: 预订时用的是哪个邮箱？}
unsupported:
  lift_tickets:
    examples:
      en: [I want to buy a lift ticket, "How much is a season pass?", Two day passes please]
      zh: [我要买缆车票, 季卡多少钱, 买两张雪票]
    reply: {en: "Lift tickets are sold by the resort, at the gondola.", zh: 雪票请到雪场缆车站购买。}
