# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "你好，想约这周日试纱"
  task: "try_on"
  slots: {"day": "2027-03-14"}
- text: "准新娘一枚，婚纱还没着落，想去你们店里看看"
  task: "try_on"
  slots: {}
- text: "明天下午三点能试婚纱吗，想试蓬蓬裙"
  task: "try_on"
  slots: {"day": "2027-03-09", "time": "15:00", "shape": "ball_gown"}
- text: "预算六千左右，想来选件主纱"
  task: "try_on"
  slots: {"budget": 6000}
- text: "婚纱太长了老踩到，能给改短吗"
  task: "alter"
  slots: {"work": ["hem"]}
- text: "改婚沙"
  task: "alter"
  slots: {}
- text: "礼服要换拉链，3月20号之前要"
  task: "alter"
  slots: {"work": ["zip"], "needed_by": "2027-03-20"}
- text: "租两套西服"
  task: "rent"
  slots: {"item": "suit", "quantity": 2}
- text: "敬酒想穿旗袍，就穿一回不想买，你们出租吗"
  task: "rent"
  slots: {"item": "qipao"}
- text: "请问伴娘裙有得租吗"
  task: "rent"
  slots: {"item": "bridesmaid"}
- text: "婚纱穿完脏得不行，能送你们那儿干洗吗"
  task: "clean"
  slots: {}
- text: "真丝的婚纱想洗一下，周四送过去"
  task: "clean"
  slots: {"fabric": "silk", "drop_off": "2027-03-11"}
- text: "你们拍婚纱照吗"
  task: null
- text: "婚车能租吗"
  task: null
- before: ["我想预约试婚纱"]
  text: "下周六"
  task: "try_on"
  slots: {"day": "2027-03-20"}
- before: ["可以到店试纱吗"]
  text: "18号上午十一点"
  task: "try_on"
  slots: {"day": "2027-03-18", "time": "11:00"}
- before: ["我想预约试婚纱", {"edit": {"day": "2027-03-13"}}]
  text: "下午四点半左右"
  task: "try_on"
  slots: {"time": "16:30"}
- before: ["可以到店试纱吗", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}]
  text: "a字的"
  task: "try_on"
  slots: {"shape": "a_line"}
- before: ["我想预约试婚纱", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}]
  text: "小个子穿鱼尾好看吗？"
  task: "try_on"
- before: ["可以到店试纱吗", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}]
  text: "一万二"
  task: "try_on"
  slots: {"budget": 12000}
- before: ["我想预约试婚纱", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}]
  text: "5000以内吧，再多就吃不消了"
  task: "try_on"
  slots: {"budget": 5000}
- before: ["可以到店试纱吗", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}, {"edit": {"budget": 8000}}]
  text: "我妈和两个闺蜜"
  task: "try_on"
  slots: {"guests": 3}
- before: ["我想预约试婚纱", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}, {"edit": {"budget": 8000}}, {"edit": {"guests": 1}}]
  text: "手机 137 0013 7095"
  task: "try_on"
  slots: {"phone": "137 0013 7095"}
- before: ["可以到店试纱吗", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}, {"edit": {"budget": 8000}}, {"edit": {"guests": 1}}]
  text: "好期待呀哈哈"
  task: "try_on"
- before: ["我想预约试婚纱", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}, {"edit": {"budget": 8000}}, {"edit": {"guests": 1}}, {"edit": {"phone": "13800138026"}}]
  text: "好的，帮我约上"
  task: "try_on"
  then: "confirmed"
- before: ["可以到店试纱吗", {"edit": {"day": "2027-03-13"}}, {"edit": {"time": "14:00"}}, {"edit": {"shape": "mermaid"}}, {"edit": {"budget": 8000}}, {"edit": {"guests": 1}}, {"edit": {"phone": "13800138026"}}]
  text: "周六临时要加班，换到周日吧"
  task: "try_on"
  slots: {"day": "2027-03-14"}
- before: ["我的婚纱需要修改"]
  text: "收腰，再加个袖子"
  task: "alter"
  slots: {"work": ["take_in", "sleeves"]}
- before: ["你们能改婚纱吗", {"edit": {"work": ["take_in"]}}]
  text: "这个月底"
  task: "alter"
  slots: {"needed_by": "2027-03-31"}
