# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "车库的电动门这两天老犯毛病"
  task: diagnose
- text: "车库门能开不能关，咋回事啊"
  task: diagnose
  answers: {"direction": "closing"}
- text: "你好，我家翻板车库门歪了，动起来还咔咔响"
  task: diagnose
  answers: {"crooked": "yes", "noise": "grinding"}
- text: "车库门用了十来年了，今天突然罢工"
  task: diagnose
  answers: {"opener age (years)": "9..15"}
- text: "师傅，车库门不听使唤了，麻烦给看下"
  task: diagnose
- text: "小区车位一个月租金多少"
  task: null
- before: ["我家车库门出问题了"]
  text: "七八年吧"
  task: diagnose
  answers: {"opener age (years)": "6..9"}
- before: ["我家车库门出问题了"]
  text: "去年装修才装的"
  task: diagnose
  answers: {"opener age (years)": "..4"}
- before: ["我家车库门出问题了"]
  text: "买的二手房，这个真不清楚"
  task: diagnose
  answers: {"opener age (years)": "unknown"}
- before: ["我家车库门出问题了"]
  text: "快二十年了，老古董"
  task: diagnose
  answers: {"opener age (years)": "15.."}
- before: ["我家车库门出问题了", {click: "9..15"}]
  text: "嗡嗡的"
  task: diagnose
  answers: {"noise": "humming"}
- before: ["我家车库门出问题了", {click: "6..9"}]
  text: "跟老鼠叫似的，特别尖"
  task: diagnose
  answers: {"noise": "squealing"}
- before: ["我家车库门出问题了", {click: "9..15"}]
  text: "没啥怪声"
  task: diagnose
  answers: {"noise": "nothing unusual"}
- before: ["我家车库门出问题了", {click: "6..9"}]
  text: "吱吱响，天一冷就更厉害"
  task: diagnose
  answers: {"noise": "squealing", "worse in cold": "yes"}
- before: ["我家车库门出问题了", {click: "4..6"}]
  text: "不亮"
  task: diagnose
  answers: {"opener light": "stays dark"}
- before: ["我家车库门出问题了", {click: "..4"}]
  text: "会连着闪好几下"
  task: diagnose
  answers: {"opener light": "flashes"}
- before: ["我家车库门出问题了", {click: "4..6"}]
  text: "灯倒是跟平时一样，一按就亮"
  task: diagnose
  answers: {"opener light": "comes on normally"}
- before: ["我家车库门出问题了", {click: "15.."}, {click: "unknown"}]
  text: "转的"
  task: diagnose
  answers: {"motor runs": "yes"}
- before: ["我家车库门出问题了", {click: "..4"}, {click: "unknown"}, {click: "unknown"}]
  text: "电机在那空转，门不动"
  task: diagnose
  answers: {"motor runs": "yes"}
- before: ["我家车库门出问题了", {click: "15.."}, {click: "unknown"}]
  text: "不转，按了好几遍都没用"
  task: diagnose
  answers: {"motor runs": "no"}
- before: ["我家车库门出问题了", {click: "..4"}, {click: "unknown"}]
  text: "关门的时候"
  task: diagnose
  answers: {"direction": "closing"}
- before: ["我家车库门出问题了", {click: "9..15"}, {click: "unknown"}]
  text: "往上升到一半就停了，往下放没事"
  task: diagnose
  answers: {"direction": "opening"}
- before: ["我家车库门出问题了", {click: "..4"}, {click: "unknown"}]
  text: "上下都不行"
  task: diagnose
  answers: {"direction": "both ways"}
- before: ["我家车库门出问题了", {click: "4..6"}, {click: "unknown"}]
  text: "两边都亮着，不闪"
  task: diagnose
  answers: {"sensor lights": "steady"}
- before: ["我家车库门出问题了", {click: "6..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "右边那个一直在眨"
  task: diagnose
  answers: {"sensor lights": "blinking"}
- before: ["我家车库门出问题了", {click: "4..6"}, {click: "unknown"}]
  text: "感应器在哪儿啊，长什么样"
  task: diagnose
- before: ["我家车库门出问题了", {click: "6..9"}, {click: "humming"}, {click: "unknown"}]
  text: "死沉死沉的"
  task: diagnose
  answers: {"heavy by hand": "yes"}
- before: ["我家车库门出问题了", {click: "15.."}, {click: "grinding"}]
  text: "不重，我妈都抬得动"
  task: diagnose
  answers: {"heavy by hand": "no"}
- before: ["我家车库门出问题了", {click: "6..9"}, {click: "humming"}, {click: "unknown"}]
  text: "没试过，腰不好不敢抬"
  task: diagnose
  answers: {"heavy by hand": "unknown"}
- before: ["我家车库门出问题了", {click: "9..15"}, {click: "unknown"}, {click: "both ways"}]
  text: "没歪"
  task: diagnose
  answers: {"crooked": "no"}
- before: ["我家车库门出问题了", {click: "6..9"}, {click: "grinding"}, {click: "unknown"}]
  text: "对，左边比右边低了一截"
  task: diagnose
  answers: {"crooked": "yes"}
- before: ["我家车库门出问题了", {click: "9..15"}, {click: "unknown"}, {click: "both ways"}]
  text: "挺平的啊"
  task: diagnose
  answers: {"crooked": "no"}
- before: ["我家车库门出问题了", {click: "6..9"}, {click: "squealing"}]
  text: "是的"
  task: diagnose
  answers: {"worse in cold": "yes"}
- before: ["我家车库门出问题了", {click: "..4"}, {click: "stays dark"}]
  text: "冬天夏天一个样"
  task: diagnose
  answers: {"worse in cold": "no"}
- before: ["我家车库门出问题了", {click: "9..15"}, {click: "grinding"}, {click: "unknown"}, {click: "unknown"}]
  text: "有，前天半夜咣的一下，把我吓醒了"
  task: diagnose
  answers: {"loud bang": "yes"}
- before: ["我家车库门出问题了", {click: "9..15"}, {click: "squealing"}, {click: "unknown"}]
  text: "没听到过"
  task: diagnose
  answers: {"loud bang": "no"}
- before: ["我家车库门出问题了", {click: "9..15"}, {click: "grinding"}, {click: "unknown"}, {click: "unknown"}]
  text: "多大的声音算巨响？"
  task: diagnose
- before: ["我家车库门出问题了", {click: "..4"}, {click: "stays dark"}, {click: "unknown"}]
  text: "可以，就遥控器不行"
  task: diagnose
  answers: {"wall button works": "yes"}
- before: ["我家车库门出问题了", {click: "..4"}, {click: "flashes"}, {click: "unknown"}]
  text: "也不行"
  task: diagnose
  answers: {"wall button works": "no"}
- before: ["我家车库门出问题了", {click: "..4"}, {click: "stays dark"}, {click: "unknown"}]
  text: "墙上的能正长用"
  task: diagnose
  answers: {"wall button works": "yes"}
