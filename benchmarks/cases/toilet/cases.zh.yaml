# Model-written and model-labelled. Run with --now 2027-03-08T10:00.

# --- opening
- text: 家里马桶一直流水停不下来，怎么回事啊
  task: diagnose
  answers:
    keeps running: 'yes'
- text: 马桶有毛病了，坐上去晃，卫生间还有股下水道味
  task: diagnose
  answers:
    rocks: 'yes'
    sewer smell: 'yes'
- text: 师傅你好，我家坐便器冲水没劲儿，帮忙看下
  task: diagnose
  answers:
    flush: weak
- text: 出租屋的马桶不太对劲，房东又不管，想自己先查查
  task: diagnose

# --- plain
# asked: keeps running
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '2'
  - click: trickling
  text: 对，一直流
  task: diagnose
  answers:
    keeps running: 'yes'
# asked: water on floor
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: '2'
  - click: unknown
  text: 没有哦
  task: diagnose
  answers:
    water on floor: 'no'
# asked: sewer smell
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '1'
  - click: unknown
  text: 有的
  task: diagnose
  answers:
    sewer smell: 'yes'
# asked: rocks
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: '1.5'
  text: 不晃
  task: diagnose
  answers:
    rocks: 'no'
# asked: handle
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: '3'
  text: 挺松的
  task: diagnose
  answers:
    handle: loose
# asked: sound
- before:
  - 我家马桶出问题了
  - click: 7..10
  text: 咕噜咕噜的
  task: diagnose
  answers:
    sound: gurgling
# asked: age (years)
- before:
  - 我家马桶出问题了
  text: 十五年左右吧
  task: diagnose
  answers:
    age (years): 10..20
# asked: refill time (minutes)
- before:
  - 我家马桶出问题了
  - click: 4..7
  text: 两分钟
  task: diagnose
  answers:
    refill time (minutes): '2'

# --- with a reason
# asked: keeps running
- before:
  - 我家马桶出问题了
  - click: 4..7
  - click: '10'
  - click: trickling
  text: 是啊，这个月水费都多了好几十
  task: diagnose
  answers:
    keeps running: 'yes'
# asked: water on floor
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: '2'
  - click: unknown
  text: 没，我拿纸巾擦了一圈都是干的
  task: diagnose
  answers:
    water on floor: 'no'
# asked: rocks
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: '1.5'
  text: 会，估计是底下的胶开了
  task: diagnose
  answers:
    rocks: 'yes'
# asked: other drains slow
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '1'
  text: 不慢，刚洗完澡下得挺快的
  task: diagnose
  answers:
    other drains slow: 'no'
# asked: tank level
- before:
  - 我家马桶出问题了
  - click: 4..7
  - click: '5'
  - click: trickling
  text: 偏底，离那条线还差两指呢
  task: diagnose
  answers:
    tank level: low
# asked: age (years)
- before:
  - 我家马桶出问题了
  text: 2022年装修的时候换的，五年了
  task: diagnose
  answers:
    age (years): 4..7
# asked: handle
- before:
  - 我家马桶出问题了
  - click: unknown
  - click: '3'
  text: 卡住了，可能里面生锈了，得拿指甲抠才弹回来
  task: diagnose
  answers:
    handle: stiff

# --- other words
# asked: sewer smell
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '1'
  - click: unknown
  text: 一开门就熏得人想吐
  task: diagnose
  answers:
    sewer smell: 'yes'
# asked: rocks
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: '1.5'
  text: 稳得很，纹丝不动
  task: diagnose
  answers:
    rocks: 'no'
# asked: water on floor
- before:
  - 我家马桶出问题了
  - click: 10..20
  - click: unknown
  - click: hissing
  text: 底座边上老是湿哒哒的，拖了又有
  task: diagnose
  answers:
    water on floor: 'yes'
# asked: other drains slow
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '1'
  text: 洗个脸那盆水半天都漏不完
  task: diagnose
  answers:
    other drains slow: 'yes'
# asked: flush
- before:
  - 我家马桶出问题了
  - click: ..4
  text: 一冲就快漫出来了
  task: diagnose
  answers:
    flush: backs up
# asked: tank level
- before:
  - 我家马桶出问题了
  - click: ..4
  - click: normal
  - click: '2'
  text: 不高不低，刚好到刻度
  task: diagnose
  answers:
    tank level: normal
# asked: sound
- before:
  - 我家马桶出问题了
  - click: 7..10
  text: 像轮胎漏气那种
  task: diagnose
  answers:
    sound: hissing
# asked: age (years)
- before:
  - 我家马桶出问题了
  text: 去年才装的
  task: diagnose
  answers:
    age (years): ..4
# asked: refill time (minutes)
- before:
  - 我家马桶出问题了
  - click: unknown
  text: 一分半差不多
  task: diagnose
  answers:
    refill time (minutes): '1.5'

# --- not knowing
# asked: age (years)
- before:
  - 我家马桶出问题了
  text: 不晓得，买的二手房
  task: diagnose
  answers:
    age (years): unknown
# asked: tank level
- before:
  - 我家马桶出问题了
  - click: 4..7
  - click: '1'
  - click: trickling
  text: 水箱是藏在墙里的，看不到
  task: diagnose
  answers:
    tank level: unknown
# asked: refill time (minutes)
- before:
  - 我家马桶出问题了
  - click: 10..20
  text: 这个还真没注意过
  task: diagnose
  answers:
    refill time (minutes): unknown
# asked: sewer smell
- before:
  - 我家马桶出问题了
  - click: 7..10
  - click: gurgling
  - click: backs up
  text: 我鼻炎，有没有味我也闻不出来
  task: diagnose
  answers:
    sewer smell: unknown

# --- two things
# asked: water on floor
- before:
  - 我家马桶出问题了
  - click: unknown
  - click: '1.5'
  - click: unknown
  text: 有水，而且马桶还有点晃
  task: diagnose
  answers:
    water on floor: 'yes'
    rocks: 'yes'
# asked: sewer smell
- before:
  - 我家马桶出问题了
  - click: unknown
  - click: '1.5'
  - click: backs up
  text: 臭味倒没有，就是地漏下水特别慢
  task: diagnose
  answers:
    sewer smell: 'no'
    other drains slow: 'yes'
# asked: flush
- before:
  - 我家马桶出问题了
  - click: ..4
  text: 按了啥反应都没有，按钮也松松垮垮的
  task: diagnose
  answers:
    flush: nothing
    handle: loose
# asked: age (years)
- before:
  - 我家马桶出问题了
  text: 用了8年了，最近老是嘶嘶响
  task: diagnose
  answers:
    age (years): 7..10
    sound: hissing

# --- answers nothing
# asked: tank level
- before:
  - 我家马桶出问题了
  - click: unknown
  - click: '5'
  - click: trickling
  text: 稍等哈 我去拿个手电
  task: diagnose
# asked: other drains slow
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '1'
  text: 找人上门通一次一般多少钱
  task: diagnose
# asked: keeps running
- before:
  - 我家马桶出问题了
  - click: 20..
  - click: '2'
  - click: unknown
  text: 烦死了，家里就这一个厕所
  task: diagnose
# asked: sound
- before:
  - 我家马桶出问题了
  - click: 7..10
  text: 我家这个是九牧的
  task: diagnose
