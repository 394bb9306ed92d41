# Scenarios share one diary, so each books a time of its own.
- name: A time is clicked, and a question on the way is answered
  steps:
    - say: Can I book a call?
      expect: {task: book_call, asks: start, ghost: null}
    - click: "2027-03-10T09:30:00+00:00"
      expect: {asks: name}
    - say: Is the call free?
      expect: {cites: first-call.md, asks: name, ghost: null}
    - say: Sam Lee, sam@example.com
      expect: {phase: awaiting_confirmation, slots: {name: Sam Lee}}
    - click: confirm
      expect: {phase: completed, says: "Wed 10 Mar, 09:30 GMT", visited: call, ghost: null}

- name: A time is typed, in the visitor's own zone
  timezone: America/New_York
  steps:
    - say: Can we talk on Thursday at 10am?
      expect: {slots: {start: "2027-03-11T10:00:00-05:00"}, asks: name}

- name: A part of a day narrows the times
  steps:
    - I'd like to book a call
    - say: tomorrow morning
      expect:
        options:
          - "2027-03-09T09:00:00+00:00"
          - "2027-03-09T09:30:00+00:00"
          - "2027-03-09T10:00:00+00:00"
          - "2027-03-09T10:30:00+00:00"
          - "2027-03-09T11:00:00+00:00"
          - "2027-03-09T11:30:00+00:00"
    - say: "11"
      expect: {slots: {start: "2027-03-09T11:00:00+00:00"}}

- name: A time that is not free gets its reason
  steps:
    - say: Book a call on Sunday at 3pm
      expect: {asks: start, says: [no calls to offer, nearest free times]}
    - say: today at 11am
      expect: {says: 4 hours' notice}
    - say: 3 June at 10am
      expect: {says: 28 days ahead}
    - say: Tuesday at 3:10pm
      expect: {says: every 30 minutes}
    - say: then 4pm
      expect: {slots: {start: "2027-03-09T16:00:00+00:00"}, asks: name}

- name: A call is booked from Shanghai, with a question on the way
  language: zh
  timezone: Asia/Shanghai
  steps:
    - say: 我想预约通话
      expect: {asks: start, ghost: null}
    - say: 下周三下午三点
      expect: {asks: start, says: 没有可约的通话}
    - say: 那就下午五点
      expect: {slots: {start: "2027-03-17T17:00:00+08:00"}, asks: name}
    - say: 你们怎么收费？
      expect: {cites: zh/pricing.md, asks: name, ghost: null}
    - 我叫王芳
    - wang@example.com
    - click: confirm
      expect: {phase: completed, says: 3月17日（周三）17:00}

- name: A request in the form of a question starts the task
  steps:
    - say: Can I book a call on Friday?
      expect: {task: book_call, asks: start, says: What time on that day?}

- name: A day is remembered while another detail is given
  steps:
    - I want to book a call
    - next tuesday afternoon
    - Priya Nair
    - {say: the first one, expect: {slots: {start: "2027-03-16T14:00:00+00:00", name: Priya Nair}}}

- name: A time on offer is picked by its number
  steps:
    - I want to book a call
    - {say: "2", expect: {asks: name}}

- name: The latest time on offer is picked
  steps:
    - I want to book a call on 25 March
    - {say: the latest one, expect: {asks: name}}

- name: At the card, only a change changes the time
  steps:
    - I want to book a call on 22 March at 10am
    - Priya Nair, priya@example.org
    - say: Can you finish a website by 25 March?
      expect: {slots: {start: "2027-03-22T10:00:00+00:00"}}
    - say: actually make it Tuesday
      expect: {question: confirm, slots: {start: "2027-03-23T10:00:00+00:00"}}
    - {say: make it Sunday at 3am, expect: {asks: start}}
    - say: keep the original time
      expect: {question: confirm, slots: {start: "2027-03-23T10:00:00+00:00"}}
    - {say: "perfect, book it in for me", expect: {phase: completed}}
    - {say: "Can I move my call?", expect: {task: move_call, asks: start}}
    - {say: Wednesday at 10am, expect: {question: confirm}}
    - {click: confirm, expect: {phase: completed, says: now on}}
    - {say: cancel it, expect: {task: cancel_call, question: confirm}}
    - {say: "yes, cancel it", expect: {phase: completed, says: is cancelled}}

- name: With no call booked, a question about changing something is for the notes
  steps:
    - {say: "How do I move a call?", expect: {task: null, cites: first-call.md}}
