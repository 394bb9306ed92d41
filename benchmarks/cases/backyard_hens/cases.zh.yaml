# Model-written and model-labelled, without running the app. Run with --now 2027-03-08T10:00.
# The question named above each case is predicted from the score in docs/tables.md.

# opening
- text: 我家母鸡最近不下蛋，还掉毛掉得厉害
  task: diagnose
  answers: {losing feathers: 'yes'}

# opening
- text: 前两天黄鼠狼来过，之后鸡就不生蛋了
  task: diagnose
  answers: {predator: 'yes'}

# opening
- text: 鸡不下蛋了，冠子发白，还拉稀，咋办
  task: diagnose
  answers: {comb: pale, droppings: runny}

# opening
- text: 院里养了六只鸡，半个月没见着一个蛋，想问问啥原因
  task: diagnose
  answers: {}

# asked: age (months)
- before: [我家的鸡不下蛋了]
  text: 八个月
  task: diagnose
  answers: {age (months): ..12}

# asked: age (months)
- before: [我家的鸡不下蛋了]
  text: 一年半了
  task: diagnose
  answers: {age (months): 15..24}

# asked: age (months)
- before: [我家的鸡不下蛋了]
  text: 都是四五年的老母鸡了
  task: diagnose
  answers: {age (months): 35..}

# asked: age (months)
- before: [我家的鸡不下蛋了]
  text: 亲戚送的，不知道多大
  task: diagnose
  answers: {age (months): unknown}

# asked: age (months)
- before: [我家的鸡不下蛋了]
  text: 13个月，平时都是散养的
  task: diagnose
  answers: {age (months): 12..15, free range: 'yes'}

# asked: daylight (hours)
- before:
  - 我家的鸡不下蛋了
  - {click: 12..15}
  text: 十二三个小时吧
  task: diagnose
  answers: {daylight (hours): 11..14}

# asked: daylight (hours)
- before:
  - 我家的鸡不下蛋了
  - {click: 12..15}
  text: 院子背阴，也就8小时
  task: diagnose
  answers: {daylight (hours): ..11}

# asked: daylight (hours)
- before:
  - 我家的鸡不下蛋了
  - {click: 12..15}
  text: 这个没算过
  task: diagnose
  answers: {daylight (hours): unknown}

# asked: feed
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: 买的那种产蛋鸡专用料
  task: diagnose
  answers: {feed: layer pellets}

# asked: feed
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: 人吃剩下啥就喂啥
  task: diagnose
  answers: {feed: kitchen scraps}

# asked: feed
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: 苞谷麦子高粱掺着喂
  task: diagnose
  answers: {feed: mixed grain}

# asked: feed
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: 现在鸡蛋卖得可贵了
  task: diagnose
  answers: {}

# asked: comb
- before:
  - 我家的鸡不下蛋了
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 红通通的
  task: diagnose
  answers: {comb: red}

# asked: comb
- before:
  - 我家的鸡不下蛋了
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 颜色很淡，没什么血色
  task: diagnose
  answers: {comb: pale}

# asked: comb
- before:
  - 我家的鸡不下蛋了
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 发紫，还老张着嘴喘气
  task: diagnose
  answers: {comb: purple, panting: 'yes'}

# asked: droppings
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: 挺正常的，一坨一坨的
  task: diagnose
  answers: {droppings: normal}

# asked: droppings
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: 跟水一样
  task: diagnose
  answers: {droppings: runny}

# asked: droppings
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: 看到有白色细长的虫子在动
  task: diagnose
  answers: {droppings: worms}

# asked: losing feathers
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: 掉，满院子都是鸡毛
  task: diagnose
  answers: {losing feathers: 'yes'}

# asked: losing feathers
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: 毛好好的，油光水滑
  task: diagnose
  answers: {losing feathers: 'no'}

# asked: losing feathers
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: 等下，我去鸡圈看看
  task: diagnose
  answers: {}

# asked: free range
- before:
  - 我家的鸡不下蛋了
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 对，早上放出去晚上自己回来
  task: diagnose
  answers: {free range: 'yes'}

# asked: free range
- before:
  - 我家的鸡不下蛋了
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 一直关在笼子里
  task: diagnose
  answers: {free range: 'no'}

# asked: free range
- before:
  - 我家的鸡不下蛋了
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 不是，怕它们糟蹋菜地
  task: diagnose
  answers: {free range: 'no'}

# asked: onset
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 图然就不下了
  task: diagnose
  answers: {onset: suddenly}

# asked: onset
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 一天比一天少，拖了个把月
  task: diagnose
  answers: {onset: gradually}

# asked: onset
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: 记不清了
  task: diagnose
  answers: {onset: unknown}

# asked: panting
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  text: 没有
  task: diagnose
  answers: {panting: 'no'}

# asked: panting
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  text: 有的，身上还发现了螨虫
  task: diagnose
  answers: {panting: 'yes', mites: 'yes'}

# asked: mites
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: 翻开毛一看，密密麻麻的小红虫
  task: diagnose
  answers: {mites: 'yes'}

# asked: mites
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: 仔细找过了，没找着
  task: diagnose
  answers: {mites: 'no'}

# asked: mites
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: 螨虫长啥样啊
  task: diagnose
  answers: {}

# asked: sitting in nest
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: 'no'}
  text: 有一只，赶都赶不走
  task: diagnose
  answers: {sitting in nest: 'yes'}

# asked: sitting in nest
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: 'no'}
  text: 木有，都在外面溜达
  task: diagnose
  answers: {sitting in nest: 'no'}

# asked: predator
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: unknown}
  - {click: unknown}
  text: 隔壁的狗前天钻进来撵了一通
  task: diagnose
  answers: {predator: 'yes'}

# asked: predator
- before:
  - 我家的鸡不下蛋了
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: unknown}
  - {click: unknown}
  text: 没有，围栏很结实
  task: diagnose
  answers: {predator: 'no'}
