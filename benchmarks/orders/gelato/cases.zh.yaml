# Model-written and model-labelled.

- text: "要一盒大份开心果"
  task: order
  slots: {items: [{flavour: pistachio, size: large, quantity: 1}]}

- text: "两个小份草莓一个中份巧克力，晚上七点去拿"
  task: order
  slots: {items: [{flavour: strawberry, size: small, quantity: 2}, {flavour: chocolate, size: medium, quantity: 1}], time: "19:00"}

- text: "香草、芒果、椰子各来一盒，都要大份的"
  task: order
  slots: {items: [{flavour: vanilla, size: large, quantity: 1}, {flavour: mango, size: large, quantity: 1}, {flavour: coconut, size: large, quantity: 1}]}

- before:
    - "我想订冰淇淋"
  text: "海盐焦糖，中份，三盒"
  task: order
  slots: {items: [{flavour: caramel, size: medium, quantity: 3}]}

- before:
    - "我想订冰淇淋"
  text: "巧克力的一大盒，柠檬的两小盒"
  task: order
  slots: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: lemon, size: small, quantity: 2}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: mango, size: medium, quantity: 1}]}
  text: "再来个小份椰子"
  task: order
  slots: {items: [{flavour: mango, size: medium, quantity: 1}, {flavour: coconut, size: small, quantity: 1}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: vanilla, size: small, quantity: 2}, {flavour: strawberry, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
  text: "草莓的换成大份"
  task: order
  slots: {items: [{flavour: vanilla, size: small, quantity: 2}, {flavour: strawberry, size: large, quantity: 1}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: lemon, size: small, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
  text: "柠檬怕太酸，换成芒果的吧，还是小份"
  task: order
  slots: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 1}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: pistachio, size: medium, quantity: 3}, {flavour: coconut, size: small, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
  text: "开心果少一盒"
  task: order
  slots: {items: [{flavour: pistachio, size: medium, quantity: 2}, {flavour: coconut, size: small, quantity: 1}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: caramel, size: medium, quantity: 1}, {flavour: vanilla, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
  text: "香草不要了，芒果要四盒"
  task: order
  slots: {items: [{flavour: caramel, size: medium, quantity: 1}, {flavour: mango, size: small, quantity: 4}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: chocolate, size: large, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
  text: "大份有多少克呀"
  task: order

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: strawberry, size: small, quantity: 2}, {flavour: vanilla, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
  text: "名字写李娜"
  task: order
  slots: {name: "李娜"}

- before:
    - "我想订冰淇淋"
  text: "一个中份芒果，一个大份榴莲"
  task: order
  slots: {items: [{flavour: mango, size: medium, quantity: 1}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: vanilla, size: medium, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
    - click: confirm
  text: "不好意思，能再加一盒小份草莓吗"
  task: change
  slots: {items: [{flavour: vanilla, size: medium, quantity: 2}, {flavour: strawberry, size: small, quantity: 1}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: chocolate, size: small, quantity: 1}, {flavour: coconut, size: medium, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
    - click: confirm
  text: "刚下的单，巧克力那个改大份"
  task: change
  slots: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: coconut, size: medium, quantity: 2}]}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: mango, size: large, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
    - click: confirm
  text: "四点赶不到，我五点半过去取"
  task: change
  slots: {time: "17:30"}

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: pistachio, size: small, quantity: 2}, {flavour: lemon, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
    - click: confirm
  text: "孩子感冒了不能吃凉的，这单退了吧"
  task: cancel

- before:
    - "我想订冰淇淋"
    - edit: {items: [{flavour: caramel, size: large, quantity: 1}, {flavour: strawberry, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "陈静"}
    - click: confirm
  text: "全都不要了，麻烦取消"
  task: cancel
