# Run with --now 2027-03-08T10:00 (Monday, UTC)
- text: 想给孩子办生日会，你们那儿能用吗
  task: hire
- text: 3月27号订大厅，大概50人
  task: hire
  slots:
    room: main
    day: '2027-03-27'
    guests: 50
- text: 会议室明天上午十点用两小时
  task: hire
  slots:
    room: committee
    day: '2027-03-09'
    start: '10:00'
    duration: 2
- text: 我们合唱团没地方排练了
  task: hire
- text: 有个设施故障想反映一下
  task: fault
- text: 麻烦登记个维修
  task: fault
- text: 电影票来三张
  task: tickets
  slots:
    event: film
    count: 3
- text: 舞会的票咋买呀
  task: tickets
  slots:
    event: dance
- text: 附近有药店吗
  task: null
- text: 帮我订张去伦敦的火车票
  task: null
- text: 我想租个房子住
  task: null
- text: 我要找工作人员
  task: null
  then: handoff
- text: 村里几号收垃圾
  task: null
- before:
  - 我想租场地
  text: 最大的那个
  task: hire
  slots:
    room: main
- before:
  - 我想租场地
  text: 花园厅吧，我们二十个人
  task: hire
  slots:
    room: garden
    guests: 20
- before:
  - 我想租场地
  text: 会议室能坐多少人？
  task: hire
- before:
  - 我想租场地
  - edit:
      room: main
  text: 4月3日
  task: hire
  slots:
    day: '2027-04-03'
- before:
  - 我想租场地
  - edit:
      room: main
  text: 这周六晚上七点
  task: hire
  slots:
    day: '2027-03-13'
    start: '19:00'
- before:
  - 我想租场地
  - edit:
      room: main
  text: 还没定呢
  task: hire
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  text: 下午一点半开始
  task: hire
  slots:
    start: '13:30'
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  text: 说错了，是21号
  task: hire
  slots:
    day: '2027-03-21'
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  text: 两个半小时
  task: hire
  slots:
    duration: 2.5
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  text: 布置的时间也算吗
  task: hire
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  text: 三十五个左右
  task: hire
  slots:
    guests: 35
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  text: 稍等我数一下
  task: hire
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  text: 要的，得烧点水
  task: hire
  slots:
    kitchen: true
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  text: 我们叫外卖，用不着
  task: hire
  slots:
    kitchen: false
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  text: 写赵秀兰就行
  task: hire
  slots:
    name: 赵秀兰
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  text: 先不租了，谢谢
  task: null
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: 李娜
  text: 行，就这么定了
  task: hire
  then: confirmed
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: 李娜
  text: 人数改成60
  task: hire
  slots:
    guests: 60
- before:
  - 我想租场地
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: 李娜
  text: 有停车位吗
  task: hire
- before:
  - 我要报修
  text: 舞台上面的灯一直闪
  task: fault
  slots:
    problem: 舞台上面的灯一直闪
- before:
  - 我要报修
  text: 说不清楚，给我找个人工客服吧
  task: fault
  then: handoff
- before:
  - 我要报修
  - edit:
      problem: 水龙头滴水
  text: 前天
  task: fault
  slots:
    noticed: '2027-03-06'
- before:
  - 我要报修
  - edit:
      problem: 水龙头滴水
  text: 上周四来打球的时候看到的
  task: fault
  slots:
    noticed: '2027-03-04'
- before:
  - 我要报修
  - edit:
      problem: 水龙头滴水
  - edit:
      noticed: '2027-03-06'
  text: zhou.min@example.com
  task: fault
  slots:
    email: zhou.min@example.com
- before:
  - 我要报修
  - edit:
      problem: 水龙头滴水
  - edit:
      noticed: '2027-03-06'
  - edit:
      email: jo@example.com
  text: 好的没问题
  task: fault
  then: confirmed
- before:
  - 我想订票
  text: 问答那个，两张
  task: tickets
  slots:
    event: quiz
    count: 2
- before:
  - 我想订票
  - edit:
      event: quiz
  text: 我们一家五口都去
  task: tickets
  slots:
    count: 5
- before:
  - 我想订票
  - edit:
      event: quiz
  - edit:
      count: 4
  text: 我叫孙浩
  task: tickets
  slots:
    name: 孙浩
- before:
  - 我想订票
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: 张伟
  text: 07700 900654
  task: tickets
  slots:
    phone: '+447700900654'
- before:
  - 我想订票
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: 张伟
  text: 去年的活动挺好玩的
  task: tickets
- before:
  - 我想订票
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: 张伟
  - edit:
      phone: '+447700900222'
  text: 不是问答，我要看电影的
  task: tickets
  slots:
    event: film
- before:
  - 我想订票
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: 张伟
  - edit:
      phone: '+447700900222'
  text: 嗯嗯帮我留着吧
  task: tickets
  then: confirmed
