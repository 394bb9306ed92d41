# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "1 on 1 lesson pls"
  task: lesson
  slots: {}

- text: "I'm 45, never been on a snowboard in my life, and I need somebody patient to show me how"
  task: lesson
  slots:
    sport: snowboard
    level: beginner

- text: "advanced ski coaching thursday 9am for 3 hrs"
  task: lesson
  slots:
    sport: ski
    level: advanced
    day: "2027-03-11"
    time: "09:00"
    length: 3

- text: "Hello! Would one of your instructors be able to take me out on March 20th?"
  task: lesson
  slots:
    day: "2027-03-20"

- text: "my turns are a mess and i could use a pro to look at my technique"
  task: lesson
  slots: {}

- text: "looking for an all day group thing for my six year old while we're up the mountain"
  task: camp
  slots:
    age: 6

- text: "Please enrol Harper Singh, age 9, in the kids camp starting March 22"
  task: camp
  slots:
    child: "Harper Singh"
    age: 9
    start: "2027-03-22"

- text: "any spots left in kidz camp"
  task: camp
  slots: {}

- text: "airline lost my skis, need a pair for tomorrow"
  task: rental
  slots:
    gear: skis
    first_day: "2027-03-09"

- text: "board rental march 18-21, im 181cm 77kg"
  task: rental
  slots:
    gear: snowboard
    first_day: "2027-03-18"
    last_day: "2027-03-21"
    height: 181
    weight: 77

- text: "We're flying in with nothing but clothes, can you kit us out?"
  task: rental
  slots: {}

- text: "snowshoe hire?"
  task: rental
  slots:
    gear: snowshoes

- text: "Came down with the flu and won't make the lesson I prepaid, ref LR-8812"
  task: refund
  slots:
    reason: health
    reference: "LR-8812"

- text: "you charged me $310 for a lesson that never happened and I want it back"
  task: refund
  slots:
    amount: 310

- text: "can you wax and sharpen my own skis overnight"
  task: null

- text: "need 3 adult gondola tickets for sat"
  task: null

- text: "I'm a level 2 instructor, are you hiring?"
  task: null

- text: "anywhere cheap to stay near the hill"
  task: null

- text: "I think I left my goggles in your locker room"
  task: null

- text: "can i speak with someone at the front desk"
  task: null
  then: handoff

- before:
  - "I'd like to book a private lesson"
  text: "I've skied for years so this time I want to try boarding"
  task: lesson
  slots:
    sport: snowboard

- before:
  - "I'd like to book a private lesson"
  text: "which is easier to pick up?"
  task: lesson

- before:
  - "I'd like to book a private lesson"
  text: "skiing, total newbie, wednesday if poss"
  task: lesson
  slots:
    sport: ski
    level: beginner
    day: "2027-03-10"

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  text: "comfortable on blues but blacks scare me"
  task: lesson
  slots:
    level: intermediate

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  text: begginer
  task: lesson
  slots:
    level: beginner

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  text: "honestly couldn't tell you"
  task: lesson

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  text: "we drive up friday night so sunday would be best"
  task: lesson
  slots:
    day: "2027-03-14"

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  text: "You know what, skip the lesson. I only need to rent a snowboard."
  task: rental
  slots:
    gear: snowboard

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  text: "1ish, for a couple of hours"
  task: lesson
  slots:
    time: "13:00"
    length: 2

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  text: noon
  task: lesson
  slots:
    time: "12:00"

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  text: "90 mins should do it"
  task: lesson
  slots:
    length: 1.5

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  text: "is 2 hours enough to learn anything?"
  task: lesson

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  text: "It's for my husband, Luc Tremblay"
  task: lesson
  slots:
    name: "Luc Tremblay"

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  text: "oops can we start at 11 rather than 10"
  task: lesson
  slots:
    time: "11:00"

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  - edit:
      name: "Dana Fraser"
  text: "yup lock it in"
  task: lesson
  then: confirmed

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  - edit:
      name: "Dana Fraser"
  text: "same time but on the Sunday, and three hours"
  task: lesson
  slots:
    day: "2027-03-14"
    length: 3

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  - edit:
      name: "Dana Fraser"
  text: "before I say yes, does that include the lift pass?"
  task: lesson

