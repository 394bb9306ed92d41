# Model-written and model-labelled, without seeing Towpath's replies. Run with --now 2027-03-08T10:00.

# opening
- text: 我家缝纫机缝牛仔布老是跳针
  task: diagnose
  answers:
    skips: 'yes'
    fabric: thick

# opening
- text: 缝纫机踩了踏板针不动，还有一股糊味
  task: diagnose
  answers:
    needle moves: 'no'
    burning smell: 'yes'

# opening
- text: 你好，我妈那台缝纫机不太好使了，想问问咋回事
  task: diagnose

# opening
- text: 缝纫机面线老断，布的反面还全是线圈
  task: diagnose
  answers:
    thread breaks: 'yes'
    loops: underneath

# asked: started
- before:
  - 我的缝纫机出问题了
  text: 一点一点变差的，不是突然坏的
  task: diagnose
  answers:
    started: gradually

# asked: started
- before:
  - 我的缝纫机出问题了
  text: 昨天换了个颜色的线，然后就这样了
  task: diagnose
  answers:
    started: after rethreading

# asked: started
- before:
  - 我的缝纫机出问题了
  text: 在柜子里搁了大半年，拿出来就不对劲
  task: diagnose
  answers:
    started: after storage

# asked: started
- before:
  - 我的缝纫机出问题了
  text: 针撞到珠针上了，打那以后就一直咚咚响
  task: diagnose
  answers:
    started: after a jam
    noise: knocking

# asked: started
- before:
  - 我的缝纫机出问题了
  text: 这机器是我婆婆送的
  task: diagnose

# asked: last cleaned (months)
- before:
  - 我的缝纫机出问题了
  - click: after storage
  text: 半年前吧
  task: diagnose
  answers:
    last cleaned (months): 5..8

# asked: last cleaned (months)
- before:
  - 我的缝纫机出问题了
  - click: after rethreading
  - click: underneath
  text: 起码三年没弄过了
  task: diagnose
  answers:
    last cleaned (months): 20..

# asked: last cleaned (months)
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  - click: knocking
  text: 上个月刚清理完上的油
  task: diagnose
  answers:
    last cleaned (months): ..5

# asked: last cleaned (months)
- before:
  - 我的缝纫机出问题了
  - click: after rethreading
  - click: underneath
  text: 真想不起来了
  task: diagnose
  answers:
    last cleaned (months): unknown

# asked: needle age (hours)
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: ..5
  text: 十二三个小时
  task: diagnose
  answers:
    needle age (hours): 10..20

# asked: needle age (hours)
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: ..5
  text: 新换的，才用了半个钟头
  task: diagnose
  answers:
    needle age (hours): ..4

# asked: needle age (hours)
- before:
  - 我的缝纫机出问题了
  - click: unknown
  - click: ..5
  text: 这谁会去记啊，不知道
  task: diagnose
  answers:
    needle age (hours): unknown

# asked: noise
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: unknown
  text: 吱吱吱的，跟老鼠叫似的
  task: diagnose
  answers:
    noise: squeaking

# asked: noise
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: 12..20
  text: 听着跟以前没啥两样
  task: diagnose
  answers:
    noise: normal

# asked: noise
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: unknown
  text: 像有个小锤子在里面敲
  task: diagnose
  answers:
    noise: knocking

# asked: noise
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  text: 稍等，我接个电话
  task: diagnose

# asked: loops
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: ..5
  - click: 4..6
  text: 背面
  task: diagnose
  answers:
    loops: underneath

# asked: loops
- before:
  - 我的缝纫机出问题了
  - click: unknown
  - click: 20..
  - click: squeaking
  text: 朝上那面一圈一圈的，底下倒是挺平整
  task: diagnose
  answers:
    loops: on top

# asked: loops
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: ..5
  - click: 4..6
  text: 两面都没有，就是面线总断
  task: diagnose
  answers:
    loops: no loops
    thread breaks: 'yes'

# asked: skips
- before:
  - 我的缝纫机出问题了
  - click: unknown
  - click: 5..8
  - click: 6..10
  text: 会啊，隔几针就空一针
  task: diagnose
  answers:
    skips: 'yes'

# asked: skips
- before:
  - 我的缝纫机出问题了
  - click: unknown
  - click: 5..8
  - click: unknown
  text: 不跳的
  task: diagnose
  answers:
    skips: 'no'

# asked: skips
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: 8..12
  - click: squeaking
  text: 跳针是啥意思
  task: diagnose

# asked: feeds
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  - click: squeaking
  - click: 8..12
  text: 不行，得我用手拽着才走
  task: diagnose
  answers:
    feeds: 'no'

# asked: feeds
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  - click: grinding
  - click: unknown
  text: 布一直在原地打转，不往前去
  task: diagnose
  answers:
    feeds: 'no'

# asked: feeds
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  - click: grinding
  - click: 12..20
  text: 送布没问提，就是会跳针
  task: diagnose
  answers:
    feeds: 'yes'
    skips: 'yes'

# asked: needle moves
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: 12..20
  text: 嗯嗯，会动
  task: diagnose
  answers:
    needle moves: 'yes'

# asked: needle moves
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: 12..20
  text: 踩到底都没反应
  task: diagnose
  answers:
    needle moves: 'no'

# asked: needle moves
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  - click: squeaking
  - click: unknown
  text: 机器不在身边，说不准
  task: diagnose
  answers:
    needle moves: unknown

# asked: burning smell
- before:
  - 我的缝纫机出问题了
  - click: unknown
  - click: 12..20
  - click: squeaking
  - click: unknown
  text: 没闻到
  task: diagnose
  answers:
    burning smell: 'no'

# asked: burning smell
- before:
  - 我的缝纫机出问题了
  - click: after a jam
  - click: normal
  - click: 12..20
  - click: 'yes'
  text: 有，一股烧塑料的味儿，吓得我赶紧拔了电
  task: diagnose
  answers:
    burning smell: 'yes'

# asked: burning smell
- before:
  - 我的缝纫机出问题了
  - click: after storage
  - click: 12..20
  - click: normal
  - click: unknown
  text: 修一下大概得多少钱啊
  task: diagnose

# asked: fabric
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: unknown
  - click: normal
  - click: 4..6
  text: 做瑜伽裤的那种，能拉很长
  task: diagnose
  answers:
    fabric: stretchy

# asked: fabric
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: 5..8
  - click: unknown
  - click: squeaking
  text: 很厚的毛呢，给老伴做大衣
  task: diagnose
  answers:
    fabric: thick

# asked: fabric
- before:
  - 我的缝纫机出问题了
  - click: gradually
  - click: 5..8
  - click: unknown
  - click: squeaking
  text: 雪纺，薄得透光
  task: diagnose
  answers:
    fabric: thin

# asked: thread breaks
- before:
  - 我的缝纫机出问题了
  - click: after rethreading
  - click: on top
  - click: unknown
  - click: 4..6
  text: 可不是嘛，缝不了几下就得重新穿
  task: diagnose
  answers:
    thread breaks: 'yes'

# asked: thread breaks
- before:
  - 我的缝纫机出问题了
  - click: after rethreading
  - click: on top
  - click: unknown
  - click: unknown
  text: 线倒是一次也没断过
  task: diagnose
  answers:
    thread breaks: 'no'
