# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Hi, I've got a pair of jeans that need taking up"
  task: alteration
  slots: {garment: "trousers", work: "shorten"}
- text: "do you do alterations"
  task: alteration
  slots: {}
- text: "The zip's gone on my winter coat. Can I drop it in tomorrow?"
  task: alteration
  slots: {garment: "jacket", work: "zip", drop_off: "2027-03-09"}
- text: "I've lost a bit of weight and my favourite skirt is now far too loose at the waist, is that something you can sort?"
  task: alteration
  slots: {garment: "skirt", work: "take_in"}
- text: "need a bridesmaid dress hemmed, express if poss"
  task: alteration
  slots: {garment: "dress", work: "shorten", express: true}
- text: "caught my blazer on a door handle and ripped the pocket"
  task: alteration
  slots: {garment: "jacket", work: "mend"}
- text: "I'm getting married this summer and would love to have a three-piece made"
  task: made_to_measure
  slots: {item: "suit"}
- text: "Could I come in Thursday at 11 to get measured for some shirts?"
  task: made_to_measure
  slots: {item: "shirt", day: "2027-03-11", time: "11:00"}
- text: "bespoke overcoat, budget about £900"
  task: made_to_measure
  slots: {item: "overcoat", budget: 900}
- text: "made to mesure appointment pls"
  task: made_to_measure
  slots: {}
- text: "Tux rental"
  task: hire
  slots: {style: "dinner"}
- text: "I'd like to hire a morning suit from 19 March to 22 March"
  task: hire
  slots: {style: "morning", collect_on: "2027-03-19", return_on: "2027-03-22"}
- text: "Got a formal do coming up and don't want to buy an outfit for one night. Do you lend them?"
  task: hire
  slots: {}
- text: "Hello, is ticket C4410 ready to collect?"
  task: order_status
  slots: {ticket: "C4410"}
- text: "I dropped some trousers off last week and haven't heard anything"
  task: order_status
  slots: {}
- text: "any news on my order? name's Priya Nair"
  task: order_status
  slots: {name: "Priya Nair"}
- text: "Do you dry clean suits?"
  task: null
- text: "can you put new heels on my boots"
  task: null
- text: "I'm a fashion student, are you taking on any apprentices?"
  task: null
- text: "I'd like to speak to one of your staff please"
  task: null
  then: handoff
- before:
    - "I need something altered"
  text: "it's a blouse"
  task: alteration
  slots: {garment: "shirt"}
- before:
    - "Can I bring in some clothes for alterations?"
  text: "Pair of chinos, they need letting out a bit"
  task: alteration
  slots: {garment: "trousers", work: "let_out"}
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
  text: "they're about two inches too long"
  task: alteration
  slots: {work: "shorten"}
- before:
    - "Can I bring in some clothes for alterations?"
    - edit: {garment: "trousers"}
  text: "new zipper"
  task: alteration
  slots: {work: "zip"}
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
  text: "Wednesday"
  task: alteration
  slots: {drop_off: "2027-03-10"}
- before:
    - "Can I bring in some clothes for alterations?"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
  text: "I can pop in this afternoon on my way home"
  task: alteration
  slots: {drop_off: "2027-03-08"}
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
  text: "Is there parking near the shop?"
  task: alteration
- before:
    - "Can I bring in some clothes for alterations?"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
  text: "no rush"
  task: alteration
  slots: {express: false}
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
  text: "Yes please, I need them for an interview"
  task: alteration
  slots: {express: true}
- before:
    - "Can I bring in some clothes for alterations?"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
  text: "how long does it take normally?"
  task: alteration
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
    - edit: {express: false}
  text: "07822 014 563"
  task: alteration
  slots: {phone: "07822 014 563"}
- before:
    - "Can I bring in some clothes for alterations?"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
    - edit: {express: false}
  text: "oh wait, can't do Thursday. I'll bring them Friday"
  task: alteration
  slots: {drop_off: "2027-03-12"}
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
    - edit: {express: false}
    - edit: {phone: "07911 123456"}
  text: "Yep that's all correct"
  task: alteration
  then: confirmed
- before:
    - "Can I bring in some clothes for alterations?"
    - edit: {garment: "trousers"}
    - edit: {work: "shorten"}
    - edit: {drop_off: "2027-03-11"}
    - edit: {express: false}
    - edit: {phone: "07911 123456"}
  text: "actually make it express"
  task: alteration
  slots: {express: true}
- before:
    - "I need something altered"
    - edit: {garment: "trousers"}
  text: "never mind, my mum says she'll do it"
  task: null
- before:
    - "Can I book an appointment to be measured?"
  text: "A cheongsam for my sister's wedding"
  task: made_to_measure
  slots: {item: "qipao"}
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
  text: "next Tuesday at half past ten"
  task: made_to_measure
  slots: {day: "2027-03-16", time: "10:30"}
- before:
    - "Can I book an appointment to be measured?"
    - edit: {item: "suit"}
  text: "the 20th"
  task: made_to_measure
  slots: {day: "2027-03-20"}
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
  text: "4ish"
  task: made_to_measure
  slots: {time: "16:00"}
