name: {en: Fridge Doctor, zh: 冰箱小医生}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what is wrong with your fridge, zh: 查查冰箱出了什么毛病}
    examples:
      en:
        - Something is wrong with my fridge
        - My fridge is playing up
        - Can you help me troubleshoot my refrigerator?
        - The fridge isn't working properly
        - I think my fridge is broken
      zh:
        - 我家冰箱出问题了
        - 冰箱好像坏了
        - 帮我看看冰箱是什么毛病
        - 冰箱不太对劲
        - 我想排查一下冰箱故障
    interview:
      table: causes.csv
      advice: fix
