# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: 师傅，我那条船想吊上来
  task: lift_out
  slots: {}
- text: 船底长满了藤壶，得弄到岸上清一清
  task: lift_out
- text: 顺风号，12米，3月18日安排起吊
  task: lift_out
  slots:
    boat_name: 顺风号
    length: 12
    day: '2027-03-18'
- text: 明早八点吊机有空吗，我的船要上岸
  task: lift_out
  slots:
    day: '2027-03-09'
    time: 08:00
- text: 船出了点毛病，你们能修不
  task: repair
  slots: {}
- text: 引擎打不着火了
  task: repair
  slots:
    area: engine
    fault: 引擎打不着火了
- text: 想请人来检修一下船上的电路
  task: repair
  slots:
    area: electrics
- text: 我们开船路过，想在你们那儿靠一靠
  task: visitor_berth
  slots: {}
- text: 双体船，3月26号到28号，有位置停吗
  task: visitor_berth
  slots:
    boat_type: catamaran
    arrival: '2027-03-26'
    departure: '2027-03-28'
- text: 您好，预订一个泊位，后天到，船上四人，需要岸电
  task: visitor_berth
  slots:
    arrival: '2027-03-10'
    people: 4
    shore_power: true
- text: 想包条船出海钓鱼
  task: null
- text: 游艇驾照在哪里考
  task: null
- text: 今天股市怎么样
  task: null
- text: 麻烦找个工作人员跟我聊
  task: null
  then: handoff
- before:
  - 我想预约吊船上岸
  text: 蓝鲸二号
  task: lift_out
  slots:
    boat_name: 蓝鲸二号
- before:
  - 我想预约吊船上岸
  text: 叫远航号，十一米长
  task: lift_out
  slots:
    boat_name: 远航号
    length: 11
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  text: 八米五
  task: lift_out
  slots:
    length: 8.5
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  text: 具体多长我记不清了
  task: lift_out
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  text: 那就安排在下周一吧
  task: lift_out
  slots:
    day: '2027-03-15'
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  text: 周末你们也上班吗？
  task: lift_out
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  text: 下午一点一刻
  task: lift_out
  slots:
    time: '13:15'
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  text: 刚才长度报错了，应该是10.5米
  task: lift_out
  slots:
    length: 10.5
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: 要的，顺便冲干净
  task: lift_out
  slots:
    wash: true
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: 冲一次多少钱
  task: lift_out
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  text: 打13700137088就能找到我
  task: lift_out
  slots:
    phone: '13700137088'
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  - edit:
      phone: '+8613800138000'
  text: 行，就按这个安排
  task: lift_out
  then: confirmed
- before:
  - 我想预约吊船上岸
  - edit:
      boat_name: 白鹭号
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  - edit:
      phone: '+8613800138000'
  text: 冲洗不要了，其他不变
  task: lift_out
  slots:
    wash: false
- before:
  - 我的船需要维修
  text: 应该是桅杆那块儿
  task: repair
  slots:
    area: rigging
- before:
  - 我的船需要维修
  text: 打字说不清楚，能让人给我回个电话吗
  task: repair
  then: handoff
- before:
  - 我的船需要维修
  - edit:
      area: engine
  text: 开十几分钟就高温报警，还冒黑烟
  task: repair
  slots:
    fault: 开十几分钟就高温报警，还冒黑烟
- before:
  - 我的船需要维修
  - edit:
      area: engine
  text: 你等会儿，我去问问开船的师傅
  task: repair
- before:
  - 我的船需要维修
  - edit:
      area: engine
  - edit:
      fault: 高速时动力不足
  text: 在呢
  task: repair
  slots:
    afloat: true
- before:
  - 我的船需要维修
  - edit:
      area: engine
  - edit:
      fault: 高速时动力不足
  text: 早就拖上岸了
  task: repair
  slots:
    afloat: false
- before:
  - 我的船需要维修
  - edit:
      area: engine
  - edit:
      fault: 高速时动力不足
  - edit:
      afloat: true
  text: 叫我老郑就行
  task: repair
  slots:
    name: 老郑
- before:
  - 我的船需要维修
  - edit:
      area: engine
  - edit:
      fault: 高速时动力不足
  - edit:
      afloat: true
  - edit:
      name: 何建国
  text: 唉，养条船真是烧钱
  task: repair
- before:
  - 我的船需要维修
  - edit:
      area: engine
  - edit:
      fault: 高速时动力不足
  - edit:
      afloat: true
  - edit:
      name: 何建国
  - edit:
      email: owner@example.com
  text: 信息无误，请提交
  task: repair
  then: confirmed
- before:
  - 我的船需要维修
  - edit:
      area: engine
  - edit:
      fault: 高速时动力不足
  - edit:
      afloat: true
  - edit:
      name: 何建国
  - edit:
      email: owner@example.com
  text: 不修了，我打算直接把船卖了
  task: null
- before:
  - 我想订个泊位
  text: 周四到，周六走
  task: visitor_berth
  slots:
    arrival: '2027-03-11'
    departure: '2027-03-13'
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  text: 15号
  task: visitor_berth
  slots:
    departure: '2027-03-15'
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  text: 一条小快艇
  task: visitor_berth
  slots:
    boat_type: motor
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  text: 两个大人一个小孩
  task: visitor_berth
  slots:
    people: 3
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  text: 不接了，船上有发电机
  task: visitor_berth
  slots:
    shore_power: false
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  text: 邮箱是 haitao.lin@example.org
  task: visitor_berth
  slots:
    email: haitao.lin@example.org
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  - edit:
      email: skipper@example.com
  text: 我们晚一天走，改成15号离港
  task: visitor_berth
  slots:
    departure: '2027-03-15'
- before:
  - 我想订个泊位
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  - edit:
      email: skipper@example.com
  text: 到了以后找谁登记呀
  task: visitor_berth
