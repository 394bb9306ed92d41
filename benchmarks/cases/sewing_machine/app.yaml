name: {en: Sewing Machine Doctor, zh: 缝纫机小诊所}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out what is wrong with a sewing machine, zh: 查找缝纫机的故障}
    examples:
      en:
        - Something is wrong with my sewing machine
        - My sewing machine is playing up
        - I can't get my machine to sew properly
        - Can you help me fix my sewing machine?
        - I have a problem with my stitching
      zh:
        - 我的缝纫机出问题了
        - 缝纫机坏了怎么办
        - 机器没法正常缝东西
        - 帮我看看缝纫机是什么毛病
        - 缝出来的线迹有问题
    interview:
      table: faults.csv
      advice: fix
