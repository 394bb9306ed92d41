# Model-written and model-labelled.

- text: 给我称两斤糖炒栗子，一斤瓜子
  task: order
  slots:
    items:
    - {product: chestnuts, weight: 1}
    - {product: sunflower, weight: 0.5}

- text: 家里周末来客人，开心果和腰果各要半斤，周五去拿
  task: order
  slots:
    items:
    - {product: pistachios, weight: 0.25}
    - {product: cashews, weight: 0.25}
    day: '2027-03-12'

- text: 核桃1.5公斤，芒果干300克，明天送上门
  task: order
  slots:
    items:
    - {product: walnuts, weight: 1.5}
    - {product: mango, weight: 0.3}
    day: '2027-03-09'
    method: deliver

- before: [你好，我要下单]
  text: 花生米来个三斤吧
  task: order
  slots:
    items:
    - {product: peanuts, weight: 1.5}

- before: [你好，我要下单]
  text: 巴旦木一斤半，葡萄干二两
  task: order
  slots:
    items:
    - {product: almonds, weight: 0.75}
    - {product: raisins, weight: 0.1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: walnuts, weight: 1}
  text: 再来400克开心果
  task: order
  slots:
    items:
    - {product: walnuts, weight: 1}
    - {product: pistachios, weight: 0.4}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cashews, weight: 0.5}
      - {product: sunflower, weight: 1}
  text: 瓜子太多了吃不完，500克就够
  task: order
  slots:
    items:
    - {product: cashews, weight: 0.5}
    - {product: sunflower, weight: 0.5}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: peanuts, weight: 1}
      - {product: mango, weight: 0.3}
  text: 芒果干太甜，算了不要了
  task: order
  slots:
    items:
    - {product: peanuts, weight: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: chestnuts, weight: 1}
  text: 栗子是当天现炒的吗
  task: order

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: almonds, weight: 0.5}
      - {product: raisins, weight: 0.5}
  - edit: {day: '2027-03-12'}
  text: 杏仁换成核桃，分量不变
  task: order
  slots:
    items:
    - {product: walnuts, weight: 0.5}
    - {product: raisins, weight: 0.5}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: pistachios, weight: 1}
  - edit: {day: '2027-03-12'}
  text: 开心果再加半公斤
  task: order
  slots:
    items:
    - {product: pistachios, weight: 1.5}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: peanuts, weight: 1}
      - {product: cashews, weight: 0.5}
      - {product: raisins, weight: 0.2}
  - edit: {day: '2027-03-12'}
  text: 只留腰果，别的都去掉
  task: order
  slots:
    items:
    - {product: cashews, weight: 0.5}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: sunflower, weight: 2}
  - edit: {day: '2027-03-12'}
  text: 周五没空，改周六吧
  task: order
  slots: {day: '2027-03-13'}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: walnuts, weight: 0.5}
      - {product: mango, weight: 0.5}
  - edit: {day: '2027-03-12'}
  text: 对的，确认
  task: order
  then: confirmed

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: chestnuts, weight: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 老板，刚订的板栗能改成两公斤不
  task: change
  slots:
    items:
    - {product: chestnuts, weight: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cashews, weight: 0.5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 我妈说还想吃瓜子，那单里帮我加一斤
  task: change
  slots:
    items:
    - {product: cashews, weight: 0.5}
    - {product: sunflower, weight: 0.5}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: walnuts, weight: 1}
      - {product: almonds, weight: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 家里人已经买过了，我那单给退了吧
  task: cancel

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: pistachios, weight: 0.5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 开心果买回去能放多久？
  task: null