- before: ["我的婚纱需要修改", {"edit": {"work": ["take_in"]}}, {"edit": {"needed_by": "2027-04-02"}}]
  text: "一米六五"
  task: "alter"
  slots: {"height": 165}
- before: ["你们能改婚纱吗", {"edit": {"work": ["take_in"]}}, {"edit": {"needed_by": "2027-04-02"}}]
  text: "158，不是在你们家买的"
  task: "alter"
  slots: {"height": 158, "bought_here": false}
- before: ["我的婚纱需要修改", {"edit": {"work": ["take_in"]}}, {"edit": {"needed_by": "2027-04-02"}}, {"edit": {"height": 162}}]
  text: "对，去年在你们店订的"
  task: "alter"
  slots: {"bought_here": true}
- before: ["你们能改婚纱吗", {"edit": {"work": ["take_in"]}}, {"edit": {"needed_by": "2027-04-02"}}, {"edit": {"height": 162}}, {"edit": {"bought_here": false}}]
  text: "赵思琪"
  task: "alter"
  slots: {"name": "赵思琪"}
- before: ["我的婚纱需要修改", {"edit": {"work": ["take_in"]}}, {"edit": {"needed_by": "2027-04-02"}}, {"edit": {"height": 162}}, {"edit": {"bought_here": false}}, {"edit": {"name": "王雨桐"}}]
  text: "我想直接跟你们店员说，有真人吗"
  task: "alter"
  then: "handoff"
- before: ["你们能改婚纱吗", {"edit": {"work": ["take_in"]}}, {"edit": {"needed_by": "2027-04-02"}}, {"edit": {"height": 162}}, {"edit": {"bought_here": false}}, {"edit": {"name": "王雨桐"}}, {"edit": {"email": "yutong@example.com"}}]
  text: "身高写错了，是167"
  task: "alter"
  slots: {"height": 167}
- before: ["我想租礼服"]
  text: "头纱，一条就够"
  task: "rent"
  slots: {"item": "veil", "quantity": 1}
- before: ["可以办理租赁吗", {"edit": {"item": "bridesmaid"}}]
  text: "六件"
  task: "rent"
  slots: {"quantity": 6}
- before: ["我想租礼服", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 4}}]
  text: "5月1号取，5月4号还"
  task: "rent"
  slots: {"pickup": "2027-05-01", "return_day": "2027-05-04"}
- before: ["可以办理租赁吗", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 4}}, {"edit": {"pickup": "2027-04-30"}}]
  text: "押金要交多少"
  task: "rent"
- before: ["我想租礼服", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 4}}, {"edit": {"pickup": "2027-04-30"}}, {"edit": {"return_day": "2027-05-03"}}]
  text: "先不租了，我再看看别家"
  task: null
- before: ["可以办理租赁吗", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 4}}, {"edit": {"pickup": "2027-04-30"}}, {"edit": {"return_day": "2027-05-03"}}, {"edit": {"phone": "13900139058"}}]
  text: "嗯嗯对的"
  task: "rent"
  then: "confirmed"
- before: ["我想清洗婚纱"]
  text: "缎面的"
  task: "clean"
  slots: {"fabric": "satin"}
- before: ["你们可以洗婚纱吗", {"edit": {"fabric": "satin"}}]
  text: "油渍和粉底液"
  task: "clean"
  slots: {"stains": "油渍和粉底液"}
- before: ["我想清洗婚纱", {"edit": {"fabric": "satin"}}, {"edit": {"stains": "口红印"}}, {"edit": {"drop_off": "2027-03-11"}}]
  text: "要的，想留个纪念"
  task: "clean"
  slots: {"box": true}
- before: ["你们可以洗婚纱吗", {"edit": {"fabric": "satin"}}, {"edit": {"stains": "口红印"}}, {"edit": {"drop_off": "2027-03-11"}}, {"edit": {"box": false}}]
  text: "lily_wu@example.com"
  task: "clean"
  slots: {"email": "lily_wu@example.com"}
- before: ["我想清洗婚纱", {"edit": {"fabric": "satin"}}, {"edit": {"stains": "口红印"}}, {"edit": {"drop_off": "2027-03-11"}}, {"edit": {"box": false}}, {"edit": {"email": "xiaomin@example.com"}}]
  text: "不洗了，取消吧"
  task: null
