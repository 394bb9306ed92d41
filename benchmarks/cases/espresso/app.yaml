name: {en: Espresso Fault Finder, zh: 咖啡机故障排查}
contact: {en: "Our workshop is on 020 7946 0222, weekdays.", zh: 工作日请致电维修部 020 7946 0222。}
tasks:
  diagnose:
    about: {en: Find the fault in my coffee machine, zh: 排查咖啡机故障}
    examples:
      en: [My coffee machine is playing up, Something is wrong with my espresso machine, My espresso maker is broken, Help me fix my coffee machine, The machine isn't making good coffee]
      zh: [我的咖啡机坏了, 咖啡机出问题了, 帮我看看咖啡机, 意式咖啡机不正常, 咖啡机做不出好咖啡]
    interview: {table: faults.csv}
