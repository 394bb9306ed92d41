# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: 你好，想约个摄影师拍一组写真
  task: book_shoot
  slots: {}
- text: 明天下午三点能拍证件照吗
  task: book_shoot
  slots:
    kind: passport
    day: '2027-03-09'
    time: '15:00'
- text: 我家宝宝快满月了，想留个纪念
  task: book_shoot
- text: 我们宿舍六个人想拍毕业照
  task: book_shoot
  slots:
    kind: graduation
    people: 6
- text: 手机里有些旅游照想洗出来
  task: order_prints
  slots: {}
- text: 印20张小号的，要哑光
  task: order_prints
  slots:
    copies: 20
    size: small
    finish: matte
- text: 老板，能打印相片不
  task: order_prints
  slots: {}
- text: 爷爷年轻时候的相片都发黄看不清了，还有救吗
  task: restore_photo
- text: 想把一张黑白老照片修好再上个色，月底要
  task: restore_photo
  slots:
    colourise: true
    needed_by: '2027-03-31'
- text: 你们收二手相机吗
  task: null
- text: 店门口好停车吗
  task: null
- text: 我想报个摄影培训班
  task: null
- text: 有真人客服吗
  task: null
  then: handoff
- before:
  - 我想预约拍照
  text: 形象照
  task: book_shoot
  slots:
    kind: headshot
- before:
  - 我想预约拍照
  text: 办签证用的，就我一个人
  task: book_shoot
  slots:
    kind: passport
    people: 1
- before:
  - 我想预约拍照
  - edit:
      kind: family
  text: 两个大人一个小孩
  task: book_shoot
  slots:
    people: 3
- before:
  - 我想预约拍照
  - edit:
      kind: family
  text: 人多要加钱吗
  task: book_shoot
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  text: 下周日上午十点吧
  task: book_shoot
  slots:
    day: '2027-03-21'
    time: '10:00'
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  text: 等下哈，我看看排班表
  task: book_shoot
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  text: 两点半
  task: book_shoot
  slots:
    time: '14:30'
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  text: 不好意思，周六有事，换成周五
  task: book_shoot
  slots:
    day: '2027-03-12'
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  text: 写我的名字吧，赵雨桐
  task: book_shoot
  slots:
    name: 赵雨桐
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: 周敏
  text: '13905718264'
  task: book_shoot
  slots:
    phone: '13905718264'
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: 周敏
  text: 算了，先不拍了
  task: null
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: 周敏
  - edit:
      phone: '+8613812345678'
  text: 没毛病，就这么定了
  task: book_shoot
  then: confirmed
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: 周敏
  - edit:
      phone: '+8613812345678'
  text: 外婆也要来，改成五个人
  task: book_shoot
  slots:
    people: 5
- before:
  - 我想预约拍照
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: 周敏
  - edit:
      phone: '+8613812345678'
  text: 衣服是自己带还是你们提供？
  task: book_shoot
- before:
  - 我想冲印照片
  text: 海报那么大的
  task: order_prints
  slots:
    size: large
- before:
  - 我想冲印照片
  - edit:
      size: medium
  text: 先来十五张吧
  task: order_prints
  slots:
    copies: 15
- before:
  - 我想冲印照片
  - edit:
      size: medium
  text: 还没想好
  task: order_prints
- before:
  - 我想冲印照片
  - edit:
      size: medium
  - edit:
      copies: 6
  text: 不用，家里有
  task: order_prints
  slots:
    framed: false
- before:
  - 我想冲印照片
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  text: 杭州市西湖区文三路258号3幢502
  task: order_prints
  slots:
    address: 杭州市西湖区文三路258号3幢502
- before:
  - 我想冲印照片
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  text: 寄到新疆包邮吗
  task: order_prints
- before:
  - 我想冲印照片
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 和平路21号
  text: 发 xiaoyu0921@example.com 就行
  task: order_prints
  slots:
    email: xiaoyu0921@example.com
- before:
  - 我想冲印照片
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 和平路21号
  - edit:
      email: zhoumin@example.com
  text: 相纸换成绒面的
  task: order_prints
  slots:
    finish: matte
- before:
  - 我想冲印照片
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 和平路21号
  - edit:
      email: zhoumin@example.com
  text: 好的下单吧
  task: order_prints
  then: confirmed
- before:
  - 我想修复一张照片
  text: 受潮长了霉斑，右下角缺了一块
  task: restore_photo
  slots:
    damage: 受潮长了霉斑，右下角缺了一块
- before:
  - 我想修复一张照片
  text: 说不清楚，能不能让你们师傅直接跟我聊
  task: restore_photo
  then: handoff
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  text: 量了下，差不多八点五厘米
  task: restore_photo
  slots:
    width: 8.5
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  text: 这张照片比我年纪都大呢
  task: restore_photo
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  - edit:
      width: 12
  text: 要的，彩色的好看
  task: restore_photo
  slots:
    colourise: true
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  - edit:
      width: 12
  - edit:
      colourise: false
  text: 4月2号
  task: restore_photo
  slots:
    needed_by: '2027-04-02'
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  - edit:
      width: 12
  - edit:
      colourise: false
  - edit:
      needed_by: '2027-03-26'
  text: 刚才量错了，宽是15厘米
  task: restore_photo
  slots:
    width: 15
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  - edit:
      width: 12
  - edit:
      colourise: false
  - edit:
      needed_by: '2027-03-26'
  - edit:
      email: laoli@example.com
  text: 嗯嗯，都对
  task: restore_photo
  then: confirmed
- before:
  - 我想修复一张照片
  - edit:
      damage: 中间有折痕
  - edit:
      width: 12
  - edit:
      colourise: false
  - edit:
      needed_by: '2027-03-26'
  - edit:
      email: laoli@example.com
  text: 先别提交，我跟我妈商量一下
  task: restore_photo
