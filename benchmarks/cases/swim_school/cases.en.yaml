- text: Hi! I'd love to get my little girl started in one of your groups
  task: enrol
- text: my 7 year old needs swimming classes, total beginner
  task: enrol
  slots:
    age: 7
    level: beginner
- text: all his school friends can swim and he can't, can he join
  task: enrol
- text: any space in the advanced kids class
  task: enrol
  slots:
    level: advanced
- text: I wish to register my grandson, aged nine.
  task: enrol
  slots:
    age: 9
- text: 1 on 1 lesson thursday 6pm?
  task: private
  slots:
    day: '2027-03-11'
    time: '18:00'
- text: I'm an adult and would be embarrassed learning in a group
  task: private
- text: 45 minute private lesson tomorrow please
  task: private
  slots:
    length: 45
    day: '2027-03-09'
- text: can i hire an instructor just for me
  task: private
- text: have to cancel wednesday's lesson sorry
  task: cancel
  slots:
    day: '2027-03-10'
- text: She's got chickenpox so we'll have to miss swimming
  task: cancel
- text: pls take me off tomorrow's session
  task: cancel
  slots:
    day: '2027-03-09'
- text: can I hire the pool for a birthday party
  task: null
- text: I left my goggles in the changing room
  task: null
- text: do you do tennis lessons
  task: null
- text: I'm a qualified swim teacher looking for work
  task: null
- text: who won the football
  task: null
- text: can I speak to reception
  task: null
  then: handoff
- text: no bots please, I need a member of staff
  task: null
  then: handoff
- before:
  - I'd like to enrol my child
  text: Isla McKenzie
  task: enrol
  slots:
    name: Isla McKenzie
- before:
  - I'd like to enrol my child
  text: He's called Theo and he's 8
  task: enrol
  slots:
    name: Theo
    age: 8
- before:
  - I'd like to enrol my child
  text: do you need the surname too?
  task: enrol
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  text: '5'
  task: enrol
  slots:
    age: 5
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  text: she just turned ten
  task: enrol
  slots:
    age: 10
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  text: sorry, her name is spelt Mya
  task: enrol
  slots:
    name: Mya
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  text: intermediate I'd say
  task: enrol
  slots:
    level: improver
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  text: never been in a pool before
  task: enrol
  slots:
    level: beginner
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  text: I'm really not sure which
  task: enrol
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  text: what do they do in the improver group?
  task: enrol
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  text: not any more
  task: enrol
  slots:
    floats: false
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  text: yes she still uses them
  task: enrol
  slots:
    floats: true
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  text: she absolutely loves the water
  task: enrol
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  text: best one is kate.w@example.org
  task: enrol
  slots:
    email: kate.w@example.org
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  text: Could I talk this over with one of your staff?
  task: enrol
  then: handoff
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  - edit:
      email: sam@example.com
  text: Lovely, sign her up
  task: enrol
  then: confirmed
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  - edit:
      email: sam@example.com
  text: oops she's 7 not 6
  task: enrol
  slots:
    age: 7
- before:
  - I'd like to enrol my child
  - edit:
      name: Mia
  - edit:
      age: 6
  - edit:
      level: beginner
  - edit:
      floats: false
  - edit:
      email: sam@example.com
  text: can parents stay and watch?
  task: enrol
- before:
  - I want to book a private lesson
  text: sunday
  task: private
  slots:
    day: '2027-03-14'
- before:
  - I want to book a private lesson
  text: How about the 18th at 5.30pm
  task: private
  slots:
    day: '2027-03-18'
    time: '17:30'
- before:
  - I want to book a private lesson
  text: let me just look at my diary
  task: private
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  text: after work, say 7
  task: private
  slots:
    time: '19:00'
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  text: noon, for an hour
  task: private
  slots:
    time: '12:00'
    length: 60
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  text: is it busy at 6pm?
  task: private
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  text: half an hour
  task: private
  slots:
    length: 30
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  text: '40'
  task: private
  slots:
    length: 40
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  text: whats normal?
  task: private
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  text: Breathing on front crawl, I get tired after one length
  task: private
  slots:
    goal: Breathing on front crawl, I get tired after one length
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  text: getting over my fear of deep water
  task: private
  slots:
    goal: getting over my fear of deep water
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  text: you know what, I'll skip it
  task: null
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: Backstroke
  text: you can reach me on +44 7700 900618
  task: private
  slots:
    phone: '+447700900618'
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: Backstroke
  - edit:
      phone: '+447700900100'
  text: sounds good 👍
  task: private
  then: confirmed
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: Backstroke
  - edit:
      phone: '+447700900100'
  text: Fine, except I'd like 60 minutes
  task: private
  slots:
    length: 60
- before:
  - I want to book a private lesson
  - edit:
      day: '2027-03-09'
  - edit:
      time: '10:00'
  - edit:
      length: 30
  - edit:
      goal: Backstroke
  - edit:
      phone: '+447700900100'
  text: not Tuesday, Wednesday
  task: private
  slots:
    day: '2027-03-10'
- before:
  - I need to cancel a lesson
  text: the one this Saturday
  task: cancel
  slots:
    day: '2027-03-13'
- before:
  - I need to cancel a lesson
  text: Friday, for Oliver Grant
  task: cancel
  slots:
    day: '2027-03-12'
    name: Oliver Grant
- before:
  - I need to cancel a lesson
  text: can't remember off the top of my head
  task: cancel
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  text: it's booked under Nadia Hussain
  task: cancel
  slots:
    name: Nadia Hussain
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  text: actually we can make it after all, keep the lesson
  task: null
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  text: money back would be great
  task: cancel
  slots:
    refund: true
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  text: no don't worry about that
  task: cancel
  slots:
    refund: false
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  text: how long do refunds take
  task: cancel
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  - edit:
      refund: true
  text: yes cancel it
  task: cancel
  then: confirmed
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  - edit:
      refund: true
  text: That's right, sorry for the short notice
  task: cancel
  then: confirmed
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  - edit:
      refund: true
  text: wait a moment
  task: cancel
- before:
  - I need to cancel a lesson
  - edit:
      day: '2027-03-11'
  - edit:
      name: Sam Lee
  - edit:
      refund: true
  text: no, don't cancel it, we'll come
  task: null
