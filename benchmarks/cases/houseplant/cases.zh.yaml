# plain; open probe: leaves
- before: ["我的植物状态不好"]
  text: "黄了好几片"
  task: diagnose
  answers: {"leaves": "yellow"}

# implied; open probe: leaves
- before: ["我的植物状态不好"]
  text: "叶尖像烧过一样，一捏就碎"
  task: diagnose
  answers: {"leaves": "brown"}

# sloppy; open probe: leaves
- before: ["我的植物状态不好"]
  text: "密密麻麻好多小点点"
  task: diagnose
  answers: {"leaves": "speckled"}

# plain; open probe: soil
- before: ["我的植物状态不好", {"click": "yellow"}]
  text: "挺干的"
  task: diagnose
  answers: {"soil": "dry"}

# implied; open probe: soil
- before: ["我的植物状态不好", {"click": "yellow"}]
  text: "跟泥巴似的，一按就出水"
  task: diagnose
  answers: {"soil": "wet"}

# plain; open probe: soil
- before: ["我的植物状态不好", {"click": "yellow"}]
  text: "稍微有点潮，不算湿"
  task: diagnose
  answers: {"soil": "damp"}

# plain; open probe: watering
- before: ["我的植物状态不好", {"click": "brown"}]
  text: "一个礼拜浇一回"
  task: diagnose
  answers: {"watering": "weekly"}

# reason; open probe: watering
- before: ["我的植物状态不好", {"click": "brown"}]
  text: "老出差，差不多一个月才浇一次"
  task: diagnose
  answers: {"watering": "rarely"}

# sloppy; open probe: watering
- before: ["我的植物状态不好", {"click": "brown"}]
  text: "基本天天都交"
  task: diagnose
  answers: {"watering": "often"}

# implied; open probe: light
- before: ["我的植物状态不好", {"click": "pale"}]
  text: "放在卫生间，没有窗户"
  task: diagnose
  answers: {"light": "dim"}

# plain; open probe: light
- before: ["我的植物状态不好", {"click": "pale"}]
  text: "挺亮的，但是太阳晒不到"
  task: diagnose
  answers: {"light": "bright"}

# reason; open probe: light
- before: ["我的植物状态不好", {"click": "pale"}]
  text: "我家阳台朝南，所以从早晒到晚"
  task: diagnose
  answers: {"light": "sun"}

# yes/no and on; open probe: webs
- before: ["我的植物状态不好", {"click": "speckled"}]
  text: "有！刚翻过来一看，吓我一跳"
  task: diagnose
  answers: {"webs": "yes"}

# implied; open probe: webs
- before: ["我的植物状态不好", {"click": "speckled"}]
  text: "背面挺干净的"
  task: diagnose
  answers: {"webs": "no"}

# implied; open probe: webs
- before: ["我的植物状态不好", {"click": "speckled"}]
  text: "有些红色的小东西在爬"
  task: diagnose
  answers: {"webs": "yes"}

# implied; open probe: smell
- before: ["我的植物状态不好", {"click": "yellow"}, {"click": "wet"}]
  text: "凑近闻跟臭水沟一样"
  task: diagnose
  answers: {"smell": "yes"}

# yes/no and on; open probe: smell
- before: ["我的植物状态不好", {"click": "yellow"}, {"click": "wet"}]
  text: "没有，就是正常的土味"
  task: diagnose
  answers: {"smell": "no"}

# sloppy; open probe: smell
- before: ["我的植物状态不好", {"click": "yellow"}, {"click": "wet"}]
  text: "嗯有一丢丢"
  task: diagnose
  answers: {"smell": "yes"}

# reason; open probe: roots_out
- before: ["我的植物状态不好", {"click": "yellow"}, {"click": "dry"}]
  text: "钻出来了，三年没换过盆了"
  task: diagnose
  answers: {"roots_out": "yes"}

# plain; open probe: roots_out
- before: ["我的植物状态不好", {"click": "yellow"}, {"click": "dry"}]
  text: "没看到有"
  task: diagnose
  answers: {"roots_out": "no"}

