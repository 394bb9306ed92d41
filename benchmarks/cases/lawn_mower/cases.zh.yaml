# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "割草机放了一冬天，现在怎么拉都打不着，油还是去年秋天加的"
  task: diagnose
  answers: {"engine": "won't start", "old fuel": "yes"}
- text: "我家剪草机一个劲儿冒黑烟，汽油味还特别冲"
  task: diagnose
  answers: {"smoke": "black", "petrol smell": "yes"}
- text: "昨天割草磕到一块砖头，之后机器就抖得不行"
  task: diagnose
  answers: {"hit something": "yes", "vibration": "yes"}
- text: "师傅你好，草坪机着了几秒钟就自己灭了，没看到冒烟"
  task: diagnose
  answers: {"engine": "starts then dies", "smoke": "no smoke"}
- text: "割草机的绳子拽不动了咋回事"
  task: diagnose
  answers: {"pull cord": "stiff"}
- text: "割草机油门没动，转速却一会儿高一会儿低"
  task: diagnose
  answers: {"surging": "yes"}
- before:
    - "剪草机坏了怎么办"
  # open question: smoke
  text: "有，颜色发蓝"
  task: diagnose
  answers: {"smoke": "blue"}
- before:
    - "汽油割草机不好用了"
  # open question: smoke
  text: "一点烟都没见着"
  task: diagnose
  answers: {"smoke": "no smoke"}
- before:
    - "我的割草机出毛病了"
  # open question: smoke
  text: "白花花的一大片，拉绳也特别沉"
  task: diagnose
  answers: {"smoke": "white", "pull cord": "stiff"}
- before:
    - "汽油割草机不好用了"
    - click: "no smoke"
    - click: "slack"
    - click: "won't start"
    - click: "yes"
    - click: "no"
    - click: "oily"
  # open question: oil level
  text: "都没过最上面那条线了"
  task: diagnose
  answers: {"oil level": "too high"}
- before:
    - "草坪机有故障怎么排查"
    - click: "unknown"
    - click: "normal"
    - click: "no"
  # open question: oil level
  text: "尺子拔出来是干的，一点都沾不到"
  task: diagnose
  answers: {"oil level": "too low"}
- before:
    - "剪草机坏了怎么办"
    - click: "no smoke"
    - click: "normal"
    - click: "no"
    - click: "keeps running"
    - click: "even"
    - click: "oily"
  # open question: oil level
  text: "差不多正中间"
  task: diagnose
  answers: {"oil level": "between the marks"}
- before:
    - "汽油割草机不好用了"
    - click: "blue"
  # open question: oil level
  text: "这个要冷车看还是热车看？"
  task: diagnose
