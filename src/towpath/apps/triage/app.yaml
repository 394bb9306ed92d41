# A fictional office's IT help desk. To make it yours, start with faults.csv: a row for each fault,
# and a column for each question. Leave a cell empty where its question does not apply.
name: {en: IT Help Desk, zh: IT 服务台}
about:
  en: Finds the fault in a few questions, or opens a ticket
  zh: 几个问题找出故障，解决不了就帮你提工单
languages: [en, zh]
greeting:
  en: Hello. Tell me what has stopped working, and I'll help you fix it. If we can't, I'll open a ticket for you.
  zh: 你好。说说哪里出了问题，我来帮你排查。解决不了的话，我会帮你提工单。
starters:
  en: [Something isn't working, The Wi-Fi keeps dropping, I can't print, My laptop is very slow]
  zh: [电脑出问题了, Wi-Fi 老是掉线, 打印机用不了, 电脑特别卡]
contact:
  en: Call the desk on extension 4357, from 8:00 to 18:00 on weekdays, or ask me to open a ticket.
  zh: 工作日 8:00 至 18:00 可以拨打分机 4357，也可以让我帮你提工单。
handoff:
  urgent:
    en: [smoke, sparks, on fire, burning smell, ransomware, swollen battery]
    zh: [冒烟, 着火, 火花, 烧焦, 勒索病毒, 电池鼓包]
  urgent_reply:
    en: Stop using the device, and unplug it if that is safe. Then call the desk on extension 4357.
    zh: 请立即停止使用这台设备，安全的话先断开电源，然后拨打分机 4357。

settings:
  # Working hours until a technician replies.
  reply_within: {low: 16, normal: 8, high: 1}
  words:
    filed: {en: Your ticket is open. A technician will reply by email., zh: 工单已提交，工程师会通过邮件联系你。}
    reference: {en: Ticket, zh: 工单号}
    reply: {en: Reply within, zh: 响应时间}
    hours: {en: "{hours} h", zh: "{hours} 小时内"}

unsupported:
  purchases:
    examples:
      en: [I'd like to order a new laptop, Can I get a second monitor?, We need to buy a software licence, How do I request a standing desk?]
      zh: [我想申请一台新电脑, 能给我多配一个显示器吗, 我们要采购软件许可证, 怎么申请办公用品]
    reply:
      en: I only deal with faults. Your manager can order equipment and licences for you.
      zh: 我只处理故障。设备和软件许可请找你的主管申请。

tasks:
  diagnose:
    about: {en: Find and fix a fault, zh: 排查故障}
    examples:
      en:
        - Something isn't working
        - I have a problem with my computer
        - Can you help me fix this?
        - The Wi-Fi keeps dropping
        - I can't connect to the VPN
        - I can't print
        - It won't let me log in
        - My emails aren't going out
        - My second screen is black
        - Nobody can hear me on calls
        - My laptop is very slow
        - The battery isn't charging
        - Word keeps crashing
      zh:
        - 电脑出问题了
        - 帮我看看是什么故障
        - 有个东西坏了
        - Wi-Fi 老是掉线
        - VPN 连不上
        - 打印机用不了
        - 账号登录不上
        - 邮件发不出去
        - 外接显示器不亮
        - 开会时别人听不到我说话
        - 电脑特别卡
        - 笔记本充不进电
        - 软件一打开就闪退
    interview:
      table: faults.csv
      wording: wording.yaml
      advice: fix
      # People know which of their things is broken, and a fix costs little to try, so the desk
      # asks fewer questions than it would by default.
      slip: 0.02
      sure: 0.7
    otherwise: ticket

  ticket:
    about: {en: Open a ticket, zh: 提交工单}
    examples:
      en: [Open a ticket, I'd like to raise a support ticket, Please log this with IT, Can you file a ticket for me?, Create an incident]
      zh: [提交工单, 帮我提个工单, 我要报修, 给 IT 建一个工单, 帮我登记报障]
    slots:
      # These two come filled from the interview: one is named like a column, the other `finding`.
      area:
        label: {en: area, zh: 类别}
        ask: {en: What is the ticket about?, zh: 这是哪方面的问题？}
        options:
          network: {label: {en: Wi-Fi or VPN, zh: Wi-Fi 或 VPN}, synonyms: [Wi-Fi, wifi, VPN, internet, 网络]}
          printer: {label: {en: printing, zh: 打印}, synonyms: [printer, 打印机]}
          sign_in: {label: {en: signing in, zh: 登录}, synonyms: [password, login, 密码, 账号]}
          email: {label: {en: Outlook and mail, zh: 邮件}, synonyms: [Outlook, mailbox]}
          screen_sound: {label: {en: screen or sound, zh: 屏幕或声音}, synonyms: [screen, monitor, sound, microphone, 显示器, 麦克风]}
          machine: {label: {en: the laptop itself or an app, zh: 电脑本身或软件}, synonyms: [battery, charger, keyboard, 电池, 键盘]}
          other: {label: {en: something else, zh: 其他}}
      finding:
        label: {en: fix tried for, zh: 已排查}
        tier: optional
      description:
        label: {en: description, zh: 问题描述}
        ask: {en: "What should the technician know, in a sentence or two?", zh: 能用一两句话给工程师描述一下情况吗？}
      email:
        type: email
        label: {en: email address, zh: 联系邮箱}
        ask: {en: Which email address should we reply to?, zh: 我们回复到哪个邮箱？}
      urgency:
        label: {en: urgency, zh: 紧急程度}
        default: normal
        assumption: {en: Tell me if it stops you working., zh: 如果已经没法工作了，请告诉我。}
        options:
          low: {label: {en: low, zh: 不急}, synonyms: [no rush, no hurry, not urgent, can wait, 不着急, 不紧急]}
          normal: {label: {en: normal, zh: 一般}, synonyms: [普通]}
          high: {label: {en: urgent, zh: 紧急}, synonyms: [asap, can't work, stops me working, 很急, 加急, 没法工作]}
    action: file_ticket
