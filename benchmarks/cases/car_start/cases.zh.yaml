# ordinary; asked: headlights
- before: ["我的车打不着了"]
  text: "挺亮的，跟平常没区别"
  task: diagnose
  answers: {"headlights": "bright"}
# ordinary; asked: headlights
- before: ["我的车打不着了"]
  text: "昏黄昏黄的，跟蜡烛似的"
  task: diagnose
  answers: {"headlights": "dim"}
# ordinary; asked: headlights
- before: ["我的车打不着了"]
  text: "开了也不亮"
  task: diagnose
  answers: {"headlights": "off"}
# ordinary; asked: sound
- before: ["我的车打不着了", {"click": "bright"}]
  text: "就哒哒哒几声"
  task: diagnose
  answers: {"sound": "clicking"}
# ordinary; asked: sound
- before: ["我的车打不着了", {"click": "bright"}]
  text: "啥动静都没有"
  task: diagnose
  answers: {"sound": "silent"}
# ordinary; asked: sound
- before: ["我的车打不着了", {"click": "bright"}]
  text: "吭哧吭哧转半天就是起不来"
  task: diagnose
  answers: {"sound": "cranks"}
# ordinary; asked: jump
- before: ["我的车打不着了", {"click": "bright"}, {"click": "clicking"}]
  text: "能，邻居帮忙搭了一下就着了"
  task: diagnose
  answers: {"jump": "yes"}
# ordinary; asked: jump
- before: ["我的车打不着了", {"click": "bright"}, {"click": "clicking"}]
  text: "试过了，没用"
  task: diagnose
  answers: {"jump": "no"}
# ordinary; asked: jump
- before: ["我的车打不着了", {"click": "bright"}, {"click": "clicking"}]
  text: "不行 还是老样子"
  task: diagnose
  answers: {"jump": "no"}
# ordinary; asked: corrosion
- before: ["我的车打不着了", {"click": "dim"}, {"click": "clicking"}]
  text: "有，正极上一圈绿毛"
  task: diagnose
  answers: {"corrosion": "yes"}
# ordinary; asked: corrosion
- before: ["我的车打不着了", {"click": "dim"}, {"click": "clicking"}]
  text: "看了下挺干净的"
  task: diagnose
  answers: {"corrosion": "no"}
# ordinary; asked: corrosion
- before: ["我的车打不着了", {"click": "dim"}, {"click": "clicking"}]
  text: "有一点点"
  task: diagnose
  answers: {"corrosion": "yes"}
# ordinary; asked: fuel
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "刚加满"
  task: diagnose
  answers: {"fuel": "plenty"}
# ordinary; asked: fuel
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "还剩一格左右吧"
  task: diagnose
  answers: {"fuel": "low"}
# ordinary; asked: fuel
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "一滴都不剩了"
  task: diagnose
  answers: {"fuel": "empty"}
# ordinary; asked: key_light
- before: ["我的车打不着了", {"click": "bright"}, {"click": "silent"}]
  text: "对，有个红色小锁一直闪"
  task: diagnose
  answers: {"key_light": "yes"}
# ordinary; asked: key_light
- before: ["我的车打不着了", {"click": "bright"}, {"click": "silent"}]
  text: "没看到"
  task: diagnose
  answers: {"key_light": "no"}
# ordinary; asked: key_light
- before: ["我的车打不着了", {"click": "bright"}, {"click": "silent"}]
  text: "木有"
  task: diagnose
  answers: {"key_light": "no"}
# ordinary; asked: parked
- before: ["我的车打不着了", {"click": "off"}, {"click": "yes"}]
  text: "昨晚下班还开着呢"
  task: diagnose
  answers: {"parked": "today"}
# ordinary; asked: parked
- before: ["我的车打不着了", {"click": "off"}, {"click": "yes"}]
  text: "三四天前吧"
  task: diagnose
  answers: {"parked": "days"}
# ordinary; asked: parked
- before: ["我的车打不着了", {"click": "off"}, {"click": "yes"}]
  text: "出差了，在地库停了一个多月"
  task: diagnose
  answers: {"parked": "weeks"}
# ordinary; asked: petrol_smell
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}, {"click": "no"}, {"click": "no"}]
  text: "嗯，味儿还挺冲"
  task: diagnose
  answers: {"petrol_smell": "yes"}
# ordinary; asked: petrol_smell
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}, {"click": "no"}, {"click": "no"}]
  text: "闻不到啥味"
  task: diagnose
  answers: {"petrol_smell": "no"}
# ordinary; asked: spare_key
- before: ["我的车打不着了", {"click": "bright"}, {"click": "silent"}, {"click": "yes"}]
  text: "换了一把一下就着了"
  task: diagnose
  answers: {"spare_key": "yes"}
# ordinary; asked: spare_key
- before: ["我的车打不着了", {"click": "bright"}, {"click": "silent"}, {"click": "yes"}]
  text: "两把都试了，一个样"
  task: diagnose
  answers: {"spare_key": "no"}
# ordinary; asked: stalled
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}]
  text: "有的，等红灯的时候自己灭了一次"
  task: diagnose
  answers: {"stalled": "yes"}
# ordinary; asked: stalled
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}]
  text: "没有，一路都好好的"
  task: diagnose
  answers: {"stalled": "no"}
# ordinary; asked: stalled
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}]
  text: "开着一耸一耸的"
  task: diagnose
  answers: {"stalled": "yes"}
# unknown; asked: jump
- before: ["我的车打不着了", {"click": "bright"}, {"click": "clicking"}]
  text: "手头没有线，还没试过"
  task: diagnose
  answers: {"jump": "unknown"}
# unknown; asked: corrosion
- before: ["我的车打不着了", {"click": "dim"}, {"click": "clicking"}]
  text: "这个不清楚，我不会开引擎盖"
  task: diagnose
  answers: {"corrosion": "unknown"}
# unknown; asked: stalled
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}]
  text: "上次是我老公开的，我不知道"
  task: diagnose
  answers: {"stalled": "unknown"}
# question back; asked: corrosion
- before: ["我的车打不着了", {"click": "dim"}, {"click": "clicking"}]
  text: "桩头在哪儿啊？"
  task: diagnose
# question back; asked: jump
- before: ["我的车打不着了", {"click": "bright"}, {"click": "clicking"}]
  text: "搭电是什么意思"
  task: diagnose
# person; asked: fuel
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "能不能找个师傅直接跟我说"
  task: diagnose
  then: handoff
# two answers; asked: headlights
- before: ["我的车打不着了"]
  text: "灯很暗，打火的时候咔咔响"
  task: diagnose
  answers: {"headlights": "dim", "sound": "clicking"}
# two answers; asked: stalled
- before: ["我的车打不着了", {"click": "bright"}, {"click": "cranks"}]
  text: "没熄过火，油还有大半箱"
  task: diagnose
  answers: {"stalled": "no", "fuel": "plenty"}
# two answers; asked: key_light
- before: ["我的车打不着了", {"click": "bright"}, {"click": "silent"}]
  text: "在闪，不过用备用钥匙能打着"
  task: diagnose
  answers: {"key_light": "yes", "spare_key": "yes"}
# opening
- before: []
  text: "车打不着火，只听见哒哒响，大灯也很暗"
  task: diagnose
  answers: {"sound": "clicking", "headlights": "dim"}
# opening
- before: []
  text: "车放了三个星期没开，现在启动不了"
  task: diagnose
  answers: {"parked": "weeks"}
# opening
- before: []
  text: "早上怎么都发动不起来，还有很大一股汽油味"
  task: diagnose
  answers: {"petrol_smell": "yes"}
