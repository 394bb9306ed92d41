# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: 周六下午三点还有道吗？我们六个人
  task: book_lane
  slots:
    day: "2027-03-13"
    time: "15:00"
    players: 6
- text: 好久没打保龄了，想约朋友去玩几局
  task: book_lane
  slots: {}
- text: 您好，麻烦留一条道，后天，打两个小时
  task: book_lane
  slots:
    day: "2027-03-10"
    duration: 120
- text: 预定求道
  task: book_lane
  slots: {}
- text: 部门团建想去你们那打球，12人，3月18号
  task: book_lane
  slots:
    players: 12
    day: "2027-03-18"
- text: 明晚八点半两位，要护栏
  task: book_lane
  slots:
    day: "2027-03-09"
    time: "20:30"
    players: 2
    bumpers: true
- text: 闺女快满七岁了，想请她同学去你们那儿庆祝一下
  task: kids_party
  slots: {}
- text: 4月3号办个荧光派对，15个孩子
  task: kids_party
  slots:
    day: "2027-04-03"
    package: glow
    children: 15
- text: 想给我家朵朵过生日，能在你们馆里办不
  task: kids_party
  slots: {child_name: 朵朵}
- text: 小孩生日趴怎么订呀
  task: kids_party
  slots: {}
- text: 前天打完球耳机忘拿了
  task: lost_property
  slots:
    item: 耳机
    day: "2027-03-06"
- text: 请问保洁有没有看到一串钥匙
  task: lost_property
  slots: {item: 钥匙}
- text: 回到家发现少了样东西，估计落你们店里了
  task: lost_property
  slots: {}
- {text: 我想报个保龄球培训班, task: null}
- {text: 能订个KTV包间吗, task: null}
- {text: 你们还招兼职吗, task: null}
- {text: 帮我查下去上海的高铁, task: null}
- before: [可以预约打保龄球吗]
  text: 就这周日吧
  task: book_lane
  slots:
    day: "2027-03-14"
- before:
  - 我想订一条球道
  - edit:
      day: "2027-03-12"
  text: 傍晚六点一刻
  task: book_lane
  slots:
    time: "18:15"
- before:
  - 可以预约打保龄球吗
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: 就我们仨
  task: book_lane
  slots: {players: 3}
- before:
  - 我想订一条球道
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  text: 一个半小时差不多了
  task: book_lane
  slots: {duration: 90}
- before:
  - 你们能办儿童派对吗
  - edit:
      day: "2027-03-20"
  text: 算上我家的一共十二个
  task: kids_party
  slots: {children: 12}
- before:
  - 我想订一个生日派对
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  text: 要夜光的那个
  task: kids_party
  slots: {package: glow}
- before:
  - 你们能办儿童派对吗
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: 她叫陈思雨
  task: kids_party
  slots: {child_name: 陈思雨}
- before: [我在球馆丢了东西]
  text: 是一条灰色围巾
  task: lost_property
  slots: {item: 灰色围巾}
- before:
  - 你们有失物招领吗
  - edit: {item: 外套}
  - edit:
      day: "2027-03-07"
  text: 打+86 139 1234 8765就行
  task: lost_property
  slots:
    phone: "+8613912348765"
- before: [我想订一条球道]
  text: 周四晚上八点，五个人
  task: book_lane
  slots:
    day: "2027-03-11"
    time: "20:00"
    players: 5
- before:
  - 可以预约打保龄球吗
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: 8个人玩俩小时
  task: book_lane
  slots: {players: 8, duration: 120}
- before: [我想订一个生日派对]
  text: 27号，来九个娃，基础的就行
  task: kids_party
  slots:
    day: "2027-03-27"
    children: 9
    package: basic
- before:
  - 你们能办儿童派对吗
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: 叫豆豆，邮箱doudouma@example.com
  task: kids_party
  slots: {child_name: 豆豆, email: doudouma@example.com}
- before:
  - 我想订一条球道
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: 哎呀周五不行，换周六
  task: book_lane
  slots:
    day: "2027-03-13"
- before:
  - 可以预约打保龄球吗
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  text: 说错了，是六个人不是四个
  task: book_lane
  slots: {players: 6}
- before:
  - 我想订一个生日派对
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: 不要披萨的了，改荧光吧
  task: kids_party
  slots: {package: glow}
- before:
  - 你们有失物招领吗
  - edit: {item: 外套}
  - edit:
      day: "2027-03-07"
  text: 记错了，应该是上周五去的
  task: lost_property
  slots:
    day: "2027-03-05"
- before:
  - 我想订一条球道
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: 鞋子要另外收钱吗
  task: book_lane
- before:
  - 你们能办儿童派对吗
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: 可以自己带蛋糕吗？
  task: kids_party
- before:
  - 我想订一条球道
  - edit:
      day: "2027-03-12"
  text: 稍等哈，我在群里问问
  task: book_lane
- before:
  - 你们有失物招领吗
  - edit: {item: 外套}
  text: 唉，我这记性真是没救了
  task: lost_property
- before:
  - 我想订一个生日派对
  - edit:
      day: "2027-03-20"
  text: 算了，先不办了
  task: null
- before:
  - 你们有失物招领吗
  - edit: {item: 外套}
  - edit:
      day: "2027-03-07"
  text: 不用找了，在我车上呢
  task: null
- before:
  - 我想订一条球道
  - edit:
      day: "2027-03-12"
  text: 有没有真人啊，帮我转前台
  task: book_lane
  then: handoff
- before:
  - 可以预约打保龄球吗
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  - edit: {duration: 60}
  text: 没毛病，订吧
  task: book_lane
  then: confirmed
- before:
  - 我在球馆丢了东西
  - edit: {item: 外套}
  - edit:
      day: "2027-03-07"
  - edit:
      phone: "+8613812345678"
  text: 对的，麻烦你们了
  task: lost_property
  then: confirmed
- before:
  - 可以预约打保龄球吗
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  - edit: {duration: 60}
  text: 别的都对，时间改成七点半
  task: book_lane
  slots:
    time: "19:30"
- before:
  - 我想订一个生日派对
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  - edit: {child_name: 乐乐}
  - edit: {email: parent@example.com}
  text: 先别提交，我跟孩子他爸商量一下
  task: kids_party
