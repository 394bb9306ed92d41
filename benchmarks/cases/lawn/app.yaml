name: {en: Lawn Doctor, zh: 草坪医生}
contact: {en: "Call the garden centre on 020 7946 0111, 9 to 5.", zh: 请在九点到五点致电园艺中心 020 7946 0111。}
tasks:
  diagnose:
    about: {en: Find out why my lawn looks bad, zh: 查查草坪为什么长不好}
    examples:
      en: [My lawn looks bad, What is wrong with my grass?, My grass is dying, Help me fix my lawn, The lawn is in a terrible state]
      zh: [我的草坪长得不好, 草坪出了什么问题, 我家的草快死了, 帮我看看草坪, 院子里的草很难看]
    interview: {table: causes.csv}
