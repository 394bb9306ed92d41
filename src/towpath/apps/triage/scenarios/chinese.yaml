- name: 点几下就找到故障，办法管用
  language: zh
  steps:
    - say: 电脑出问题了
      expect: {phase: interviewing, task: diagnose, asks: area, answers: 0}
    - click: sign_in
    - click: code_fails
      expect: {asks: new_phone, says: 换过或者重置过手机}
    - say: 没换过
      expect: {answers: {new_phone: no}, leader: 手机时间不准}
    - click: Phone clock out of step
      expect: {question: outcome, says: 验证码是按时间生成的}
    - say: 解决了
      expect: {phase: completed, question: null}

- name: 办法不管用，就带着排查结果提工单
  language: zh
  steps:
    - say: 打印机老是卡纸
      expect: {answers: {area: printer, printing: jams}, question: adopt}
    - click: Paper jam
    - say: 还是不行
      expect: {task: ticket, slots: {area: printer, finding: 卡纸}, asks: description}
    - say: 每打两页就卡一次
      expect: {asks: email}
    - say: li@example.com
      expect: {phase: awaiting_confirmation}
    - say: 好的
      expect: {phase: completed, says: 工单号 IT-}

- name: 开场白里说过的不再问
  language: zh
  steps:
    - say: Wi-Fi 老是掉线
      expect: {answers: {area: network, connection: drops}, asks: others_affected}
    - say: 大家都这样
      expect: {answers: {others_affected: yes}}

- name: 申请设备不归这里管
  language: zh
  steps:
    - say: 我想申请一个新键盘
      expect: {rejected: purchases}

- name: A description that sounds like a new fault is kept whole
  steps:
    - say: my printer has a paper jam
    - say: none of these
    - say: It just sits there and won't print
      expect: {task: ticket, slots: {description: It just sits there and won't print}}

- name: 开头的“没有”不被后面的话推翻
  steps:
    - Wi-Fi 老是掉线
    - {say: 没有，同事都正常, expect: {answers: {others_affected: "no"}}}

- name: 好了又坏，就是没解决
  steps:
    - 打印机老是卡纸
    - {say: 好, expect: {question: outcome}}
    - {say: 好了一会儿又卡了, expect: {task: ticket, slots: {area: printer}}}

- name: 故障照旧，就提交工单
  steps:
    - 打印机老是卡纸
    - 好
    - {say: 还是卡纸, expect: {task: ticket, slots: {area: printer}}}
