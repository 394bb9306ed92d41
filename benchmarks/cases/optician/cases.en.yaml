# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: I've had a letter saying I'm due for my check-up
  task: eye_test
  slots: {}
- text: eye test fri 4pm riverside
  task: eye_test
  slots:
    day: '2027-03-12'
    time: '16:00'
    branch: riverside
- text: My son is 8 and he's struggling to see the board at school
  task: eye_test
  slots:
    age: 8
- text: Good afternoon, I should like to have my sight examined at your High Street shop.
  task: eye_test
  slots:
    branch: high_street
- text: think i might need glasses lol
  task: eye_test
  slots: {}
- text: Hi I'm Nadia Hussain, can you fit me in for an eye exam tomorrow?
  task: eye_test
  slots:
    name: Nadia Hussain
    day: '2027-03-09'
- text: 4 boxes of monthlies please
  task: order_lenses
  slots:
    boxes: 4
    lens: monthly
- text: down to my last pair of contacts!!
  task: order_lenses
  slots: {}
- text: Could you send some more daily lenses to 52 Albion Terrace?
  task: order_lenses
  slots:
    lens: daily
    address: 52 Albion Terrace
- text: I'd like to buy fortnightly contacts and a bottle of solution
  task: order_lenses
  slots:
    lens: fortnightly
    solution: true
- text: sat on my glasses
  task: repair
- text: One of the lenses has popped out of my reading glasses, could you put it back in?
  task: repair
- text: Can I bring my specs in on Wednesday to be mended?
  task: repair
  slots:
    drop_off: '2027-03-10'
- text: do you do repairs
  task: repair
  slots: {}
- text: Can I book a hearing test?
  task: null
- text: my phone screen is cracked can you fix it
  task: null
- text: Did anyone hand in a blue umbrella on Saturday?
  task: null
- text: do you take amex
  task: null
- text: I would like to talk to somebody please, not a computer
  task: null
  then: handoff
- text: Just wanted to say the lady who served me yesterday was wonderful
  task: null
- before:
  - I'd like to book an eye test
  text: the one by the station
  task: eye_test
  slots:
    branch: station
- before:
  - I'd like to book an eye test
  text: High Street, on Saturday if you can
  task: eye_test
  slots:
    branch: high_street
    day: '2027-03-13'
- before:
  - I'd like to book an eye test
  text: Does Riverside have wheelchair access?
  task: eye_test
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  text: March 23rd
  task: eye_test
  slots:
    day: '2027-03-23'
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  text: I work Tuesday so it'd have to be Wednesday
  task: eye_test
  slots:
    day: '2027-03-10'
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  text: let me just get my diary
  task: eye_test
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  text: 5.30 after work
  task: eye_test
  slots:
    time: '17:30'
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  text: how long does it take?
  task: eye_test
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  text: It's for my mother, Doreen Platt, she's 81
  task: eye_test
  slots:
    name: Doreen Platt
    age: 81
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  text: Wei Ling Tan
  task: eye_test
  slots:
    name: Wei Ling Tan
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  text: thirty-four
  task: eye_test
  slots:
    age: 34
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  text: sorry it's spelt Allison Reid
  task: eye_test
  slots:
    name: Allison Reid
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  text: No, been coming for years
  task: eye_test
  slots:
    first_visit: false
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  text: never been to you before
  task: eye_test
  slots:
    first_visit: true
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  - edit:
      first_visit: false
  text: 07926 557 301
  task: eye_test
  slots:
    phone: 07926 557 301
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  - edit:
      first_visit: false
  text: I hate that puff of air thing haha
  task: eye_test
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  - edit:
      first_visit: false
  - edit:
      phone: '+447911123456'
  text: Perfect, see you Thursday
  task: eye_test
  then: confirmed
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  - edit:
      first_visit: false
  - edit:
      phone: '+447911123456'
  text: can we push it back to 11:30
  task: eye_test
  slots:
    time: '11:30'
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  - edit:
      first_visit: false
  - edit:
      phone: '+447911123456'
  text: Will I be OK to drive afterwards?
  task: eye_test
