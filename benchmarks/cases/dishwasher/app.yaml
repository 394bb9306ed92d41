name: {en: Dishwasher Doctor, zh: 洗碗机小医生}
about: {en: Find out why your dishwasher misbehaves, zh: 帮你找出洗碗机的毛病}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what is wrong with a dishwasher, zh: 排查洗碗机故障}
    examples:
      en:
        - Something is wrong with my dishwasher
        - My dishwasher is playing up
        - Can you help me troubleshoot the dishwasher?
        - The dishwasher isn't working properly
        - I need to find a fault in our dishwasher
      zh:
        - 我的洗碗机出问题了
        - 洗碗机不太正常
        - 帮我看看洗碗机是什么毛病
        - 家里的洗碗机坏了
        - 想排查一下洗碗机的故障
    interview:
      table: causes.csv
      advice: fix
