- text: 公司年会想请你们做餐，给报个价
  task: event
- text: 4月17号60人的自助餐多少钱
  task: event
  slots:
    day: '2027-04-17'
    guests: 60
    style: buffet
- text: 老爸过大寿，亲戚都来，自己做饭忙不过来
  task: event
- text: 想搞个烧烤派对，三十个人
  task: event
  slots:
    style: barbecue
    guests: 30
- text: 订个柠檬蛋糕，周五取
  task: cake
  slots:
    flavour: lemon
    day: '2027-03-12'
- text: 两公斤的香草蛋糕来一个
  task: cake
  slots:
    flavour: vanilla
    weight: 2
- text: 闺女快生日了，蛋糕还没着落呢
  task: cake
- text: 上次那单有点问题，想反映一下
  task: feedback
- text: 你们招厨师吗
  task: null
- text: 蛋糕在家怎么烤才不塌
  task: null
- text: 帮我查下高铁票
  task: null
- text: 转人工
  task: null
  then: handoff
- text: 在吗
  task: null
- before:
  - 我想要一份餐饮报价
  text: 5月22日
  task: event
  slots:
    day: '2027-05-22'
- before:
  - 我想要一份餐饮报价
  text: 下周六，大概七十人
  task: event
  slots:
    day: '2027-03-20'
    guests: 70
- before:
  - 我想要一份餐饮报价
  text: 日子还没定呢
  task: event
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  text: 一百二
  task: event
  slots:
    guests: 120
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  text: 我们这边有45位
  task: event
  slots:
    guests: 45
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  text: 稍等我数一下
  task: event
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: 就烧烤吧
  task: event
  slots:
    style: barbecue
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: 自助和桌餐哪个便宜？
  task: event
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: 人数说错了，是65个
  task: event
  slots:
    guests: 65
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  text: 不用，我们自己来
  task: event
  slots:
    staff: false
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  text: 要的
  task: event
  slots:
    staff: true
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  text: 发到 lina88@example.com 就行
  task: event
  slots:
    email: lina88@example.com
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  text: 算了，不办了
  task: null
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: 没问题，就这样
  task: event
  then: confirmed
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: 对，不过日期改到4月24号
  task: event
  slots:
    day: '2027-04-24'
- before:
  - 我想要一份餐饮报价
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: 这个要先交定金吗
  task: event
- before:
  - 我想订个蛋糕
  text: 柠檬的，三公斤
  task: cake
  slots:
    flavour: lemon
    weight: 3
- before:
  - 我想订个蛋糕
  text: 不要巧克力，要香草
  task: cake
  slots:
    flavour: vanilla
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  text: '1.5'
  task: cake
  slots:
    weight: 1.5
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  text: 四斤的吧
  task: cake
  slots:
    weight: 2
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  text: 我也不太清楚
  task: cake
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  text: 后天上午十点
  task: cake
  slots:
    day: '2027-03-10'
    time: '10:00'
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  text: 下午四点半过去拿
  task: cake
  slots:
    time: '16:30'
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  text: 能让你们店员跟我说吗
  task: cake
  then: handoff
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  text: 写王晓燕就行
  task: cake
  slots:
    name: 王晓燕
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  text: 孩子肯定特别开心
  task: cake
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: 李明
  text: 好嘞，下单吧
  task: cake
  then: confirmed
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: 李明
  text: 换成柠檬味的
  task: cake
  slots:
    flavour: lemon
- before:
  - 我想订个蛋糕
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: 李明
  text: 先别急，我问下我老公
  task: cake
- before:
  - 我要反馈订单问题
  text: 汤送来是凉的，还少了两个菜
  task: feedback
  slots:
    details: 汤送来是凉的，还少了两个菜
- before:
  - 我要反馈订单问题
  - edit:
      details: 菜凉了
  text: 我手机+86 13812345678
  task: feedback
  slots:
    phone: '+8613812345678'
- before:
  - 我要反馈订单问题
  - edit:
      details: 菜凉了
  text: 为什么要留电话
  task: feedback
