# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "yo got anything open tonight for 3 ppl"
  task: book_game
  slots: {day: "2027-03-08", players: 3}

- text: "haunted asylum, fri, 8:30pm, six of us"
  task: book_game
  slots: {room: "asylum", day: "2027-03-12", time: "20:30", players: 6}

- text: "My in-laws are in town and we've never tried one of these locked room puzzle things. We'd love to give it a shot!"
  task: book_game
  slots: {}

- text: "resrve the pharoah room"
  task: book_game
  slots: {room: "tomb"}

- text: "Hello, could I please get a slot in the Space Station on March 21st? The name is Alan Whitaker."
  task: book_game
  slots: {room: "space", day: "2027-03-21", name: "Alan Whitaker"}

- text: "we failed the vault one last year and want a rematch"
  task: book_game
  slots: {room: "heist"}

- text: "My boss put me in charge of the office outing, around 30 people. Can you handle that?"
  task: private_event
  slots: {occasion: "corporate", guests: 30}

- text: "looking to throw my son's 13th bday party at your place on April 10"
  task: private_event
  slots: {occasion: "birthday", day: "2027-04-10"}

- text: "full venue buyout, 4 hours, with catering"
  task: private_event
  slots: {duration: 4, catering: true}

- text: "Half our group has the flu so we won't be coming after all, sorry"
  task: cancel_booking
  slots: {}

- text: "cancle LK7730"
  task: cancel_booking
  slots: {reference: "LK7730"}

- text: "Please drop our reservation, number LK2209, and just give me store credit"
  task: cancel_booking
  slots: {reference: "LK2209", refund: "credit"}

- text: "pretty sure my airpods are still in one of your lockers from yesterday"
  task: lost_item
  slots: {item: "airpods", visit_day: "2027-03-07"}

- text: "We did the heist on Saturday and my daughter came home without her glasses"
  task: lost_item
  slots: {item: "glasses", room: "heist", visit_day: "2027-03-06"}

- text: "who do i ask about stuff people leave behind? missing a couple things"
  task: lost_item
  slots: {}

- text: "I design puzzles and props, would you be interested in buying some?"
  task: null

- text: "locked out of my apartment, can you send someone to open the door"
  task: null

- text: "book me a hotel room near pike place"
  task: null

- text: "can I buy one of your t-shirts online"
  task: null

- text: "who won the seahawks game"
  task: null

- before:
    - "I want to book an escape room"
  text: "the egyptian one sounds fun"
  task: book_game
  slots: {room: "tomb"}

- before:
    - "I want to book an escape room"
  text: "Is the asylum too scary for a 10 year old?"
  task: book_game

- before:
    - "I want to book an escape room"
  text: "not the horror one lol. lets do bank heist"
  task: book_game
  slots: {room: "heist"}

