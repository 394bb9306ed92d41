# Model-written and model-labelled. Run with --now 2027-03-08T10:00
- text: need a bike to take some keys from 8 Orchard Lane to 115 Harbour Street
  task: send
  slots: {pickup: 8 Orchard Lane, destination: 115 Harbour Street}
- text: I've got a 3kg box that has to go across town
  task: send
  slots: {weight: 3}
- text: My husband left his laptop at home and needs it at the office
  task: send
  slots: {}
- text: rush job! contract going to Union Station
  task: send
  slots: {speed: express, destination: Union Station}
- text: can i book a curier
  task: send
  slots: {}
- text: Hello, we would like to arrange a collection from 27 Baker Avenue, please.
  task: send
  slots: {pickup: 27 Baker Avenue}
- text: got a cake to drop at a friends place, about 2 kilos, standard is fine
  task: send
  slots: {weight: 2, speed: standard}
- text: Send someone round for an envelope. Call 555 014 2288 on arrival
  task: send
  slots: {phone: 555 014 2288}
- text: can SP3381 come on Thursday instead
  task: reschedule
  slots: {order: SP3381, day: '2027-03-11'}
- text: Something's come up and I'm going to be out when my package is due
  task: reschedule
  slots: {}
- text: pls push my delivery back to tomorrow 5pm
  task: reschedule
  slots: {day: '2027-03-09', time: '17:00'}
- text: I would like to postpone order SP7754 until 16 March at 10:30 am.
  task: reschedule
  slots: {order: SP7754, day: '2027-03-16', time: '10:30'}
- text: reshedule my drop off
  task: reschedule
  slots: {}
- text: the slot you gave me doesn't work anymore, got a later one?
  task: reschedule
  slots: {}
- text: The vase you delivered is in pieces
  task: claim
  slots: {problem: damaged}
- text: order SP5120 has gone missing, I want my $85 back
  task: claim
  slots: {order: SP5120, problem: lost, amount: 85}
- text: Your rider turned up three hours late and I expect to be reimbursed.
  task: claim
  slots: {problem: late}
- text: box was crushed and the mug inside is broken. i have the receipt
  task: claim
  slots: {problem: damaged, has_receipt: true}
- text: how do i get compensaton for SP6603
  task: claim
  slots: {order: SP6603}
- text: Filing an insurance claim on a shipment, reply to accounts@example.com
  task: claim
  slots: {email: accounts@example.com}
- {text: I'd like to work for you as a rider, task: null}
- {text: 'Can you fix a puncture on my bike?', task: null}
- {text: I need to ship a container of furniture to Australia, task: null}
- {text: can i rent one of your cargo bikes for the weekend, task: null}
- {text: tell me a joke about penguins, task: null}
- before: [I want to send a parcel]
  text: it's at 54 Linden Road
  task: send
  slots: {pickup: 54 Linden Road}
- before: [I want to send a parcel]
  text: from 3 Castle Square to 90 Elm Drive
  task: send
  slots: {pickup: 3 Castle Square, destination: 90 Elm Drive}
- before: [I want to send a parcel]
  text: How far out do your riders go?
  task: send
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  text: Riverside Dental Clinic
  task: send
  slots: {destination: Riverside Dental Clinic}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  text: to 21 Foundry Way, it weighs 6 kg
  task: send
  slots: {destination: 21 Foundry Way, weight: 6}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  text: one sec, asking my colleague for the address
  task: send
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  text: maybe 400 grams
  task: send
  slots: {weight: 0.4}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  text: one and a half kilos and I need it express
  task: send
  slots: {weight: 1.5, speed: express}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  text: wait the pickup is wrong, it's 17 Park Row
  task: send
  slots: {pickup: 17 Park Row}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  text: 555-019-7731
  task: send
  slots: {phone: 555-019-7731}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  text: nah dont bother, ill take it over myself
  task: null
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  text: Will my number be shared with anyone else?
  task: send
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  - edit: {phone: '+12025550143'}
  text: looks good, send the rider
  task: send
  then: confirmed
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  - edit: {phone: '+12025550143'}
  text: can you bump it up to express
  task: send
  slots: {speed: express}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  - edit: {phone: '+12025550143'}
  text: just weighed it, actually 5kg
  task: send
  slots: {weight: 5}
- before:
  - I want to send a parcel
  - edit: {pickup: 12 Mill Road}
  - edit: {destination: 40 King Street}
  - edit: {weight: 3}
  - edit: {phone: '+12025550143'}
  text: what's this going to cost me?
  task: send
- before: [I need to reschedule a delivery]
  text: the text says SP8842
  task: reschedule
  slots: {order: SP8842}
- before: [I need to reschedule a delivery]
  text: SP4417, and Saturday would be ideal
  task: reschedule
  slots: {order: SP4417, day: '2027-03-13'}
- before: [I need to reschedule a delivery]
  text: where would i find that
  task: reschedule
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  text: wendesday
  task: reschedule
  slots: {day: '2027-03-10'}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  text: the 18th at noon
  task: reschedule
  slots: {day: '2027-03-18', time: '12:00'}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  text: half past six in the evening
  task: reschedule
  slots: {time: '18:30'}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  text: sorry not Thursday, I meant Friday
  task: reschedule
  slots: {day: '2027-03-12'}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  text: get me a dispatcher, a real person
  task: reschedule
  then: handoff
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  text: sure, the porch is safe
  task: reschedule
  slots: {leave_at_door: true}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  text: Please don't, things get stolen round here
  task: reschedule
  slots: {leave_at_door: false}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  - edit: {leave_at_door: true}
  text: 👍 confirm
  task: reschedule
  then: confirmed
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  - edit: {leave_at_door: true}
  text: an hour later would be better, so 3pm
  task: reschedule
  slots: {time: '15:00'}
- before:
  - I need to reschedule a delivery
  - edit: {order: SP1042}
  - edit: {day: '2027-03-11'}
  - edit: {time: '14:00'}
  - edit: {leave_at_door: true}
  text: Never mind, keep the original slot. I don't want to change anything.
  task: null
- before: [I want to make a claim]
  text: its SP9015 and it arrived broken
  task: claim
  slots: {order: SP9015, problem: damaged}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  text: it never turned up and nobody knows where it is
  task: claim
  slots: {problem: lost}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  text: damagd
  task: claim
  slots: {problem: damaged}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  text: a hundred and twenty dollars
  task: claim
  slots: {amount: 120}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  text: $64.50, and yes I've got the receipt
  task: claim
  slots: {amount: 64.5, has_receipt: true}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  text: It was a birthday present for my mum too.
  task: claim
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  text: threw it away unfortunately
  task: claim
  slots: {has_receipt: false}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  text: use d.okafor@example.net
  task: claim
  slots: {email: d.okafor@example.net}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  text: I want to talk to your manager
  task: claim
  then: handoff
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  - edit: {email: sender@example.com}
  text: the amount should be 95 not 75
  task: claim
  slots: {amount: 95}
- before:
  - I want to make a claim
  - edit: {order: SP2210}
  - edit: {problem: damaged}
  - edit: {amount: 75}
  - edit: {has_receipt: true}
  - edit: {email: sender@example.com}
  text: Yes, that is accurate. Please submit it.
  task: claim
  then: confirmed
