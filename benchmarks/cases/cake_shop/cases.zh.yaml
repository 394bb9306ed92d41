# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: 老板，定个蛋糕
  task: order_cake
  slots: {}
- text: 孩子快满周岁了，想给他做一个好看点的
  task: order_cake
  slots: {}
- text: 要个抹茶的，1.5公斤，周日自提
  task: order_cake
  slots:
    flavour: matcha
    weight: 1.5
    day: '2027-03-14'
    method: collection
- text: 请问明天能送一个红丝绒蛋糕上门吗？
  task: order_cake
  slots:
    flavour: red_velvet
    day: '2027-03-09'
    method: delivery
- text: 想约个时间过来试吃一下
  task: book_tasting
  slots: {}
- text: 婚礼的蛋糕还没定，能不能先去店里尝尝再说
  task: book_tasting
  slots: {}
- text: 3月20号上午十点半，我们三个人来试吃
  task: book_tasting
  slots:
    day: '2027-03-20'
    time: '10:30'
    people: 3
- text: 上次在你家买的蛋糕太让人失望了，得给个说法
  task: report_problem
- text: SP3856这单我要申请退款
  task: report_problem
  slots:
    order_number: SP3856
    remedy: refund
- text: 戚风蛋糕自己在家怎么烤才不塌
  task: null
- text: 你们店可以加盟吗
  task: null
- text: 我想订一束玫瑰花
  task: null
- text: 帮我查下去上海的高铁
  task: null
- text: 转人工
  task: null
  then: handoff
- before:
  - 我想订个蛋糕
  text: 香草
  task: order_cake
  slots:
    flavour: vanilla
- before:
  - 我想订个蛋糕
  text: 巧克力太腻了，来柠檬的吧
  task: order_cake
  slots:
    flavour: lemon
- before:
  - 我想订个蛋糕
  text: 抹茶的会不会很苦
  task: order_cake
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  text: 三斤
  task: order_cake
  slots:
    weight: 1.5
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  text: 两公斤就够了，这周六要
  task: order_cake
  slots:
    weight: 2
    day: '2027-03-13'
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  text: 没概念诶，不太清楚
  task: order_cake
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  text: 大后天
  task: order_cake
  slots:
    day: '2027-03-11'
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  text: 不好意思，口味换成红丝绒
  task: order_cake
  slots:
    flavour: red_velvet
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  text: 我下班顺路自己过去拿
  task: order_cake
  slots:
    method: collection
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  text: 配送要另外收费吗
  task: order_cake
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  text: 送到滨江大道66号2栋1203
  task: order_cake
  slots:
    address: 滨江大道66号2栋1203
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 中山路18号
  text: 就写“妈妈生日快乐”
  task: order_cake
  slots:
    inscription: 妈妈生日快乐
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 中山路18号
  text: 等一下，我想想
  task: order_cake
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 中山路18号
  - edit:
      inscription: 天天开心
  text: 139 0013 9045
  task: order_cake
  slots:
    phone: 139 0013 9045
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 中山路18号
  - edit:
      inscription: 天天开心
  - edit:
      phone: '+8613800138000'
  text: 可以可以，下单吧
  task: order_cake
  then: confirmed
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 中山路18号
  - edit:
      inscription: 天天开心
  - edit:
      phone: '+8613800138000'
  text: 对了，蜡烛也要
  task: order_cake
  slots:
    candles: true
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 中山路18号
  - edit:
      inscription: 天天开心
  - edit:
      phone: '+8613800138000'
  text: 先不订了，家里人说已经买好了
  task: null
- before:
  - 我想预约试吃
  text: 下周三下午三点
  task: book_tasting
  slots:
    day: '2027-03-17'
    time: '15:00'
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  text: 我们大概十一点到
  task: book_tasting
  slots:
    time: '11:00'
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  text: 就我和我对象俩
  task: book_tasting
  slots:
    people: 2
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  text: 朋友都说你家蛋糕特别好吃
  task: book_tasting
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  text: 都不过敏
  task: book_tasting
  slots:
    nut_allergy: false
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  text: 有的，我婆婆吃不了核桃
  task: book_tasting
  slots:
    nut_allergy: true
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  text: 我叫陈思远
  task: book_tasting
  slots:
    name: 陈思远
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  - edit:
      name: 刘婷
  text: 再加一位，一共三个人
  task: book_tasting
  slots:
    people: 3
- before:
  - 我想预约试吃
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  - edit:
      name: 刘婷
  text: 嗯嗯好的，到时见
  task: book_tasting
  then: confirmed
- before:
  - 我的订单有问题
  text: 我看看，是SP6017
  task: report_problem
  slots:
    order_number: SP6017
- before:
  - 我的订单有问题
  - edit:
      order_number: SP1200
  text: 打开盒子奶油全化了，名字还写错了
  task: report_problem
  slots:
    details: 打开盒子奶油全化了，名字还写错了
- before:
  - 我的订单有问题
  - edit:
      order_number: SP1200
  - edit:
      details: 蛋糕被压扁了
  text: 券我不要，给我重新做一个
  task: report_problem
  slots:
    remedy: replacement
- before:
  - 我的订单有问题
  - edit:
      order_number: SP1200
  - edit:
      details: 蛋糕被压扁了
  text: 不想跟机器人说，叫你们店长来
  task: report_problem
  then: handoff
- before:
  - 我的订单有问题
  - edit:
      order_number: SP1200
  - edit:
      details: 蛋糕被压扁了
  - edit:
      remedy: refund
  text: 发到 meimei.zhou@example.com 吧
  task: report_problem
  slots:
    email: meimei.zhou@example.com
