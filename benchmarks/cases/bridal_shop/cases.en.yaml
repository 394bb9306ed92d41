# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Hi! I'd love to come and try some gowns on"
  task: "try_on"
  slots: {}
- text: "Do you have any bridal appointments Saturday at 2pm?"
  task: "try_on"
  slots: {"day": "2027-03-13", "time": "14:00"}
- text: "HE PROPOSED!!! I have no idea where to start but I know I need a dress lol"
  task: "try_on"
  slots: {}
- text: "Looking to try on ball gowns, my budget is $3,000"
  task: "try_on"
  slots: {"shape": "ball_gown", "budget": 3000}
- text: "need an apointment to look at weding dresses march 19"
  task: "try_on"
  slots: {"day": "2027-03-19"}
- text: "Good afternoon. I would like to visit on Thursday to choose a wedding dress, and will bring two guests."
  task: "try_on"
  slots: {"day": "2027-03-11", "guests": 2}
- text: "alterations"
  task: "alter"
  slots: {}
- text: "I need my wedding dress hemmed by April 10"
  task: "alter"
  slots: {"work": ["hem"], "needed_by": "2027-04-10"}
- text: "The zipper on my gown broke, can you put a new one in?"
  task: "alter"
  slots: {"work": ["zip"]}
- text: "I've lost some weight since ordering my dress and it needs taking in"
  task: "alter"
  slots: {"work": ["take_in"]}
- text: "can you add sleeves to a dress i bought somewhere else"
  task: "alter"
  slots: {"work": ["sleeves"], "bought_here": false}
- text: "I need to rent 4 tuxes"
  task: "rent"
  slots: {"item": "suit", "quantity": 4}
- text: "Could I hire a qipao from May 7 to May 10?"
  task: "rent"
  slots: {"item": "qipao", "pickup": "2027-05-07", "return_day": "2027-05-10"}
- text: "don't really want to buy a veil just for one day, do you lend them out?"
  task: "rent"
  slots: {"item": "veil"}
- text: "Got married last month and the dress needs a good clean"
  task: "clean"
  slots: {}
- text: "Someone spilled coffee on my silk gown, can you get it out?"
  task: "clean"
  slots: {"stains": "coffee", "fabric": "silk"}
- text: "dry cleaning for wedding dress, can drop off tomorrow"
  task: "clean"
  slots: {"drop_off": "2027-03-09"}
- text: "Would you buy my used wedding dress?"
  task: null
- text: "Do you do bridal hair and makeup"
  task: null
- text: "I need a cake for 120 guests"
  task: null
- before: ["I'd like to try on wedding dresses"]
  text: "This Friday"
  task: "try_on"
  slots: {"day": "2027-03-12"}
- before: ["Can I book a bridal appointment?"]
  text: "the 27th at 3 would be ideal"
  task: "try_on"
  slots: {"day": "2027-03-27", "time": "15:00"}
- before: ["I'd like to try on wedding dresses"]
  text: "Is there a fee for the appointment?"
  task: "try_on"
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}]
  text: "4:30pm"
  task: "try_on"
  slots: {"time": "16:30"}
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}]
  text: "noon"
  task: "try_on"
  slots: {"time": "12:00"}
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}]
  text: "mermiad"
  task: "try_on"
  slots: {"shape": "mermaid"}
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}]
  text: "I've always pictured a big princess dress"
  task: "try_on"
  slots: {"shape": "ball_gown"}
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}]
  text: "sorry I'm so nervous about all this haha"
  task: "try_on"
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}]
  text: "around 2500"
  task: "try_on"
  slots: {"budget": 2500}
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}]
  text: "$1.8k tops, and I'm bringing 3 people"
  task: "try_on"
  slots: {"budget": 1800, "guests": 3}
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}]
  text: "My mom and my sister"
  task: "try_on"
  slots: {"guests": 2}
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}]
  text: "none, coming on my own"
  task: "try_on"
  slots: {"guests": 0}
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}, {"edit": {"guests": 2}}]
  text: "+1 646 555 0119"
  task: "try_on"
  slots: {"phone": "+1 646 555 0119"}
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}, {"edit": {"guests": 2}}]
  text: "Oh wait, can we do 1pm rather than 11?"
  task: "try_on"
  slots: {"time": "13:00"}
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}, {"edit": {"guests": 2}}, {"edit": {"phone": "+1 415 555 0142"}}]
  text: "Perfect, see you then!"
  task: "try_on"
  then: "confirmed"
- before: ["Can I book a bridal appointment?", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}, {"edit": {"guests": 2}}, {"edit": {"phone": "+1 415 555 0142"}}]
  text: "Mom can't do the 20th. Make it the 21st"
  task: "try_on"
  slots: {"day": "2027-03-21"}
- before: ["I'd like to try on wedding dresses", {"edit": {"day": "2027-03-20"}}, {"edit": {"time": "11:00"}}, {"edit": {"shape": "a_line"}}, {"edit": {"budget": 2000}}, {"edit": {"guests": 2}}, {"edit": {"phone": "+1 415 555 0142"}}]
  text: "Actually I'm not ready for this yet, please cancel"
  task: null
- before: ["Do you do alterations?"]
  text: "hem and take in"
  task: "alter"
  slots: {"work": ["hem", "take_in"]}
- before: ["I need my dress altered"]
  text: "It needs letting out a little"
  task: "alter"
  slots: {"work": ["let_out"]}
- before: ["Do you do alterations?"]
  text: "It's complicated, I'd rather talk it through with someone on your team"
  task: "alter"
  then: "handoff"
