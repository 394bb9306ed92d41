# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: 后天早上五点半来接，去奥克兰机场，两位
  task: book_ride
  slots: {day: '2027-03-10', time: '05:30', airport: oak, passengers: 2}
- text: 下周三飞回国，没人送我去机场
  task: book_ride
  slots: {day: '2027-03-17'}
- text: 机场班车怎么定
  task: book_ride
  slots: {}
- text: 您好，我们一家四口3月21日要去SFO，麻烦安排一下
  task: book_ride
  slots: {passengers: 4, day: '2027-03-21', airport: sfo}
- text: 从希尔顿酒店到圣何塞机场，要辆车
  task: book_ride
  slots: {address: 希尔顿酒店, airport: sjc}
- text: 想约个送鸡的车，去机场
  task: book_ride
  slots: {}
- text: 周日想带爸妈到处转转，找个司机全程跟着
  task: charter
  slots: {day: '2027-03-14'}
- text: 中巴包八个钟头，20号用
  task: charter
  slots: {vehicle: minibus, duration: 8, day: '2027-03-20'}
- text: 有没有计时包车的服务呀
  task: charter
  slots: {}
- text: 要包台轿车，带儿童座椅的
  task: charter
  slots: {vehicle: sedan, child_seat: true}
- text: 完了完了，护照好像忘在你们班车上了
  task: lost_item
  slots: {item: 护照}
- text: 上周五坐你们的车，耳机拉车上了
  task: lost_item
  slots: {item: 耳机, ride_day: '2027-03-05'}
- text: 下车才发现少了样东西，能帮忙找找吗
  task: lost_item
  slots: {}
- {text: 能帮我改签机票吗, task: null}
- {text: 上次坐车的发票怎么开, task: null}
- {text: 你们还招司机不, task: null}
- {text: 附近有什么好吃的火锅, task: null}
- before: [我要订车去机场]
  text: 圣何塞那个
  task: book_ride
  slots: {airport: sjc}
- before: [我要订车去机场]
  text: 旧金山，这周四，下午两点来接
  task: book_ride
  slots: {airport: sfo, day: '2027-03-11', time: '14:00'}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  text: 这个月25号
  task: book_ride
  slots: {day: '2027-03-25'}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  text: 我看下机票啊，稍等
  task: book_ride
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  text: 凌晨四点一刻
  task: book_ride
  slots: {time: '04:15'}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  text: 看错了，是周六走，不是周五
  task: book_ride
  slots: {day: '2027-03-13'}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  text: 两大一小
  task: book_ride
  slots: {passengers: 3}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  text: 每人能带几件行李？
  task: book_ride
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  text: 到斯坦福购物中心接我就好
  task: book_ride
  slots: {address: 斯坦福购物中心}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  text: 不用了，朋友说他送我
  task: null
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 花园酒店}
  text: 对的，下单吧
  task: book_ride
  then: confirmed
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 花园酒店}
  text: 六点太早了，改七点
  task: book_ride
  slots: {time: '07:00'}
- before:
  - 我要订车去机场
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 花园酒店}
  text: 可以付现金吗
  task: book_ride
- before: [我想包车]
  text: 轿车就够了
  task: charter
  slots: {vehicle: sedan}
- before: [我想包车]
  text: 我要跟你们工作人员直接沟通
  task: charter
  then: handoff
- before:
  - 我想包车
  - edit: {vehicle: van}
  text: 明天，大概用五个小时
  task: charter
  slots: {day: '2027-03-09', duration: 5}
- before:
  - 我想包车
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  text: 三个半小时
  task: charter
  slots: {duration: 3.5}
- before:
  - 我想包车
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  text: 要的，宝宝才两岁
  task: charter
  slots: {child_seat: true}
- before:
  - 我想包车
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  text: 都是大人，用不着
  task: charter
  slots: {child_seat: false}
- before:
  - 我想包车
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  text: 发 zhouwei88@example.com 谢谢
  task: charter
  slots: {email: zhouwei88@example.com}
- before:
  - 我想包车
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  - edit: {email: pat.lee@example.com}
  text: 人多坐不下，换成中巴
  task: charter
  slots: {vehicle: minibus}
- before:
  - 我想包车
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  - edit: {email: pat.lee@example.com}
  text: 好嘞，确认
  task: charter
  then: confirmed
- before: [我有东西落在车上了]
  text: 是充电宝
  task: lost_item
  slots: {item: 充电宝}
- before:
  - 我有东西落在车上了
  - edit: {item: 雨伞}
  text: 前天晚上坐的
  task: lost_item
  slots: {ride_day: '2027-03-06'}
- before:
  - 我有东西落在车上了
  - edit: {item: 雨伞}
  text: 唉，都怪我太粗心了
  task: lost_item
- before:
  - 我有东西落在车上了
  - edit: {item: 雨伞}
  - edit: {ride_day: '2027-03-06'}
  text: 打6505550119找我
  task: lost_item
  slots: {phone: '+16505550119'}
- before:
  - 我有东西落在车上了
  - edit: {item: 雨伞}
  - edit: {ride_day: '2027-03-06'}
  text: 别让机器人回我了，找个人来
  task: lost_item
  then: handoff
- before:
  - 我有东西落在车上了
  - edit: {item: 雨伞}
  - edit: {ride_day: '2027-03-06'}
  - edit: {phone: '+14155550134'}
  text: 啊找到了，不用登记了
  task: null
