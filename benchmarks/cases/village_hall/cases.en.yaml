# Run with --now 2027-03-08T10:00 (Monday, UTC)
- text: Hello, I'm looking for a venue for my mum's 80th
  task: hire
- text: main hall 27 March for 60 people please
  task: hire
  slots:
    room: main
    day: '2027-03-27'
    guests: 60
- text: could we have the committee room thursday at 7pm for 2 hours
  task: hire
  slots:
    room: committee
    day: '2027-03-11'
    start: '19:00'
    duration: 2
- text: our knitting group has outgrown my front room, can you fit us in
  task: hire
- text: hall hire
  task: hire
- text: Is the garden room available tomorrow?
  task: hire
  slots:
    room: garden
    day: '2027-03-09'
- text: Need to let someone know about a fault in the building
  task: fault
- text: hi got a repair that needs logging
  task: fault
- text: The fire door won't shut
  task: fault
  slots:
    problem: The fire door won't shut
- text: 3 for the barn dance pls
  task: tickets
  slots:
    event: dance
    count: 3
- text: My husband and I would love to come to the film night
  task: tickets
  slots:
    event: film
    count: 2
- text: is it too late to get tickets
  task: tickets
- text: saw the poster for the quiz, how do i get in on that
  task: tickets
  slots:
    event: quiz
- text: when's bin day
  task: null
- text: I want to report a pothole on the high street
  task: null
- text: Can I book a hotel room near the village?
  task: null
- text: did anyone hand in a blue scarf
  task: null
- text: where do I buy train tickets
  task: null
- text: May I speak with the bookings secretary in person please
  task: null
  then: handoff
- before:
  - I'd like to hire a room
  text: the big one
  task: hire
  slots:
    room: main
- before:
  - I'd like to hire a room
  text: Committee room will do, there's only 8 of us
  task: hire
  slots:
    room: committee
    guests: 8
- before:
  - I'd like to hire a room
  text: garden rm
  task: hire
  slots:
    room: garden
- before:
  - I'd like to hire a room
  text: how many does the garden room hold?
  task: hire
- before:
  - I'd like to hire a room
  - edit:
      room: main
  text: 3rd April
  task: hire
  slots:
    day: '2027-04-03'
- before:
  - I'd like to hire a room
  - edit:
      room: main
  text: We were hoping for Friday next week
  task: hire
  slots:
    day: '2027-03-19'
- before:
  - I'd like to hire a room
  - edit:
      room: main
  text: sunday from 10am
  task: hire
  slots:
    day: '2027-03-14'
    start: '10:00'
- before:
  - I'd like to hire a room
  - edit:
      room: main
  text: we haven't decided yet
  task: hire
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  text: 6.30pm
  task: hire
  slots:
    start: '18:30'
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  text: midday, for four hours
  task: hire
  slots:
    start: '12:00'
    duration: 4
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  text: Sorry I meant the 21st
  task: hire
  slots:
    day: '2027-03-21'
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  text: two and a half
  task: hire
  slots:
    duration: 2.5
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  text: 90 mins should do it
  task: hire
  slots:
    duration: 1.5
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  text: does that include setting up time
  task: hire
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  text: about 35
  task: hire
  slots:
    guests: 35
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  text: 20 kids and 10 adults
  task: hire
  slots:
    guests: 30
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  text: one sec, just counting the list
  task: hire
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  text: yes for teas and coffees
  task: hire
  slots:
    kitchen: true
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  text: We're bringing sandwiches so won't need it
  task: hire
  slots:
    kitchen: false
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  text: is there a dishwasher?
  task: hire
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  text: Margaret O'Neill
  task: hire
  slots:
    name: Margaret O'Neill
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  text: pop it under Dev Patel ta
  task: hire
  slots:
    name: Dev Patel
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  text: Leave it, we've found somewhere else
  task: null
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: Jo Marsh
  text: Lovely, that's just right
  task: hire
  then: confirmed
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: Jo Marsh
  text: more like 55 people now
  task: hire
  slots:
    guests: 55
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: Jo Marsh
  text: we don't need the kitchen after all
  task: hire
  slots:
    kitchen: false
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: Jo Marsh
  text: are bouncy castles allowed
  task: hire
- before:
  - I'd like to hire a room
  - edit:
      room: main
  - edit:
      day: '2027-03-20'
  - edit:
      start: '14:00'
  - edit:
      duration: 3
  - edit:
      guests: 40
  - edit:
      kitchen: true
  - edit:
      name: Jo Marsh
  text: go for it 👍
  task: hire
  then: confirmed
- before:
  - I want to report a problem
  text: two of the lights over the stage keep flickering
  task: fault
  slots:
    problem: two of the lights over the stage keep flickering
- before:
  - I want to report a problem
  text: No hot water in the ladies
  task: fault
  slots:
    problem: No hot water in the ladies
- before:
  - I want to report a problem
  text: can i just talk to someone about it
  task: fault
  then: handoff
- before:
  - I want to report a problem
  - edit:
      problem: the tap is dripping
  text: yesterday evening
  task: fault
  slots:
    noticed: '2027-03-07'
- before:
  - I want to report a problem
  - edit:
      problem: the tap is dripping
  text: It was at badminton on Thursday
  task: fault
  slots:
    noticed: '2027-03-04'
- before:
  - I want to report a problem
  - edit:
      problem: the tap is dripping
  text: can't remember sorry
  task: fault
- before:
  - I want to report a problem
  - edit:
      problem: the tap is dripping
  - edit:
      noticed: '2027-03-06'
  text: b.hughes@example.org
  task: fault
  slots:
    email: b.hughes@example.org
- before:
  - I want to report a problem
  - edit:
      problem: the tap is dripping
  - edit:
      noticed: '2027-03-06'
  text: why do you need my email
  task: fault
- before:
  - I want to report a problem
  - edit:
      problem: the tap is dripping
  - edit:
      noticed: '2027-03-06'
  - edit:
      email: jo@example.com
  text: yes send that off
  task: fault
  then: confirmed
- before:
  - I'd like to reserve tickets
  text: the movie, 5 of us
  task: tickets
  slots:
    event: film
    count: 5
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  text: just me
  task: tickets
  slots:
    count: 1
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  text: do under 5s need one?
  task: tickets
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  - edit:
      count: 4
  text: It's Gill Turner, 07700 900654
  task: tickets
  slots:
    name: Gill Turner
    phone: '+447700900654'
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: Tom Bell
  text: 01632 960123
  task: tickets
  slots:
    phone: '+441632960123'
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: Tom Bell
  text: we came last at the last one lol
  task: tickets
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: Tom Bell
  - edit:
      phone: '+447700900222'
  text: make that six
  task: tickets
  slots:
    count: 6
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: Tom Bell
  - edit:
      phone: '+447700900222'
  text: dont bother, just realised we're away
  task: null
- before:
  - I'd like to reserve tickets
  - edit:
      event: quiz
  - edit:
      count: 4
  - edit:
      name: Tom Bell
  - edit:
      phone: '+447700900222'
  text: All good thank you
  task: tickets
  then: confirmed
