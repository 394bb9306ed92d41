# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: theres a massive wasp nest over my back door
  task: book_treatment
  slots: {pest: wasps}
- text: Something's been scratching in the roof at night and chewing wires, can you send a bloke out
  task: book_treatment
  slots: {}
- text: bedbugs. need someone tomorrow
  task: book_treatment
  slots: {pest: bed_bugs, day: '2027-03-09'}
- text: Good morning, I would like termites treated at 7 Banksia Road on 16 March.
  task: book_treatment
  slots: {pest: termites, address: 7 Banksia Road, day: '2027-03-16'}
- text: cockroches everywhere pls help
  task: book_treatment
  slots: {pest: cockroaches}
- text: Just saw a mouse run under the fridge!! Can you come today? 0433 221 908
  task: book_treatment
  slots: {pest: rodents, day: '2027-03-08', phone: '+61433221908'}
- text: want to get the place fumigated
  task: book_treatment
  slots: {}
- text: Ant spray for Wednesday please, we do have pets
  task: book_treatment
  slots: {pest: ants, day: '2027-03-10', pets: true}
- text: our tenant says the mattress is crawling with bed bugs, needs sorting
  task: book_treatment
  slots: {pest: bed_bugs}
- text: what would you charge to keep a 900 sqm warehouse pest free on a regular schedule
  task: plan_quote
  slots: {property: warehouse, area: 900}
- text: I run a cafe and council says we need a standing pest contract
  task: plan_quote
  slots: {property: restaurant}
- text: qoute for annual protection plan
  task: plan_quote
  slots: {frequency: yearly}
- text: No bugs at the moment, I'd just like to know the cost of keeping it that way
  task: plan_quote
  slots: {}
- text: Monthly plan pricing for a 70m2 apartment, send to ellie.k@example.org
  task: plan_quote
  slots: {frequency: monthly, area: 70, property: apartment, email: ellie.k@example.org}
- text: got any subscription type deals?
  task: plan_quote
  slots: {}
- text: Got called into work so the time I booked is no good any more
  task: move_visit
  slots: {}
- text: move J7731 to friday 2pm
  task: move_visit
  slots: {job: J7731, day: '2027-03-12', time: '14:00'}
- text: need to reshedule
  task: move_visit
  slots: {}
- text: Would it be possible to postpone our treatment until the 23rd?
  task: move_visit
  slots: {day: '2027-03-23'}
- text: you're booked for Tuesday but can you come Thursday instead
  task: move_visit
  slots: {day: '2027-03-11'}
- {text: do you guys do carpet cleaning too, task: null}
- {text: 'My dog has fleas, what tablets should I give him?', task: null}
- {text: I want to pay my invoice, task: null}
- {text: 'Can I buy rat poison from you wholesale for my hardware shop?', task: null}
- {text: who won the footy last night, task: null}
- before: [I need to book a pest treatment]
  text: pretty sure they're rats
  task: book_treatment
  slots: {pest: rodents}
- before: [I need to book a pest treatment]
  text: not ants, termites
  task: book_treatment
  slots: {pest: termites}
- before: [I need to book a pest treatment]
  text: roaches, and Saturday would be great if you can
  task: book_treatment
  slots: {pest: cockroaches, day: '2027-03-13'}
- before: [I need to book a pest treatment]
  text: honestly it's disgusting, I haven't slept
  task: book_treatment
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  text: tmrw if poss
  task: book_treatment
  slots: {day: '2027-03-09'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  text: Tuesday of next week
  task: book_treatment
  slots: {day: '2027-03-16'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  text: do you work sundays?
  task: book_treatment
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  text: It's 52 Carrington Road, Coogee
  task: book_treatment
  slots: {address: '52 Carrington Road, Coogee'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  text: sorry Thursday's out, Friday
  task: book_treatment
  slots: {day: '2027-03-12'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  text: Can I please talk to somebody in the office
  task: book_treatment
  then: handoff
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  text: two cats and a kelpie
  task: book_treatment
  slots: {pets: true}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  text: nope none. number is 0455 870 213
  task: book_treatment
  slots: {pets: false, phone: '+61455870213'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  text: why, is the spray toxic to dogs?
  task: book_treatment
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  - edit: {pets: false}
  text: ring me on 02 9365 4410
  task: book_treatment
  slots: {phone: '+61293654410'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  - edit: {pets: false}
  text: leave it mate, landlord's organising someone
  task: null
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: beauty, lock it in
  task: book_treatment
  then: confirmed
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: oh I forgot, we do have a rabbit
  task: book_treatment
  slots: {pets: true}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: number's wrong, should be 0412 345 687
  task: book_treatment
  slots: {phone: '+61412345687'}
- before:
  - I need to book a pest treatment
  - edit: {pest: ants}
  - edit: {day: '2027-03-11'}
  - edit: {address: 14 Wattle Street}
  - edit: {pets: false}
  - edit: {phone: '+61412345678'}
  text: How long do we have to stay out afterwards?
  task: book_treatment
- before: [I'd like a quote for a prevention plan]
  text: two bedroom flat
  task: plan_quote
  slots: {property: apartment}
- before: [I'd like a quote for a prevention plan]
  text: restaraunt, about 220 square metres
  task: plan_quote
  slots: {property: restaurant, area: 220}
- before: [I'd like a quote for a prevention plan]
  text: forget the quote, I need someone to come and kill wasps
  task: book_treatment
  slots: {pest: wasps}
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  text: 185 or so
  task: plan_quote
  slots: {area: 185}
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  text: does that include the garage
  task: plan_quote
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  text: let me dig out the floor plan
  task: plan_quote
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  - edit: {area: 150}
  text: accounts@example.com.au is the one to use
  task: plan_quote
  slots: {email: accounts@example.com.au}
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  - edit: {area: 150}
  text: 'correction: 165 sqm'
  task: plan_quote
  slots: {area: 165}
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  - edit: {area: 150}
  text: I'm not interested anymore thanks
  task: null
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  - edit: {area: 150}
  - edit: {email: chris.ng@example.com}
  text: once a month would suit us better
  task: plan_quote
  slots: {frequency: monthly}
- before:
  - I'd like a quote for a prevention plan
  - edit: {property: house}
  - edit: {area: 150}
  - edit: {email: chris.ng@example.com}
  text: That's all accurate, thank you.
  task: plan_quote
  then: confirmed
- before: [I need to reschedule my visit]
  text: the text says J5592
  task: move_visit
  slots: {job: J5592}
- before: [I need to reschedule my visit]
  text: where do i find that
  task: move_visit
- before: [I need to reschedule my visit]
  text: this bot is useless, put a real person on
  task: move_visit
  then: handoff
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  text: 19th, 8am
  task: move_visit
  slots: {day: '2027-03-19', time: '08:00'}
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  text: typo sorry, job is J2078
  task: move_visit
  slots: {job: J2078}
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  text: 3 in the arvo
  task: move_visit
  slots: {time: '15:00'}
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  text: noon
  task: move_visit
  slots: {time: '12:00'}
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  - edit: {time: '09:00'}
  text: yeah thats fine
  task: move_visit
  then: confirmed
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  - edit: {time: '09:00'}
  text: no, 10:30
  task: move_visit
  slots: {time: '10:30'}
- before:
  - I need to reschedule my visit
  - edit: {job: J2087}
  - edit: {day: '2027-03-12'}
  - edit: {time: '09:00'}
  text: Actually don't change anything, I'll keep my original appointment
  task: null
