# `towpath test` plays these. Unless a scenario sets `now`, it is Monday 8 March 2027, at 09:00.
- name: Questions are answered from Markdown, HTML and text notes
  steps:
    - say: What services do you offer?
      expect: {cites: services.md, says: three services}
    - say: How much does a website cost?
      expect: {cites: pricing.md, says: "£14,000", visited: prices}
    - say: Are your sites accessible?
      expect: {cites: accessibility.html, says: WCAG}
    - say: What are your opening hours?
      expect: {cites: contact.txt, says: Monday to Friday}

- name: A Chinese question gets a Chinese note
  language: zh
  steps:
    - say: 你们提供哪些服务？
      expect: {cites: zh/services.md, says: 三项服务}
    - say: 可以分期吗
      expect: {cites: zh/pricing.md, says: 三期, visited: prices}

- name: A follow-up keeps its subject
  steps:
    - say: What is a design review?
      expect: {cites: services.md}
    - say: and how long does that take?
      expect: {cites: services.md, says: A design review takes one week}

- name: A Chinese follow-up keeps its subject
  language: zh
  steps:
    - say: 设计诊断是什么？
      expect: {cites: zh/services.md}
    - say: 那需要多久？
      expect: {cites: zh/services.md, says: 设计诊断需要一周}

- name: What the notes don't say is not made up
  steps:
    - say: Have you won any awards?
      expect: {cites: null, says: don't say, ghost: null}
    - say: 你们得过奖吗？
      expect: {cites: null, question: note, ghost: null}
    - say: 都不是
      expect: {cites: null, says: 没有提到}

- name: A draft is never cited
  steps:
    - say: Do you teach signwriting on Saturdays?
      expect: {cites: null}

- name: A question about the call does not book one
  steps:
    - say: Is the first call free?
      expect: {task: null, cites: first-call.md}
    - say: 通话要钱吗？
      expect: {task: null, cites: zh/first-call.md}
