- name: Small talk and an uncovered question cite nothing
  steps:
    - {say: hi, expect: {cites: null, ghost: null}}
    - {say: "Do you sell helmets?", expect: {cites: null, ghost: null, says: "don't say"}}

- name: A follow-up is about what was just said
  steps:
    - {say: "How do you build wheels?", expect: {cites: public/wheels.md, visited: wheels}}
    - {say: "and how long does that take?", expect: {cites: public/wheels.md, says: five working days}}
    - {say: "What is done in an overhaul?", expect: {cites: public/overhaul.md}}
    - {say: "and how long does that take?", expect: {cites: public/overhaul.md, says: three days}}

- name: Each ghost leads to a new waypoint, and the last to the booking
  steps:
    - {say: "What is done in an overhaul?", expect: {ghost: prices}}
    - {accept: ghost, expect: {cites: public/prices.md, ghost: wheels}}
    - {accept: ghost, expect: {cites: public/wheels.md, ghost: warranty}}
    - {accept: ghost, expect: {cites: public/warranty.md, ghost: visit}}
    - {accept: ghost, expect: {task: book, asks: day, slots: {day: null}, ghost: null}}
    - Friday
    - {say: "yes", expect: {phase: completed, visited: visit}}

- name: The visitor's own message outweighs the heaviest waypoint
  steps:
    - say: If a spoke fails after you build the wheel, is it replaced free?
      expect: {cites: public/warranty.md, ghost: wheels}

- name: A question during a task is answered, and the open question is put again
  steps:
    - I'd like to bring my bike in
    - {say: "what does a basic service cost?", expect: {cites: public/prices.md, asks: day, ghost: null}}
    - say: Friday, and what does the warranty cover?
      expect: {cites: public/warranty.md, question: confirm, slots: {day: 2027-03-12}}

- name: A question in Chinese is answered in the Chinese note's words
  steps:
    - {say: 你们几点开门？, expect: {cites: public/hours.md, says: 九点}}

- name: A role has only its own tasks
  steps:
    - {say: I want to order trade stock, expect: {rejected: unsupported}}

- name: Another role has more
  role: dealer
  steps:
    - {say: "Where do your rims come from?", expect: {cites: private/suppliers.md}}
    - {say: I want to order trade stock, expect: {task: order}}
