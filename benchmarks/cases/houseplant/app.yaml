name: {en: Why is my plant unwell?, zh: 我的植物怎么了？}
languages: [en, zh]
handoff: true
tasks:
  diagnose:
    about: {en: Find out why your houseplant is unwell, zh: 找出盆栽状态不好的原因}
    examples:
      en:
        - My plant looks unwell
        - What is wrong with my houseplant?
        - I think my monstera is dying
        - The leaves on my plant are going yellow
        - Help me save my fern
        - My plant is drooping
      zh:
        - 我的植物状态不好
        - 我的绿萝快死了
        - 盆栽叶子发黄
        - 帮我看看这盆花怎么了
        - 我养的花蔫了
    interview: causes.csv
