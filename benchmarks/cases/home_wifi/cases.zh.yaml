# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "家里的网一到晚上就特别慢"
  task: diagnose
  answers: {"time of day": "evenings", "symptom": "slow"}
- text: "WiFi显示已连接但是打不开网页，路由器亮红灯"
  task: diagnose
  answers: {"symptom": "no internet", "router light": "red"}
- text: "就我的笔记本老掉线，家里别的设备都好好的"
  task: diagnose
  answers: {"devices": "one device", "symptom": "drops out"}
- text: "无线网慢得要命，重启路由器也没用，插网线倒是正常"
  task: diagnose
  answers: {"symptom": "slow", "restart helps": "no", "cable": "yes"}
- text: "路由器塞在弱电箱里，卧室信号很差，走到跟前就好了"
  task: diagnose
  answers: {"router place": "in a cupboard", "better near router": "yes"}
- text: "请问为啥一用微波炉家里wifi就断"
  task: diagnose
  answers: {"microwave": "yes", "symptom": "drops out"}
- before:
    - "路由器是不是出毛病了"
  # open question: time of day
  text: "吃完晚饭到睡觉前那几个小时"
  task: diagnose
  answers: {"time of day": "evenings"}
- before:
    - "路由器是不是出毛病了"
  # open question: time of day
  text: "从早到晚就没好过"
  task: diagnose
  answers: {"time of day": "all day"}
- before:
    - "我家的网太差了"
  # open question: time of day
  text: "想啥时候犯就啥时候犯，摸不着规律"
  task: diagnose
  answers: {"time of day": "at random"}
- before:
    - "家里的WiFi不好用"
  # open question: time of day
  text: "上午下午都不行，天黑以后反而没事"
  task: diagnose
  answers: {"time of day": "daytime"}
- before:
    - "帮我看看家里的网络怎么了"
    - click: "daytime"
    - click: "drops out"
    - click: "no"
    - click: "yes"
  # open question: better near router
  text: "嗯，好多了"
  task: diagnose
  answers: {"better near router": "yes"}
- before:
    - "无线网有问题"
    - click: "at random"
    - click: "green"
    - click: "slow"
    - click: "yes"
    - click: "one device"
  # open question: better near router
  text: "贴着路由器都一个样"
  task: diagnose
  answers: {"better near router": "no"}
- before:
    - "帮我看看家里的网络怎么了"
    - click: "unknown"
    - click: "drops out"
    - click: "green"
  # open question: better near router
  text: "会好点，它就搁在电视机背后"
  task: diagnose
  answers: {"better near router": "yes", "router place": "behind the TV"}
- before:
    - "无线网有问题"
    - click: "all day"
    - click: "yes"
    - click: "in a cupboard"
    - click: "yes"
  # open question: symptom
  text: "刷个视频一直转圈，半天才出来"
  task: diagnose
  answers: {"symptom": "slow"}
- before:
    - "路由器是不是出毛病了"
    - click: "evenings"
    - click: "yes"
    - click: "no"
    - click: "yes"
  # open question: symptom
  text: "用着用着就断了，过一会儿自己又连上"
  task: diagnose
  answers: {"symptom": "drops out"}
- before:
    - "无线网有问题"
    - click: "evenings"
    - click: "no"
    - click: "no"
    - click: "no"
  # open question: symptom
  text: "密码明明是对的，就是提示无法加入，所有设备都这样"
  task: diagnose
  answers: {"symptom": "can't join", "devices": "all devices"}
- before:
    - "帮我看看家里的网络怎么了"
    - click: "daytime"
    - click: "no internet"
    - click: "yes"
    - click: "a few devices"
  # open question: cable
  text: "正常的"
  task: diagnose
  answers: {"cable": "yes"}
- before:
    - "无线网有问题"
    - click: "all day"
    - click: "yes"
    - click: "in a cupboard"
    - click: "no"
  # open question: cable
  text: "不行，插线也一样烂"
  task: diagnose
  answers: {"cable": "no"}
- before:
    - "我家的网太差了"
    - click: "daytime"
    - click: "drops out"
    - click: "no"
  # open question: cable
  text: "笔记本没网口，试不了"
  task: diagnose
  answers: {"cable": "unknown"}
- before:
    - "家里的WiFi不好用"
    - click: "daytime"
    - click: "no internet"
    - click: "no"
    - click: "green"
  # open question: cable
  text: "台式机走的有线，从来没出过问题"
  task: diagnose
  answers: {"cable": "yes"}
- before:
    - "路由器是不是出毛病了"
    - click: "daytime"
    - click: "drops out"
    - click: "yes"
    - click: "no"
  # open question: router light
  text: "一直是绿的，没变过"
  task: diagnose
  answers: {"router light": "green"}
- before:
    - "我家的网太差了"
    - click: "evenings"
    - click: "no"
    - click: "no"
    - click: "no"
    - click: "no internet"
  # open question: router light
  text: "全灭了，跟没插电似的"
  task: diagnose
  answers: {"router light": "off"}
