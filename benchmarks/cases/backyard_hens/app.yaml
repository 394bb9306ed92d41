name: {en: Backyard Hens, zh: 后院养鸡助手}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out why your hens have stopped laying, zh: 查查母鸡为什么不下蛋}
    examples:
      en:
        - My hens have stopped laying
        - Why am I not getting any eggs?
        - Our chickens aren't laying any more
        - Egg numbers have dropped
        - Help, my hen has gone off lay
      zh:
        - 我家的鸡不下蛋了
        - 母鸡为什么不生蛋
        - 最近捡不到鸡蛋
        - 鸡的产蛋量下降了
        - 帮我看看鸡怎么停产了
    interview:
      table: causes.csv
      advice: advice
