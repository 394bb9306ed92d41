# Model-written and model-labelled.

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "改到周六吧"
  task: change
  slots: {day: 2027-03-13}

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "奶奶也要来，一共五个人"
  task: change
  slots: {people: 5}

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "能不能推迟一个小时"
  task: change
  slots: {time: "15:00"}

- before:
    - "我想预约拍照"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "赵磊"}
    - click: confirm
  text: "周三临时要开会，换成周四下午三点行吗"
  task: change
  slots: {day: 2027-03-11, time: "15:00"}

- before:
    - "我想预约拍照"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "赵磊"}
    - click: confirm
  text: "选错了，我们要拍的是证件照"
  task: change
  slots: {shoot: passport}

- before:
    - "我想预约拍照"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "赵磊"}
    - click: confirm
  text: "同事不去了，就我一个人拍"
  task: change
  slots: {people: 1}

- before:
    - "我想预约拍照"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "孙悦"}
    - click: confirm
  text: "麻烦改成3月27号，时间不变"
  task: change
  slots: {day: 2027-03-27}

- before:
    - "我想预约拍照"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "孙悦"}
    - click: confirm
  text: "预约人改成孙建国"
  task: change
  slots: {name: "孙建国"}

- before:
    - "我想预约拍照"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "孙悦"}
    - click: confirm
  text: "再加两个人，时间提前到上午十点"
  task: change
  slots: {people: 5, time: "10:00"}

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "家里有事，预约帮我取消吧"
  task: cancel

- before:
    - "我想预约拍照"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "赵磊"}
    - click: confirm
  text: "不拍了"
  task: cancel

- before:
    - "我想预约拍照"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "孙悦"}
    - click: confirm
  text: "实在抱歉，我们找了别家，这个名额让给别人吧"
  task: cancel

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "周五那个全家福退掉"
  task: cancel

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "好的谢谢，周五见"
  task: null

- before:
    - "我想预约拍照"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "赵磊"}
    - click: confirm
  text: "需要自己化好妆再过去吗"
  task: null

- before:
    - "我想预约拍照"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "孙悦"}
    - click: confirm
  text: "你们店门口好停车吗"
  task: null

- before:
    - "我想预约拍照"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "刘芳"}
    - click: confirm
  text: "另外再约一场证件照，16号上午十点，一个人"
  task: book
  slots: {shoot: passport, day: 2027-03-16, time: "10:00", people: 1}

- before:
    - "我想预约拍照"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "赵磊"}
    - click: confirm
  text: "我爷爷有张旧照片发黄了，你们能修吗"
  task: restore
