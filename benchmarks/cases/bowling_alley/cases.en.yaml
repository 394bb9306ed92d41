# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: hiya, any chance of a lane saturday at 3pm for 6 of us?
  task: book_lane
  slots:
    day: "2027-03-13"
    time: "15:00"
    players: 6
- text: Good morning. I wish to reserve one lane for two hours on Wednesday.
  task: book_lane
  slots:
    day: "2027-03-10"
    duration: 120
- text: wanna bowl tonight
  task: book_lane
  slots:
    day: "2027-03-08"
- text: me and some mates fancy knocking a few pins down
  task: book_lane
  slots: {}
- text: lane resevation pls
  task: book_lane
  slots: {}
- text: 5 players, Sunday 11:30am, 90 minutes, with bumpers
  task: book_lane
  slots:
    day: "2027-03-14"
    time: "11:30"
    players: 5
    duration: 90
    bumpers: true
- text: Our team from the office would like a game on the 18th, there'll be twelve of us
  task: book_lane
  slots:
    day: "2027-03-18"
    players: 12
- text: Could you squeeze two people in at 8 tomorrow night?
  task: book_lane
  slots:
    day: "2027-03-09"
    time: "20:00"
    players: 2
- text: don't want to turn up and find you're full, can you hold a lane for us
  task: book_lane
  slots: {}
- text: My daughter turns 8 soon and she's begging to celebrate at yours
  task: kids_party
  slots: {}
- text: glow party for 14 kids on April 3rd please
  task: kids_party
  slots:
    package: glow
    children: 14
    day: "2027-04-03"
- text: looking to orgnise a childs bday do
  task: kids_party
  slots: {}
- text: Hi! It's Amelia's birthday and we'd love to have her party with you on 27 March
  task: kids_party
  slots:
    child_name: Amelia
    day: "2027-03-27"
- text: can u host a birthday for 9 boys, just the basic package
  task: kids_party
  slots: {children: 9, package: basic}
- text: I'd like to arrange my grandson's party. My email is r.whitlock@example.org
  task: kids_party
  slots: {email: r.whitlock@example.org}
- text: pretty sure i left my glasses with you on saturday
  task: lost_property
  slots:
    item: glasses
    day: "2027-03-06"
- text: Did your cleaners come across a silver bracelet?
  task: lost_property
  slots: {item: silver bracelet}
- text: got home and realised some of my stuff is missing, must still be at your place
  task: lost_property
  slots: {}
- text: lost car keys last night, call me on +1 415 555 0132 if they turn up
  task: lost_property
  slots:
    item: car keys
    day: "2027-03-07"
    phone: "+14155550132"
- text: who do i ask about lost proprety
  task: lost_property
  slots: {}
