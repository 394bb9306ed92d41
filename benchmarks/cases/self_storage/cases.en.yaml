# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: We're renovating and have nowhere to put the sofa and beds
  task: rent_unit
  slots: {}
- text: need about 10 sq m starting 1 April for 3 months
  task: rent_unit
  slots:
    size: 10
    start: "2027-04-01"
    months: 3
- text: looking for a storgae locker
  task: rent_unit
  slots: {}
- text: I am being posted abroad and require somewhere to keep my belongings for a year.
  task: rent_unit
  slots: {months: 12}
- text: got anything climate controlled? around 4 square meters
  task: rent_unit
  slots: {climate: true, size: 4}
- text: can i get a unit from saturday
  task: rent_unit
  slots:
    start: "2027-03-13"
- text: my online shop has outgrown the garage, need space for stock
  task: rent_unit
  slots: {}
- text: 2.5 m2 unit please, no climate control, paperwork to lena.v@example.com
  task: rent_unit
  slots: {size: 2.5, climate: false, email: lena.v@example.com}
- text: clearing out C7 on the 31st and won't be renewing
  task: move_out
  slots:
    unit_number: C7
    day: "2027-03-31"
- text: Please accept this as notice to terminate my storage agreement.
  task: move_out
  slots: {}
- text: finally got a house with a garage so you can have your unit back
  task: move_out
  slots: {}
- text: cancle my contract, unit A103
  task: move_out
  slots: {unit_number: A103}
- text: I'll be out by Sunday, can the deposit go back by bank transfer
  task: move_out
  slots:
    day: "2027-03-14"
    refund: transfer
- text: how do i hand the keys back and close my account
  task: move_out
  slots: {}
- text: I don't drive, is there any way you could fetch my stuff?
  task: book_collection
  slots: {}
- text: van to 27 Harbour Street wednesday 2pm pls
  task: book_collection
  slots:
    address: 27 Harbour Street
    day: "2027-03-10"
    time: "14:00"
- text: Need your big van to pick up roughly 400 kg of furniture
  task: book_collection
  slots: {van: large, weight: 400}
- text: arrange a colection for the 19th
  task: book_collection
  slots:
    day: "2027-03-19"
- text: Could your driver come to my flat at 9 tomorrow morning and take the boxes to my unit?
  task: book_collection
  slots:
    day: "2027-03-09"
    time: "09:00"
- text: everything's packed and in the hallway, just need you guys to come get it
  task: book_collection
  slots: {}
