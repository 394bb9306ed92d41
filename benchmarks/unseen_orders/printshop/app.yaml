name: Squeegee Print Shop
about: {en: Hand-printed clothes and bags to collect from the studio, zh: 手工丝印服饰，到店自取}
languages: [en, zh]
region: GB
tasks:
  order:
    about: {en: Order printed clothes and bags, zh: 订购印花服饰}
    examples:
      en: [I'd like to place an order, I want to order some things, Two black medium T-shirts please, "Can I get a navy cap and a white tote bag?", I need a large grey hoodie for Friday, I want to buy some shirts, Start a new order]
      zh: [我要下单, 我想订些东西, 要两件黑色中码T恤, 一顶藏青色棒球帽和一个白色帆布袋, 订一件灰色大码卫衣周五取, 我想买衣服, 再下一个新订单]
    slots:
      items:
        many: true
        label: {en: Items, zh: 商品}
        ask: {en: "What would you like?", zh: 您想要些什么？}
        slots:
          product:
            label: {en: Item, zh: 商品}
            options:
              tshirt: {label: {en: T-shirt, zh: T恤}, synonyms: {en: [tee, t shirt, tshirt, shirt], zh: [短袖, 体恤]}}
              hoodie: {label: {en: Hoodie, zh: 卫衣}, synonyms: {en: [hoody, hooded top], zh: [连帽衫, 帽衫]}}
              cap: {label: {en: Cap, zh: 棒球帽}, synonyms: {en: [hat, baseball cap], zh: [帽子, 鸭舌帽]}}
              tote: {label: {en: Tote bag, zh: 帆布袋}, synonyms: {en: [tote, bag], zh: [帆布包, 袋子]}}
              apron: {label: {en: Apron, zh: 围裙}, synonyms: {en: [pinny]}}
          colour:
            label: {en: Colour, zh: 颜色}
            ask: {en: "Which colour?", zh: 要什么颜色？}
            options:
              black: {label: {en: Black, zh: 黑色}, synonyms: {zh: [黑]}}
              white: {label: {en: White, zh: 白色}, synonyms: {zh: [白]}}
              navy: {label: {en: Navy, zh: 藏青色}, synonyms: {en: [blue, dark blue], zh: [藏青, 蓝色, 深蓝]}}
              grey: {label: {en: Grey, zh: 灰色}, synonyms: {en: [gray], zh: [灰]}}
          size:
            label: {en: Size, zh: 尺码}
            ask: {en: "Which size?", zh: 要什么尺码？}
            when: {product: [tshirt, hoodie]}
            options:
              small: {label: {en: Small, zh: 小码}, synonyms: {en: [S], zh: [S码, 小号]}}
              medium: {label: {en: Medium, zh: 中码}, synonyms: {en: [M, med], zh: [M码, 中号]}}
              large: {label: {en: Large, zh: 大码}, synonyms: {en: [L], zh: [L码, 大号]}}
              xl: {label: {en: Extra large, zh: 加大码}, synonyms: {en: [XL], zh: [XL码, 加大]}}
          quantity: {type: integer, min: 1, max: 50, default: 1, label: {en: Quantity, zh: 数量}}
      day: {type: date, min: today, label: {en: Collection day, zh: 取货日期}, ask: {en: "Which day will you collect?", zh: 哪天来取？}}
  change:
    about: {en: Change an order, zh: 修改订单}
    changes: order
    examples:
      en: [I need to change my order, "Can I add something to my order?", Please change the size on my order, Take the cap off my order, "Can I collect on another day?"]
      zh: [我要修改订单, 订单里想加点东西, 帮我改一下尺码, 把订单里的帽子去掉, 能换一天取货吗]
  cancel:
    about: {en: Cancel an order, zh: 取消订单}
    cancels: order
    examples:
      en: [Please cancel my order, I don't want the order any more, Cancel the whole thing, Call off my order, I'd like to withdraw my order]
      zh: [取消订单, 这单我不要了, 帮我退单, 整单取消, 我想撤销订单]
