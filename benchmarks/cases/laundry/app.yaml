name: {en: Bluebird Laundry, zh: 蓝鸟洗衣}
region: GB
tasks:
  pickup:
    about: {en: Book a laundry pickup, zh: 预约上门取衣}
    examples:
      en: [I need a laundry pickup, Can you collect my washing, Pick up my dry cleaning on Friday, I have 5 kg of clothes to wash, Send someone for my ironing]
      zh: [我想预约上门取衣, 能来收一下脏衣服吗, 周五来取干洗的衣服, 我有五公斤衣服要洗, 有衣服要熨烫]
    slots:
      service:
        label: {en: Service, zh: 服务}
        options:
          wash: {label: {en: Wash and fold, zh: 水洗}, synonyms: {en: [regular wash], zh: [普通洗]}}
          dry: {label: {en: Dry cleaning, zh: 干洗}, synonyms: {en: [dry clean]}}
          iron: {label: {en: Ironing, zh: 熨烫}, synonyms: {en: [pressing], zh: [烫衣服]}}
      weight: {type: number, unit: kg, max: 40, label: {en: Weight, zh: 重量}}
      address: {type: text, label: {en: Address, zh: 地址}}
      day: {type: date, min: today, label: {en: Pickup day, zh: 取件日期}}
      time: {type: time, min: "08:00", max: "19:00", label: {en: Pickup time, zh: 取件时间}}
  alter:
    about: {en: Get clothes altered or mended, zh: 改衣或缝补}
    examples:
      en: [I need something altered, Do you mend clothes, My trousers are too long, Can you replace a zip, I want a tailor]
      zh: [我想改衣服, 可以缝补衣服吗, 裤子太长了, 能换拉链吗, 我要找裁缝]
    slots:
      work: {type: text, label: {en: Work needed, zh: 修改内容}, ask: {en: "What needs doing?", zh: 需要怎么改？}}
      pieces: {type: integer, min: 1, label: {en: Number of items, zh: 件数}}
      express: {type: boolean, label: {en: Express, zh: 加急}, ask: {en: "Do you want express service?", zh: 需要加急吗？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}}
  cancel:
    about: {en: Cancel a booked pickup, zh: 取消已预约的取件}
    examples:
      en: [I want to cancel my pickup, Call off the collection I booked, Cancel my order for tomorrow, Please don't send the driver, I no longer need my booking]
      zh: [我要取消取件预约, 之前的订单不要了, 取消明天的取件, 别让司机来了, 帮我撤销订单]
    slots:
      name: {type: text, label: {en: Your name, zh: 姓名}}
      day: {type: date, label: {en: Booked day, zh: 预约日期}}
      email: {type: email, label: {en: Email, zh: 邮箱}}
