# Model-written and model-labelled, without seeing Towpath's replies. Run with --now 2027-03-08T10:00.

# opening
- text: 卧室天花板湿了一片，一下雨就更厉害
  task: find_damp
  answers:
    room: bedroom
    position: ceiling
    rain: 'yes'

# opening
- text: 客厅墙根返潮，还长了黑霉，是什么原因
  task: find_damp
  answers:
    room: living room
    position: low down
    mould: 'yes'

# opening
- text: 家里有面墙摸着潮乎乎的，愁死了
  task: find_damp

# opening
- text: 请问厨房窗户边上渗水是怎么回事
  task: find_damp
  answers:
    room: kitchen
    position: around a window

# asked: house age (years)
- before:
  - 我家受潮了
  text: 三十来年
  task: find_damp
  answers:
    house age (years): 20..50

# asked: house age (years)
- before:
  - 我家受潮了
  text: 2018年建的
  task: find_damp
  answers:
    house age (years): ..20

# asked: house age (years)
- before:
  - 我家受潮了
  text: 祖上传下来的老宅，一百多年了
  task: find_damp
  answers:
    house age (years): 100..

# asked: house age (years)
- before:
  - 我家受潮了
  text: 租的房子，这个不清楚
  task: find_damp
  answers:
    house age (years): unknown

# asked: house age (years)
- before:
  - 我家受潮了
  text: 等下，我问问我爸
  task: find_damp

# asked: width (cm)
- before:
  - 我家受潮了
  - click: 20..50
  text: 40公分左右
  task: find_damp
  answers:
    width (cm): 30..50

# asked: width (cm)
- before:
  - 我家受潮了
  - click: 20..50
  text: 得有两米多
  task: find_damp
  answers:
    width (cm): 180..

# asked: width (cm)
- before:
  - 我家受潮了
  - click: 20..50
  text: 不大，也就巴掌那么一块
  task: find_damp
  answers:
    width (cm): ..30

# asked: width (cm)
- before:
  - 我家受潮了
  - click: ..20
  - click: middle
  text: 七八十厘米吧，上面还长了黑霉
  task: find_damp
  answers:
    width (cm): 50..100
    mould: 'yes'

# asked: position
- before:
  - 我家受潮了
  - click: 70..100
  text: 贴着地板那一截
  task: find_damp
  answers:
    position: low down

# asked: position
- before:
  - 我家受潮了
  - click: 50..70
  text: 天花版上
  task: find_damp
  answers:
    position: ceiling

# asked: position
- before:
  - 我家受潮了
  - click: unknown
  - click: unknown
  text: 卧室的飘窗四周
  task: find_damp
  answers:
    position: around a window
    room: bedroom

# asked: position
- before:
  - 我家受潮了
  - click: unknown
  - click: ..30
  text: 墙的最上头，快到顶了
  task: find_damp
  answers:
    position: high up

# asked: rain
- before:
  - 我家受潮了
  - click: unknown
  - click: 100..180
  text: 对，雨一大就湿得更厉害
  task: find_damp
  answers:
    rain: 'yes'

# asked: rain
- before:
  - 我家受潮了
  - click: 20..50
  - click: 30..50
  text: 跟下不下雨没关系
  task: find_damp
  answers:
    rain: 'no'

# asked: rain
- before:
  - 我家受潮了
  - click: 20..50
  - click: 30..50
  text: 这个还真没留意过
  task: find_damp
  answers:
    rain: unknown

# asked: season
- before:
  - 我家受潮了
  - click: unknown
  - click: ..30
  - click: unknown
  text: 天最冷的那几个月
  task: find_damp
  answers:
    season: winter

# asked: season
- before:
  - 我家受潮了
  - click: unknown
  - click: unknown
  - click: high up
  text: 啥时候都那样，不分季节
  task: find_damp
  answers:
    season: all year

# asked: season
- before:
  - 我家受潮了
  - click: ..20
  - click: unknown
  - click: unknown
  text: 三伏天最厉害
  task: find_damp
  answers:
    season: summer

