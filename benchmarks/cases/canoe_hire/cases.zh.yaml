# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "你好，这周六想租个双人皮划艇"
  task: "hire"
  slots: {"craft": "double_kayak", "day": "2027-03-13"}
- text: "租桨板"
  task: "hire"
  slots: {"craft": "paddleboard"}
- text: "明天下午两点，三个人，租独木舟"
  task: "hire"
  slots: {"craft": "canoe", "day": "2027-03-09", "start": "14:00", "people": 3}
- text: "最近天气不错，想带爸妈去河上划划船，我们自己划就行"
  task: "hire"
  slots: {}
- text: "请问船怎么租啊"
  task: "hire"
  slots: {}
- text: "峡谷漂流3月21号还有位置吗，我们4个人"
  task: "tour"
  slots: {"route": "gorge", "day": "2027-03-21", "places": 4}
- text: "第一次玩，想跟个有人带的团"
  task: "tour"
  slots: {}
- text: "报名观鸟游"
  task: "tour"
  slots: {"route": "wildlife"}
- text: "我买了条艇家里放不下，能长期放你们那吗"
  task: "storage"
  slots: {}
- text: "想存条船，3.6米的，放室外就行"
  task: "storage"
  slots: {"length": 3.6, "rack": "outdoor"}
- text: "昨天我把充电宝落在船上了"
  task: "lost_item"
  slots: {"item": "充电宝", "day": "2027-03-07", "place": "aboard"}
- text: "东西丢了找谁"
  task: "lost_item"
  slots: {}
- text: "你们卖不卖救生衣"
  task: null
- text: "附近有什么好吃的餐厅推荐吗"
  task: null
- before: ["我想租船"]
  text: "单人的吧"
  task: "hire"
  slots: {"craft": "single_kayak"}
- before: ["可以租条船自己划吗"]
  text: "哪种比较不容易翻？"
  task: "hire"
- before: ["我想租船", {"edit": {"craft": "double_kayak"}}]
  text: "下周三"
  task: "hire"
  slots: {"day": "2027-03-17"}
- before: ["可以租条船自己划吗", {"edit": {"craft": "double_kayak"}}]
  text: "后天上午十点半"
  task: "hire"
  slots: {"day": "2027-03-10", "start": "10:30"}
- before: ["我想租船", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}]
  text: "吃完午饭过去，一点半吧"
  task: "hire"
  slots: {"start": "13:30"}
- before: ["可以租条船自己划吗", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}]
  text: "俩小时"
  task: "hire"
  slots: {"duration": 2}
- before: ["我想租船", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}]
  text: "两个半小时，我们四个人"
  task: "hire"
  slots: {"duration": 2.5, "people": 4}
- before: ["可以租条船自己划吗", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}]
  text: "两大一小"
  task: "hire"
  slots: {"people": 3}
- before: ["我想租船", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}]
  text: "等下，不是周日，是周六"
  task: "hire"
  slots: {"day": "2027-03-13"}
- before: ["可以租条船自己划吗", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}, {"edit": {"people": 2}}]
  text: "07700900147"
  task: "hire"
  slots: {"phone": "07700900147"}
- before: ["我想租船", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}, {"edit": {"people": 2}}]
  text: "算了不租了"
  task: null
- before: ["可以租条船自己划吗", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}, {"edit": {"people": 2}}, {"edit": {"phone": "07700 900318"}}]
  text: "没问题，就这样"
  task: "hire"
  then: "confirmed"
- before: ["我想租船", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}, {"edit": {"people": 2}}, {"edit": {"phone": "07700 900318"}}]
  text: "时间改成11点"
  task: "hire"
  slots: {"start": "11:00"}
- before: ["可以租条船自己划吗", {"edit": {"craft": "double_kayak"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"start": "09:30"}}, {"edit": {"duration": 2}}, {"edit": {"people": 2}}, {"edit": {"phone": "07700 900318"}}]
  text: "下雨的话能退吗"
  task: "hire"
- before: ["我想报名向导游"]
  text: "想看夕阳的那个"
  task: "tour"
  slots: {"route": "sunset"}
- before: ["有向导带队的行程吗", {"edit": {"route": "sunset"}}]
  text: "4月5号"
  task: "tour"
  slots: {"day": "2027-04-05"}
- before: ["我想报名向导游", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}]
  text: "我先问问朋友哈"
  task: "tour"
- before: ["有向导带队的行程吗", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}, {"edit": {"places": 3}}]
  text: "都会"
  task: "tour"
  slots: {"can_swim": true}
- before: ["我想报名向导游", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}, {"edit": {"places": 3}}]
  text: "我老婆是旱鸭子"
  task: "tour"
  slots: {"can_swim": false}
- before: ["有向导带队的行程吗", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}, {"edit": {"places": 3}}, {"edit": {"can_swim": true}}]
  text: "我叫林佳怡"
  task: "tour"
  slots: {"name": "林佳怡"}
- before: ["我想报名向导游", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}, {"edit": {"places": 3}}, {"edit": {"can_swim": true}}, {"edit": {"name": "陈晓东"}}]
  text: "转人工"
  task: "tour"
  then: "handoff"
- before: ["有向导带队的行程吗", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}, {"edit": {"places": 3}}, {"edit": {"can_swim": true}}, {"edit": {"name": "陈晓东"}}, {"edit": {"email": "xiaodong@example.com"}}]
  text: "又多了一个，一共4位"
  task: "tour"
  slots: {"places": 4}
- before: ["我想报名向导游", {"edit": {"route": "sunset"}}, {"edit": {"day": "2027-03-20"}}, {"edit": {"places": 3}}, {"edit": {"can_swim": true}}, {"edit": {"name": "陈晓东"}}, {"edit": {"email": "xiaodong@example.com"}}]
  text: "确认"
  task: "tour"
  then: "confirmed"
- before: ["可以租一个船架位吗"]
  text: "四米二"
  task: "storage"
  slots: {"length": 4.2}
- before: ["我想寄存我的船", {"edit": {"length": 4}}]
  text: "大概25公斤"
  task: "storage"
  slots: {"weight": 25}
- before: ["可以租一个船架位吗", {"edit": {"length": 4}}, {"edit": {"weight": 20}}]
  text: "露天的就可以，下个月1号送过去"
  task: "storage"
  slots: {"rack": "outdoor", "first_day": "2027-04-01"}
- before: ["我想寄存我的船", {"edit": {"length": 4}}, {"edit": {"weight": 20}}, {"edit": {"rack": "indoor"}}, {"edit": {"first_day": "2027-03-15"}}]
  text: "发 zhou.k@example.com 吧"
  task: "storage"
  slots: {"email": "zhou.k@example.com"}
- before: ["我有东西落在你们那儿了"]
  text: "黑色运动相机"
  task: "lost_item"
  slots: {"item": "黑色运动相机"}
- before: ["我要登记失物", {"edit": {"item": "保温杯"}}]
  text: "上周六"
  task: "lost_item"
  slots: {"day": "2027-03-06"}
- before: ["我有东西落在你们那儿了", {"edit": {"item": "保温杯"}}, {"edit": {"day": "2027-03-07"}}]
  text: "啊不用了，在我包里找到了"
  task: null
- before: ["我要登记失物", {"edit": {"item": "保温杯"}}, {"edit": {"day": "2027-03-07"}}]
  text: "应该是在停车厂"
  task: "lost_item"
  slots: {"place": "car_park"}
