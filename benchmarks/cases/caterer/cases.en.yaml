- text: hi, looking for someone to do the food at our engagement do
  task: event
- text: 'Quote please: buffet, 60 people, 17 April'
  task: event
  slots:
    style: buffet
    guests: 60
    day: '2027-04-17'
- text: my parents' golden anniversary is coming up and I can't face cooking for everyone
  task: event
- text: bbq for 45 staff, what would that run us
  task: event
  slots:
    style: barbecue
    guests: 45
- text: Good morning. Could you quote for a sit-down dinner on 5 June?
  task: event
  slots:
    style: plated
    day: '2027-06-05'
- text: can i get a lemon cake for friday
  task: cake
  slots:
    flavour: lemon
    day: '2027-03-12'
- text: 2kg vanilla cake, pick up tomorrow 3pm
  task: cake
  slots:
    flavour: vanilla
    weight: 2
    day: '2027-03-09'
    time: '15:00'
- text: need something to stick the candles in for my son's birthday
  task: cake
- text: cake order
  task: cake
- text: I'd like to raise an issue about an order you delivered
  task: feedback
- text: we weren't happy with what you sent us, who do I tell
  task: feedback
- text: are you hiring kitchen porters
  task: null
- text: Could you share your recipe for sponge cake?
  task: null
- text: I sell catering equipment and wanted to send a brochure
  task: null
- text: what's the weather doing this weekend
  task: null
- text: do you rent marquees
  task: null
- text: Is there a real person I can chat to
  task: null
  then: handoff
- text: put me through to the owner pls
  task: null
  then: handoff
- text: hello there
  task: null
- before:
  - I'd like a catering quote
  text: 22 May
  task: event
  slots:
    day: '2027-05-22'
- before:
  - I'd like a catering quote
  text: It's on the 27th and we're expecting 70
  task: event
  slots:
    day: '2027-03-27'
    guests: 70
- before:
  - I'd like a catering quote
  text: we haven't fixed a date yet
  task: event
- before:
  - I'd like a catering quote
  text: how much notice do you usually need?
  task: event
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  text: '120'
  task: event
  slots:
    guests: 120
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  text: should be about thirty five of us
  task: event
  slots:
    guests: 35
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  text: 40 adults and 10 kids
  task: event
  slots:
    guests: 50
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  text: 90, buffet style
  task: event
  slots:
    guests: 90
    style: buffet
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  text: hang on let me count
  task: event
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: bbq sounds fun
  task: event
  slots:
    style: barbecue
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: Not a buffet, we want a proper sit-down meal
  task: event
  slots:
    style: plated
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: is the buffet cheaper than plated?
  task: event
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  text: oh sorry it's 65 guests not 50
  task: event
  slots:
    guests: 65
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  text: yes please
  task: event
  slots:
    staff: true
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  text: nah we'll serve ourselves
  task: event
  slots:
    staff: false
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  text: do they cost extra
  task: event
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  text: send it to priya.n@example.com thanks
  task: event
  slots:
    email: priya.n@example.com
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  text: forget it, we'll do the food ourselves
  task: null
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: Looks spot on, send it over
  task: event
  then: confirmed
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: yes but change the date to 24 April
  task: event
  slots:
    day: '2027-04-24'
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: does this commit me to anything?
  task: event
- before:
  - I'd like a catering quote
  - edit:
      day: '2027-04-10'
  - edit:
      guests: 50
  - edit:
      style: buffet
  - edit:
      staff: true
  - edit:
      email: sam@example.com
  text: actually we won't need the waiters
  task: event
  slots:
    staff: false
- before:
  - I want to order a cake
  text: choc
  task: cake
  slots:
    flavour: chocolate
- before:
  - I want to order a cake
  text: she loves lemon so that one
  task: cake
  slots:
    flavour: lemon
- before:
  - I want to order a cake
  text: vanilla, 3 kilos
  task: cake
  slots:
    flavour: vanilla
    weight: 3
- before:
  - I want to order a cake
  text: does the chocolate one have nuts in
  task: cake
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  text: '1.5'
  task: cake
  slots:
    weight: 1.5
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  text: just a small one, 750g
  task: cake
  slots:
    weight: 0.75
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  text: no idea tbh
  task: cake
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  text: Saturday at 11am
  task: cake
  slots:
    day: '2027-03-13'
    time: '11:00'
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  text: day after tomorrow
  task: cake
  slots:
    day: '2027-03-10'
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  text: I can swing by at half past four
  task: cake
  slots:
    time: '16:30'
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  text: can I speak with someone in the kitchen about this
  task: cake
  then: handoff
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  text: Tom Okafor
  task: cake
  slots:
    name: Tom Okafor
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  text: pop it under Hughes please
  task: cake
  slots:
    name: Hughes
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  text: she's going to be so surprised!
  task: cake
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: Sam Lee
  text: yep go for it
  task: cake
  then: confirmed
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: Sam Lee
  text: make it lemon instead
  task: cake
  slots:
    flavour: lemon
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: Sam Lee
  text: one sec, checking with my wife
  task: cake
- before:
  - I want to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 1
  - edit:
      day: '2027-03-19'
  - edit:
      time: '12:00'
  - edit:
      name: Sam Lee
  text: Perfect, thank you so much
  task: cake
  then: confirmed
- before:
  - I want to report a problem with my order
  text: The soup arrived cold and two trays were missing
  task: feedback
  slots:
    details: The soup arrived cold and two trays were missing
- before:
  - I want to report a problem with my order
  text: driver was an hour late and nobody called us
  task: feedback
  slots:
    details: driver was an hour late and nobody called us
- before:
  - I want to report a problem with my order
  text: I'd rather explain it to a human
  task: feedback
  then: handoff
- before:
  - I want to report a problem with my order
  - edit:
      details: Cold food
  text: my mobile is +44 7700 900412
  task: feedback
  slots:
    phone: '+447700900412'
- before:
  - I want to report a problem with my order
  - edit:
      details: Cold food
  text: why do you need my number
  task: feedback
- before:
  - I want to report a problem with my order
  - edit:
      details: Cold food
  text: never mind, it's not worth the bother
  task: null
