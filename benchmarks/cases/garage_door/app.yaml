name: {en: Garage door help, zh: 车库门排障助手}
about: {en: Find out why a powered garage door misbehaves, zh: 查找电动车库门的故障原因}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what is wrong with my garage door, zh: 查查车库门出了什么问题}
    examples:
      en:
        - Something is wrong with my garage door
        - My garage door is playing up
        - The electric garage door isn't working properly
        - Help me troubleshoot my garage door opener
        - My garage door is stuck
        - Why is my automatic garage door acting strangely?
      zh:
        - 我家车库门出问题了
        - 电动车库门不好使了
        - 帮我看看车库门是什么毛病
        - 车库门卡住了
        - 车库的自动门坏了怎么办
        - 车库门开门机有故障
    interview: {table: causes.csv, advice: fix}
