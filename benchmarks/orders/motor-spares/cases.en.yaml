# Model-written and model-labelled.

- text: "4 spark plugs"
  task: order
  slots: {items: [{part: p104, quantity: 4}]}

- text: "Morning, I need an oil filter and an air filter, I'll collect from Riverside tomorrow"
  task: order
  slots: {items: [{part: p102, quantity: 1}, {part: p103, quantity: 1}], branch: riverside, day: 2027-03-09}

- text: "servicing the van at the weekend so im after 2 brake discs, a set of brake pads and 3 bottles of coolant"
  task: order
  slots: {items: [{part: p108, quantity: 2}, {part: p107, quantity: 1}, {part: p109, quantity: 3}]}

- text: "2x wipers 1x battery 10x fuses 2x screenwash"
  task: order
  slots: {items: [{part: p101, quantity: 2}, {part: p106, quantity: 1}, {part: p112, quantity: 10}, {part: p110, quantity: 2}]}

- text: "Would you be able to put by two headlight bulbs for Wednesday?"
  task: order
  slots: {items: [{part: p105, quantity: 2}], day: 2027-03-10}

- text: "i need a batery and jump leads"
  task: order
  slots: {items: [{part: p106, quantity: 1}, {part: p111, quantity: 1}]}

- before:
    - "I want to order some parts"
  text: "four floor mats"
  task: order
  slots: {items: [{part: p113, quantity: 4}]}

- before:
    - "I want to order some parts"
  text: "a pair of wiper blades and one washer fluid"
  task: order
  slots: {items: [{part: p101, quantity: 2}, {part: p110, quantity: 1}]}

- before:
    - "I want to order some parts"
  text: "oil filter 3, air filter 2, spark plug 12"
  task: order
  slots: {items: [{part: p102, quantity: 3}, {part: p103, quantity: 2}, {part: p104, quantity: 12}]}

- before:
    - "I want to order some parts"
  text: "Only an antifreeze, thanks. Station Road is nearest for me."
  task: order
  slots: {items: [{part: p109, quantity: 1}], branch: station}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p107, quantity: 1}]}
  text: "will need 2 discs with that too"
  task: order
  slots: {items: [{part: p107, quantity: 1}, {part: p108, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p102, quantity: 1}, {part: p104, quantity: 4}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "chuck in a screen wash as well"
  task: order
  slots: {items: [{part: p102, quantity: 1}, {part: p104, quantity: 4}, {part: p110, quantity: 1}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p104, quantity: 4}, {part: p103, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "its a v6 so 6 plugs not 4"
  task: order
  slots: {items: [{part: p104, quantity: 6}, {part: p103, quantity: 1}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p102, quantity: 1}, {part: p101, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "wrong filter, I wanted the air one"
  task: order
  slots: {items: [{part: p103, quantity: 1}, {part: p101, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p106, quantity: 1}, {part: p111, quantity: 1}, {part: p112, quantity: 5}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "I can borrow jump leads, leave them out"
  task: order
  slots: {items: [{part: p106, quantity: 1}, {part: p112, quantity: 5}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p105, quantity: 1}, {part: p113, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "one more bulb"
  task: order
  slots: {items: [{part: p105, quantity: 2}, {part: p113, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p101, quantity: 2}, {part: p109, quantity: 1}, {part: p112, quantity: 4}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "remove fuses. antifreeze 2. add an oil filter"
  task: order
  slots: {items: [{part: p101, quantity: 2}, {part: p109, quantity: 2}, {part: p102, quantity: 1}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p102, quantity: 1}, {part: p103, quantity: 1}, {part: p110, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "two of each filter please"
  task: order
  slots: {items: [{part: p102, quantity: 2}, {part: p103, quantity: 2}, {part: p110, quantity: 1}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p107, quantity: 2}, {part: p108, quantity: 2}, {part: p105, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "Just the brake pads for now, thanks"
  task: order
  slots: {items: [{part: p107, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p101, quantity: 2}, {part: p105, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "will those wipers fit a 2016 focus"
  task: order

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p106, quantity: 1}, {part: p113, quantity: 4}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "the old battery only lasted 2 years"
  task: order

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p104, quantity: 4}, {part: p102, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "riverside is easier for me actually"
  task: order
  slots: {branch: riverside}

- text: "I want to order 2 oil filters and an exhaust pipe"
  task: order
  slots: {items: [{part: p102, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p101, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
  text: "also a roof rack and 3 fuses"
  task: order
  slots: {items: [{part: p101, quantity: 2}, {part: p112, quantity: 3}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p107, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "mechanic says the discs are gone too, add 2 to my order"
  task: change
  slots: {items: [{part: p107, quantity: 1}, {part: p108, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p112, quantity: 10}, {part: p105, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "only need 5 of those fuses"
  task: change
  slots: {items: [{part: p112, quantity: 5}, {part: p105, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p102, quantity: 2}, {part: p104, quantity: 4}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "Can I pick it up from Riverside on Saturday instead?"
  task: change
  slots: {branch: riverside, day: 2027-03-13}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p109, quantity: 1}, {part: p101, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "oops i ordered antifreeze but meant screenwash"
  task: change
  slots: {items: [{part: p110, quantity: 1}, {part: p101, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p106, quantity: 1}, {part: p113, quantity: 4}, {part: p111, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "dont need the mats anymore, rest is fine"
  task: change
  slots: {items: [{part: p106, quantity: 1}, {part: p111, quantity: 1}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p103, quantity: 1}, {part: p105, quantity: 1}, {part: p110, quantity: 2}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "please amend: bulbs 3, no air filter"
  task: change
  slots: {items: [{part: p105, quantity: 3}, {part: p110, quantity: 2}]}

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p108, quantity: 2}, {part: p107, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "sold the car so I won't be needing any of it"
  task: cancel

- before:
    - "I want to order some parts"
    - edit: {items: [{part: p106, quantity: 1}]}
    - edit: {branch: station}
    - edit: {day: 2027-03-11}
    - click: confirm
  text: "cancle order"
  task: cancel
