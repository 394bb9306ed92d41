name: {en: Muddy Paws Grooming, zh: 泥爪爪宠物美容}
about: {en: Dog grooming in south Manchester, zh: 曼彻斯特南区的狗狗美容店}
languages: [en, zh]
timezone: Europe/London
region: GB
handoff: true
tasks:
  book_groom:
    about: {en: Book a grooming appointment, zh: 预约狗狗美容}
    examples:
      en:
        - I'd like to book my dog in for grooming
        - Can I make an appointment for my dog?
        - My spaniel needs a full groom
        - Do you have a slot for a bath on Saturday?
        - I need my dog's nails clipped
      zh:
        - 我想给狗狗预约美容
        - 帮我家狗约个时间
        - 我家泰迪要做全套美容
        - 周六能给狗洗澡吗
        - 想带狗来剪指甲
    slots:
      service:
        label: {en: Service, zh: 项目}
        ask: {en: "Which service would you like?", zh: 您想做哪个项目？}
        options:
          full_groom:
            label: {en: Full groom, zh: 全套美容}
            synonyms: {en: [haircut, wash and cut], zh: [剪毛, 造型]}
          bath:
            label: {en: Bath and brush, zh: 洗澡梳毛}
            synonyms: {en: [bath, wash], zh: [洗澡, 洗护]}
          nails:
            label: {en: Nail trim, zh: 剪指甲}
            synonyms: {en: [nails, claws], zh: [指甲, 修甲]}
          deshed:
            label: {en: De-shedding, zh: 去浮毛}
            synonyms: {en: [deshed, undercoat removal], zh: [去死毛]}
      dog_name:
        type: text
        label: {en: Dog's name, zh: 狗狗名字}
        ask: {en: "What's your dog's name?", zh: 狗狗叫什么名字？}
      weight:
        type: number
        unit: kg
        min: 1
        max: 80
        label: {en: Weight, zh: 体重}
        ask: {en: "Roughly how much does your dog weigh?", zh: 狗狗大概多重？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day suits you?", zh: 您想约哪天？}
      time:
        type: time
        min: "08:30"
        max: "17:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time would you like to come in?", zh: 您几点过来？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What's the best number to reach you on?", zh: 请留一个联系电话。}
  move_appointment:
    about: {en: Move an existing appointment, zh: 更改已有预约的时间}
    examples:
      en:
        - I need to reschedule my appointment
        - Can I move my dog's booking?
        - I can't make the time I booked
        - Could we change our appointment to another day?
        - Please push my booking back
      zh:
        - 我想改一下预约时间
        - 之前约的能改期吗
        - 约好的那天我来不了，想换一天
        - 帮我把预约往后推
        - 我要改约
    slots:
      owner_name:
        type: text
        label: {en: Your name, zh: 您的姓名}
        ask: {en: "What name is the booking under?", zh: 预约时留的是什么名字？}
      new_day:
        type: date
        min: today
        label: {en: New day, zh: 新日期}
        ask: {en: "Which day would you like instead?", zh: 想改到哪天？}
      new_time:
        type: time
        min: "08:30"
        max: "17:00"
        label: {en: New time, zh: 新时间}
        ask: {en: "And at what time?", zh: 改到几点？}
      same_groomer:
        type: boolean
        label: {en: Same groomer, zh: 原来的美容师}
        ask: {en: "Do you need the same groomer?", zh: 还要原来那位美容师吗？}
  dog_taxi:
    about: {en: Have our van collect your dog, zh: 预约上门接狗}
    examples:
      en:
        - Can you collect my dog from home?
        - I'd like to book the dog taxi
        - I need a pick-up for my dog
        - Could your van come and get him on Friday?
        - Please arrange transport to the salon
      zh:
        - 可以上门接狗吗
        - 我想预约宠物接送
        - 派车来接一下我家狗
        - 周五能来家里接它吗
        - 需要你们的宠物专车
    slots:
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What address should we collect from?", zh: 到哪个地址接？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day should we come?", zh: 哪天去接？}
      dogs:
        type: integer
        min: 1
        max: 4
        label: {en: Number of dogs, zh: 狗狗数量}
        ask: {en: "How many dogs are we collecting?", zh: 一共几只狗？}
      return_trip:
        type: boolean
        label: {en: Bring back home, zh: 送回家}
        ask: {en: "Shall we bring them back home afterwards?", zh: 做完需要送回家吗？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can the driver call?", zh: 司机打哪个电话联系您？}
  gift_voucher:
    about: {en: Buy a gift voucher, zh: 购买礼品券}
    examples:
      en:
        - I'd like to buy a gift voucher
        - Do you sell gift cards?
        - I want to give a groom as a present
        - A £40 voucher please
        - Can I get a voucher for a friend?
      zh:
        - 我想买一张礼品券
        - 你们有礼品卡吗
        - 想送朋友一次狗狗美容
        - 来一张40镑的代金券
        - 买张券送人
    slots:
      amount:
        type: money
        currency: GBP
        min: 10
        max: 300
        label: {en: Amount, zh: 金额}
        ask: {en: "How much should the voucher be for?", zh: 礼品券要多少金额？}
      recipient:
        type: text
        label: {en: For, zh: 收礼人}
        ask: {en: "Whose name should go on it?", zh: 券上写谁的名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we send it to?", zh: 发到哪个邮箱？}
unsupported:
  vet_care:
    examples:
      en: ["My dog is ill", "Do you do vaccinations?", "Can you prescribe something for worms?"]
      zh: [我家狗生病了, 你们能打疫苗吗, 能开驱虫药吗]
    reply: {en: We're groomers only. Please call your vet., zh: 我们只做美容，请联系您的兽医。}
