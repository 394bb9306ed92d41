name: {en: Wood Stove Help, zh: 柴火炉排障助手}
about:
  en: If a carbon monoxide alarm sounds or you feel ill, go outside and call for help.
  zh: 一氧化碳报警器响起或身体不适时，请立即到室外并求助。
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out why your wood stove smokes or burns badly, zh: 查找柴火炉冒烟或烧不好的原因}
    examples:
      en:
        - Something is wrong with my wood stove
        - My log burner is playing up
        - Help me troubleshoot my woodburner
        - My stove smokes into the room
        - The fire won't burn properly
        - Why does my stove keep going out?
        - The stove gets through wood too quickly
      zh:
        - 我的柴火炉出问题了
        - 帮我看看炉子怎么回事
        - 壁炉不好烧
        - 炉子往屋里冒烟
        - 炉火总是烧不旺
        - 炉子特别费柴是什么原因
    interview:
      table: causes.csv
      advice: fix