- {text: I've forgotten my gate code, task: null}
- {text: I'd like to pay this month's bill for my unit, task: null}
- {text: can you take an old mattress to the dump for me, task: null}
- {text: Looking to rent a one-bedroom apartment, task: null}
- {text: who won the match last night, task: null}
- before: ['Do you have any units available?']
  text: 7 or so should be enough
  task: rent_unit
  slots: {size: 7}
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  text: a week from today
  task: rent_unit
  slots:
    start: "2027-03-15"
- before:
  - Do you have any units available?
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: half a year
  task: rent_unit
  slots: {months: 6}
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  text: nah it's only garden tools
  task: rent_unit
  slots: {climate: false}
- before:
  - Do you have any units available?
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  text: Definitely, there's a piano going in
  task: rent_unit
  slots: {climate: true}
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  text: 'work one is best: m.osei@example.org'
  task: rent_unit
  slots: {email: m.osei@example.org}
- before: [I'm moving out of my storage unit]
  text: I'm in D45
  task: move_out
  slots: {unit_number: D45}
- before:
  - I want to give notice on my unit
  - edit: {unit_number: B12}
  text: last day of this month
  task: move_out
  slots:
    day: "2027-03-31"
- before:
  - I'm moving out of my storage unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: straight into my bank acount please
  task: move_out
  slots: {refund: transfer}
- before:
  - I want to give notice on my unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  - edit: {refund: card}
  text: +44 20 7946 0321
  task: move_out
  slots:
    phone: "+442079460321"
- before: [I'd like to book the van]
  text: We're at 8 Linden Avenue
  task: book_collection
  slots: {address: 8 Linden Avenue}
- before:
  - Can you collect my things?
  - edit: {address: 14 Mill Road}
  - edit:
      day: "2027-03-11"
  text: noon works
  task: book_collection
  slots:
    time: "12:00"
- before:
  - I'd like to book the van
  - edit: {address: 14 Mill Road}
  - edit:
      day: "2027-03-11"
  - edit:
      time: "10:00"
  text: maybe half a tonne
  task: book_collection
  slots: {weight: 500}
- before: [I'd like to rent a storage unit]
  text: 12 square metres from March 22nd for nine months
  task: rent_unit
  slots:
    size: 12
    start: "2027-03-22"
    months: 9
- before:
  - Do you have any units available?
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: 4 months, and yes to climate control
  task: rent_unit
  slots: {months: 4, climate: true}
- before: [I want to give notice on my unit]
  text: unit F2, leaving april 9
  task: move_out
  slots:
    unit_number: F2
    day: "2027-04-09"
- before:
  - I'm moving out of my storage unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: cash is fine. number's +1 206 555 0151
  task: move_out
  slots:
    refund: cash
    phone: "+12065550151"
- before:
  - Can you collect my things?
  - edit: {address: 14 Mill Road}
  text: Friday at 8:30am, it's about 250 kilos
  task: book_collection
  slots:
    day: "2027-03-12"
    time: "08:30"
    weight: 250
- before:
  - Do you have any units available?
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: thinking about it 5 sq m is too small, make it 8
  task: rent_unit
  slots: {size: 8}
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  text: the sale's been delayed so move-in is now the 29th
  task: rent_unit
  slots:
    start: "2027-03-29"
- before:
  - Do you have any units available?
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  text: sorry, 3 months not 6
  task: rent_unit
  slots: {months: 3}
- before:
  - I want to give notice on my unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: my bad, the unit is B21
  task: move_out
  slots: {unit_number: B21}
- before:
  - I'd like to book the van
  - edit: {address: 14 Mill Road}
  - edit:
      day: "2027-03-11"
  text: Wrong house number, it's 41 Mill Road
  task: book_collection
  slots: {address: 41 Mill Road}
- before:
  - Can you collect my things?
  - edit: {address: 14 Mill Road}
  - edit:
      day: "2027-03-11"
  - edit:
      time: "10:00"
  text: could they come an hour later than that
  task: book_collection
  slots:
    time: "11:00"
- before: ['Do you have any units available?']
  text: would a double bed fit in 3 square metres?
  task: rent_unit
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  text: How much extra does that cost?
  task: rent_unit
- before:
  - I'm moving out of my storage unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: how long does the refund take
  task: move_out
- before:
  - Can you collect my things?
  - edit: {address: 14 Mill Road}
  text: will the driver help carry things downstairs
  task: book_collection
- before:
  - Do you have any units available?
  - edit: {size: 5}
  text: moving house is so stressful
  task: rent_unit
- before: [I want to give notice on my unit]
  text: You've all been lovely by the way
  task: move_out
- before:
  - I'd like to book the van
  - edit: {address: 14 Mill Road}
  - edit:
      day: "2027-03-11"
  - edit:
      time: "10:00"
  text: hmm good question, let me think
  task: book_collection
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  text: don't bother, my brother says I can use his shed
  task: null
- before:
  - I'd like to book the van
  - edit: {address: 14 Mill Road}
  text: cancel this, ill borrow a car
  task: null
- before:
  - I want to give notice on my unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  text: I want to talk to the site manager please
  task: move_out
  then: handoff
- before: ['Do you have any units available?']
  text: is there a real person i can chat with
  task: rent_unit
  then: handoff
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  - edit: {email: sam@example.com}
  text: Looks right to me, reserve it
  task: rent_unit
  then: confirmed
- before:
  - I'm moving out of my storage unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  - edit: {refund: card}
  - edit:
      phone: "+12025550143"
  text: yes thats all corect
  task: move_out
  then: confirmed
- before:
  - Can you collect my things?
  - edit: {address: 14 Mill Road}
  - edit:
      day: "2027-03-11"
  - edit:
      time: "10:00"
  - edit: {weight: 100}
  text: better send the large van
  task: book_collection
  slots: {van: large}
- before:
  - I'm moving out of my storage unit
  - edit: {unit_number: B12}
  - edit:
      day: "2027-03-26"
  - edit: {refund: card}
  - edit:
      phone: "+12025550143"
  text: nearly - I'd prefer the deposit in cash
  task: move_out
  slots: {refund: cash}
- before:
  - I'd like to rent a storage unit
  - edit: {size: 5}
  - edit:
      start: "2027-03-15"
  - edit: {months: 6}
  - edit: {climate: false}
  - edit: {email: sam@example.com}
  text: does confirming mean I get charged now?
  task: rent_unit
