# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "通烟囱找你们对吧"
  task: sweep
  slots: {}

- text: "壁炉用了三年没清过，一烧就往下掉黑渣"
  task: sweep
  slots:
    appliance: fireplace

- text: "明天早上八点半能来扫一下颗粒炉的烟囱不"
  task: sweep
  slots:
    appliance: pellet_stove
    day: "2027-03-09"
    time: "08:30"

- text: "房子准备挂牌卖了，中介让先验一下烟囱"
  task: inspection
  slots:
    reason: sale

- text: "您好，想约3月17日做个常规安检"
  task: inspection
  slots:
    reason: routine
    day: "2027-03-17"

- text: "一下雨烟囱边上的墙就湿一大片，修的话啥价"
  task: quote
  slots:
    problem: leak

- text: "风门卡死了打不开"
  task: quote
  slots:
    problem: damper

- text: "桦木来二十袋，后天送"
  task: firewood
  slots:
    wood: birch
    bags: 20
    day: "2027-03-10"

- text: "天这么冷，壁炉没东西烧了，你们有货吗"
  task: firewood
  slots: {}

- text: "抽油烟机能洗吗"
  task: null

- text: "屋顶积雪你们管铲不"
  task: null

- text: "中央空调的出风管道想找人洗洗"
  task: null

- text: "你们还招工人吗"
  task: null

- before:
  - "我想预约清扫烟囱"
  text: "地下室烧暖气的那个锅炉"
  task: sweep
  slots:
    appliance: furnace

- before:
  - "我想预约清扫烟囱"
  text: "房东装的，我也不懂是啥炉子"
  task: sweep

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  text: "俩"
  task: sweep
  slots:
    flues: 2

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  text: "扫两个有优惠吗"
  task: sweep

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  text: "周三不行，周五下午两点吧"
  task: sweep
  slots:
    day: "2027-03-12"
    time: "14:00"

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  text: "先不扫了，我想先买几袋柴火"
  task: firewood

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  text: "上午十点一刻"
  task: sweep
  slots:
    time: "10:15"

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  text: "地址是 83 Lowell Street，电话7815550162"
  task: sweep
  slots:
    address: "83 Lowell Street"
    phone: "7815550162"

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  text: "刚才说少了，一共三个烟道"
  task: sweep
  slots:
    flues: 3

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  text: "新换的号记不住，等我看一眼"
  task: sweep

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "行，到时候见"
  task: sweep
  then: confirmed

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "九点太早了，改十一点"
  task: sweep
  slots:
    time: "11:00"

- before:
  - "我想预约清扫烟囱"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "家里人已经约了别家，取消吧"
  task: null

- before:
  - "我想预约烟囱检查"
  text: "续保要用"
  task: inspection
  slots:
    reason: insurance

- before:
  - "我想预约烟囱检查"
  - edit:
      reason: insurance
  text: "这个月最后一天"
  task: inspection
  slots:
    day: "2027-03-31"

- before:
  - "我想预约烟囱检查"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  text: "上不去，入口封死了"
  task: inspection
  slots:
    attic: false

- before:
  - "我想预约烟囱检查"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  text: "为啥还要进阁楼啊"
  task: inspection

- before:
  - "我想预约烟囱检查"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  text: "牛顿市华盛顿街260号"
  task: inspection
  slots:
    address: "牛顿市华盛顿街260号"

- before:
  - "我想预约烟囱检查"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  - edit:
      address: "9 Pond Lane"
  text: "邮箱是linhui2020@example.com"
  task: inspection
  slots:
    email: "linhui2020@example.com"

- before:
  - "我想预约烟囱检查"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  - edit:
      address: "9 Pond Lane"
  - edit:
      email: "kb71@example.com"
  text: "核对过了，没问题"
  task: inspection
  then: confirmed

- before:
  - "我想要个维修报价"
  text: "顶上有几块砖松了"
  task: quote
  slots:
    problem: masonry

- before:
  - "我想要个维修报价"
  - edit:
      problem: masonry
  text: "差不多九米"
  task: quote
  slots:
    height: 29.53

- before:
  - "我想要个维修报价"
  - edit:
      problem: masonry
  - edit:
      height: 25
  text: "最多一千二吧"
  task: quote
  slots:
    budget: 1200

- before:
  - "我想要个维修报价"
  - edit:
      problem: masonry
  - edit:
      height: 25
  text: "去年才找你们修过，这么快又坏，什么质量啊"
  task: quote

- before:
  - "我想要个维修报价"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  text: "我叫郑国华，手机617-555-0145"
  task: quote
  slots:
    name: "郑国华"
    phone: "617-555-0145"

- before:
  - "我想要个维修报价"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  - edit:
      name: "周敏"
  text: "我不想跟机器人说，换个人来"
  task: quote
  then: handoff

- before:
  - "我想要个维修报价"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  - edit:
      name: "周敏"
  - edit:
      phone: "+16175550177"
  text: "有个地方写得不对"
  task: quote

- before:
  - "我想订木柴"
  text: "橡木的，八袋就够"
  task: firewood
  slots:
    wood: oak
    bags: 8

- before:
  - "我想订木柴"
  - edit:
      wood: oak
  - edit:
      bags: 10
  text: "大冷天的你们也挺辛苦"
  task: firewood

- before:
  - "我想订木柴"
  - edit:
      wood: oak
  - edit:
      bags: 10
  - edit:
      day: "2027-03-13"
  text: "要的，我腰不好搬不动"
  task: firewood
  slots:
    stacking: true

- before:
  - "我想订木柴"
  - edit:
      wood: oak
  - edit:
      bags: 10
  - edit:
      day: "2027-03-13"
  - edit:
      stacking: false
  text: "不买了不买了"
  task: null

- before:
  - "我想订木柴"
  - edit:
      wood: oak
  - edit:
      bags: 10
  - edit:
      day: "2027-03-13"
  - edit:
      stacking: false
  - edit:
      address: "48 Alder Street"
  text: "再加五袋，一共十五袋"
  task: firewood
  slots:
    bags: 15
