name: {en: FixPoint Phones, zh: 快点手机维修}
about: {en: We repair and buy phones, zh: 手机维修与回收}
languages: [en, zh]
handoff: true
tasks:
  book_repair:
    about: {en: Book a phone repair, zh: 预约手机维修}
    examples:
      en:
        - I need to get my phone repaired
        - Can I book a repair?
        - {text: My iPhone 13 has a cracked screen, slots: {model: iPhone 13, problem: screen}}
        - {text: New battery for a Galaxy S21 please, slots: {model: Galaxy S21, problem: battery}}
        - Can I bring my phone in tomorrow to be fixed?
      zh:
        - 我要修手机
        - 可以预约维修吗
        - {text: 我的iPhone 13屏幕碎了, slots: {model: iPhone 13, problem: screen}}
        - {text: 华为P40想换电池, slots: {model: 华为P40, problem: battery}}
        - 明天能把手机拿过去修吗
    slots:
      model:
        type: text
        label: {en: Model, zh: 型号}
        ask: {en: "Which model is the phone?", zh: 手机是什么型号？}
      problem:
        label: {en: Problem, zh: 故障}
        ask: {en: "What is wrong with it?", zh: 手机哪里出了问题？}
        options:
          screen: {label: {en: Screen, zh: 屏幕}, synonyms: {en: [display, cracked glass], zh: [碎屏, 换屏]}}
          battery: {label: {en: Battery, zh: 电池}, synonyms: {en: [drains fast], zh: [耗电快]}}
          port: {label: {en: Charging port, zh: 充电口}, synonyms: {en: [won't charge, socket], zh: [充不进电, 尾插]}}
          water: {label: {en: Water damage, zh: 进水}, synonyms: {en: [wet, liquid], zh: [泡水]}}
          camera: {label: {en: Camera, zh: 摄像头}, synonyms: {en: [lens], zh: [相机, 镜头]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day can you bring it in?", zh: 您哪天方便送来？}
      time:
        type: time
        min: "09:00"
        max: "18:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time suits you?", zh: 几点方便？}
      backed_up:
        type: boolean
        label: {en: Data backed up, zh: 数据已备份}
        ask: {en: "Have you backed up your data?", zh: 数据备份了吗？}
  repair_status:
    about: {en: Get an update on a repair, zh: 查询维修进度}
    examples:
      en:
        - Is my phone ready yet?
        - I'd like an update on my repair
        - {text: "What's the status of ticket R1042?", slots: {ticket: R1042}}
        - When can I collect my phone?
        - Check my repair status
      zh:
        - 我的手机修好了吗
        - 我想查一下维修进度
        - {text: 单号R1042现在什么状态, slots: {ticket: R1042}}
        - 什么时候可以取手机
        - 查询维修单
    slots:
      ticket:
        type: text
        pattern: '[Rr]\d{4}'
        label: {en: Ticket number, zh: 维修单号}
        ask: {en: "What is the ticket number on your receipt? It looks like R1234.", zh: 收据上的维修单号是多少？格式如R1234。}
      phone:
        type: phone
        label: {en: Contact number, zh: 联系电话}
        ask: {en: "Which number should we text the update to?", zh: 进度短信发到哪个号码？}
  sell_phone:
    about: {en: Get an offer for your old phone, zh: 旧手机回收估价}
    examples:
      en:
        - I want to sell my old phone
        - Do you buy used phones?
        - {text: "How much would you give me for an iPhone 12?", slots: {model: iPhone 12}}
        - {text: Trade in my Pixel 6 with 128 GB, slots: {model: Pixel 6, storage: 128}}
        - I'd like a trade-in quote
      zh:
        - 我想卖旧手机
        - 你们回收二手手机吗
        - {text: iPhone 12能卖多少钱, slots: {model: iPhone 12}}
        - {text: 回收一台小米11，128GB的, slots: {model: 小米11, storage: 128}}
        - 帮我的旧手机估个价
    slots:
      model:
        type: text
        label: {en: Model, zh: 型号}
        ask: {en: "Which model are you selling?", zh: 您要卖的是什么型号？}
      storage:
        type: integer
        unit: GB
        min: 8
        max: 2048
        label: {en: Storage, zh: 存储容量}
        ask: {en: "How much storage does it have?", zh: 存储容量是多大？}
      condition:
        label: {en: Condition, zh: 成色}
        ask: {en: "What condition is it in?", zh: 手机成色怎么样？}
        options:
          like_new: {label: {en: Like new, zh: 几乎全新}, synonyms: {en: [mint, perfect], zh: [全新, 99新]}}
          worn: {label: {en: Some wear, zh: 有使用痕迹}, synonyms: {en: [scratched, scuffed], zh: [划痕, 磨损]}}
          broken: {label: {en: Broken, zh: 已损坏}, synonyms: {en: [faulty, dead], zh: [坏了, 不开机]}}
      unlocked:
        type: boolean
        label: {en: Unlocked, zh: 已解锁}
        ask: {en: "Is it unlocked for any network?", zh: 手机的网络锁解了吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the offer?", zh: 报价发到哪个邮箱？}
