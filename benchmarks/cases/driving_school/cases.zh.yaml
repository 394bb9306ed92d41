# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: 你好，想约节驾驶课
  task: book_lesson
  slots: {}
- text: 拿了本一直没敢上路，想找人带着开一开
  task: book_lesson
  slots: {}
- text: 后天上午十点练手动挡，有空位不
  task: book_lesson
  slots:
    day: '2027-03-10'
    time: '10:00'
    gearbox: manual
- text: 这周六想练两个小时车
  task: book_lesson
  slots:
    day: '2027-03-13'
    duration: 120
- text: 明天那节课麻烦给我取消了
  task: cancel_lesson
  slots:
    day: '2027-03-09'
- text: 跟教练说一声，周四别来接我了
  task: cancel_lesson
  slots:
    day: '2027-03-11'
- text: 我叫赵文斌，3月17号约的车不练了
  task: cancel_lesson
  slots:
    name: 赵文斌
    day: '2027-03-17'
- text: 你们那个速成班怎么报名呀
  task: intensive_course
  slots: {}
- text: 单位催着要驾照，有没有集中学、出证快的
  task: intensive_course
  slots: {}
- text: 本人26岁，科目一已过，想报4月6日的集训班
  task: intensive_course
  slots:
    age: 26
    theory_passed: true
    start: '2027-04-06'
- text: 驾驶证丢了去哪补办
  task: null
- text: 我想租辆车周末自驾
  task: null
- text: 附近有啥好吃的
  task: null
- text: 有真人客服吗
  task: null
  then: handoff
- before:
  - 我想预约练车
  text: 自动的
  task: book_lesson
  slots:
    gearbox: automatic
- before:
  - 我想预约练车
  text: 我考的C1，约周三吧
  task: book_lesson
  slots:
    gearbox: manual
    day: '2027-03-10'
- before:
  - 我想预约练车
  text: 手动挡是不是比较难学？
  task: book_lesson
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  text: 下礼拜二
  task: book_lesson
  slots:
    day: '2027-03-16'
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  text: 稍等哈，我看下排班表
  task: book_lesson
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  text: 下午两点半吧，练一个钟头
  task: book_lesson
  slots:
    time: '14:30'
    duration: 60
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  text: 日子说错了，是周六不是周五
  task: book_lesson
  slots:
    day: '2027-03-13'
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  text: 一个半小时
  task: book_lesson
  slots:
    duration: 90
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  text: 我也不知道练多久合适
  task: book_lesson
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  text: 到锦绣小区东门接我就行
  task: book_lesson
  slots:
    pickup: 锦绣小区东门
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  text: 算了，太麻烦，不约了
  task: null
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 人民路20号
  text: 我手机13800138021
  task: book_lesson
  slots:
    phone: '13800138021'
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 人民路20号
  - edit:
      phone: '+8613800138000'
  text: 没毛病，就这么定了
  task: book_lesson
  then: confirmed
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 人民路20号
  - edit:
      phone: '+8613800138000'
  text: 时间能改到下午四点吗
  task: book_lesson
  slots:
    time: '16:00'
- before:
  - 我想预约练车
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 人民路20号
  - edit:
      phone: '+8613800138000'
  text: 下雨的话还照常练吗
  task: book_lesson
- before:
  - 我要取消练车
  text: 欧阳倩
  task: cancel_lesson
  slots:
    name: 欧阳倩
- before:
  - 我要取消练车
  text: 是用我儿子的名字约的，叫孙浩然
  task: cancel_lesson
  slots:
    name: 孙浩然
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  text: 就这周四那节
  task: cancel_lesson
  slots:
    day: '2027-03-11'
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  text: 现在取消扣不扣钱啊
  task: cancel_lesson
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  - edit:
      day: '2027-03-12'
  text: 公司临时安排出差，赶不回来
  task: cancel_lesson
  slots:
    reason: 公司临时安排出差，赶不回来
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  - edit:
      day: '2027-03-12'
  - edit:
      reason: 身体不舒服
  text: 不用了，回头我自己约
  task: cancel_lesson
  slots:
    call_back: false
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  - edit:
      day: '2027-03-12'
  - edit:
      reason: 身体不舒服
  text: 好的，麻烦你们了
  task: cancel_lesson
  slots:
    call_back: true
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  - edit:
      day: '2027-03-12'
  - edit:
      reason: 身体不舒服
  - edit:
      call_back: false
  text: 对，取消吧
  task: cancel_lesson
  then: confirmed
- before:
  - 我要取消练车
  - edit:
      name: 周敏
  - edit:
      day: '2027-03-12'
  - edit:
      reason: 身体不舒服
  - edit:
      call_back: false
  text: 让你们负责人跟我说
  task: cancel_lesson
  then: handoff
- before:
  - 我想报名速成班
  text: 刚满二十
  task: intensive_course
  slots:
    age: 20
- before:
  - 我想报名速成班
  - edit:
      age: 23
  text: 还没考呢
  task: intensive_course
  slots:
    theory_passed: false
- before:
  - 我想报名速成班
  - edit:
      age: 23
  text: 过了，车也练过十来个小时，就算12小时吧
  task: intensive_course
  slots:
    theory_passed: true
    experience: 12
- before:
  - 我想报名速成班
  - edit:
      age: 23
  - edit:
      theory_passed: true
  text: 说实话我有点怕开车
  task: intensive_course
- before:
  - 我想报名速成班
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  text: 下个月10号开始吧
  task: intensive_course
  slots:
    start: '2027-04-10'
- before:
  - 我想报名速成班
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  - edit:
      start: '2027-04-12'
  text: xiaolu_97@example.com
  task: intensive_course
  slots:
    email: xiaolu_97@example.com
- before:
  - 我想报名速成班
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  - edit:
      start: '2027-04-12'
  - edit:
      email: learner@example.com
  text: 年龄填错了，我35
  task: intensive_course
  slots:
    age: 35
