name: {en: Mower Doctor, zh: 割草机诊断}
about: {en: Find out why your petrol mower misbehaves, zh: 查查汽油割草机出了什么毛病}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what is wrong with a petrol mower, zh: 排查汽油割草机的故障}
    examples:
      en:
        - Something is wrong with my lawn mower
        - My petrol mower is playing up
        - Can you help me fix my mower?
        - The lawnmower isn't working properly
        - I need to troubleshoot a gas mower
      zh:
        - 我的割草机出毛病了
        - 汽油割草机不好用了
        - 帮我看看割草机是什么问题
        - 草坪机有故障怎么排查
        - 剪草机坏了怎么办
    interview:
      table: causes.csv
      advice: fix
