# Run with --now 2027-03-08T10:00 (Monday, UTC)
- text: hiya, any chance of getting my motor cleaned
  task: book
- text: Interior clean on Thursday at 2pm please
  task: book
  slots:
    package: interior
    day: '2027-03-11'
    time: '14:00'
- text: the kids have trashed the car and im selling it soon, help
  task: book
- text: need a full valet tomorrow
  task: book
  slots:
    package: full
    day: '2027-03-09'
- text: Good morning. I should like to arrange to have my Volvo valeted.
  task: book
- text: can u do an exterior wash at 41 Beech Avenue on the 17th
  task: book
  slots:
    package: exterior
    address: 41 Beech Avenue
    day: '2027-03-17'
- text: book car wash
  task: book
- text: We run 14 delivery vans, what would you charge to keep them clean?
  task: fleet
  slots:
    vehicles: 14
- text: do you offer corporate rates
  task: fleet
- text: I manage the pool cars at work and am looking for a regular cleaning supplier
  task: fleet
- text: pls cancel wednesdays valet
  task: cancel
  slots:
    day: '2027-03-10'
- text: Something's come up so don't send anyone out after all
  task: cancel
- text: I want to cancel, it's booked under Priya Nair
  task: cancel
  slots:
    name: Priya Nair
- text: do you do MOTs
  task: null
- text: Can you clean my living room carpet?
  task: null
- text: are you taking on any staff at the mo
  task: null
- text: I need to cancel my car insurance
  task: null
- text: how much to fix a dent in the door
  task: null
- text: is there an actual human there
  task: null
  then: handoff
- before:
  - I'd like to book a valet
  text: just the outside thanks
  task: book
  slots:
    package: exterior
- before:
  - I'd like to book a valet
  text: the works, inside and out
  task: book
  slots:
    package: full
- before:
  - I'd like to book a valet
  text: 2nd one
  task: book
  slots:
    package: interior
- before:
  - I'd like to book a valet
  text: interior, and Saturday if poss
  task: book
  slots:
    package: interior
    day: '2027-03-13'
- before:
  - I'd like to book a valet
  text: whats included in the full valet?
  task: book
- before:
  - I'd like to book a valet
  - edit:
      package: full
  text: weds
  task: book
  slots:
    day: '2027-03-10'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  text: I'm working from home on the 16th so that would be ideal
  task: book
  slots:
    day: '2027-03-16'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  text: tomorrow at half 9
  task: book
  slots:
    day: '2027-03-09'
    time: 09:30
- before:
  - I'd like to book a valet
  - edit:
      package: full
  text: hang on let me look at my rota
  task: book
- before:
  - I'd like to book a valet
  - edit:
      package: full
  text: can't do Tuesday but Thursday's fine
  task: book
  slots:
    day: '2027-03-11'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: 3ish
  task: book
  slots:
    time: '15:00'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: quarter past eleven would suit
  task: book
  slots:
    time: '11:15'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: how long does it take roughly
  task: book
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: sorry can we make it Saturday rather than Friday
  task: book
  slots:
    day: '2027-03-13'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: nope
  task: book
  slots:
    pet_hair: false
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: we have two labradors so yeah, loads
  task: book
  slots:
    pet_hair: true
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: Never had an animal in it
  task: book
  slots:
    pet_hair: false
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  text: does that cost extra?
  task: book
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: 27 Orchard Close, Stroud
  task: book
  slots:
    address: 27 Orchard Close, Stroud
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: It'll be on the drive at 5 Kings Road
  task: book
  slots:
    address: 5 Kings Road
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: do you need an outside tap
  task: book
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  text: you know what, forget it, I'll wash it myself
  task: null
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  text: 07700 900456
  task: book
  slots:
    phone: '+447700900456'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  text: best to text me on 07700900871 as I'm in meetings
  task: book
  slots:
    phone: '+447700900871'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  text: I'd rather sort this out with a person
  task: book
  then: handoff
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  - edit:
      phone: '+447700900111'
  text: spot on, cheers
  task: book
  then: confirmed
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  - edit:
      phone: '+447700900111'
  text: Yep get that booked in
  task: book
  then: confirmed
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  - edit:
      phone: '+447700900111'
  text: yes but make it 11
  task: book
  slots:
    time: '11:00'
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  - edit:
      phone: '+447700900111'
  text: its number 18 Mill Lane not 8
  task: book
  slots:
    address: 18 Mill Lane
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  - edit:
      time: '10:00'
  - edit:
      pet_hair: false
  - edit:
      address: 8 Mill Lane
  - edit:
      phone: '+447700900111'
  text: can I pay by card on the day?
  task: book
- before:
  - I need a quote for our company cars
  text: Harper & Sons Plumbing
  task: fleet
  slots:
    company: Harper & Sons Plumbing
- before:
  - I need a quote for our company cars
  text: we're Swift Couriers, 22 vans
  task: fleet
  slots:
    company: Swift Couriers
    vehicles: 22
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  text: a dozen
  task: fleet
  slots:
    vehicles: 12
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  text: not sure offhand tbh
  task: fleet
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  - edit:
      vehicles: 10
  text: '7.5'
  task: fleet
  slots:
    distance: 7.5
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  - edit:
      vehicles: 10
  text: we're about 12km out
  task: fleet
  slots:
    distance: 12
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  - edit:
      vehicles: 10
  - edit:
      distance: 5
  text: Send it to accounts@swift.example.com please
  task: fleet
  slots:
    email: accounts@swift.example.com
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  - edit:
      vehicles: 10
  - edit:
      distance: 5
  text: oops I miscounted, there's 11 vehicles
  task: fleet
  slots:
    vehicles: 11
- before:
  - I need a quote for our company cars
  - edit:
      company: Acme Ltd
  - edit:
      vehicles: 10
  - edit:
      distance: 5
  - edit:
      email: office@example.com
  text: That all looks correct to me
  task: fleet
  then: confirmed
- before:
  - I need to cancel my booking
  text: should be under Okafor
  task: cancel
  slots:
    name: Okafor
- before:
  - I need to cancel my booking
  text: will I lose my deposit
  task: cancel
- before:
  - I need to cancel my booking
  - edit:
      name: Sam Reed
  text: 15th March
  task: cancel
  slots:
    day: '2027-03-15'
- before:
  - I need to cancel my booking
  - edit:
      name: Sam Reed
  - edit:
      day: '2027-03-12'
  text: car failed its MOT
  task: cancel
  slots:
    reason: car failed its MOT
- before:
  - I need to cancel my booking
  - edit:
      name: Sam Reed
  - edit:
      day: '2027-03-12'
  - edit:
      reason: away that day
  text: yes please cancel it
  task: cancel
  then: confirmed
- before:
  - I need to cancel my booking
  - edit:
      name: Sam Reed
  - edit:
      day: '2027-03-12'
  - edit:
      reason: away that day
  text: actually no, I'll keep the appointment
  task: null
- before:
  - I'd like to book a valet
  - edit:
      package: full
  - edit:
      day: '2027-03-12'
  text: this is a lot easier than ringing up
  task: book
