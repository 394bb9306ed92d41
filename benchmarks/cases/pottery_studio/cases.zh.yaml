# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: 你好，想报个名体验一下做陶
  task: book_class
  slots: {}
- text: 这周日下午三点，三个人，拉坯
  task: book_class
  slots: {day: '2027-03-14', time: '15:00', people: 3, class_type: wheel}
- text: 零基础，一直想亲手做个杯子，有老师教吗
  task: book_class
  slots: {}
- text: 麻烦约一下3月20号的彩绘课
  task: book_class
  slots: {day: '2027-03-20', class_type: painting}
- text: 我和男朋友明天想来上课
  task: book_class
  slots: {people: 2, day: '2027-03-09'}
- text: 想预月个手捏体验
  task: book_class
  slots: {class_type: hand_building}
- text: 家里晾了一堆泥坯，可惜没有窑
  task: kiln_firing
  slots: {}
- text: 釉烧两公斤半，周三送过去行不
  task: kiln_firing
  slots: {firing: glaze, weight: 2.5, drop_off: '2027-03-10'}
- text: 请问贵店接不接乐烧的代烧？
  task: kiln_firing
  slots: {firing: raku}
- text: 几个碗想搭你们的窑烧一下，一共900克
  task: kiln_firing
  slots: {weight: 0.9}
- text: 闺蜜快过生日了，想送她一张你们家的卡
  task: gift_voucher
  slots: {}
- text: 要一张80镑的纸质礼品券
  task: gift_voucher
  slots: {amount: 80, delivery: printed}
- text: 礼券怎么买呀
  task: gift_voucher
  slots: {}
- text: 买张100英镑的礼品卡，名字写陈思远
  task: gift_voucher
  slots: {amount: 100, recipient: 陈思远}
- {text: 我有个祖传的青花瓷瓶，能帮忙鉴定吗, task: null}
- {text: 你们招不招兼职老师, task: null}
- {text: 二手拉坯机你们回收吗, task: null}
- before: [我想预约陶艺课]
  text: 就彩绘吧，感觉简单点
  task: book_class
  slots: {class_type: painting}
- before: [我想预约陶艺课]
  text: 拉坯和手捏有啥区别啊
  task: book_class
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  text: 下礼拜二
  task: book_class
  slots: {day: '2027-03-16'}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  text: 周五晚上七点，我们四个人
  task: book_class
  slots: {day: '2027-03-12', time: '19:00', people: 4}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  text: 上午十点半可以
  task: book_class
  slots: {time: '10:30'}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  text: 周六临时有事，换周日吧
  task: book_class
  slots: {day: '2027-03-14'}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  text: 就我自己
  task: book_class
  slots: {people: 1}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  text: 等下哈，我问问朋友
  task: book_class
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  text: 写赵雨桐就行
  task: book_class
  slots: {name: 赵雨桐}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  text: 算了不约了，下次再说
  task: null
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: 王丽}
  text: 没问题，就这么定了
  task: book_class
  then: confirmed
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: 王丽}
  text: 人数不对，是五个人
  task: book_class
  slots: {people: 5}
- before:
  - 我想预约陶艺课
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: 王丽}
  text: 做完当天能带走吗？
  task: book_class
- before: [我有作品需要代烧]
  text: 第一个
  task: kiln_firing
  slots: {firing: bisque}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  text: 差不多六公斤
  task: kiln_firing
  slots: {weight: 6}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  text: 有真人客服吗，我想直接跟人说
  task: kiln_firing
  then: handoff
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  text: 后天拿过来
  task: kiln_firing
  slots: {drop_off: '2027-03-10'}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  text: 说错了，不是素烧是釉烧
  task: kiln_firing
  slots: {firing: glaze}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  text: 不是，网上淘的
  task: kiln_firing
  slots: {studio_clay: false}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  text: 对，上个月在你们那买的
  task: kiln_firing
  slots: {studio_clay: true}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  text: 发这个号07911654321
  task: kiln_firing
  slots: {phone: '+447911654321'}
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  - edit: {phone: '+447911123456'}
  text: 嗯嗯 提交吧
  task: kiln_firing
  then: confirmed
- before:
  - 我有作品需要代烧
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  - edit: {phone: '+447911123456'}
  text: 太麻烦了，我不烧了
  task: null
- before: [我想买礼品券]
  text: 一百二
  task: gift_voucher
  slots: {amount: 120}
- before:
  - 我想买礼品券
  - edit: {amount: 50}
  text: 送给周晓梅的，我邮箱是 linlin@example.com
  task: gift_voucher
  slots: {recipient: 周晓梅, email: linlin@example.com}
- before:
  - 我想买礼品券
  - edit: {amount: 50}
  - edit: {recipient: 李娜}
  text: 希望她会喜欢哈哈
  task: gift_voucher
- before:
  - 我想买礼品券
  - edit: {amount: 50}
  - edit: {recipient: 李娜}
  - edit: {email: sam.hill@example.com}
  text: 金额加到70镑，另外要实体的
  task: gift_voucher
  slots: {amount: 70, delivery: printed}
- before:
  - 我想买礼品券
  - edit: {amount: 50}
  - edit: {recipient: 李娜}
  - edit: {email: sam.hill@example.com}
  text: 帮我转下人工
  task: gift_voucher
  then: handoff
