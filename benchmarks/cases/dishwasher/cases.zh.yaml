# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "洗碗机洗完底下一滩水排不掉，还有股臭味"
  task: diagnose
  answers: {"standing water": "yes", "smell": "yes"}
- text: "我家洗碗机今天突然往外漏水，里面全是泡沫"
  task: diagnose
  answers: {"onset": "suddenly", "leak": "yes", "foam": "yes"}
- text: "洗碗机洗完的碗摸着还是油乎乎的，好像也不加热了"
  task: diagnose
  answers: {"dishes": "greasy", "hot": "no"}
- text: "洗碗机老是洗到一半就不动了，倒是不漏水"
  task: diagnose
  answers: {"finishes": "no", "leak": "no"}
- text: "请问洗碗机洗出来的杯子上一层白霜是怎么回事"
  task: diagnose
  answers: {"dishes": "white film"}
- text: "洗碗机一开就嗡嗡嗡的特别响，洗碗块也没化完"
  task: diagnose
  answers: {"noise": "humming", "tablet": "partly dissolved"}
- before: ["我的洗碗机出问题了"]
  text: "米粒菜叶子都还粘在上面"  # open question: dishes
  task: diagnose
  answers: {"dishes": "food left"}
- before: ["洗碗机不太正常"]
  text: "干净倒是干净，就是全挂着水珠"  # open question: dishes
  task: diagnose
  answers: {"dishes": "wet"}
- before: ["家里的洗碗机坏了"]
  text: "洗得挺好的，也烘干了，这方面没毛病"  # open question: dishes
  task: diagnose
  answers: {"dishes": "clean"}
- before: ["帮我看看洗碗机是什么毛病"]
  text: "摸上去滑腻腻的，而且洗完里面一点都不热"  # open question: dishes
  task: diagnose
  answers: {"dishes": "greasy", "hot": "no"}
- before: ["想排查一下洗碗机的故障", {"click": "food left"}, {"click": "normal"}, {"click": "unknown"}]
  text: "有的，还不少呢"  # open question: standing water
  task: diagnose
  answers: {"standing water": "yes"}
- before: ["帮我看看洗碗机是什么毛病", {"click": "food left"}, {"click": "humming"}, {"click": "dissolved"}, {"click": "suddenly"}]
  text: "每次都得我自己拿碗往外舀"  # open question: standing water
  task: diagnose
  answers: {"standing water": "yes"}
- before: ["想排查一下洗碗机的故障", {"click": "food left"}, {"click": "grinding"}, {"click": "partly dissolved"}, {"click": "gradually"}]
  text: "没，排得挺干净"  # open question: standing water
  task: diagnose
  answers: {"standing water": "no"}
- before: ["家里的洗碗机坏了", {"click": "white film"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "normal"}, {"click": "no"}, {"click": "dissolved"}, {"click": "unknown"}]
  text: "滤网下面那一点点算吗？"  # open question: standing water
  task: diagnose
  answers: {}
