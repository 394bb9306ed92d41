# Model-written and model-labelled.

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: forecast is awful for Saturday, any chance of Sunday?
  task: change
  slots: {day: '2027-03-14'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: make it 9 people
  task: change
  slots: {archers: 9}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: The kids are mad about Robin Hood, so could we have longbows?
  task: change
  slots: {bow: longbow}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: our train doesn't get in until 12, can we start at 2pm
  task: change
  slots: {time: '14:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: add one more archer
  task: change
  slots: {archers: 7}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: half an hour later would suit us better
  task: change
  slots: {time: '11:30'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: I'm not the organiser any more. The booking should be under Lucy Foster.
  task: change
  slots: {name: Lucy Foster}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: I've done my shoulder in so I need to cancel the archery, sorry
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: cheers, all six of us are buzzing
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: Is it suitable for a 10 year old?
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '11:00'}
  - edit: {archers: 6}
  - edit: {name: Dan Foster}
  - edit: {bow: recurve}
  - {click: confirm}
  text: Could I make a further booking for Thursday at 4pm, just 2 of us?
  task: book
  slots: {day: '2027-03-11', time: '16:00', archers: 2}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: Dear team, owing to a diary clash we would be grateful if our session could be moved to Tuesday 23 March. Kind regards
  task: change
  slots: {day: '2027-03-23'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: headcount is down to 10
  task: change
  slots: {archers: 10}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: three people have pulled out
  task: change
  slots: {archers: 9}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: We're all beginners, compound is probably a bit much. Recurve please
  task: change
  slots: {bow: recurve}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: same day but 10 in the morning
  task: change
  slots: {time: '10:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: pls reschedual to fri 1pm, 14 ppl
  task: change
  slots: {day: '2027-03-12', time: '13:00', archers: 14}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: can we come a day earlier
  task: change
  slots: {day: '2027-03-10'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: Management has pulled the budget for the away day. Kindly remove our reservation.
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: What time should we arrive for a 3pm start?
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-11'}
  - edit: {time: '15:00'}
  - edit: {archers: 12}
  - edit: {name: Nadia Khan}
  - edit: {bow: compound}
  - {click: confirm}
  text: someone on my team may have asked you to cancel - please don't, we're still coming
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: got the day off tomorrow, can we come then instead
  task: change
  slots: {day: '2027-03-09'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: there'll be 3 of us rather than 2
  task: change
  slots: {archers: 3}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: switch us to compound bows and make it midday
  task: change
  slots: {bow: compound, time: '12:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: Can't do the 16th. The 18th works.
  task: change
  slots: {day: '2027-03-18'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: name should be Robert Ellis
  task: change
  slots: {name: Robert Ellis}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: hmm I picked the wrong slot, need to amend it
  task: change

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: booked by mistake, delete it
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: we're not coming after all
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 'my mate wants his own booking: 20 March, 1pm, 4 people, name Sean Boyd'
  task: book
  slots: {day: '2027-03-20', time: '13:00', archers: 4, name: Sean Boyd}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: 👍 got it in the calendar
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-16'}
  - edit: {time: '10:00'}
  - edit: {archers: 2}
  - edit: {name: Rob Ellis}
  - edit: {bow: longbow}
  - {click: confirm}
  text: I'm left handed, is that a problem with a longbow?
  task: null
