# Run with --now 2027-03-08T10:00 (Monday, UTC)
- text: 你好，想找人来把车洗一下
  task: book
- text: 明天下午三点做个内饰清洁
  task: book
  slots:
    package: interior
    day: '2027-03-09'
    time: '15:00'
- text: 刚自驾回来，车上全是泥
  task: book
- text: 周四全车精洗还能约不
  task: book
  slots:
    package: full
    day: '2027-03-11'
- text: 我们公司有15台车，包月洗怎么收费
  task: fleet
  slots:
    vehicles: 15
- text: 企业客户有合作价吗
  task: fleet
- text: 后天那个洗车帮我取消掉
  task: cancel
  slots:
    day: '2027-03-10'
- text: 临时有事，师傅不用过来了
  task: cancel
- text: 你们能换机油吗
  task: null
- text: 家里沙发能洗不
  task: null
- text: 还招洗车工吗
  task: null
- text: 转人工
  task: null
  then: handoff
- text: 帮我查下违章
  task: null
- before:
  - 我想预约洗车
  text: 洗洗外面就行
  task: book
  slots:
    package: exterior
- before:
  - 我想预约洗车
  text: 第三个吧
  task: book
  slots:
    package: full
- before:
  - 我想预约洗车
  text: 内饰的，这周六
  task: book
  slots:
    package: interior
    day: '2027-03-13'
- before:
  - 我想预约洗车
  text: 精洗都包含啥
  task: book
- before:
  - 我想预约洗车
  - edit:
      package: full
  text: 下周二
  task: book
  slots:
    day: '2027-03-16'
- before:
  - 我想预约洗车
  - edit:
      package: full
  text: 那就18号上午十点半吧
  task: book
  slots:
    day: '2027-03-18'
    time: '10:30'
- before:
  - 我想预约洗车
  - edit:
      package: full
  text: 等下我看看排班
  task: book
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: 下午两点
  task: book
  slots:
    time: '14:00'
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: 九点一刻过来吧，我在家
  task: book
  slots:
    time: 09:15
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: 不好意思，日期改成周日
  task: book
  slots:
    day: '2027-03-14'
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: 没有没有
  task: book
  slots:
    pet_hair: false
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: 我家金毛天天坐车，到处都是
  task: book
  slots:
    pet_hair: true
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: 有毛要加钱吗
  task: book
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: 幸福路66号阳光小区
  task: book
  slots:
    address: 幸福路66号阳光小区
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: 车停在长江路12号
  task: book
  slots:
    address: 长江路12号
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: 算了不洗了
  task: null
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 建设路8号
  text: 打07700900456就行
  task: book
  slots:
    phone: '+447700900456'
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 建设路8号
  text: 能不能让真人跟我说
  task: book
  then: handoff
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 建设路8号
  - edit:
      phone: '+447700900111'
  text: 没毛病，就这样
  task: book
  then: confirmed
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 建设路8号
  - edit:
      phone: '+447700900111'
  text: 可以，不过时间改到11点
  task: book
  slots:
    time: '11:00'
- before:
  - 我想预约洗车
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 建设路8号
  - edit:
      phone: '+447700900111'
  text: 下雨的话怎么办
  task: book
- before:
  - 我想要公司车辆的清洗报价
  text: 我们是宏远物流
  task: fleet
  slots:
    company: 宏远物流
- before:
  - 我想要公司车辆的清洗报价
  - edit:
      company: 顺达公司
  text: 二十三辆
  task: fleet
  slots:
    vehicles: 23
- before:
  - 我想要公司车辆的清洗报价
  - edit:
      company: 顺达公司
  text: 这个我还真不清楚
  task: fleet
- before:
  - 我想要公司车辆的清洗报价
  - edit:
      company: 顺达公司
  - edit:
      vehicles: 10
  text: 大概八公里半
  task: fleet
  slots:
    distance: 8.5
- before:
  - 我想要公司车辆的清洗报价
  - edit:
      company: 顺达公司
  - edit:
      vehicles: 10
  - edit:
      distance: 5
  text: 发到 caigou@example.com 吧
  task: fleet
  slots:
    email: caigou@example.com
- before:
  - 我想要公司车辆的清洗报价
  - edit:
      company: 顺达公司
  - edit:
      vehicles: 10
  - edit:
      distance: 5
  - edit:
      email: office@example.com
  text: 嗯对的，提交吧
  task: fleet
  then: confirmed
- before:
  - 我要取消预约
  text: 陈晓东
  task: cancel
  slots:
    name: 陈晓东
- before:
  - 我要取消预约
  - edit:
      name: 王磊
  text: 约的是这周三
  task: cancel
  slots:
    day: '2027-03-10'
- before:
  - 我要取消预约
  - edit:
      name: 王磊
  - edit:
      day: '2027-03-12'
  text: 车送去修了
  task: cancel
  slots:
    reason: 车送去修了
- before:
  - 我要取消预约
  - edit:
      name: 王磊
  - edit:
      day: '2027-03-12'
  - edit:
      reason: 要出差
  text: 对，取消吧
  task: cancel
  then: confirmed
- before:
  - 我想预约洗车
  - edit:
      package: full
  text: 你们回得还挺快
  task: book
