# Model-written and model-labelled.

- text: "need 6 ice packs"
  task: order
  slots: {items: [{product: ice_pack, quantity: 6}]}

- text: "Good morning, could we have four slings and two thermometers delivered on Wednesday?"
  task: order
  slots: {items: [{product: sling, quantity: 4}, {product: thermometer, quantity: 2}], day: 2027-03-10}

- text: "gauze x10, bandages x5, eyewash x2, tweezers x1"
  task: order
  slots: {items: [{product: gauze, quantity: 10}, {product: bandage, quantity: 5}, {product: eyewash, quantity: 2}, {product: tweezers, quantity: 1}]}

- text: "hiya our office kit is nearly empty so i'm after 3 boxes of plasters, a burn gel and 2 packs of wipes"
  task: order
  slots: {items: [{product: plasters, quantity: 3}, {product: burn_gel, quantity: 1}, {product: wipes, quantity: 2}]}

- text: "a dozen foil blankets for the 19th pls"
  task: order
  slots: {items: [{product: foil_blanket, quantity: 12}], day: 2027-03-19}

- text: "can i get 2 thermomters and a bandage"
  task: order
  slots: {items: [{product: thermometer, quantity: 2}, {product: bandage, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
  text: "just a sling"
  task: order
  slots: {items: [{product: sling, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
  text: "8 bandages and 4 cold packs"
  task: order
  slots: {items: [{product: bandage, quantity: 8}, {product: ice_pack, quantity: 4}]}

- before:
    - "I'd like to order some supplies"
  text: "Let me see... three bottles of eyewash, a pair of tweezers and I think two tubes of burn gel."
  task: order
  slots: {items: [{product: eyewash, quantity: 3}, {product: tweezers, quantity: 1}, {product: burn_gel, quantity: 2}]}

- before:
    - "I'd like to order some supplies"
  text: "band aids, 5 boxes, for tomorrow"
  task: order
  slots: {items: [{product: plasters, quantity: 5}], day: 2027-03-09}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: bandage, quantity: 4}]}
  text: "oh and 2 slings"
  task: order
  slots: {items: [{product: bandage, quantity: 4}, {product: sling, quantity: 2}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: ice_pack, quantity: 3}, {product: gauze, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "two more ice packs please"
  task: order
  slots: {items: [{product: ice_pack, quantity: 5}, {product: gauze, quantity: 2}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: bandage, quantity: 4}, {product: thermometer, quantity: 1}]}
    - edit: {day: 2027-03-12}
  text: "bandages should be 6"
  task: order
  slots: {items: [{product: bandage, quantity: 6}, {product: thermometer, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: foil_blanket, quantity: 5}]}
    - edit: {day: 2027-03-12}
  text: "sorry I meant fifteen"
  task: order
  slots: {items: [{product: foil_blanket, quantity: 15}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: plasters, quantity: 2}, {product: tweezers, quantity: 1}, {product: wipes, quantity: 3}]}
    - edit: {day: 2027-03-12}
  text: "turns out we've already got tweezers so take those off"
  task: order
  slots: {items: [{product: plasters, quantity: 2}, {product: wipes, quantity: 3}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: sling, quantity: 2}, {product: eyewash, quantity: 1}]}
    - edit: {day: 2027-03-12}
  text: "Could I have a burn gel rather than the eyewash?"
  task: order
  slots: {items: [{product: sling, quantity: 2}, {product: burn_gel, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: gauze, quantity: 5}, {product: sling, quantity: 2}, {product: plasters, quantity: 1}]}
    - edit: {day: 2027-03-12}
  text: "drop the slings, gauze up to 8 and add a thermometer"
  task: order
  slots: {items: [{product: gauze, quantity: 8}, {product: plasters, quantity: 1}, {product: thermometer, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: bandage, quantity: 6}, {product: ice_pack, quantity: 4}, {product: wipes, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "one less ice pack"
  task: order
  slots: {items: [{product: bandage, quantity: 6}, {product: ice_pack, quantity: 3}, {product: wipes, quantity: 2}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: bandage, quantity: 2}, {product: eyewash, quantity: 3}, {product: burn_gel, quantity: 1}]}
    - edit: {day: 2027-03-12}
  text: "keep the eyewash and get rid of everything else"
  task: order
  slots: {items: [{product: eyewash, quantity: 3}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: plasters, quantity: 3}, {product: gauze, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "are the plasters latex free?"
  task: order

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: ice_pack, quantity: 6}, {product: bandage, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "the ice packs are for our under 11s football team"
  task: order

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: sling, quantity: 3}, {product: wipes, quantity: 2}]}
    - edit: {day: 2027-03-12}
  text: "deliver on the 15th instead"
  task: order
  slots: {day: 2027-03-15}

- before:
    - "I'd like to order some supplies"
  text: "3 bandages, a wheelchair and 2 ice packs"
  task: order
  slots: {items: [{product: bandage, quantity: 3}, {product: ice_pack, quantity: 2}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: gauze, quantity: 4}]}
    - edit: {day: 2027-03-12}
  text: "add 2 slings and a box of aspirin"
  task: order
  slots: {items: [{product: gauze, quantity: 4}, {product: sling, quantity: 2}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: bandage, quantity: 4}, {product: plasters, quantity: 2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "Sorry, I forgot the thermometer. Can you add one?"
  task: change
  slots: {items: [{product: bandage, quantity: 4}, {product: plasters, quantity: 2}, {product: thermometer, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: ice_pack, quantity: 5}, {product: sling, quantity: 1}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "make it 10 ice packs not 5"
  task: change
  slots: {items: [{product: ice_pack, quantity: 10}, {product: sling, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: gauze, quantity: 3}, {product: wipes, quantity: 2}, {product: eyewash, quantity: 1}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "cancel the wipes but still send the rest"
  task: change
  slots: {items: [{product: gauze, quantity: 3}, {product: eyewash, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: foil_blanket, quantity: 6}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "nobody's in on friday, can it come thursday"
  task: change
  slots: {day: 2027-03-11}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: sling, quantity: 2}, {product: burn_gel, quantity: 1}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "pls swap the 2 slings for 3 bandages"
  task: change
  slots: {items: [{product: bandage, quantity: 3}, {product: burn_gel, quantity: 1}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: plasters, quantity: 2}, {product: tweezers, quantity: 1}, {product: gauze, quantity: 4}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "on the order I just placed, remove the tweezers and double the plasters"
  task: change
  slots: {items: [{product: plasters, quantity: 4}, {product: gauze, quantity: 4}]}

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: bandage, quantity: 4}, {product: ice_pack, quantity: 2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "head office has already bought all this, please cancel"
  task: cancel

- before:
    - "I'd like to order some supplies"
    - edit: {items: [{product: thermometer, quantity: 2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "dont send the order, we dont need it now"
  task: cancel
