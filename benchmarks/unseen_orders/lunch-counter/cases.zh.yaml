# Model-written and model-labelled.

- text: 两碗牛肉面一份炒饭，十二点来拿
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 2}
    - {dish: fried, quantity: 1}
    time: '12:00'

- text: 阿姨好，今天还是海南鸡饭，再配杯豆浆
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 1}
    - {dish: soy, quantity: 1}

- text: 我们办公室四个人，咖喱饭和鸡饭各两份，可乐四罐
  task: order
  slots:
    items:
    - {dish: curry, quantity: 2}
    - {dish: chicken, quantity: 2}
    - {dish: cola, quantity: 4}

- before: [你好，我要下单]
  text: 酸辣汤一碗，春卷来仨
  task: order
  slots:
    items:
    - {dish: soup, quantity: 1}
    - {dish: roll, quantity: 3}

- before: [你好，我要下单]
  text: 蛋炒饭×2 豆浆×2
  task: order
  slots:
    items:
    - {dish: fried, quantity: 2}
    - {dish: soy, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: noodles, quantity: 1}
  text: 怕吃不饱，加两个春卷
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 1}
    - {dish: roll, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: chicken, quantity: 2}
      - {dish: cola, quantity: 2}
  text: 可乐一罐就行
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 2}
    - {dish: cola, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: curry, quantity: 1}
      - {dish: soup, quantity: 1}
  text: 下午一点取，汤不要了
  task: order
  slots:
    items:
    - {dish: curry, quantity: 1}
    time: '13:00'

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: noodles, quantity: 1}
  text: 牛肉面里有香菜吗
  task: order

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: fried, quantity: 1}
      - {dish: cola, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  text: 这两天咳嗽，可乐给我换成豆浆吧
  task: order
  slots:
    items:
    - {dish: fried, quantity: 1}
    - {dish: soy, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: noodles, quantity: 3}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  text: 其中一碗改成炒饭
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 2}
    - {dish: fried, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: chicken, quantity: 2}
      - {dish: soup, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  text: 同事也要一份鸡饭，一共三份
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 3}
    - {dish: soup, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: curry, quantity: 1}
      - {dish: roll, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  text: 嗯嗯可以，下单
  task: order
  then: confirmed

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: noodles, quantity: 2}
      - {dish: roll, quantity: 4}
      - {dish: soy, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  text: 春卷和豆浆都删了
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: chicken, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  - {click: confirm}
  text: 刚才忘点汤了，帮我补一碗酸辣汤
  task: change
  slots:
    items:
    - {dish: chicken, quantity: 1}
    - {dish: soup, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: curry, quantity: 3}
      - {dish: cola, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  - {click: confirm}
  text: 有个人不吃了，咖喱少做一份
  task: change
  slots:
    items:
    - {dish: curry, quantity: 2}
    - {dish: cola, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: fried, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  - {click: confirm}
  text: 临时要出去见客户，饭别做了，帮我取消掉
  task: cancel

- before:
  - 你好，我要下单
  - edit:
      items:
      - {dish: noodles, quantity: 1}
      - {dish: soy, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: 陈静}
  - {click: confirm}
  text: 收到，到了直接报名字就行吧
  task: null
