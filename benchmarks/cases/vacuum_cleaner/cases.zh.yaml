# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "你好，家里那台追觅吸尘器最近不太对劲"
  task: diagnose
- text: "吸尘器一开就一股烧焦的味儿，还能用吗"
  task: diagnose
  answers: {"smell": "burning"}
- text: "刚倒完尘桶，吸尘器还是一点吸力都没有"
  task: diagnose
  answers: {"bin level": "nearly empty", "suction": "nothing at all"}
- text: "戴森吸两分钟就自己停了，机身特别烫"
  task: diagnose
  answers: {"cuts out": "yes", "runs hot": "yes"}
- text: "吸尘器的滚刷不动了咋整"
  task: diagnose
  answers: {"brush spins": "no"}
- text: "空调遥控器没反应怎么办"
  task: null
- before: ["我的吸尘器出问题了"]
  text: "两周"
  task: diagnose
  answers: {"filter cleaned (weeks)": "..3"}
- before: ["帮我看看吸尘器怎么回事"]
  text: "前天刚洗的"
  task: diagnose
  answers: {"filter cleaned (weeks)": "..3"}
- before: ["吸尘器不好用了"]
  text: "得有大半年了吧"
  task: diagnose
  answers: {"filter cleaned (weeks)": "15.."}
- before: ["我的吸尘器出问题了"]
  text: "差不多一个半月"
  task: diagnose
  answers: {"filter cleaned (weeks)": "5..8"}
- before: ["帮我看看吸尘器怎么回事"]
  text: "平时都是我妈弄的，不清楚"
  task: diagnose
  answers: {"filter cleaned (weeks)": "unknown"}
- before: ["吸尘器不好用了", {click: unknown}]
  text: "跟以前没啥区别"
  task: diagnose
  answers: {"noise": "normal sound"}
- before: ["我的吸尘器出问题了", {click: unknown}]
  text: "很尖，像有人在吹哨子"
  task: diagnose
  answers: {"noise": "whistling"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}]
  text: "咔啦咔啦的，好像有颗小石子在里面蹦"
  task: diagnose
  answers: {"noise": "rattling"}
- before: ["吸尘器不好用了", {click: unknown}]
  text: "摩擦声，而且用一会儿就自己关机了"
  task: diagnose
  answers: {"noise": "grinding", "cuts out": "yes"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}]
  text: "会"
  task: diagnose
  answers: {"cuts out": "yes"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}]
  text: "不会，能一直用"
  task: diagnose
  answers: {"cuts out": "no"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}]
  text: "一个客厅没吸完就得重新开两三回"
  task: diagnose
  answers: {"cuts out": "yes"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}]
  text: "你说的停机是指整个机器都不转了吗？"
  task: diagnose
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "没闻到啥味"
  task: diagnose
  answers: {"smell": "no smell"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "有点像塑料烧着了"
  task: diagnose
  answers: {"smell": "burning"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "一股梅味，特别难闻"
  task: diagnose
  answers: {"smell": "musty"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "满了"
  task: diagnose
  answers: {"bin level": "full"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "早上才清空，里面就一点点灰"
  task: diagnose
  answers: {"bin level": "nearly empty"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "五成左右吧"
  task: diagnose
  answers: {"bin level": "half full"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "吸力还是挺猛的，手都被吸住了"
  task: diagnose
  answers: {"suction": "strong"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "有是有，就是没刚买的时候有劲"
  task: diagnose
  answers: {"suction": "weak"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "一点都不吸"
  task: diagnose
  answers: {"suction": "nothing at all"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "都有"
  task: diagnose
  answers: {"floor": "all floors"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "地板上没事，一上地毯就不行"
  task: diagnose
  answers: {"floor": "carpet"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "就瓷砖上这样"
  task: diagnose
  answers: {"floor": "hard floor"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "不喷"
  task: diagnose
  answers: {"dust escapes": "no"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "对，屁股后面直冒灰"
  task: diagnose
  answers: {"dust escapes": "yes"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "没留意过"
  task: diagnose
  answers: {"dust escapes": "unknown"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "烫，手都不敢放上去"
  task: diagnose
  answers: {"runs hot": "yes"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "还好，就温温的"
  task: diagnose
  answers: {"runs hot": "no"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "不烫，不过滚刷不转了"
  task: diagnose
  answers: {"runs hot": "no", "brush spins": "no"}
- before: ["帮我看看吸尘器怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "转的"
  task: diagnose
  answers: {"brush spins": "yes"}
- before: ["吸尘器不好用了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "被头发缠死了，纹丝不动"
  task: diagnose
  answers: {"brush spins": "no"}
- before: ["我的吸尘器出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "滚刷是哪个部件啊"
  task: diagnose
