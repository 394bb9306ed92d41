# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "明晚八点有房吗，4个人"
  task: book_room
  slots: {day: "2027-03-09", start: "20:00", people: 4}
- text: "订包间"
  task: book_room
  slots: {}
- text: "周日下午两点想去唱K，唱四个小时"
  task: book_room
  slots: {day: "2027-03-14", start: "14:00", hours: 4}
- text: "帮我留个豪包，今天晚上的"
  task: book_room
  slots: {room: "vip", day: "2027-03-08"}
- text: "几个姐妹想去吼两嗓子，还有位置不"
  task: book_room
  slots: {}
- text: "我们部门下个月团建，三十五个人左右，能出个方案和报价吗"
  task: party_quote
  slots: {occasion: "company", guests: 35}
- text: "给孩子过生日，你们有没有带布置的套餐"
  task: party_quote
  slots: {occasion: "birthday"}
- text: "昨晚把充电宝落在218了"
  task: lost_item
  slots: {item: "充电宝", day: "2027-03-07", room_number: 218}
- text: "你好，我身份证好像掉你们那了，能帮忙找找吗"
  task: lost_item
  slots: {item: "身份证"}
- text: "曲库能不能加一下毛不易的《消愁》"
  task: add_song
  slots: {title: "消愁", artist: "毛不易"}
- text: "有首新歌你们系统里搜不到，能更新下吗"
  task: add_song
  slots: {}
- text: "你们还招兼职服务员吗"
  task: null
- text: "家用麦克风买哪个牌子好"
  task: null
- text: "人工客服"
  task: null
  then: handoff
- before:
    - "我想订个包厢"
  text: "这周五"
  task: book_room
  slots: {day: "2027-03-12"}
- before:
    - "想预约唱歌"
  text: "礼拜六晚上七点半，八个人"
  task: book_room
  slots: {day: "2027-03-13", start: "19:30", people: 8}
- before:
    - "我想订个包厢"
    - edit: {day: "2027-03-13"}
  text: "吃完饭过去，九点吧"
  task: book_room
  slots: {start: "21:00"}
- before:
    - "想预约唱歌"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
  text: "两个半小时"
  task: book_room
  slots: {hours: 2.5}
- before:
    - "我想订个包厢"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
  text: "到时候可以续钟吗"
  task: book_room
- before:
    - "想预约唱歌"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
  text: "六个大人两个小孩"
  task: book_room
  slots: {people: 8}
- before:
    - "我想订个包厢"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
  text: "就我俩"
  task: book_room
  slots: {people: 2}
- before:
    - "想预约唱歌"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
    - edit: {people: 5}
  text: "15821093346"
  task: book_room
  slots: {phone: "15821093346"}
- before:
    - "我想订个包厢"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
    - edit: {people: 5}
  text: "等下，不是5个人，是7个"
  task: book_room
  slots: {people: 7}
- before:
    - "想预约唱歌"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
    - edit: {people: 5}
    - edit: {phone: "13916428870"}
  text: "换成带舞台的那种"
  task: book_room
  slots: {room: "stage"}
- before:
    - "我想订个包厢"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
    - edit: {people: 5}
    - edit: {phone: "13916428870"}
  text: "行，订吧"
  task: book_room
  then: confirmed
- before:
    - "想预约唱歌"
    - edit: {day: "2027-03-13"}
    - edit: {start: "19:00"}
    - edit: {hours: 3}
    - edit: {people: 5}
    - edit: {phone: "13916428870"}
  text: "推迟到八点可以吗"
  task: book_room
  slots: {start: "20:00"}
- before:
    - "我想订个包厢"
    - edit: {day: "2027-03-13"}
  text: "朋友来不了了，不订了"
  task: null
- before:
    - "能帮忙办活动带餐饮和布置吗"
  text: "我们班快毕业了聚一下"
  task: party_quote
  slots: {occasion: "graduation"}
- before:
    - "想了解派对套餐报价"
    - edit: {occasion: "company"}
  text: "4月2号"
  task: party_quote
  slots: {day: "2027-04-02"}
- before:
    - "能帮忙办活动带餐饮和布置吗"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
  text: "二十个人，预算四千"
  task: party_quote
  slots: {guests: 20, budget: 4000}
- before:
    - "想了解派对套餐报价"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 30}
  text: "来一个吧"
  task: party_quote
  slots: {cake: true}
- before:
    - "能帮忙办活动带餐饮和布置吗"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 30}
    - edit: {cake: false}
  text: "8千左右"
  task: party_quote
  slots: {budget: 8000}
- before:
    - "想了解派对套餐报价"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 30}
    - edit: {cake: false}
  text: "我先问下领导哈"
  task: party_quote
- before:
    - "能帮忙办活动带餐饮和布置吗"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 30}
    - edit: {cake: false}
    - edit: {budget: 6000}
  text: "hr.wang@example.cn"
  task: party_quote
  slots: {email: "hr.wang@example.cn"}
- before:
    - "想了解派对套餐报价"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 30}
    - edit: {cake: false}
    - edit: {budget: 6000}
    - edit: {email: "zhaomin@example.com"}
  text: "能开专票吗"
  task: party_quote
- before:
    - "能帮忙办活动带餐饮和布置吗"
    - edit: {occasion: "company"}
    - edit: {day: "2027-03-26"}
  text: "情况比较复杂，叫你们经理跟我聊吧"
  task: party_quote
  then: handoff
- before:
    - "我有东西落在你们店里了"
  text: "一个白色保温杯"
  task: lost_item
  slots: {item: "白色保温杯"}
- before:
    - "有失物招领吗"
    - edit: {item: "车钥匙"}
  text: "上周六"
  task: lost_item
  slots: {day: "2027-03-06"}
- before:
    - "我有东西落在你们店里了"
    - edit: {item: "车钥匙"}
    - edit: {day: "2027-03-07"}
  text: "好像是209"
  task: lost_item
  slots: {room_number: 209}
- before:
    - "有失物招领吗"
    - edit: {item: "车钥匙"}
    - edit: {day: "2027-03-07"}
    - edit: {room_number: 306}
  text: "找到了找到了，在朋友车上，不麻烦你们了"
  task: null
- before:
    - "我有东西落在你们店里了"
    - edit: {item: "车钥匙"}
    - edit: {day: "2027-03-07"}
    - edit: {room_number: 306}
    - edit: {phone: "13916428870"}
  text: "对的"
  task: lost_item
  then: confirmed
- before:
    - "曲库里找不到我要的歌"
  text: "起风了"
  task: add_song
  slots: {title: "起风了"}
- before:
    - "我想申请加一首歌"
    - edit: {title: "富士山下"}
  text: "陈奕迅唱的那版"
  task: add_song
  slots: {artist: "陈奕迅"}
- before:
    - "曲库里找不到我要的歌"
    - edit: {title: "富士山下"}
    - edit: {artist: "陈奕迅"}
  text: "广东歌"
  task: add_song
  slots: {sung_in: "cantonese"}
- before:
    - "我想申请加一首歌"
    - edit: {title: "富士山下"}
    - edit: {artist: "陈奕迅"}
    - edit: {sung_in: "cantonese"}
  text: "只要伴奏"
  task: add_song
  slots: {guide_vocals: false}