# yes/no and on; open probe: leggy
- before: ["我的植物状态不好", {"click": "pale"}, {"click": "dim"}]
  text: "对，跟豆芽似的"
  task: diagnose
  answers: {"leggy": "yes"}

# implied; open probe: leggy
- before: ["我的植物状态不好", {"click": "pale"}, {"click": "dim"}]
  text: "长得还挺紧凑的"
  task: diagnose
  answers: {"leggy": "no"}

# sloppy; open probe: leggy
- before: ["我的植物状态不好", {"click": "pale"}, {"click": "dim"}]
  text: "是滴"
  task: diagnose
  answers: {"leggy": "yes"}

# implied; open probe: drooping
- before: ["我的植物状态不好", {"click": "brown"}, {"click": "rarely"}]
  text: "整棵都耷拉下来了"
  task: diagnose
  answers: {"drooping": "yes"}

# yes/no and on; open probe: drooping
- before: ["我的植物状态不好", {"click": "brown"}, {"click": "rarely"}]
  text: "那倒没有，还挺得直直的"
  task: diagnose
  answers: {"drooping": "no"}

# plain; open probe: drooping
- before: ["我的植物状态不好", {"click": "brown"}, {"click": "rarely"}]
  text: "有点蔫"
  task: diagnose
  answers: {"drooping": "yes"}

# plain; open probe: drainage
- before: ["我的植物状态不好", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "有的"
  task: diagnose
  answers: {"drainage": "yes"}

# reason; open probe: drainage
- before: ["我的植物状态不好", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "没孔，当时图好看买的"
  task: diagnose
  answers: {"drainage": "no"}

# don't know; open probe: watering
- before: ["我的植物状态不好", {"click": "brown"}]
  text: "都是我妈浇的，我也不清楚"
  task: diagnose
  answers: {"watering": "unknown"}

# don't know; open probe: webs
- before: ["我的植物状态不好", {"click": "speckled"}]
  text: "眼神不好，看不清有没有"
  task: diagnose
  answers: {"webs": "unknown"}

# don't know; open probe: drainage
- before: ["我的植物状态不好", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "不晓得诶 盆太重搬不动"
  task: diagnose
  answers: {"drainage": "unknown"}

# question back; open probe: soil
- before: ["我的植物状态不好", {"click": "yellow"}]
  text: "手指要插多深？"
  task: diagnose

# question back; open probe: light
- before: ["我的植物状态不好", {"click": "pale"}]
  text: "隔着玻璃晒算不算直射啊"
  task: diagnose

# person; open probe: smell
- before: ["我的植物状态不好", {"click": "yellow"}, {"click": "wet"}]
  text: "有没有真人客服，我想直接问人"
  task: diagnose
  then: handoff

# two answers; open probe: leaves
- before: ["我的植物状态不好"]
  text: "叶子发黄，而且整株都蔫了"
  task: diagnose
  answers: {"leaves": "yellow", "drooping": "yes"}

# two answers; open probe: soil
- before: ["我的植物状态不好", {"click": "yellow"}]
  text: "湿乎乎的，还有股霉味"
  task: diagnose
  answers: {"soil": "wet", "smell": "yes"}

# two answers; open probe: watering
- before: ["我的植物状态不好", {"click": "brown"}]
  text: "两三天浇一次，可是土还是很干"
  task: diagnose
  answers: {"watering": "often", "soil": "dry"}

# opening
- text: "我的发财树叶子黄了，土一直是湿的，还有救吗"
  task: diagnose
  answers: {"leaves": "yellow", "soil": "wet"}

# opening
- text: "月季叶子背面有蜘蛛网，叶面上全是小白点"
  task: diagnose
  answers: {"webs": "yes", "leaves": "speckled"}

# opening
- text: "家里的多肉徒长了，放的地方比较暗，咋办"
  task: diagnose
  answers: {"leggy": "yes", "light": "dim"}
