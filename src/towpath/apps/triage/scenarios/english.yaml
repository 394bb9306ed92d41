# `towpath test` plays these. In an interview, `asks` is a column and `click` one of its values.
- name: A few clicks find the fault, and its fix helps
  steps:
    - say: Something isn't working
      expect: {phase: interviewing, task: diagnose, asks: area, answers: 0}
    - click: printer
      expect: {asks: printing}
    - click: poor_print
      expect: {asks: printer_warning}
    - click: "yes"
      expect: {question: adopt, leader: Low toner, adopted: null}
    - click: Low toner
      expect: {question: outcome, adopted: Low toner, says: rock it gently}
    - click: solved
      expect: {phase: completed, question: null}

- name: A fix that does not help leads to a ticket that knows the fault
  steps:
    - say: The printer keeps jamming
      expect: {answers: {area: printer, printing: jams}, question: adopt}
    - click: Paper jam
    - click: unsolved
      expect: {task: ticket, slots: {area: printer, finding: Paper jam}, asks: description}
    - say: It jams again on every second page
      expect: {asks: email}
    - say: sam@example.com
      expect: {phase: awaiting_confirmation, slots: {urgency: normal}}
    - say: It's urgent
      expect: {slots: {urgency: high}}
    - click: confirm
      expect: {phase: completed, says: [Ticket IT-, 1 h]}

- name: What the opening words say is not asked again
  steps:
    - say: I'm at a hotel, and the VPN won't connect
      expect: {answers: {area: network, connection: vpn, public_network: yes}}

- name: Answers can be typed, and a number finds its range
  steps:
    - say: My laptop is very slow
      expect: {asks: days_since_restart}
    - say: about 25 days
      expect: {answers: {days_since_restart: 20..}, leader: Overdue restart}

- name: An answer that is taken back is asked for again
  steps:
    - say: Nobody can hear me on calls
      expect: {asks: headset}
    - say: yes
      expect: {leader: Muted headset}
    - edit: {headset: null}
      expect: {asks: headset, answers: {headset: null}}
    - say: no, I'm not
      expect: {leader: Microphone access blocked}

- name: When no fault on offer fits, the ticket names none
  steps:
    - say: I can't print
    - click: stop
      expect: {question: adopt}
    - say: none of these
      expect: {task: ticket, slots: {area: printer, finding: null}}

- name: A ticket can be opened with no interview
  steps:
    - say: Please open a ticket
      expect: {task: ticket, asks: area}

- name: Orders are declined by name
  steps:
    - say: I'd like to order a new keyboard
      expect: {rejected: purchases}

- name: An opening no stands, whatever cue follows it
  steps:
    - {say: wifi keeps dropping, expect: {asks: others_affected}}
    - {say: "no, everyone else is fine", expect: {answers: {others_affected: "no"}}}

- name: A cue is not found in a part of it
  steps:
    - {say: battery only lasts 30 minutes, expect: {task: diagnose, answers: {others_affected: null}}}

- name: A yes to having tried the advice is no yes to its helping
  steps:
    - my printer keeps jamming
    - {say: "yes", expect: {question: outcome}}
    - {say: "Yes, I did all that and it keeps jamming", expect: {task: ticket, slots: {area: printer}}}

- name: The same fault again means that the advice did not help
  steps:
    - my printer keeps jamming
    - "yes"
    - {say: It keeps jamming, expect: {task: ticket, slots: {area: printer}}}

- name: A call for the result answers nothing
  steps:
    - wifi keeps dropping
    - {say: please just give me the answer, expect: {question: adopt, answers: {others_affected: null}}}
