# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "chimney cleaning"
  task: sweep
  slots: {}

- text: "We burned all winter and black gunk keeps dropping into the fireplace. Probably overdue for you guys"
  task: sweep
  slots:
    appliance: fireplace

- text: "pellet stove needs a clean out, wed at 8am work?"
  task: sweep
  slots:
    appliance: pellet_stove
    day: "2027-03-10"
    time: "08:00"

- text: "Hi there, could you sweep 3 flues at 215 Concord Ave on March 18?"
  task: sweep
  slots:
    flues: 3
    address: "215 Concord Ave"
    day: "2027-03-18"

- text: "need the chimny sweeped asap"
  task: sweep
  slots: {}

- text: "We're listing the house next month and the realtor says we need the chimney signed off"
  task: inspection
  slots:
    reason: sale

- text: "level 2 inspection for my homeowners policy, friday if you can"
  task: inspection
  slots:
    reason: insurance
    day: "2027-03-12"

- text: "Nobody has lit a fire here in ten years and I'd want someone to look it over before we do"
  task: inspection
  slots: {}

- text: "found pieces of brick in the driveway after the storm and the stack looks crooked"
  task: quote
  slots:
    problem: masonry

- text: "damper stuck shut. ballpark to fix?"
  task: quote
  slots:
    problem: damper

- text: "This is Gail Sorensen, 508-555-0126. I'd like a price on relining a 30 ft chimney."
  task: quote
  slots:
    name: "Gail Sorensen"
    phone: "508-555-0126"
    problem: liner
    height: 30

- text: "ceiling next to the chimney drips whenever it rains"
  task: quote
  slots:
    problem: leak

- text: "15 bags birch thursday, stacked"
  task: firewood
  slots:
    wood: birch
    bags: 15
    day: "2027-03-11"
    stacking: true

- text: "woodpile's about gone and there's another cold snap coming"
  task: firewood
  slots: {}

- text: "could you do my gutters"
  task: null

- text: "I've got a dead oak in the yard that needs taking down"
  task: null

- text: "lint is backing up in the dryer exhaust, is that something you handle"
  task: null

- text: "do you deliver heating oil"
  task: null

- text: "We help contractors rank #1 on Google. Interested in a free audit?"
  task: null

- before:
  - "I need my chimney swept"
  text: "its one of those cast iron things you put logs in, with a glass door"
  task: sweep
  slots:
    appliance: wood_stove

- before:
  - "I need my chimney swept"
  text: "oil boiler in the basement, single flue"
  task: sweep
  slots:
    appliance: furnace
    flues: 1

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  text: "just the one"
  task: sweep
  slots:
    flues: 1

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  text: "what's a flue"
  task: sweep

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  text: "house has 3 but we only want 2 done"
  task: sweep
  slots:
    flues: 2

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  text: "tmrw 2pm"
  task: sweep
  slots:
    day: "2027-03-09"
    time: "14:00"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  text: "I work from home Wednesdays so this Wednesday is perfect"
  task: sweep
  slots:
    day: "2027-03-10"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  text: "Hold off on the cleaning, what I really need is a safety inspection"
  task: inspection

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  text: "7:45 if that's not too early for you"
  task: sweep
  slots:
    time: "07:45"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  text: "does somebody have to be home?"
  task: sweep

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  text: "1406 Great Plain Ave, Needham"
  task: sweep
  slots:
    address: "1406 Great Plain Ave, Needham"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  text: "its 6 Juniper Ct and you can reach me at 781 555 0190"
  task: sweep
  slots:
    address: "6 Juniper Ct"
    phone: "781 555 0190"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  text: "shoot, I have the dentist Thursday. Make that Friday"
  task: sweep
  slots:
    day: "2027-03-12"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  text: "6175550108"
  task: sweep
  slots:
    phone: "6175550108"

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  text: "your guy left soot all over my rug last year, not happy about that"
  task: sweep

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "sounds good see you then"
  task: sweep
  then: confirmed

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "It's a wood stove, not a fireplace, and there are two flues"
  task: sweep
  slots:
    appliance: wood_stove
    flues: 2

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "do you take venmo"
  task: sweep

- before:
  - "I need my chimney swept"
  - edit:
      appliance: fireplace
  - edit:
      flues: 1
  - edit:
      day: "2027-03-11"
  - edit:
      time: "09:00"
  - edit:
      address: "48 Alder Street"
  - edit:
      phone: "+17815550134"
  text: "scrap it, landlord says he already hired someone"
  task: null

