# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "送两桶纯净水"
  task: "order"
  slots: {"water": "purified", "bottles": 2}
- text: "师傅，水喝完了，今天能送吗"
  task: "order"
  slots: {"day": "2027-03-08"}
- text: "明天上午送5桶矿泉水到滨江路66号"
  task: "order"
  slots: {"day": "2027-03-09", "window": "morning", "bottles": 5, "water": "mineral", "address": "滨江路66号"}
- text: "叫水"
  task: "order"
  slots: {}
- text: "你好我想定一桶山泉水"
  task: "order"
  slots: {"bottles": 1, "water": "spring"}
- text: "每次都要下单太麻烦了，能不能固定时间自动送"
  task: "subscribe"
  slots: {}
- text: "我们办公室想长期订，两周送一回"
  task: "subscribe"
  slots: {"frequency": "fortnightly"}
- text: "饮水机底下一直滴水，地板都泡了"
  task: "repair"
  slots: {"fault": "leak"}
- text: "机器坏了，后天能来人看看吗"
  task: "repair"
  slots: {"day": "2027-03-10"}
- text: "引水机不制冷"
  task: "repair"
  slots: {"fault": "no_cool"}
- text: "我要回老家一阵子，这段时间不用送了"
  task: "pause"
  slots: {}
- text: "4月3号到4月6号停送"
  task: "pause"
  slots: {"first_day": "2027-04-03", "last_day": "2027-04-06"}
- text: "我家热水器打不着火，你们修不修"
  task: null
- text: "想加盟你们水站"
  task: null
- before: ["我要订水"]
  text: "山泉的"
  task: "order"
  slots: {"water": "spring"}
- before: ["麻烦送一下水"]
  text: "矿泉水来三桶"
  task: "order"
  slots: {"water": "mineral", "bottles": 3}
- before: ["我要订水", {"edit": {"water": "purified"}}]
  text: "4"
  task: "order"
  slots: {"bottles": 4}
- before: ["麻烦送一下水", {"edit": {"water": "purified"}}]
  text: "一桶多少钱"
  task: "order"
- before: ["我要订水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}]
  text: "翠湖小区12号楼2单元301"
  task: "order"
  slots: {"address": "翠湖小区12号楼2单元301"}
- before: ["麻烦送一下水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}]
  text: "送到建设大街45号就行"
  task: "order"
  slots: {"address": "建设大街45号"}
- before: ["我要订水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}]
  text: "明早"
  task: "order"
  slots: {"day": "2027-03-09", "window": "morning"}
- before: ["麻烦送一下水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}, {"edit": {"day": "2027-03-09"}}]
  text: "白天家里没人，晚上吧"
  task: "order"
  slots: {"window": "evening"}
- before: ["我要订水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}, {"edit": {"day": "2027-03-09"}}, {"edit": {"window": "afternoon"}}]
  text: "15800158063"
  task: "order"
  slots: {"phone": "15800158063"}
- before: ["麻烦送一下水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}, {"edit": {"day": "2027-03-09"}}, {"edit": {"window": "afternoon"}}]
  text: "不要了，我老公已经买了"
  task: null
- before: ["我要订水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}, {"edit": {"day": "2027-03-09"}}, {"edit": {"window": "afternoon"}}, {"edit": {"phone": "13600136041"}}]
  text: "对，送吧"
  task: "order"
  then: "confirmed"
- before: ["麻烦送一下水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}, {"edit": {"day": "2027-03-09"}}, {"edit": {"window": "afternoon"}}, {"edit": {"phone": "13600136041"}}]
  text: "再加一桶"
  task: "order"
  slots: {"bottles": 3}
- before: ["我要订水", {"edit": {"water": "purified"}}, {"edit": {"bottles": 2}}, {"edit": {"address": "阳光花园3栋502"}}, {"edit": {"day": "2027-03-09"}}, {"edit": {"window": "afternoon"}}, {"edit": {"phone": "13600136041"}}]
  text: "地址不对，是阳光花园5栋502"
  task: "order"
  slots: {"address": "阳光花园5栋502"}
- before: ["可以办长期订水套餐吗"]
  text: "一个礼拜送一次"
  task: "subscribe"
  slots: {"frequency": "weekly"}
- before: ["我想开通定期送水", {"edit": {"frequency": "weekly"}}]
  text: "一百二十升左右"
  task: "subscribe"
  slots: {"volume": 120}
- before: ["可以办长期订水套餐吗", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}]
  text: "下周一开始，饮水机也要一台"
  task: "subscribe"
  slots: {"first_day": "2027-03-15", "dispenser": true}
- before: ["我想开通定期送水", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}]
  text: "不用，自己有"
  task: "subscribe"
  slots: {"dispenser": false}
- before: ["可以办长期订水套餐吗", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": false}}, {"edit": {"address": "科技路88号6楼"}}]
  text: "稍等，我问下财务"
  task: "subscribe"
- before: ["我想开通定期送水", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": false}}, {"edit": {"address": "科技路88号6楼"}}, {"edit": {"email": "caiwu@example.com"}}]
  text: "还是改成每月送吧"
  task: "subscribe"
  slots: {"frequency": "monthly"}
- before: ["可以办长期订水套餐吗", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": false}}, {"edit": {"address": "科技路88号6楼"}}, {"edit": {"email": "caiwu@example.com"}}]
  text: "可以，开通吧"
  task: "subscribe"
  then: "confirmed"
- before: ["饮水机要报修"]
  text: "老是嗡嗡响，吵得很"
  task: "repair"
  slots: {"fault": "noise"}
- before: ["能派个维修师傅上门吗", {"edit": {"fault": "no_heat"}}]
  text: "周五上午九点"
  task: "repair"
  slots: {"day": "2027-03-12", "time": "09:00"}
- before: ["饮水机要报修", {"edit": {"fault": "no_heat"}}]
  text: "修了两回都没修好，给我找人工客服"
  task: "repair"
  then: "handoff"
- before: ["能派个维修师傅上门吗", {"edit": {"fault": "no_heat"}}, {"edit": {"day": "2027-03-10"}}]
  text: "下午4点"
  task: "repair"
  slots: {"time": "16:00"}
- before: ["饮水机要报修", {"edit": {"fault": "no_heat"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"time": "15:00"}}]
  text: "李红梅，电话18600186024"
  task: "repair"
  slots: {"name": "李红梅", "phone": "18600186024"}
- before: ["能派个维修师傅上门吗", {"edit": {"fault": "no_heat"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"time": "15:00"}}, {"edit": {"name": "孙建国"}}]
  text: "上门要收费吗"
  task: "repair"
- before: ["饮水机要报修", {"edit": {"fault": "no_heat"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"time": "15:00"}}, {"edit": {"name": "孙建国"}}, {"edit": {"phone": "13500135072"}}]
  text: "好"
  task: "repair"
  then: "confirmed"
- before: ["配送能先停一段时间吗"]
  text: "编号是W47350"
  task: "pause"
  slots: {"account": "W47350"}
- before: ["我想暂停送水"]
  text: "查不到编号，让客服接一下"
  task: "pause"
  then: "handoff"
- before: ["配送能先停一段时间吗", {"edit": {"account": "W10762"}}, {"edit": {"first_day": "2027-03-20"}}]
  text: "停到4月15号"
  task: "pause"
  slots: {"last_day": "2027-04-15"}
- before: ["我想暂停送水", {"edit": {"account": "W10762"}}, {"edit": {"first_day": "2027-03-20"}}, {"edit": {"last_day": "2027-04-10"}}]
  text: "来收一下吧，堆着占地方"
  task: "pause"
  slots: {"collect_empties": true}