- before:
    - "I want to book an escape room"
  text: "wait there's gonna be like 35 of us, I think we need to rent out the whole venue instead"
  task: private_event
  slots: {guests: 35}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
  text: "this sunday around 2"
  task: book_game
  slots: {day: "2027-03-14", time: "14:00"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
  text: "one sec, checking the group chat"
  task: book_game

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
  text: "tmrw"
  task: book_game
  slots: {day: "2027-03-09"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
  text: "we get out of dinner at 7 so 8 would work"
  task: book_game
  slots: {time: "20:00"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
  text: "noon"
  task: book_game
  slots: {time: "12:00"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
  text: "me, my wife and our two kids"
  task: book_game
  slots: {players: 4}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
  text: "not sure yet, people keep flaking"
  task: book_game

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
  text: "7. also switch us to the space station"
  task: book_game
  slots: {players: 7, room: "space"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
  text: "put it under Nguyen"
  task: book_game
  slots: {name: "Nguyen"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
  text: "Tasha Greene 206-555-0177"
  task: book_game
  slots: {name: "Tasha Greene", phone: "+12065550177"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
  text: "do you guys actually lock the door?"
  task: book_game

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
  text: "its (425) 555-0119, texting is best"
  task: book_game
  slots: {phone: "+14255550119"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
  text: "ugh nvm we're just gonna go bowling"
  task: null

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
    - edit: {phone: "+12065550142"}
  text: "lock it in!"
  task: book_game
  then: confirmed

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
    - edit: {phone: "+12065550142"}
  text: "one more person is joining so 5"
  task: book_game
  slots: {players: 5}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
    - edit: {phone: "+12065550142"}
  text: "Could we do Sunday at 6 instead?"
  task: book_game
  slots: {day: "2027-03-14", time: "18:00"}

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
    - edit: {phone: "+12065550142"}
  text: "hold off, I need to run it by my roommate first"
  task: book_game

- before:
    - "I want to book an escape room"
    - edit: {room: "tomb"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "19:00"}
    - edit: {players: 4}
    - edit: {name: "Dana Ortiz"}
    - edit: {phone: "+12065550142"}
  text: "👍 looks right"
  task: book_game
  then: confirmed

- before:
    - "I'd like to host a private event"
  text: "it's my sister's bachelorette"
  task: private_event
  slots: {occasion: "bachelor"}

- before:
    - "I'd like to host a private event"
  text: "I'd prefer to talk this through with your events manager"
  task: private_event
  then: handoff

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
  text: "April 2nd, roughly 18 guests"
  task: private_event
  slots: {day: "2027-04-02", guests: 18}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
  text: "two dozen"
  task: private_event
  slots: {guests: 24}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
  text: "90 min should do it"
  task: private_event
  slots: {duration: 1.5}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
  text: "how long do most groups take?"
  task: private_event

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
  text: "We're eating beforehand, thanks though"
  task: private_event
  slots: {catering: false}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
  text: "heck yes"
  task: private_event
  slots: {catering: true}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
    - edit: {catering: true}
  text: "Use my work one, r.kapoor@example.net"
  task: private_event
  slots: {email: "r.kapoor@example.net"}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
    - edit: {catering: true}
    - edit: {email: "dana@example.com"}
  text: "Take the food off please, budget got cut"
  task: private_event
  slots: {catering: false}

- before:
    - "I'd like to host a private event"
    - edit: {occasion: "corporate"}
    - edit: {day: "2027-03-26"}
    - edit: {guests: 20}
    - edit: {duration: 3}
    - edit: {catering: true}
    - edit: {email: "dana@example.com"}
  text: "nope, some of that's wrong"
  task: private_event

- before:
    - "I need to cancel my booking"
  text: "the email says LK9046"
  task: cancel_booking
  slots: {reference: "LK9046"}

- before:
    - "I need to cancel my booking"
  text: "cant find the confirmation anywhere"
  task: cancel_booking

- before:
    - "I need to cancel my booking"
    - edit: {reference: "LK3057"}
  text: "My husband booked it, Luis Ferreira"
  task: cancel_booking
  slots: {name: "Luis Ferreira"}

- before:
    - "I need to cancel my booking"
    - edit: {reference: "LK3057"}
    - edit: {name: "Marcus Bell"}
  text: "back on my visa"
  task: cancel_booking
  slots: {refund: "card"}

- before:
    - "I need to cancel my booking"
    - edit: {reference: "LK3057"}
    - edit: {name: "Marcus Bell"}
  text: "This is taking forever. Terrible service."
  task: cancel_booking

- before:
    - "I need to cancel my booking"
    - edit: {reference: "LK3057"}
    - edit: {name: "Marcus Bell"}
    - edit: {refund: "card"}
  text: "yes, cancel it"
  task: cancel_booking
  then: confirmed

- before:
    - "I need to cancel my booking"
    - edit: {reference: "LK3057"}
    - edit: {name: "Marcus Bell"}
    - edit: {refund: "card"}
  text: "wait no, we found a sitter! keep the booking, forget I asked"
  task: null

- before:
    - "I left something at your place"
  text: "a green Hydro Flask"
  task: lost_item
  slots: {item: "green Hydro Flask"}

- before:
    - "I left something at your place"
    - edit: {item: "blue scarf"}
  text: "we were there thursday night"
  task: lost_item
  slots: {visit_day: "2027-03-04"}

- before:
    - "I left something at your place"
    - edit: {item: "blue scarf"}
    - edit: {visit_day: "2027-03-06"}
  text: "REAL PERSON PLEASE"
  task: lost_item
  then: handoff

- before:
    - "I left something at your place"
    - edit: {item: "blue scarf"}
    - edit: {visit_day: "2027-03-06"}
    - edit: {room: "heist"}
  text: "we had a blast by the way, you guys rock"
  task: lost_item

- before:
    - "I left something at your place"
  text: "ha, found it in my car. while I'm here can I book another game?"
  task: book_game
