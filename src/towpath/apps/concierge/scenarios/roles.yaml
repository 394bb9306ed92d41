- name: A client reads their project's notes, and not a candidate's
  role: client
  steps:
    - say: How is my project going?
      expect: {cites: private/client/status.md, says: Tidewater Museum, ghost: feedback}
    - say: 下一笔账单什么时候付？
      expect: {cites: private/client/zh/invoices.md, says: "12,400"}
    - say: Is there a pension?
      expect: {cites: null}

- name: A candidate reads about the job, and not about a client
  role: candidate
  steps:
    - say: What is the salary?
      expect: {cites: private/candidate/pay.md, says: "£46,000"}
    - say: 面试流程是怎样的？
      expect: {cites: private/candidate/zh/interviews.md, says: 三轮}
    - say: Who found the whale gallery?
      expect: {cites: null}

- name: The public reads neither
  steps:
    - say: Who found the whale gallery?
      expect: {cites: null}
    - say: Is there a pension?
      expect: {cites: null}
    - say: 鲸鱼展厅在哪里？
      expect: {cites: null}
    - say: 有养老金吗？
      expect: {cites: null}
