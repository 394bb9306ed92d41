# Model-written and model-labelled.

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: Could we do Saturday instead?
  task: change
  slots: {day: '2027-03-13'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: stuck at work till 6 that day, can we push it to 7:30
  task: change
  slots: {time: '19:30'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: my brother's coming too so we're 5 now
  task: change
  slots: {people: 5}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: We'd prefer the steam room if it's free.
  task: change
  slots: {room: steam}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: one of us has dropped out
  task: change
  slots: {people: 3}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: an hour earlier pls
  task: change
  slots: {time: '17:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: It's a present for my mum, so please put it in the name of Margaret Park
  task: change
  slots: {name: Margaret Park}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: move to sunday 11am
  task: change
  slots: {day: '2027-03-14', time: '11:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: We've all come down with flu, I'm afraid we'll have to cancel.
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: Wonderful, thank you so much!
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-12'}
  - edit: {time: '18:00'}
  - edit: {people: 4}
  - edit: {room: barrel}
  - edit: {name: Helen Park}
  - {click: confirm}
  text: do we need to bring our own towels
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: Wednesday's no good any more. Thursday, same time?
  task: change
  slots: {day: '2027-03-11'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: two friends want to join us
  task: change
  slots: {people: 4}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: can i chnage to the barrel one
  task: change
  slots: {room: barrel}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: I don't want to cancel, just shift it to the 17th
  task: change
  slots: {day: '2027-03-17'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: just me now, partner can't make it
  task: change
  slots: {people: 1}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: Sorry, I put 2pm but I meant 4pm
  task: change
  slots: {time: '16:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: cancel
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: Something's come up and we won't be able to make it at all, please give our slot to someone else
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: I'd like a second session as well, Sunday at 5pm for 3 in the steam room
  task: book
  slots: {day: '2027-03-14', time: '17:00', people: 3, room: steam}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-10'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {room: infrared}
  - edit: {name: Omar Aziz}
  - {click: confirm}
  text: if I had to cancel later on would there be a fee?
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: Hello again! Having checked with everyone, it'll be eight of us, and we'd like to start at 8pm.
  task: change
  slots: {people: 8, time: '20:00'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: can we postpone it by a week, half the group is away
  task: change
  slots: {day: '2027-03-20'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: infrared not steam
  task: change
  slots: {room: infrared}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: you've got my surname wrong, it's Claire Dunne
  task: change
  slots: {name: Claire Dunne}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: I need to alter a couple of details on that reservation
  task: change

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: babysitter can only do friday so friday at half past six please
  task: change
  slots: {day: '2027-03-12', time: '18:30'}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: cancel two of the places, the other four are still coming
  task: change
  slots: {people: 4}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: the hen party's been called off so take us out of the diary
  task: cancel

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: Keep that one, and also book the barrel sauna for 20 March at 3pm
  task: book
  slots: {day: '2027-03-20', time: '15:00', room: barrel}

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: ok see you saturday at 7
  task: null

- before:
  - I'd like to make a booking please
  - edit: {day: '2027-03-13'}
  - edit: {time: '19:00'}
  - edit: {people: 6}
  - edit: {room: steam}
  - edit: {name: Claire Dunn}
  - {click: confirm}
  text: is there room outside for 3 cars?
  task: null
