- text: 我家娃想学游泳，怎么报班
  task: enrol
- text: 孩子七岁零基础，想报名
  task: enrol
  slots:
    age: 7
    level: beginner
- text: 同学都会游了就我儿子不会，想送他来学
  task: enrol
- text: 周四晚上六点约个一对一
  task: private
  slots:
    day: '2027-03-11'
    time: '18:00'
- text: 我是成年人，不想跟别人一起上课
  task: private
- text: 明天想上45分钟私教
  task: private
  slots:
    day: '2027-03-09'
    length: 45
- text: 周三的课帮我取消掉
  task: cancel
  slots:
    day: '2027-03-10'
- text: 孩子发烧了，课去不了了
  task: cancel
- text: 泳镜落在更衣室了
  task: null
- text: 有羽毛球课吗
  task: null
- text: 你们还招游泳教练不
  task: null
- text: 麻烦接一下前台工作人员
  task: null
  then: handoff
- text: 今天股市怎么样
  task: null
- before:
  - 我想给孩子报名
  text: 刘子涵
  task: enrol
  slots:
    name: 刘子涵
- before:
  - 我想给孩子报名
  text: 他叫张浩然，今年八岁
  task: enrol
  slots:
    name: 张浩然
    age: 8
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  text: 刚满五周岁
  task: enrol
  slots:
    age: 5
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  text: 中级吧
  task: enrol
  slots:
    level: improver
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  text: 从来没下过水
  task: enrol
  slots:
    level: beginner
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  text: 说不好他算哪个
  task: enrol
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  text: 高级班都学些什么
  task: enrol
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  text: 还是需要的
  task: enrol
  slots:
    floats: true
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  text: 她可喜欢玩水了
  task: enrol
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  text: 邮箱是mama2020@example.com
  task: enrol
  slots:
    email: mama2020@example.com
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  text: 我想跟真人聊聊
  task: enrol
  then: handoff
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  - edit:
      email: sam@example.com
  text: 行，报上吧
  task: enrol
  then: confirmed
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  - edit:
      email: sam@example.com
  text: 年龄写错了，应该是7岁
  task: enrol
  slots:
    age: 7
- before:
  - 我想给孩子报名
  - edit:
      name: 李朵朵
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  - edit:
      email: sam@example.com
  text: 家长能在旁边看吗
  task: enrol
- before:
  - 我想约私教课
  text: 这周日
  task: private
  slots:
    day: '2027-03-14'
- before:
  - 我想约私教课
  text: 18号下午五点半
  task: private
  slots:
    day: '2027-03-18'
    time: '17:30'
- before:
  - 我想约私教课
  text: 我看下日程哈
  task: private
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  text: 晚上七点，上一个小时
  task: private
  slots:
    time: '19:00'
    length: 60
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  text: 半小时
  task: private
  slots:
    length: 30
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  text: 一般都上多久
  task: private
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  text: 自由泳换气总是呛水
  task: private
  slots:
    goal: 自由泳换气总是呛水
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  text: 算了先不约了
  task: null
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: 仰泳
  text: +86 13700001234
  task: private
  slots:
    phone: '+8613700001234'
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: 仰泳
  - edit:
      phone: '+447700900100'
  text: 好的就这么定了
  task: private
  then: confirmed
- before:
  - 我想约私教课
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: 仰泳
  - edit:
      phone: '+447700900100'
  text: 别的都对，时间改成下午三点
  task: private
  slots:
    time: '15:00'
- before:
  - 我要取消一节课
  text: 本周六那节
  task: cancel
  slots:
    day: '2027-03-13'
- before:
  - 我要取消一节课
  text: 记不清了
  task: cancel
- before:
  - 我要取消一节课
  - edit:
      day: '2027-03-11'
  text: 学员是李思雨
  task: cancel
  slots:
    name: 李思雨
- before:
  - 我要取消一节课
  - edit:
      day: '2027-03-11'
  text: 又能去了，课给我留着吧
  task: null
- before:
  - 我要取消一节课
  - edit:
      day: '2027-03-11'
  - edit:
      name: 李明
  text: 退吧
  task: cancel
  slots:
    refund: true
- before:
  - 我要取消一节课
  - edit:
      day: '2027-03-11'
  - edit:
      name: 李明
  text: 退款几天到账
  task: cancel
- before:
  - 我要取消一节课
  - edit:
      day: '2027-03-11'
  - edit:
      name: 李明
  - edit:
      refund: true
  text: 是的，取消吧
  task: cancel
  then: confirmed
