# Run with --now 2027-03-08T10:00 (Monday, UTC)
- text: 后院三棵树想砍掉，得多少钱
  task: quote
  slots:
    work: fell
    trees: 3
- text: 树枝都伸到邻居家了，想修一修
  task: quote
  slots:
    work: prune
- text: 麻烦给估个价
  task: quote
- text: 两个树墩要挖掉，怎么收费
  task: quote
  slots:
    work: stump
    trees: 2
- text: 想请师傅给家里的老槐树做个体检
  task: inspect
- text: 周三上午九点能来检查一下树吗
  task: inspect
  slots:
    day: '2027-03-10'
    time: 09:00
- text: 要300公斤松木，周六送
  task: logs
  slots:
    wood: softwood
    weight: 300
    day: '2027-03-13'
- text: 家里炉子快没柴烧了
  task: logs
- text: 你们修草坪吗
  task: null
- text: 有树苗卖吗
  task: null
- text: 屋顶漏水能修不
  task: null
- text: 有没有真人客服啊
  task: null
  then: handoff
- text: 今天天气咋样
  task: null
- before:
  - 我想要个树木施工的报价
  text: 整棵都不要了，锯掉
  task: quote
  slots:
    work: fell
- before:
  - 我想要个树木施工的报价
  text: 剪枝，一共四棵
  task: quote
  slots:
    work: prune
    trees: 4
- before:
  - 我想要个树木施工的报价
  text: 砍树要办手续吗
  task: quote
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  text: 就一棵
  task: quote
  slots:
    trees: 1
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  text: 三棵，最高的十米左右
  task: quote
  slots:
    trees: 3
    height: 10
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  text: 六米五
  task: quote
  slots:
    height: 6.5
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  text: 没量过，不知道
  task: quote
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  text: 哦不对，是五棵
  task: quote
  slots:
    trees: 5
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  text: 没，周围挺空的
  task: quote
  slots:
    power_lines: false
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  text: 旁边正好有一根
  task: quote
  slots:
    power_lines: true
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  text: 等会儿，我出去看一眼
  task: quote
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  text: 我叫何建国
  task: quote
  slots:
    name: 何建国
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: 刘洋
  text: 邮箱是hejg@example.com
  task: quote
  slots:
    email: hejg@example.com
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: 刘洋
  text: 太麻烦了，不弄了
  task: null
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: 刘洋
  - edit:
      email: ann@example.com
  text: 都对，发吧
  task: quote
  then: confirmed
- before:
  - 我想要个树木施工的报价
  - edit:
      work: prune
  - edit:
      trees: 2
  - edit:
      height: 8
  - edit:
      power_lines: false
  - edit:
      name: 刘洋
  - edit:
      email: ann@example.com
  text: 剪下来的树枝你们拉走吗
  task: quote
- before:
  - 我想预约树木检查
  text: 树干裂了个大口子，还有点歪
  task: inspect
  slots:
    concern: 树干裂了个大口子，还有点歪
- before:
  - 我想预约树木检查
  text: 我想直接跟你们的人聊
  task: inspect
  then: handoff
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  text: 大后天吧
  task: inspect
  slots:
    day: '2027-03-11'
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  text: 周五下午两点行吗
  task: inspect
  slots:
    day: '2027-03-12'
    time: '14:00'
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  text: 这树还是我爷爷种的呢
  task: inspect
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  - edit:
      day: '2027-03-11'
  text: 早上八点半
  task: inspect
  slots:
    time: 08:30
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  text: 我电话07700900782
  task: inspect
  slots:
    phone: '+447700900782'
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      phone: '+447700900333'
  text: 好嘞，到时候见
  task: inspect
  then: confirmed
- before:
  - 我想预约树木检查
  - edit:
      concern: 叶子发黄
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      phone: '+447700900333'
  text: 换成下周一吧，时间不变
  task: inspect
  slots:
    day: '2027-03-15'
- before:
  - 我想订木柴
  text: 两种掺着来
  task: logs
  slots:
    wood: mixed
- before:
  - 我想订木柴
  text: 哪种比较耐烧
  task: logs
- before:
  - 我想订木柴
  - edit:
      wood: hardwood
  text: 半吨
  task: logs
  slots:
    weight: 500
- before:
  - 我想订木柴
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  text: 20号送过来吧
  task: logs
  slots:
    day: '2027-03-20'
- before:
  - 我想订木柴
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  text: 送到青山路28号
  task: logs
  slots:
    address: 青山路28号
- before:
  - 我想订木柴
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  - edit:
      address: 人民路3号
  text: 200不够，改成350公斤
  task: logs
  slots:
    weight: 350
- before:
  - 我想订木柴
  - edit:
      wood: hardwood
  - edit:
      weight: 200
  - edit:
      day: '2027-03-12'
  - edit:
      address: 人民路3号
  text: OK下单
  task: logs
  then: confirmed
