# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Hi, can I get a room for 8 people this Friday at 9pm?"
  task: book_room
  slots: {people: 8, day: "2027-03-12", start: "21:00"}
- text: "any rooms tonight"
  task: book_room
  slots: {day: "2027-03-08"}
- text: "I want to make a reservation"
  task: book_room
  slots: {}
- text: "VIP room sat 7pm 3 hrs"
  task: book_room
  slots: {room: "vip", day: "2027-03-13", start: "19:00", hours: 3}
- text: "me and three friends fancy belting out some tunes tomorrow"
  task: book_room
  slots: {people: 4, day: "2027-03-09"}
- text: "id like to bok a karoke room"
  task: book_room
  slots: {}
- text: "Good morning. We are visiting Shanghai and would like to reserve a private room on March 17th, for two hours."
  task: book_room
  slots: {day: "2027-03-17", hours: 2}
- text: "Looking for a quote for a team building night, 40 people, food included"
  task: party_quote
  slots: {occasion: "company", guests: 40}
- text: "My girlfriend turns 30 soon, could you do something with balloons and a cake?"
  task: party_quote
  slots: {occasion: "birthday", cake: true}
- text: "what party packages do you have"
  task: party_quote
  slots: {}
- text: "bachelorette package for April 10?"
  task: party_quote
  slots: {occasion: "hen_stag", day: "2027-04-10"}
- text: "I left my umbrella in room 215 yesterday"
  task: lost_item
  slots: {item: "umbrella", room_number: 215, day: "2027-03-07"}
- text: "did your cleaners find a passport?? freaking out"
  task: lost_item
  slots: {item: "passport"}
- text: "lost property"
  task: lost_item
  slots: {}
- text: "Could you add Mr Brightside by The Killers"
  task: add_song
  slots: {title: "Mr Brightside", artist: "The Killers"}
- text: "Your machine never has my favourite song. How do I get it put on there?"
  task: add_song
  slots: {}
- text: "Do you sell karaoke machines for home use?"
  task: null
- text: "I'm looking for singing lessons"
  task: null
- text: "whats the nearest metro station"
  task: null
- before:
    - "Can I reserve a karaoke room?"
  text: "saturday"
  task: book_room
  slots: {day: "2027-03-13"}
- before:
    - "I'd like to book a room"
  text: "Tomorrow from 8 to 11pm"
  task: book_room
  slots: {day: "2027-03-09", start: "20:00", hours: 3}
- before:
    - "Can I reserve a karaoke room?"
  text: "next Friday, there'll be ten of us"
  task: book_room
  slots: {day: "2027-03-19", people: 10}
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
  text: "7.30"
  task: book_room
  slots: {start: "19:30"}
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
  text: "we finish dinner at 8 so let's say 9"
  task: book_room
  slots: {start: "21:00"}
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
  text: "How late are you open?"
  task: book_room
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
  text: "90 mins"
  task: book_room
  slots: {hours: 1.5}
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
  text: "three should be plenty"
  task: book_room
  slots: {hours: 3}
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
  text: "just the two of us"
  task: book_room
  slots: {people: 2}
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
  text: "12, and we'd like the one with the stage"
  task: book_room
  slots: {people: 12, room: "stage"}
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
  text: "one sec, asking the group chat"
  task: book_room
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
  text: "186 2154 7730"
  task: book_room
  slots: {phone: "186 2154 7730"}
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
  text: "Sorry I meant Saturday not Friday"
  task: book_room
  slots: {day: "2027-03-13"}
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
    - edit: {phone: "13817650421"}
  text: "book it"
  task: book_room
  then: confirmed
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
    - edit: {phone: "13817650421"}
  text: "can we upgrade to deluxe"
  task: book_room
  slots: {room: "vip"}
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
    - edit: {phone: "13817650421"}
  text: "Looks good but we're 7 now"
  task: book_room
  slots: {people: 7}
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
    - edit: {phone: "13817650421"}
  text: "Can we bring our own drinks?"
  task: book_room
- before:
    - "I'd like to book a room"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
  text: "forget it, everyone's bailed"
  task: null
- before:
    - "Can I reserve a karaoke room?"
    - edit: {day: "2027-03-12"}
    - edit: {start: "20:00"}
    - edit: {hours: 2}
    - edit: {people: 6}
  text: "I don't have a Chinese number. Is there a human I can talk to?"
  task: book_room
  then: handoff
- before:
    - "I'd like a quote for a party package"
  text: "We're all graduating!"
  task: party_quote
  slots: {occasion: "graduation"}
- before:
    - "Can you organise an event with food and decorations?"
  text: "office party on the 26th"
  task: party_quote
  slots: {occasion: "company", day: "2027-03-26"}
- before:
    - "I'd like a quote for a party package"
    - edit: {occasion: "birthday"}
  text: "3rd of April"
  task: party_quote
  slots: {day: "2027-04-03"}
