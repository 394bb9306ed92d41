- text: door slammed behind me and my keys are on the kitchen table
  task: callout
- text: locked out!! pls send someone
  task: callout
- text: Locked out at 14 Mill Lane, can you come?
  task: callout
  slots:
    address: 14 Mill Lane
- text: My elderly neighbour can't get into her flat
  task: callout
- text: Just moved in and want all the locks swapped
  task: fit
- text: 3 deadbolts fitted on Thursday if possible
  task: fit
  slots:
    count: 3
    kind: deadbolt
    day: '2027-03-11'
- text: thinking of getting a keypad lock put on the front door
  task: fit
  slots:
    kind: smart
- text: my ex still has a key and I don't want it to work any more
  task: fit
- text: could you put new locks in tomorrow at 2pm
  task: fit
  slots:
    day: '2027-03-09'
    time: '14:00'
- text: need four copies of my front door key
  task: keys
  slots:
    copies: 4
- text: the cleaner needs a key of her own
  task: keys
- text: key cutting
  task: keys
- text: I'm locked out of my gmail
  task: null
- text: do you fix boilers
  task: null
- text: any apprenticeships going?
  task: null
- text: Where's a good place for lunch near you
  task: null
- text: do you install cctv
  task: null
- text: I want to talk to an actual human
  task: null
  then: handoff
- text: Could somebody from the office give me a ring?
  task: null
  then: handoff
- before:
  - I need a locksmith to come out
  text: 27 Albion Road
  task: callout
  slots:
    address: 27 Albion Road
- before:
  - I need a locksmith to come out
  text: I'm at Flat 3, 90 Queen Street
  task: callout
  slots:
    address: Flat 3, 90 Queen Street
- before:
  - I need a locksmith to come out
  text: how long will it take you to get here
  task: callout
- before:
  - I need a locksmith to come out
  text: oh never mind, found my keys!
  task: null
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  text: key snapped off inside the barrel
  task: callout
  slots:
    problem: key snapped off inside the barrel
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  text: It turns round and round but nothing happens
  task: callout
  slots:
    problem: It turns round and round but nothing happens
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  text: sorry wrong address, it's 18 Park Road
  task: callout
  slots:
    address: 18 Park Road
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  text: just get me a person
  task: callout
  then: handoff
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  text: yeah got my driving licence
  task: callout
  slots:
    has_id: true
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  text: it's all inside the house
  task: callout
  slots:
    has_id: false
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  text: would a bank card do?
  task: callout
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  text: Yes, and my number is +44 7700 900233
  task: callout
  slots:
    has_id: true
    phone: '+447700900233'
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  - edit:
      has_id: true
  text: +44 7700 900871
  task: callout
  slots:
    phone: '+447700900871'
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  - edit:
      has_id: true
  text: it's freezing out here
  task: callout
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  - edit:
      has_id: true
  - edit:
      phone: '+447700900100'
  text: yes send them asap
  task: callout
  then: confirmed
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  - edit:
      has_id: true
  - edit:
      phone: '+447700900100'
  text: how much is this going to cost me
  task: callout
- before:
  - I need a locksmith to come out
  - edit:
      address: 8 Park Road
  - edit:
      problem: Lock is jammed
  - edit:
      has_id: true
  - edit:
      phone: '+447700900100'
  text: wrong number, use +44 7700 900555
  task: callout
  slots:
    phone: '+447700900555'
- before:
  - I'd like new locks fitted
  text: mortice
  task: fit
  slots:
    kind: deadbolt
- before:
  - I'd like new locks fitted
  text: I'll go with smart locks, two of them
  task: fit
  slots:
    kind: smart
    count: 2
- before:
  - I'd like new locks fitted
  text: what's the difference between a cylinder and a deadbolt
  task: fit
- before:
  - I'd like new locks fitted
  text: the first one
  task: fit
  slots:
    kind: cylinder
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  text: just the one
  task: fit
  slots:
    count: 1
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  text: front and back so 2
  task: fit
  slots:
    count: 2
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  text: '5'
  task: fit
  slots:
    count: 5
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: 44mm
  task: fit
  slots:
    thickness: 44
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: I make it about 4.5 cm
  task: fit
  slots:
    thickness: 45
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: haven't the foggiest
  task: fit
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  text: bear with me, getting the tape measure
  task: fit
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  text: I'm home on Wednesday
  task: fit
  slots:
    day: '2027-03-10'
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  text: next Tuesday at 9am
  task: fit
  slots:
    day: '2027-03-16'
    time: 09:00
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  text: do you work Saturdays?
  task: fit
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  text: 2 would be fine
  task: fit
  slots:
    time: '14:00'
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  text: quarter past ten
  task: fit
  slots:
    time: '10:15'
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  text: sorry can't do that day after all, Friday instead
  task: fit
  slots:
    day: '2027-03-12'
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  text: It's 6 Orchard Close
  task: fit
  slots:
    address: 6 Orchard Close
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  text: I've changed my mind, I'll leave it for now
  task: null
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  - edit:
      address: 8 Park Road
  text: All correct, book it in
  task: fit
  then: confirmed
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  - edit:
      address: 8 Park Road
  text: can we push it to 3pm
  task: fit
  slots:
    time: '15:00'
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  - edit:
      address: 8 Park Road
  text: that'll do nicely
  task: fit
  then: confirmed
- before:
  - I'd like new locks fitted
  - edit:
      kind: cylinder
  - edit:
      count: 2
  - edit:
      thickness: 40
  - edit:
      day: '2027-03-17'
  - edit:
      time: '11:00'
  - edit:
      address: 8 Park Road
  text: hold on don't book yet
  task: fit
- before:
  - I need some keys cut
  text: half a dozen
  task: keys
  slots:
    copies: 6
- before:
  - I need some keys cut
  text: 3 please, name's Dan Reilly
  task: keys
  slots:
    copies: 3
    name: Dan Reilly
- before:
  - I need some keys cut
  - edit:
      copies: 2
  text: my name is Aisha Bello
  task: keys
  slots:
    name: Aisha Bello
- before:
  - I need some keys cut
  - edit:
      copies: 2
  text: make that 4 copies
  task: keys
  slots:
    copies: 4
- before:
  - I need some keys cut
  - edit:
      copies: 2
  - edit:
      name: Sam Lee
  text: j dot marsh at example dot com
  task: keys
  slots:
    email: j.marsh@example.com
- before:
  - I need some keys cut
  - edit:
      copies: 2
  - edit:
      name: Sam Lee
  text: you've been very helpful by the way
  task: keys
