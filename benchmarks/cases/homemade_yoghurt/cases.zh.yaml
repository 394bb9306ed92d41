# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "第一次做酸奶就翻车了"
  task: diagnose
- text: "酸奶机做了八个小时还是稀的"
  task: diagnose
  answers: {"incubation (hours)": "7..9", "texture": "runny"}
- text: "自己做的酸奶拉丝是怎么回事"
  task: diagnose
  answers: {"texture": "slimy"}
- text: "想问下我这酸奶是哪一步没弄对"
  task: diagnose
- text: "做出来的酸奶跟豆腐渣一样，上面还一大层黄水"
  task: diagnose
  answers: {"texture": "grainy", "whey": "yes"}
- text: "给孩子做的酸奶又没成，愁死了"
  task: diagnose
- before: ["我做的酸奶失败了"]
  text: "10个小时"
  task: diagnose
  answers: {"incubation (hours)": "9..12"}
- before: ["我做的酸奶失败了"]
  text: "四五个钟头吧"
  task: diagnose
  answers: {"incubation (hours)": "..7"}
- before: ["我做的酸奶失败了"]
  text: "晚上十一点放进去，早上七点拿出来的"
  task: diagnose
  answers: {"incubation (hours)": "7..9"}
- before: ["我做的酸奶失败了"]
  text: "忘了拿，放了一天一夜"
  task: diagnose
  answers: {"incubation (hours)": "15.."}
- before: ["我做的酸奶失败了"]
  text: "记不清了"
  task: diagnose
  answers: {"incubation (hours)": "unknown"}
- before: ["我做的酸奶失败了", {click: "9..12"}]
  text: "一点都不酸，就是奶味"
  task: diagnose
  answers: {"taste": "bland"}
- before: ["我做的酸奶失败了", {click: "15.."}]
  text: "酸得倒牙"
  task: diagnose
  answers: {"taste": "very sour"}
- before: ["我做的酸奶失败了", {click: "9..12"}]
  text: "闻着有股醪糟味儿，没敢吃"
  task: diagnose
  answers: {"taste": "yeasty or bitter"}
- before: ["我做的酸奶失败了", {click: "15.."}]
  text: "味道还行，跟外面卖的差不多"
  task: diagnose
  answers: {"taste": "pleasantly tangy"}
- before: ["我做的酸奶失败了", {click: "12..15"}]
  text: "菌粉"
  task: diagnose
  answers: {"starter": "powder"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "yeasty or bitter"}, {click: "unknown"}, {click: "unknown"}]
  text: "超市买的那种原味酸奶，倒了小半杯"
  task: diagnose
  answers: {"starter": "shop yoghurt"}
- before: ["我做的酸奶失败了", {click: "12..15"}]
  text: "上回自己做的剩了两勺"
  task: diagnose
  answers: {"starter": "previous batch"}
- before: ["我做的酸奶失败了", {click: "unknown"}, {click: "unknown"}, {click: "unknown"}]
  text: "有，还不少"
  task: diagnose
  answers: {"whey": "yes"}
- before: ["我做的酸奶失败了", {click: "..7"}]
  text: "没有"
  task: diagnose
  answers: {"whey": "no"}
- before: ["我做的酸奶失败了", {click: "unknown"}, {click: "unknown"}, {click: "unknown"}]
  text: "那个水能喝吗"
  task: diagnose
- before: ["我做的酸奶失败了", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "全脂纯牛奶"
  task: diagnose
  answers: {"milk": "whole"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "unknown"}, {click: "unknown"}]
  text: "最近减肥，用的脱脂的"
  task: diagnose
  answers: {"milk": "skimmed"}
- before: ["我做的酸奶失败了", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "自己打的豆浆"
  task: diagnose
  answers: {"milk": "plant"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "unknown"}]
  text: "跟水似的"
  task: diagnose
  answers: {"texture": "runny"}
- before: ["我做的酸奶失败了", {click: "7..9"}, {click: "unknown"}]
  text: "一粒一粒的，上面还汪着好多黄水"
  task: diagnose
  answers: {"texture": "grainy", "whey": "yes"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "unknown"}]
  text: "挺好的，像嫩豆腐，倒过来都不掉"
  task: diagnose
  answers: {"texture": "firm"}
- before: ["我做的酸奶失败了", {click: "7..9"}, {click: "bland"}]
  text: "不烫，摸着温乎"
  task: diagnose
  answers: {"hot when added": "no"}
- before: ["我做的酸奶失败了", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}, {click: "skimmed"}]
  text: "刚关火我就放进去了"
  task: diagnose
  answers: {"hot when added": "yes"}
- before: ["我做的酸奶失败了", {click: "7..9"}, {click: "bland"}]
  text: "没量温度，说不好"
  task: diagnose
  answers: {"hot when added": "unknown"}
- before: ["我做的酸奶失败了", {click: "9..12"}, {click: "pleasantly tangy"}]
  text: "煮了"
  task: diagnose
  answers: {"scalded": "yes"}
- before: ["我做的酸奶失败了", {click: "9..12"}, {click: "unknown"}]
  text: "没有，盒装奶拆开直接用的"
  task: diagnose
  answers: {"scalded": "no"}
- before: ["我做的酸奶失败了", {click: "9..12"}, {click: "pleasantly tangy"}]
  text: "加热过，锅边冒小泡快开了才关的火"
  task: diagnose
  answers: {"scalded": "yes"}
- before: ["我做的酸奶失败了", {click: "..7"}, {click: "unknown"}]
  text: "没动过"
  task: diagnose
  answers: {"moved": "no"}
- before: ["我做的酸奶失败了", {click: "..7"}, {click: "yes"}]
  text: "中间没忍住，拿出来晃了几下"
  task: diagnose
  answers: {"moved": "yes"}
- before: ["我做的酸奶失败了", {click: "9..12"}, {click: "unknown"}, {click: "unknown"}]
  text: "嗯，酸奶机一直插着电"
  task: diagnose
  answers: {"stayed warm": "yes"}
- before: ["我做的酸奶失败了", {click: "9..12"}, {click: "bland"}]
  text: "半夜暖气停了，早上一摸冰凉"
  task: diagnose
  answers: {"stayed warm": "no"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "yeasty or bitter"}]
  text: "都用开水烫过了"
  task: diagnose
  answers: {"sterilised": "yes"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "unknown"}, {click: "slimy"}]
  text: "就拿自来水冲了冲"
  task: diagnose
  answers: {"sterilised": "no"}
- before: ["我做的酸奶失败了", {click: "15.."}, {click: "yeasty or bitter"}]
  text: "消过度了"
  task: diagnose
  answers: {"sterilised": "yes"}
