name: {en: The Rind Cheesemonger, zh: 瑞德奶酪铺}
languages: [en, zh]
tasks:
  order:
    about: {en: Order cheese by weight, zh: 按重量订奶酪}
    examples:
      en: ["I'd like to order some cheese", Half a kilo of mature cheddar please, "Can I have 200g of brie for Saturday?", Please cut some cheese for me to collect]
      zh: [我想订点奶酪, 要半公斤陈年切达, 200克布里，周六来取]
    slots:
      items:
        many: true
        label: {en: Cheeses, zh: 奶酪}
        ask: {en: "What would you like?", zh: 您想要哪些奶酪？}
        slots:
          cheese:
            label: {en: Cheese, zh: 品种}
            options:
              mature_cheddar: {label: {en: Mature cheddar, zh: 陈年切达}, synonyms: [strong cheddar]}
              mild_cheddar: {label: {en: Mild cheddar, zh: 淡味切达}}
              brie: {label: {en: Brie de Meaux, zh: 布里}, synonyms: [brie]}
              stilton: {label: {en: Blue Stilton, zh: 斯蒂尔顿蓝纹}, synonyms: [stilton, 蓝纹]}
              leicester: {label: {en: Red Leicester, zh: 红莱斯特}}
              gouda: {label: {en: Smoked gouda, zh: 烟熏高达}, synonyms: [gouda, 高达]}
              goat: {label: {en: "Goat's cheese", zh: 山羊奶酪}, synonyms: [chevre]}
              parmesan: {label: {en: Parmesan, zh: 帕玛森}, synonyms: [parmigiano]}
              mozzarella: {label: {en: Buffalo mozzarella, zh: 马苏里拉}, synonyms: [mozzarella]}
              feta: {label: {en: Feta, zh: 菲达}}
          weight:
            type: number
            unit: kg
            min: 0.05
            max: 10
            label: {en: Weight, zh: 重量}
            ask: {en: "How much would you like?", zh: 要多少？}
      day:
        type: date
        min: today
        label: {en: Collection day, zh: 取货日期}
        ask: {en: "Which day will you collect?", zh: 哪天来取？}
      wrap:
        label: {en: Wrapping, zh: 包装}
        default: paper
        options:
          paper: {label: {en: Waxed paper, zh: 蜡纸}}
          vacuum: {label: {en: Vacuum packed, zh: 真空包装}, synonyms: [vacuum, 真空]}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: ["I'd like to change my order", "Could I add another cheese to my order?", "Can I collect on a different day?", I need more than I ordered]
      zh: [我要改订单, 订的奶酪想再加一点, 能改天取货吗]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Please cancel my order, "I won't need the cheese now", Call off my order]
      zh: [请取消订单, 奶酪我不要了, 我想退订]
  newsletter:
    about: {en: Get our newsletter, zh: 订阅店铺邮件}
    examples:
      en: [Sign me up for the newsletter, "Can I join your mailing list?", Email me your news and offers]
      zh: [我想订阅你们的邮件, 有新品请发邮件通知我, 把我加进邮件列表]
    slots:
      email: {type: email, label: {en: Email, zh: 邮箱}}
