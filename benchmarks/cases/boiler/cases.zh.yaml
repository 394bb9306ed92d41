# plain; open probe: noise
- before: ["我家锅炉出问题了"]
  text: "咕噜咕噜的"
  task: diagnose
  answers: {"noise": "gurgling"}

# implied; open probe: noise
- before: ["我家锅炉出问题了"]
  text: "像有人拿锤子在砸管子"
  task: diagnose
  answers: {"noise": "banging"}

# yes/no and on; open probe: noise
- before: ["我家锅炉出问题了"]
  text: "没有，声音跟平时一样"
  task: diagnose
  answers: {"noise": "none"}

# plain; open probe: pressure
- before: ["我家锅炉出问题了", {"click": "none"}]
  text: "0.5左右"
  task: diagnose
  answers: {"pressure": "low"}

# implied; open probe: pressure
- before: ["我家锅炉出问题了", {"click": "none"}]
  text: "指针在绿色那一格里"
  task: diagnose
  answers: {"pressure": "normal"}

# reason; open probe: pressure
- before: ["我家锅炉出问题了", {"click": "none"}]
  text: "太高了，刚拿手电照了一下，都过3了"
  task: diagnose
  answers: {"pressure": "high"}

# plain; open probe: radiators
- before: ["我家锅炉出问题了", {"click": "gurgling"}]
  text: "冰凉的，一点热乎气都没有"
  task: diagnose
  answers: {"radiators": "all_cold"}

# implied; open probe: radiators
- before: ["我家锅炉出问题了", {"click": "gurgling"}]
  text: "只有下半截是热的"
  task: diagnose
  answers: {"radiators": "cold_top"}

# sloppy; open probe: radiators
- before: ["我家锅炉出问题了", {"click": "gurgling"}]
  text: "上面热 下面不咋热"
  task: diagnose
  answers: {"radiators": "cold_bottom"}

# plain; open probe: affected
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "low"}]
  text: "两个都不行"
  task: diagnose
  answers: {"affected": "both"}

# implied; open probe: affected
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "low"}]
  text: "洗澡没问题，就是屋里热不起来"
  task: diagnose
  answers: {"affected": "heating"}

# sloppy; open probe: affected
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "low"}]
  text: "就热水不型"
  task: diagnose
  answers: {"affected": "water"}

# implied; open probe: onset
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "high"}]
  text: "昨天还好好的，今早起来就不行了"
  task: diagnose
  answers: {"onset": "suddenly"}

# plain; open probe: onset
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "high"}]
  text: "是慢慢变成这样的"
  task: diagnose
  answers: {"onset": "gradually"}

# yes/no and on; open probe: leak
- before: ["我家锅炉出问题了", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "有，锅炉底下一小滩水"
  task: diagnose
  answers: {"leak": "yes"}

# implied; open probe: leak
- before: ["我家锅炉出问题了", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "都看过了，到处都是干的"
  task: diagnose
  answers: {"leak": "no"}

# sloppy; open probe: leak
- before: ["我家锅炉出问题了", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "木有漏"
  task: diagnose
  answers: {"leak": "no"}

# plain; open probe: thermostat
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "normal"}]
  text: "亮着呢"
  task: diagnose
  answers: {"thermostat": "yes"}

# reason; open probe: thermostat
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "normal"}]
  text: "不亮，估计是电池太久没换了"
  task: diagnose
  answers: {"thermostat": "no"}

# implied; open probe: thermostat
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "normal"}]
  text: "上面显示着18度"
  task: diagnose
  answers: {"thermostat": "yes"}

# implied; open probe: code
- before: ["我家锅炉出问题了", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "一直在闪E1"
  task: diagnose
  answers: {"code": "yes"}

# yes/no and on; open probe: code
- before: ["我家锅炉出问题了", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "没有，就显示个温度"
  task: diagnose
  answers: {"code": "no"}

# plain; open probe: topped_up
- before: ["我家锅炉出问题了", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "补过"
  task: diagnose
  answers: {"topped_up": "yes"}

# reason; open probe: topped_up
- before: ["我家锅炉出问题了", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "没弄过，我也不会弄"
  task: diagnose
  answers: {"topped_up": "no"}

# implied; open probe: topped_up
- before: ["我家锅炉出问题了", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "上礼拜我爸刚加了一回"
  task: diagnose
  answers: {"topped_up": "yes"}

# implied; open probe: freezing
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "昨晚零下七八度"
  task: diagnose
  answers: {"freezing": "yes"}

# yes/no and on; open probe: freezing
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "没有，这几天挺暖和的"
  task: diagnose
  answers: {"freezing": "no"}

# sloppy; open probe: freezing
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "嗯嗯到了 冷死了"
  task: diagnose
  answers: {"freezing": "yes"}

# don't know; open probe: pressure
- before: ["我家锅炉出问题了", {"click": "none"}]
  text: "那个表我看不懂，不知道是多少"
  task: diagnose
  answers: {"pressure": "unknown"}

# don't know; open probe: topped_up
- before: ["我家锅炉出问题了", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "不太清楚，平时都是房东在管"
  task: diagnose
  answers: {"topped_up": "unknown"}

# don't know; open probe: code
- before: ["我家锅炉出问题了", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "没注意，我现在不在家"
  task: diagnose
  answers: {"code": "unknown"}

# question back; open probe: pressure
- before: ["我家锅炉出问题了", {"click": "none"}]
  text: "压力表在哪个位置啊"
  task: diagnose

# question back; open probe: leak
- before: ["我家锅炉出问题了", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "漏水的话会不会有危险？"
  task: diagnose

# person; open probe: radiators
- before: ["我家锅炉出问题了", {"click": "gurgling"}]
  text: "别问了，给我转人工吧"
  task: diagnose
  then: handoff

# person; open probe: onset
- before: ["我家锅炉出问题了", {"click": "none"}, {"click": "high"}]
  text: "能不能让你们师傅直接跟我说"
  task: diagnose
  then: handoff

# two answers; open probe: noise
- before: ["我家锅炉出问题了"]
  text: "砰砰响，下面还在滴水"
  task: diagnose
  answers: {"noise": "banging", "leak": "yes"}

# two answers; open probe: pressure
- before: ["我家锅炉出问题了", {"click": "none"}]
  text: "压力正常，不过屏幕上有故障代码"
  task: diagnose
  answers: {"pressure": "normal", "code": "yes"}

# opening
- text: "壁挂炉突然不工作了，暖气热水都没有"
  task: diagnose
  answers: {"onset": "suddenly", "affected": "both"}

# opening
- text: "你好，我家锅炉漏水，水压也很低"
  task: diagnose
  answers: {"leak": "yes", "pressure": "low"}

# opening
- text: "暖气片上面凉下面热，还老有流水声，怎么回事"
  task: diagnose
  answers: {"radiators": "cold_top", "noise": "gurgling"}
