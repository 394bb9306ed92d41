# The front door of Paper Heron, a design studio that does not exist. To make it yours, point
# `corpus` at your own notes. Then change the name, the waypoints and the hours as you please.
name: {en: Paper Heron, zh: 纸鹭设计}
about:
  en: A fictional design studio
  zh: 一家虚构的设计工作室
languages: [en, zh]
corpus: notes

greeting:
  en: Hello. Ask me anything, and I'll answer from our notes and show you where I found it. I can also book you a call.
  zh: 你好。有问题尽管问，我会根据我们的资料回答，并标明出处。我也可以帮你预约通话。
starters:
  en: ["What services do you offer?", "Can I book a call?"]
  zh: [你们提供哪些服务？, 我想预约通话]
handoff: true # takes contact details, and lists the visitor in the console

threshold: 0.85 # most messages here are questions, so a request must be plain

timezone: Europe/London # for a visitor whose own is not known
settings:
  host: hello@paperheron.example
  timezone: Europe/London # of the hours below
  hours:
    monday: ["09:00-12:00", "14:00-17:00"]
    tuesday: ["09:00-12:00", "14:00-17:00"]
    wednesday: ["08:00-12:00", "14:00-17:00"]
    thursday: ["09:00-12:00", "14:00-17:00"]
    friday: ["09:00-12:00"]
  call_minutes: 30
  notice_hours: 4
  horizon_days: 28

roles:
  visitor:
    public: true
    reads: ["**", "!private/**"]
    persona: The host at the front door, who knows the notes well and has nothing to sell.
    tone: [warm, brief, plain words]
    waypoints:
      - id: work
        about: {en: Has seen some of our work, zh: 看过我们的作品案例}
        weight: 3
        evidence: [portfolio.md, zh/portfolio.md]
      - id: difference
        about: {en: Knows what makes us different, zh: 知道我们和别的设计公司有什么不同}
        weight: 2
        evidence:
          - about.md#What makes you different from other agencies?
          - zh/about.md#你们和别的设计公司有什么不同？
      - id: process
        about: {en: Knows how our process works, zh: 了解我们的合作流程}
        weight: 2
        evidence: [process.md, zh/process.md]
      - id: prices
        about: {en: Knows our prices, zh: 了解我们的价格}
        weight: 2
        evidence: [pricing.md, zh/pricing.md]
        say: {en: ["How much would a project cost?"], zh: [你们怎么收费？]}
      - id: call
        about: {en: Books a call, zh: 预约通话}
        task: book_call
        terminal: true

  # These two need a code: towpath codes issue concierge --role client
  # They list what they read, so that a new folder under private/ is open to nobody.
  client:
    reads: ["*", "work/**", "zh/**", "private/client/**"]
    persona: The producer of the client's project, who knows where it stands.
    tone: [direct, exact about dates and sums]
    greeting:
      en: Welcome back. Ask me about your project, or book a call.
      zh: 欢迎回来。可以问我项目的情况，也可以预约通话。
    starters:
      en: ["How is my project going?"]
      zh: [我的项目进展到哪一步了？]
    waypoints:
      - id: status
        about: {en: Knows the status of their project, zh: 了解项目进度}
        weight: 3
        evidence: [private/client/status.md, private/client/zh/status.md]
      - id: feedback
        about: {en: Knows how to give feedback, zh: 知道怎么提反馈意见}
        weight: 2
        evidence: [private/client/feedback.md, private/client/zh/feedback.md]
      - id: invoice
        about: {en: Knows when their next invoice is due, zh: 知道下一笔账单什么时候付}
        evidence: [private/client/invoices.md, private/client/zh/invoices.md]
      - id: call
        about: {en: Books a call, zh: 预约通话}
        task: book_call
        terminal: true
        say: {en: ["Can we book a call to go over this?"], zh: [我们约个时间聊聊吧。]}

  candidate:
    reads: ["*", "work/**", "zh/**", "private/candidate/**"]
    persona: A future colleague, who remembers what it was like to apply.
    tone: [encouraging, frank about pay]
    greeting:
      en: Thank you for applying. Ask me about the job, or book your first call.
      zh: 感谢你来应聘。可以问我这份工作的情况，也可以预约第一次通话。
    starters:
      en: ["What are the interviews like?"]
      zh: [面试流程是怎样的？]
    waypoints:
      - id: interviews
        about: {en: Knows what the interviews are like, zh: 了解面试安排}
        weight: 3
        evidence: [private/candidate/interviews.md, private/candidate/zh/interviews.md]
      - id: pay
        about: {en: Knows the salary and benefits, zh: 了解薪资与福利}
        weight: 2
        evidence: [private/candidate/pay.md, private/candidate/zh/pay.md]
      - id: team
        about: {en: Meets the team, zh: 认识我们的团队}
        evidence: [team.md, zh/team.md]
      - id: call
        about: {en: Books their first call, zh: 预约第一次通话}
        task: book_call
        terminal: true

tasks:
  book_call:
    about: {en: Book a call, zh: 预约通话}
    # Each names the call or the meeting. Vaguer ones would draw in questions meant for the notes.
    examples:
      en:
        - Can I book a call?
        - I'd like to schedule a meeting
        - Let's set up a time to talk
        - Which times are available for a call next week?
        - text: Book me in for a call on Tuesday at 3pm
          slots: {start: Tuesday at 3pm}
        - text: Could we talk tomorrow at 10? I'm Sam Lee
          slots: {start: tomorrow at 10, name: Sam Lee}
      zh:
        - 我想预约通话
        - 能约个时间聊聊吗
        - text: 我叫李明，帮我约周三下午三点的通话
          slots: {name: 李明, start: 周三下午三点}
    slots:
      start:
        type: datetime
        options: free_times
        label: {en: time, zh: 时间}
        ask:
          en: Which time suits you? You can also type another.
          zh: 哪个时间方便？也可以输入别的时间。
      name:
        label: {en: name, zh: 姓名}
        ask: {en: "What is your name?", zh: 怎么称呼你？}
      email:
        type: email
        label: {en: email, zh: 邮箱}
        ask: {en: "What is your email address?", zh: 你的邮箱是什么？}
    check: still_free
    action: book

  move_call:
    about: {en: Move a booked call, zh: 改约通话时间}
    changes: book_call
    examples:
      en: [Can we move my call?, I need to reschedule our meeting, Change it to another day]
      zh: [我想改一下通话时间, 能把约好的通话改到别的时候吗]
    slots:
      start:
        type: datetime
        options: free_times
        label: {en: time, zh: 时间}
        ask:
          en: Which time suits you better? You can also type another.
          zh: 想改到哪个时间？也可以输入别的时间。
    check: still_free
    action: book

  cancel_call:
    about: {en: Cancel a booked call, zh: 取消已约的通话}
    cancels: book_call
    examples:
      en: [Please cancel my call, Cancel our meeting, Cancel the booking]
      zh: [帮我取消通话, 约好的通话不需要了，取消吧]
    action: cancel