- before:
    - "Can you organise an event with food and decorations?"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
  text: "around twenty five"
  task: party_quote
  slots: {guests: 25}
- before:
    - "I'd like a quote for a party package"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
  text: "No, we'll bring one ourselves"
  task: party_quote
  slots: {cake: false}
- before:
    - "Can you organise an event with food and decorations?"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
  text: "ooh yes"
  task: party_quote
  slots: {cake: true}
- before:
    - "I'd like a quote for a party package"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
    - edit: {cake: true}
  text: "5k rmb max"
  task: party_quote
  slots: {budget: 5000}
- before:
    - "Can you organise an event with food and decorations?"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
    - edit: {cake: true}
  text: "It's a surprise, she has no idea haha"
  task: party_quote
- before:
    - "I'd like a quote for a party package"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
    - edit: {cake: true}
    - edit: {budget: 3000}
  text: "Send it to jordan.lee@example.com thanks"
  task: party_quote
  slots: {email: "jordan.lee@example.com"}
- before:
    - "Can you organise an event with food and decorations?"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
    - edit: {cake: true}
    - edit: {budget: 3000}
    - edit: {email: "mia.k@example.com"}
  text: "scrap the cake and change the budget to 2500"
  task: party_quote
  slots: {cake: false, budget: 2500}
- before:
    - "I'd like a quote for a party package"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
    - edit: {guests: 18}
    - edit: {cake: true}
    - edit: {budget: 3000}
    - edit: {email: "mia.k@example.com"}
  text: "Perfect, thank you"
  task: party_quote
  then: confirmed
- before:
    - "Can you organise an event with food and decorations?"
    - edit: {occasion: "birthday"}
    - edit: {day: "2027-03-27"}
  text: "We've decided to go somewhere else, sorry"
  task: null
- before:
    - "I left something at your place"
  text: "a blue water bottle"
  task: lost_item
  slots: {item: "blue water bottle"}
- before:
    - "Do you have a lost and found?"
  text: "My AirPods"
  task: lost_item
  slots: {item: "AirPods"}
- before:
    - "I left something at your place"
    - edit: {item: "grey scarf"}
  text: "Friday night"
  task: lost_item
  slots: {day: "2027-03-05"}
- before:
    - "Do you have a lost and found?"
    - edit: {item: "grey scarf"}
  text: "two days ago, room 112"
  task: lost_item
  slots: {day: "2027-03-06", room_number: 112}
- before:
    - "I left something at your place"
    - edit: {item: "grey scarf"}
    - edit: {day: "2027-03-06"}
  text: "pretty sure it was 304"
  task: lost_item
  slots: {room_number: 304}
- before:
    - "Do you have a lost and found?"
    - edit: {item: "grey scarf"}
    - edit: {day: "2027-03-06"}
    - edit: {room_number: 208}
  text: "call me on +44 7911 123456"
  task: lost_item
  slots: {phone: "+447911123456"}
- before:
    - "I left something at your place"
    - edit: {item: "grey scarf"}
    - edit: {day: "2027-03-06"}
  text: "Oh I just found it in my bag! Ignore me"
  task: null
- before:
    - "Do you have a lost and found?"
    - edit: {item: "grey scarf"}
  text: "get me the manager please"
  task: lost_item
  then: handoff
- before:
    - "I left something at your place"
    - edit: {item: "grey scarf"}
    - edit: {day: "2027-03-06"}
    - edit: {room_number: 208}
    - edit: {phone: "13817650421"}
  text: "yes"
  task: lost_item
  then: confirmed
- before:
    - "A song I want is missing from your system"
  text: "It's called Cruel Summer"
  task: add_song
  slots: {title: "Cruel Summer"}
- before:
    - "I'd like to request a song for the catalogue"
  text: "Valerie by Amy Winehouse"
  task: add_song
  slots: {title: "Valerie", artist: "Amy Winehouse"}
- before:
    - "A song I want is missing from your system"
    - edit: {title: "Dynamite"}
  text: "taio cruz"
  task: add_song
  slots: {artist: "taio cruz"}
- before:
    - "I'd like to request a song for the catalogue"
    - edit: {title: "Dynamite"}
    - edit: {artist: "BTS"}
  text: "its in english"
  task: add_song
  slots: {sung_in: "english"}
- before:
    - "A song I want is missing from your system"
    - edit: {title: "Dynamite"}
    - edit: {artist: "BTS"}
    - edit: {sung_in: "english"}
  text: "just the backing track"
  task: add_song
  slots: {guide_vocals: false}
- before:
    - "I'd like to request a song for the catalogue"
    - edit: {title: "Dynamite"}
    - edit: {artist: "BTS"}
    - edit: {sung_in: "english"}
  text: "what are guide vocals?"
  task: add_song
