# asked: pattern
- before: ["我的草坪长得不好"]
  text: "整个院子都这样"
  task: "diagnose"
  answers: {"pattern": "all over"}
# asked: pattern
- before: ["我的草坪长得不好"]
  text: "一个个小圆圈，碗口那么大"
  task: "diagnose"
  answers: {"pattern": "small spots"}
# asked: pattern
- before: ["我的草坪长得不好"]
  text: "靠墙那边有两大片"
  task: "diagnose"
  answers: {"pattern": "large patches"}
# asked: pattern
- before: ["我的草坪长得不好"]
  text: "一道一道的，颜色发黄"
  task: "diagnose"
  answers: {"pattern": "stripes", "colour": "yellow"}
# asked: colour
- before: ["我的草坪长得不好", {"click": "unknown"}]
  text: "黄黄的"
  task: "diagnose"
  answers: {"colour": "yellow"}
# asked: colour
- before: ["我的草坪长得不好", {"click": "unknown"}]
  text: "有点偏粉红"
  task: "diagnose"
  answers: {"colour": "red"}
# asked: colour
- before: ["我的草坪长得不好", {"click": "unknown"}]
  text: "都枯成褐色的了"
  task: "diagnose"
  answers: {"colour": "brown"}
# asked: colour
- before: ["我的草坪长得不好", {"click": "unknown"}]
  text: "说不上来是什么颜色"
  task: "diagnose"
  answers: {"colour": "unknown"}
# asked: watering
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}]
  text: "每天傍晚都浇"
  task: "diagnose"
  answers: {"watering": "daily"}
# asked: watering
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}]
  text: "基本不管，靠下雨"
  task: "diagnose"
  answers: {"watering": "never"}
# asked: watering
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}]
  text: "一个礼拜一次吧"
  task: "diagnose"
  answers: {"watering": "weekly"}
# asked: watering
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}]
  text: "下雨算不算？"
  task: "diagnose"
# asked: puddles
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "会，一两天都退不下去"
  task: "diagnose"
  answers: {"puddles": "yes"}
# asked: puddles
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "不会，很快就渗下去了"
  task: "diagnose"
  answers: {"puddles": "no"}
# asked: puddles
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "一下雨就跟池塘似的"
  task: "diagnose"
  answers: {"puddles": "yes"}
# asked: puddles
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "会积水，还长了不少青苔"
  task: "diagnose"
  answers: {"puddles": "yes", "moss": "yes"}
# asked: lifts
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "轻轻一扯就起来了"
  task: "diagnose"
  answers: {"lifts": "yes"}
# asked: lifts
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "拉不动，根扎得挺牢"
  task: "diagnose"
  answers: {"lifts": "no"}
# asked: lifts
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "不容易"
  task: "diagnose"
  answers: {"lifts": "no"}
# asked: lifts
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没试过诶"
  task: "diagnose"
  answers: {"lifts": "unknown"}
# asked: birds
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "有啊，麻雀天天来"
  task: "diagnose"
  answers: {"birds": "yes"}
# asked: birds
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没怎么见过"
  task: "diagnose"
  answers: {"birds": "no"}
# asked: birds
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "对，赶都赶不走"
  task: "diagnose"
  answers: {"birds": "yes"}
# asked: birds
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "帮我转人工吧"
  task: "diagnose"
  then: "handoff"
# asked: moss
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "长了，树底下特别多"
  task: "diagnose"
  answers: {"moss": "yes"}
# asked: moss
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "木有"
  task: "diagnose"
  answers: {"moss": "no"}
# asked: moss
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没有，就是杂草多"
  task: "diagnose"
  answers: {"moss": "no"}
# asked: coating
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "能看到，白白的像蜘蛛网"
  task: "diagnose"
  answers: {"coating": "yes"}
# asked: coating
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "叶子上挺干净的"
  task: "diagnose"
  answers: {"coating": "no"}
# asked: coating
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "不清楚，我早上起不来"
  task: "diagnose"
  answers: {"coating": "unknown"}
# asked: dog
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "家里有只金毛"
  task: "diagnose"
  answers: {"dog": "yes"}
# asked: dog
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没有，我们只养猫"
  task: "diagnose"
  answers: {"dog": "no"}
# asked: dog
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "嗯嗯有的"
  task: "diagnose"
  answers: {"dog": "yes"}
# asked: dog
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "这跟狗有什么关系？"
  task: "diagnose"
# asked: fed
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "上周刚撒了尿素"
  task: "diagnose"
  answers: {"fed": "yes"}
# asked: fed
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "没，上次还是去年"
  task: "diagnose"
  answers: {"fed": "no"}
# asked: fed
- before: ["我的草坪长得不好", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "施过"
  task: "diagnose"
  answers: {"fed": "yes"}
# opening
- text: "我家草坪整片都发黄了，怎么回事"
  task: "diagnose"
  answers: {"pattern": "all over", "colour": "yellow"}
# opening
- text: "草坪长得很差，下雨老积水，还有青苔"
  task: "diagnose"
  answers: {"puddles": "yes", "moss": "yes"}
# opening
- text: "院子的草快死了，没养狗，最近也没施肥"
  task: "diagnose"
  answers: {"dog": "no", "fed": "no"}
