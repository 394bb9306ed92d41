# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: alright mate, after a mini digger for next monday
  task: hire
  slots:
    tool: digger
    start: '2027-03-15'
- text: Hello, I wonder if I could borrow a pressure washer for a couple of days?
  task: hire
  slots:
    tool: washer
    days: 2
- text: SDS drill, tomorrow, 1 day, I'll collect
  task: hire
  slots:
    tool: drill
    start: '2027-03-09'
    days: 1
    delivery: false
- text: I'm doing up my floorboards and don't want to buy a machine just for one job
  task: hire
- text: need to get some kit booked in for a job
  task: hire
  slots: {}
- text: We need a generator delivered on 22 March for two weeks
  task: hire
  slots:
    tool: generator
    delivery: true
    start: '2027-03-22'
    days: 14
- text: got any concrete mixers available?
  task: hire
  slots:
    tool: mixer
- text: The sander I picked up this morning is making a horrible grinding noise
  task: report_fault
- text: your digger's packed in and I've got three lads stood about
  task: report_fault
- text: Who do I tell about a faulty machine?
  task: report_fault
  slots: {}
- text: jet wash you sent us is leaking, can someone come out
  task: report_fault
- text: pls cancel BH7719
  task: cancel_hire
  slots:
    reference: BH7719
- text: The job's been delayed so I'll have to cancel what I booked
  task: cancel_hire
  slots:
    reason: postponed
- text: I reserved something with you last week but won't be needing it after all
  task: cancel_hire
  slots: {}
- text: I've got an old cement mixer to sell, interested?
  task: null
- text: Can you send me a copy of last month's VAT invoice
  task: null
- text: do you do wedding car hire
  task: null
- text: where's your yard
  task: null
- text: put me through to someone on the hire desk
  task: null
  then: handoff
- text: Can you recommend a good plasterer round here?
  task: null
- before:
  - I'd like to hire a tool
  text: jet wash
  task: hire
  slots:
    tool: washer
- before:
  - I'd like to hire a tool
  text: The floor sander, starting Wednesday if poss
  task: hire
  slots:
    tool: sander
    start: '2027-03-10'
- before:
  - I'd like to hire a tool
  text: do I need a licence for the digger?
  task: hire
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  text: day after tomorrow
  task: hire
  slots:
    start: '2027-03-10'
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  text: From the 17th for 4 days
  task: hire
  slots:
    start: '2027-03-17'
    days: 4
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  text: dunno yet, waiting to hear from the builder
  task: hire
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  text: '5'
  task: hire
  slots:
    days: 5
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  text: a week should do it
  task: hire
  slots:
    days: 7
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  text: oh wait its the drill I want not the mixer
  task: hire
  slots:
    tool: drill
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  text: No, I'll come and get it in the van
  task: hire
  slots:
    delivery: false
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  text: yes to 118 Moorside Avenue
  task: hire
  slots:
    delivery: true
    address: 118 Moorside Avenue
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  text: How much is delivery?
  task: hire
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  text: Unit 6, Calder Industrial Estate, Halifax
  task: hire
  slots:
    address: Unit 6, Calder Industrial Estate, Halifax
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  text: actually I'll pick it up myself
  task: hire
  slots:
    delivery: false
    address: null
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  text: marek kowalczyk
  task: hire
  slots:
    name: marek kowalczyk
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  text: It's Sue Talbot, and my number's 07845 210936
  task: hire
  slots:
    name: Sue Talbot
    phone: 07845 210936
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  - edit:
      name: Dave Pickering
  text: bear with me, new phone, I need to look it up
  task: hire
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  - edit:
      name: Dave Pickering
  text: this is taking too long, I'll go somewhere else
  task: null
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  - edit:
      name: Dave Pickering
  - edit:
      phone: '+447911123456'
  text: spot on, book it
  task: hire
  then: confirmed
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  - edit:
      name: Dave Pickering
  - edit:
      phone: '+447911123456'
  text: Could we start on Friday instead and keep it for 4 days?
  task: hire
  slots:
    start: '2027-03-12'
    days: 4
