- name: Accepting every ghost leads to the booking
  steps:
    - What services do you offer?
    - accept: ghost
    - accept: ghost
    - accept: ghost
    - accept: ghost
      expect: {visited: [work, difference, process, prices], ghost: call}
    - accept: ghost
      expect: {task: book_call, asks: start, ghost: null}

- name: Accepting every Chinese ghost leads to the booking
  language: zh
  steps:
    - 你们提供哪些服务？
    - accept: ghost
    - accept: ghost
    - accept: ghost
    - accept: ghost
      expect: {visited: [work, difference, process, prices], ghost: call}
    - accept: ghost
      expect: {task: book_call, asks: start, ghost: null}

- name: The visitor's momentum outweighs the heaviest waypoint
  steps:
    - say: What is a design review?
      expect: {cites: services.md, ghost: prices}

- name: Momentum is followed in Chinese
  language: zh
  steps:
    - say: 设计诊断是什么？
      expect: {cites: zh/services.md, ghost: prices}

- name: A declined waypoint rests, and another is offered
  role: candidate
  steps:
    - say: What are the interviews like?
      expect: {ghost: pay}
    - say: Is there a design exercise?
      expect: {ghost: team}

- name: A declined waypoint rests in Chinese
  role: client
  language: zh
  steps:
    - say: 我的项目进展到哪一步了？
      expect: {ghost: feedback}
    - say: 下一笔账单什么时候付？
      expect: {ghost: call}

- name: Small talk and other subjects get no ghost
  steps:
    - say: Hello!
      expect: {ghost: null}
    - say: What's the weather in Paris?
      expect: {cites: null, ghost: null}
    - say: thanks
      expect: {ghost: null}

- name: Chinese small talk and other subjects get no ghost
  language: zh
  steps:
    - say: 你好
      expect: {task: null, ghost: null}
    - say: 今天天气怎么样？
      expect: {cites: null, ghost: null}