- before:
    - "Can I book an appointment to be measured?"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
  text: "hang on, let me check my diary"
  task: made_to_measure
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
  text: "I was thinking around 750 quid"
  task: made_to_measure
  slots: {budget: 750}
- before:
    - "Can I book an appointment to be measured?"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
  text: "What do people usually spend?"
  task: made_to_measure
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
    - edit: {budget: 800}
  text: "Marcus Bell, marcus.bell@example.org"
  task: made_to_measure
  slots: {name: "Marcus Bell", email: "marcus.bell@example.org"}
- before:
    - "Can I book an appointment to be measured?"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
    - edit: {budget: 800}
  text: "Put it under Aisha Rahman please"
  task: made_to_measure
  slots: {name: "Aisha Rahman"}
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
    - edit: {budget: 800}
    - edit: {name: "Daniel Okafor"}
  text: "dan.o82@example.net"
  task: made_to_measure
  slots: {email: "dan.o82@example.net"}
- before:
    - "Can I book an appointment to be measured?"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
    - edit: {budget: 800}
    - edit: {name: "Daniel Okafor"}
    - edit: {email: "d.okafor@example.com"}
  text: "Can we do 3:30 instead of 2?"
  task: made_to_measure
  slots: {time: "15:30"}
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
    - edit: {budget: 800}
    - edit: {name: "Daniel Okafor"}
    - edit: {email: "d.okafor@example.com"}
  text: "Lovely, see you then"
  task: made_to_measure
  then: confirmed
- before:
    - "Can I book an appointment to be measured?"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-12"}
    - edit: {time: "14:00"}
  text: "I'd rather talk this through with a real person"
  task: made_to_measure
  then: handoff
- before:
    - "I'd like to have something made to measure"
    - edit: {item: "suit"}
  text: "Thinking about it, I'll just hire a tuxedo instead"
  task: hire
  slots: {style: "dinner"}
- before:
    - "Do you rent out outfits for events?"
  text: "the invite says black tie"
  task: hire
  slots: {style: "dinner"}
- before:
    - "I'd like to hire some formal wear"
    - edit: {style: "dinner"}
  text: "40 inches"
  task: hire
  slots: {chest: 101.6}
- before:
    - "Do you rent out outfits for events?"
    - edit: {style: "dinner"}
  text: "108"
  task: hire
  slots: {chest: 108}
- before:
    - "I'd like to hire some formal wear"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
  text: "pick up Friday, back on the 15th"
  task: hire
  slots: {collect_on: "2027-03-12", return_on: "2027-03-15"}
- before:
    - "Do you rent out outfits for events?"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
    - edit: {collect_on: "2027-03-18"}
  text: "23rd march"
  task: hire
  slots: {return_on: "2027-03-23"}
- before:
    - "I'd like to hire some formal wear"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
    - edit: {collect_on: "2027-03-18"}
    - edit: {return_on: "2027-03-22"}
  text: "I've got my own thanks"
  task: hire
  slots: {shoes: false}
- before:
    - "Do you rent out outfits for events?"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
    - edit: {collect_on: "2027-03-18"}
    - edit: {return_on: "2027-03-22"}
  text: "yeah go on"
  task: hire
  slots: {shoes: true}
- before:
    - "I'd like to hire some formal wear"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
    - edit: {collect_on: "2027-03-18"}
    - edit: {return_on: "2027-03-22"}
    - edit: {shoes: true}
  text: "sorry just remeasured, chest is 105cm"
  task: hire
  slots: {chest: 105}
- before:
    - "Do you rent out outfits for events?"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
    - edit: {collect_on: "2027-03-18"}
    - edit: {return_on: "2027-03-22"}
    - edit: {shoes: true}
    - edit: {name: "Tom Whitfield"}
  text: "confirm"
  task: hire
  then: confirmed
- before:
    - "I'd like to hire some formal wear"
    - edit: {style: "dinner"}
    - edit: {chest: 102}
    - edit: {collect_on: "2027-03-18"}
    - edit: {return_on: "2027-03-22"}
    - edit: {shoes: true}
    - edit: {name: "Tom Whitfield"}
  text: "Please cancel this, the event's been called off"
  task: null
- before:
    - "I'd like an update on something I left with you"
  text: "it says D0873"
  task: order_status
  slots: {ticket: "D0873"}
- before:
    - "Is my order ready?"
  text: "I can't find the ticket, can you put me through to someone"
  task: order_status
  then: handoff
- before:
    - "I'd like an update on something I left with you"
    - edit: {ticket: "A2291"}
  text: "Kowalski"
  task: order_status
  slots: {name: "Kowalski"}
- before:
    - "Is my order ready?"
    - edit: {ticket: "A2291"}
    - edit: {name: "Helen Marsh"}
  text: "0161 496 0732, it's a landline so please ring rather than text"
  task: order_status
  slots: {phone: "0161 496 0732", reply_by: "call"}
- before:
    - "I'd like an update on something I left with you"
    - edit: {ticket: "A2291"}
    - edit: {name: "Helen Marsh"}
    - edit: {phone: "07911 123456"}
  text: "The ticket is A2219, not A2291"
  task: order_status
  slots: {ticket: "A2219"}
- before:
    - "Is my order ready?"
    - edit: {ticket: "A2291"}
  text: "You did a beautiful job last time by the way"
  task: order_status
