name: {en: Hartley Heating fault finder, zh: 哈特利供暖故障自查}
languages: [en, zh]
handoff: true
tasks:
  diagnose:
    about: {en: Find out what is wrong with your boiler, zh: 查一查锅炉出了什么问题}
    examples:
      en:
        - Something is wrong with my boiler
        - My boiler is playing up
        - The heating isn't working properly
        - I have no hot water
        - My radiators are cold
        - Can you help me find a boiler fault?
      zh:
        - 我家锅炉出问题了
        - 壁挂炉坏了
        - 暖气不热
        - 家里没有热水
        - 帮我看看锅炉是什么故障
    interview: faults.csv
