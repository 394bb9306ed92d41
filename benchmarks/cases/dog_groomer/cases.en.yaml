# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "hiya, any chance of fitting my cockapoo in sometime soon"
  task: book_groom
  slots: {}

- text: "nail trim thurs 3pm"
  task: book_groom
  slots: {service: "nails", day: "2027-03-11", time: "15:00"}

- text: "He's rolled in fox poo and absolutely stinks. Could you wash him tomorrow?"
  task: book_groom
  slots: {service: "bath", day: "2027-03-09"}

- text: "Good morning. I should like a full groom for my schnauzer, Otto, on 19 March. He weighs 9kg."
  task: book_groom
  slots: {service: "full_groom", dog_name: "Otto", day: "2027-03-19", weight: 9}

- text: "my doodle is so overgrown she cant see out, needs a haircut badly"
  task: book_groom
  slots: {service: "full_groom"}

- text: "groomign apointment pls"
  task: book_groom
  slots: {}

- text: "Work have just put me on a shift that clashes with our slot, is there another one we could swap to?"
  task: move_appointment
  slots: {}

- text: "can u shift my appt to the 17th at 11am"
  task: move_appointment
  slots: {new_day: "2027-03-17", new_time: "11:00"}

- text: "This is Priya Nair, I'm booked in with you already but need to rearrange"
  task: move_appointment
  slots: {owner_name: "Priya Nair"}

- text: "My car's off the road so I've no way of getting her to you. Could someone fetch her?"
  task: dog_taxi
  slots: {}

- text: "pickup for 2 dogs wednesday from 41 Burton Road"
  task: dog_taxi
  slots: {dogs: 2, day: "2027-03-10", address: "41 Burton Road"}

- text: "do you still do the door to door van thing? want to use it"
  task: dog_taxi
  slots: {}

- text: "My sister just got a puppy and I'd love to put some money towards her first visit as a surprise"
  task: gift_voucher
  slots: {}

- text: "gift card, 75 quid, send it to tom.reilly@example.org"
  task: gift_voucher
  slots: {amount: 75, email: "tom.reilly@example.org"}

- text: "after an e-voucher for my mums birthday"
  task: gift_voucher
  slots: {}

- text: "Can you board my dog for a week while we're in Spain?"
  task: null

- text: "she's been limping since yesterday and won't eat, can someone examine her"
  task: null

- text: "I'm a trainee groomer, have you got any jobs going?"
  task: null

- text: "what time is the last tram to Altrincham"
  task: null

- before:
    - "I'd like to book my dog in for grooming"
  text: "just a wash, leave the coat as it is"
  task: book_groom
  slots: {service: "bath"}

- before:
    - "I'd like to book my dog in for grooming"
  text: "the second one"
  task: book_groom
  slots: {service: "bath"}

- before:
    - "I'd like to book my dog in for grooming"
  text: "whats the difference between the full groom and the de-shedding?"
  task: book_groom

