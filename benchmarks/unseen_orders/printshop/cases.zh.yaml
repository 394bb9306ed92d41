# Model-written and model-labelled.

- text: 老板，来三件白色短袖，都要L码
  task: order
  slots:
    items:
    - {product: tshirt, colour: white, size: large, quantity: 3}

- text: 社团搞活动，想订二十个黑色帆布包和五顶白帽子，这周四去拿
  task: order
  slots:
    items:
    - {product: tote, colour: black, quantity: 20}
    - {product: cap, colour: white, quantity: 5}
    day: '2027-03-11'

- text: 灰色卫衣M码和XL码各一件
  task: order
  slots:
    items:
    - {product: hoodie, colour: grey, size: medium, quantity: 1}
    - {product: hoodie, colour: grey, size: xl, quantity: 1}

- before: [你好，我要下单]
  text: 围裙两条，藏青的
  task: order
  slots:
    items:
    - {product: apron, colour: navy, quantity: 2}

- before: [你好，我要下单]
  text: 黑T恤小码2件 白T恤中码3件
  task: order
  slots:
    items:
    - {product: tshirt, colour: black, size: small, quantity: 2}
    - {product: tshirt, colour: white, size: medium, quantity: 3}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: hoodie, colour: black, size: large, quantity: 1}
  text: 顺便带一顶灰色的鸭舌帽吧
  task: order
  slots:
    items:
    - {product: hoodie, colour: black, size: large, quantity: 1}
    - {product: cap, colour: grey, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: tshirt, colour: white, size: medium, quantity: 2}
      - {product: tote, colour: black, quantity: 1}
  text: 白的不耐脏，T恤换成黑色
  task: order
  slots:
    items:
    - {product: tshirt, colour: black, size: medium, quantity: 2}
    - {product: tote, colour: black, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cap, colour: navy, quantity: 1}
      - {product: apron, colour: grey, quantity: 3}
  text: 帽子先不买了
  task: order
  slots:
    items:
    - {product: apron, colour: grey, quantity: 3}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: hoodie, colour: grey, size: medium, quantity: 2}
  text: 卫衣洗了会不会缩水啊
  task: order

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: tshirt, colour: navy, size: large, quantity: 4}
      - {product: cap, colour: white, quantity: 2}
  - edit: {day: '2027-03-12'}
  text: 短袖少一件，帽子多一顶
  task: order
  slots:
    items:
    - {product: tshirt, colour: navy, size: large, quantity: 3}
    - {product: cap, colour: white, quantity: 3}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: hoodie, colour: white, size: medium, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: 最近胖了点，还是拿大码的吧
  task: order
  slots:
    items:
    - {product: hoodie, colour: white, size: large, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: tote, colour: black, quantity: 2}
      - {product: tote, colour: white, quantity: 2}
  - edit: {day: '2027-03-12'}
  text: 白色那个改成五个
  task: order
  slots:
    items:
    - {product: tote, colour: black, quantity: 2}
    - {product: tote, colour: white, quantity: 5}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: apron, colour: black, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: 没问题，就这样下单吧
  task: order
  then: confirmed

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: tshirt, colour: black, size: small, quantity: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 不好意思，刚才那单T恤想改成四件
  task: change
  slots:
    items:
    - {product: tshirt, colour: black, size: small, quantity: 4}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: hoodie, colour: navy, size: large, quantity: 1}
      - {product: cap, colour: grey, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 帽子退掉，卫衣还要的
  task: change
  slots:
    items:
    - {product: hoodie, colour: navy, size: large, quantity: 1}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: tshirt, colour: white, size: medium, quantity: 15}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 活动黄了，衣服都不用做了，麻烦取消一下
  task: cancel

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: tote, colour: white, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 另外帮同事单独下一单，黑色围裙两条
  task: order
  slots:
    items:
    - {product: apron, colour: black, quantity: 2}

- before:
  - 你好，我要下单
  - edit:
      items:
      - {product: cap, colour: black, quantity: 3}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 好嘞，那周五见，辛苦啦
  task: null
