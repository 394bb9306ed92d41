# A small, fictional bicycle workshop. Change anything: `towpath serve` reloads as you save.
name: Spoke Cycles
about: Repairs and tune-ups, booked in a minute
languages: [en]
contact: Write to workshop@spoke.example, and one of us will answer within a day.

forbidden: [wire the money]

unsupported:
  motorbikes:
    examples: [Can you fix my scooter?, My motorbike won't start, Do you service mopeds?]
    reply: We only do bicycles.

tasks:
  book:
    about: Book a workshop visit
    examples:
      - I'd like to bring my bike in
      - {text: Book a repair for Tuesday, slots: {service: repair, day: Tuesday}}
      - My bicycle needs fixing, can I get an appointment?
      - The brakes squeak and the back tyre is flat
      - Can you fix my bike? The chain came off
    slots:
      day: {type: date, min: today, about: the day of the visit, ask: Which day suits you?}
      service:
        options: {tune_up: [tune-up, check-up], repair: [fix, broken]}
        default: tune_up
      fault: {type: text, when: {service: repair}, ask: What is wrong with the bike?}
      email: {type: email}
      parts: {options: [chain, brakes, tyres], many: true, tier: optional}
      bikes: {type: integer, min: 1, max: 5, default: 1}
    check: open_that_day
    action: reserve

  callback:
    about: Ask for a phone call
    examples:
      - Can someone call me back?
      - Please give me a ring this afternoon
    slots:
      name: {type: text}
      phone: {type: phone}
