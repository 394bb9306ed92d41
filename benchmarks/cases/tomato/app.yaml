name: {en: Tomato Doctor, zh: 番茄医生}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what ails your tomato plants, zh: 查查番茄得了什么毛病}
    examples:
      en:
        - Something is wrong with my tomatoes
        - My tomato plants look sick
        - What is the matter with my tomato plant?
        - Help me save my tomatoes
        - My tomatoes aren't doing well
      zh: [我的番茄出问题了, 西红柿好像生病了, 帮我看看番茄苗怎么了, 番茄长得不好, 我种的西红柿不对劲]
    interview:
      table: ailments.csv
      advice: remedy