- before:
  - "I'd like to book a private lesson"
  - edit:
      sport: ski
  - edit:
      level: intermediate
  - edit:
      day: "2027-03-13"
  - edit:
      time: "10:00"
  - edit:
      length: 2
  - edit:
      name: "Dana Fraser"
  text: "nah too pricey for me, I'll pass"
  task: null

- before:
  - "I want to sign my child up for camp"
  text: "Her name is Aoife and she's 5"
  task: camp
  slots:
    child: "Aoife"
    age: 5

- before:
  - "I want to sign my child up for camp"
  text: "theo nakamura"
  task: camp
  slots:
    child: "theo nakamura"

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  text: "just turned eleven last week"
  task: camp
  slots:
    age: 11

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  text: "a week from today"
  task: camp
  slots:
    start: "2027-03-15"

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  text: "gimme a sec, texting his mom"
  task: camp

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  text: "he's super picky, we'll pack his own"
  task: camp
  slots:
    lunch: false

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  text: "yes please! cell is 778-555-0163 btw"
  task: camp
  slots:
    lunch: true
    phone: "778-555-0163"

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  text: "Is the kitchen nut free?"
  task: camp

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  text: "(250) 555-0119 but reception's spotty up there"
  task: camp
  slots:
    phone: "(250) 555-0119"

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  text: "He has some medical needs I'd prefer to go over with a staff member. Can you connect me?"
  task: camp
  then: handoff

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  - edit:
      phone: "+16045550142"
  text: "All correct, he's going to be thrilled"
  task: camp
  then: confirmed

- before:
  - "I want to sign my child up for camp"
  - edit:
      child: "Milo Grant"
  - edit:
      age: 8
  - edit:
      start: "2027-03-15"
  - edit:
      lunch: true
  - edit:
      phone: "+16045550142"
  text: "he's 7 not 8, my bad"
  task: camp
  slots:
    age: 7

- before:
  - "I need to rent equipment"
  text: "the first one"
  task: rental
  slots:
    gear: skis

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  text: "grab it thurs, bring it back sat"
  task: rental
  slots:
    first_day: "2027-03-11"
    last_day: "2027-03-13"

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  text: "so stoked, heard you got 40cm overnight!"
  task: rental

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  text: "we'll keep them through the 16th"
  task: rental
  slots:
    last_day: "2027-03-16"

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  text: "5'10\""
  task: rental
  slots:
    height: 177.8

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  text: "1.64m and 55 kilos"
  task: rental
  slots:
    height: 164
    weight: 55

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  text: "about 180 lbs"
  task: rental
  slots:
    weight: 81.65

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  text: "ugh why so many questions, this is taking forever"
  task: rental

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  - edit:
      weight: 68
  text: "got my own thx"
  task: rental
  slots:
    helmet: false

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  - edit:
      weight: 68
  text: "never mind the whole thing, my buddy is lending me his setup"
  task: null

- before:
  - "I need to rent equipment"
  - edit:
      gear: skis
  - edit:
      first_day: "2027-03-12"
  - edit:
      last_day: "2027-03-14"
  - edit:
      height: 172
  - edit:
      weight: 68
  - edit:
      helmet: false
  text: "on second thought add a helmet"
  task: rental
  slots:
    helmet: true

- before:
  - "I'd like to request a refund"
  text: "it'll be in my email somewhere, bear with me"
  task: refund

- before:
  - "I'd like to request a refund"
  - edit:
      reference: "LR-5530"
  text: "twisted my knee on day one"
  task: refund
  slots:
    reason: health

- before:
  - "I'd like to request a refund"
  - edit:
      reference: "LR-5530"
  - edit:
      reason: plans
  text: "came to 262.50 with tax"
  task: refund
  slots:
    amount: 262.5

- before:
  - "I'd like to request a refund"
  - edit:
      reference: "LR-5530"
  - edit:
      reason: plans
  - edit:
      amount: 240
  - edit:
      email: "dfraser@example.com"
  text: "no, don't send that yet"
  task: refund
