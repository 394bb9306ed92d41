name: {en: Quiet Bike, zh: 单车异响排查}
about: {en: Find what makes a noise on your bicycle, zh: 找出自行车异响的来源}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find the source of a noise on a bicycle, zh: 排查自行车异响}
    examples:
      en:
        - My bike is making a noise
        - There's a strange sound coming from my bicycle
        - Help me track down a noise on my bike
        - Why is my bike so noisy?
        - I can hear something odd when I ride
      zh:
        - 我的自行车有异响
        - 骑车的时候有奇怪的声音
        - 帮我找找单车哪里在响
        - 车子为什么老是响
        - 想排查一下自行车的噪音
    interview:
      table: causes.csv
      advice: fix
