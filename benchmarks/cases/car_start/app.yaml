name: {en: Why won't my car start?, zh: 车子为什么打不着}
languages: [en, zh]
contact: {en: Call our workshop on 020 7946 0123., zh: 请致电维修站 020 7946 0123。}
tasks:
  diagnose:
    about: {en: Find out why your car won't start, zh: 查一查车子为什么打不着}
    examples:
      en: [My car won't start, I can't get the car going, Something is wrong with my car, Help me find out why it isn't starting]
      zh: [我的车打不着了, 车子启动不了, 我的车出毛病了, 帮我看看为什么发动不了]
    interview: {table: faults.csv, sure: 0.99}