- before: ["洗碗机不太正常", {"click": "white film"}, {"click": "after installation"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "那倒没有"  # open question: leak
  task: diagnose
  answers: {"leak": "no"}
- before: ["想排查一下洗碗机的故障", {"click": "clean"}, {"click": "unknown"}, {"click": "gradually"}]
  text: "橱柜前面的地板都给泡了"  # open question: leak
  task: diagnose
  answers: {"leak": "yes"}
- before: ["想排查一下洗碗机的故障", {"click": "clean"}, {"click": "gurgling"}, {"click": "gradually"}]
  text: "不漏，就是打开门味儿特别冲"  # open question: leak
  task: diagnose
  answers: {"leak": "no", "smell": "yes"}
- before: ["想排查一下洗碗机的故障", {"click": "clean"}]
  text: "跟以前没啥两样"  # open question: noise
  task: diagnose
  answers: {"noise": "normal"}
- before: ["帮我看看洗碗机是什么毛病", {"click": "food left"}]
  text: "像有小石子在里面磨，嘎啦嘎啦的"  # open question: noise
  task: diagnose
  answers: {"noise": "grinding"}
- before: ["家里的洗碗机坏了", {"click": "white film"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "像下水道冒泡那种动静"  # open question: noise
  task: diagnose
  answers: {"noise": "gurgling"}
- before: ["帮我看看洗碗机是什么毛病", {"click": "unknown"}]
  text: "都是上班前开的，没听过，不清楚"  # open question: noise
  task: diagnose
  answers: {"noise": "unknown"}
- before: ["帮我看看洗碗机是什么毛病", {"click": "wet"}, {"click": "unknown"}]
  text: "嗯，热的"  # open question: hot
  task: diagnose
  answers: {"hot": "yes"}
- before: ["洗碗机不太正常", {"click": "greasy"}, {"click": "still in dispenser"}, {"click": "unknown"}, {"click": "suddenly"}]
  text: "盘子烫得都拿不住"  # open question: hot
  task: diagnose
  answers: {"hot": "yes"}
- before: ["想排查一下洗碗机的故障", {"click": "greasy"}, {"click": "unknown"}, {"click": "normal"}]
  text: "不热，冰凉冰凉的"  # open question: hot
  task: diagnose
  answers: {"hot": "no"}
- before: ["帮我看看洗碗机是什么毛病", {"click": "food left"}, {"click": "normal"}]
  text: "还剩小半块在底下"  # open question: tablet
  task: diagnose
  answers: {"tablet": "partly dissolved"}
- before: ["洗碗机不太正常", {"click": "food left"}, {"click": "unknown"}]
  text: "小盖子压根没弹开，整块还在里头"  # open question: tablet
  task: diagnose
  answers: {"tablet": "still in dispenser"}
- before: ["家里的洗碗机坏了", {"click": "unknown"}, {"click": "normal"}]
  text: "化得一点不剩"  # open question: tablet
  task: diagnose
  answers: {"tablet": "dissolved"}
- before: ["洗碗机不太正常", {"click": "food left"}, {"click": "unknown"}, {"click": "dissolved"}, {"click": "no"}, {"click": "unknown"}]
  text: "可不是嘛，一股馊味"  # open question: smell
  task: diagnose
  answers: {"smell": "yes"}
- before: ["家里的洗碗机坏了", {"click": "unknown"}, {"click": "normal"}, {"click": "dissolved"}, {"click": "no"}, {"click": "no"}, {"click": "after installation"}]
  text: "闻着还好，没啥味儿"  # open question: smell
  task: diagnose
  answers: {"smell": "no"}
- before: ["想排查一下洗碗机的故障", {"click": "unknown"}, {"click": "normal"}, {"click": "unknown"}, {"click": "suddenly"}, {"click": "yes"}, {"click": "yes"}, {"click": "unknown"}]
  text: "我鼻炎闻不出来，说不好"  # open question: smell
  task: diagnose
  answers: {"smell": "unknown"}
- before: ["想排查一下洗碗机的故障", {"click": "food left"}, {"click": "unknown"}, {"click": "dissolved"}]
  text: "能，这个没问题"  # open question: finishes
  task: diagnose
  answers: {"finishes": "yes"}
- before: ["想排查一下洗碗机的故障", {"click": "food left"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "yes"}]
  text: "剩二十分钟就卡在那儿了，只能拔电源"  # open question: finishes
  task: diagnose
  answers: {"finishes": "no"}
- before: ["想排查一下洗碗机的故障", {"click": "food left"}, {"click": "gurgling"}]
  text: "走不完，而且底下还积着水"  # open question: finishes
  task: diagnose
  answers: {"finishes": "no", "standing water": "yes"}
- before: ["想排查一下洗碗机的故障", {"click": "clean"}, {"click": "humming"}, {"click": "yes"}, {"click": "unknown"}]
  text: "怎么看它是不是走完了呀"  # open question: finishes
  task: diagnose
  answers: {}
- before: ["想排查一下洗碗机的故障", {"click": "clean"}, {"click": "gurgling"}]
  text: "前天还好好的，昨天一下就这样了"  # open question: onset
  task: diagnose
  answers: {"onset": "suddenly"}
- before: ["洗碗机不太正常", {"click": "white film"}]
  text: "有小半年了，一天不如一天"  # open question: onset
  task: diagnose
  answers: {"onset": "gradually"}
- before: ["想排查一下洗碗机的故障", {"click": "food left"}, {"click": "unknown"}, {"click": "dissolved"}, {"click": "no"}]
  text: "搬家重新接上以后就这样了"  # open question: onset
  task: diagnose
  answers: {"onset": "after installation"}
- before: ["帮我看看洗碗机是什么毛病", {"click": "white film"}, {"click": "suddenly"}]
  text: "对，满满一层"  # open question: foam
  task: diagnose
  answers: {"foam": "yes"}
- before: ["家里的洗碗机坏了", {"click": "white film"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "normal"}]
  text: "木有"  # open question: foam
  task: diagnose
  answers: {"foam": "no"}
- before: ["想排查一下洗碗机的故障", {"click": "unknown"}, {"click": "humming"}, {"click": "unknown"}, {"click": "yes"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}]
  text: "这个还真没留意"  # open question: foam
  task: diagnose
  answers: {"foam": "unknown"}
