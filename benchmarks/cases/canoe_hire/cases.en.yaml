# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Hi, can I hire a canoe this Saturday?"
  task: "hire"
  slots: {"craft": "canoe", "day": "2027-03-13"}
- text: "boat hire"
  task: "hire"
  slots: {}
- text: "Looking to rent a double kayak on 20 March at 11am for 2 hours"
  task: "hire"
  slots: {"craft": "double_kayak", "day": "2027-03-20", "start": "11:00", "duration": 2}
- text: "Morning! My sister's over from Leeds and the forecast looks decent for once, so we thought we'd take a canoe out on Thursday. Just the two of us."
  task: "hire"
  slots: {"craft": "canoe", "day": "2027-03-11", "people": 2}
- text: "any paddelboards free tomorow"
  task: "hire"
  slots: {"craft": "paddleboard", "day": "2027-03-09"}
- text: "I would like to rent a boat for four people please."
  task: "hire"
  slots: {"people": 4}
- text: "we just want to get out on the river by ourselves for a bit, no guide"
  task: "hire"
  slots: {}
- text: "Can I book the sunset paddle for Friday?"
  task: "tour"
  slots: {"route": "sunset", "day": "2027-03-12"}
- text: "6 places on the gorge run, 27th March"
  task: "tour"
  slots: {"route": "gorge", "places": 6, "day": "2027-03-27"}
- text: "None of us have paddled before so we'd want someone to come along and show us the way"
  task: "tour"
  slots: {}
- text: "id like to do one of your guided tours"
  task: "tour"
  slots: {}
- text: "I've just bought a kayak and have no room for it in the flat. Could it live with you?"
  task: "storage"
  slots: {}
- text: "Need an indoor rack for my canoe, it's 4.8m"
  task: "storage"
  slots: {"rack": "indoor", "length": 4.8}
- text: "Do you offer boat storage?"
  task: "storage"
  slots: {}
- text: "I left my car keys in the changing room yesterday"
  task: "lost_item"
  slots: {"item": "car keys", "place": "changing_room", "day": "2027-03-07"}
- text: "who do i tell about something i lost"
  task: "lost_item"
  slots: {}
- text: "Hello, has a black wallet been found? We were with you on Saturday"
  task: "lost_item"
  slots: {"item": "black wallet", "day": "2027-03-06"}
- text: "Do you sell second hand kayaks?"
  task: null
- text: "My canoe has a crack in the hull, can you fix it?"
  task: null
- text: "are you taking on summer staff"
  task: null
- before: ["I'd like to hire a boat"]
  text: "A canoe please"
  task: "hire"
  slots: {"craft": "canoe"}
- before: ["Can I rent something to paddle?"]
  text: "the one where you stand up"
  task: "hire"
  slots: {"craft": "paddleboard"}
- before: ["I'd like to hire a boat"]
  text: "tandem, for sunday"
  task: "hire"
  slots: {"craft": "double_kayak", "day": "2027-03-14"}
- before: ["Can I rent something to paddle?"]
  text: "What's the difference between a canoe and a kayak?"
  task: "hire"
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}]
  text: "Saturday"
  task: "hire"
  slots: {"day": "2027-03-13"}
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}]
  text: "wednesday next week at 2pm"
  task: "hire"
  slots: {"day": "2027-03-17", "start": "14:00"}
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}]
  text: "hang on, just checking with my wife"
  task: "hire"
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}]
  text: "10.30"
  task: "hire"
  slots: {"start": "10:30"}
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}]
  text: "Our train gets in at 11 so let's say 11:45"
  task: "hire"
  slots: {"start": "11:45"}
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}]
  text: "sorry I meant Sunday not Saturday"
  task: "hire"
  slots: {"day": "2027-03-14"}
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}]
  text: "3"
  task: "hire"
  slots: {"duration": 3}
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}]
  text: "an hour and a half should be plenty"
  task: "hire"
  slots: {"duration": 1.5}
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}]
  text: "How much is it per hour?"
  task: "hire"
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}]
  text: "2 adults and 2 kids"
  task: "hire"
  slots: {"people": 4}
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}]
  text: "just me"
  task: "hire"
  slots: {"people": 1}
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}, {"edit": {"people": 3}}]
  text: "07700 900256"
  task: "hire"
  slots: {"phone": "07700 900256"}
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}, {"edit": {"people": 3}}]
  text: "Forget it, we'll do something else"
  task: null
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}, {"edit": {"people": 3}}, {"edit": {"phone": "07700 900412"}}]
  text: "Yes that's all correct"
  task: "hire"
  then: "confirmed"
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}, {"edit": {"people": 3}}, {"edit": {"phone": "07700 900412"}}]
  text: "can we make it 4 hours instead"
  task: "hire"
  slots: {"duration": 4}
- before: ["Can I rent something to paddle?", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}, {"edit": {"people": 3}}, {"edit": {"phone": "07700 900412"}}]
  text: "lovely, book it"
  task: "hire"
  then: "confirmed"
- before: ["I'd like to hire a boat", {"edit": {"craft": "canoe"}}, {"edit": {"day": "2027-03-13"}}, {"edit": {"start": "10:00"}}, {"edit": {"duration": 2}}, {"edit": {"people": 3}}, {"edit": {"phone": "07700 900412"}}]
  text: "Are life jackets included?"
  task: "hire"
