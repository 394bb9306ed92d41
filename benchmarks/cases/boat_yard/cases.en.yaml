# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: Morning, looking to get the boat craned out
  task: lift_out
  slots: {}
- text: She's been in all winter and I need her on the hard to do the anodes
  task: lift_out
  slots: {}
- text: Haul out for Kittiwake, 10.4m, on 22 March please
  task: lift_out
  slots:
    boat_name: Kittiwake
    length: 10.4
    day: '2027-03-22'
- text: is the hoist free wednesday 8am? want a lift and a pressure wash
  task: lift_out
  slots:
    day: '2027-03-10'
    time: 08:00
    wash: true
- text: Pls book lift out, call me on 07700 900256
  task: lift_out
  slots:
    phone: 07700 900256
- text: got a few things on the boat that need fixing
  task: repair
  slots: {}
- text: My outboard won't start
  task: repair
  slots:
    area: engine
    fault: My outboard won't start
- text: Do you have anyone who can sort out boat wiring?
  task: repair
  slots:
    area: electrics
- text: Dear Sirs, I should be grateful for an estimate for repairs to my keel. Regards, Alan Whitcombe
  task: repair
  slots:
    area: hull
    name: Alan Whitcombe
- text: any room for a visiting boat?
  task: visitor_berth
  slots: {}
- text: We're coming down the coast and need a place to stop for a bit
  task: visitor_berth
  slots: {}
- text: Berth for a catamaran 2 to 5 April, six on board
  task: visitor_berth
  slots:
    boat_type: catamaran
    arrival: '2027-04-02'
    departure: '2027-04-05'
    people: 6
- text: arriving tomorrow, need a mooring with electric hook-up
  task: visitor_berth
  slots:
    arrival: '2027-03-09'
    shore_power: true
- text: hi we are german sailboat and search a place in harbour from thursday until saturday
  task: visitor_berth
  slots:
    boat_type: sailing
    arrival: '2027-03-11'
    departure: '2027-03-13'
- text: I'd like to hire a boat for the afternoon
  task: null
- text: Would you be interested in buying my old dinghy?
  task: null
- text: what time's the ferry to the island
  task: null
- text: Can you repair a caravan fridge
  task: null
- text: tell me a joke
  task: null
- text: Could I have a word with the yard foreman?
  task: null
  then: handoff
- before:
  - I'd like to book a lift-out
  text: Second Wind
  task: lift_out
  slots:
    boat_name: Second Wind
- before:
  - I'd like to book a lift-out
  text: She's called Morning Star
  task: lift_out
  slots:
    boat_name: Morning Star
- before:
  - I'd like to book a lift-out
  text: Puffin, 8.2 metres
  task: lift_out
  slots:
    boat_name: Puffin
    length: 8.2
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  text: '11.5'
  task: lift_out
  slots:
    length: 11.5
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  text: she's a 35 footer
  task: lift_out
  slots:
    length: 10.67
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  text: Does that include the bowsprit?
  task: lift_out
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  text: couldn't tell you off the top of my head
  task: lift_out
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  text: Monday next week
  task: lift_out
  slots:
    day: '2027-03-15'
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  text: let me just look at the tide tables
  task: lift_out
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  text: The 23rd would suit, at half past nine
  task: lift_out
  slots:
    day: '2027-03-23'
    time: 09:30
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  text: '1400'
  task: lift_out
  slots:
    time: '14:00'
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  text: Scratch that length, she's 12m not 9
  task: lift_out
  slots:
    length: 12
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: Aye, she's filthy underneath
  task: lift_out
  slots:
    wash: true
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: I'll do that myself thanks
  task: lift_out
  slots:
    wash: false
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: how much extra is the wash
  task: lift_out
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  text: Best to try +44 7700 900631
  task: lift_out
  slots:
    phone: '+447700900631'
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  - edit:
      phone: '+447700900100'
  text: Spot on.
  task: lift_out
  then: confirmed
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  - edit:
      phone: '+447700900100'
  text: Friday's no good after all, can you do the 17th
  task: lift_out
  slots:
    day: '2027-03-17'
