# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Hi there, after 4 cubic metres of macrocarpa delivered please"
  task: delivery
  slots: {wood: "macrocarpa", volume: 4}
- text: "need firewood"
  task: delivery
  slots: {}
- text: "Can you drop 6m3 of hot mix at 82 Opawa Road on Saturday?"
  task: delivery
  slots: {wood: "mixed", volume: 6, address: "82 Opawa Road", day: "2027-03-13"}
- text: "Kia ora, we're down to our last few logs and it's getting chilly. Could you bring us a load?"
  task: delivery
  slots: {}
- text: "2 cube of bluegum thanks"
  task: delivery
  slots: {wood: "gum", volume: 2}
- text: "I'm 84 and would like some pine delivered and stacked, as I can't manage it myself any more."
  task: delivery
  slots: {wood: "pine", stacking: true}
- text: "firwood delivary next wednesday?"
  task: delivery
  slots: {day: "2027-03-17"}
- text: "Can I grab 3 bags of kindling tomorrow around 2?"
  task: pickup
  slots: {product: "kindling", bags: 3, day: "2027-03-09", time: "14:00"}
- text: "I'd rather come to the yard and get a few bags myself"
  task: pickup
  slots: {}
- text: "could you hold ten bags of briquettes for me"
  task: pickup
  slots: {product: "briquettes", bags: 10}
- text: "pine cones for pickup today"
  task: pickup
  slots: {product: "cones", day: "2027-03-08"}
- text: "The load you dropped off on Thursday just hisses and smokes, it's soaking"
  task: problem
  slots: {issue: "wet", delivered_on: "2027-03-04"}
- text: "Not happy with my order. Invoice 40552"
  task: problem
  slots: {invoice: "40552"}
- text: "I ordered gum and got pine"
  task: problem
  slots: {issue: "wrong_wood"}
- text: "We've got about 15 tonnes of oak on the farm, would you want to buy it?"
  task: sell_timber
  slots: {species: "oak", weight: 15}
- text: "do you guys pay for logs"
  task: sell_timber
  slots: {}
- text: "Do you sweep chimneys as well?"
  task: null
- text: "I need a new log burner installed"
  task: null
- text: "looking for treated fence posts and decking timber"
  task: null
- text: "Who won the cricket"
  task: null
- before:
    - "I'd like to order some firewood"
  text: "gum please"
  task: delivery
  slots: {wood: "gum"}
- before:
    - "Can you deliver a load of wood?"
  text: "Which one burns the longest?"
  task: delivery
- before:
    - "I'd like to order some firewood"
  text: "macro, 5 cubic metres, friday if you can"
  task: delivery
  slots: {wood: "macrocarpa", volume: 5, day: "2027-03-12"}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
  text: "3.6"
  task: delivery
  slots: {volume: 3.6}
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
  text: "We had four last year and ran out so make it six"
  task: delivery
  slots: {volume: 6}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
  text: "thurs"
  task: delivery
  slots: {day: "2027-03-11"}
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
  text: "The 22nd would be good"
  task: delivery
  slots: {day: "2027-03-22"}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
  text: "actually can I have the mix instead of pine"
  task: delivery
  slots: {wood: "mixed"}
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
  text: "9 Kowhai Terrace, St Martins"
  task: delivery
  slots: {address: "9 Kowhai Terrace, St Martins"}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
  text: "We're at 156 Halswell Road"
  task: delivery
  slots: {address: "156 Halswell Road"}
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
  text: "nah just tip it on the driveway"
  task: delivery
  slots: {stacking: false}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
  text: "That would be a big help"
  task: delivery
  slots: {stacking: true}
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
    - edit: {stacking: false}
  text: "027 441 9038"
  task: delivery
  slots: {phone: "027 441 9038"}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
    - edit: {stacking: false}
  text: "do I need to be home when he comes"
  task: delivery
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
    - edit: {stacking: false}
    - edit: {phone: "021 555 0142"}
  text: "sweet as, go ahead"
  task: delivery
  then: confirmed
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
    - edit: {stacking: false}
    - edit: {phone: "021 555 0142"}
  text: "Better make that 4 cubic metres"
  task: delivery
  slots: {volume: 4}
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
    - edit: {stacking: false}
    - edit: {phone: "021 555 0142"}
  text: "wrong address sorry, it's 41 Rata Street, Riccarton"
  task: delivery
  slots: {address: "41 Rata Street, Riccarton"}
- before:
    - "Can you deliver a load of wood?"
    - edit: {wood: "pine"}
    - edit: {volume: 3}
    - edit: {day: "2027-03-12"}
    - edit: {address: "14 Rata Street, Riccarton"}
  text: "Don't worry about the order, my husband's already bought some"
  task: null
- before:
    - "I'd like to order some firewood"
    - edit: {wood: "pine"}
  text: "I'm no good with these chat things. May I speak to somebody?"
  task: delivery
  then: handoff
- before:
    - "Can I reserve something to collect myself?"
  text: "6 bags of logs"
  task: pickup
  slots: {product: "logs", bags: 6}
- before:
    - "I'd like to pick up some bags from the yard"
  text: "briquets"
  task: pickup
  slots: {product: "briquettes"}
