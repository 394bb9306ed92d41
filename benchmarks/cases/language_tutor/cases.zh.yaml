# Model-written and model-labelled. Run with --now 2027-03-08T10:00
- text: 想先体验一下德语课再决定
  task: trial
  slots: {language: german}
- text: 不知道适不适合我，能不花钱先上一次看看吗
  task: trial
  slots: {}
- text: 明晚七点试听日语，有空位吗
  task: trial
  slots: {language: japanese, day: '2027-03-09', time: '19:00'}
- text: 老师您好，我想给女儿李思涵约一节法语试听
  task: trial
  slots: {language: french, student: 李思涵}
- text: 周六有体念课吗
  task: trial
  slots: {day: '2027-03-13'}
- text: 来12节西语，线上的
  task: package
  slots: {language: spanish, lessons: 12, format: online}
- text: 我的课时用完了，还想接着学
  task: package
  slots: {}
- text: 试听挺满意的，德语课怎么交钱报名
  task: package
  slots: {language: german}
- text: 买二十节，每节45分钟，带教材
  task: package
  slots: {lessons: 20, length: 45, textbook: true}
- text: 毕业论文一万四千字，3月26号前帮我润色完
  task: proofread
  slots: {document: thesis, words: 14000, deadline: '2027-03-26'}
- text: 要投外企了，怕简历里有语病
  task: proofread
  slots: {document: cv}
- text: 800字的东西帮忙挑挑错
  task: proofread
  slots: {words: 800}
- text: 麻烦批改一篇作文，改完发 hanmei@example.com
  task: proofread
  slots: {document: essay, email: hanmei@example.com}
- {text: 我想找个高中数学家教, task: null}
- {text: 下周开会需要一名现场口译, task: null}
- {text: 能代办日本留学签证吗, task: null}
- {text: 附近哪家火锅好吃, task: null}
- before: [我想预约试听课]
  text: 法语吧，以前学过一点点
  task: trial
  slots: {language: french}
- before: [我想预约试听课]
  text: 日文，周五上午十一点
  task: trial
  slots: {language: japanese, day: '2027-03-12', time: '11:00'}
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  text: 大后天
  task: trial
  slots: {day: '2027-03-11'}
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  text: 老师是外教吗？
  task: trial
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  text: 下班以后，晚上七点半
  task: trial
  slots: {time: '19:30'}
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  text: 不学西班牙语了，换成德语
  task: trial
  slots: {language: german}
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  text: 就我自己，赵一鸣
  task: trial
  slots: {student: 赵一鸣}
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  text: 陈晓雨，邮箱xiaoyu@example.com
  task: trial
  slots: {student: 陈晓雨, email: xiaoyu@example.com}
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: 王芳}
  text: 还是不约了，最近太忙
  task: null
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: 王芳}
  - edit: {email: student@example.com}
  text: 好嘞，就这样定了
  task: trial
  then: confirmed
- before:
  - 我想预约试听课
  - edit: {language: spanish}
  - edit: {day: '2027-03-11'}
  - edit: {time: '16:00'}
  - edit: {student: 王芳}
  - edit: {email: student@example.com}
  text: 能改到周三下午五点吗
  task: trial
  slots: {day: '2027-03-10', time: '17:00'}
- before: [我想买课时包]
  text: 西语，十五节
  task: package
  slots: {language: spanish, lessons: 15}
- before:
  - 我想买课时包
  - edit: {language: french}
  text: 先来个八节吧
  task: package
  slots: {lessons: 8}
- before:
  - 我想买课时包
  - edit: {language: french}
  text: 买多了有优惠不
  task: package
- before:
  - 我想买课时包
  - edit: {language: french}
  - edit: {lessons: 10}
  text: 我想去你们教室当面上
  task: package
  slots: {format: in_person}
- before:
  - 我想买课时包
  - edit: {language: french}
  - edit: {lessons: 10}
  text: 能让真人顾问联系我吗
  task: package
  then: handoff
- before:
  - 我想买课时包
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  text: 书我已经有了
  task: package
  slots: {textbook: false}
- before:
  - 我想买课时包
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  text: 来一本吧
  task: package
  slots: {textbook: true}
- before:
  - 我想买课时包
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  - edit: {textbook: true}
  text: 每节改成一个半小时
  task: package
  slots: {length: 90}
- before:
  - 我想买课时包
  - edit: {language: french}
  - edit: {lessons: 10}
  - edit: {format: online}
  - edit: {textbook: true}
  text: 先别提交，我跟家里商量一下
  task: package
- before: [我有文稿需要校对]
  text: 给房东的一封信，三百字左右
  task: proofread
  slots: {document: letter, words: 300}
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  text: 两千五
  task: proofread
  slots: {words: 2500}
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  text: 写得挺烂的，别笑话我啊
  task: proofread
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  - edit: {words: 1200}
  text: 最晚下周三
  task: proofread
  slots: {deadline: '2027-03-17'}
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  - edit: {words: 1200}
  text: 人工客服在吗
  task: proofread
  then: handoff
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  text: 字数刚才报少了，是1800
  task: proofread
  slots: {words: 1800}
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  - edit: {email: student@example.com}
  text: 信息无误，请提交
  task: proofread
  then: confirmed
- before:
  - 我有文稿需要校对
  - edit: {document: essay}
  - edit: {words: 1200}
  - edit: {deadline: '2027-03-19'}
  - edit: {email: student@example.com}
  text: 取消吧，同学帮我改好了
  task: null
