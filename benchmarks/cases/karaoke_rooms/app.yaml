name: {en: Echo Box Karaoke, zh: 回声盒子KTV}
about: {en: "Private karaoke rooms in Jing'an, Shanghai", zh: 上海静安的量贩式KTV}
languages: [en, zh]
timezone: Asia/Shanghai
region: CN
handoff: true
tasks:
  book_room:
    about: {en: Book a karaoke room, zh: 预订包厢}
    examples:
      en:
        - I'd like to book a room
        - Can I reserve a karaoke room?
        - Have you got a room free tonight?
        - We want to come and sing for two hours
        - A room for six people on Saturday
      zh: [我想订个包厢, 想预约唱歌, 今晚还有包间吗, 我们想唱两个小时, 周六六个人订一间]
    slots:
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day are you coming?", zh: 您哪天来？}
      start:
        type: time
        min: "12:00"
        max: "23:30"
        label: {en: Start time, zh: 开始时间}
        ask: {en: "What time would you like to start?", zh: 几点开始？}
      hours:
        type: number
        unit: hours
        min: 1
        max: 8
        label: {en: Length, zh: 时长}
        ask: {en: "How many hours would you like?", zh: 要唱几个小时？}
      people:
        type: integer
        min: 1
        max: 25
        label: {en: People, zh: 人数}
        ask: {en: "How many people will there be?", zh: 一共几位？}
      room:
        default: standard
        label: {en: Room type, zh: 包厢类型}
        ask: {en: "Which kind of room would you like?", zh: 您要哪种包厢？}
        options:
          standard: {label: {en: Standard, zh: 普通包厢}, synonyms: {en: [regular, basic], zh: [标准, 普通]}}
          vip: {label: {en: VIP, zh: 豪华包厢}, synonyms: {en: [deluxe, premium], zh: [VIP, 贵宾, 豪包]}}
          stage: {label: {en: Stage room, zh: 舞台包厢}, synonyms: {en: [stage, concert room], zh: [舞台, 演唱会房]}}
      phone:
        type: phone
        label: {en: Mobile number, zh: 手机号}
        ask: {en: "What mobile number should we hold the room under?", zh: 请留一个手机号。}
  party_quote:
    about: {en: Get a quote for a party package with food and decorations, zh: 咨询含餐饮和布置的派对套餐报价}
    label: {en: Party package, zh: 派对套餐}
    examples:
      en:
        - I'd like a quote for a party package
        - Can you organise an event with food and decorations?
        - Do you do birthday packages?
        - I'm planning our company party
        - How much is a hen party package?
      zh: [想了解派对套餐报价, 能帮忙办活动带餐饮和布置吗, 有生日套餐吗, 公司想办团建, 毕业派对怎么收费]
    slots:
      occasion:
        label: {en: Occasion, zh: 活动类型}
        ask: {en: "What is the occasion?", zh: 是什么活动？}
        options:
          birthday: {label: {en: Birthday, zh: 生日}, synonyms: {en: [bday], zh: [庆生, 生日会]}}
          company: {label: {en: Company event, zh: 公司活动}, synonyms: {en: [team building, office party, corporate], zh: [团建, 年会]}}
          hen_stag: {label: {en: Hen or stag party, zh: 单身派对}, synonyms: {en: [hen, stag, bachelorette], zh: [婚前派对]}}
          graduation: {label: {en: Graduation, zh: 毕业聚会}, synonyms: {en: [grad party], zh: [毕业, 谢师]}}
      day:
        type: date
        min: today
        label: {en: Date, zh: 日期}
        ask: {en: "What date is the party?", zh: 活动定在哪天？}
      guests:
        type: integer
        min: 5
        max: 120
        label: {en: Guests, zh: 人数}
        ask: {en: "How many guests do you expect?", zh: 预计多少人参加？}
      cake:
        type: boolean
        label: {en: Cake, zh: 蛋糕}
        ask: {en: "Would you like us to provide a cake?", zh: 需要我们准备蛋糕吗？}
      budget:
        type: money
        currency: CNY
        label: {en: Budget, zh: 预算}
        ask: {en: "What is your total budget, in yuan?", zh: 总预算是多少元？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email address should the quote go to?", zh: 报价单发到哪个邮箱？}
  lost_item:
    about: {en: Report something you left behind, zh: 登记遗失物品}
    examples:
      en:
        - I left something at your place
        - Do you have a lost and found?
        - {text: I think I forgot my wallet in the room, slots: {item: wallet}}
        - {text: "Has anyone handed in a black jacket?", slots: {item: black jacket}}
        - {text: I lost my glasses there yesterday, slots: {item: glasses, day: yesterday}}
      zh:
        - 我有东西落在你们店里了
        - 有失物招领吗
        - {text: 我的钱包忘在包厢了, slots: {item: 钱包}}
        - {text: 有没有人捡到黑色外套, slots: {item: 黑色外套}}
        - {text: 昨天在你们那儿丢了眼镜, slots: {item: 眼镜, day: 昨天}}
    slots:
      item:
        type: text
        label: {en: Item, zh: 物品}
        ask: {en: "What did you lose?", zh: 您丢了什么东西？}
      day:
        type: date
        max: today
        label: {en: Day of visit, zh: 到店日期}
        ask: {en: "Which day were you here?", zh: 您是哪天来的？}
      room_number:
        type: integer
        min: 101
        max: 399
        label: {en: Room number, zh: 包厢号}
        ask: {en: "Which room were you in? The number is on your receipt.", zh: 在几号包厢？小票上有包厢号。}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number should we call if we find it?", zh: 找到后打哪个电话联系您？}
  add_song:
    about: {en: Ask us to add a song to the catalogue, zh: 申请往曲库里加歌}
    examples:
      en:
        - I'd like to request a song for the catalogue
        - A song I want is missing from your system
        - {text: "Can you add Flowers by Miley Cyrus?", slots: {title: Flowers, artist: Miley Cyrus}}
        - {text: Please put Espresso on the song list, slots: {title: Espresso}}
        - Could you add a Korean song for me?
      zh:
        - 我想申请加一首歌
        - 曲库里找不到我要的歌
        - {text: 能加一下周杰伦的晴天吗, slots: {title: 晴天, artist: 周杰伦}}
        - {text: 请把《孤勇者》加到曲库, slots: {title: 孤勇者}}
        - 想让你们上一首韩语歌
    slots:
      title:
        type: text
        label: {en: Song title, zh: 歌名}
        ask: {en: "What is the song called?", zh: 歌名是什么？}
      artist:
        type: text
        label: {en: Artist, zh: 歌手}
        ask: {en: "Who sings it?", zh: 是谁唱的？}
      sung_in:
        label: {en: Song language, zh: 语种}
        ask: {en: "What language is it sung in?", zh: 这首歌是什么语种？}
        options:
          mandarin: {label: {en: Mandarin, zh: 国语}, synonyms: {en: [Putonghua], zh: [普通话, 华语]}}
          cantonese: {label: {en: Cantonese, zh: 粤语}, synonyms: {en: [Cantopop], zh: [广东话]}}
          english: {label: {en: English, zh: 英语}, synonyms: {zh: [英文]}}
          korean: {label: {en: Korean, zh: 韩语}, synonyms: {en: [K-pop], zh: [韩文]}}
          japanese: {label: {en: Japanese, zh: 日语}, synonyms: {en: [J-pop], zh: [日文]}}
      guide_vocals:
        type: boolean
        label: {en: Guide vocals, zh: 原唱音轨}
        ask: {en: "Do you want a version with guide vocals?", zh: 需要带原唱音轨吗？}