- before:
    - "Can I reserve something to collect myself?"
    - edit: {product: "kindling"}
  text: "half a dozen"
  task: pickup
  slots: {bags: 6}
- before:
    - "I'd like to pick up some bags from the yard"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
  text: "tomorrow at 8:30"
  task: pickup
  slots: {day: "2027-03-09", time: "08:30"}
- before:
    - "Can I reserve something to collect myself?"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
    - edit: {day: "2027-03-13"}
  text: "quarter past four"
  task: pickup
  slots: {time: "16:15"}
- before:
    - "I'd like to pick up some bags from the yard"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
    - edit: {day: "2027-03-13"}
  text: "Glad I found you, our old supplier shut down"
  task: pickup
- before:
    - "Can I reserve something to collect myself?"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
    - edit: {day: "2027-03-13"}
    - edit: {time: "10:00"}
  text: "Hemi"
  task: pickup
  slots: {name: "Hemi"}
- before:
    - "I'd like to pick up some bags from the yard"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
    - edit: {day: "2027-03-13"}
    - edit: {time: "10:00"}
  text: "my name is Sandra McKay"
  task: pickup
  slots: {name: "Sandra McKay"}
- before:
    - "Can I reserve something to collect myself?"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
    - edit: {day: "2027-03-13"}
    - edit: {time: "10:00"}
    - edit: {name: "Bruce Tait"}
  text: "All good"
  task: pickup
  then: confirmed
- before:
    - "I'd like to pick up some bags from the yard"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
    - edit: {day: "2027-03-13"}
    - edit: {time: "10:00"}
    - edit: {name: "Bruce Tait"}
  text: "can I come Friday at 3 instead"
  task: pickup
  slots: {day: "2027-03-12", time: "15:00"}
- before:
    - "Can I reserve something to collect myself?"
    - edit: {product: "kindling"}
    - edit: {bags: 4}
  text: "Actually I haven't got a car this week, can I order a load to be delivered instead?"
  task: delivery
- before:
    - "There's a problem with my delivery"
  text: "half the pieces won't fit in my firebox"
  task: problem
  slots: {issue: "oversize"}
- before:
    - "I want to complain about the load I received"
  text: "It's damp right through"
  task: problem
  slots: {issue: "wet"}
- before:
    - "There's a problem with my delivery"
    - edit: {issue: "wet"}
  text: "last Friday"
  task: problem
  slots: {delivered_on: "2027-03-05"}
- before:
    - "I want to complain about the load I received"
    - edit: {issue: "wet"}
    - edit: {delivered_on: "2027-03-04"}
  text: "#41093"
  task: problem
  slots: {invoice: "41093"}
- before:
    - "There's a problem with my delivery"
    - edit: {issue: "wet"}
    - edit: {delivered_on: "2027-03-04"}
  text: "This is ridiculous, I want to talk to a person"
  task: problem
  then: handoff
- before:
    - "I want to complain about the load I received"
    - edit: {issue: "wet"}
    - edit: {delivered_on: "2027-03-04"}
    - edit: {invoice: "40718"}
  text: "I just want my money back"
  task: problem
  slots: {remedy: "refund"}
- before:
    - "There's a problem with my delivery"
    - edit: {issue: "wet"}
    - edit: {delivered_on: "2027-03-04"}
    - edit: {invoice: "40718"}
  text: "take it off my next order"
  task: problem
  slots: {remedy: "credit"}
- before:
    - "I want to complain about the load I received"
    - edit: {issue: "wet"}
    - edit: {delivered_on: "2027-03-04"}
    - edit: {invoice: "40718"}
    - edit: {remedy: "replace"}
  text: "its pete_w@example.co.nz"
  task: problem
  slots: {email: "pete_w@example.co.nz"}
- before:
    - "There's a problem with my delivery"
    - edit: {issue: "wet"}
    - edit: {delivered_on: "2027-03-04"}
    - edit: {invoice: "40718"}
    - edit: {remedy: "replace"}
    - edit: {email: "jo.reid@example.com"}
  text: "Yes, send that through"
  task: problem
  then: confirmed
- before:
    - "Do you buy trees from landowners?"
  text: "mostly walnut"
  task: sell_timber
  slots: {species: "walnut"}
- before:
    - "I have some timber to sell"
    - edit: {species: "poplar"}
  text: "maybe 800kg"
  task: sell_timber
  slots: {weight: 0.8}
- before:
    - "Do you buy trees from landowners?"
    - edit: {species: "poplar"}
    - edit: {weight: 8}
  text: "still standing"
  task: sell_timber
  slots: {felled: false}
- before:
    - "I have some timber to sell"
    - edit: {species: "poplar"}
    - edit: {weight: 8}
  text: "Yes, cut down last month. You can get me on 021 773 604"
  task: sell_timber
  slots: {felled: true, phone: "021 773 604"}
- before:
    - "Do you buy trees from landowners?"
    - edit: {species: "poplar"}
    - edit: {weight: 8}
    - edit: {felled: true}
  text: "cancel"
  task: null
- before:
    - "I have some timber to sell"
    - edit: {species: "poplar"}
    - edit: {weight: 8}
    - edit: {felled: true}
    - edit: {phone: "027 555 0188"}
  text: "it's probably closer to 12 tonnes"
  task: sell_timber
  slots: {weight: 12}