- before:
    - "路由器是不是出毛病了"
    - click: "daytime"
    - click: "no internet"
    - click: "no"
  # open question: router light
  text: "你说的是光猫上的灯还是路由器上的？"
  task: diagnose
- before:
    - "路由器是不是出毛病了"
    - click: "all day"
    - click: "no"
    - click: "slow"
  # open question: restart helps
  text: "管用，不过顶多撑半天"
  task: diagnose
  answers: {"restart helps": "yes"}
- before:
    - "无线网有问题"
    - click: "evenings"
    - click: "yes"
  # open question: restart helps
  text: "电源拔了好几回了，白搭"
  task: diagnose
  answers: {"restart helps": "no"}
- before:
    - "家里的WiFi不好用"
    - click: "all day"
    - click: "yes"
    - click: "on the floor"
  # open question: restart helps
  text: "还没试过，不知道"
  task: diagnose
  answers: {"restart helps": "unknown"}
- before:
    - "家里的WiFi不好用"
    - click: "at random"
    - click: "green"
    - click: "no internet"
  # open question: devices
  text: "手机电脑电视没一个好使的"
  task: diagnose
  answers: {"devices": "all devices"}
- before:
    - "路由器是不是出毛病了"
    - click: "at random"
    - click: "green"
    - click: "can't join"
  # open question: devices
  text: "就我妈那部手机"
  task: diagnose
  answers: {"devices": "one device"}
- before:
    - "我家的网太差了"
    - click: "at random"
    - click: "orange"
    - click: "yes"
    - click: "can't join"
  # open question: devices
  text: "平板和电视有问题，两部手机没事"
  task: diagnose
  answers: {"devices": "a few devices"}
- before:
    - "帮我看看家里的网络怎么了"
    - click: "unknown"
    - click: "drops out"
    - click: "green"
    - click: "yes"
  # open question: router place
  text: "进门鞋柜里头，门一直关着"
  task: diagnose
  answers: {"router place": "in a cupboard"}
- before:
    - "家里的WiFi不好用"
    - click: "daytime"
    - click: "drops out"
    - click: "no"
    - click: "yes"
    - click: "yes"
  # open question: router place
  text: "就扔在墙角地板上，都用七八年了"
  task: diagnose
  answers: {"router place": "on the floor", "router age": "over 5 years"}
- before:
    - "我家的网太差了"
    - click: "all day"
    - click: "unknown"
    - click: "no"
    - click: "one device"
    - click: "slow"
  # open question: router place
  text: "客厅茶几上，周围没东西挡"
  task: diagnose
  answers: {"router place": "in the open"}
- before:
    - "家里的WiFi不好用"
    - click: "at random"
    - click: "orange"
    - click: "unknown"
  # open question: heavy use
  text: "我儿子那会儿准在打王者刷抖音"
  task: diagnose
  answers: {"heavy use": "yes"}
- before:
    - "我家的网太差了"
    - click: "at random"
    - click: "orange"
    - click: "no"
    - click: "no"
  # open question: heavy use
  text: "没有，就我一个人看看新闻"
  task: diagnose
  answers: {"heavy use": "no"}
- before:
    - "家里的WiFi不好用"
    - click: "at random"
    - click: "orange"
    - click: "yes"
    - click: "drops out"
  # open question: heavy use
  text: "合租的，别人在屋里干啥我哪知道"
  task: diagnose
  answers: {"heavy use": "unknown"}
- before:
    - "我家的网太差了"
    - click: "all day"
    - click: "no"
    - click: "drops out"
    - click: "green"
    - click: "all devices"
    - click: "no"
  # open question: microwave
  text: "还真是，一热饭就不行"
  task: diagnose
  answers: {"microwave": "yes"}
- before:
    - "我家的网太差了"
    - click: "at random"
    - click: "unknown"
    - click: "a few devices"
    - click: "drops out"
  # open question: microwave
  text: "没影响，开不开都那样"
  task: diagnose
  answers: {"microwave": "no"}
- before:
    - "无线网有问题"
    - click: "at random"
    - click: "orange"
    - click: "no"
    - click: "yes"
    - click: "all devices"
  # open question: microwave
  text: "这跟微波炉有啥关系？"
  task: diagnose
- before:
    - "路由器是不是出毛病了"
    - click: "all day"
    - click: "yes"
    - click: "unknown"
    - click: "yes"
  # open question: router age
  text: "三年多了吧"
  task: diagnose
  answers: {"router age": "2 to 5 years"}
- before:
    - "帮我看看家里的网络怎么了"
    - click: "all day"
    - click: "no"
    - click: "no internet"
    - click: "green"
    - click: "one device"
    - click: "yes"
    - click: "yes"
  # open question: router age
  text: "去年双十一才买的"
  task: diagnose
  answers: {"router age": "under 2 years"}
