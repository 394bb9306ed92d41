# plain; asked: noise
- before: ["我的洗衣机出问题了"]
  text: "一直嗡嗡地响"
  task: "diagnose"
  answers: {"noise": "humming"}

# implied; asked: noise
- before: ["我的洗衣机出问题了"]
  text: "跟飞机起飞似的，轰轰的"
  task: "diagnose"
  answers: {"noise": "grinding"}

# implied; asked: noise
- before: ["我的洗衣机出问题了"]
  text: "哐当哐当的，像有东西在里面砸"
  task: "diagnose"
  answers: {"noise": "banging"}

# plain; asked: noise
- before: ["我的洗衣机出问题了"]
  text: "声音跟平时一样，没啥特别的"
  task: "diagnose"
  answers: {"noise": "none"}

# implied; asked: stops
- before: ["我的洗衣机出问题了", {"click": "humming"}]
  text: "每次剩最后七八分钟就卡住了"
  task: "diagnose"
  answers: {"stops": "near the end"}

# plain; asked: stops
- before: ["我的洗衣机出问题了", {"click": "none"}]
  text: "刚启动没几秒就停了"
  task: "diagnose"
  answers: {"stops": "at the start"}

# plain; asked: stops
- before: ["我的洗衣机出问题了", {"click": "grinding"}]
  text: "整个程序都能跑完"
  task: "diagnose"
  answers: {"stops": "finishes"}

# yes-no; asked: shakes
- before: ["我的洗衣机出问题了", {"click": "banging"}]
  text: "是的，都快从阳台跑到客厅了"
  task: "diagnose"
  answers: {"shakes": "yes"}

# plain; asked: shakes
- before: ["我的洗衣机出问题了", {"click": "banging"}]
  text: "不怎么晃，挺稳的"
  task: "diagnose"
  answers: {"shakes": "no"}

# implied; asked: shakes
- before: ["我的洗衣机出问题了", {"click": "banging"}]
  text: "得用手按着它才行"
  task: "diagnose"
  answers: {"shakes": "yes"}

# yes-no; asked: door locks
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "at the start"}]
  text: "能，咔哒一声就锁住了"
  task: "diagnose"
  answers: {"door locks": "yes"}

# implied; asked: door locks
- before: ["我的洗衣机出问题了", {"click": "unknown"}, {"click": "at the start"}]
  text: "按了启动，门一拉还是能开"
  task: "diagnose"
  answers: {"door locks": "no"}

# sloppy; asked: door locks
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "at the start"}]
  text: "锁不主"
  task: "diagnose"
  answers: {"door locks": "no"}

# plain; asked: drum turns
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}]
  text: "转的"
  task: "diagnose"
  answers: {"drum turns": "yes"}

# reason; asked: drum turns
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "near the end"}]
  text: "我盯着看了好几分钟，一动不动"
  task: "diagnose"
  answers: {"drum turns": "no"}

# yes-no; asked: drum turns
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}]
  text: "转啊，正转反转都没问题"
  task: "diagnose"
  answers: {"drum turns": "yes"}

# yes-no; asked: fills
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "at the start"}]
  text: "不能，水龙头我确认是开着的"
  task: "diagnose"
  answers: {"fills": "no"}

# implied; asked: fills
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "unknown"}]
  text: "能听到水哗哗往里流"
  task: "diagnose"
  answers: {"fills": "yes"}

# sloppy; asked: fills
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "at the start"}]
  text: "一滴水都不近"
  task: "diagnose"
  answers: {"fills": "no"}

# yes-no; asked: water left
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}, {"click": "yes"}]
  text: "有，还剩小半桶"
  task: "diagnose"
  answers: {"water left": "yes"}

# plain; asked: water left
- before: ["我的洗衣机出问题了", {"click": "grinding"}, {"click": "near the end"}]
  text: "没有，排得挺干净的"
  task: "diagnose"
  answers: {"water left": "no"}

# implied; asked: water left
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}, {"click": "yes"}]
  text: "每次都得我自己拿盆往外舀"
  task: "diagnose"
  answers: {"water left": "yes"}

# plain; asked: age
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "finishes"}, {"click": "yes"}]
  text: "三年多了"
  task: "diagnose"
  answers: {"age": "2 to 6"}

# reason; asked: age
- before: ["我的洗衣机出问题了", {"click": "banging"}, {"click": "no"}, {"click": "finishes"}]
  text: "结婚那年买的，得有十来年了"
  task: "diagnose"
  answers: {"age": "over 6"}

# implied; asked: age
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "finishes"}, {"click": "yes"}]
  text: "上个月才装的"
  task: "diagnose"
  answers: {"age": "under 2"}

# sloppy; asked: burning smell
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "at the start"}, {"click": "unknown"}]
  text: "木有闻到"
  task: "diagnose"
  answers: {"burning smell": "no"}

# implied; asked: leak
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "地上是干的"
  task: "diagnose"
  answers: {"leak": "no"}

# yes-no; asked: leak
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "有的，机器底下一滩"
  task: "diagnose"
  answers: {"leak": "yes"}

# unknown; asked: age
- before: ["我的洗衣机出问题了", {"click": "banging"}, {"click": "no"}, {"click": "finishes"}]
  text: "房东的，我也不清楚"
  task: "diagnose"
  answers: {"age": "unknown"}

# unknown; asked: drum turns
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "near the end"}]
  text: "这个还真没注意"
  task: "diagnose"
  answers: {"drum turns": "unknown"}

# unknown; asked: burning smell
- before: ["我的洗衣机出问题了", {"click": "none"}, {"click": "at the start"}, {"click": "unknown"}]
  text: "我感冒鼻子堵了，说不准"
  task: "diagnose"
  answers: {"burning smell": "unknown"}

# question; asked: door locks
- before: ["我的洗衣机出问题了", {"click": "unknown"}, {"click": "at the start"}]
  text: "怎么看门锁没锁上？"
  task: "diagnose"

# question; asked: water left
- before: ["我的洗衣机出问题了", {"click": "grinding"}, {"click": "near the end"}]
  text: "胶圈里那一点水算不算？"
  task: "diagnose"

# person; asked: stops
- before: ["我的洗衣机出问题了", {"click": "humming"}]
  text: "别问了，给我转人工吧"
  task: "diagnose"
  then: "handoff"

# two; asked: noise
- before: ["我的洗衣机出问题了"]
  text: "嗡嗡响，而且还漏水"
  task: "diagnose"
  answers: {"noise": "humming", "leak": "yes"}

# two; asked: shakes
- before: ["我的洗衣机出问题了", {"click": "banging"}]
  text: "晃得很厉害，才买了半年"
  task: "diagnose"
  answers: {"shakes": "yes", "age": "under 2"}

# two; asked: drum turns
- before: ["我的洗衣机出问题了", {"click": "humming"}, {"click": "near the end"}]
  text: "不转，还有一股糊味"
  task: "diagnose"
  answers: {"drum turns": "no", "burning smell": "yes"}

# opening
- text: "我家洗衣机水排不掉，还嗡嗡叫"
  task: "diagnose"
  answers: {"water left": "yes", "noise": "humming"}

# opening
- text: "洗衣机门锁不住了怎么办"
  task: "diagnose"
  answers: {"door locks": "no"}

# opening
- text: "用了八年的洗衣机，最近底下老是漏水"
  task: "diagnose"
  answers: {"age": "over 6", "leak": "yes"}
