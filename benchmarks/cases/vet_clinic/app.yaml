name: {en: Willow Lane Vets, zh: 柳巷宠物医院}
about: {en: "Appointments, repeat prescriptions and boarding", zh: 预约看诊、续药和寄养}
languages: [en, zh]
timezone: Europe/London
region: GB
handoff: true
tasks:
  appointment:
    about: {en: Book an appointment with a vet, zh: 预约看诊}
    examples:
      en:
        - I'd like to book an appointment
        - Can the vet see my dog on Thursday?
        - My cat needs a check-up
        - {text: Book Bella in for her vaccinations, slots: {pet_name: Bella}}
        - My rabbit is unwell and needs to be seen
      zh:
        - 我想预约看诊
        - 周四可以带狗来看医生吗
        - 我的猫需要做个体检
        - {text: 帮豆豆约一下打疫苗, slots: {pet_name: 豆豆}}
        - 兔子不舒服，想让医生看看
    slots:
      pet_name:
        type: text
        label: {en: Pet's name, zh: 宠物名字}
        ask: {en: "What is your pet's name?", zh: 宠物叫什么名字？}
      species:
        label: {en: Animal, zh: 宠物种类}
        ask: {en: "What kind of animal is it?", zh: 是什么宠物？}
        options: &animals
          dog: {label: {en: Dog, zh: 狗}, synonyms: {en: [puppy], zh: [狗狗, 犬]}}
          cat: {label: {en: Cat, zh: 猫}, synonyms: {en: [kitten], zh: [猫咪]}}
          rabbit: {label: {en: Rabbit, zh: 兔子}, synonyms: {en: [bunny]}}
          guinea_pig: {label: {en: Guinea pig, zh: 豚鼠}, synonyms: {zh: [荷兰猪]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like to come in?", zh: 您想哪天来？}
      time:
        type: time
        min: "08:00"
        max: "18:30"
        label: {en: Time, zh: 时间}
        ask: {en: "What time suits you?", zh: 几点方便？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What is your phone number?", zh: 您的电话是多少？}
  refill:
    about: {en: Order a repeat prescription, zh: 续开处方药}
    examples:
      en:
        - I need a repeat prescription
        - Can I order more of my dog's tablets?
        - {text: Please refill our Metacam, slots: {medicine: Metacam}}
        - We are running low on her medication
        - {text: I'd like two packs of Apoquel, slots: {medicine: Apoquel, packs: 2}}
      zh:
        - 我要续开处方药
        - 狗狗的药可以再开一些吗
        - {text: 请帮我续一下美洛昔康, slots: {medicine: 美洛昔康}}
        - 家里的药快吃完了
        - {text: 我想要两盒爱波克, slots: {medicine: 爱波克, packs: 2}}
    slots:
      medicine:
        type: text
        label: {en: Medicine, zh: 药名}
        ask: {en: "Which medicine do you need?", zh: 需要哪种药？}
      weight:
        type: number
        unit: kg
        min: 0.1
        max: 100
        label: {en: Pet's weight, zh: 宠物体重}
        ask: {en: "How much does your pet weigh?", zh: 宠物现在多重？}
      by_post:
        type: boolean
        label: {en: Send by post, zh: 邮寄}
        ask: {en: "Shall we post it to you?", zh: 需要邮寄给您吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we write to when it is ready?", zh: 药备好后通知哪个邮箱？}
      packs:
        type: integer
        min: 1
        max: 6
        default: 1
        label: {en: Packs, zh: 盒数}
  boarding:
    about: {en: Book a boarding stay for your pet, zh: 预订宠物寄养}
    examples:
      en:
        - I'd like to book boarding
        - Can you look after my cat while I'm on holiday?
        - Do you have a kennel free next week?
        - My dog needs somewhere to stay for a few nights
        - Reserve a boarding place from Friday to Sunday
      zh:
        - 我想预订寄养
        - 我去度假的时候能帮忙照顾猫吗
        - 下周还有寄养的位置吗
        - 狗狗需要在你们那里住几晚
        - 周五到周日订一个寄养位
    slots:
      species:
        label: {en: Animal, zh: 宠物种类}
        ask: {en: "What kind of animal is staying?", zh: 寄养的是什么宠物？}
        options: *animals
      drop_off:
        type: date
        min: today
        label: {en: Drop-off day, zh: 送来日期}
        ask: {en: "Which day will you drop your pet off?", zh: 哪天送过来？}
      pick_up:
        type: date
        min: today
        label: {en: Pick-up day, zh: 接回日期}
        ask: {en: "Which day will you pick your pet up?", zh: 哪天接回去？}
      vaccinated:
        type: boolean
        label: {en: Vaccinated, zh: 已打疫苗}
        ask: {en: "Are your pet's vaccinations up to date?", zh: 疫苗都打齐了吗？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "Which number can we ring while you are away?", zh: 寄养期间打哪个电话联系您？}
