name: {en: Parlo Language Tutors, zh: 帕洛语言家教}
about: {en: One-to-one lessons and proofreading, zh: 一对一语言课和文稿校对}
languages: [en, zh]
handoff: true
tasks:
  trial:
    about: {en: Book a free trial lesson, zh: 预约免费试听课}
    examples:
      en:
        - I'd like a trial lesson
        - Can I try a Spanish class for free?
        - Book a taster session on Wednesday
        - I want to meet a tutor before I sign up
        - {text: "My name is Anna Reed and I'd like a free first lesson", slots: {student: Anna Reed}}
      zh:
        - 我想预约试听课
        - 可以免费试一节西班牙语课吗
        - 约一节周三的体验课
        - 报名前我想先见见老师
        - {text: 我叫王芳，想上一节免费课, slots: {student: 王芳}}
    slots:
      language:
        label: {en: Language, zh: 语种}
        ask: {en: "Which language would you like to learn?", zh: 您想学哪种语言？}
        options: &languages
          spanish: {label: {en: Spanish, zh: 西班牙语}, synonyms: {zh: [西语]}}
          french: {label: {en: French, zh: 法语}}
          german: {label: {en: German, zh: 德语}}
          japanese: {label: {en: Japanese, zh: 日语}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like?", zh: 您想约哪天？}
      time:
        type: time
        min: "09:00"
        max: "20:30"
        label: {en: Time, zh: 时间}
        ask: {en: "What time?", zh: 几点上课？}
      student:
        type: text
        label: {en: Student's name, zh: 学员姓名}
        ask: {en: "What is the student's name?", zh: 学员叫什么名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the lesson link?", zh: 上课链接发到哪个邮箱？}
  package:
    about: {en: Buy a package of lessons, zh: 购买课时包}
    examples:
      en:
        - I want to buy a lesson package
        - Sign me up for ten French lessons
        - Can I top up my lessons?
        - I'd like to pay for a block of classes
        - I'm ready to start regular lessons
      zh:
        - 我想买课时包
        - 帮我报十节法语课
        - 我要续课
        - 想一次买一批课
        - 我准备正式报名上课了
    slots:
      language:
        label: {en: Language, zh: 语种}
        ask: {en: "Which language are the lessons in?", zh: 买哪个语种的课？}
        options: *languages
      lessons:
        type: integer
        min: 2
        max: 60
        label: {en: Number of lessons, zh: 节数}
        ask: {en: "How many lessons would you like?", zh: 要买多少节？}
      format:
        label: {en: Format, zh: 上课方式}
        ask: {en: "Online or in person?", zh: 线上还是线下？}
        options:
          online: {label: {en: Online, zh: 线上}, synonyms: {en: [Zoom, remote], zh: [网课]}}
          in_person: {label: {en: In person, zh: 线下}, synonyms: {en: [face to face], zh: [面授]}}
      textbook:
        type: boolean
        label: {en: Textbook, zh: 教材}
        ask: {en: "Would you like the textbook too?", zh: 需要教材吗？}
      length:
        type: integer
        unit: minutes
        min: 30
        max: 120
        default: 60
        label: {en: Lesson length, zh: 每节时长}
  proofread:
    about: {en: Have a text proofread, zh: 文稿校对}
    examples:
      en:
        - I need something proofread
        - Could a tutor check my essay?
        - Please correct the grammar in my CV
        - I have 2000 words that need editing by Friday
        - Can you look over a letter I wrote?
      zh:
        - 我有文稿需要校对
        - 能请老师帮我改一下作文吗
        - 请帮我修改简历的语法
        - 有2000字的稿子周五前要改好
        - 可以帮我看看我写的信吗
    slots:
      document:
        label: {en: Kind of document, zh: 文稿类型}
        ask: {en: "What kind of document is it?", zh: 是什么类型的文稿？}
        options:
          essay: {label: {en: Essay, zh: 作文}}
          cv: {label: {en: CV, zh: 简历}, synonyms: {en: [resume]}}
          letter: {label: {en: Letter, zh: 信件}, synonyms: {zh: [书信]}}
          thesis: {label: {en: Thesis, zh: 论文}, synonyms: {en: [dissertation]}}
      words:
        type: integer
        min: 50
        max: 50000
        label: {en: Word count, zh: 字数}
        ask: {en: "How many words is it?", zh: 一共多少字？}
      deadline:
        type: date
        min: today
        label: {en: Deadline, zh: 截止日期}
        ask: {en: "When do you need it back?", zh: 哪天需要改好？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should we send it to?", zh: 改好后发到哪个邮箱？}
