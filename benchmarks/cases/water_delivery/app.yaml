name: {en: Clearwell Water, zh: 清泉送水}
about: {en: Bottled water and dispensers for homes and offices, zh: 家庭和办公室桶装水配送、饮水机维修}
languages: [en, zh]
handoff: true
tasks:
  order:
    about: {en: Order a one-off delivery of water, zh: 订一次桶装水}
    label: {en: Order water, zh: 订水}
    examples:
      en:
        - I'd like to order some water
        - Can you bring us a refill?
        - Send three bottles of spring water tomorrow
        - {text: Two bottles to 14 Mill Lane please, slots: {bottles: 2, address: 14 Mill Lane}}
        - We've run out of water
      zh:
        - 我要订水
        - 麻烦送一下水
        - 明天送三桶山泉水
        - {text: 送两桶到幸福路14号, slots: {bottles: 2, address: 幸福路14号}}
        - 家里没水了
    slots:
      water:
        label: {en: Water, zh: 水的种类}
        ask: {en: "Which kind of water would you like?", zh: 您要哪种水？}
        options:
          spring: {label: {en: Spring water, zh: 山泉水}, synonyms: {en: [spring, natural], zh: [山泉, 天然水]}}
          purified: {label: {en: Purified water, zh: 纯净水}, synonyms: {en: [purified, filtered], zh: [纯水, 纯净]}}
          mineral: {label: {en: Mineral water, zh: 矿泉水}, synonyms: {en: [mineral], zh: [矿泉, 矿物质水]}}
          distilled: {label: {en: Distilled water, zh: 蒸馏水}, synonyms: {en: [distilled], zh: [蒸馏]}}
      bottles:
        type: integer
        min: 1
        max: 40
        label: {en: Bottles, zh: 桶数}
        ask: {en: "How many bottles?", zh: 要几桶？}
      address:
        type: text
        label: {en: Address, zh: 送水地址}
        ask: {en: "What is the delivery address?", zh: 送到什么地址？}
      day:
        type: date
        min: today
        label: {en: Delivery day, zh: 配送日期}
        ask: {en: "Which day should we deliver?", zh: 哪天送？}
      window:
        label: {en: Time of day, zh: 配送时段}
        ask: {en: "Morning, afternoon or evening?", zh: 上午、下午还是晚上送？}
        options:
          morning: {label: {en: Morning, zh: 上午}, synonyms: {en: [before noon, first thing], zh: [早上, 一早]}}
          afternoon: {label: {en: Afternoon, zh: 下午}, synonyms: {en: [after lunch], zh: [午后]}}
          evening: {label: {en: Evening, zh: 晚上}, synonyms: {en: [after work, tonight], zh: [傍晚, 下班后]}}
      phone:
        type: phone
        label: {en: Phone, zh: 联系电话}
        ask: {en: "What number can the driver call?", zh: 送水师傅打哪个电话联系您？}
  subscribe:
    about: {en: Start regular water deliveries, zh: 开通定期送水}
    label: {en: Regular deliveries, zh: 定期送水}
    examples:
      en:
        - I want to set up regular deliveries
        - Can I start a water subscription?
        - We'd like water delivered every week
        - Sign our office up for a monthly plan
        - I'd like a standing order with a dispenser
      zh:
        - 我想开通定期送水
        - 可以办长期订水套餐吗
        - 希望每周固定送水
        - 给我们公司办个每月配送
        - 想长期订水，顺便租台饮水机
    slots:
      frequency:
        label: {en: How often, zh: 配送频率}
        ask: {en: "How often should we come?", zh: 多久送一次？}
        options:
          weekly: {label: {en: Weekly, zh: 每周}, synonyms: {en: [every week, once a week], zh: [每星期, 一周一次]}}
          fortnightly: {label: {en: Every two weeks, zh: 每两周}, synonyms: {en: [fortnightly, every other week], zh: [隔周, 两周一次]}}
          monthly: {label: {en: Monthly, zh: 每月}, synonyms: {en: [every month, once a month], zh: [每个月, 一月一次]}}
      volume:
        type: number
        unit: litres
        min: 10
        max: 1000
        label: {en: Litres per delivery, zh: 每次水量（升）}
        ask: {en: "About how many litres do you need each time?", zh: 每次大约需要多少升？}
      first_day:
        type: date
        min: today
        label: {en: First delivery, zh: 首次配送日期}
        ask: {en: "When would you like the first delivery?", zh: 从哪天开始送？}
      dispenser:
        type: boolean
        label: {en: Rent a dispenser, zh: 租饮水机}
        ask: {en: "Would you like to rent a dispenser too?", zh: 需要租饮水机吗？}
      address:
        type: text
        label: {en: Address, zh: 送水地址}
        ask: {en: "Where should we deliver?", zh: 送到什么地址？}
      email:
        type: email
        label: {en: Billing email, zh: 账单邮箱}
        ask: {en: "Which email should the invoices go to?", zh: 账单发到哪个邮箱？}
  repair:
    about: {en: Get a dispenser repaired, zh: 饮水机报修}
    label: {en: Dispenser repair, zh: 饮水机报修}
    examples:
      en:
        - I need to book a dispenser repair
        - Can you send a technician?
        - Our water cooler is leaking
        - The dispenser has stopped heating
        - Could someone come and fix the cooler on Friday?
      zh:
        - 饮水机要报修
        - 能派个维修师傅上门吗
        - 饮水机漏水了
        - 饮水机不加热了
        - 周五能来修一下饮水机吗
    slots:
      fault:
        label: {en: Fault, zh: 故障}
        ask: {en: "What is wrong with it?", zh: 机器出了什么问题？}
        options:
          leak: {label: {en: Leaking, zh: 漏水}, synonyms: {en: [leak, dripping], zh: [滴水, 渗水]}}
          no_heat: {label: {en: Not heating, zh: 不加热}, synonyms: {en: [no hot water, stopped heating], zh: [没热水, 烧不开]}}
          no_cool: {label: {en: Not cooling, zh: 不制冷}, synonyms: {en: [no cold water, not cold], zh: [没冷水, 不凉]}}
          noise: {label: {en: Noisy, zh: 有噪音}, synonyms: {en: [noise, rattling, buzzing], zh: [异响, 很吵]}}
      day:
        type: date
        min: today
        label: {en: Visit day, zh: 上门日期}
        ask: {en: "Which day can the technician come?", zh: 师傅哪天上门方便？}
      time:
        type: time
        min: "08:00"
        max: "18:00"
        label: {en: Visit time, zh: 上门时间}
        ask: {en: "What time suits you?", zh: 几点方便？}
      name:
        type: text
        label: {en: Contact name, zh: 联系人}
        ask: {en: "Who should the technician ask for?", zh: 联系人叫什么名字？}
      phone:
        type: phone
        label: {en: Phone, zh: 联系电话}
        ask: {en: "What number can the technician call?", zh: 请留一个联系电话。}
  pause:
    about: {en: Pause your regular deliveries for a while, zh: 暂停一段时间的定期送水}
    label: {en: Pause deliveries, zh: 暂停送水}
    examples:
      en:
        - I'd like to pause my deliveries
        - Can you put my account on hold?
        - We're going on holiday, so don't deliver for a while
        - Suspend our water from 3 to 17 May
        - The office will be shut, please skip our deliveries
      zh:
        - 我想暂停送水
        - 配送能先停一段时间吗
        - 要出门旅游，水先别送了
        - 5月3日到17日暂停配送
        - 公司放假，定期的水先停一下
    slots:
      account:
        type: text
        pattern: "[Ww][0-9]{5}"
        label: {en: Account number, zh: 客户编号}
        ask: {en: "What is your account number? It is a W and five digits.", zh: 您的客户编号是多少？是 W 加五位数字。}
      first_day:
        type: date
        min: today
        label: {en: Pause from, zh: 暂停开始日期}
        ask: {en: "When should the pause begin?", zh: 从哪天开始暂停？}
      last_day:
        type: date
        min: today
        label: {en: Pause until, zh: 暂停结束日期}
        ask: {en: "When should the pause end?", zh: 暂停到哪天？}
      collect_empties:
        type: boolean
        label: {en: Collect empty bottles, zh: 回收空桶}
        ask: {en: "Shall we collect your empty bottles first?", zh: 需要先上门回收空桶吗？}
