# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: hiya, could I get a lesson booked in please
  task: book_lesson
  slots: {}
- text: My daughter just got her provisional and needs someone to teach her
  task: book_lesson
  slots: {}
- text: manual lesson this wednesday 2pm if poss
  task: book_lesson
  slots:
    gearbox: manual
    day: '2027-03-10'
    time: '14:00'
- text: Good morning. I should like two hours of tuition in an automatic on 19 March.
  task: book_lesson
  slots:
    gearbox: automatic
    duration: 120
    day: '2027-03-19'
- text: havent driven in 6 years, could do with a refresher session
  task: book_lesson
  slots: {}
- text: Any instructors free Saturday? Pick up would be 27 Albion Street
  task: book_lesson
  slots:
    day: '2027-03-13'
    pickup: 27 Albion Street
- text: can u cancel tomorrows lesson
  task: cancel_lesson
  slots:
    day: '2027-03-09'
- text: Please tell my instructor not to come on Thursday
  task: cancel_lesson
  slots:
    day: '2027-03-11'
- text: Hi it's Owen Pritchard, I have to cancel the lesson I've got on the 16th
  task: cancel_lesson
  slots:
    name: Owen Pritchard
    day: '2027-03-16'
- text: sorry but I won't be needing that lesson I booked
  task: cancel_lesson
  slots: {}
- text: interested in your intensive driving courses
  task: intensive_course
  slots: {}
- text: New job needs me to have a full licence by next month. What's the fastest way you can get me through?
  task: intensive_course
  slots: {}
- text: I'm 24, theory's passed, and I'd like to do the crash course from 5 April
  task: intensive_course
  slots:
    age: 24
    theory_passed: true
    start: '2027-04-05'
- text: put me on the week long course, my email is zak.h@example.com
  task: intensive_course
  slots:
    email: zak.h@example.com
- text: I want to become a driving instructor, are you hiring?
  task: null
- text: need to cancel my car insurance
  task: null
- text: Can I book my van in for an MOT
  task: null
- text: what's the weather doing this afternoon
  task: null
- text: One of your cars is blocking my driveway
  task: null
- text: Is there somebody in the office I could speak with?
  task: null
  then: handoff
- before:
  - I'd like to book a driving lesson
  text: automatic
  task: book_lesson
  slots:
    gearbox: automatic
- before:
  - I'd like to book a driving lesson
  text: I've been learning in a manual so I'll stick with that
  task: book_lesson
  slots:
    gearbox: manual
- before:
  - I'd like to book a driving lesson
  text: auto pls, friday if you've got it
  task: book_lesson
  slots:
    gearbox: automatic
    day: '2027-03-12'
- before:
  - I'd like to book a driving lesson
  text: is automatic more expensive?
  task: book_lesson
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  text: next tues
  task: book_lesson
  slots:
    day: '2027-03-16'
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  text: I'm off work on the 18th so let's do then, 10.30am
  task: book_lesson
  slots:
    day: '2027-03-18'
    time: '10:30'
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  text: hang on, just finding my rota
  task: book_lesson
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  text: half 4
  task: book_lesson
  slots:
    time: '16:30'
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  text: College finishes at 3 so say 3:45
  task: book_lesson
  slots:
    time: '15:45'
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  text: oops I meant Thursday not Friday
  task: book_lesson
  slots:
    day: '2027-03-11'
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  text: an hour and a half
  task: book_lesson
  slots:
    duration: 90
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  text: Would 2 hours be too much for a beginner?
  task: book_lesson
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  text: just the one hour thanks
  task: book_lesson
  slots:
    duration: 60
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  text: 114 Cavendish Road
  task: book_lesson
  slots:
    pickup: 114 Cavendish Road
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  text: He can get me from Northgate Library
  task: book_lesson
  slots:
    pickup: Northgate Library
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  text: not sure yet where I'll be
  task: book_lesson
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  text: you know what, leave it, I'll get my dad to teach me
  task: null
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 3 Elm Close
  text: 07700 900412
  task: book_lesson
  slots:
    phone: 07700 900412
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 3 Elm Close
  text: why do you need my number
  task: book_lesson
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 3 Elm Close
  - edit:
      phone: '+447700900100'
  text: yep that's all correct
  task: book_lesson
  then: confirmed
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 3 Elm Close
  - edit:
      phone: '+447700900100'
  text: Could we push it back to 1pm?
  task: book_lesson
  slots:
    time: '13:00'
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 3 Elm Close
  - edit:
      phone: '+447700900100'
  text: Looks right, but what happens if it's snowing?
  task: book_lesson