# asked: pipes
- before:
  - 我家受潮了
  - click: unknown
  - click: ..30
  - click: unknown
  - click: all year
  text: 有的，墙后面就是淋浴
  task: find_damp
  answers:
    pipes: 'yes'

# asked: pipes
- before:
  - 我家受潮了
  - click: 20..50
  - click: unknown
  - click: low down
  text: 那一片不走水管
  task: find_damp
  answers:
    pipes: 'no'

# asked: pipes
- before:
  - 我家受潮了
  - click: 50..70
  - click: unknown
  - click: 30..50
  text: 这种情况物业管不管啊
  task: find_damp

# asked: room
- before:
  - 我家受潮了
  - click: 50..70
  - click: unknown
  - click: 50..100
  - click: 'yes'
  text: 主卧
  task: find_damp
  answers:
    room: bedroom

# asked: room
- before:
  - 我家受潮了
  - click: 100..
  - click: unknown
  - click: unknown
  - click: 'yes'
  text: 做饭那屋
  task: find_damp
  answers:
    room: kitchen

# asked: room
- before:
  - 我家受潮了
  - click: unknown
  - click: 30..50
  - click: 'yes'
  - click: 'no'
  - click: 'yes'
  text: 洗手间，在吊顶上
  task: find_damp
  answers:
    room: bathroom
    position: ceiling

# asked: mould
- before:
  - 我家受潮了
  - click: 100..
  - click: 100..180
  - click: middle
  text: 长了，擦掉过几天又冒出来
  task: find_damp
  answers:
    mould: 'yes'

# asked: mould
- before:
  - 我家受潮了
  - click: 100..
  - click: ..30
  - click: low down
  text: 霉倒没有，就是起了一层白粉
  task: find_damp
  answers:
    mould: 'no'
    salts: 'yes'

# asked: mould
- before:
  - 我家受潮了
  - click: 100..
  - click: ..30
  - click: low down
  text: 家里有小孩，真让人担心
  task: find_damp

# asked: salts
- before:
  - 我家受潮了
  - click: ..20
  - click: middle
  - click: 100..180
  - click: unknown
  text: 木有
  task: find_damp
  answers:
    salts: 'no'

# asked: salts
- before:
  - 我家受潮了
  - click: ..20
  - click: middle
  - click: 100..180
  - click: unknown
  text: 跟撒了层盐似的，一摸一手白
  task: find_damp
  answers:
    salts: 'yes'

# asked: outside wall
- before:
  - 我家受潮了
  - click: 50..70
  - click: unknown
  - click: unknown
  - click: unknown
  - click: 'yes'
  text: 是的，墙那边就是马路
  task: find_damp
  answers:
    outside wall: 'yes'

# asked: outside wall
- before:
  - 我家受潮了
  - click: unknown
  - click: 50..100
  - click: unknown
  - click: 'yes'
  text: 是屋子正中间的隔断墙
  task: find_damp
  answers:
    outside wall: 'no'

# asked: outside wall
- before:
  - 我家受潮了
  - click: ..20
  - click: middle
  - click: 50..100
  - click: unknown
  text: 我也搞不清哪面算外墙，不知道
  task: find_damp
  answers:
    outside wall: unknown

# asked: misted windows
- before:
  - 我家受潮了
  - click: unknown
  - click: 100..180
  - click: unknown
  text: 天天早上玻璃上都往下淌水
  task: find_damp
  answers:
    misted windows: 'yes'

# asked: misted windows
- before:
  - 我家受潮了
  - click: 70..100
  - click: around a window
  - click: 100..180
  text: 不会，玻璃一直是干的
  task: find_damp
  answers:
    misted windows: 'no'

# asked: misted windows
- before:
  - 我家受潮了
  - click: 70..100
  - click: around a window
  - click: unknown
  text: 能不能发张照片给你看
  task: find_damp
