# Model-written and model-labelled.

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "rain forecast saturday, can we switch to sunday"
  task: change
  slots: {day: 2027-03-14}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "it'll be 3 kids now"
  task: change
  slots: {children: 3}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "Could we do the beach rather than the forest?"
  task: change
  slots: {route: beach}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "half an hour later please, we've a long drive"
  task: change
  slots: {time: "10:30"}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "my sister wants to come too so one more adult"
  task: change
  slots: {adults: 3}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "the children aren't coming, just us two adults"
  task: change
  slots: {children: 0}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "4 adults and 1 child, sorry for messing you about"
  task: change
  slots: {adults: 4, children: 1}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "afternoon is better for us, say 2.30?"
  task: change
  slots: {time: "14:30"}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "move to fri 11am"
  task: change
  slots: {day: 2027-03-12, time: "11:00"}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "can i add two children to the booking"
  task: change
  slots: {children: 2}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "one of the adults has pulled out, the rest of us are still on"
  task: change
  slots: {adults: 3}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "booking should be in my wife's name, Anita Shah"
  task: change
  slots: {name: "Anita Shah"}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "can we bring it forward a day"
  task: change
  slots: {day: 2027-03-10}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "chnage it to the hill trek at 1pm"
  task: change
  slots: {route: hill, time: "13:00"}

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "The hill might be too much for my daughter. Please put us on the forest trail."
  task: change
  slots: {route: forest}

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "i said the 21st but i meant the 28th"
  task: change
  slots: {day: 2027-03-28}

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "cancel one adult place please, so 2 adults"
  task: change
  slots: {adults: 2}

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "Is there any chance of starting at 9 instead?"
  task: change
  slots: {time: "09:00"}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "need to cancel saturday sorry"
  task: cancel

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "I've hurt my back so none of us will be coming. Please take us out of the diary."
  task: cancel

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "scrap the booking"
  task: cancel

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "our trip fell through, we dont need the horses any more"
  task: cancel

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "Kindly cancel the hill trek booked for Tom Ellis."
  task: cancel

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "canel it"
  task: cancel

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "brilliant, the kids can't wait"
  task: null

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "do you provide helmets"
  task: null

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "Should we get there 15 minutes early?"
  task: null

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "cheers, thursday it is"
  task: null

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "can i make a second booking as well, beach ride on the 20th at 3pm for 2 adults"
  task: book
  slots: {route: beach, day: 2027-03-20, time: "15:00", adults: 2}

- before:
    - "I'd like to book a ride"
    - edit: {route: hill}
    - edit: {day: 2027-03-21}
    - edit: {time: "11:00"}
    - edit: {adults: 3}
    - edit: {children: 1}
    - edit: {name: "Tom Ellis"}
    - click: confirm
  text: "My friends want their own ride too. New booking please: 5 adults, forest trail, this Wednesday."
  task: book
  slots: {adults: 5, route: forest, day: 2027-03-10}

- before:
    - "I'd like to book a ride"
    - edit: {route: beach}
    - edit: {day: 2027-03-11}
    - edit: {time: "14:00"}
    - edit: {adults: 4}
    - edit: {name: "Ravi Shah"}
    - click: confirm
  text: "also want a gift voucher for 80"
  task: voucher
  slots: {amount: 80}

- before:
    - "I'd like to book a ride"
    - edit: {route: forest}
    - edit: {day: 2027-03-13}
    - edit: {time: "10:00"}
    - edit: {adults: 2}
    - edit: {children: 2}
    - edit: {name: "Kate Doyle"}
    - click: confirm
  text: "could i get a gift card for my niece's birthday"
  task: voucher
