- text: 出来倒垃圾，风把门带上了
  task: callout
- text: 急！快来个人帮我开锁
  task: callout
- text: 我在幸福路18号，进不去屋了
  task: callout
  slots:
    address: 幸福路18号
- text: 刚搬家，想把锁都换掉
  task: fit
- text: 周四来装两把指纹锁
  task: fit
  slots:
    day: '2027-03-11'
    count: 2
    kind: smart
- text: 前租客还有钥匙，不放心想换一下
  task: fit
- text: 配四把大门钥匙
  task: keys
  slots:
    copies: 4
- text: 保姆也得有把钥匙
  task: keys
- text: 手机锁屏密码忘了怎么办
  task: null
- text: 你们通下水道吗
  task: null
- text: 收不收学徒
  task: null
- text: 有真人客服吗
  task: null
  then: handoff
- text: 你好呀
  task: null
- before:
  - 我需要师傅上门
  text: 建设路56号3栋201
  task: callout
  slots:
    address: 建设路56号3栋201
- before:
  - 我需要师傅上门
  text: 我住在阳光小区5号楼
  task: callout
  slots:
    address: 阳光小区5号楼
- before:
  - 我需要师傅上门
  text: 师傅多久能到啊
  task: callout
- before:
  - 我需要师傅上门
  text: 不用了，钥匙找到了
  task: null
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  text: 钥匙断在锁芯里拔不出来
  task: callout
  slots:
    problem: 钥匙断在锁芯里拔不出来
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  text: 打字说不清，给我找个人工
  task: callout
  then: handoff
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  text: 带着呢
  task: callout
  slots:
    has_id: true
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  text: 都锁屋里了
  task: callout
  slots:
    has_id: false
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  text: 驾照行不行？
  task: callout
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  - edit:
      has_id: true
  text: 打这个 +86 13900112233
  task: callout
  slots:
    phone: '+8613900112233'
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  - edit:
      has_id: true
  text: 外面冻死了
  task: callout
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  - edit:
      has_id: true
  - edit:
      phone: '+447700900100'
  text: 对对对，赶紧来吧
  task: callout
  then: confirmed
- before:
  - 我需要师傅上门
  - edit:
      address: 人民路8号
  - edit:
      problem: 锁卡住了
  - edit:
      has_id: true
  - edit:
      phone: '+447700900100'
  text: 大概要多少钱
  task: callout
- before:
  - 我想装新锁
  text: 防盗锁，两把
  task: fit
  slots:
    kind: deadbolt
    count: 2
- before:
  - 我想装新锁
  text: 第三种
  task: fit
  slots:
    kind: smart
- before:
  - 我想装新锁
  text: 智能锁没电了怎么办
  task: fit
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  text: 一把就够了
  task: fit
  slots:
    count: 1
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: 量了下4.5厘米
  task: fit
  slots:
    thickness: 45
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: 不知道，没量过
  task: fit
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: 等下，我去找个尺子
  task: fit
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: '50'
  task: fit
  slots:
    thickness: 50
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  text: 下周二上午九点
  task: fit
  slots:
    day: '2027-03-16'
    time: 09:00
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  text: 我明天在家
  task: fit
  slots:
    day: '2027-03-09'
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  text: 下午两点吧
  task: fit
  slots:
    time: '14:00'
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  text: 那天不行了，改周五
  task: fit
  slots:
    day: '2027-03-12'
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  text: 我还是不装了
  task: null
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  - edit:
      address: 人民路8号
  text: 可以，帮我约上
  task: fit
  then: confirmed
- before:
  - 我想装新锁
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  - edit:
      address: 人民路8号
  text: 不是两把，是三把
  task: fit
  slots:
    count: 3
- before:
  - 我要配钥匙
  text: 五把
  task: keys
  slots:
    copies: 5
- before:
  - 我要配钥匙
  - edit:
      copies: 2
  text: 我叫陈志强
  task: keys
  slots:
    name: 陈志强
- before:
  - 我要配钥匙
  - edit:
      copies: 2
  - edit:
      name: 李明
  text: zhaolei@example.com
  task: keys
  slots:
    email: zhaolei@example.com
- before:
  - 我要配钥匙
  - edit:
      copies: 2
  - edit:
      name: 李明
  - edit:
      email: sam@example.com
  text: 嗯，都对
  task: keys
  then: confirmed
