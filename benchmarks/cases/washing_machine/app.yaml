name: {en: Norvale Washer Fault Finder, zh: 诺威洗衣机故障自查}
about: {en: Find the fault before you book an engineer, zh: 报修之前，先查查是哪里的问题}
handoff: true
tasks:
  diagnose:
    about: {en: Find out what is wrong with my washing machine, zh: 查找洗衣机的故障}
    examples:
      en:
        - Something is wrong with my washing machine
        - My washer isn't working properly
        - The washing machine is playing up
        - Help me find a fault with my machine
        - My washing machine has broken down
        - I have a problem with my washer
      zh: [我的洗衣机出问题了, 洗衣机坏了, 帮我看看洗衣机是什么毛病, 洗衣机不太正常, 洗衣机有故障]
    interview: {table: faults.csv}
