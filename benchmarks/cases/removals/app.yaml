name: Boxwood Removals
tasks:
  quote:
    about: {en: Get a quote for a move, zh: 搬家报价}
    examples:
      en: [I need a quote for a move, We're moving house next month, How much to move a two bedroom flat, Can I get a removals estimate, Looking for movers]
      zh: [我想要搬家报价, 我们下个月要搬家, 两居室搬家多少钱, 帮我估一下搬家费, 想找搬家师傅]
    slots:
      from_address: {type: text, label: {en: Moving from, zh: 搬出地址}, ask: {en: "Where are you moving from?", zh: 从哪里搬出？}}
      to_address: {type: text, label: {en: Moving to, zh: 搬入地址}, ask: {en: "Where are you moving to?", zh: 搬到哪里？}}
      bedrooms: {type: integer, min: 0, max: 10, label: {en: Bedrooms, zh: 卧室数}}
      day: {type: date, min: today, label: {en: Moving day, zh: 搬家日期}}
      packing: {type: boolean, label: {en: Packing, zh: 打包服务}, ask: {en: "Do you want us to pack for you?", zh: 需要我们打包吗？}}
  storage:
    about: {en: Rent a storage unit, zh: 租用仓库}
    examples:
      en: [I want to rent a storage unit, Can you store my furniture, Need somewhere to keep boxes for a while, Do you have self storage, Storage for three months please]
      zh: [我想租个仓库, 能帮我存家具吗, 有些箱子想找地方放, 你们有迷你仓吗, 东西想存三个月]
    slots:
      size: {label: {en: Unit size, zh: 仓库大小}, options: {small: {label: {en: Small, zh: 小仓}, synonyms: [locker, 小号, 小的]}, medium: {label: {en: Medium, zh: 中仓}, synonyms: [mid-size, 中号, 中等]}, large: {label: {en: Large, zh: 大仓}, synonyms: [big, 大号, 大的]}}}
      start: {type: date, min: today, label: {en: Start date, zh: 起租日期}}
      months: {type: integer, min: 1, label: {en: Months, zh: 月数}, ask: {en: "For how many months?", zh: 租几个月？}}
      email: {type: email, label: {en: Email, zh: 邮箱}}
  damage:
    about: {en: Report damage from a move, zh: 申报物品损坏}
    examples:
      en: [I want to report damage, Something got broken in the move, Your crew scratched my table, How do I make a damage claim, My things arrived damaged]
      zh: [我要申报损坏, 搬家时东西摔坏了, 师傅把桌子刮花了, 物品损坏怎么索赔, 东西送到就坏了]
    slots:
      name: {type: text, label: {en: Your name, zh: 您的姓名}}
      moved_on: {type: date, max: today, label: {en: Date of the move, zh: 搬家日期}}
      details: {type: text, label: {en: Damage, zh: 损坏情况}, ask: {en: "Please describe the damage.", zh: 请描述损坏情况。}}
      phone: {type: phone, label: {en: Phone, zh: 电话}}
