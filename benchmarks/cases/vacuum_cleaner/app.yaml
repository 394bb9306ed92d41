name: {en: Vacuum Cleaner Help, zh: 吸尘器排障助手}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out why your vacuum cleaner misbehaves, zh: 查找吸尘器的故障原因}
    examples:
      en:
        - Something is wrong with my vacuum cleaner
        - My hoover is playing up
        - Help me troubleshoot my vacuum
        - The vacuum has lost its suction
        - My vacuum keeps cutting out
        - Why is my vacuum making a strange noise?
        - The vac isn't cleaning the carpet properly
      zh:
        - 我的吸尘器出问题了
        - 帮我看看吸尘器怎么回事
        - 吸尘器不好用了
        - 吸尘器吸力变小了
        - 吸尘器用着用着就停了
        - 吸尘器有怪声是什么原因
    interview:
      table: causes.csv
      advice: fix
