# Model-written and model-labelled. Run with --now 2027-03-08T10:00.

# --- opening
- text: 我种的番茄叶子发黄还打蔫，是什么病啊
  task: diagnose
  answers:
    leaf colour: yellow
    wilting: 'yes'
- text: 大棚里的西红柿出毛病了，叶子都卷起来了
  task: diagnose
  answers:
    grown in: greenhouse
    curling: 'yes'
- text: 请问番茄果子老是裂开是咋回事
  task: diagnose
  answers:
    fruit: split
- text: 第一次种小番茄，感觉快被我养死了，救命
  task: diagnose

# --- plain
# asked: leaf spots
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: unknown
  text: 有，挺多的
  task: diagnose
  answers:
    leaf spots: 'yes'
# asked: wilting
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 29..
  text: 没蔫
  task: diagnose
  answers:
    wilting: 'no'
# asked: curling
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 25..29
  - click: purple
  text: 嗯嗯卷了
  task: diagnose
  answers:
    curling: 'yes'
# asked: insects
- before:
  - 我的番茄出问题了
  - click: 4..5
  - click: 20..23
  - click: unknown
  text: 木有
  task: diagnose
  answers:
    insects: 'no'
# asked: leaf colour
- before:
  - 我的番茄出问题了
  - click: ..2
  - click: ..20
  text: 黄的
  task: diagnose
  answers:
    leaf colour: yellow
# asked: grown in
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 23..25
  text: 盆里
  task: diagnose
  answers:
    grown in: pots
# asked: waterings a week
- before:
  - 我的番茄出问题了
  text: 三次
  task: diagnose
  answers:
    waterings a week: 3..4
# asked: temperature (°C)
- before:
  - 我的番茄出问题了
  - click: 5..
  text: 二十六七度
  task: diagnose
  answers:
    temperature (°C): 25..29

# --- with a reason
# asked: rainy
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 23..25
  - click: unknown
  text: 多，这边正赶上梅雨季
  task: diagnose
  answers:
    rainy: 'yes'
# asked: insects
- before:
  - 我的番茄出问题了
  - click: unknown
  - click: 20..23
  - click: top
  text: 没有，我拿放大镜一片片翻过了
  task: diagnose
  answers:
    insects: 'no'
# asked: wilting
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 20..23
  text: 是的，杆子都撑不住了，拿竹竿绑着呢
  task: diagnose
  answers:
    wilting: 'yes'
# asked: part
- before:
  - 我的番茄出问题了
  - click: 4..5
  - click: unknown
  text: 下面的老叶，上面新长的还好好的
  task: diagnose
  answers:
    part: bottom
# asked: grown in
- before:
  - 我的番茄出问题了
  - click: unknown
  - click: 23..25
  text: 种在大篷里，我们这儿风太大
  task: diagnose
  answers:
    grown in: greenhouse
# asked: waterings a week
- before:
  - 我的番茄出问题了
  text: 就一次，平时上班只有周末有空
  task: diagnose
  answers:
    waterings a week: ..2
# asked: fruit
- before:
  - 我的番茄出问题了
  - click: ..2
  - click: 29..
  text: 果子挺正常的，昨天还摘了两个吃
  task: diagnose
  answers:
    fruit: fine

# --- other words
# asked: leaf spots
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 25..29
  text: 叶面上密密麻麻全是小黑点
  task: diagnose
  answers:
    leaf spots: 'yes'
# asked: wilting
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 20..23
  text: 耷拉着脑袋，一点精神都没有
  task: diagnose
  answers:
    wilting: 'yes'
# asked: curling
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 25..29
  - click: purple
  text: 都是平平展展的
  task: diagnose
  answers:
    curling: 'no'
# asked: insects
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 20..23
  - click: top
  text: 一翻过来爬满了腻虫
  task: diagnose
  answers:
    insects: 'yes'
# asked: rainy
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 23..25
  - click: unknown
  text: 一个多月滴雨未下
  task: diagnose
  answers:
    rainy: 'no'
# asked: leaf colour
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: unknown
  text: 跟茄子皮一个色
  task: diagnose
  answers:
    leaf colour: purple
# asked: part
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 29..
  text: 从上到下没一处好的
  task: diagnose
  answers:
    part: all over
# asked: fruit
- before:
  - 我的番茄出问题了
  - click: ..2
  - click: 20..23
  text: 屁股那头黑了一块，还往里凹
  task: diagnose
  answers:
    fruit: black bottom
# asked: waterings a week
- before:
  - 我的番茄出问题了
  text: 天天浇
  task: diagnose
  answers:
    waterings a week: 5..

# --- not knowing
# asked: temperature (°C)
- before:
  - 我的番茄出问题了
  - click: 2..3
  text: 没量过，不清楚
  task: diagnose
  answers:
    temperature (°C): unknown
# asked: waterings a week
- before:
  - 我的番茄出问题了
  text: 都是我妈在浇，我也不知到
  task: diagnose
  answers:
    waterings a week: unknown
# asked: insects
- before:
  - 我的番茄出问题了
  - click: 4..5
  - click: 20..23
  - click: bottom
  text: 背面还没看过诶
  task: diagnose
  answers:
    insects: unknown
# asked: rainy
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 23..25
  - click: unknown
  text: 我刚出差回来，说不上来
  task: diagnose
  answers:
    rainy: unknown

# --- two things
# asked: leaf spots
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 25..29
  text: 斑点没有，不过叶子背面有蚜虫
  task: diagnose
  answers:
    leaf spots: 'no'
    insects: 'yes'
# asked: leaf colour
- before:
  - 我的番茄出问题了
  - click: unknown
  - click: unknown
  text: 发黄，主要是顶上的新叶
  task: diagnose
  answers:
    leaf colour: yellow
    part: top
# asked: temperature (°C)
- before:
  - 我的番茄出问题了
  - click: unknown
  text: 三十五度上下，最近也没下过雨
  task: diagnose
  answers:
    temperature (°C): 29..
    rainy: 'no'
# asked: waterings a week
- before:
  - 我的番茄出问题了
  text: 一周两回，种在露天菜地里的
  task: diagnose
  answers:
    waterings a week: 2..3
    grown in: open ground

# --- answers nothing
# asked: curling
- before:
  - 我的番茄出问题了
  - click: 5..
  - click: 25..29
  - click: purple
  text: 等下啊，我过去瞅一眼
  task: diagnose
# asked: fruit
- before:
  - 我的番茄出问题了
  - click: ..2
  - click: unknown
  text: 生病的番茄还能不能吃
  task: diagnose
# asked: wilting
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 29..
  text: 苗是邻居大爷送我的
  task: diagnose
# asked: insects
- before:
  - 我的番茄出问题了
  - click: 3..4
  - click: 20..23
  - click: top
  text: 有虫的话打什么药比较好？
  task: diagnose
