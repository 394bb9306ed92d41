# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: oakland airport thurs 5:15am 1 passenger
  task: book_ride
  slots: {airport: oak, day: '2027-03-11', time: '05:15', passengers: 1}
- text: Flying out of San Jose on the 17th and I really don't want to pay for parking
  task: book_ride
  slots: {airport: sjc, day: '2027-03-17'}
- text: need a shutle to the airprot
  task: book_ride
  slots: {}
- text: Hello, could you collect us from 88 Fulton Street on March 22 and take us to SFO? We are a party of five.
  task: book_ride
  slots: {address: 88 Fulton Street, day: '2027-03-22', airport: sfo, passengers: 5}
- text: my brother just bailed on driving me to my flight, help
  task: book_ride
  slots: {}
- text: can u get me to SJC tonight, pickup at 8
  task: book_ride
  slots: {airport: sjc, day: '2027-03-08', time: '20:00'}
- text: Looking for airport transportation for 3 adults
  task: book_ride
  slots: {passengers: 3}
- text: seats to OAK wednesday?
  task: book_ride
  slots: {airport: oak, day: '2027-03-10'}
- text: I want to arrange a drop-off at the terminal for my trip
  task: book_ride
  slots: {}
- text: We're touring wineries on the 20th and want someone to drive us around all day
  task: charter
  slots: {day: '2027-03-20'}
- text: sedan w/ chauffeur, 3 hrs, tomorrow
  task: charter
  slots: {vehicle: sedan, duration: 3, day: '2027-03-09'}
- text: id like to chater a minibus
  task: charter
  slots: {vehicle: minibus}
- text: I have meetings all over town and need a driver to wait between stops
  task: charter
  slots: {}
- text: Private van for six hours this Sunday please, with a child seat
  task: charter
  slots: {vehicle: van, duration: 6, day: '2027-03-14', child_seat: true}
- text: hourly rental with driver available?
  task: charter
  slots: {}
- text: omg I think my passport is still on your shuttle
  task: lost_item
  slots: {item: passport}
- text: Left my laptop on the back seat on Friday. Call me at 510-555-0172
  task: lost_item
  slots: {item: laptop, ride_day: '2027-03-05', phone: '+15105550172'}
- text: who do I contact about stuff forgotten in a vehicle
  task: lost_item
  slots: {}
- text: Has anyone turned in a teddy bear? We rode with you yesterday.
  task: lost_item
  slots: {item: teddy bear, ride_day: '2027-03-07'}
- text: got out of the van without my backpack 😩
  task: lost_item
  slots: {item: backpack}
- {text: can you book me a flight to Denver, task: null}
- {text: 'Do you have long-term parking where I can leave my own car?', task: null}
- {text: I want to apply to be a driver, task: null}
- {text: I need a receipt for last week's trip for my expenses, task: null}
- {text: recommend a good sushi place, task: null}
- before: [I need a ride to the airport]
  text: san jose intl
  task: book_ride
  slots: {airport: sjc}
- before: [I need a ride to the airport]
  text: Oakland, this Saturday, pick up at 4:45 in the morning
  task: book_ride
  slots: {airport: oak, day: '2027-03-13', time: '04:45'}
- before: [I need a ride to the airport]
  text: actually I don't need a ride, I need to report something I lost on the shuttle
  task: lost_item
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  text: a week from today
  task: book_ride
  slots: {day: '2027-03-15'}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  text: wait sorry it's OAK not SFO
  task: book_ride
  slots: {airport: oak}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  text: do you run on holidays?
  task: book_ride
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  text: quarter to seven am
  task: book_ride
  slots: {time: '06:45'}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  text: Flight's at 2pm so come get me at 11am
  task: book_ride
  slots: {time: '11:00'}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  text: how early do people usually leave for international
  task: book_ride
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  text: 2 adults and 2 kids
  task: book_ride
  slots: {passengers: 4}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  text: three, with 5 suitcases
  task: book_ride
  slots: {passengers: 3}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  text: nvm ill take bart
  task: null
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  text: we're at 1527 Maple Avenue
  task: book_ride
  slots: {address: 1527 Maple Avenue}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  text: Hotel Zephyr
  task: book_ride
  slots: {address: Hotel Zephyr}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  text: get me a dispatcher, a live person please
  task: book_ride
  then: handoff
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 410 Alder Street}
  text: Looks good to me
  task: book_ride
  then: confirmed
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 410 Alder Street}
  text: can we do half an hour earlier
  task: book_ride
  slots: {time: '05:30'}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 410 Alder Street}
  text: wrong address, it's 401 Alder Street
  task: book_ride
  slots: {address: 401 Alder Street}
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 410 Alder Street}
  text: is the tip included
  task: book_ride
