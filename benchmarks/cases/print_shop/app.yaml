name: {en: Inkwell Print, zh: 墨井图文}
about: {en: Printing and banners, zh: 印刷与横幅制作}
languages: [en, zh]
handoff: true
unsupported:
  clothing:
    examples:
      en: ["Can you print T-shirts?", I want a logo on some hoodies, "Do you embroider caps?"]
      zh: [能印T恤吗, 想在卫衣上印标志, 帽子可以刺绣吗]
    reply: {en: "Sorry, we don't print on clothing.", zh: 抱歉，我们不做服装印花。}
tasks:
  order_prints:
    about: {en: "Order flyers, cards, posters or booklets", zh: 订印传单、名片、海报或画册}
    label: {en: Order printing, zh: 印刷下单}
    examples:
      en:
        - I need to get something printed
        - I'd like to place a print order
        - {text: "Can you do 250 business cards?", slots: {quantity: 250, product: business_cards}}
        - {text: Double-sided flyers for Thursday please, slots: {double_sided: true, product: flyers, collect_day: Thursday}}
        - {text: Print 10 glossy posters, slots: {quantity: 10, finish: gloss, product: posters}}
      zh:
        - 我想印点东西
        - 我要下一个印刷订单
        - {text: 能印250张名片吗, slots: {quantity: 250, product: business_cards}}
        - {text: 双面传单，周四取, slots: {double_sided: true, product: flyers, collect_day: 周四}}
        - {text: 打印10张亮面海报, slots: {quantity: 10, finish: gloss, product: posters}}
    slots:
      product:
        label: {en: Product, zh: 品类}
        ask: {en: "What would you like printed?", zh: 您要印什么？}
        options:
          flyers: {label: {en: Flyers, zh: 传单}, synonyms: {en: [leaflets], zh: [宣传单, 单页]}}
          business_cards: {label: {en: Business cards, zh: 名片}, synonyms: {en: [cards]}}
          posters: {label: {en: Posters, zh: 海报}}
          booklets: {label: {en: Booklets, zh: 画册}, synonyms: {en: [brochures], zh: [宣传册, 小册子]}}
      quantity: {type: integer, min: 1, max: 20000, label: {en: Copies, zh: 数量}, ask: {en: "How many copies?", zh: 要印多少份？}}
      double_sided: {type: boolean, label: {en: Double-sided, zh: 双面}, ask: {en: "Should we print on both sides?", zh: 需要双面印吗？}}
      collect_day: {type: date, min: today, label: {en: Collection day, zh: 取件日期}, ask: {en: "Which day will you collect?", zh: 您哪天来取？}}
      collect_time: {type: time, min: "09:00", max: "18:00", label: {en: Collection time, zh: 取件时间}, ask: {en: "What time will you come in?", zh: 几点来取？}}
      email: {type: email, label: {en: Email, zh: 邮箱}, ask: {en: "Which email should the proof go to?", zh: 校样发到哪个邮箱？}}
      finish:
        label: {en: Finish, zh: 表面}
        default: matte
        options:
          matte: {label: {en: Matte, zh: 哑光}, synonyms: {en: [matt], zh: [哑面]}}
          gloss: {label: {en: Gloss, zh: 亮面}, synonyms: {en: [glossy, shiny], zh: [光面]}}
  order_banner:
    about: {en: Order a banner, zh: 定做横幅}
    examples:
      en:
        - I'd like to order a banner
        - Can you make a big sign to hang outside?
        - We need a banner for an event
        - {text: A 3 metre vinyl banner please, slots: {length: 3, material: vinyl}}
        - {text: Make me a banner that says Grand Opening, slots: {wording: Grand Opening}}
      zh:
        - 我想做一条横幅
        - 能做挂在外面的条幅吗
        - 我们搞活动需要横幅
        - {text: 做一条3米的喷绘布横幅, slots: {length: 3, material: vinyl}}
        - {text: 做个横幅，写开业大吉, slots: {wording: 开业大吉}}
    slots:
      length: {type: number, unit: m, min: 0.5, max: 20, label: {en: Length, zh: 长度}, ask: {en: "How long should it be, in metres?", zh: 横幅要多少米长？}}
      material:
        label: {en: Material, zh: 材质}
        ask: {en: "Which material would you like?", zh: 用什么材质？}
        options:
          vinyl: {label: {en: Vinyl, zh: 喷绘布}, synonyms: {en: [PVC, plastic], zh: [PVC]}}
          mesh: {label: {en: Mesh, zh: 网格布}, synonyms: {zh: [网眼]}}
          fabric: {label: {en: Fabric, zh: 绸布}, synonyms: {en: [cloth], zh: [绸缎]}}
      wording: {type: text, label: {en: Wording, zh: 文字内容}, ask: {en: "What should the banner say?", zh: 横幅上写什么字？}}
      eyelets: {type: boolean, label: {en: Eyelets, zh: 打孔}, ask: {en: "Do you want eyelets for hanging it?", zh: 需要打孔方便悬挂吗？}}
      address: {type: text, label: {en: Delivery address, zh: 送货地址}, ask: {en: "Where should we deliver it?", zh: 送到什么地址？}}
      phone: {type: phone, label: {en: Phone, zh: 电话}, ask: {en: "What number can the driver call?", zh: 收货电话是多少？}}
  report_problem:
    about: {en: Report a problem with an order, zh: 反馈订单问题}
    examples:
      en:
        - There's a problem with my order
        - I'm not happy with the prints I picked up
        - My job came out wrong
        - {text: Something is wrong with order P20418, slots: {order_number: P20418}}
        - {text: "The ink is smudged, I'd like a reprint", slots: {problem: The ink is smudged, remedy: reprint}}
      zh:
        - 我的订单有问题
        - 取回来的印刷品我不满意
        - 你们给我印错了
        - {text: 订单P20418出了问题, slots: {order_number: P20418}}
        - {text: 油墨都花了，我要重印, slots: {problem: 油墨都花了, remedy: reprint}}
    slots:
      order_number: {type: text, pattern: '[Pp]\d{5}', label: {en: Order number, zh: 订单号}, ask: {en: "What's the order number? It looks like P12345.", zh: 订单号是多少？格式如 P12345。}}
      problem: {type: text, label: {en: Problem, zh: 问题描述}, ask: {en: "What is wrong with it?", zh: 具体是什么问题？}}
      remedy:
        label: {en: Remedy, zh: 处理方式}
        ask: {en: "How would you like us to put it right?", zh: 您希望怎么处理？}
        options:
          reprint: {label: {en: Reprint, zh: 重印}, synonyms: {en: [redo], zh: [重做]}}
          refund: {label: {en: Refund, zh: 退款}, synonyms: {en: [money back], zh: [退钱]}}
          credit: {label: {en: Store credit, zh: 代金券}, synonyms: {en: [voucher], zh: [抵用券]}}
      name: {type: text, label: {en: Name, zh: 姓名}, ask: {en: "What's your name?", zh: 请问您的姓名？}}
