name: {en: Damp Detective, zh: 墙面受潮排查}
languages: [en, zh]
tasks:
  find_damp:
    about: {en: Find where the damp in a house comes from, zh: 查找房子受潮的原因}
    examples:
      en:
        - I have a damp problem
        - There is a damp patch in my house
        - Why is my wall wet?
        - Help me find where the damp is coming from
        - Water is getting in somewhere
      zh:
        - 我家受潮了
        - 墙上湿了一块
        - 墙为什么是湿的
        - 帮我查查潮气是哪来的
        - 家里不知道哪里渗水
    interview:
      table: causes.csv
      advice: remedy
