# Unless a scenario sets `now`, it is Monday 8 March 2027.
- name: The whole walk, with two misses
  steps:
    - say: I was born on 3 May 1990 in Chengdu, around 2pm
      expect: {phase: awaiting_confirmation}
    - click: confirm
      expect: {question: collect, says: ["13:00–15:00 on May 3, 1990 (UTC+09:00)", 121 minutes]}
    - say: I started university in September 2008 and got my first job in July 2012
      expect: {question: collect, events: {education: 2008-09, career: 2012-07}}
    - say: moved to Leeds the summer I turned 24, and we married in June 2019
      expect:
        question: choice
        options: ["yes", other_time, "no", unknown, stop]
        events: {relocation: 2014-06..2014-08, relationship: 2019-06}
    - click: "no"
    - click: "yes"
    - click: unknown
      expect: {question: choice, answers: 3}
    - say: no, nothing like that
      expect: {answers: 4}
    - click: stop
      expect: {question: adopt}
    - click: 1990-05-03T05:25Z
      expect: {question: verify, adopted: "14:25 (14:18–14:31)"}
    - click: "no"
      expect: {question: adopt, says: miss}
    - say: the first one
      expect: {question: verify}
    - click: "no"
      expect:
        phase: completed
        says: [miss, relative support, not a recovered fact, not confirmed, a passed blind test]

- name: 从头走到尾，两次核对都吻合，仍然不算确认
  steps:
    - say: 1997年8月16日早上7点半左右出生在成都
      expect: {phase: awaiting_confirmation}
    - click: confirm
      expect: {question: collect, says: [06:30–08:30（UTC+08:00）]}
    - say: 2016 年 9 月上大学，2020年7月入职
      expect: {question: collect, events: {education: 2016-09, career: 2020-07}}
    - say: 2021年搬到上海，2023年5月结婚
      expect: {question: choice, events: {relocation: 2021, relationship: 2023-05}}
    - click: "no"
    - click: "yes"
    - click: other_time
      expect: {question: choice, answers: 3}
    - say: 没有这回事
      expect: {answers: 4}
    - click: stop
      expect: {question: adopt}
    - click: 1997-08-16T00:21Z
      expect: {question: verify}
    - click: "yes"
      expect: {question: verify}
    - click: "yes"
      expect: {phase: completed, says: [相对支持度, 并不是找回了真实的出生时间, 还不是确认, 盲测]}
