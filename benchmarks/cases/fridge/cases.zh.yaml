# Model-written and model-labelled, without running the app. Run with --now 2027-03-08T10:00.
# The question named above each case is predicted from the score in docs/tables.md.

# opening
- text: 冰箱底下老是漏水，帮我看看咋回事
  task: diagnose
  answers: {water: 'yes'}

# opening
- text: 我家冰箱坏了，灯不亮，一点声音都没有
  task: diagnose
  answers: {light: 'no', noise: silent}

# opening
- text: 你好，冰箱压缩机一直转不停，后壁还结了厚厚一层冰
  task: diagnose
  answers: {motor: nonstop, frost: back wall}

# opening
- text: 冰箱里的菜放一天就坏，是哪儿出毛病了
  task: diagnose
  answers: {}

# asked: temperature (°C)
- before: [我家冰箱出问题了]
  text: 11度
  task: diagnose
  answers: {temperature (°C): 9..13}

# asked: temperature (°C)
- before: [我家冰箱出问题了]
  text: 刚拿温度计量了下，十六度左右
  task: diagnose
  answers: {temperature (°C): 13..19}

# asked: temperature (°C)
- before: [我家冰箱出问题了]
  text: 家里没温度计，不晓得
  task: diagnose
  answers: {temperature (°C): unknown}

# asked: temperature (°C)
- before: [我家冰箱出问题了]
  text: 7度，里面东西塞得满满的
  task: diagnose
  answers: {temperature (°C): 5..9, packed: 'yes'}

# asked: age (years)
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  text: 五年多了
  task: diagnose
  answers: {age (years): 3..8}

# asked: age (years)
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  text: 2011年结婚的时候买的
  task: diagnose
  answers: {age (years): 14..}

# asked: age (years)
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  text: 去年才买的新的
  task: diagnose
  answers: {age (years): ..3}

# asked: age (years)
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  text: 房东的，我也不清楚用了多久
  task: diagnose
  answers: {age (years): unknown}

# asked: frost
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  text: 最里面那面壁上全是冰
  task: diagnose
  answers: {frost: back wall}

# asked: frost
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  text: 没有，哪儿都没结
  task: diagnose
  answers: {frost: none}

# asked: frost
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  text: 门框那一圈有霜，门也关不严
  task: diagnose
  answers: {frost: around the door, door seals: 'no'}

# asked: frost
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  text: 稍等啊我接个电话
  task: diagnose
  answers: {}

# asked: motor
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: ..3}
  text: 从早到晚就没歇过
  task: diagnose
  answers: {motor: nonstop}

# asked: motor
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: ..3}
  text: 转一会儿停一会儿
  task: diagnose
  answers: {motor: on and off}

# asked: motor
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: ..3}
  text: 压缩鸡根本不启动
  task: diagnose
  answers: {motor: never starts}

# asked: motor
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: ..3}
  text: 这个还真没留意
  task: diagnose
  answers: {motor: unknown}

# asked: water
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: 有
  task: diagnose
  answers: {water: 'yes'}

# asked: water
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: 没有，里外都是干的
  task: diagnose
  answers: {water: 'no'}

# asked: water
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: 地上天天一滩，拖都拖不完
  task: diagnose
  answers: {water: 'yes'}

# asked: water
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: 上门修一次大概多少钱
  task: diagnose
  answers: {}

# asked: freezer cold
- before:
  - 我家冰箱出问题了
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: 能，肉都硬邦邦的
  task: diagnose
  answers: {freezer cold: 'yes'}

# asked: freezer cold
- before:
  - 我家冰箱出问题了
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: 不行了，雪糕全化了
  task: diagnose
  answers: {freezer cold: 'no'}

# asked: freezer cold
- before:
  - 我家冰箱出问题了
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: 冻不住，底下还有积水
  task: diagnose
  answers: {freezer cold: 'no', water: 'yes'}

# asked: noise
- before:
  - 我家冰箱出问题了
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 隔几分钟就咔哒一下
  task: diagnose
  answers: {noise: clicking}

# asked: noise
- before:
  - 我家冰箱出问题了
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 跟以前一样，没啥异常
  task: diagnose
  answers: {noise: humming}

# asked: noise
- before:
  - 我家冰箱出问题了
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 像金属刮来刮去似的，特别刺耳
  task: diagnose
  answers: {noise: squealing}

# asked: noise
- before:
  - 我家冰箱出问题了
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 一点动静都没得
  task: diagnose
  answers: {noise: silent}

# asked: dusty coils
- before:
  - 我家冰箱出问题了
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 挺多的，买来就没擦过
  task: diagnose
  answers: {dusty coils: 'yes'}

# asked: dusty coils
- before:
  - 我家冰箱出问题了
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 上周刚清理过，很干净
  task: diagnose
  answers: {dusty coils: 'no'}

# asked: dusty coils
- before:
  - 我家冰箱出问题了
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 散热管是什么东西？
  task: diagnose
  answers: {}

# asked: packed
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 是的，过年囤的货还没吃完
  task: diagnose
  answers: {packed: 'yes'}

# asked: packed
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 就放了几瓶饮料
  task: diagnose
  answers: {packed: 'no'}

# asked: door seals
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 关的严
  task: diagnose
  answers: {door seals: 'yes'}

# asked: door seals
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 胶条变形了，总留一条缝
  task: diagnose
  answers: {door seals: 'no'}

# asked: light
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: 'yes'}
  - {click: unknown}
  - {click: unknown}
  text: 亮的呀
  task: diagnose
  answers: {light: 'yes'}

# asked: light
- before:
  - 我家冰箱出问题了
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: 'yes'}
  - {click: unknown}
  - {click: unknown}
  text: 打开黑乎乎的
  task: diagnose
  answers: {light: 'no'}
