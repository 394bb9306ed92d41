- name: A free-text answer is cut out of its sentence, and a list grows and shrinks
  steps:
    - I need help with a problem
    - {say: my area is billing I think, expect: {slots: {area: billing}}}
    - email and vpn
    - say: I can't log in since Monday, and it's not showing my files
      expect: {slots: {description: "I can't log in since Monday, and it's not showing my files"}}
    - {say: I forgot the printer, expect: {slots: {systems: [email, vpn, printer]}}}
    - {say: remove vpn, expect: {slots: {systems: [email, printer]}}}
    - {say: it's not urgent, expect: {slots: {urgency: normal}}}
    - {say: it is urgent, expect: {slots: {urgency: high}}}

- name: A correction on the card changes only its slot
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - say: no, the date should be 12 March
      expect:
        phase: awaiting_confirmation
        slots: {day: 2027-03-12, time: "19:00", guests: 4, name: Smith}
        sources: {seating: default}

- name: Changing an early answer keeps the others, unless they depended on it
  steps:
    - I need a haircut
    - {say: Tuesday, expect: {options: [Maria, Tom]}}
    - Maria
    - colour
    - copper
    - {say: make it Wednesday, expect: {slots: {stylist: Maria, shade: copper}}}
    - say: actually Friday
      expect: {slots: {stylist: null, shade: copper}, options: [Tom, Ines], says: [Maria, not available]}
    - say: Ines, and just a cut
      expect: {slots: {stylist: Ines, service: cut, shade: null}, says: shade does not apply}

- name: A second request waits, and nothing is lost
  steps:
    - I want my money back
    - {say: "wait, I also want to book a call", expect: {task: refund, asks: amount}}
    - {say: "1,250", expect: {slots: {amount: 1250}}}
    - {say: order number 99812, expect: {slots: {order: "99812"}}}
    - {say: "yes", expect: {task: call, asks: when, says: saved}}

- name: A negation reaches its own clause only
  steps:
    - I feel sick
    - {say: "no chest pain, just a cough", expect: {slots: {chest_pain: false, cough: true}}}

- name: A negated option is never selected
  steps:
    - say: invoices from 2026 that aren't paid
      expect: {slots: {year: 2026, status: unpaid}, sources: {year: user, status: inferred}}

- name: Tomorrow in Kolkata
  now: 2027-03-08T19:00:00Z
  timezone: Asia/Kolkata
  steps:
    - I want to book a call
    - say: tomorrow 9am
      expect: {slots: {when: "2027-03-10T09:00:00+05:30"}, says: ["March 10, 2027", "UTC+05:30"]}

- name: Tomorrow in New York
  now: 2027-03-08T19:00:00Z
  timezone: America/New_York
  steps:
    - I want to book a call
    - {say: tomorrow 9am, expect: {slots: {when: "2027-03-09T09:00:00-05:00"}}}

- name: The locale settles 03/04
  language: en-GB
  steps:
    - I'd like to book a table
    - {say: 03/04, expect: {slots: {day: 2027-04-03}}}

- name: Without a locale 03/04 is asked about
  steps:
    - I'd like to book a table
    - {say: 03/04, expect: {slots: {day: null}, options: [2027-04-03, 2028-03-04]}}
    - {say: the first one, expect: {slots: {day: 2027-04-03}}}
