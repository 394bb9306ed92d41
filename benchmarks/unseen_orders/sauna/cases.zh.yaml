# Model-written and model-labelled.

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: 赵敏}
  - {click: confirm}
  text: 周五临时有事，挪到周六行吗
  task: change
  slots: {day: '2027-03-13'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: 赵敏}
  - {click: confirm}
  text: 下班赶不过去，改成晚上七点半吧
  task: change
  slots: {time: '19:30'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: 赵敏}
  - {click: confirm}
  text: 又多了两个朋友要来
  task: change
  slots: {people: 6}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: 赵敏}
  - {click: confirm}
  text: 我妈受不了干蒸，给换成湿蒸的吧
  task: change
  slots: {room: steam}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: 赵敏}
  - {click: confirm}
  text: 不好意思，孩子发烧了，这次就不去了，帮忙取消下
  task: cancel

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: 赵敏}
  - {click: confirm}
  text: 好的，谢谢啦，到时候见
  task: null

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: 孙浩}
  - {click: confirm}
  text: 往后推一个小时
  task: change
  slots: {time: '15:00'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: 孙浩}
  - {click: confirm}
  text: 改下周二下午四点，三个人
  task: change
  slots: {day: '2027-03-16', time: '16:00', people: 3}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: 孙浩}
  - {click: confirm}
  text: 到时候是我爱人过去，名字写周丽
  task: change
  slots: {name: 周丽}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: 孙浩}
  - {click: confirm}
  text: 刚订的那个给我退了吧
  task: cancel

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: 孙浩}
  - {click: confirm}
  text: 这场留着，另外再订一场周日下午三点的，五个人
  task: book
  slots: {day: '2027-03-14', time: '15:00', people: 5}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: 孙浩}
  - {click: confirm}
  text: 需要自己带拖鞋和毛巾吗
  task: null

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: 林晓}
  - {click: confirm}
  text: 有一个人来不了了，其他人照常
  task: change
  slots: {people: 5}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: 林晓}
  - {click: confirm}
  text: 不是周六，是周日，刚才说错了
  task: change
  slots: {day: '2027-03-14'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: 林晓}
  - {click: confirm}
  text: 时间不变，房间想要木桶的
  task: change
  slots: {room: barrel}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: 林晓}
  - {click: confirm}
  text: 能提前到11号吗
  task: change
  slots: {day: '2027-03-11'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: 林晓}
  - {click: confirm}
  text: 聚会不办了，房间不用给我们留了
  task: cancel

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: 林晓}
  - {click: confirm}
  text: 先不用改，我问问他们再说
  task: null
