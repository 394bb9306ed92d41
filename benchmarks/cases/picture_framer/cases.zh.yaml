# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "从国内带回来一幅山水画，想裱起来挂客厅，大概啥价位"
  task: framing_quote
  slots: {artwork: "painting"}

- text: "海报 宽40高60 铝合金框 报个价"
  task: framing_quote
  slots: {artwork: "print", width: 40, height: 60, frame: "aluminium"}

- text: "儿子的毕业证老放抽屉里怪可惜的，想配个胡桃木的框"
  task: framing_quote
  slots: {artwork: "certificate", frame: "walnut"}

- text: "装裱咋收费的"
  task: framing_quote
  slots: {}

- text: "网上看不出颜色，我想上门当面挑一挑"
  task: consultation
  slots: {}

- text: "您好，我周六上午十点带两幅过去请师傅参谋一下，方便吗"
  task: consultation
  slots: {day: "2027-03-13", time: "10:00", pieces: 2}

- text: "收到短信说裱好了，可我家没车，拿不回来啊"
  task: delivery
  slots: {}

- text: "单号40563，明天下午给我送家里来"
  task: delivery
  slots: {order_number: "40563", day: "2027-03-09", window: "afternoon"}

- text: "结婚照从墙上掉下来，玻璃裂了一大道，还有救吗"
  task: repair
  slots: {damage: "glass"}

- text: "老相框掉漆了想补补，预算80刀"
  task: repair
  slots: {damage: "finish", budget: 80}

- text: "家里有幅祖传的字，能帮忙看看是不是真迹吗"
  task: null

- text: "你们那儿教小孩画画吗"
  task: null

- text: "家里铝合金门窗想换一下，你们做不做"
  task: null

- before:
    - "我想问一下配框的价格"
  text: "一张全家福"
  task: framing_quote
  slots: {artwork: "photo"}

- before:
    - "我想问一下配框的价格"
  text: "线上说不清，我还是约个时间去店里看吧"
  task: consultation

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
  text: "一米二"
  task: framing_quote
  slots: {width: 120}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
  text: "35乘45公分"
  task: framing_quote
  slots: {width: 35, height: 45}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
  text: "我去找把尺子，等我一下"
  task: framing_quote

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
  text: "差不多八十厘米"
  task: framing_quote
  slots: {height: 80}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
  text: "不要金色的，太土了，胡桃木吧"
  task: framing_quote
  slots: {frame: "walnut"}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
  text: "橡木的时间长了会不会变形"
  task: framing_quote

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
  text: "普通的就行"
  task: framing_quote
  slots: {uv_glass: false}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
  text: "加上吧，怕晒褪色"
  task: framing_quote
  slots: {uv_glass: true}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
  text: "邮箱是zhang.wei@example.com"
  task: framing_quote
  slots: {email: "zhang.wei@example.com"}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
    - edit: {email: "linfang@example.com"}
  text: "高度量错了，应该是75"
  task: framing_quote
  slots: {height: 75}

- before:
    - "我想问一下配框的价格"
    - edit: {artwork: "painting"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
    - edit: {email: "linfang@example.com"}
  text: "可以，发我吧"
  task: framing_quote
  then: confirmed

- before:
    - "我想预约到店咨询"
  text: "下礼拜二下午四点"
  task: consultation
  slots: {day: "2027-03-16", time: "16:00"}

- before:
    - "我想预约到店咨询"
    - edit: {day: "2027-03-11"}
  text: "还不知道那天几点能忙完"
  task: consultation

- before:
    - "我想预约到店咨询"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
  text: "就一幅"
  task: consultation
  slots: {pieces: 1}

- before:
    - "我想预约到店咨询"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
  text: "我叫欧阳雪，电话0491 570 158"
  task: consultation
  slots: {name: "欧阳雪", phone: "+61491570158"}

- before:
    - "我想预约到店咨询"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "林芳"}
  text: "今天过节，你们也辛苦啦"
  task: consultation

- before:
    - "我想预约到店咨询"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "林芳"}
    - edit: {phone: "+61491570156"}
  text: "行，到时候见"
  task: consultation
  then: confirmed

- before:
    - "我想预约到店咨询"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "林芳"}
    - edit: {phone: "+61491570156"}
  text: "这信息有问题啊"
  task: consultation

- before:
    - "我想安排送货"
  text: "我看看啊，是28841"
  task: delivery
  slots: {order_number: "28841"}

- before:
    - "我想安排送货"
  text: "帮我接一下人工客服好吗"
  task: delivery
  then: handoff

- before:
    - "我想安排送货"
    - edit: {order_number: "31877"}
  text: "送到博士山白马路126号就行"
  task: delivery
  slots: {address: "博士山白马路126号"}

- before:
    - "我想安排送货"
    - edit: {order_number: "31877"}
    - edit: {address: "车站街5号"}
  text: "15号，下班以后"
  task: delivery
  slots: {day: "2027-03-15", window: "evening"}

- before:
    - "我想安排送货"
    - edit: {order_number: "31877"}
    - edit: {address: "车站街5号"}
    - edit: {day: "2027-03-12"}
  text: "上回就让我干等了半天，你们也太不靠谱了"
  task: delivery

- before:
    - "我想安排送货"
    - edit: {order_number: "31877"}
    - edit: {address: "车站街5号"}
    - edit: {day: "2027-03-12"}
    - edit: {window: "morning"}
  text: "不麻烦了，我自己能挂"
  task: delivery
  slots: {hanging: false}

- before:
    - "我想安排送货"
    - edit: {order_number: "31877"}
    - edit: {address: "车站街5号"}
    - edit: {day: "2027-03-12"}
    - edit: {window: "morning"}
    - edit: {hanging: false}
  text: "上午家里没人，改下午"
  task: delivery
  slots: {window: "afternoon"}

- before:
    - "我想安排送货"
    - edit: {order_number: "31877"}
    - edit: {address: "车站街5号"}
    - edit: {day: "2027-03-12"}
    - edit: {window: "morning"}
    - edit: {hanging: false}
  text: "别送了，我还是自己去店里拿吧"
  task: null

- before:
    - "我有个画框要修"
  text: "后面那个钩子掉了"
  task: repair
  slots: {damage: "hardware"}

- before:
    - "我有个画框要修"
    - edit: {damage: "glass"}
  text: "月底之前，别超过两百块"
  task: repair
  slots: {needed_by: "2027-03-31", budget: 200}

- before:
    - "我有个画框要修"
    - edit: {damage: "glass"}
    - edit: {needed_by: "2027-03-19"}
  text: "我想直接跟老板本人说"
  task: repair
  then: handoff

- before:
    - "我有个画框要修"
    - edit: {damage: "glass"}
    - edit: {needed_by: "2027-03-19"}
    - edit: {budget: 100}
  text: "想想还是不修了，谢谢啊"
  task: null
