name: Willow Lane Pets
tasks:
  board:
    about: {en: Book a boarding stay, zh: 预订宠物寄养}
    examples:
      en: [I'd like to book boarding, Can you look after my dog while I'm away, I need a kennel for next week, Book my cat in for a few nights, Do you have room for an overnight stay]
      zh: [我想预订寄养, 出差期间能帮我照看狗吗, 下周想寄养宠物, 猫咪想在你们那住几晚, 还有寄养的位置吗]
    slots:
      pet_name: {type: text, label: {en: Pet's name, zh: 宠物名字}}
      animal: {label: {en: Animal, zh: 宠物种类}, options: {dog: {label: {en: Dog, zh: 狗}, synonyms: [puppy, 狗狗, 小狗]}, cat: {label: {en: Cat, zh: 猫}, synonyms: [kitten, 猫咪]}, rabbit: {label: {en: Rabbit, zh: 兔子}, synonyms: [bunny, 小兔]}}}
      drop_off: {type: date, min: today, label: {en: Drop-off day, zh: 送来日期}}
      nights: {type: integer, min: 1, max: 30, label: {en: Nights, zh: 晚数}, ask: {en: "How many nights?", zh: 住几晚？}}
      vaccinated: {type: boolean, label: {en: Vaccinated, zh: 已打疫苗}, ask: {en: "Are the vaccinations up to date?", zh: 疫苗打齐了吗？}}
  groom:
    about: {en: Book a grooming appointment, zh: 预约宠物美容}
    examples:
      en: [I want a grooming appointment, My dog needs a bath, Can you trim my cat's nails, Book a haircut for my poodle, Any grooming slots on Saturday]
      zh: [我想预约美容, 狗狗需要洗澡, 能给猫剪指甲吗, 给泰迪剪个毛, 周六能做美容吗]
    slots:
      service: {label: {en: Service, zh: 项目}, options: {bath: {label: {en: Bath, zh: 洗澡}, synonyms: [wash, shampoo, 洗护]}, haircut: {label: {en: Haircut, zh: 剪毛}, synonyms: [full groom, 造型]}, nails: {label: {en: Nail trim, zh: 剪指甲}, synonyms: [nails, claws, 指甲]}}}
      weight: {type: number, unit: kg, label: {en: Pet's weight, zh: 体重}}
      day: {type: date, min: today, label: {en: Day, zh: 日期}}
      time: {type: time, min: "09:00", max: "18:00", label: {en: Time, zh: 时间}}
      phone: {type: phone, label: {en: Phone, zh: 电话}}
  cancel:
    about: {en: Cancel a booking, zh: 取消预约}
    examples:
      en: [I need to cancel my booking, Please cancel the grooming appointment, We no longer need the kennel, Call off our reservation, We can't make our appointment]
      zh: [我要取消预约, 请取消美容预约, 寄养不需要了, 帮我退掉订单, 约好的时间去不了了]
    slots:
      owner: {type: text, label: {en: Your name, zh: 您的姓名}}
      booked_day: {type: date, label: {en: Date of the booking, zh: 预约日期}}
      reason: {type: text, label: {en: Reason, zh: 原因}, ask: {en: "Why are you cancelling?", zh: 取消的原因是什么？}}
