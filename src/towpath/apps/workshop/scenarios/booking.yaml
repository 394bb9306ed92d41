# `towpath test` plays these. Unless a scenario sets `now`, it is Monday 8 March 2027.
- name: A vague request becomes a booking
  steps:
    - say: Can I bring my bike in?
      expect: {task: book, asks: day}
    - say: Thursday, and my email is sam@example.com
      expect: {phase: awaiting_confirmation, slots: {day: 2027-03-11, service: tune_up}}
    - say: actually make it two bikes
      expect: {slots: {bikes: 2}, sources: {bikes: user, service: default}}
    - click: confirm
      expect: {phase: completed, says: [Thursday 11 March, £80]}

- name: A repair needs its fault
  steps:
    - say: I need a repair tomorrow
      expect: {asks: fault}
    - say: The gears slip when I climb
      expect: {slots: {fault: The gears slip when I climb}, asks: email}

- name: Sunday is refused with the reason
  steps:
    - say: Book a tune-up on Sunday, sam@example.com
      expect: {asks: day, says: closed on Sundays}

- name: Motorbikes are declined by name
  steps:
    - say: Could you repair my motorcycle?
      expect: {rejected: motorbikes}

- name: A bike is not refused for being like a scooter
  steps:
    - {say: could you fix my bike, expect: {rejected: null}}

- name: A bike is not a motorbike
  steps:
    - say: Can you fix my bike on Friday?
      expect: {task: book, slots: {day: 2027-03-12}}
