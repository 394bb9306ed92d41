# Model-written and model-labelled.

- text: 新开了个缸，想要二十条宝莲灯和五只大和虾
  task: order
  slots:
    items:
    - {product: cardinal, quantity: 20}
    - {product: amano, quantity: 5}

- text: 孔雀鱼帮我留一对，后天过去拿
  task: order
  slots:
    items:
    - {product: guppy, quantity: 2}
    day: '2027-03-10'

- text: 熊猫鼠6条 斑马螺3个 鱼粮1罐
  task: order
  slots:
    items:
    - {product: cory, quantity: 6}
    - {product: nerite, quantity: 3}
    - {product: flakes, quantity: 1}

- before: [你好，我要下单]
  text: 红绿灯和樱花虾各来十五
  task: order
  slots:
    items:
    - {product: neon, quantity: 15}
    - {product: cherry, quantity: 15}

- before: [你好，我要下单]
  text: 就两条燕鱼
  task: order
  slots:
    items:
    - {product: angel, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: neon, quantity: 10}
  text: 对了，海藻球也给我拿俩
  task: order
  slots:
    items:
    - {product: neon, quantity: 10}
    - {product: moss, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cherry, quantity: 30}
      - {product: cory, quantity: 4}
  text: 缸小怕养不下，虾减到二十只
  task: order
  slots:
    items:
    - {product: cherry, quantity: 20}
    - {product: cory, quantity: 4}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: guppy, quantity: 8}
      - {product: nerite, quantity: 2}
  text: 螺就不用了哈
  task: order
  slots:
    items:
    - {product: guppy, quantity: 8}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: angel, quantity: 2}
  text: 神仙鱼水温要26度吗？
  task: order

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: neon, quantity: 12}
      - {product: flakes, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: 不要红绿灯了，换十条宝莲灯
  task: order
  slots:
    items:
    - {product: cardinal, quantity: 10}
    - {product: flakes, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: amano, quantity: 5}
      - {product: cory, quantity: 3}
  - edit: {day: '2027-03-12'}
  text: 鼠鱼再多来三条
  task: order
  slots:
    items:
    - {product: amano, quantity: 5}
    - {product: cory, quantity: 6}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: guppy, quantity: 6}
      - {product: moss, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: 孔雀改八条，另外加一罐鱼食
  task: order
  slots:
    items:
    - {product: guppy, quantity: 8}
    - {product: moss, quantity: 1}
    - {product: flakes, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cardinal, quantity: 10}
  - edit: {day: '2027-03-12'}
  text: 行，就这些，提交吧
  task: order
  then: confirmed

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cherry, quantity: 10}
      - {product: nerite, quantity: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 刚下的单，樱花虾想要二十五只，能改吗
  task: change
  slots:
    items:
    - {product: cherry, quantity: 25}
    - {product: nerite, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cory, quantity: 6}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 周五要加班，我周日再去取鱼
  task: change
  slots: {day: '2027-03-14'}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: neon, quantity: 15}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 缸里闹白点病，暂时不敢进新鱼，订单先取消吧
  task: cancel

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: guppy, quantity: 4}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 我再单独订一单，三个海藻球，下周一拿
  task: order
  slots:
    items:
    - {product: moss, quantity: 3}
    day: '2027-03-15'

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: angel, quantity: 2}
      - {product: flakes, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 谢谢老板，上回买的十条鱼都活得挺好
  task: null