- before:
  - I'd like to book a lift-out
  - edit:
      boat_name: Curlew
  - edit:
      length: 9
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      wash: true
  - edit:
      phone: '+447700900100'
  text: Don't bother, I've found another yard
  task: null
- before:
  - My boat needs a repair
  text: electrics
  task: repair
  slots:
    area: electrics
- before:
  - My boat needs a repair
  text: It's the mast I'm worried about
  task: repair
  slots:
    area: rigging
- before:
  - My boat needs a repair
  text: honestly it'd be easier to explain to a human
  task: repair
  then: handoff
- before:
  - My boat needs a repair
  - edit:
      area: engine
  text: Overheats after about 20 minutes and there's white smoke from the exhaust
  task: repair
  slots:
    fault: Overheats after about 20 minutes and there's white smoke from the exhaust
- before:
  - My boat needs a repair
  - edit:
      area: engine
  text: wont go into reverse
  task: repair
  slots:
    fault: wont go into reverse
- before:
  - My boat needs a repair
  - edit:
      area: engine
  text: can I send you a video of it?
  task: repair
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  text: 'yes'
  task: repair
  slots:
    afloat: true
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  text: She's on a trailer in my drive
  task: repair
  slots:
    afloat: false
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  - edit:
      afloat: true
  text: I'm Fiona MacLeod, email fiona.mac@example.net
  task: repair
  slots:
    name: Fiona MacLeod
    email: fiona.mac@example.net
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  - edit:
      afloat: true
  text: Boats, eh. Nothing but a money pit
  task: repair
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  - edit:
      afloat: true
  - edit:
      name: Martin Haze
  text: dgreaves@example.com
  task: repair
  slots:
    email: dgreaves@example.com
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  - edit:
      afloat: true
  - edit:
      name: Martin Haze
  - edit:
      email: owner@example.com
  text: All fine, go ahead and send that over
  task: repair
  then: confirmed
- before:
  - My boat needs a repair
  - edit:
      area: engine
  - edit:
      fault: It loses power at speed
  - edit:
      afloat: true
  - edit:
      name: Martin Haze
  - edit:
      email: owner@example.com
  text: My surname is misspelt, it should be Martin Hayes
  task: repair
  slots:
    name: Martin Hayes
- before:
  - I'd like to reserve a berth
  text: should get in on Thursday, weather permitting
  task: visitor_berth
  slots:
    arrival: '2027-03-11'
- before:
  - I'd like to reserve a berth
  text: in on the 19th, out on the 21st
  task: visitor_berth
  slots:
    arrival: '2027-03-19'
    departure: '2027-03-21'
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  text: sunday
  task: visitor_berth
  slots:
    departure: '2027-03-14'
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  text: We'll stay three nights
  task: visitor_berth
  slots:
    departure: '2027-03-15'
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  text: small motor cruiser
  task: visitor_berth
  slots:
    boat_type: motor
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  text: Forecast's turned nasty so the trip's off, sorry to waste your time
  task: null
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  text: two of us and the dog
  task: visitor_berth
  slots:
    people: 2
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  text: five, and we'll want shore power
  task: visitor_berth
  slots:
    people: 5
    shore_power: true
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  text: no need, we've got solar
  task: visitor_berth
  slots:
    shore_power: false
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  text: are there showers on site?
  task: visitor_berth
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  text: can someone from the marina office ring me about this
  task: visitor_berth
  then: handoff
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  - edit:
      email: skipper@example.com
  text: We'll be leaving on the 16th instead
  task: visitor_berth
  slots:
    departure: '2027-03-16'
- before:
  - I'd like to reserve a berth
  - edit:
      arrival: '2027-03-12'
  - edit:
      departure: '2027-03-14'
  - edit:
      boat_type: sailing
  - edit:
      people: 4
  - edit:
      shore_power: true
  - edit:
      email: skipper@example.com
  text: ok great, lock it in
  task: visitor_berth
  then: confirmed
