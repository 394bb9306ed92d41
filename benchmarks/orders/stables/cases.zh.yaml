# Model-written and model-labelled.

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "周六有雨，改周日行不行"
  task: change
  slots: {day: 2027-03-14}

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "孩子变成三个了"
  task: change
  slots: {children: 3}

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "不走森林了，换海滩那条"
  task: change
  slots: {route: beach}

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "孩子们不去了，就我们两个大人"
  task: change
  slots: {children: 0}

- before:
    - "我想预约骑马"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "吴刚"}
    - click: confirm
  text: "时间往后推半小时"
  task: change
  slots: {time: "14:30"}

- before:
    - "我想预约骑马"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "吴刚"}
    - click: confirm
  text: "多来一个大人，另外还要带两个小孩"
  task: change
  slots: {adults: 5, children: 2}

- before:
    - "我想预约骑马"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "吴刚"}
    - click: confirm
  text: "麻烦挪到周五上午九点"
  task: change
  slots: {day: 2027-03-12, time: "09:00"}

- before:
    - "我想预约骑马"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "郑凯"}
    - click: confirm
  text: "不是21号，是28号，刚才说错了"
  task: change
  slots: {day: 2027-03-28}

- before:
    - "我想预约骑马"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "郑凯"}
    - click: confirm
  text: "名字换成我爱人的，叫林晓"
  task: change
  slots: {name: "林晓"}

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "去不了了，取消吧"
  task: cancel

- before:
    - "我想预约骑马"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "吴刚"}
    - click: confirm
  text: "行程有变，周四的骑马不要了"
  task: cancel

- before:
    - "我想预约骑马"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "郑凯"}
    - click: confirm
  text: "不好意思我脚扭了，大家都不去了，麻烦把预约撤掉"
  task: cancel

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "太好了，孩子们肯定高兴"
  task: null

- before:
    - "我想预约骑马"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "吴刚"}
    - click: confirm
  text: "头盔要自己带吗"
  task: null

- before:
    - "我想预约骑马"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "郑凯"}
    - click: confirm
  text: "收到，辛苦啦"
  task: null

- before:
    - "我想预约骑马"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "吴刚"}
    - click: confirm
  text: "这个保留，再帮朋友约一个，20号上午十点森林路线，两个大人"
  task: book
  slots: {day: 2027-03-20, time: "10:00", route: forest, adults: 2}

- before:
    - "我想预约骑马"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "周敏"}
    - click: confirm
  text: "顺便买张500的礼品卡"
  task: voucher
  slots: {amount: 500}

- before:
    - "我想预约骑马"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "郑凯"}
    - click: confirm
  text: "想送朋友一张礼券，怎么买"
  task: voucher
