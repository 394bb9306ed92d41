# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: 家里要装修，一屋子东西没地方搁
  task: rent_unit
  slots: {}
- text: 想要个8平的仓，4月1号起，用三个月
  task: rent_unit
  slots:
    size: 8
    start: "2027-04-01"
    months: 3
- text: 要出国一年，行李想寄存在你们这儿
  task: rent_unit
  slots: {months: 12}
- text: 有带恒温的小仓库出租吗，两平米就够
  task: rent_unit
  slots: {climate: true, size: 2}
- text: 迷你苍怎么租
  task: rent_unit
  slots: {}
- text: 您好，我司需要一间仓库存放档案，本周五起用
  task: rent_unit
  slots:
    start: "2027-03-12"
- text: C08我用到这个月底就不用了
  task: move_out
  slots:
    unit_number: C08
    day: "2027-03-31"
- text: 东西都搬回家了，仓库还给你们
  task: move_out
  slots: {}
- text: 申请解约，押金走银行转账
  task: move_out
  slots: {refund: transfer}
- text: 我没车，能不能派人来把东西拉到仓库
  task: book_collection
  slots: {}
- text: 后天下午两点来建设路88号拉货
  task: book_collection
  slots:
    day: "2027-03-10"
    time: "14:00"
    address: 建设路88号
- text: 叫辆大货车，大概有300公斤东西
  task: book_collection
  slots: {van: large, weight: 300}
- text: 箱子都打包好了，师傅周六能来搬吗
  task: book_collection
  slots:
    day: "2027-03-13"
- {text: 门禁密码忘了进不去, task: null}
- {text: 上个月的仓租帮我开张发票, task: null}
- {text: 我想租个一室一厅自己住, task: null}
- {text: 今天股市怎么样, task: null}
- before: [还有空仓吗]
  text: 十来个箱子，4平应该够了
  task: rent_unit
  slots: {size: 4}
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  text: 下周三开始吧
  task: rent_unit
  slots:
    start: "2027-03-17"
- before:
  - 还有空仓吗
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: 先租半年
  task: rent_unit
  slots: {months: 6}
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  text: 普通的就行，没啥怕潮的
  task: rent_unit
  slots: {climate: false}
- before:
  - 还有空仓吗
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  text: 发我邮箱liu.yang@example.com
  task: rent_unit
  slots: {email: liu.yang@example.com}
- before: [我要退租]
  text: 我的是A215
  task: move_out
  slots: {unit_number: A215}
- before:
  - 我想把仓位退了
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: 直接给我现钱吧
  task: move_out
  slots: {refund: cash}
- before: [你们能上门取东西吗]
  text: 在朝阳区望京西路50号
  task: book_collection
  slots: {address: 朝阳区望京西路50号}
- before:
  - 我想预约货车
  - edit: {address: 人民路14号}
  - edit:
      day: "2027-03-11"
  - edit:
      time: "10:00"
  text: 两百斤上下
  task: book_collection
  slots: {weight: 100}
- before: [我想租一个仓位]
  text: 六平米，20号开始，租两个月
  task: rent_unit
  slots:
    size: 6
    start: "2027-03-20"
    months: 2
- before: [我想把仓位退了]
  text: D31，4月10日搬完
  task: move_out
  slots:
    unit_number: D31
    day: "2027-04-10"
- before:
  - 我要退租
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: 转账吧，手机+86 158 0123 6677
  task: move_out
  slots:
    refund: transfer
    phone: "+8615801236677"
- before:
  - 我想预约货车
  - edit: {address: 人民路14号}
  text: 周日早上九点半，差不多半吨
  task: book_collection
  slots:
    day: "2027-03-14"
    time: "09:30"
    weight: 500
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: 5平怕是放不下，换成10平
  task: rent_unit
  slots: {size: 10}
- before:
  - 还有空仓吗
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  text: 想了想还是要恒温的
  task: rent_unit
  slots: {climate: true}
- before:
  - 我要退租
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: 26号来不及，推到29号
  task: move_out
  slots:
    day: "2027-03-29"
- before:
  - 我想预约货车
  - edit: {address: 人民路14号}
  - edit:
      day: "2027-03-11"
  text: 地址写错了，是人民路41号
  task: book_collection
  slots: {address: 人民路41号}
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: 租得久有没有优惠啊
  task: rent_unit
- before:
  - 我想把仓位退了
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: 押金一般几天到账
  task: move_out
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  text: 搬个家真是累死人
  task: rent_unit
- before: [我想预约货车]
  text: 你们回复还挺快的
  task: book_collection
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  text: 不租了，朋友家有地方放
  task: null
- before:
  - 我想预约货车
  - edit: {address: 人民路14号}
  - edit:
      day: "2027-03-11"
  text: 取消吧，我自己开车送过去
  task: null
- before:
  - 我要退租
  - edit: {unit_number: B12}
  text: 我想直接跟你们工作人员说
  task: move_out
  then: handoff
- before:
  - 还有空仓吗
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  - edit: {email: sam@example.com}
  text: 嗯嗯可以，帮我订上
  task: rent_unit
  then: confirmed
- before:
  - 我要退租
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  - edit: {refund: card}
  - edit:
      phone: "+8613812345678"
  text: 都对，确人
  task: move_out
  then: confirmed
- before:
  - 我想预约货车
  - edit: {address: 人民路14号}
  - edit:
      day: "2027-03-11"
  - edit:
      time: "10:00"
  - edit: {weight: 100}
  text: 小车装不下，给我换大的
  task: book_collection
  slots: {van: large}
- before:
  - 我想租一个仓位
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  - edit: {email: sam@example.com}
  text: 租期不对，我要九个月
  task: rent_unit
  slots: {months: 9}
