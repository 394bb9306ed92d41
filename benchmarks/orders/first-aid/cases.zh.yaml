# Model-written and model-labelled.

- text: "来五个冰袋"
  task: order
  slots: {items: [{product: ice_pack, quantity: 5}]}

- text: "你好，我们幼儿园要十盒创可贴、两支体温计，周三能送到吗"
  task: order
  slots: {items: [{product: plasters, quantity: 10}, {product: thermometer, quantity: 2}], day: 2027-03-10}

- text: "纱布6包 绷带4卷 镊子1把 烫伤膏2支"
  task: order
  slots: {items: [{product: gauze, quantity: 6}, {product: bandage, quantity: 4}, {product: tweezers, quantity: 1}, {product: burn_gel, quantity: 2}]}

- before:
    - "我想订一些急救用品"
  text: "三条三角巾吧"
  task: order
  slots: {items: [{product: sling, quantity: 3}]}

- before:
    - "我想订一些急救用品"
  text: "洗眼液两瓶，再要一包消毒湿巾"
  task: order
  slots: {items: [{product: eyewash, quantity: 2}, {product: wipes, quantity: 1}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: gauze, quantity: 3}]}
  text: "对了还要两条急救毯"
  task: order
  slots: {items: [{product: gauze, quantity: 3}, {product: foil_blanket, quantity: 2}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: bandage, quantity: 4}, {product: ice_pack, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "绷带改成八卷"
  task: order
  slots: {items: [{product: bandage, quantity: 8}, {product: ice_pack, quantity: 2}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: plasters, quantity: 3}, {product: tweezers, quantity: 1}, {product: gauze, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "镊子家里有，就不要了"
  task: order
  slots: {items: [{product: plasters, quantity: 3}, {product: gauze, quantity: 2}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: eyewash, quantity: 1}, {product: sling, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "把洗眼液换成烫伤膏"
  task: order
  slots: {items: [{product: burn_gel, quantity: 1}, {product: sling, quantity: 2}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: ice_pack, quantity: 3}, {product: wipes, quantity: 2}, {product: thermometer, quantity: 1}]}
    - edit: {day: 2027-03-12}
  text: "冰袋再加两个，湿巾去掉"
  task: order
  slots: {items: [{product: ice_pack, quantity: 5}, {product: thermometer, quantity: 1}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: thermometer, quantity: 2}, {product: bandage, quantity: 3}]}
    - edit: {day: 2027-03-12}
  text: "体温计是电子的还是水银的？"
  task: order

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: gauze, quantity: 5}]}
    - edit: {day: 2027-03-12}
  text: "改成明天送吧"
  task: order
  slots: {day: 2027-03-09}

- before:
    - "我想订一些急救用品"
  text: "两卷绷带，一副拐杖，三包纱布"
  task: order
  slots: {items: [{product: bandage, quantity: 2}, {product: gauze, quantity: 3}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: plasters, quantity: 2}, {product: gauze, quantity: 3}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "刚才那单漏了，帮我补四个冰袋"
  task: change
  slots: {items: [{product: plasters, quantity: 2}, {product: gauze, quantity: 3}, {product: ice_pack, quantity: 4}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: bandage, quantity: 10}, {product: sling, quantity: 2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "绷带订多了，六卷就够"
  task: change
  slots: {items: [{product: bandage, quantity: 6}, {product: sling, quantity: 2}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: wipes, quantity: 3}, {product: burn_gel, quantity: 1}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "烫伤膏取消，别的照常发"
  task: change
  slots: {items: [{product: wipes, quantity: 3}]}

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: thermometer, quantity: 1}, {product: eyewash, quantity: 2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "同事已经买过了，整单取消吧"
  task: cancel

- before:
    - "我想订一些急救用品"
    - edit: {items: [{product: foil_blanket, quantity: 4}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "周五公司没人，改到下周一送"
  task: change
  slots: {day: 2027-03-15}
