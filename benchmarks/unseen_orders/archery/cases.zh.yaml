# Model-written and model-labelled.

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: 吴磊}
  - edit: {bow: recurve}
  - {click: confirm}
  text: 看预报周六有雨，换到周日可以不
  task: change
  slots: {day: '2027-03-14'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: 吴磊}
  - edit: {bow: recurve}
  - {click: confirm}
  text: 我们现在是八个人了，麻烦改一下
  task: change
  slots: {archers: 8}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: 吴磊}
  - edit: {bow: recurve}
  - {click: confirm}
  text: 大家都想试试复合弓，能给换吗
  task: change
  slots: {bow: compound}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: 吴磊}
  - edit: {bow: recurve}
  - {click: confirm}
  text: 上午起不来😂 下午两点吧
  task: change
  slots: {time: '14:00'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: 吴磊}
  - edit: {bow: recurve}
  - {click: confirm}
  text: 手腕扭伤了射不了，预约帮我撤了吧
  task: cancel

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: 吴磊}
  - edit: {bow: recurve}
  - {click: confirm}
  text: 穿运动鞋去就行吧？
  task: null

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: 何雪}
  - edit: {bow: compound}
  - {click: confirm}
  text: 团建延期了，改到3月19号，还是老时间
  task: change
  slots: {day: '2027-03-19'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: 何雪}
  - edit: {bow: compound}
  - {click: confirm}
  text: 有两位同事出差，减两个人
  task: change
  slots: {archers: 10}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: 何雪}
  - edit: {bow: compound}
  - {click: confirm}
  text: 提前半小时开始行不行
  task: change
  slots: {time: '14:30'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: 何雪}
  - edit: {bow: compound}
  - {click: confirm}
  text: 联系人换成我同事高峰
  task: change
  slots: {name: 高峰}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: 何雪}
  - edit: {bow: compound}
  - {click: confirm}
  text: 领导说这次活动不搞了，麻烦取消，抱歉啊
  task: cancel

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: 何雪}
  - edit: {bow: compound}
  - {click: confirm}
  text: 好的，周四下午三点我们准时到
  task: null

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: 郑凯}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 改后天下午四点，弓换反曲
  task: change
  slots: {day: '2027-03-10', time: '16:00', bow: recurve}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: 郑凯}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 再加一个人，我弟也去
  task: change
  slots: {archers: 3}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: 郑凯}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 不是要取消，就是想改到这周五
  task: change
  slots: {day: '2027-03-12'}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: 郑凯}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 约错了，删掉吧
  task: cancel

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: 郑凯}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 再帮我朋友另约一场，这周日上午九点，四个人
  task: book
  slots: {day: '2027-03-14', time: '09:00', archers: 4}

- before:
  - 你好，我要预约
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: 郑凯}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 万一那天下雨你们还开门吗
  task: null
