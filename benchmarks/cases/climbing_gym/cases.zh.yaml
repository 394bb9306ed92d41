# now: Monday 2027-03-08 10:00 UTC (--now 2027-03-08T10:00)
- text: "你好，想报一节课"
  task: "book_lesson"
  slots: {}
- text: "从来没爬过，有没有人能带带我"
  task: "book_lesson"
  slots: {}
- text: "这周六下午三点，三个人，顶绳课"
  task: "book_lesson"
  slots: {"day": "2027-03-13", "time": "15:00", "climbers": 3, "style": "top_rope"}
- text: "明天想找教练练先锋，鞋我自己带"
  task: "book_lesson"
  slots: {"day": "2027-03-09", "style": "lead", "shoe_hire": false}
- text: "小朋友的生日趴怎么订呀"
  task: "kids_party"
  slots: {}
- text: "我儿子快八岁了，想叫上同学去你们那儿庆祝一下"
  task: "kids_party"
  slots: {}
- text: "4月3号办个生日会，大概15个小孩"
  task: "kids_party"
  slots: {"day": "2027-04-03", "children": 15}
- text: "卡不想续了，别再扣我钱了"
  task: "cancel_membership"
  slots: {}
- text: "本人孙雅琴，申请3月31日终止会员。"
  task: "cancel_membership"
  slots: {"name": "孙雅琴", "last_day": "2027-03-31"}
- text: "我想办张年卡"
  task: null
- text: "你们那边好停车吗"
  task: null
- text: "昨天水杯落在更衣室了"
  task: null
- text: "转人工"
  task: null
  then: "handoff"
- before:
    - "我想预约攀岩课"
  text: "抱石吧"
  task: "book_lesson"
  slots: {"style": "bouldering"}
- before:
    - "我想预约攀岩课"
  text: "先锋，后天去"
  task: "book_lesson"
  slots: {"style": "lead", "day": "2027-03-10"}
- before:
    - "我想预约攀岩课"
  text: "抱石和顶绳哪个更适合新手？"
  task: "book_lesson"
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
  text: "下周二"
  task: "book_lesson"
  slots: {"day": "2027-03-16"}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
  text: "等下哈，我看看排班"
  task: "book_lesson"
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
  text: "我下班晚，七点半吧"
  task: "book_lesson"
  slots: {"time": "19:30"}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
  text: "不好意思周四不行，改周五"
  task: "book_lesson"
  slots: {"day": "2027-03-12"}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
  text: "我和我男朋友"
  task: "book_lesson"
  slots: {"climbers": 2}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
  text: "4个人，都要租鞋"
  task: "book_lesson"
  slots: {"climbers": 4, "shoe_hire": true}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
  text: "不用，自己有"
  task: "book_lesson"
  slots: {"shoe_hire": false}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
  text: "租一双多少钱"
  task: "book_lesson"
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
  text: "写我名字就行，欧阳静"
  task: "book_lesson"
  slots: {"name": "欧阳静"}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
  text: "有点恐高哈哈"
  task: "book_lesson"
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "陈思远"}
  text: "发到 chensy92@example.com 吧"
  task: "book_lesson"
  slots: {"email": "chensy92@example.com"}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "陈思远"}
    - edit: {"email": "siyuan@example.com"}
  text: "没问题，就这么定了"
  task: "book_lesson"
  then: "confirmed"
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "陈思远"}
    - edit: {"email": "siyuan@example.com"}
  text: "又多了一个朋友，改成三个人"
  task: "book_lesson"
  slots: {"climbers": 3}
- before:
    - "我想预约攀岩课"
    - edit: {"style": "top_rope"}
  text: "算了，先不约了"
  task: null
- before:
    - "我想订儿童派对"
  text: "3月27号，十二个小朋友"
  task: "kids_party"
  slots: {"day": "2027-03-27", "children": 12}
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
  text: "十六"
  task: "kids_party"
  slots: {"children": 16}
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
  text: "还不清楚，家长们没回我"
  task: "kids_party"
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
  text: "一个半小时就够了"
  task: "kids_party"
  slots: {"duration": 1.5}
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
  text: "要的，麻烦你们准备一下"
  task: "kids_party"
  slots: {"food": true}
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
  text: "13912340876"
  task: "kids_party"
  slots: {"phone": "13912340876"}
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
  text: "能让你们工作人员直接跟我聊吗"
  task: "kids_party"
  then: "handoff"
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
    - edit: {"phone": "+8613800138000"}
  text: "家长可以进去陪着吗？"
  task: "kids_party"
- before:
    - "我想订儿童派对"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
    - edit: {"phone": "+8613800138000"}
  text: "嗯嗯可以"
  task: "kids_party"
  then: "confirmed"
- before:
    - "我要取消会员"
  text: "马俊杰"
  task: "cancel_membership"
  slots: {"name": "马俊杰"}
- before:
    - "我要取消会员"
    - edit: {"name": "黄磊"}
  text: "用到这个月底吧"
  task: "cancel_membership"
  slots: {"last_day": "2027-03-31"}
- before:
    - "我要取消会员"
    - edit: {"name": "黄磊"}
    - edit: {"last_day": "2027-03-31"}
  text: "膝盖受伤了，医生不让爬"
  task: "cancel_membership"
  slots: {"reason": "膝盖受伤了，医生不让爬"}
- before:
    - "我要取消会员"
    - edit: {"name": "黄磊"}
    - edit: {"last_day": "2027-03-31"}
  text: "想了想还是不退了，卡留着吧"
  task: null
- before:
    - "我要取消会员"
    - edit: {"name": "黄磊"}
    - edit: {"last_day": "2027-03-31"}
    - edit: {"reason": "要出国了"}
    - edit: {"email": "huanglei@example.com"}
  text: "对，帮我取消吧"
  task: "cancel_membership"
  then: "confirmed"
- before:
    - "我要取消会员"
    - edit: {"name": "黄磊"}
    - edit: {"last_day": "2027-03-31"}
    - edit: {"reason": "要出国了"}
    - edit: {"email": "huanglei@example.com"}
  text: "邮箱换成 hl1988@example.net"
  task: "cancel_membership"
  slots: {"email": "hl1988@example.net"}
