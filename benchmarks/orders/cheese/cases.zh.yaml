# Model-written and model-labelled.

- text: "给我切300克帕玛森"
  task: order
  slots: {items: [{cheese: parmesan, weight: 0.3}]}

- text: "你好，想要一公斤马苏里拉和250克菲达，周四来拿"
  task: order
  slots: {items: [{cheese: mozzarella, weight: 1.0}, {cheese: feta, weight: 0.25}], day: 2027-03-11}

- text: "布里、蓝纹、烟熏高达各要200克"
  task: order
  slots: {items: [{cheese: brie, weight: 0.2}, {cheese: stilton, weight: 0.2}, {cheese: gouda, weight: 0.2}]}

- before:
    - "我想订点奶酪"
  text: "一斤淡味切达"
  task: order
  slots: {items: [{cheese: mild_cheddar, weight: 0.5}]}

- before:
    - "我想订点奶酪"
  text: "山羊奶酪150g，红莱斯特半公斤"
  task: order
  slots: {items: [{cheese: goat, weight: 0.15}, {cheese: leicester, weight: 0.5}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: feta, weight: 0.3}]}
  text: "另外再称两百克布里"
  task: order
  slots: {items: [{cheese: feta, weight: 0.3}, {cheese: brie, weight: 0.2}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: gouda, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "高达改成400克"
  task: order
  slots: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: gouda, weight: 0.4}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: stilton, weight: 0.2}, {cheese: brie, weight: 0.3}]}
    - edit: {day: 2027-03-12}
  text: "蓝纹怕吃不惯，去掉吧"
  task: order
  slots: {items: [{cheese: brie, weight: 0.3}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: mild_cheddar, weight: 0.5}, {cheese: parmesan, weight: 0.1}]}
    - edit: {day: 2027-03-12}
  text: "切达换成陈年的，重量不变"
  task: order
  slots: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: parmesan, weight: 0.1}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: mozzarella, weight: 0.5}, {cheese: feta, weight: 0.2}, {cheese: goat, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "马苏里拉再加半公斤，菲达不要"
  task: order
  slots: {items: [{cheese: mozzarella, weight: 1.0}, {cheese: goat, weight: 0.2}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: brie, weight: 0.3}, {cheese: gouda, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "布里放冰箱能存几天"
  task: order

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: parmesan, weight: 0.5}]}
    - edit: {day: 2027-03-12}
  text: "麻烦帮我抽真空"
  task: order
  slots: {wrap: vacuum}

- before:
    - "我想订点奶酪"
  text: "300克菲达，还有200克黄油"
  task: order
  slots: {items: [{cheese: feta, weight: 0.3}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: gouda, weight: 0.3}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "刚订的那单再加100克帕玛森"
  task: change
  slots: {items: [{cheese: gouda, weight: 0.3}, {cheese: parmesan, weight: 0.1}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: mozzarella, weight: 2.0}, {cheese: brie, weight: 0.2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "马苏里拉用不了那么多，改一公斤吧"
  task: change
  slots: {items: [{cheese: mozzarella, weight: 1.0}, {cheese: brie, weight: 0.2}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: leicester, weight: 0.4}, {cheese: goat, weight: 0.2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "山羊奶酪不要了，其他不变"
  task: change
  slots: {items: [{cheese: leicester, weight: 0.4}]}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: feta, weight: 0.5}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "我想提前到后天取"
  task: change
  slots: {day: 2027-03-10}

- before:
    - "我想订点奶酪"
    - edit: {items: [{cheese: brie, weight: 0.3}, {cheese: stilton, weight: 0.2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "聚会不办了，订单帮我取消一下，不好意思"
  task: cancel
