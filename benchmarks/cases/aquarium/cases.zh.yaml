# ordinary; asked: water
- before: ["我的鱼缸出问题了"]
  text: "挺清的"
  task: diagnose
  answers: {"water": "clear"}
# ordinary; asked: water
- before: ["我的鱼缸出问题了"]
  text: "绿油油的，都快看不见鱼了"
  task: diagnose
  answers: {"water": "green"}
# ordinary; asked: water
- before: ["我的鱼缸出问题了"]
  text: "跟淘米水一样"
  task: diagnose
  answers: {"water": "cloudy"}
# ordinary; asked: water
- before: ["我的鱼缸出问题了"]
  text: "有点黄，像泡了茶"
  task: diagnose
  answers: {"water": "brown"}
# ordinary; asked: feeding
- before: ["我的鱼缸出问题了", {"click": "cloudy"}]
  text: "早晚各一次"
  task: diagnose
  answers: {"feeding": "twice"}
# ordinary; asked: feeding
- before: ["我的鱼缸出问题了", {"click": "cloudy"}]
  text: "两三天才喂一回"
  task: diagnose
  answers: {"feeding": "once"}
# ordinary; asked: feeding
- before: ["我的鱼缸出问题了", {"click": "cloudy"}]
  text: "家里老人一天要喂四五顿"
  task: diagnose
  answers: {"feeding": "more"}
# ordinary; asked: filter
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "no"}]
  text: "没问题，水流挺大的"
  task: diagnose
  answers: {"filter": "normal"}
# ordinary; asked: filter
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "no"}]
  text: "比以前小多了"
  task: diagnose
  answers: {"filter": "weak"}
# ordinary; asked: filter
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "no"}]
  text: "前天就坏了，不转了"
  task: diagnose
  answers: {"filter": "stopped"}
# ordinary; asked: gasping
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "more"}]
  text: "有，早上全在水面上吧嗒嘴"
  task: diagnose
  answers: {"gasping": "yes"}
# ordinary; asked: gasping
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "more"}]
  text: "没有，都在下面游得好好的"
  task: diagnose
  answers: {"gasping": "no"}
# ordinary; asked: gasping
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "more"}]
  text: "是的呢"
  task: diagnose
  answers: {"gasping": "yes"}
# ordinary; asked: new_fish
- before: ["我的鱼缸出问题了", {"click": "clear"}]
  text: "前几天刚买了五条孔雀放进去"
  task: diagnose
  answers: {"new_fish": "yes"}
# ordinary; asked: new_fish
- before: ["我的鱼缸出问题了", {"click": "clear"}]
  text: "没加过"
  task: diagnose
  answers: {"new_fish": "no"}
# ordinary; asked: new_fish
- before: ["我的鱼缸出问题了", {"click": "clear"}]
  text: "还是原来那几条"
  task: diagnose
  answers: {"new_fish": "no"}
# ordinary; asked: rubbing
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "会，老往石头上蹭"
  task: diagnose
  answers: {"rubbing": "yes"}
# ordinary; asked: rubbing
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "没见过它们这样"
  task: diagnose
  answers: {"rubbing": "no"}
# ordinary; asked: smell
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "一开盖就一股臭鸡蛋味"
  task: diagnose
  answers: {"smell": "yes"}
# ordinary; asked: smell
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "没啥味儿"
  task: diagnose
  answers: {"smell": "no"}
# ordinary; asked: spots
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}]
  text: "有，尾巴上跟撒了盐似的"
  task: diagnose
  answers: {"spots": "yes"}
# ordinary; asked: spots
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}]
  text: "身上干干净净的"
  task: diagnose
  answers: {"spots": "no"}
# ordinary; asked: spots
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}]
  text: "没有 仔细看过了"
  task: diagnose
  answers: {"spots": "no"}
# ordinary; asked: sunlight
- before: ["我的鱼缸出问题了", {"click": "green"}]
  text: "下午能晒两三个小时"
  task: diagnose
  answers: {"sunlight": "yes"}
# ordinary; asked: sunlight
- before: ["我的鱼缸出问题了", {"click": "green"}]
  text: "不会，放在玄关，那边没窗户"
  task: diagnose
  answers: {"sunlight": "no"}
# ordinary; asked: tank_age
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "才十来天"
  task: diagnose
  answers: {"tank_age": "new"}
# ordinary; asked: tank_age
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "半年左右"
  task: diagnose
  answers: {"tank_age": "months"}
# ordinary; asked: tank_age
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "养了快三年了"
  task: diagnose
  answers: {"tank_age": "years"}
# unknown; asked: rubbing
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "没注意过，说不好"
  task: diagnose
  answers: {"rubbing": "unknown"}
# unknown; asked: tank_age
- before: ["我的鱼缸出问题了", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "朋友送的缸，不知道多久了"
  task: diagnose
  answers: {"tank_age": "unknown"}
# unknown; asked: feeding
- before: ["我的鱼缸出问题了", {"click": "cloudy"}]
  text: "都是我爸在喂，我不太清楚"
  task: diagnose
  answers: {"feeding": "unknown"}
# question back; asked: new_fish
- before: ["我的鱼缸出问题了", {"click": "clear"}]
  text: "虾算不算？"
  task: diagnose
# question back; asked: spots
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}]
  text: "白点大概多大啊"
  task: diagnose
# person; asked: filter
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "no"}]
  text: "转人工"
  task: diagnose
  then: handoff
# two answers; asked: water
- before: ["我的鱼缸出问题了"]
  text: "水发白，而且很臭"
  task: diagnose
  answers: {"water": "cloudy", "smell": "yes"}
# two answers; asked: spots
- before: ["我的鱼缸出问题了", {"click": "clear"}, {"click": "yes"}]
  text: "有白点，还老是蹭缸"
  task: diagnose
  answers: {"spots": "yes", "rubbing": "yes"}
# two answers; asked: new_fish
- before: ["我的鱼缸出问题了", {"click": "clear"}]
  text: "没加新鱼，就是过滤器停了"
  task: diagnose
  answers: {"new_fish": "no", "filter": "stopped"}
# opening
- before: []
  text: "鱼缸的水变绿了，天天被太阳晒，怎么办"
  task: diagnose
  answers: {"water": "green", "sunlight": "yes"}
# opening
- before: []
  text: "我家金鱼身上长了好多小白点"
  task: diagnose
  answers: {"spots": "yes"}
# opening
- before: []
  text: "刚开缸一个星期，鱼老是浮头是怎么回事"
  task: diagnose
  answers: {"tank_age": "new", "gasping": "yes"}
