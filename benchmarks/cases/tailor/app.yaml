name: {en: Lam & Daughter Tailors, zh: 林记裁缝店}
about: {en: "Alterations, made-to-measure and suit hire in Manchester", zh: 曼彻斯特的改衣、量身定制和礼服租赁}
languages: [en, zh]
timezone: Europe/London
region: GB
handoff: true
tasks:
  alteration:
    about: {en: Have clothes altered or repaired, zh: 改衣服或修补衣服}
    examples:
      en:
        - I need something altered
        - Can I bring in some clothes for alterations?
        - My trousers need shortening
        - Could you replace the zip on a coat?
        - I have a dress that needs taking in
      zh: [我想改衣服, 有件衣服想拿来改一下, 裤子需要改短, 大衣的拉链能换吗, 连衣裙想改瘦一点]
    slots:
      garment:
        label: {en: Garment, zh: 衣物}
        ask: {en: "What kind of garment is it?", zh: 是什么衣物？}
        options:
          trousers: {label: {en: Trousers, zh: 裤子}, synonyms: {en: [jeans, chinos, pants], zh: [西裤, 牛仔裤]}}
          jacket: {label: {en: Jacket or coat, zh: 外套}, synonyms: {en: [jacket, coat, blazer], zh: [大衣, 夹克, 羽绒服]}}
          dress: {label: {en: Dress, zh: 连衣裙}, synonyms: {en: [gown, frock], zh: [礼服裙, 婚纱]}}
          skirt: {label: {en: Skirt, zh: 半身裙}, synonyms: {en: [kilt], zh: [半裙, 短裙]}}
          shirt: {label: {en: Shirt, zh: 衬衫}, synonyms: {en: [blouse], zh: [衬衣]}}
      work:
        label: {en: Work needed, zh: 修改项目}
        ask: {en: "What needs doing to it?", zh: 需要怎么改？}
        options:
          shorten: {label: {en: Shorten, zh: 改短}, synonyms: {en: [hem, take up, shortening], zh: [裁短, 剪短]}}
          take_in: {label: {en: Take in, zh: 改瘦}, synonyms: {en: [make smaller, taper, taking in], zh: [收腰, 改小]}}
          let_out: {label: {en: Let out, zh: 放宽}, synonyms: {en: [make bigger, loosen], zh: [改大, 放大]}}
          zip: {label: {en: Replace a zip, zh: 换拉链}, synonyms: {en: [zip, zipper], zh: [拉链, 拉锁]}}
          mend: {label: {en: Mend a tear, zh: 补破洞}, synonyms: {en: [patch, rip, hole], zh: [缝补, 织补]}}
      drop_off:
        type: date
        min: today
        label: {en: Drop-off day, zh: 送衣日期}
        ask: {en: "Which day will you bring it in?", zh: 您哪天把衣服送来？}
      express:
        type: boolean
        label: {en: Express service, zh: 加急}
        ask: {en: "Would you like our 24-hour express service, for £10 extra?", zh: 需要加急吗？加收10英镑，24小时可取。}
      phone:
        type: phone
        label: {en: Mobile number, zh: 手机号}
        ask: {en: "What number should we text when it is ready?", zh: 改好后短信通知您，请问手机号是多少？}
  made_to_measure:
    about: {en: Book a measuring appointment for made-to-measure clothes, zh: 预约量体，定做衣服}
    label: {en: Made-to-measure, zh: 量身定制}
    examples:
      en:
        - I'd like to have something made to measure
        - Can I book an appointment to be measured?
        - I want a bespoke suit
        - Do you make custom shirts?
        - I'm looking to get a qipao made
      zh: [我想定做衣服, 想预约量尺寸, 我要定制一套西装, 可以量身做衬衫吗, 想做一件旗袍]
    slots:
      item:
        label: {en: To be made, zh: 定做款式}
        ask: {en: "What would you like us to make?", zh: 您想定做什么？}
        options:
          suit: {label: {en: Suit, zh: 西装}, synonyms: {en: [two-piece, three-piece], zh: [西服, 三件套]}}
          shirt: {label: {en: Shirt, zh: 衬衫}, synonyms: {en: [blouse], zh: [衬衣]}}
          overcoat: {label: {en: Overcoat, zh: 大衣}, synonyms: {en: [coat, topcoat], zh: [风衣]}}
          qipao: {label: {en: Qipao, zh: 旗袍}, synonyms: {en: [cheongsam], zh: [中式礼服]}}
      day:
        type: date
        min: today
        label: {en: Appointment day, zh: 量体日期}
        ask: {en: "Which day would you like to come in?", zh: 您想哪天来量体？}
      time:
        type: time
        min: "09:00"
        max: "18:00"
        label: {en: Time, zh: 时间}
        ask: {en: "What time suits you? We measure from 9 am to 6 pm.", zh: 几点方便？上午9点到下午6点都可以。}
      budget:
        type: money
        currency: GBP
        min: 50
        label: {en: Budget, zh: 预算}
        ask: {en: "Roughly what is your budget?", zh: 预算大概多少英镑？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the appointment under?", zh: 请问预约人的姓名是？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the confirmation?", zh: 确认信发到哪个邮箱？}
  hire:
    about: {en: Hire formal wear, zh: 租礼服}
    examples:
      en:
        - I'd like to hire some formal wear
        - Do you rent out outfits for events?
        - I need to rent a tuxedo
        - Morning suit hire for a wedding
        - Can I hire a lounge suit?
      zh: [我想租礼服, 你们有正装出租吗, 租一套黑领结礼服, 参加婚礼想租晨礼服, 想租商务西装]
    slots:
      style:
        label: {en: Style, zh: 款式}
        ask: {en: "Which style would you like?", zh: 您想租哪种款式？}
        options:
          dinner: {label: {en: Dinner suit, zh: 晚礼服}, synonyms: {en: [tuxedo, tux, black tie], zh: [黑领结礼服, 塔士多]}}
          morning: {label: {en: Morning suit, zh: 晨礼服}, synonyms: {en: [tails, tailcoat], zh: [燕尾服]}}
          lounge: {label: {en: Lounge suit, zh: 商务西装}, synonyms: {en: [business suit, regular suit], zh: [普通西装]}}
      chest:
        type: number
        unit: cm
        min: 70
        max: 160
        label: {en: Chest, zh: 胸围}
        ask: {en: "What is your chest measurement, in centimetres?", zh: 您的胸围是多少厘米？}
      collect_on:
        type: date
        min: today
        label: {en: Collection day, zh: 取衣日期}
        ask: {en: "Which day will you collect it?", zh: 您哪天来取？}
      return_on:
        type: date
        min: today
        label: {en: Return day, zh: 归还日期}
        ask: {en: "Which day will you bring it back?", zh: 您哪天归还？}
      shoes:
        type: boolean
        label: {en: Shoes, zh: 皮鞋}
        ask: {en: "Do you need shoes as well?", zh: 需要一起租皮鞋吗？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name should we keep it under?", zh: 请问您的姓名是？}
  order_status:
    about: {en: Find out whether an order is ready, zh: 查询订单是否做好}
    examples:
      en:
        - Is my order ready?
        - I'd like an update on something I left with you
        - Have you finished my alterations yet?
        - When can I pick up my clothes?
        - I'm chasing an order
      zh: [我的衣服好了吗, 查一下订单进度, 上次送去改的做完了没有, 什么时候可以取衣服, 想催一下单]
    slots:
      ticket:
        type: text
        pattern: '[A-Za-z]\d{4}'
        label: {en: Ticket number, zh: 取衣单号}
        ask: {en: "What is the number on your ticket? It is a letter and four digits.", zh: 取衣单号是多少？一个字母加四位数字。}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name is the order under?", zh: 下单时留的是什么名字？}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number can we reach you on?", zh: 您的联系电话是多少？}
      reply_by:
        default: sms
        label: {en: Reply by, zh: 回复方式}
        ask: {en: "Should we text or call?", zh: 给您发短信还是打电话？}
        options:
          sms: {label: {en: Text message, zh: 短信}, synonyms: {en: [text, SMS], zh: [发信息]}}
          call: {label: {en: Phone call, zh: 打电话}, synonyms: {en: [call, ring], zh: [回电]}}
