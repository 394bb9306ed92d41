name: {en: Magnolia Bridal, zh: 玉兰婚纱}
about: {en: "Gowns, alterations, rentals and aftercare", zh: 婚纱试穿、修改、礼服租赁和清洗}
languages: [en, zh]
handoff: true
tasks:
  try_on:
    about: {en: Book an appointment to try on wedding gowns, zh: 预约到店试穿婚纱}
    label: {en: Try on gowns, zh: 预约试纱}
    examples:
      en:
        - I'd like to try on wedding dresses
        - Can I book a bridal appointment?
        - I'm engaged and looking for my gown
        - Could I come in on Saturday to see your mermaid dresses?
        - Book me a consultation with a stylist
      zh:
        - 我想预约试婚纱
        - 可以到店试纱吗
        - 快结婚了，想来挑婚纱
        - 周六想去看看鱼尾款
        - 帮我约个礼服顾问选主纱
    slots:
      day:
        type: date
        min: today
        label: {en: Day, zh: 到店日期}
        ask: {en: "Which day would you like to come in?", zh: 您想哪天到店？}
      time:
        type: time
        min: "10:00"
        max: "19:00"
        label: {en: Time, zh: 到店时间}
        ask: {en: "What time suits you?", zh: 几点方便？}
      shape:
        label: {en: Shape, zh: 款式}
        ask: {en: "Which shape would you like to start with?", zh: 您想先试哪种款式？}
        options:
          a_line: {label: {en: A-line, zh: A字裙}, synonyms: {en: [aline], zh: [A字, A摆]}}
          ball_gown: {label: {en: Ball gown, zh: 蓬蓬裙}, synonyms: {en: [princess, full skirt], zh: [公主裙, 大裙摆]}}
          mermaid: {label: {en: Mermaid, zh: 鱼尾}, synonyms: {en: [fishtail, trumpet], zh: [鱼尾裙, 包臀]}}
          sheath: {label: {en: Sheath, zh: 直筒}, synonyms: {en: [column, slip dress], zh: [直身, 修身直筒]}}
      budget:
        type: money
        min: 200
        max: 100000
        label: {en: Budget, zh: 预算}
        ask: {en: "What is your budget for the gown?", zh: 婚纱的预算是多少？}
      guests:
        type: integer
        min: 0
        max: 6
        label: {en: Guests with you, zh: 陪同人数}
        ask: {en: "How many guests will you bring?", zh: 有几位亲友陪您来？}
      phone:
        type: phone
        label: {en: Phone, zh: 手机号}
        ask: {en: "What number can we text the reminder to?", zh: 提醒短信发到哪个手机号？}
  alter:
    about: {en: Have a dress altered, zh: 修改婚纱或礼服}
    label: {en: Alterations, zh: 婚纱修改}
    examples:
      en:
        - I need my dress altered
        - Do you do alterations?
        - My gown needs hemming
        - Can your seamstress take in the waist?
        - My wedding dress doesn't fit properly
      zh:
        - 我的婚纱需要修改
        - 你们能改婚纱吗
        - 裙摆想改短一点
        - 能请裁缝帮我收一下腰吗
        - 婚纱不太合身
    slots:
      work:
        many: true
        label: {en: Work needed, zh: 修改项目}
        ask: {en: "What needs doing? You can choose several.", zh: 需要改哪些地方？可以多选。}
        options:
          hem: {label: {en: Hem, zh: 改短}, synonyms: {en: [hemming, shorten, take up], zh: [裙长, 裁短]}}
          take_in: {label: {en: Take in, zh: 收腰}, synonyms: {en: [taken in, make smaller], zh: [改小, 收紧]}}
          let_out: {label: {en: Let out, zh: 放宽}, synonyms: {en: [make bigger, loosen], zh: [改大, 放大]}}
          sleeves: {label: {en: Add sleeves, zh: 加袖子}, synonyms: {en: [sleeves], zh: [袖子, 加袖]}}
          zip: {label: {en: Replace the zip, zh: 换拉链}, synonyms: {en: [zip, zipper], zh: [拉链]}}
      needed_by:
        type: date
        min: today
        label: {en: Needed by, zh: 取件日期}
        ask: {en: "When do you need it back by?", zh: 最晚哪天要取？}
      height:
        type: number
        unit: cm
        min: 120
        max: 210
        label: {en: Your height (cm), zh: 身高（厘米）}
        ask: {en: "How tall are you, without shoes?", zh: 您的净身高是多少？}
      bought_here:
        type: boolean
        label: {en: Bought from us, zh: 是否本店购买}
        ask: {en: "Did you buy the dress from us?", zh: 这件是在本店买的吗？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name should go on the ticket?", zh: 请问您的姓名？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the quote?", zh: 报价发到哪个邮箱？}
  rent:
    about: {en: Rent outfits or accessories for the wedding party, zh: 租赁礼服或配饰}
    label: {en: Rentals, zh: 礼服租赁}
    examples:
      en:
        - I'd like to rent something for a wedding
        - Can I arrange a rental?
        - We need to hire three bridesmaid dresses
        - Do you rent out veils?
        - I want to hire a tuxedo from Friday to Sunday
      zh:
        - 我想租礼服
        - 可以办理租赁吗
        - 要租三件伴娘服
        - 头纱可以租吗
        - 想租一套西装，周五到周日
    slots:
      item:
        label: {en: Item, zh: 租赁物品}
        ask: {en: "What would you like to rent?", zh: 您想租什么？}
        options:
          bridesmaid: {label: {en: Bridesmaid dress, zh: 伴娘服}, synonyms: {en: [bridesmaid, maid of honor dress], zh: [伴娘裙, 姐妹裙]}}
          suit: {label: {en: Suit, zh: 西装}, synonyms: {en: [tuxedo, tux], zh: [西服, 男士礼服]}}
          qipao: {label: {en: Qipao, zh: 旗袍}, synonyms: {en: [cheongsam, tea ceremony dress], zh: [中式礼服]}}
          veil: {label: {en: Veil, zh: 头纱}, synonyms: {en: [blusher], zh: [面纱]}}
      quantity:
        type: integer
        min: 1
        max: 12
        label: {en: Quantity, zh: 数量}
        ask: {en: "How many do you need?", zh: 需要几件？}
      pickup:
        type: date
        min: today
        label: {en: Pick-up day, zh: 取衣日期}
        ask: {en: "Which day will you pick up?", zh: 哪天来取？}
        cues: {en: [pick up, collect], zh: [取, 拿]}
      return_day:
        type: date
        min: today
        label: {en: Return day, zh: 归还日期}
        ask: {en: "Which day will you bring everything back?", zh: 哪天归还？}
        cues: {en: [return, bring back], zh: [归还, 还]}
      phone:
        type: phone
        label: {en: Phone, zh: 手机号}
        ask: {en: "What is the best phone number for you?", zh: 请留一个手机号。}
  clean:
    about: {en: Have a gown cleaned and preserved, zh: 清洗和保养婚纱}
    label: {en: Gown cleaning, zh: 婚纱清洗}
    examples:
      en:
        - I'd like my gown cleaned
        - Do you clean wedding dresses?
        - {text: There's red wine on my satin dress, slots: {stains: red wine, fabric: satin}}
        - I want my dress preserved after the wedding
        - {text: "Can you get mud out of a lace gown?", slots: {stains: mud, fabric: lace}}
      zh:
        - 我想清洗婚纱
        - 你们可以洗婚纱吗
        - {text: 缎面婚纱沾了红酒, slots: {stains: 红酒, fabric: satin}}
        - 婚礼办完了，想把婚纱保养一下
        - {text: 蕾丝婚纱上的泥点能洗掉吗, slots: {stains: 泥点, fabric: lace}}
    slots:
      fabric:
        label: {en: Fabric, zh: 面料}
        ask: {en: "What is the main fabric?", zh: 主要是什么面料？}
        options:
          satin: {label: {en: Satin, zh: 缎面}, synonyms: {en: [duchess, mikado], zh: [缎子, 绸缎]}}
          lace: {label: {en: Lace, zh: 蕾丝}, synonyms: {en: [chantilly, guipure], zh: [花边]}}
          tulle: {label: {en: Tulle, zh: 网纱}, synonyms: {en: [netting, mesh], zh: [软纱, 薄纱]}}
          silk: {label: {en: Silk, zh: 真丝}, synonyms: {en: [charmeuse], zh: [桑蚕丝, 丝绸]}}
      stains:
        type: text
        label: {en: Stains, zh: 污渍}
        ask: {en: "What stains should we look out for?", zh: 上面有什么污渍？}
      drop_off:
        type: date
        min: today
        label: {en: Drop-off day, zh: 送洗日期}
        ask: {en: "When can you drop it off?", zh: 您哪天送过来？}
      box:
        type: boolean
        label: {en: Keepsake box, zh: 收藏盒}
        ask: {en: "Would you like it packed in a keepsake box?", zh: 洗好后需要装收藏盒吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we write to when it is ready?", zh: 洗好后通知哪个邮箱？}