- before: ["I need my dress altered", {"edit": {"work": ["hem"]}}]
  text: "The wedding is June 12 so I need it by June 5"
  task: "alter"
  slots: {"needed_by": "2027-06-05"}
- before: ["Do you do alterations?", {"edit": {"work": ["hem"]}}]
  text: "in three weeks"
  task: "alter"
  slots: {"needed_by": "2027-03-29"}
- before: ["I need my dress altered", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}]
  text: "163 cm"
  task: "alter"
  slots: {"height": 163}
- before: ["Do you do alterations?", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}]
  text: "5'6\""
  task: "alter"
  slots: {"height": 167.64}
- before: ["I need my dress altered", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}, {"edit": {"height": 168}}]
  text: "Yes"
  task: "alter"
  slots: {"bought_here": true}
- before: ["Do you do alterations?", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}, {"edit": {"height": 168}}]
  text: "it was my grandmother's, so no"
  task: "alter"
  slots: {"bought_here": false}
- before: ["I need my dress altered", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}, {"edit": {"height": 168}}, {"edit": {"bought_here": true}}]
  text: "Sofia Alvarez"
  task: "alter"
  slots: {"name": "Sofia Alvarez"}
- before: ["Do you do alterations?", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}, {"edit": {"height": 168}}, {"edit": {"bought_here": true}}, {"edit": {"name": "Grace Miller"}}]
  text: "it's gracemiller91@example.com"
  task: "alter"
  slots: {"email": "gracemiller91@example.com"}
- before: ["I need my dress altered", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}, {"edit": {"height": 168}}, {"edit": {"bought_here": true}}, {"edit": {"name": "Grace Miller"}}, {"edit": {"email": "grace.m@example.com"}}]
  text: "My last name is spelled wrong, it's Grace Millar"
  task: "alter"
  slots: {"name": "Grace Millar"}
- before: ["Do you do alterations?", {"edit": {"work": ["hem"]}}, {"edit": {"needed_by": "2027-04-16"}}, {"edit": {"height": 168}}, {"edit": {"bought_here": true}}, {"edit": {"name": "Grace Miller"}}, {"edit": {"email": "grace.m@example.com"}}]
  text: "yes go ahead"
  task: "alter"
  then: "confirmed"
- before: ["I'd like to rent something for a wedding"]
  text: "five bridesmaid dresses"
  task: "rent"
  slots: {"item": "bridesmaid", "quantity": 5}
- before: ["Can I arrange a rental?"]
  text: "a tux for my fiance"
  task: "rent"
  slots: {"item": "suit", "quantity": 1}
- before: ["I'd like to rent something for a wedding", {"edit": {"item": "bridesmaid"}}]
  text: "6"
  task: "rent"
  slots: {"quantity": 6}
- before: ["Can I arrange a rental?", {"edit": {"item": "bridesmaid"}}]
  text: "Do they come in sage green?"
  task: "rent"
- before: ["I'd like to rent something for a wedding", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 3}}]
  text: "pick up April 23, back on the 26th"
  task: "rent"
  slots: {"pickup": "2027-04-23", "return_day": "2027-04-26"}
- before: ["Can I arrange a rental?", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 3}}, {"edit": {"pickup": "2027-04-09"}}]
  text: "April 13th"
  task: "rent"
  slots: {"return_day": "2027-04-13"}
- before: ["I'd like to rent something for a wedding", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 3}}, {"edit": {"pickup": "2027-04-09"}}, {"edit": {"return_day": "2027-04-12"}}]
  text: "human please"
  task: "rent"
  then: "handoff"
- before: ["Can I arrange a rental?", {"edit": {"item": "bridesmaid"}}, {"edit": {"quantity": 3}}, {"edit": {"pickup": "2027-04-09"}}, {"edit": {"return_day": "2027-04-12"}}, {"edit": {"phone": "+1 312 555 0177"}}]
  text: "Looks right but we need 4 not 3"
  task: "rent"
  slots: {"quantity": 4}
- before: ["I'd like my gown cleaned"]
  text: "mostly tulle"
  task: "clean"
  slots: {"fabric": "tulle"}
- before: ["Do you clean wedding dresses?", {"edit": {"fabric": "lace"}}]
  text: "Makeup and champagne"
  task: "clean"
  slots: {"stains": "Makeup and champagne"}
- before: ["I'd like my gown cleaned", {"edit": {"fabric": "lace"}}, {"edit": {"stains": "grass"}}]
  text: "I can swing by Wednesday"
  task: "clean"
  slots: {"drop_off": "2027-03-10"}
- before: ["Do you clean wedding dresses?", {"edit": {"fabric": "lace"}}, {"edit": {"stains": "grass"}}]
  text: "never mind, I'll take it to my usual place"
  task: null
- before: ["I'd like my gown cleaned", {"edit": {"fabric": "lace"}}, {"edit": {"stains": "grass"}}, {"edit": {"drop_off": "2027-03-12"}}]
  text: "no thanks, a garment bag is fine"
  task: "clean"
  slots: {"box": false}
- before: ["Do you clean wedding dresses?", {"edit": {"fabric": "lace"}}, {"edit": {"stains": "grass"}}, {"edit": {"drop_off": "2027-03-12"}}]
  text: "How big is the box?"
  task: "clean"
- before: ["I'd like my gown cleaned", {"edit": {"fabric": "lace"}}, {"edit": {"stains": "grass"}}, {"edit": {"drop_off": "2027-03-12"}}, {"edit": {"box": true}}, {"edit": {"email": "nina.k@example.org"}}]
  text: "all good 👍"
  task: "clean"
  then: "confirmed"
