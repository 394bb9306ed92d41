# asked: flow
- before: ["我的咖啡机坏了"]
  text: "半天才滴几滴"
  task: "diagnose"
  answers: {"flow": "drips"}
# asked: flow
- before: ["我的咖啡机坏了"]
  text: "一点都出不来"
  task: "diagnose"
  answers: {"flow": "nothing"}
# asked: flow
- before: ["我的咖啡机坏了"]
  text: "哗哗的，几秒钟杯子就满了"
  task: "diagnose"
  answers: {"flow": "gushes"}
# asked: flow
- before: ["我的咖啡机坏了"]
  text: "流得挺稳的，就是泵很吵"
  task: "diagnose"
  answers: {"flow": "steady", "pump": "loud"}
# asked: pump
- before: ["我的咖啡机坏了", {"click": "unknown"}]
  text: "跟以前差不多"
  task: "diagnose"
  answers: {"pump": "normal"}
# asked: pump
- before: ["我的咖啡机坏了", {"click": "unknown"}]
  text: "声音比以前大多了"
  task: "diagnose"
  answers: {"pump": "loud"}
# asked: pump
- before: ["我的咖啡机坏了", {"click": "unknown"}]
  text: "一点动静都没有"
  task: "diagnose"
  answers: {"pump": "silent"}
# asked: pump
- before: ["我的咖啡机坏了", {"click": "unknown"}]
  text: "水泵在哪个位置啊"
  task: "diagnose"
# asked: steam
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}]
  text: "能，打奶泡没问题"
  task: "diagnose"
  answers: {"steam": "yes"}
# asked: steam
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}]
  text: "出不来了"
  task: "diagnose"
  answers: {"steam": "no"}
# asked: steam
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}]
  text: "可以的"
  task: "diagnose"
  answers: {"steam": "yes"}
# asked: steam
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}]
  text: "从来没用过，不知道"
  task: "diagnose"
  answers: {"steam": "unknown"}
# asked: light
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "有，红灯一直闪"
  task: "diagnose"
  answers: {"light": "yes"}
# asked: light
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没有，就电源灯亮着"
  task: "diagnose"
  answers: {"light": "no"}
# asked: light
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没闪"
  task: "diagnose"
  answers: {"light": "no"}
# asked: light
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "我想找个真人客服"
  task: "diagnose"
  then: "handoff"
# asked: leak
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "漏，顺着边上往下淌"
  task: "diagnose"
  answers: {"leak": "yes"}
# asked: leak
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "不漏的"
  task: "diagnose"
  answers: {"leak": "no"}
# asked: leak
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "每次都得拿抹布在下面接着"
  task: "diagnose"
  answers: {"leak": "yes"}
# asked: leak
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "不漏水，不过前两天刚换了豆子"
  task: "diagnose"
  answers: {"leak": "no", "beans": "yes"}
# asked: beans
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "对，刚开了一包新的"
  task: "diagnose"
  answers: {"beans": "yes"}
# asked: beans
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "一直是同一款，刻度也没动"
  task: "diagnose"
  answers: {"beans": "no"}
# asked: beans
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "前天调细了两格"
  task: "diagnose"
  answers: {"beans": "yes"}
# asked: tank
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "是的，那天忘了加水"
  task: "diagnose"
  answers: {"tank": "yes"}
# asked: tank
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没有吧，我每天都加满"
  task: "diagnose"
  answers: {"tank": "no"}
# asked: tank
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "记不清了"
  task: "diagnose"
  answers: {"tank": "unknown"}
# asked: taste
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "苦得没法喝"
  task: "diagnose"
  answers: {"taste": "bitter"}
# asked: taste
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "淡得跟水一样"
  task: "diagnose"
  answers: {"taste": "sour"}
# asked: taste
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "喝着跟平常没区别"
  task: "diagnose"
  answers: {"taste": "fine"}
# asked: hot
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "够，挺烫的"
  task: "diagnose"
  answers: {"hot": "yes"}
# asked: hot
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "温温的"
  task: "diagnose"
  answers: {"hot": "no"}
# asked: hot
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "不太热 放一会就凉了"
  task: "diagnose"
  answers: {"hot": "no"}
# asked: hot
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "多少度才算够热？"
  task: "diagnose"
# asked: descaled
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "上个月刚除过"
  task: "diagnose"
  answers: {"descaled": "yes"}
# asked: descaled
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "买回来就没弄过"
  task: "diagnose"
  answers: {"descaled": "no"}
# asked: descaled
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没有，一直用的纯净水"
  task: "diagnose"
  answers: {"descaled": "no"}
# asked: descaled
- before: ["我的咖啡机坏了", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "公司的机器，我也不太清楚"
  task: "diagnose"
  answers: {"descaled": "unknown"}
# opening
- text: "咖啡机手柄那里漏水"
  task: "diagnose"
  answers: {"leak": "yes"}
# opening
- text: "我的咖啡机不出水了，警示灯还一直闪"
  task: "diagnose"
  answers: {"flow": "nothing", "light": "yes"}
# opening
- text: "咖啡机出来的水不热，也没有蒸汽"
  task: "diagnose"
  answers: {"hot": "no", "steam": "no"}
