# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "今晚八点还有位子吗 我们五个"
  task: book_game
  slots: {day: "2027-03-08", time: "20:00", players: 5}

- text: "朋友安利了你家的恐怖本，想来试试"
  task: book_game
  slots: {room: "asylum"}

- text: "您好，麻烦订3月14号的太空站，三位"
  task: book_game
  slots: {room: "space", day: "2027-03-14", players: 3}

- text: "想约个蜜室"
  task: book_game
  slots: {}

- text: "领导让我找地方搞部门团建，三十来号人你们接得了吗"
  task: private_event
  slots: {occasion: "corporate", guests: 30}

- text: "4月3号娃过生日，想在你们那儿包个场"
  task: private_event
  slots: {occasion: "birthday", day: "2027-04-03"}

- text: "被队友放鸽子了，之前订的那场不要了"
  task: cancel_booking
  slots: {}

- text: "LK6618 退掉，钱原路退回"
  task: cancel_booking
  slots: {reference: "LK6618", refund: "card"}

- text: "昨天玩完回家发现车钥匙不见了，帮忙看看在不在店里"
  task: lost_item
  slots: {item: "车钥匙", visit_day: "2027-03-07"}

- text: "请问保洁有没有看到一个充电宝"
  task: lost_item
  slots: {item: "充电宝"}

- text: "你们还招兼职NPC吗"
  task: null

- text: "我也想开一家密室，可以加盟不"
  task: null

- text: "帮我订两张今晚的电影票"
  task: null

- before:
    - "我想订一场密室"
  text: "抢银行那个"
  task: book_game
  slots: {room: "heist"}

- before:
    - "我想订一场密室"
  text: "哪个适合新手啊"
  task: book_game

- before:
    - "我想订一场密室"
  text: "最后一个吧，周日去"
  task: book_game
  slots: {room: "space", day: "2027-03-14"}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
  text: "大后天"
  task: book_game
  slots: {day: "2027-03-11"}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
  text: "等下，我在群里问问"
  task: book_game

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
  text: "吃完晚饭过去，七点半吧"
  task: book_game
  slots: {time: "19:30"}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
  text: "三男三女"
  task: book_game
  slots: {players: 6}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
  text: "人还没凑齐，说不准"
  task: book_game

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
  text: "孙一鸣，2065550168"
  task: book_game
  slots: {name: "孙一鸣", phone: "+12065550168"}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
  text: "哦对了人数说错了，是6个"
  task: book_game
  slots: {players: 6}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "李浩"}
  text: "他们都说不想去了，那就不订了哈"
  task: null

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "李浩"}
    - edit: {phone: "+12065550142"}
  text: "冲！就订这个"
  task: book_game
  then: confirmed

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "李浩"}
    - edit: {phone: "+12065550142"}
  text: "时间能不能改到晚上九点"
  task: book_game
  slots: {time: "21:00"}

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "李浩"}
    - edit: {phone: "+12065550142"}
  text: "不对不对"
  task: book_game

- before:
    - "我想订一场密室"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "李浩"}
    - edit: {phone: "+12065550142"}
  text: "迟到十分钟还能进吗"
  task: book_game

- before:
    - "我想包场办活动"
  text: "我是老师，带班上孩子出来玩"
  task: private_event
  slots: {occasion: "school"}

- before:
    - "我想包场办活动"
  text: "其实就四个人，不用包场了，订个普通场次就行"
  task: book_game
  slots: {players: 4}

- before:
    - "我想包场办活动"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
  text: "十五个人，玩三个钟头"
  task: private_event
  slots: {guests: 15, duration: 3}

- before:
    - "我想包场办活动"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
  text: "两个半小时"
  task: private_event
  slots: {duration: 2.5}

- before:
    - "我想包场办活动"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
  text: "吃的我们自己带"
  task: private_event
  slots: {catering: false}

- before:
    - "我想包场办活动"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
    - edit: {catering: true}
  text: "有真人客服吗，想谈谈价格"
  task: private_event
  then: handoff

- before:
    - "我想包场办活动"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
    - edit: {catering: true}
  text: "发 xiaoyu88@example.com 就好，谢谢"
  task: private_event
  slots: {email: "xiaoyu88@example.com"}

- before:
    - "我想包场办活动"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
    - edit: {catering: true}
    - edit: {email: "lihao@example.com"}
  text: "信息无误，请提交"
  task: private_event
  then: confirmed

- before:
    - "我要取消之前的预订"
  text: "找到了，是LK5092"
  task: cancel_booking
  slots: {reference: "LK5092"}

- before:
    - "我要取消之前的预订"
    - edit: {reference: "LK3057"}
  text: "退个票问东问西的，服了"
  task: cancel_booking

- before:
    - "我要取消之前的预订"
    - edit: {reference: "LK3057"}
    - edit: {name: "周婷"}
  text: "先存你们那儿吧，下次还来"
  task: cancel_booking
  slots: {refund: "credit"}

- before:
    - "我要取消之前的预订"
    - edit: {reference: "LK3057"}
    - edit: {name: "周婷"}
    - edit: {refund: "card"}
  text: "对，取消吧"
  task: cancel_booking
  then: confirmed

- before:
    - "我有东西落在你们店里了"
  text: "一顶黑色鸭舌帽"
  task: lost_item
  slots: {item: "黑色鸭舌帽"}

- before:
    - "我有东西落在你们店里了"
    - edit: {item: "围巾"}
  text: "上周五，玩的古墓那个"
  task: lost_item
  slots: {visit_day: "2027-03-05", room: "tomb"}

- before:
    - "我有东西落在你们店里了"
    - edit: {item: "围巾"}
    - edit: {visit_day: "2027-03-06"}
  text: "话说你们家机关做得真不错"
  task: lost_item

- before:
    - "我有东西落在你们店里了"
    - edit: {item: "围巾"}
    - edit: {visit_day: "2027-03-06"}
    - edit: {room: "heist"}
  text: "挺急的，能不能让店员直接跟我说"
  task: lost_item
  then: handoff

- before:
    - "我有东西落在你们店里了"
    - edit: {item: "围巾"}
    - edit: {visit_day: "2027-03-06"}
    - edit: {room: "heist"}
    - edit: {phone: "+12065550142"}
  text: "啊在我包里找着了，不用登记了"
  task: null