- before: ["Can we join a tour with a guide?"]
  text: "wildlife one pls"
  task: "tour"
  slots: {"route": "wildlife"}
- before: ["I'd like to book a guided trip"]
  text: "Can I speak to a member of staff?"
  task: "tour"
  then: "handoff"
- before: ["Can we join a tour with a guide?", {"edit": {"route": "wildlife"}}]
  text: "April 3rd, there'll be five of us"
  task: "tour"
  slots: {"day": "2027-04-03", "places": 5}
- before: ["I'd like to book a guided trip", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}]
  text: "Three please"
  task: "tour"
  slots: {"places": 3}
- before: ["Can we join a tour with a guide?", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}]
  text: "yep all of us"
  task: "tour"
  slots: {"can_swim": true}
- before: ["I'd like to book a guided trip", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}]
  text: "My youngest can't"
  task: "tour"
  slots: {"can_swim": false}
- before: ["Can we join a tour with a guide?", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}, {"edit": {"can_swim": true}}]
  text: "Put it under Daniel Okoro"
  task: "tour"
  slots: {"name": "Daniel Okoro"}
- before: ["I'd like to book a guided trip", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}, {"edit": {"can_swim": true}}]
  text: "Priya Nair, priya.nair@example.com"
  task: "tour"
  slots: {"name": "Priya Nair", "email": "priya.nair@example.com"}
- before: ["Can we join a tour with a guide?", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}, {"edit": {"can_swim": true}}, {"edit": {"name": "Helen Marsh"}}]
  text: "hmarsh82@example.co.uk"
  task: "tour"
  slots: {"email": "hmarsh82@example.co.uk"}
- before: ["I'd like to book a guided trip", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}, {"edit": {"can_swim": true}}, {"edit": {"name": "Helen Marsh"}}]
  text: "The kids are going to love this"
  task: "tour"
- before: ["Can we join a tour with a guide?", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}, {"edit": {"can_swim": true}}, {"edit": {"name": "Helen Marsh"}}, {"edit": {"email": "helen.marsh@example.com"}}]
  text: "one's dropped out so we're 3 now"
  task: "tour"
  slots: {"places": 3}
- before: ["I'd like to book a guided trip", {"edit": {"route": "wildlife"}}, {"edit": {"day": "2027-03-14"}}, {"edit": {"places": 4}}, {"edit": {"can_swim": true}}, {"edit": {"name": "Helen Marsh"}}, {"edit": {"email": "helen.marsh@example.com"}}]
  text: "confirm"
  task: "tour"
  then: "confirmed"
- before: ["Can I rent a rack space?"]
  text: "5.2 metres"
  task: "storage"
  slots: {"length": 5.2}
- before: ["I need somewhere to store my boat"]
  text: "It's 430cm and about 22 kilos"
  task: "storage"
  slots: {"length": 4.3, "weight": 22}
- before: ["Can I rent a rack space?", {"edit": {"length": 4.5}}]
  text: "roughly 30kg"
  task: "storage"
  slots: {"weight": 30}
- before: ["I need somewhere to store my boat", {"edit": {"length": 4.5}}, {"edit": {"weight": 24}}]
  text: "Inside if you've got room, it's a wooden boat"
  task: "storage"
  slots: {"rack": "indoor"}
- before: ["Can I rent a rack space?", {"edit": {"length": 4.5}}, {"edit": {"weight": 24}}, {"edit": {"rack": "outdoor"}}]
  text: "from the 1st of May"
  task: "storage"
  slots: {"first_day": "2027-05-01"}
- before: ["I need somewhere to store my boat", {"edit": {"length": 4.5}}, {"edit": {"weight": 24}}, {"edit": {"rack": "outdoor"}}]
  text: "no need any more thanks, my neighbour says I can use his garage"
  task: null
- before: ["Can I rent a rack space?", {"edit": {"length": 4.5}}, {"edit": {"weight": 24}}, {"edit": {"rack": "outdoor"}}, {"edit": {"first_day": "2027-04-01"}}, {"edit": {"email": "rob.t@example.org"}}]
  text: "wrong email, it should be rob.turner@example.org"
  task: "storage"
  slots: {"email": "rob.turner@example.org"}
- before: ["I want to report lost property"]
  text: "prescription glasses"
  task: "lost_item"
  slots: {"item": "prescription glasses"}
- before: ["I think I left something behind", {"edit": {"item": "green jacket"}}]
  text: "It was Friday"
  task: "lost_item"
  slots: {"day": "2027-03-05"}
- before: ["I want to report lost property", {"edit": {"item": "green jacket"}}, {"edit": {"day": "2027-03-06"}}]
  text: "down on the pontoon I think"
  task: "lost_item"
  slots: {"place": "jetty"}
- before: ["I think I left something behind", {"edit": {"item": "green jacket"}}, {"edit": {"day": "2027-03-06"}}, {"edit": {"place": "jetty"}}]
  text: "this is urgent, get me a real person"
  task: "lost_item"
  then: "handoff"
- before: ["I want to report lost property", {"edit": {"item": "green jacket"}}, {"edit": {"day": "2027-03-06"}}, {"edit": {"place": "jetty"}}]
  text: "You can ring me on 07700 900633, thanks so much"
  task: "lost_item"
  slots: {"phone": "07700 900633"}