- before:
  - I need a ride to the airport
  - edit: {airport: sfo}
  - edit: {day: '2027-03-12'}
  - edit: {time: '06:00'}
  - edit: {passengers: 2}
  - edit: {address: 410 Alder Street}
  text: Trip got called off so I won't be needing this after all.
  task: null
- before: [I'd like to charter a vehicle]
  text: the minibus I guess
  task: charter
  slots: {vehicle: minibus}
- before: [I'd like to charter a vehicle]
  text: how many does the van seat?
  task: charter
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  text: April 3rd for about five hours
  task: charter
  slots: {day: '2027-04-03', duration: 5}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  text: two and a half hrs
  task: charter
  slots: {duration: 2.5}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  text: 90 minutes should do it
  task: charter
  slots: {duration: 1.5}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  text: one sec, asking my husband
  task: charter
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  text: no, all grown-ups
  task: charter
  slots: {child_seat: false}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  text: We'll need one for our toddler
  task: charter
  slots: {child_seat: true}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  text: send it to m.alvarez@example.net thx
  task: charter
  slots: {email: m.alvarez@example.net}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  text: make that Sunday rather than Saturday
  task: charter
  slots: {day: '2027-03-14'}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  - edit: {email: pat.lee@example.com}
  text: Yes, please reserve it.
  task: charter
  then: confirmed
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  - edit: {email: pat.lee@example.com}
  text: bump it to 7 hours and add a child seat
  task: charter
  slots: {duration: 7, child_seat: true}
- before:
  - I'd like to charter a vehicle
  - edit: {vehicle: van}
  - edit: {day: '2027-03-13'}
  - edit: {duration: 4}
  - edit: {child_seat: false}
  - edit: {email: pat.lee@example.com}
  text: hmm don't confirm yet, I'm still thinking
  task: charter
- before: [I left something on the shuttle]
  text: my reading glasses
  task: lost_item
  slots: {item: reading glasses}
- before: [I left something on the shuttle]
  text: representative!!
  task: lost_item
  then: handoff
- before:
  - I left something on the shuttle
  - edit: {item: umbrella}
  text: it was thrusday
  task: lost_item
  slots: {ride_day: '2027-03-04'}
- before:
  - I left something on the shuttle
  - edit: {item: umbrella}
  text: two days ago. my cell is (650) 555-0119
  task: lost_item
  slots: {ride_day: '2027-03-06', phone: '+16505550119'}
- before:
  - I left something on the shuttle
  - edit: {item: umbrella}
  - edit: {ride_day: '2027-03-06'}
  text: I really hope it turns up, it was a gift
  task: lost_item
- before:
  - I left something on the shuttle
  - edit: {item: umbrella}
  - edit: {ride_day: '2027-03-06'}
  text: oh never mind just found it in my closet
  task: null
- before:
  - I left something on the shuttle
  - edit: {item: umbrella}
  - edit: {ride_day: '2027-03-06'}
  - edit: {phone: '+14155550134'}
  text: thats right, send it
  task: lost_item
  then: confirmed