- before:
  - I'd like to hire a tool
  - edit:
      tool: mixer
  - edit:
      start: '2027-03-11'
  - edit:
      days: 3
  - edit:
      delivery: true
  - edit:
      address: 40 Station Road
  - edit:
      name: Dave Pickering
  - edit:
      phone: '+447911123456'
  text: what happens if I bring it back a day late
  task: hire
- before:
  - I need to report a fault
  text: it's the excavator
  task: report_fault
  slots:
    tool: digger
- before:
  - I need to report a fault
  - edit:
      tool: generator
  text: pull cord snapped
  task: report_fault
  slots:
    problem: pull cord snapped
- before:
  - I need to report a fault
  - edit:
      tool: generator
  text: It runs for a minute then stops and there's black smoke
  task: report_fault
  slots:
    problem: It runs for a minute then stops and there's black smoke
- before:
  - I need to report a fault
  - edit:
      tool: generator
  text: I want to speak to the manager
  task: report_fault
  then: handoff
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  text: two and a half
  task: report_fault
  slots:
    hours_used: 2.5
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  text: only had it going 30 minutes
  task: report_fault
  slots:
    hours_used: 0.5
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  text: no idea, the lads were using it
  task: report_fault
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  text: definitely, can't work without one
  task: report_fault
  slots:
    replacement: true
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  text: Second time this has happened, by the way.
  task: report_fault
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  text: 8am
  task: report_fault
  slots:
    visit_time: 08:00
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  text: Noon is fine, get him to ring 07533 908142
  task: report_fault
  slots:
    visit_time: '12:00'
    phone: 07533 908142
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  text: 0161 496 0732
  task: report_fault
  slots:
    phone: 0161 496 0732
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  text: never mind, it's going again now, it was just out of fuel
  task: null
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  - edit:
      phone: '+447911123456'
  text: thats right cheers
  task: report_fault
  then: confirmed
- before:
  - I need to report a fault
  - edit:
      tool: generator
  - edit:
      problem: cuts out under load
  - edit:
      hours_used: 5
  - edit:
      replacement: true
  - edit:
      visit_time: '14:00'
  - edit:
      phone: '+447911123456'
  text: 2 is no good actually, make it 4pm
  task: report_fault
  slots:
    visit_time: '16:00'
- before:
  - I want to cancel my booking
  text: BH5580
  task: cancel_hire
  slots:
    reference: BH5580
- before:
  - I want to cancel my booking
  text: The email says BH0913
  task: cancel_hire
  slots:
    reference: BH0913
- before:
  - I want to cancel my booking
  text: where would I find that?
  task: cancel_hire
- before:
  - I want to cancel my booking
  - edit:
      reference: BH3307
  text: forecast is chucking it down all week
  task: cancel_hire
  slots:
    reason: weather
- before:
  - I want to cancel my booking
  - edit:
      reference: BH3307
  text: Found one cheaper elsewhere, sorry
  task: cancel_hire
  slots:
    reason: price
- before:
  - I want to cancel my booking
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  text: I'd like my money back please
  task: cancel_hire
  slots:
    keep_credit: false
- before:
  - I want to cancel my booking
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  - edit:
      keep_credit: false
  text: use accounts@hartbuild.example.com
  task: cancel_hire
  slots:
    email: accounts@hartbuild.example.com
- before:
  - I want to cancel my booking
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  - edit:
      keep_credit: false
  - edit:
      email: dave.p@example.com
  text: Yes, cancel it
  task: cancel_hire
  then: confirmed
- before:
  - I want to cancel my booking
  - edit:
      reference: BH3307
  - edit:
      reason: postponed
  - edit:
      keep_credit: false
  - edit:
      email: dave.p@example.com
  text: Actually don't cancel, I'll keep the booking
  task: null
