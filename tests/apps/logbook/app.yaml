# A boatyard that works out which hull a boat has from its history, and finds faults from a table.
name: Boatyard
languages: [en, zh]
contact: Ring the yard.
tasks:
  hull:
    about: Identify a hull
    examples: [Which hull is my boat?, Identify my hull, 帮我看看船体型号]
    slots:
      launched: {type: integer, label: launch year, ask: In which year was she launched?}
    interview: Hulls
    action: register
  fault:
    about: Find an engine fault
    examples: [My engine has a problem, Something is wrong with the motor, 发动机出问题了]
    interview: {table: faults.csv, advice: fix}
    otherwise: repair
  repair:
    about: Book a repair
    examples: [I want to book a repair, Book my boat in, 我要预约维修]
    slots:
      finding: {tier: optional}
      smoke: {type: boolean}
      day: date
