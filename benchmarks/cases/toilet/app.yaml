name: {en: Toilet Helper, zh: 马桶小帮手}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what is wrong with your toilet, zh: 查查马桶哪里出了问题}
    examples:
      en:
        - Something is wrong with my toilet
        - My toilet isn't working properly
        - Can you help me fix the loo?
        - I have a problem with the toilet
        - The toilet is acting up
      zh: [我家马桶出问题了, 马桶坏了, 帮我看看马桶是什么毛病, 坐便器不好用了, 厕所有点故障]
    interview:
      table: faults.csv
      advice: fix