- {text: I want to join your Tuesday night league, task: null}
- {text: can you drill finger holes in my new ball, task: null}
- {text: 'Are you hiring weekend staff?', task: null}
- {text: I'd like to book a pool table for Friday, task: null}
- {text: whats the weather doing tomorrow, task: null}
- before: ['Can we reserve a lane for bowling?']
  text: thurs would be best
  task: book_lane
  slots:
    day: "2027-03-11"
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  text: quarter past six if you've got it
  task: book_lane
  slots:
    time: "18:15"
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: just me and my wife
  task: book_lane
  slots: {players: 2}
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: theres 7 of us
  task: book_lane
  slots: {players: 7}
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  text: an hour and a half should do
  task: book_lane
  slots: {duration: 90}
- before: [I'd like to book a birthday party]
  text: Saturday the 10th of April
  task: kids_party
  slots:
    day: "2027-04-10"
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  text: a dozen
  task: kids_party
  slots: {children: 12}
- before:
  - I'd like to book a birthday party
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  text: she'd love the disco one
  task: kids_party
  slots: {package: glow}
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: He's called Mateo
  task: kids_party
  slots: {child_name: Mateo}
- before:
  - I'd like to book a birthday party
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  - edit: {child_name: Oliver}
  text: send it to jo.brandt@example.net thanks
  task: kids_party
  slots: {email: jo.brandt@example.net}
- before: ['Do you have a lost and found?']
  text: it's a green scarf
  task: lost_property
  slots: {item: green scarf}
- before:
  - I lost something at the bowling alley
  - edit: {item: jacket}
  text: we were in on friday
  task: lost_property
  slots:
    day: "2027-03-05"
- before:
  - Do you have a lost and found?
  - edit: {item: jacket}
  - edit:
      day: "2027-03-07"
  text: my cell is +1 312 555 0177
  task: lost_property
  slots:
    phone: "+13125550177"
- before: [I'd like to book a lane]
  text: tomorrow, 5.30pm, three players
  task: book_lane
  slots:
    day: "2027-03-09"
    time: "17:30"
    players: 3
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: 8 people for 2 hrs and we'll need the bumpers up
  task: book_lane
  slots: {players: 8, duration: 120, bumpers: true}
- before: [I'd like to book a birthday party]
  text: 28 March, 15 children, pizza please
  task: kids_party
  slots:
    day: "2027-03-28"
    children: 15
    package: pizza
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: Her name is Priya and my email's anand.k@example.com
  task: kids_party
  slots: {child_name: Priya, email: anand.k@example.com}
- before: [I lost something at the bowling alley]
  text: an umbrella, on Thursday
  task: lost_property
  slots:
    item: umbrella
    day: "2027-03-04"
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: oh wait not friday, saturday
  task: book_lane
  slots:
    day: "2027-03-13"
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  text: sorry one's dropped out so we're 3 now
  task: book_lane
  slots: {players: 3}
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: can we start at 8 instead
  task: book_lane
  slots:
    time: "20:00"
- before:
  - I'd like to book a birthday party
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  text: Scrap the pizza, we'll go with basic
  task: kids_party
  slots: {package: basic}
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  - edit: {child_name: Oliver}
  text: I spelled his name wrong, it's Olivier
  task: kids_party
  slots: {child_name: Olivier}
- before:
  - I lost something at the bowling alley
  - edit: {item: jacket}
  - edit:
      day: "2027-03-07"
  text: actually it was saturday we came, not sunday
  task: lost_property
  slots:
    day: "2027-03-06"
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: do we have to wear the rental shoes?
  task: book_lane
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  text: is it priced per person or per lane
  task: book_lane
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  text: What's included in the glow party?
  task: kids_party
- before:
  - I lost something at the bowling alley
  - edit: {item: jacket}
  - edit:
      day: "2027-03-07"
  text: how long do you hang on to things for?
  task: lost_property
- before:
  - Can we reserve a lane for bowling?
  - edit:
      day: "2027-03-12"
  text: haven't bowled in about 20 years lol
  task: book_lane
- before:
  - I'd like to book a birthday party
  - edit:
      day: "2027-03-20"
  text: hang on, let me find the guest list
  task: kids_party
- before: ['Do you have a lost and found?']
  text: ugh I can't believe I've done this again
  task: lost_property
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  text: you know what, forget it, we'll go to the cinema
  task: null
- before:
  - Do you have a lost and found?
  - edit: {item: jacket}
  text: never mind, just found it in the car!
  task: null
- before:
  - I'd like to book a birthday party
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  text: I'd rather go through this with an actual member of staff
  task: kids_party
  then: handoff
- before:
  - Do you have a lost and found?
  - edit: {item: jacket}
  text: can you put me thru to someone on the front desk
  task: lost_property
  then: handoff
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  - edit: {duration: 60}
  text: yep that's the one, book it
  task: book_lane
  then: confirmed
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  - edit: {child_name: Oliver}
  - edit: {email: parent@example.com}
  text: All correct, thank you very much.
  task: kids_party
  then: confirmed
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  - edit: {duration: 60}
  text: looks good but put the bumpers on please
  task: book_lane
  slots: {bumpers: true}
- before:
  - Do you do kids' parties?
  - edit:
      day: "2027-03-20"
  - edit: {children: 10}
  - edit: {package: pizza}
  - edit: {child_name: Oliver}
  - edit: {email: parent@example.com}
  text: no it's 13 kids
  task: kids_party
  slots: {children: 13}
- before:
  - I'd like to book a lane
  - edit:
      day: "2027-03-12"
  - edit:
      time: "19:00"
  - edit: {players: 4}
  - edit: {duration: 60}
  text: before I say yes, can I cancel for free later?
  task: book_lane
