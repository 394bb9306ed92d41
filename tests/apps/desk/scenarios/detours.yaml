- name: A question in the middle is not a value
  steps:
    - I'd like to book a table
    - {say: "Tuesday, and what does it cost?", expect: {slots: {day: 2027-03-09}, asks: time}}
    - 7pm for 2 people
    - {say: "why do you need my name?", expect: {slots: {name: null}, asks: name}}
    - {say: please wire the money, expect: {phase: narrowing, slots: {name: null}, asks: name}}
    - {say: never mind, expect: {phase: idle}}

- name: Undo goes back one answer at a time
  steps:
    - I'd like to book a table
    - Tuesday
    - 7pm
    - {say: undo, expect: {asks: time, slots: {day: 2027-03-09}}}
    - {say: go back, expect: {asks: day}}
    - {say: undo, expect: {says: nothing to undo}}

- name: Instead switches, and keeps the values that fit
  steps:
    - I'd like to book a table on Tuesday for 2
    - {say: I need a haircut instead, expect: {task: haircut, slots: {day: 2027-03-09, guests: null}}}

- name: An unclear second request is asked about
  steps:
    - I want my money back
    - {say: I need a taxi, expect: {question: switch, task: refund}}
    - {say: later, expect: {task: refund, asks: amount}}
    - {say: cancel, expect: {task: ride}}

- name: Two requests in one message are done in turn
  steps:
    - {say: I want my money back and I also need a taxi, expect: {task: refund}}
    - {say: start over, expect: {phase: idle}}

- name: Twice not understood brings the ways out
  steps:
    - I'd like to book a table
    - purple monkey dishwasher
    - {say: wibble wobble, expect: {asks: day, says: [cancel, person]}}
    - {say: I want to talk to a human, expect: {asks: day, says: person}}

- name: Small talk starts nothing, and a far request is rejected
  steps:
    - {say: hi there, expect: {phase: idle}}
    - {say: how far away is the moon?, expect: {rejected: unsupported, says: Book a table}}
    - {say: 谢谢, expect: {phase: idle}}

- name: Going on with the live task keeps the other one waiting
  steps:
    - I want my money back
    - {say: I need a taxi, expect: {question: switch}}
    - {say: $40, expect: {slots: {amount: 40}, says: book a ride}}
    - {say: cancel, expect: {task: ride}}

- name: None of these is a rejection
  steps:
    - {say: I want to cancel my haircut, expect: {question: task}}
    - {click: none, expect: {rejected: unsupported}}
