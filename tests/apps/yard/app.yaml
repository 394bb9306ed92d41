# Every capability in one app, for the properties of the core.
name: Yard
corpus: notes
contact: Ring the yard.
handoff: {action: call_back, urgent: [sinking]}
unsupported:
  sails: {examples: [Can you mend a sail?], reply: We do not mend sails.}
tasks:
  haul:
    about: Book a haul-out
    slots:
      day: date
      crane: {options: cranes}
      wash: {type: boolean, default: false}
    check: is_free
    action: book
  ask:
    about: Leave a message
    slots:
      text: text
  fault:
    about: Find an engine fault
    interview: faults.csv
    otherwise: haul
  survey:
    about: Survey an engine
    slots:
      day: date
    interview: faults.csv
    action: book
roles:
  visitor:
    public: true
    reads: ["**"]
    waypoints:
      - {id: prices, about: Knows our prices, evidence: prices.md}
      - {id: hours, about: Knows our hours, evidence: hours.md}
      - {id: visit, about: Books a haul-out, task: haul, terminal: true}