- before:
  - I'd like to book a driving lesson
  - edit:
      gearbox: manual
  - edit:
      day: '2027-03-12'
  - edit:
      time: '11:00'
  - edit:
      duration: 120
  - edit:
      pickup: 3 Elm Close
  - edit:
      phone: '+447700900100'
  text: go on then, book it
  task: book_lesson
  then: confirmed
- before:
  - I need to cancel my lesson
  text: priya raman
  task: cancel_lesson
  slots:
    name: priya raman
- before:
  - I need to cancel my lesson
  text: It'll be under my son's name, Callum Frost
  task: cancel_lesson
  slots:
    name: Callum Frost
- before:
  - I need to cancel my lesson
  text: Beth Okafor, it's the Wednesday one
  task: cancel_lesson
  slots:
    name: Beth Okafor
    day: '2027-03-10'
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  text: the day after tomorrow
  task: cancel_lesson
  slots:
    day: '2027-03-10'
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  text: will I still be charged if I cancel?
  task: cancel_lesson
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  text: I've sprained my ankle and can't work the clutch
  task: cancel_lesson
  slots:
    reason: I've sprained my ankle and can't work the clutch
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  text: Car share fell through so I have to work late on Monday
  task: cancel_lesson
  slots:
    reason: Car share fell through so I have to work late on Monday
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  text: I'd prefer to discuss that with the manager directly, can you put me through
  task: cancel_lesson
  then: handoff
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  - edit:
      reason: I am unwell
  text: nah I'll ring you when I'm ready
  task: cancel_lesson
  slots:
    call_back: false
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  - edit:
      reason: I am unwell
  text: That would be helpful, thank you
  task: cancel_lesson
  slots:
    call_back: true
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  - edit:
      reason: I am unwell
  - edit:
      call_back: false
  text: Yes, cancel it please
  task: cancel_lesson
  then: confirmed
- before:
  - I need to cancel my lesson
  - edit:
      name: Dana Wells
  - edit:
      day: '2027-03-12'
  - edit:
      reason: I am unwell
  - edit:
      call_back: false
  text: wait no, I can make it after all. keep the lesson
  task: null
- before:
  - I want to sign up for an intensive course
  text: '19'
  task: intensive_course
  slots:
    age: 19
- before:
  - I want to sign up for an intensive course
  text: turned forty-two last week, bit late to the party
  task: intensive_course
  slots:
    age: 42
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  text: not yet
  task: intensive_course
  slots:
    theory_passed: false
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  text: yeah, and I've done about 15 hours of driving
  task: intensive_course
  slots:
    theory_passed: true
    experience: 15
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  - edit:
      theory_passed: true
  text: none at all, never been behind the wheel
  task: intensive_course
  slots:
    experience: 0
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  - edit:
      theory_passed: true
  text: I'm really nervous about all this tbh
  task: intensive_course
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  text: first of April
  task: intensive_course
  slots:
    start: '2027-04-01'
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  text: actually can I just book one normal lesson instead
  task: book_lesson
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  - edit:
      start: '2027-04-12'
  text: Send it to m.delgado88@example.org please
  task: intensive_course
  slots:
    email: m.delgado88@example.org
- before:
  - I want to sign up for an intensive course
  - edit:
      age: 23
  - edit:
      theory_passed: true
  - edit:
      experience: 10
  - edit:
      start: '2027-04-12'
  - edit:
      email: learner@example.com
  text: age is wrong, I'm 32
  task: intensive_course
  slots:
    age: 32
