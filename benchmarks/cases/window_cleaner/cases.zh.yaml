# now: Monday 2027-03-08 10:00 UTC (--now 2027-03-08T10:00)
- text: "擦一回玻璃大概啥价"
  task: "get_quote"
  slots: {}
- text: "我们办公室有三十扇窗，麻烦报个价"
  task: "get_quote"
  slots: {"property": "office", "windows": 30}
- text: "联排带阳光房的，费用怎么算？"
  task: "get_quote"
  slots: {"property": "house", "conservatory": true}
- text: "约个师傅上门擦玻璃"
  task: "book_clean"
  slots: {}
- text: "刮完沙尘暴，窗户脏得都看不见外面了"
  task: "book_clean"
  slots: {}
- text: "明天上午十点能来擦窗吗，里外都擦"
  task: "book_clean"
  slots: {"day": "2027-03-09", "time": "10:00", "inside": true}
- text: "地址是翠湖小区5栋302，周六来擦下窗户"
  task: "book_clean"
  slots: {"address": "翠湖小区5栋302", "day": "2027-03-13"}
- text: "房檐的排水槽想找人掏一掏"
  task: "clear_gutters"
  slots: {}
- text: "三层的房子，天沟四十米左右，需要清理"
  task: "clear_gutters"
  slots: {"storeys": 3, "length": 40}
- text: "纱窗破了你们能换吗"
  task: null
- text: "油烟机清洗做不做"
  task: null
- text: "帮我查下快递到哪了"
  task: null
- text: "我不想跟机器人聊，找个人来"
  task: null
  then: "handoff"
- before:
    - "我想要个报价"
  text: "是个临街的门面"
  task: "get_quote"
  slots: {"property": "shop"}
- before:
    - "我想要个报价"
  text: "公寓，七扇窗"
  task: "get_quote"
  slots: {"property": "flat", "windows": 7}
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
  text: "13"
  task: "get_quote"
  slots: {"windows": 13}
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
  text: "落地窗算一扇还是两扇？"
  task: "get_quote"
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
  text: "你等我去数数"
  task: "get_quote"
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
  text: "没有"
  task: "get_quote"
  slots: {"conservatory": false}
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
  text: "楼顶搭了一个"
  task: "get_quote"
  slots: {"conservatory": true}
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
  text: "我邮箱是 wangfang66@example.com"
  task: "get_quote"
  slots: {"email": "wangfang66@example.com"}
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
    - edit: {"email": "liuyan@example.com"}
  text: "行，发我吧"
  task: "get_quote"
  then: "confirmed"
- before:
    - "我想要个报价"
    - edit: {"property": "house"}
    - edit: {"windows": 10}
    - edit: {"conservatory": false}
    - edit: {"email": "liuyan@example.com"}
  text: "不是单次，我想每个季度擦一回"
  task: "get_quote"
  slots: {"frequency": "quarterly"}
- before:
    - "我想预约擦窗"
  text: "朝阳区望京西园210楼1单元803"
  task: "book_clean"
  slots: {"address": "朝阳区望京西园210楼1单元803"}
- before:
    - "我想预约擦窗"
  text: "我家在解放南路45号"
  task: "book_clean"
  slots: {"address": "解放南路45号"}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
  text: "礼拜天"
  task: "book_clean"
  slots: {"day": "2027-03-14"}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
  text: "下周三下午两点半家里有人"
  task: "book_clean"
  slots: {"day": "2027-03-17", "time": "14:30"}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
  text: "周末来要加钱吗"
  task: "book_clean"
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
  text: "十一点左右吧"
  task: "book_clean"
  slots: {"time": "11:00"}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
  text: "光擦外面就好"
  task: "book_clean"
  slots: {"inside": false}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
  text: "高建军，15901237788"
  task: "book_clean"
  slots: {"name": "高建军", "phone": "15901237788"}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
  text: "是邻居推荐我来的"
  task: "book_clean"
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "何丽华"}
  text: "还是帮我接一下人工客服吧"
  task: "book_clean"
  then: "handoff"
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "何丽华"}
    - edit: {"phone": "+8613800138000"}
  text: "好嘞，到时候见"
  task: "book_clean"
  then: "confirmed"
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "何丽华"}
    - edit: {"phone": "+8613800138000"}
  text: "九点太早了，十点半吧"
  task: "book_clean"
  slots: {"time": "10:30"}
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "09:00"}
    - edit: {"inside": false}
    - edit: {"name": "何丽华"}
    - edit: {"phone": "+8613800138000"}
  text: "师傅自己带工具吧？"
  task: "book_clean"
- before:
    - "我想预约擦窗"
    - edit: {"address": "滨江路17号"}
    - edit: {"day": "2027-03-11"}
  text: "不用来了，我自己擦得了"
  task: null
- before:
    - "我需要清理檐沟"
  text: "差不多三十五米"
  task: "clear_gutters"
  slots: {"length": 35}
- before:
    - "我需要清理檐沟"
  text: "这个真不知道，没量过"
  task: "clear_gutters"
- before:
    - "我需要清理檐沟"
    - edit: {"length": 25}
  text: "两层"
  task: "clear_gutters"
  slots: {"storeys": 2}
- before:
    - "我需要清理檐沟"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
  text: "里面全是树叶，水都顺着墙往下流"
  task: "clear_gutters"
  slots: {"problem": "里面全是树叶，水都顺着墙往下流"}
- before:
    - "我需要清理檐沟"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "一下雨就往外溢水"}
  text: "哦对了，房子是三层不是两层"
  task: "clear_gutters"
  slots: {"storeys": 3}
- before:
    - "我需要清理檐沟"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "一下雨就往外溢水"}
    - edit: {"day": "2027-03-17"}
  text: "13655018823"
  task: "clear_gutters"
  slots: {"phone": "13655018823"}
- before:
    - "我需要清理檐沟"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "一下雨就往外溢水"}
    - edit: {"day": "2027-03-17"}
    - edit: {"phone": "+8613800138000"}
  text: "可以的，就这样安排"
  task: "clear_gutters"
  then: "confirmed"
- before:
    - "我需要清理檐沟"
    - edit: {"length": 25}
    - edit: {"storeys": 2}
    - edit: {"problem": "一下雨就往外溢水"}
    - edit: {"day": "2027-03-17"}
    - edit: {"phone": "+8613800138000"}
  text: "房东说他来弄，这单不要了"
  task: null
