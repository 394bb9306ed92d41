name: {en: Fish tank doctor, zh: 鱼缸医生}
languages: [en, zh]
contact: {en: Call the shop on 020 7946 0456., zh: 请致电门店 020 7946 0456。}
tasks:
  diagnose:
    about: {en: Find out what is wrong with your fish tank, zh: 查一查鱼缸出了什么问题}
    examples:
      en: [Something is wrong with my fish tank, My fish look ill, I need help with my aquarium, Why are my fish unhappy]
      zh: [我的鱼缸出问题了, 我的鱼好像生病了, 帮我看看鱼缸, 鱼的状态不太好]
    interview: {table: problems.csv, sure: 0.99}
