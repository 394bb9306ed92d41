# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Can I get 4 bottles of purified water delivered tomorrow?"
  task: "order"
  slots: {"bottles": 4, "water": "purified", "day": "2027-03-09"}
- text: "need water"
  task: "order"
  slots: {}
- text: "2 mineral to 58 Chestnut Avenue, Friday morning"
  task: "order"
  slots: {"bottles": 2, "water": "mineral", "address": "58 Chestnut Avenue", "day": "2027-03-12", "window": "morning"}
- text: "Hi there, we're down to our last jug and the team is getting grumpy. Any chance of a top up today?"
  task: "order"
  slots: {"day": "2027-03-08"}
- text: "I would like to place an order for distilled water."
  task: "order"
  slots: {"water": "distilled"}
- text: "pls delivr 5 botles"
  task: "order"
  slots: {"bottles": 5}
- text: "Just a one time delivery, ten bottles for an event on March 20"
  task: "order"
  slots: {"bottles": 10, "day": "2027-03-20"}
- text: "I'd like to get water delivered every other week"
  task: "subscribe"
  slots: {"frequency": "fortnightly"}
- text: "Tired of reordering all the time, can you just bring it automatically?"
  task: "subscribe"
  slots: {}
- text: "New office, want a weekly plan starting April 1"
  task: "subscribe"
  slots: {"frequency": "weekly", "first_day": "2027-04-01"}
- text: "how do i sign up for recurring delivery"
  task: "subscribe"
  slots: {}
- text: "There's water dripping out the bottom of our cooler"
  task: "repair"
  slots: {"fault": "leak"}
- text: "dispenser broken"
  task: "repair"
  slots: {}
- text: "No hot water from the machine. Can someone look at it Wednesday at 9am?"
  task: "repair"
  slots: {"fault": "no_heat", "day": "2027-03-10", "time": "09:00"}
- text: "Please hold my deliveries from March 15 to March 29"
  task: "pause"
  slots: {"first_day": "2027-03-15", "last_day": "2027-03-29"}
- text: "We'll be abroad for a while and nobody will be home to take the water in"
  task: "pause"
  slots: {}
- text: "pause account W33107"
  task: "pause"
  slots: {"account": "W33107"}
- text: "Can you fill a swimming pool?"
  task: null
- text: "my kitchen faucet is leaking, do you have a plumber"
  task: null
- text: "Are you hiring drivers?"
  task: null
- before: ["I'd like to order some water"]
  text: "spring"
  task: "order"
  slots: {"water": "spring"}
- before: ["Can you bring us a refill?"]
  text: "Purified, 6 of them"
  task: "order"
  slots: {"water": "purified", "bottles": 6}
- before: ["I'd like to order some water"]
  text: "Which is cheaper, spring or mineral?"
  task: "order"
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}]
  text: "two"
  task: "order"
  slots: {"bottles": 2}
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}]
  text: "half a dozen should do it"
  task: "order"
  slots: {"bottles": 6}
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}]
  text: "112 Birch Street, Apt 4B"
  task: "order"
  slots: {"address": "112 Birch Street, Apt 4B"}
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}]
  text: "We're at 8 Quarry Close"
  task: "order"
  slots: {"address": "8 Quarry Close"}
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}]
  text: "oops make that 5 bottles"
  task: "order"
  slots: {"bottles": 5}
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}]
  text: "tmrw"
  task: "order"
  slots: {"day": "2027-03-09"}
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}]
  text: "Thursday afternoon please"
  task: "order"
  slots: {"day": "2027-03-11", "window": "afternoon"}
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}]
  text: "I'm out all morning and afternoon so evening"
  task: "order"
  slots: {"window": "evening"}
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}]
  text: "Morning is best"
  task: "order"
  slots: {"window": "morning"}
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"window": "morning"}}]
  text: "call +1 971 555 0108"
  task: "order"
  slots: {"phone": "+1 971 555 0108"}
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"window": "morning"}}]
  text: "cancel that, just found two full ones in the storeroom"
  task: null
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"window": "morning"}}, {"edit": {"phone": "+1 503 555 0164"}}]
  text: "yep"
  task: "order"
  then: "confirmed"
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"window": "morning"}}, {"edit": {"phone": "+1 503 555 0164"}}]
  text: "Switch it to mineral please"
  task: "order"
  slots: {"water": "mineral"}
- before: ["I'd like to order some water", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"window": "morning"}}, {"edit": {"phone": "+1 503 555 0164"}}]
  text: "Can I pay the driver in cash?"
  task: "order"
- before: ["Can you bring us a refill?", {"edit": {"water": "spring"}}, {"edit": {"bottles": 3}}, {"edit": {"address": "27 Alder Road"}}, {"edit": {"day": "2027-03-10"}}, {"edit": {"window": "morning"}}, {"edit": {"phone": "+1 503 555 0164"}}]
  text: "That's right, thank you. Send it over."
  task: "order"
  then: "confirmed"
- before: ["I want to set up regular deliveries"]
  text: "once a month"
  task: "subscribe"
  slots: {"frequency": "monthly"}
- before: ["Can I start a water subscription?"]
  text: "every 2 weeks, about 80 litres"
  task: "subscribe"
  slots: {"frequency": "fortnightly", "volume": 80}
- before: ["I want to set up regular deliveries", {"edit": {"frequency": "weekly"}}]
  text: "100L"
  task: "subscribe"
  slots: {"volume": 100}