- before:
    - "I'd like to book my dog in for grooming"
  text: "desheding pls, hes a husky called Loki"
  task: book_groom
  slots: {service: "deshed", dog_name: "Loki"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
  text: "She's Peggy"
  task: book_groom
  slots: {dog_name: "Peggy"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
  text: "mr pickles"
  task: book_groom
  slots: {dog_name: "mr pickles"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
  text: "Rufus, and he's about 28 kilos"
  task: book_groom
  slots: {dog_name: "Rufus", weight: 28}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
  text: "Oh sorry, he's actually already got an appointment. I just want to move that one"
  task: move_appointment

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
  text: "vet had him at 14.5 last month"
  task: book_groom
  slots: {weight: 14.5}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
  text: "no idea tbh, never put him on the scales"
  task: book_groom

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
  text: "22 lbs"
  task: book_groom
  slots: {weight: 9.98}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
  text: "can't do Wednesday so let's say Thursday"
  task: book_groom
  slots: {day: "2027-03-11"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
  text: "sat at half nine"
  task: book_groom
  slots: {day: "2027-03-13", time: "09:30"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
  text: "hang on let me find my diary"
  task: book_groom

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
  text: "Is it any dearer on a Saturday?"
  task: book_groom

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
  text: "quarter past two would be lovely"
  task: book_groom
  slots: {time: "14:15"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
  text: "11, and can we do the 15th rather than friday"
  task: book_groom
  slots: {time: "11:00", day: "2027-03-15"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
  text: "you know what, leave it, I'll do him myself in the garden"
  task: null

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
  text: "landline ok? 0161 496 0754"
  task: book_groom
  slots: {phone: "+441614960754"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
  text: "why do you need my number"
  task: book_groom

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "yep that's all spot on, ta"
  task: book_groom
  then: confirmed

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "Her name is Brisket not Biscuit"
  task: book_groom
  slots: {dog_name: "Brisket"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "looks good but make it 1pm"
  task: book_groom
  slots: {time: "13:00"}

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "No, that isn't right"
  task: book_groom

- before:
    - "I'd like to book my dog in for grooming"
    - edit: {service: "full_groom"}
    - edit: {dog_name: "Biscuit"}
    - edit: {weight: 12}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "do I pay now or on the day?"
  task: book_groom

- before:
    - "I need to reschedule my appointment"
  text: "should be under Gareth Llewellyn"
  task: move_appointment
  slots: {owner_name: "Gareth Llewellyn"}

- before:
    - "I need to reschedule my appointment"
  text: "is there an actual human there i can speak to"
  task: move_appointment
  then: handoff

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
  text: "a week tomorrow"
  task: move_appointment
  slots: {new_day: "2027-03-16"}

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
  text: "Honestly it's a right faff having to do all this online"
  task: move_appointment

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
    - edit: {new_day: "2027-03-16"}
  text: "4ish"
  task: move_appointment
  slots: {new_time: "16:00"}

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
    - edit: {new_day: "2027-03-16"}
    - edit: {new_time: "14:00"}
  text: "nah whoever's free is fine"
  task: move_appointment
  slots: {same_groomer: false}

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
    - edit: {new_day: "2027-03-16"}
    - edit: {new_time: "14:00"}
  text: "Oh definitely, she's the only one he trusts"
  task: move_appointment
  slots: {same_groomer: true}

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
    - edit: {new_day: "2027-03-16"}
    - edit: {new_time: "14:00"}
    - edit: {same_groomer: true}
  text: "go ahead"
  task: move_appointment
  then: confirmed

- before:
    - "I need to reschedule my appointment"
    - edit: {owner_name: "Helen Marsh"}
    - edit: {new_day: "2027-03-16"}
    - edit: {new_time: "14:00"}
    - edit: {same_groomer: true}
  text: "On second thoughts I'll keep the original appointment, forget this"
  task: null

- before:
    - "Can you collect my dog from home?"
  text: "we're at Flat 3, 112 Palatine Road, M20 3ZA"
  task: dog_taxi
  slots: {address: "Flat 3, 112 Palatine Road, M20 3ZA"}

- before:
    - "Can you collect my dog from home?"
  text: "how far out do you go?"
  task: dog_taxi

- before:
    - "Can you collect my dog from home?"
    - edit: {address: "8 Elm Grove"}
    - edit: {day: "2027-03-11"}
  text: "just the one"
  task: dog_taxi
  slots: {dogs: 1}

- before:
    - "Can you collect my dog from home?"
    - edit: {address: "8 Elm Grove"}
    - edit: {day: "2027-03-11"}
  text: "three, and yes we'll need them dropping home after"
  task: dog_taxi
  slots: {dogs: 3, return_trip: true}

- before:
    - "Can you collect my dog from home?"
    - edit: {address: "8 Elm Grove"}
    - edit: {day: "2027-03-11"}
    - edit: {dogs: 1}
  text: "I'll come and get him myself after work"
  task: dog_taxi
  slots: {return_trip: false}

- before:
    - "Can you collect my dog from home?"
    - edit: {address: "8 Elm Grove"}
    - edit: {day: "2027-03-11"}
    - edit: {dogs: 1}
    - edit: {return_trip: true}
  text: "Could you put me through to whoever's on the front desk please"
  task: dog_taxi
  then: handoff

- before:
    - "Can you collect my dog from home?"
    - edit: {address: "8 Elm Grove"}
    - edit: {day: "2027-03-11"}
    - edit: {dogs: 1}
    - edit: {return_trip: true}
    - edit: {phone: "+441614960321"}
  text: "oops we're number 18, so 18 Elm Grove"
  task: dog_taxi
  slots: {address: "18 Elm Grove"}

- before:
    - "I'd like to buy a gift voucher"
  text: "thirty five pounds i think"
  task: gift_voucher
  slots: {amount: 35}

- before:
    - "I'd like to buy a gift voucher"
  text: "scrap the voucher, id rather just book my own dog in for a bath"
  task: book_groom
  slots: {service: "bath"}

- before:
    - "I'd like to buy a gift voucher"
    - edit: {amount: 50}
  text: "loved the pics on your insta btw, so cute"
  task: gift_voucher

- before:
    - "I'd like to buy a gift voucher"
    - edit: {amount: 50}
    - edit: {recipient: "Joan Price"}
  text: "beth dot owens at example dot com"
  task: gift_voucher
  slots: {email: "beth.owens@example.com"}

- before:
    - "I'd like to buy a gift voucher"
    - edit: {amount: 50}
    - edit: {recipient: "Joan Price"}
    - edit: {email: "joan.price@example.com"}
  text: "Perfect, she'll be thrilled. Send it!"
  task: gift_voucher
  then: confirmed
