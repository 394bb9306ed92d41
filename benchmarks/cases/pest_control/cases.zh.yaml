# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: 阳台上挂了个马蜂窝，吓死人了
  task: book_treatment
  slots: {pest: wasps}
- text: 家里闹耗子，明天能派人来不
  task: book_treatment
  slots: {pest: rodents, day: '2027-03-09'}
- text: 地板被白蚁蛀空了，请尽快安排处理
  task: book_treatment
  slots: {pest: termites}
- text: 天天晚上被虫咬得睡不着，你们能来看看吗
  task: book_treatment
  slots: {}
- text: 约周六灭蟑郎，电话0433221908
  task: book_treatment
  slots: {pest: cockroaches, day: '2027-03-13', phone: '+61433221908'}
- text: 床上发现臭虫了，地址是维多利亚路36号，快来
  task: book_treatment
  slots: {pest: bed_bugs, address: 维多利亚路36号}
- text: 八百平的仓库做长期防治大概什么价
  task: plan_quote
  slots: {property: warehouse, area: 800}
- text: 我开饭店的，想找一家每个月固定来消杀的，给个价
  task: plan_quote
  slots: {property: restaurant, frequency: monthly}
- text: 现在没虫，就想了解下预防套餐的费用
  task: plan_quote
  slots: {}
- text: 公寓定期除虫的报价发我邮箱 meiling@example.com
  task: plan_quote
  slots: {property: apartment, email: meiling@example.com}
- text: 临时要出差，之前约的时间不行了
  task: move_visit
  slots: {}
- text: J7731改到下周二上午十点
  task: move_visit
  slots: {job: J7731, day: '2027-03-16', time: '10:00'}
- text: 能不能让师傅推迟到18号再来
  task: move_visit
  slots: {day: '2027-03-18'}
- text: 改期
  task: move_visit
  slots: {}
- {text: 你们做不做除甲醛, task: null}
- {text: 被蜈蚣咬了该擦什么药, task: null}
- {text: 我想加盟你们公司, task: null}
- before: [我要预约上门灭虫]
  text: 应该是蟑螂，小小的那种
  task: book_treatment
  slots: {pest: cockroaches}
- before: [我要预约上门灭虫]
  text: 老鼠，最好今天就来
  task: book_treatment
  slots: {pest: rodents, day: '2027-03-08'}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  text: 礼拜三吧
  task: book_treatment
  slots: {day: '2027-03-10'}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  text: 周末上门要加钱吗
  task: book_treatment
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  text: 我住在海景路88号
  task: book_treatment
  slots: {address: 海景路88号}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  text: 仔细看了下不是蚂蚁，是白蚁
  task: book_treatment
  slots: {pest: termites}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  text: 养了只猫
  task: book_treatment
  slots: {pets: true}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  text: 没养，电话是0455870213
  task: book_treatment
  slots: {pets: false, phone: '+61455870213'}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  text: 真是被这些虫子烦死了
  task: book_treatment
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  - edit: {pets: false}
  text: 0421 667 305，白天打
  task: book_treatment
  slots: {phone: '+61421667305'}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  - edit: {pets: false}
  text: 先不弄了，我自己买药试试
  task: null
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: 行，就按这个来
  task: book_treatment
  then: confirmed
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: 日期帮我改成下周一
  task: book_treatment
  slots: {day: '2027-03-15'}
- before:
  - 我要预约上门灭虫
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 乔治街14号}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: 你们用的药对孕妇有影响吗？
  task: book_treatment
- before: [我想要定期防虫的报价]
  text: 别墅，两百六十平
  task: plan_quote
  slots: {property: house, area: 260}
- before:
  - 我想要定期防虫的报价
  - edit: {property: house}
  text: 九十来平米，就按90算
  task: plan_quote
  slots: {area: 90}
- before:
  - 我想要定期防虫的报价
  - edit: {property: house}
  text: 院子算不算在里面
  task: plan_quote
- before:
  - 我想要定期防虫的报价
  - edit: {property: house}
  - edit: {area: 150}
  text: hao.chen@example.org 这个
  task: plan_quote
  slots: {email: hao.chen@example.org}
- before:
  - 我想要定期防虫的报价
  - edit: {property: house}
  - edit: {area: 150}
  text: 麻烦接一下人工客服
  task: plan_quote
  then: handoff
- before:
  - 我想要定期防虫的报价
  - edit: {property: house}
  - edit: {area: 150}
  - edit: {email: chris.ng@example.com}
  text: 一年来一次就够了
  task: plan_quote
  slots: {frequency: yearly}
- before:
  - 我想要定期防虫的报价
  - edit: {property: house}
  - edit: {area: 150}
  - edit: {email: chris.ng@example.com}
  text: 信息都对，发吧
  task: plan_quote
  then: confirmed
- before: [我要改上门时间]
  text: 单号是J5592哈
  task: move_visit
  slots: {job: J5592}
- before: [我要改上门时间]
  text: 我翻一下短信
  task: move_visit
- before:
  - 我要改上门时间
  - edit: {job: J2087}
  text: 大后天下午两点
  task: move_visit
  slots: {day: '2027-03-11', time: '14:00'}
- before:
  - 我要改上门时间
  - edit: {job: J2087}
  text: 跟你说不清楚，叫你们经理来
  task: move_visit
  then: handoff
- before:
  - 我要改上门时间
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  text: 早上8点半
  task: move_visit
  slots: {time: '08:30'}
- before:
  - 我要改上门时间
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  - edit: {time: '09:00'}
  text: 不对，要下午四点
  task: move_visit
  slots: {time: '16:00'}
- before:
  - 我要改上门时间
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  - edit: {time: '09:00'}
  text: 还是不改了，照原来的时间吧
  task: null
