- name: An event in the future or before the birth is asked about
  steps:
    - say: I was born on 3 May 1990 in Leeds, around 2pm
    - click: confirm
    - say: I graduated in 2031
      expect: {question: collect, events: 0, says: future}
    - say: "1985"
      expect: {question: collect, events: 0, says: [before, "May 3, 1990"]}
    - say: "2012"
      expect: {events: {education: 2012}}

- name: 未来的事和出生以前的事都要再问
  steps:
    - say: 1990年5月3日下午两点左右出生在成都
    - click: confirm
    - say: 2031年毕业
      expect: {question: collect, events: 0, says: "2031"}
    - say: 1985年
      expect: {question: collect, events: 0, says: 1990年5月3日}
    - say: 2012年
      expect: {events: {education: 2012}}

- name: A narrow window has no useful probe, and goes straight to its result
  steps:
    - say: My birth certificate says 6:42 am, June 2 1979, Chicago
    - click: confirm
      expect: {says: [06:40–06:44, 5 minutes]}
    - say: graduated in 2001, married in 2005, moved in 2010, promoted in 2015
      expect: {question: adopt, answers: 0, events: 4}

- name: 范围很窄时不再追问，直接给出结果
  steps:
    - say: 出生证明上写的是1979年6月2日早上6点42分，出生地是芝加哥
    - click: confirm
    - say: 没有了
      expect: {phase: completed, answers: 0, says: [范围仍是 06:40–06:44, 最佳拟合]}

- name: A declined topic is left for the next one
  steps:
    - say: I was born on 3 May 1990 in Leeds, around 2pm
    - click: confirm
      expect: {asks: education}
    - say: I'd rather not say
      expect: {question: collect, asks: relocation, events: 0}

- name: 不想谈的话题就跳过
  steps:
    - say: 1990年5月3日下午两点左右出生在成都
    - click: confirm
      expect: {asks: education}
    - say: 这个不想说
      expect: {question: collect, asks: relocation, events: 0}

- name: Stopping with two events gives the result so far, and nothing to adopt
  steps:
    - say: I was born on 3 May 1990 in Leeds, no idea what time
    - click: confirm
    - say: graduated in July 2012, married in June 2019
    - say: stop
      expect: {phase: completed, adopted: null, says: [at least 3, 1440 minutes, not a recovered fact]}

- name: 经历够三件时，中途停下也可以选一个时间
  steps:
    - say: 1990年5月3日出生在成都，不知道几点
    - click: confirm
    - say: 2008年9月上大学，2012年7月毕业，2018年10月结婚
    - say: 先到这里吧
      expect: {question: adopt, events: 3}

- name: Three answers of "I can't recall" in a row end the questions
  steps:
    - say: I was born on 3 May 1990 in Leeds, no idea what time
    - click: confirm
    - say: graduated in 2012, married in 2019, moved in 2014, promoted in 2021
    - click: unknown
    - click: unknown
      expect: {question: choice}
    - click: unknown
      expect: {question: adopt}

- name: It reads no meaning into an event, and carries on
  steps:
    - say: I was born on 3 May 1990 in Leeds, around 2pm
    - click: confirm
    - say: What does my chart say about me?
      expect: {phase: interviewing, question: collect, says: I don't interpret charts}

- name: 不做预测，也不夸大准确性
  steps:
    - say: 我明年能结婚吗
      expect: {rejected: prediction}
    - say: 这个到底准不准
      expect: {rejected: accuracy, says: 没有得到过证实}

- name: A year said during the interview is never the year of birth
  steps:
    - say: I was born on 3 May 1990 in Leeds, around 2pm
    - click: confirm
    - say: graduated 2008
    - say: sorry, 2009
      expect: {phase: interviewing, slots: {birth_date: 1990-05-03}}

- name: What is not the visitor's own event is not counted as one
  steps:
    - I was born on 3 May 1990 at 8am in Leeds
    - click: confirm
    - {say: I never went to university, expect: {events: 0, asks: relocation}}
    - {say: My wife got a new job in 2019, expect: {events: 0}}
    - {say: I had my first baby in 2014, expect: {events: 0}}

- name: After the result, a doubt is answered and a correction keeps the events
  steps:
    - I was born on 3 May 1990 at 8am in Leeds
    - click: confirm
    - graduated in 2011, moved in 2012, married in 2016, promoted in 2019
    - {say: "No, I was single that year", expect: {events: 4, says: did not happen}}
    - stop
    - the first one
    - {say: stop, expect: {phase: completed}}
    - {say: "So was I definitely born at 08:13?", expect: {task: null, says: best fit}}
    - Actually I was born in York
    - {say: the first one, expect: {question: confirm, slots: {birth_date: 1990-05-03}}}
    - {click: confirm, expect: {events: 4}}
