# Model-written and model-labelled.

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "can we do saturday instead"
  task: change
  slots: {day: 2027-03-13}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "Grandma's joining us, so we'll be five."
  task: change
  slots: {people: 5}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "could you push it back to 4pm"
  task: change
  slots: {time: "16:00"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "an hour earlier would suit us better"
  task: change
  slots: {time: "13:00"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "The kids have a thing on Friday. Is Thursday at 3.30 possible?"
  task: change
  slots: {day: 2027-03-11, time: "15:30"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "put it under Daniel Brooks instead please"
  task: change
  slots: {name: "Daniel Brooks"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "two more people coming"
  task: change
  slots: {people: 6}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "same time but a week later pls"
  task: change
  slots: {day: 2027-03-19}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "need to reschedual to the 17th"
  task: change
  slots: {day: 2027-03-17}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "my colleague dropped out so its just me now"
  task: change
  slots: {people: 1}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "I picked headshots but what we actually need is passport photos"
  task: change
  slots: {shoot: passport}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "11:30 not 10:30"
  task: change
  slots: {time: "11:30"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "Would you mind moving us to tomorrow at 9am? There will be three of us now, too."
  task: change
  slots: {day: 2027-03-09, time: "09:00", people: 3}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "dont cancel it, just move it to friday"
  task: change
  slots: {day: 2027-03-12}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "make it a family portrait for 6"
  task: change
  slots: {shoot: family, people: 6}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "ceremony has been moved so we need march 27"
  task: change
  slots: {day: 2027-03-27}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "keep the day, change the time to noon"
  task: change
  slots: {time: "12:00"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "sorry i gave the wrong number, its 4 people"
  task: change
  slots: {people: 4}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "cancel pls"
  task: cancel

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "We've all come down with flu and will have to call it off, I'm afraid."
  task: cancel

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "found another photographer, you can give our slot to someone else"
  task: cancel

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "please cancel wednesday's headshots"
  task: cancel

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "we wont be needing the shoot anymore"
  task: cancel

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "can you delete my booking"
  task: cancel

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "lovely, see you friday at 2!"
  task: null

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "thanks very much"
  task: null

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "is there parking near the studio?"
  task: null

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "do you charge a fee if people cancel? just curious"
  task: null

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: family}
    - edit: {day: 2027-03-12}
    - edit: {time: "14:00"}
    - edit: {people: 4}
    - edit: {name: "Helen Brooks"}
    - click: confirm
  text: "I'd also like a separate session for passport photos, 1 person, on the 16th at 10am"
  task: book
  slots: {shoot: passport, people: 1, day: 2027-03-16, time: "10:00"}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "keep that one and book another, graduation pics on 25 march"
  task: book
  slots: {shoot: graduation, day: 2027-03-25}

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: graduation}
    - edit: {day: 2027-03-20}
    - edit: {time: "15:00"}
    - edit: {people: 3}
    - edit: {name: "Jo Marsh"}
    - click: confirm
  text: "I've also got a torn wedding photo of my grandparents, could you repair it?"
  task: restore

- before:
    - "I'd like to book a photo session"
    - edit: {shoot: headshot}
    - edit: {day: 2027-03-10}
    - edit: {time: "10:30"}
    - edit: {people: 2}
    - edit: {name: "Omar Reid"}
    - click: confirm
  text: "do u restore old pics too"
  task: restore
