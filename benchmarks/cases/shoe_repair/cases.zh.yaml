# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "师傅，鞋子脱了个口子能给弄弄不"
  task: repair
  slots: {}

- text: "马丁靴拉链拉不上了，后天拿过去行吗"
  task: repair
  slots:
    footwear: boots
    job: zip
    day: "2027-03-10"

- text: "新买的皮鞋太挤脚，有没有办法弄松一点"
  task: repair
  slots:
    footwear: formal
    job: stretch

- text: "三双球鞋换鞋底，要加急"
  task: repair
  slots:
    footwear: trainers
    job: resole
    pairs: 3
    express: true

- text: "在家带娃走不开，鞋你们能不能过来拿一趟"
  task: collection
  slots: {}

- text: "麻烦明天下午三点来宿舍收下鞋"
  task: collection
  slots:
    day: "2027-03-09"
    time: "15:00"

- text: "6137那单咋样了"
  task: status
  slots:
    ticket: "6137"

- text: "鞋放你们那儿都十来天了，一点消息没有"
  task: status
  slots: {}

- text: "老公快过生日了，想给他订条黑色腰带，腰围92"
  task: belt
  slots:
    colour: black
    waist: 92

- text: "羽绒服破了个洞你们能补吗"
  task: null

- text: "旧鞋你们回收不"
  task: null

- text: "信箱钥匙丢了想再配两把"
  task: null

- text: "附近有啥好吃的中餐推荐吗"
  task: null

- before:
  - "我想预约修鞋"
  text: "就夏天穿的那种凉鞋"
  task: repair
  slots:
    footwear: sandals

- before:
  - "我想预约修鞋"
  text: "一双跑步鞋，底磨穿了"
  task: repair
  slots:
    footwear: trainers
    job: resole

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  text: "底没事，就是后跟磨歪了"
  task: repair
  slots:
    job: reheel

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  text: "我也说不上来是哪儿的毛病"
  task: repair

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "这礼拜六吧"
  task: repair
  slots:
    day: "2027-03-13"

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "你们周日开门吗"
  task: repair

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "懒得跑了，改成你们上门来取吧"
  task: collection

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  text: "不着急穿，慢慢修"
  task: repair
  slots:
    express: false

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  text: "加吧加吧，等着穿呢"
  task: repair
  slots:
    express: true

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  text: "写黄雅琴就行"
  task: repair
  slots:
    name: "黄雅琴"

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  text: "等下，周四我有课，改周五送"
  task: repair
  slots:
    day: "2027-03-12"

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "陈静"
  text: "嗯嗯没毛病，就这样"
  task: repair
  then: confirmed

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "陈静"
  text: "不是一双，是两双"
  task: repair
  slots:
    pairs: 2

- before:
  - "我想预约修鞋"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "陈静"
  text: "算了不修了，还不如买双新的"
  task: null

- before:
  - "我想预约上门取鞋"
  text: "我住在 35 Hulme Street"
  task: collection
  slots:
    address: "35 Hulme Street"

- before:
  - "我想预约上门取鞋"
  text: "上门要另外收费吗"
  task: collection

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  text: "下周三上午十点半"
  task: collection
  slots:
    day: "2027-03-17"
    time: "10:30"

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  text: "五点一刻以前我都不在，就五点半吧"
  task: collection
  slots:
    time: "17:30"

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  text: "稍等哈我问下室友"
  task: collection

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  text: "打07911630274这个号"
  task: collection
  slots:
    phone: "07911630274"

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  text: "转人工"
  task: collection
  then: handoff

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  - edit:
      phone: "+447911123456"
  text: "好的，麻烦师傅了"
  task: collection
  then: confirmed

- before:
  - "我想预约上门取鞋"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  - edit:
      phone: "+447911123456"
  text: "先别提交，我再想想"
  task: collection

- before:
  - "我的鞋修好了吗"
  text: "单号2580，名字是吴晓峰"
  task: status
  slots:
    ticket: "2580"
    name: "吴晓峰"

- before:
  - "我的鞋修好了吗"
  text: "小票找不着了"
  task: status

- before:
  - "我的鞋修好了吗"
  - edit:
      ticket: "5823"
  text: "你们效率也太低了吧"
  task: status

- before:
  - "我的鞋修好了吗"
  - edit:
      ticket: "5823"
  - edit:
      name: "刘洋"
  text: "发 xiaoyu_93@example.com 谢谢"
  task: status
  slots:
    email: "xiaoyu_93@example.com"

- before:
  - "我想定做一条皮带"
  text: "最后那个颜色吧"
  task: belt
  slots:
    colour: oxblood

- before:
  - "我想定做一条皮带"
  - edit:
      colour: black
  text: "八十五公分左右"
  task: belt
  slots:
    waist: 85

- before:
  - "我想定做一条皮带"
  - edit:
      colour: black
  - edit:
      waist: 88
  text: "送领导的，包好看点"
  task: belt
  slots:
    gift_box: true

- before:
  - "我想定做一条皮带"
  - edit:
      colour: black
  - edit:
      waist: 88
  - edit:
      gift_box: true
  text: "哈哈你回得还挺快"
  task: belt

- before:
  - "我想定做一条皮带"
  - edit:
      colour: black
  - edit:
      waist: 88
  - edit:
      gift_box: true
  - edit:
      name: "赵磊"
  - edit:
      email: "sam88@example.com"
  text: "能让老板直接跟我聊两句吗"
  task: belt
  then: handoff