- before:
  - "I'd like to schedule an inspection"
  text: "nothing's wrong, we just like to have it looked at every few years"
  task: inspection
  slots:
    reason: routine

- before:
  - "I'd like to schedule an inspection"
  text: "State Farm is making us"
  task: inspection
  slots:
    reason: insurance

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  text: "closing is the 26th so let's do the 19th"
  task: inspection
  slots:
    day: "2027-03-19"

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  text: "not sure yet, waiting to hear from the seller"
  task: inspection

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  text: "there's a pull down ladder in the hall, help yourselves"
  task: inspection
  slots:
    attic: true

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  text: "afraid not, it got sealed up when we renovated"
  task: inspection
  slots:
    attic: false

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  text: "no clue, never looked"
  task: inspection

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  text: "one minute, someone's at the door"
  task: inspection

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  - edit:
      address: "9 Pond Lane"
  text: "Send it to my attorney: mferris@example.net"
  task: inspection
  slots:
    email: "mferris@example.net"

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  - edit:
      address: "9 Pond Lane"
  - edit:
      email: "kb71@example.com"
  text: "Yes, that is correct. Thank you kindly."
  task: inspection
  then: confirmed

- before:
  - "I'd like to schedule an inspection"
  - edit:
      reason: insurance
  - edit:
      day: "2027-03-16"
  - edit:
      attic: true
  - edit:
      address: "9 Pond Lane"
  - edit:
      email: "kb71@example.com"
  text: "wrong email, use kb17@example.com"
  task: inspection
  slots:
    email: "kb17@example.com"

- before:
  - "I need an estimate for a repair"
  text: "the little metal hat on top blew off"
  task: quote
  slots:
    problem: cap

- before:
  - "I need an estimate for a repair"
  text: "hard to explain by typing, can I talk to a real person"
  task: quote
  then: handoff

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  text: "two story colonial so maybe 28 feet"
  task: quote
  slots:
    height: 28

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  - edit:
      height: 25
  text: "hoping to stay under 2k"
  task: quote
  slots:
    budget: 2000

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  - edit:
      height: 25
  text: "what does that usually run?"
  task: quote

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  text: "Ask for Deshawn, 857-555-0151"
  task: quote
  slots:
    name: "Deshawn"
    phone: "857-555-0151"

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  text: "I've changed my mind and won't be needing an estimate, sorry to waste your time"
  task: null

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  - edit:
      name: "Ray Dolan"
  - edit:
      phone: "+16175550177"
  text: "nope, something's off there"
  task: quote

- before:
  - "I need an estimate for a repair"
  - edit:
      problem: masonry
  - edit:
      height: 25
  - edit:
      budget: 1500
  - edit:
      name: "Ray Dolan"
  - edit:
      phone: "+16175550177"
  text: "could stretch the budget to $1,800"
  task: quote
  slots:
    budget: 1800

- before:
  - "I'd like to order firewood"
  text: "a bit of everything is fine"
  task: firewood
  slots:
    wood: mixed

- before:
  - "I'd like to order firewood"
  text: "wood can wait actually, lets get the chimney cleaned first"
  task: sweep

- before:
  - "I'd like to order firewood"
  - edit:
      wood: oak
  text: "a dozen"
  task: firewood
  slots:
    bags: 12

- before:
  - "I'd like to order firewood"
  - edit:
      wood: oak
  - edit:
      bags: 10
  text: "ha, my cat is sitting on the keyboard helping"
  task: firewood

- before:
  - "I'd like to order firewood"
  - edit:
      wood: oak
  - edit:
      bags: 10
  - edit:
      day: "2027-03-13"
  text: "just dump it in the driveway, the kids can earn their allowance"
  task: firewood
  slots:
    stacking: false

- before:
  - "I'd like to order firewood"
  - edit:
      wood: oak
  - edit:
      bags: 10
  - edit:
      day: "2027-03-13"
  - edit:
      stacking: false
  text: "OPERATOR"
  task: firewood
  then: handoff

- before:
  - "I'd like to order firewood"
  - edit:
      wood: oak
  - edit:
      bags: 10
  - edit:
      day: "2027-03-13"
  - edit:
      stacking: false
  - edit:
      address: "48 Alder Street"
  text: "k send it"
  task: firewood
  then: confirmed
