name: {en: Northlight Photo Studio, zh: 北光照相馆}
about: {en: "Portraits, prints and photo restoration", zh: 人像拍摄、照片冲印与老照片修复}
languages: [en, zh]
handoff: true
tasks:
  book_shoot:
    about: {en: Book a photo shoot, zh: 预约拍照}
    examples:
      en:
        - I'd like to book a photo shoot
        - Can I come in and have my picture taken?
        - We want a family portrait on Saturday
        - I need headshots for work
        - {text: Book a session for two people under Laura Finch, slots: {people: 2, name: Laura Finch}}
      zh:
        - 我想预约拍照
        - 可以去你们店里拍照片吗
        - 周六想拍全家福
        - 我需要拍职业形象照
        - {text: 预约两个人的拍摄，我叫林晓, slots: {people: 2, name: 林晓}}
    slots:
      kind:
        label: {en: Type of shoot, zh: 拍摄类型}
        ask: {en: "What kind of shoot would you like?", zh: 您想拍哪种照片？}
        options:
          family: {label: {en: Family portrait, zh: 全家福}, synonyms: {en: [family], zh: [家庭照]}}
          headshot: {label: {en: Headshot, zh: 形象照}, synonyms: {en: [business portrait, corporate], zh: [职业照]}}
          newborn: {label: {en: Newborn, zh: 宝宝照}, synonyms: {en: [baby], zh: [新生儿, 满月照]}}
          graduation: {label: {en: Graduation, zh: 毕业照}}
          passport: {label: {en: Passport photo, zh: 证件照}, synonyms: {en: [passport, ID photo, visa], zh: [护照, 签证]}}
      people:
        type: integer
        min: 1
        max: 15
        label: {en: People, zh: 人数}
        ask: {en: "How many people will be in the photos?", zh: 一共几位拍照？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would suit you?", zh: 您想约哪一天？}
      time:
        type: time
        min: "09:00"
        max: "18:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time would you like to start?", zh: 几点开始？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the booking under?", zh: 请问预约人叫什么名字？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can we reach you on?", zh: 请留一个联系电话。}
      makeup:
        type: boolean
        default: false
        label: {en: Make-up, zh: 化妆}
        cues: {en: [makeup, make-up artist], zh: [化妆师]}
  order_prints:
    about: {en: Order prints of your photos, zh: 冲印照片}
    examples:
      en:
        - I want to order some prints
        - Can you print my photos?
        - Ten large prints please
        - I'd like a framed print from my session
        - {text: Send my prints to 8 Orchard Way, slots: {address: 8 Orchard Way}}
      zh:
        - 我想冲印照片
        - 你们能帮我洗照片吗
        - 要十张大号的照片
        - 想印一张带相框的
        - {text: 照片印好寄到人民路18号, slots: {address: 人民路18号}}
    slots:
      size:
        label: {en: Size, zh: 尺寸}
        ask: {en: "Which size would you like?", zh: 要印多大的？}
        options:
          small: {label: {en: Small, zh: 小号}, synonyms: {en: [postcard], zh: [明信片大小]}}
          medium: {label: {en: Medium, zh: 中号}, synonyms: {en: [A4], zh: [A4]}}
          large: {label: {en: Large, zh: 大号}, synonyms: {en: [poster], zh: [海报]}}
      copies:
        type: integer
        min: 1
        max: 500
        label: {en: Copies, zh: 张数}
        ask: {en: "How many copies?", zh: 要印几张？}
      framed:
        type: boolean
        label: {en: Framed, zh: 相框}
        ask: {en: "Would you like them framed?", zh: 需要配相框吗？}
        cues: {en: [frame, frames], zh: [装框]}
      address:
        type: text
        label: {en: Address, zh: 收货地址}
        ask: {en: "What address should we post them to?", zh: 寄到什么地址？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we send the upload link to?", zh: 上传链接发到哪个邮箱？}
      finish:
        label: {en: Finish, zh: 相纸}
        default: gloss
        options:
          gloss: {label: {en: Gloss, zh: 光面}, synonyms: {en: [glossy, shiny], zh: [亮面]}}
          matte: {label: {en: Matte, zh: 哑光}, synonyms: {en: [matt], zh: [绒面, 磨砂]}}
  restore_photo:
    about: {en: Get an old photo restored, zh: 修复老照片}
    examples:
      en:
        - I'd like to have a photo restored
        - Do you repair old photographs?
        - Can I get a quote for restoration?
        - {text: "Please fix my grandmother's picture, it is torn in half", slots: {damage: torn in half}}
        - Restore and colourise an old picture
      zh:
        - 我想修复一张照片
        - 你们能修老照片吗
        - 旧照片翻新怎么办理
        - {text: 奶奶的照片撕成两半了，帮我修一下, slots: {damage: 撕成两半了}}
        - 老照片修复并上色
    slots:
      damage:
        type: text
        label: {en: Damage, zh: 损坏情况}
        ask: {en: "Please describe the damage.", zh: 请描述一下照片的损坏情况。}
      width:
        type: number
        unit: cm
        min: 1
        max: 150
        label: {en: Width (cm), zh: 宽度（厘米）}
        ask: {en: "How wide is the original, in centimetres?", zh: 原照片宽多少厘米？}
      colourise:
        type: boolean
        label: {en: Colourise, zh: 上色}
        ask: {en: "Would you like us to add colour?", zh: 需要上色吗？}
        cues: {en: [colour, color], zh: [彩色]}
      needed_by:
        type: date
        min: today
        label: {en: Needed by, zh: 取件日期}
        ask: {en: "When do you need it by?", zh: 您哪天要取？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should the quote go to?", zh: 报价发到哪个邮箱？}
