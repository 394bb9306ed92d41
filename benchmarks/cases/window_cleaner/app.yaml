name: {en: Clearview Window Cleaning, zh: 明净擦窗}
about: {en: Windows and gutters, zh: 擦窗与檐沟清理}
languages: [en, zh]
handoff: true
tasks:
  get_quote:
    about: {en: Get a price for window cleaning, zh: 获取擦窗报价}
    examples:
      en:
        - I'd like a quote
        - How much do you charge to clean windows?
        - Can you give me an estimate?
        - {text: "What would a house with 12 windows cost?", slots: {property: house, windows: 12}}
        - {text: Price for cleaning my shop windows monthly, slots: {property: shop, frequency: monthly}}
      zh:
        - 我想要个报价
        - 擦窗怎么收费
        - 能帮我估个价吗
        - {text: 别墅12扇窗要多少钱, slots: {property: house, windows: 12}}
        - {text: 店铺每月擦一次什么价格, slots: {property: shop, frequency: monthly}}
    slots:
      property:
        label: {en: Property, zh: 房屋类型}
        ask: {en: "What kind of property is it?", zh: 是什么类型的房子？}
        options:
          flat: {label: {en: Flat, zh: 公寓}, synonyms: {en: [apartment], zh: [单元房]}}
          house: {label: {en: House, zh: 别墅}, synonyms: {en: [bungalow, semi, terrace], zh: [独栋, 联排]}}
          shop: {label: {en: Shop, zh: 店铺}, synonyms: {en: [store], zh: [门面, 商铺]}}
          office: {label: {en: Office, zh: 办公室}, synonyms: {zh: [写字楼]}}
      windows: {type: integer, min: 1, max: 200, label: {en: Windows, zh: 窗户数量}, ask: {en: "How many windows are there?", zh: 一共有多少扇窗？}}
      conservatory: {type: boolean, label: {en: Conservatory, zh: 阳光房}, ask: {en: "Is there a conservatory?", zh: 有阳光房吗？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Which email should we send the quote to?", zh: 报价发到哪个邮箱？}}
      frequency:
        label: {en: How often, zh: 频率}
        default: one_off
        options:
          one_off: {label: {en: One-off, zh: 单次}, synonyms: {en: [just once], zh: [就一次]}}
          monthly: {label: {en: Monthly, zh: 每月}, synonyms: {en: [every month], zh: [每个月]}}
          quarterly: {label: {en: Quarterly, zh: 每季度}, synonyms: {en: [every three months], zh: [每三个月]}}
  book_clean:
    about: {en: Book a window clean, zh: 预约上门擦窗}
    examples:
      en:
        - I want to book a window clean
        - Can someone come and wash my windows?
        - My windows need doing
        - {text: Book a clean for Thursday at 2pm, slots: {day: Thursday, time: 2pm}}
        - {text: Please clean the windows at 8 Mill Lane, slots: {address: 8 Mill Lane}}
      zh:
        - 我想预约擦窗
        - 能派人来擦玻璃吗
        - 家里窗户该擦了
        - {text: 约周四下午两点擦窗, slots: {day: 周四, time: 下午两点}}
        - {text: 请到建设路8号擦窗户, slots: {address: 建设路8号}}
    slots:
      address: {type: text, label: {en: Address, zh: 地址}, ask: {en: "What's the address?", zh: 请问上门地址是哪里？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day suits you?", zh: 您哪天方便？}}
      time: {type: time, min: "08:00", max: "17:00", label: {en: Time, zh: 时间}, ask: {en: "What time should we arrive?", zh: 几点上门合适？}}
      inside:
        type: boolean
        label: {en: Insides too, zh: 擦内侧}
        ask: {en: "Shall we clean the insides as well?", zh: 窗户内侧也要擦吗？}
        cues: {en: [inside], zh: [里面, 内侧]}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What name shall I put down?", zh: 请问您的姓名？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What's your phone number?", zh: 您的电话是多少？}}
  clear_gutters:
    about: {en: Have gutters cleared, zh: 清理屋檐排水沟}
    examples:
      en:
        - I need my gutters cleared
        - Do you do gutter cleaning?
        - Can someone look at our guttering?
        - {text: Clear 20 metres of gutter on Wednesday, slots: {length: 20, day: Wednesday}}
        - {text: "Gutter clean please, the downpipe is blocked", slots: {problem: the downpipe is blocked}}
      zh:
        - 我需要清理檐沟
        - 你们清屋顶排水槽吗
        - 能来看看我家的天沟吗
        - {text: 周三清理20米檐沟, slots: {length: 20, day: 周三}}
        - {text: 要清一下檐沟，落水管堵了, slots: {problem: 落水管堵了}}
    slots:
      length: {type: number, unit: m, min: 1, max: 300, label: {en: Gutter length, zh: 檐沟长度}, ask: {en: "Roughly how many metres of gutter are there?", zh: 檐沟大约有多少米？}}
      storeys:
        type: integer
        min: 1
        max: 4
        label: {en: Storeys, zh: 层数}
        ask: {en: "How many storeys is the building?", zh: 房子有几层？}
        cues: {en: [floors], zh: [层]}
      problem: {type: text, label: {en: Problem, zh: 问题描述}, ask: {en: "What have you noticed with the gutters?", zh: 檐沟现在是什么情况？}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}, ask: {en: "Which day shall we come?", zh: 哪天上门？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What's your phone number?", zh: 您的电话是多少？}}
