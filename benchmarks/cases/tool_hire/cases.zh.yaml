# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: 老板，有电锤租吗
  task: hire
  slots:
    tool: drill
- text: 后天要台小挖机，干五天活
  task: hire
  slots:
    tool: digger
    start: '2027-03-10'
    days: 5
- text: 家里装修缺几样家伙，买又不划算，想借来用用
  task: hire
  slots: {}
- text: 您好，我们需要租一台发电机，3月20日起，需要送货
  task: hire
  slots:
    tool: generator
    start: '2027-03-20'
    delivery: true
- text: 昨天从你们那拉的搅拌机不转了
  task: report_fault
- text: 机器有毛病，赶紧来个人修一下
  task: report_fault
- text: 高压水枪用着用着漏水了咋整
  task: report_fault
- text: BH6628这单不要了
  task: cancel_hire
  slots:
    reference: BH6628
- text: 工程推迟了，上次订的机器先退了吧
  task: cancel_hire
  slots:
    reason: postponed
- text: 你们招挖掘机司机吗
  task: null
- text: 附近有没有房子出租
  task: null
- text: 上个月的发票什么时候开
  task: null
- text: 转人工
  task: null
  then: handoff
- text: 在吗
  task: null
- before:
  - 我想租工具
  text: 磨地板的那个
  task: hire
  slots:
    tool: sander
- before:
  - 我想租工具
  text: 冲击钻，明天就要
  task: hire
  slots:
    tool: drill
    start: '2027-03-09'
- before:
  - 我想租工具
  - edit:
      tool: mixer
  text: 下礼拜二
  task: hire
  slots:
    start: '2027-03-16'
- before:
  - 我想租工具
  - edit:
      tool: mixer
  text: 周末你们上班吗
  task: hire
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  text: 一个星期
  task: hire
  slots:
    days: 7
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  text: 不好说，得看工程进度
  task: hire
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  text: 我自己开车来拉
  task: hire
  slots:
    delivery: false
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  text: 要，送到幸福小区12栋
  task: hire
  slots:
    delivery: true
    address: 幸福小区12栋
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  text: 城南大道366号工地东门
  task: hire
  slots:
    address: 城南大道366号工地东门
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 工业路40号
  text: 我叫马国强，电话15837026491
  task: hire
  slots:
    name: 马国强
    phone: '15837026491'
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 工业路40号
  text: 三天不够，改五天
  task: hire
  slots:
    days: 5
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 工业路40号
  - edit:
      name: 刘大军
  text: 太麻烦了，不租了
  task: null
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 工业路40号
  - edit:
      name: 刘大军
  - edit:
      phone: '+8613812345678'
  text: 行，就按这个来
  task: hire
  then: confirmed
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 工业路40号
  - edit:
      name: 刘大军
  - edit:
      phone: '+8613812345678'
  text: 押金多少钱
  task: hire
- before:
  - 我想租工具
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 工业路40号
  - edit:
      name: 刘大军
  - edit:
      phone: '+8613812345678'
  text: 地址写错了，是工业路46号
  task: hire
  slots:
    address: 工业路46号
- before:
  - 我要报修
  text: 清洗机
  task: report_fault
  slots:
    tool: washer
- before:
  - 我要报修
  - edit:
      tool: generator
  text: 一开机就跳闸，还有股焦味
  task: report_fault
  slots:
    problem: 一开机就跳闸，还有股焦味
- before:
  - 我要报修
  - edit:
      tool: generator
  text: 稍等，我去问下工人
  task: report_fault
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  text: 也就一个半小时
  task: report_fault
  slots:
    hours_used: 1.5
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  - edit:
      hours_used: 5
  text: 换吧，等着干活呢
  task: report_fault
  slots:
    replacement: true
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  - edit:
      hours_used: 5
  text: 今天真是倒霉透了
  task: report_fault
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  text: 下午四点我在工地
  task: report_fault
  slots:
    visit_time: '16:00'
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  text: 186 2045 7713
  task: report_fault
  slots:
    phone: 186 2045 7713
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  text: 叫你们负责人来跟我说
  task: report_fault
  then: handoff
- before:
  - 我要报修
  - edit:
      tool: generator
  - edit:
      problem: 一带负载就熄火
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  - edit:
      phone: '+8613812345678'
  text: 对，快点安排吧
  task: report_fault
  then: confirmed
- before:
  - 我要取消订单
  text: 单号是BH4175
  task: cancel_hire
  slots:
    reference: BH4175
- before:
  - 我要取消订单
  - edit:
      reference: BH3307
  text: 这几天一直下雨没法开工
  task: cancel_hire
  slots:
    reason: weather
- before:
  - 我要取消订单
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  text: 不留了，退给我
  task: cancel_hire
  slots:
    keep_credit: false
- before:
  - 我要取消订单
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  - edit:
      keep_credit: false
  text: mgq1978@example.com
  task: cancel_hire
  slots:
    email: mgq1978@example.com
- before:
  - 我要取消订单
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  - edit:
      keep_credit: false
  - edit:
      email: liudj@example.com
  text: 是的，取消吧
  task: cancel_hire
  then: confirmed
- before:
  - 我要取消订单
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  - edit:
      keep_credit: false
  - edit:
      email: liudj@example.com
  text: 取消的话扣手续费吗？
  task: cancel_hire
