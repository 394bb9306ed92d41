name: {en: Harbour Pest Control, zh: 海港虫害防治}
about: {en: Pest treatment for Sydney homes and businesses, zh: 悉尼住宅及商铺灭虫灭鼠}
languages: [en, zh]
region: AU
timezone: Australia/Sydney
handoff: true
tasks:
  book_treatment:
    about: {en: Book a pest treatment, zh: 预约上门灭虫}
    examples:
      en:
        - I need to book a pest treatment
        - We have cockroaches in the kitchen
        - Can someone come and get rid of rats on Friday?
        - I need an exterminator
        - Please come and spray for ants
      zh: [我要预约上门灭虫, 厨房里有蟑螂, 周五能来灭老鼠吗, 需要师傅上门杀虫, 请来处理一下蚂蚁]
    slots:
      pest:
        label: {en: Pest, zh: 虫害}
        ask: {en: "Which pest is the problem?", zh: 是哪种虫害？}
        options:
          cockroaches: {label: {en: Cockroaches, zh: 蟑螂}, synonyms: {en: [roaches]}}
          rodents: {label: {en: Rodents, zh: 老鼠}, synonyms: {en: [rats, mice], zh: [灭鼠]}}
          ants: {label: {en: Ants, zh: 蚂蚁}}
          termites: {label: {en: Termites, zh: 白蚁}}
          wasps: {label: {en: Wasps, zh: 马蜂}, synonyms: {en: [hornets], zh: [黄蜂]}}
          bed_bugs: {label: {en: Bed bugs, zh: 臭虫}, synonyms: {zh: [床虱]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day should we come?", zh: 希望哪天上门？}
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What is the address?", zh: 地址是哪里？}
      pets:
        type: boolean
        label: {en: Pets, zh: 宠物}
        ask: {en: "Are there any pets at the property?", zh: 家里有宠物吗？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What is the best number to reach you on?", zh: 您的联系电话是？}
  plan_quote:
    about: {en: Get a quote for a regular prevention plan, zh: 获取定期防虫方案报价}
    examples:
      en:
        - I'd like a quote for a prevention plan
        - How much is regular pest control for a restaurant?
        - Quote for a 120 square metre house
        - Do you offer ongoing contracts?
        - Can you price up monthly visits?
      zh: [我想要定期防虫的报价, 餐厅定期消杀多少钱, 120平米的独立屋报个价, 可以签长期合同吗, 每月上门一次怎么收费]
    slots:
      property:
        label: {en: Property, zh: 物业类型}
        ask: {en: "What kind of property is it?", zh: 是什么类型的物业？}
        options:
          house: {label: {en: House, zh: 独立屋}, synonyms: {en: [townhouse], zh: [别墅]}}
          apartment: {label: {en: Apartment, zh: 公寓}, synonyms: {en: [flat, unit]}}
          restaurant: {label: {en: Restaurant, zh: 餐厅}, synonyms: {en: [cafe], zh: [饭店]}}
          warehouse: {label: {en: Warehouse, zh: 仓库}}
      area:
        type: number
        unit: m2
        label: {en: Floor area, zh: 面积}
        ask: {en: "What is the floor area?", zh: 面积有多大？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}
      frequency:
        label: {en: Visits, zh: 上门频率}
        default: quarterly
        options:
          monthly: {label: {en: Monthly, zh: 每月}, synonyms: {en: [every month]}}
          quarterly: {label: {en: Quarterly, zh: 每季度}, synonyms: {en: [every three months]}}
          yearly: {label: {en: Yearly, zh: 每年}, synonyms: {en: [annual, once a year]}}
  move_visit:
    about: {en: Move a booked visit, zh: 更改上门时间}
    examples:
      en:
        - I need to reschedule my visit
        - Can I move my appointment to Thursday?
        - Change the time of job J4410
        - I won't be home when the technician comes
        - Can we pick another day for my booking?
      zh: [我要改上门时间, 预约能改到周四吗, 工单J4410要改时间, 师傅来的时候我不在家, 我的预约可以换一天吗]
    slots:
      job:
        type: text
        pattern: '[Jj]\d{4}'
        label: {en: Job number, zh: 工单号}
        ask: {en: "What is your job number? It looks like J1234.", zh: 工单号是多少？格式如 J1234。}
      day:
        type: date
        min: today
        label: {en: New day, zh: 新日期}
        ask: {en: "Which day would suit you instead?", zh: 想改到哪天？}
      time:
        type: time
        min: "07:00"
        max: "18:00"
        label: {en: New time, zh: 新时间}
        ask: {en: "What time would suit you?", zh: 几点方便？}