- before: ["Can I start a water subscription?", {"edit": {"frequency": "weekly"}}]
  text: "hmm let me think"
  task: "subscribe"
- before: ["I want to set up regular deliveries", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}]
  text: "Start next Tuesday"
  task: "subscribe"
  slots: {"first_day": "2027-03-16"}
- before: ["Can I start a water subscription?", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}]
  text: "We already have one"
  task: "subscribe"
  slots: {"dispenser": false}
- before: ["I want to set up regular deliveries", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}]
  text: "yes please"
  task: "subscribe"
  slots: {"dispenser": true}
- before: ["Can I start a water subscription?", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": true}}]
  text: "Unit 5, Riverside Business Park"
  task: "subscribe"
  slots: {"address": "Unit 5, Riverside Business Park"}
- before: ["I want to set up regular deliveries", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": true}}, {"edit": {"address": "9 Harbor Street"}}]
  text: "Send them to billing@example.net"
  task: "subscribe"
  slots: {"email": "billing@example.net"}
- before: ["Can I start a water subscription?", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": true}}, {"edit": {"address": "9 Harbor Street"}}]
  text: "Before I sign up I'd like to speak with an actual sales rep"
  task: "subscribe"
  then: "handoff"
- before: ["I want to set up regular deliveries", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": true}}, {"edit": {"address": "9 Harbor Street"}}, {"edit": {"email": "accounts@example.com"}}]
  text: "60 is too much, let's go with 40 litres"
  task: "subscribe"
  slots: {"volume": 40}
- before: ["Can I start a water subscription?", {"edit": {"frequency": "weekly"}}, {"edit": {"volume": 60}}, {"edit": {"first_day": "2027-03-15"}}, {"edit": {"dispenser": true}}, {"edit": {"address": "9 Harbor Street"}}, {"edit": {"email": "accounts@example.com"}}]
  text: "ok sign me up"
  task: "subscribe"
  then: "confirmed"
- before: ["I need to book a dispenser repair"]
  text: "it makes this awful buzzing sound"
  task: "repair"
  slots: {"fault": "noise"}
- before: ["Can you send a technician?"]
  text: "The cold tap only gives lukewarm water"
  task: "repair"
  slots: {"fault": "no_cool"}
- before: ["I need to book a dispenser repair", {"edit": {"fault": "leak"}}]
  text: "Friday around 2"
  task: "repair"
  slots: {"day": "2027-03-12", "time": "14:00"}
- before: ["Can you send a technician?", {"edit": {"fault": "leak"}}]
  text: "This is the third time it's broken. Let me talk to a manager"
  task: "repair"
  then: "handoff"
- before: ["I need to book a dispenser repair", {"edit": {"fault": "leak"}}, {"edit": {"day": "2027-03-11"}}]
  text: "quarter past nine"
  task: "repair"
  slots: {"time": "09:15"}
- before: ["Can you send a technician?", {"edit": {"fault": "leak"}}, {"edit": {"day": "2027-03-11"}}, {"edit": {"time": "10:00"}}]
  text: "Ask for Denise Carter"
  task: "repair"
  slots: {"name": "Denise Carter"}
- before: ["I need to book a dispenser repair", {"edit": {"fault": "leak"}}, {"edit": {"day": "2027-03-11"}}, {"edit": {"time": "10:00"}}]
  text: "Omar Haddad +1 425 555 0190"
  task: "repair"
  slots: {"name": "Omar Haddad", "phone": "+1 425 555 0190"}
- before: ["Can you send a technician?", {"edit": {"fault": "leak"}}, {"edit": {"day": "2027-03-11"}}, {"edit": {"time": "10:00"}}, {"edit": {"name": "Tom Becker"}}]
  text: "I've put a towel under it for now"
  task: "repair"
- before: ["I need to book a dispenser repair", {"edit": {"fault": "leak"}}, {"edit": {"day": "2027-03-11"}}, {"edit": {"time": "10:00"}}, {"edit": {"name": "Tom Becker"}}, {"edit": {"phone": "+1 206 555 0133"}}]
  text: "could he come at 3pm instead"
  task: "repair"
  slots: {"time": "15:00"}
- before: ["Can you put my account on hold?"]
  text: "W58213"
  task: "pause"
  slots: {"account": "W58213"}
- before: ["I'd like to pause my deliveries"]
  text: "where do I find that?"
  task: "pause"
- before: ["Can you put my account on hold?", {"edit": {"account": "W20481"}}]
  text: "April 2 through April 18"
  task: "pause"
  slots: {"first_day": "2027-04-02", "last_day": "2027-04-18"}
- before: ["I'd like to pause my deliveries", {"edit": {"account": "W20481"}}, {"edit": {"first_day": "2027-03-22"}}]
  text: "until the end of the month"
  task: "pause"
  slots: {"last_day": "2027-03-31"}
- before: ["Can you put my account on hold?", {"edit": {"account": "W20481"}}, {"edit": {"first_day": "2027-03-22"}}, {"edit": {"last_day": "2027-04-05"}}]
  text: "nah don't bother"
  task: "pause"
  slots: {"collect_empties": false}
- before: ["I'd like to pause my deliveries", {"edit": {"account": "W20481"}}, {"edit": {"first_day": "2027-03-22"}}]
  text: "Trip's off, so forget the pause"
  task: null
