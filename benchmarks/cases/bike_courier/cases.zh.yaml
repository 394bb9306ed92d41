# Model-written and model-labelled. Run with --now 2027-03-08T10:00
- text: 帮我把钥匙从建设路8号送到滨江大厦
  task: send
  slots: {pickup: 建设路8号, destination: 滨江大厦}
- text: 有个3公斤的箱子要发同城
  task: send
  slots: {weight: 3}
- text: 孩子作业落家里了，得找人给他捎过去
  task: send
  slots: {}
- text: 急件！合同送到环球中心，要加急
  task: send
  slots: {destination: 环球中心, speed: express}
- text: 叫个跑退，我电话13812345678
  task: send
  slots: {phone: '13812345678'}
- text: SP3381能不能周四再送
  task: reschedule
  slots: {order: SP3381, day: '2027-03-11'}
- text: 临时要出门，到时候没人收货咋办
  task: reschedule
  slots: {}
- text: 麻烦把派送推迟到明天下午五点
  task: reschedule
  slots: {day: '2027-03-09', time: '17:00'}
- text: 之前约的收货时间不合适，想往后挪挪
  task: reschedule
  slots: {}
- text: 收到的花瓶碎成渣了，你们得赔
  task: claim
  slots: {problem: damaged}
- text: 单号SP5120的件丢了，赔我300
  task: claim
  slots: {order: SP5120, problem: lost, amount: 300}
- text: 晚了三个小时才送到，我要求补偿
  task: claim
  slots: {problem: late}
- text: 您好，请问订单SP6603怎么索赔？发票我有
  task: claim
  slots: {order: SP6603, has_receipt: true}
- {text: 我想应聘骑手, task: null}
- {text: 能帮我搬家吗，有冰箱和双人床, task: null}
- {text: 你们的自行车出租吗, task: null}
- {text: 今晚有什么好看的电影, task: null}
- before: [我要寄个包裹]
  text: 到解放路54号来拿
  task: send
  slots: {pickup: 解放路54号}
- before: [我要寄个包裹]
  text: 在阳光花园3栋取，送到第一人民医院
  task: send
  slots: {pickup: 阳光花园3栋, destination: 第一人民医院}
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  text: 文化路21号
  task: send
  slots: {destination: 文化路21号}
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  text: 稍等，我问下对方地址
  task: send
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  text: 也就四斤
  task: send
  slots: {weight: 2}
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  text: 500克，走加急
  task: send
  slots: {weight: 0.5, speed: express}
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  - edit: {weight: 3}
  text: 139 8765 4321
  task: send
  slots: {phone: '13987654321'}
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  - edit: {weight: 3}
  text: 不寄了不寄了，我自己送过去
  task: null
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  - edit: {weight: 3}
  - edit: {phone: '+8613800138000'}
  text: 可以，让骑手过来吧
  task: send
  then: confirmed
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  - edit: {weight: 3}
  - edit: {phone: '+8613800138000'}
  text: 收件地址写错了，应该是青年路17号
  task: send
  slots: {destination: 青年路17号}
- before:
  - 我要寄个包裹
  - edit: {pickup: 中山路12号}
  - edit: {destination: 人民路40号}
  - edit: {weight: 3}
  - edit: {phone: '+8613800138000'}
  text: 运费怎么算的？
  task: send
- before: [我要改配送时间]
  text: 短信上写的是SP8842
  task: reschedule
  slots: {order: SP8842}
- before: [我要改配送时间]
  text: 这个在哪里看啊
  task: reschedule
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  text: 礼拜六中午十二点
  task: reschedule
  slots: {day: '2027-03-13', time: '12:00'}
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  text: 傍晚六点半吧
  task: reschedule
  slots: {time: '18:30'}
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  text: 不是周四，是下周一
  task: reschedule
  slots: {day: '2027-03-15'}
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  text: 别放，我们楼里老丢东西
  task: reschedule
  slots: {leave_at_door: false}
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  text: 行，搁门口就好
  task: reschedule
  slots: {leave_at_door: true}
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  - edit: {leave_at_door: true}
  text: 好的确任
  task: reschedule
  then: confirmed
- before:
  - 我要改配送时间
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  - edit: {leave_at_door: true}
  text: 算了，不改了，还按原来的送
  task: null
- before: [我要申请理赔]
  text: 不想跟机器人聊，找你们客服来
  task: claim
  then: handoff
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  text: 箱子被压扁了，里面东西也裂了
  task: claim
  slots: {problem: damaged}
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  text: 两百六，有发票
  task: claim
  slots: {amount: 260, has_receipt: true}
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  text: 那可是我给我妈买的生日礼物
  task: claim
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  text: 早扔了
  task: claim
  slots: {has_receipt: false}
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  text: 发zhou.min@example.com吧
  task: claim
  slots: {email: zhou.min@example.com}
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  - edit: {email: sender@example.com}
  text: 金额不对，应该是95
  task: claim
  slots: {amount: 95}
- before:
  - 我要申请理赔
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  - edit: {email: sender@example.com}
  text: 我要跟你们负责人通话
  task: claim
  then: handoff