- before:
  - I'd like to book an eye test
  - edit:
      branch: riverside
  - edit:
      day: '2027-03-11'
  - edit:
      time: '10:00'
  - edit:
      name: Alison Reid
  - edit:
      age: 46
  - edit:
      first_visit: false
  - edit:
      phone: '+447911123456'
  text: On second thoughts I won't book just now
  task: null
- before:
  - I want to order contact lenses
  text: dailies
  task: order_lenses
  slots:
    lens: daily
- before:
  - I want to order contact lenses
  text: I wear the ones you change every two weeks
  task: order_lenses
  slots:
    lens: fortnightly
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  text: box says DIA 14.0
  task: order_lenses
  slots:
    diameter: 14.0
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  text: 13.8mm, and I need three boxes
  task: order_lenses
  slots:
    diameter: 13.8
    boxes: 3
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  text: I don't know, I threw the box away
  task: order_lenses
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  text: just the one
  task: order_lenses
  slots:
    boxes: 1
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  text: how many lenses come in a box
  task: order_lenses
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  - edit:
      boxes: 2
  text: Send them to my office, 200 Queen Street, Cardiff
  task: order_lenses
  slots:
    address: 200 Queen Street, Cardiff
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  - edit:
      boxes: 2
  text: 7b larch court norwich nr2 3qa
  task: order_lenses
  slots:
    address: 7b larch court norwich nr2 3qa
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  - edit:
      boxes: 2
  - edit:
      address: 17 Kings Road
  text: it's kieran dot moss at example dot com
  task: order_lenses
  slots:
    email: kieran.moss@example.com
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  - edit:
      boxes: 2
  - edit:
      address: 17 Kings Road
  text: can someone from the shop give me a call instead
  task: order_lenses
  then: handoff
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  - edit:
      boxes: 2
  - edit:
      address: 17 Kings Road
  - edit:
      email: alison.reid@example.com
  text: 👍 all good
  task: order_lenses
  then: confirmed
- before:
  - I want to order contact lenses
  - edit:
      lens: monthly
  - edit:
      diameter: 14.2
  - edit:
      boxes: 2
  - edit:
      address: 17 Kings Road
  - edit:
      email: alison.reid@example.com
  text: yes but 3 boxes not 2
  task: order_lenses
  slots:
    boxes: 3
- before:
  - I need my glasses repaired
  text: left arm has snapped off at the hinge
  task: repair
  slots:
    problem: left arm has snapped off at the hinge
- before:
  - I need my glasses repaired
  text: The dog chewed them and now they won't sit straight
  task: repair
  slots:
    problem: The dog chewed them and now they won't sit straight
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  text: titanium I think
  task: repair
  slots:
    material: metal
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  text: Plastic. I got them from you last year
  task: repair
  slots:
    material: plastic
    bought_here: true
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  text: no, online
  task: repair
  slots:
    bought_here: false
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  text: I honestly can't remember
  task: repair
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  - edit:
      bought_here: true
  text: I can pop in this afternoon
  task: repair
  slots:
    drop_off: '2027-03-08'
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  - edit:
      bought_here: true
  text: don't bother, I'll just buy a new pair
  task: null
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  - edit:
      bought_here: true
  - edit:
      drop_off: '2027-03-10'
  text: My name is Patricia O'Neill
  task: repair
  slots:
    name: Patricia O'Neill
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  - edit:
      bought_here: true
  - edit:
      drop_off: '2027-03-10'
  - edit:
      name: Tom Ellery
  text: Ring the landline, 01632 960418
  task: repair
  slots:
    phone: 01632 960418
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  - edit:
      bought_here: true
  - edit:
      drop_off: '2027-03-10'
  - edit:
      name: Tom Ellery
  - edit:
      phone: '+447911123456'
  text: That's fine, thank you very much
  task: repair
  then: confirmed
- before:
  - I need my glasses repaired
  - edit:
      problem: a screw fell out
  - edit:
      material: metal
  - edit:
      bought_here: true
  - edit:
      drop_off: '2027-03-10'
  - edit:
      name: Tom Ellery
  - edit:
      phone: '+447911123456'
  text: no that's not right
  task: repair
