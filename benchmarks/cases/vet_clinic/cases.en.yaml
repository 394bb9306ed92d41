# Model-written and model-labelled. Run with --now 2027-03-08T10:00
- text: hi can i get my cat seen tomorrow at 10am
  task: appointment
  slots: {species: cat, day: '2027-03-09', time: '10:00'}
- text: Our dog has been limping since the weekend and it isn't getting any better
  task: appointment
  slots: {species: dog}
- text: Good morning. I should like to arrange a consultation for my rabbit, Clover, on 17 March.
  task: appointment
  slots: {species: rabbit, pet_name: Clover, day: '2027-03-17'}
- text: any slots friday?
  task: appointment
  slots: {day: '2027-03-12'}
- text: need an apointment for my guinea pig
  task: appointment
  slots: {species: guinea_pig}
- text: Milo is due his booster jab
  task: appointment
  slots: {pet_name: Milo}
- text: just got a kitten and want someone to give her a once over, Wednesday 2:30pm if poss
  task: appointment
  slots: {species: cat, day: '2027-03-10', time: '14:30'}
- text: I found a lump on my labrador's neck, could somebody take a look
  task: appointment
  slots: {species: dog}
- text: vet visit pls, my number is 07911 123456
  task: appointment
  slots: {phone: '+447911123456'}
- text: We're down to the last three pills, can you sort out some more?
  task: refill
  slots: {}
- text: Could I reorder Vetmedin please, he weighs 11.5kg now
  task: refill
  slots: {medicine: Vetmedin, weight: 11.5}
- text: repeat perscription for gabapentin
  task: refill
  slots: {medicine: gabapentin}
- text: 3 packs of Thyronorm please, and post them to me
  task: refill
  slots: {medicine: Thyronorm, packs: 3, by_post: true}
- text: her eye drops have run out
  task: refill
  slots: {}
- text: Same meds as last month please. Email me on j.pryce@example.com when they're ready
  task: refill
  slots: {email: j.pryce@example.com}
- text: We're off to Portugal and have nobody to mind the dog
  task: boarding
  slots: {species: dog}
- text: cattery space 20 to 27 March?
  task: boarding
  slots: {species: cat, drop_off: '2027-03-20', pick_up: '2027-03-27'}
- text: Could my bunny stay with you from Thursday until Saturday? She's fully vaccinated.
  task: boarding
  slots: {species: rabbit, drop_off: '2027-03-11', pick_up: '2027-03-13', vaccinated: true}
- text: i want to board my puppy, dropping him off on april 2nd
  task: boarding
  slots: {species: dog, drop_off: '2027-04-02'}
- text: going into hospital for a bit and need overnight care for my pet
  task: boarding
  slots: {}
- {text: 'Can I book my poodle in for a haircut and blow dry?', task: null}
- {text: do you have any kittens up for adoption, task: null}
- {text: I'm a student looking for a work placement at your practice, task: null}
- {text: I need to book a dog walker for weekday lunchtimes, task: null}
- {text: whats the best way to get red wine out of a carpet, task: null}
- before: [I'd like to book an appointment]
  text: she's called Pickle
  task: appointment
  slots: {pet_name: Pickle}
- before: [I'd like to book an appointment]
  text: Rufus, he's a dog
  task: appointment
  slots: {pet_name: Rufus, species: dog}
- before: [I'd like to book an appointment]
  text: why do you need to know that?
  task: appointment
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  text: a border collie
  task: appointment
  slots: {species: dog}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  text: rabit
  task: appointment
  slots: {species: rabbit}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  text: day after tomorrow works
  task: appointment
  slots: {day: '2027-03-10'}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  text: Tuesday next week at quarter past nine in the morning
  task: appointment
  slots: {day: '2027-03-16', time: '09:15'}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  text: hang on, let me find my diary
  task: appointment
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  text: sorry her name is Lola not Luna
  task: appointment
  slots: {pet_name: Lola}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  text: 4ish, say 4.15
  task: appointment
  slots: {time: '16:15'}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  text: How long does a consultation usually take?
  task: appointment
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  text: you know what, forget it, she seems fine now
  task: null
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  text: best to use my mobile 07400 555123
  task: appointment
  slots: {phone: '+447400555123'}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  text: can I just speak to the receptionist
  task: appointment
  then: handoff
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  - edit: {phone: '+447911654321'}
  text: yep that's all correct
  task: appointment
  then: confirmed
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  - edit: {phone: '+447911654321'}
  text: can't do Thursday after all, Friday please
  task: appointment
  slots: {day: '2027-03-12'}
- before:
  - I'd like to book an appointment
  - edit: {pet_name: Luna}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  - edit: {phone: '+447911654321'}
  text: is there parking outside?
  task: appointment
- before: [I need a repeat prescription]
  text: I think it's called Fortekor
  task: refill
  slots: {medicine: Fortekor}
- before: [I need a repeat prescription]
  text: prednisolone, 2 packs
  task: refill
  slots: {medicine: prednisolone, packs: 2}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  text: about four and a half kilos
  task: refill
  slots: {weight: 4.5}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  text: 900g
  task: refill
  slots: {weight: 0.9}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  text: he hates the scales lol
  task: refill
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  text: no I'll pop in and collect it
  task: refill
  slots: {by_post: false}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  text: yes please, and my email is tomh@example.org
  task: refill
  slots: {by_post: true, email: tomh@example.org}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  text: How much is postage?
  task: refill
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  - edit: {by_post: true}
  text: sara dot quinn at example dot com
  task: refill
  slots: {email: sara.quinn@example.com}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  - edit: {by_post: true}
  text: oops, she's 18 kg, not 8
  task: refill
  slots: {weight: 18}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  - edit: {by_post: true}
  - edit: {email: owner@example.com}
  text: make that three packs
  task: refill
  slots: {packs: 3}
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  - edit: {by_post: true}
  - edit: {email: owner@example.com}
  text: Lovely, go ahead and order it.
  task: refill
  then: confirmed
- before:
  - I need a repeat prescription
  - edit: {medicine: Metacam}
  - edit: {weight: 8}
  - edit: {by_post: true}
  - edit: {email: owner@example.com}
  text: dont order it, just found a full box in the cupboard. cancel
  task: null
- before: [I'd like to book boarding]
  text: it's our old tabby cat
  task: boarding
  slots: {species: cat}
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  text: drop off on the 19th and collect on the 23rd
  task: boarding
  slots: {drop_off: '2027-03-19', pick_up: '2027-03-23'}
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  text: This is the first time we've left him so I'm a bit nervous
  task: boarding
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  text: we'll fetch him on 22 march
  task: boarding
  slots: {pick_up: '2027-03-22'}
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  text: he's had all his jabs
  task: boarding
  slots: {vaccinated: true}
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  text: no, they're overdue I'm afraid
  task: boarding
  slots: {vaccinated: false}
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  text: I'd rather discuss this with an actual human being
  task: boarding
  then: handoff
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  - edit: {vaccinated: true}
  text: Scrap the boarding, what I need is a repeat prescription instead
  task: refill
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  - edit: {vaccinated: true}
  - edit: {phone: '+447911654321'}
  text: flight's changed so pick up will be the 21st
  task: boarding
  slots: {pick_up: '2027-03-21'}
- before:
  - I'd like to book boarding
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  - edit: {vaccinated: true}
  - edit: {phone: '+447911654321'}
  text: hold on, I need to check with my wife before I confirm
  task: boarding
