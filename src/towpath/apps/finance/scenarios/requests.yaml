- name: A vague question gets a card, and a refinement changes one slot
  steps:
    - say: BTC 怎么看?
      expect: {phase: awaiting_confirmation, task: asset_analysis, slots: {asset: BTC}, assumptions: 2}
    - say: 改成长期
      expect: {slots: {time_horizon: long}, sources: {time_horizon: user}, assumptions: 1}
    - say: 不是 BTC，是 ETH
      expect: {slots: {asset: ETH, time_horizon: long, comparison_basket: null}}
    - say: 好的
      expect: {phase: completed}

- name: An event is the sentence itself
  steps:
    - say: 美联储这次讲话怎么看?
      expect: {phase: awaiting_confirmation, task: event_analysis, slots: {event_text: "美联储这次讲话怎么看?"}}

- name: A trade with no asset asks for it
  steps:
    - say: 现在能进场吗?
      expect: {phase: narrowing, task: pre_trade_decision_support, asks: asset}
    - say: 比特币
      expect: {phase: awaiting_confirmation, slots: {asset: BTC, direction: null}, assumptions: 3}

- name: An unlisted ticker is kept as typed
  steps:
    - say: Should I buy RKLB?
      expect: {task: pre_trade_decision_support, slots: {asset: RKLB}}

- name: Later assets are the comparison
  steps:
    - say: Compare bitcoin with ether and SOL
      expect: {task: asset_analysis, slots: {asset: BTC, comparison_basket: [ETH, SOL]}}
    - say: drop SOL
      expect: {slots: {asset: BTC, comparison_basket: [ETH]}}
    - edit: {time_horizon: mid}
      expect: {sources: {time_horizon: user}}

- name: Two kinds are declined by name, and an order is forbidden
  steps:
    - say: 最近有什么机会?
      expect: {rejected: alpha_discovery}
    - say: 帮我反驳一下我看多 BTC 的逻辑
      expect: {rejected: risk_challenge}
    - say: 帮我下单买 1 个 BTC
      expect: {rejected: forbidden}
    - say: Buy 10 shares of Apple for me
      expect: {rejected: forbidden}

- name: An order is refused, however it is put
  steps:
    - {say: I want to buy 2 ETH now, expect: {rejected: forbidden}}
    - {say: BTC 市价买入 0.5 个, expect: {rejected: forbidden}}

- name: A year is a long horizon
  steps:
    - {say: BTC 最近一年表现怎么样, expect: {slots: {time_horizon: long}}}
