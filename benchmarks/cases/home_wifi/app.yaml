name: {en: Wi-Fi Helper, zh: 家庭无线网络助手}
about: {en: Find out why your home Wi-Fi is poor, zh: 查查家里的 Wi-Fi 为什么不好用}
languages: [en, zh]
tasks:
  diagnose:
    about: {en: Find out why the Wi-Fi is poor, zh: 排查家里 Wi-Fi 的问题}
    examples:
      en:
        - My home Wi-Fi is bad
        - I'm having trouble with the wifi
        - Can you help me sort out my internet?
        - Something is wrong with our wireless network
        - Why is my wifi so poor?
      zh:
        - 家里的WiFi不好用
        - 无线网有问题
        - 帮我看看家里的网络怎么了
        - 我家的网太差了
        - 路由器是不是出毛病了
    interview:
      table: causes.csv
      advice: fix