- before:
    - "我的割草机出毛病了"
    - click: "white"
    - click: "unknown"
  # open question: pull cord
  text: "跟平时没啥两样"
  task: diagnose
  answers: {"pull cord": "normal"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "white"
    - click: "too low"
  # open question: pull cord
  text: "轻飘飘的，一点劲都吃不上"
  task: diagnose
  answers: {"pull cord": "slack"}
- before:
    - "剪草机坏了怎么办"
    - click: "black"
    - click: "between the marks"
    - click: "won't start"
  # open question: pull cord
  text: "拉到一半猛地往回拽，手腕都给我扯疼了"
  task: diagnose
  answers: {"pull cord": "kicks back"}
- before:
    - "汽油割草机不好用了"
    - click: "white"
    - click: "between the marks"
    - click: "normal"
  # open question: surging
  text: "会的"
  task: diagnose
  answers: {"surging": "yes"}
- before:
    - "剪草机坏了怎么办"
    - click: "unknown"
    - click: "normal"
  # open question: surging
  text: "不会，声音一直挺稳"
  task: diagnose
  answers: {"surging": "no"}
- before:
    - "剪草机坏了怎么办"
    - click: "white"
    - click: "too high"
    - click: "starts then dies"
    - click: "clean"
    - click: "no"
  # open question: surging
  text: "对，一阵一阵跟喘气似的，机身也比以前抖多了"
  task: diagnose
  answers: {"surging": "yes", "vibration": "yes"}
- before:
    - "剪草机坏了怎么办"
    - click: "no smoke"
    - click: "stiff"
    - click: "no"
  # open question: engine
  text: "拉了二十多下，一点动静都没有"
  task: diagnose
  answers: {"engine": "won't start"}
- before:
    - "汽油割草机不好用了"
    - click: "blue"
    - click: "too low"
    - click: "slack"
  # open question: engine
  text: "突突两下就又憋死了"
  task: diagnose
  answers: {"engine": "starts then dies"}
- before:
    - "剪草机坏了怎么办"
    - click: "white"
    - click: "too high"
  # open question: engine
  text: "一拉就着，干一个钟头都不带停的"
  task: diagnose
  answers: {"engine": "keeps running"}
- before:
    - "剪草机坏了怎么办"
    - click: "black"
    - click: "between the marks"
    - click: "starts then dies"
  # open question: air filter
  text: "全是土，一磕直掉渣"
  task: diagnose
  answers: {"air filter": "dusty"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "black"
    - click: "between the marks"
    - click: "won't start"
    - click: "stiff"
  # open question: air filter
  text: "油乎乎的，都湿透了"
  task: diagnose
  answers: {"air filter": "oily"}
- before:
    - "剪草机坏了怎么办"
    - click: "white"
    - click: "between the marks"
    - click: "kicks back"
  # open question: air filter
  text: "没拆开看过，不清楚"
  task: diagnose
  answers: {"air filter": "unknown"}
- before:
    - "汽油割草机不好用了"
    - click: "no smoke"
    - click: "kicks back"
    - click: "unknown"
  # open question: hit something
  text: "有，上周碰到树桩了，当的一声"
  task: diagnose
  answers: {"hit something": "yes"}
- before:
    - "剪草机坏了怎么办"
    - click: "white"
    - click: "too low"
    - click: "kicks back"
    - click: "won't start"
    - click: "clean"
  # open question: hit something
  text: "没有吧，院子里都是草，连个石子儿都没有"
  task: diagnose
  answers: {"hit something": "no"}
- before:
    - "我的割草机出毛病了"
    - click: "unknown"
    - click: "kicks back"
  # open question: hit something
  text: "平时都是我爸在用，这我还真说不上来"
  task: diagnose
  answers: {"hit something": "unknown"}
- before:
    - "草坪机有故障怎么排查"
    - click: "unknown"
    - click: "stiff"
    - click: "clean"
  # open question: vibration
  text: "可不是嘛，手都震麻了"
  task: diagnose
  answers: {"vibration": "yes"}
- before:
    - "剪草机坏了怎么办"
    - click: "blue"
    - click: "too low"
    - click: "stiff"
    - click: "keeps running"
    - click: "clean"
  # open question: vibration
  text: "没觉得，跟原来差不多"
  task: diagnose
  answers: {"vibration": "no"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "black"
    - click: "between the marks"
    - click: "keeps running"
  # open question: petrol smell
  text: "一开车库门就呛得慌"
  task: diagnose
  answers: {"petrol smell": "yes"}
- before:
    - "剪草机坏了怎么办"
    - click: "no smoke"
    - click: "slack"
    - click: "won't start"
  # open question: petrol smell
  text: "没闻到，汽油是前天刚换的"
  task: diagnose
  answers: {"petrol smell": "no", "old fuel": "no"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "black"
    - click: "between the marks"
    - click: "won't start"
    - click: "slack"
  # open question: petrol smell
  text: "多重才算重啊"
  task: diagnose
- before:
    - "草坪机有故障怎么排查"
    - click: "blue"
    - click: "too high"
    - click: "clean"
    - click: "keeps running"
  # open question: cut
  text: "草头像被扯断的，毛毛糙糙"
  task: diagnose
  answers: {"cut": "ragged"}
- before:
    - "草坪机有故障怎么排查"
    - click: "no smoke"
    - click: "slack"
    - click: "keeps running"
  # open question: cut
  text: "左边都快贴地皮了，右边还老高"
  task: diagnose
  answers: {"cut": "uneven"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "no smoke"
    - click: "unknown"
    - click: "keeps running"
  # open question: cut
  text: "地上一坨一坨的碎草"
  task: diagnose
  answers: {"cut": "clumps"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "no smoke"
    - click: "kicks back"
    - click: "no"
    - click: "won't start"
    - click: "no"
    - click: "no"
  # open question: old fuel
  text: "还是去年国庆节加的"
  task: diagnose
  answers: {"old fuel": "yes"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "blue"
    - click: "too high"
    - click: "dusty"
    - click: "no"
    - click: "even"
  # open question: old fuel
  text: "没那么久，也就十来天"
  task: diagnose
  answers: {"old fuel": "no"}
- before:
    - "帮我看看割草机是什么问题"
    - click: "no smoke"
    - click: "slack"
    - click: "starts then dies"
    - click: "no"
    - click: "yes"
    - click: "even"
  # open question: old fuel
  text: "嗯，得有小半年了"
  task: diagnose
  answers: {"old fuel": "yes"}
- before:
    - "汽油割草机不好用了"
    - click: "blue"
    - click: "between the marks"
    - click: "normal"
    - click: "yes"
    - click: "keeps running"
    - click: "ragged"
  # open question: old fuel
  text: "记不得啥时候加的了"
  task: diagnose
  answers: {"old fuel": "unknown"}
