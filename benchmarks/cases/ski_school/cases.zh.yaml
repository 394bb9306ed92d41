# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "想找个教练带带我"
  task: lesson
  slots: {}

- text: "单板小白，这周日想上两小时课"
  task: lesson
  slots:
    sport: snowboard
    level: beginner
    day: "2027-03-14"
    length: 2

- text: "换刃老是摔，有没有人能单独指导一下"
  task: lesson
  slots: {}

- text: "您好，请问3月19号上午九点的双板私教还能约吗"
  task: lesson
  slots:
    sport: ski
    day: "2027-03-19"
    time: "09:00"

- text: "我家娃五岁，想让他跟别的小朋友一块儿学几天"
  task: camp
  slots:
    age: 5

- text: "儿童营下周一入营还来得及报吗"
  task: camp
  slots:
    start: "2027-03-15"

- text: "啥装备都没带，你们那儿能借吗"
  task: rental
  slots: {}

- text: "租副双板，明天拿周四还，头盔也要"
  task: rental
  slots:
    gear: skis
    first_day: "2027-03-09"
    last_day: "2027-03-11"
    helmet: true

- text: "孩子发烧了，LR-7746这单的学费能不能退"
  task: refund
  slots:
    reference: "LR-7746"
    reason: health

- text: "有从温哥华市区到雪场的大巴吗"
  task: null

- text: "我有块二手板想卖，你们收吗"
  task: null

- text: "夜场的雪票在哪买"
  task: null

- text: "山上今天多少度啊"
  task: null

- text: "有真人客服在吗"
  task: null
  then: handoff

- before:
  - "我想预约私教课"
  text: "单板吧，看着比较帅"
  task: lesson
  slots:
    sport: snowboard

- before:
  - "我想预约私教课"
  text: "单板和双板哪个好上手"
  task: lesson

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  text: "从来没滑过"
  task: lesson
  slots:
    level: beginner

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  text: "中级，想约后天下午一点半"
  task: lesson
  slots:
    level: intermediate
    day: "2027-03-10"
    time: "13:30"

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  text: "还没定呢，得看朋友哪天有空"
  task: lesson

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  text: "我自己先不学了，给孩子报个儿童营吧"
  task: camp

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  text: "早上起不来，11点吧"
  task: lesson
  slots:
    time: "11:00"

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  text: "一个半钟头"
  task: lesson
  slots:
    length: 1.5

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  text: "我本人，欧阳思远"
  task: lesson
  slots:
    name: "欧阳思远"

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  text: "有会说中文的教练吗"
  task: lesson

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  - edit:
      name: "孙悦"
  text: "可以，帮我约上"
  task: lesson
  then: confirmed

- before:
  - "我想预约私教课"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  - edit:
      name: "孙悦"
  text: "别的都对，时间换成下午两点"
  task: lesson
  slots:
    time: "14:00"

- before:
  - "我想给孩子报名儿童营"
  text: "叫王一诺，今年六岁"
  task: camp
  slots:
    child: "王一诺"
    age: 6

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  text: "刚满十周岁"
  task: camp
  slots:
    age: 10

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  - edit:
      age: 8
  text: "等一下，我翻翻学校的校历"
  task: camp

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  text: "我们自己带饭"
  task: camp
  slots:
    lunch: false

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  text: "留他爸的吧 6045550188"
  task: camp
  slots:
    phone: "6045550188"

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  text: "孩子说不想去，那就不报了"
  task: null

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  - edit:
      phone: "+16045550142"
  text: "名字打错了，是李梓涵"
  task: camp
  slots:
    child: "李梓涵"

- before:
  - "我想给孩子报名儿童营"
  - edit:
      child: "李子涵"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  - edit:
      phone: "+16045550142"
  text: "信息都对，提交吧"
  task: camp
  then: confirmed

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  text: "18号到20号"
  task: rental
  slots:
    first_day: "2027-03-18"
    last_day: "2027-03-20"

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  text: "不好意思，双板换成单板"
  task: rental
  slots:
    gear: snowboard

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  text: "一米七八"
  task: rental
  slots:
    height: 178

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  text: "163，52公斤"
  task: rental
  slots:
    height: 163
    weight: 52

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  text: "一百三十斤"
  task: rental
  slots:
    weight: 65

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  - edit:
      weight: 68
  text: "来一个吧，安全第一"
  task: rental
  slots:
    helmet: true

- before:
  - "我要租雪具"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  - edit:
      weight: 68
  - edit:
      helmet: false
  text: "不对不对"
  task: rental

- before:
  - "我要申请退款"
  text: "报名的时候那么痛快，退个钱这么费劲"
  task: refund

- before:
  - "我要申请退款"
  - edit:
      reference: "LR-5530"
  text: "公司突然安排出差，来不了了"
  task: refund
  slots:
    reason: plans

- before:
  - "我要申请退款"
  - edit:
      reference: "LR-5530"
  - edit:
      reason: plans
  text: "一共三百六十加币"
  task: refund
  slots:
    amount: 360

- before:
  - "我要申请退款"
  - edit:
      reference: "LR-5530"
  - edit:
      reason: plans
  - edit:
      amount: 240
  text: "跟你说不清楚，叫你们经理来"
  task: refund
  then: handoff
