# Model-written and model-labelled.

- text: "老板，火花塞给我留四个"
  task: order
  slots: {items: [{part: p104, quantity: 4}]}

- text: "要一个机滤一个空滤，明天去滨江店拿"
  task: order
  slots: {items: [{part: p102, quantity: 1}, {part: p103, quantity: 1}], branch: riverside, day: 2027-03-09}

- text: "想买两桶防冻液、三瓶玻璃水、一根搭电线和五个保险丝"
  task: order
  slots: {items: [{part: p109, quantity: 2}, {part: p110, quantity: 3}, {part: p111, quantity: 1}, {part: p112, quantity: 5}]}

- before:
    - "我要订配件"
  text: "雨刷两个"
  task: order
  slots: {items: [{part: p101, quantity: 2}]}

- before:
    - "我要订配件"
  text: "刹车盘2个，刹车片1套"
  task: order
  slots: {items: [{part: p108, quantity: 2}, {part: p107, quantity: 1}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p106, quantity: 1}]}
  text: "顺便带两个灯泡"
  task: order
  slots: {items: [{part: p106, quantity: 1}, {part: p105, quantity: 2}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p104, quantity: 4}, {part: p102, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "火花塞不是四个，是六个"
  task: order
  slots: {items: [{part: p104, quantity: 6}, {part: p102, quantity: 1}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p102, quantity: 1}, {part: p110, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "说错了，不是机油滤芯，是空气滤芯"
  task: order
  slots: {items: [{part: p103, quantity: 1}, {part: p110, quantity: 2}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p113, quantity: 4}, {part: p101, quantity: 2}, {part: p112, quantity: 3}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "脚垫先不买了"
  task: order
  slots: {items: [{part: p101, quantity: 2}, {part: p112, quantity: 3}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p109, quantity: 1}, {part: p105, quantity: 2}, {part: p111, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "搭电线删掉，防冻液要三桶，再加一个电瓶"
  task: order
  slots: {items: [{part: p109, quantity: 3}, {part: p105, quantity: 2}, {part: p106, quantity: 1}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p106, quantity: 1}, {part: p101, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "电瓶保修几年？"
  task: order

- before:
    - "我要订配件"
    - edit: {items: [{part: p107, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "我周六才有空去取"
  task: order
  slots: {day: 2027-03-13}

- before:
    - "我要订配件"
    - edit: {items: [{part: p102, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "再加一个行车记录仪和两瓶玻璃水"
  task: order
  slots: {items: [{part: p102, quantity: 2}, {part: p110, quantity: 2}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p101, quantity: 2}, {part: p110, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "玻璃水再多要两瓶，加到刚才的单子里"
  task: change
  slots: {items: [{part: p101, quantity: 2}, {part: p110, quantity: 3}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p108, quantity: 2}, {part: p107, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "师傅说刹车盘不用换，把它从订单里去掉"
  task: change
  slots: {items: [{part: p107, quantity: 1}]}

- before:
    - "我要订配件"
    - edit: {items: [{part: p104, quantity: 4}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "改到滨江店取可以吗"
  task: change
  slots: {branch: riverside}

- before:
    - "我要订配件"
    - edit: {items: [{part: p106, quantity: 1}, {part: p111, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "已经在别家买到了，订单撤了吧"
  task: cancel

- before:
    - "我要订配件"
    - edit: {items: [{part: p103, quantity: 2}, {part: p105, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "两个空滤换成两个机滤"
  task: change
  slots: {items: [{part: p102, quantity: 2}, {part: p105, quantity: 1}]}
