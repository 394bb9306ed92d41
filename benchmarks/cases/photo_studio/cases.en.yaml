# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: Hi, could I arrange a sitting with one of your photographers?
  task: book_shoot
  slots: {}
- text: need passport pics done tomorrow
  task: book_shoot
  slots:
    kind: passport
    day: '2027-03-09'
- text: Good morning. My daughter would like graduation photographs taken on 20 March at 2pm, if you have space.
  task: book_shoot
  slots:
    kind: graduation
    day: '2027-03-20'
    time: '14:00'
- text: my linkedin picture is ten years old and it's getting embarrassing
  task: book_shoot
- text: family photos, 5 of us, this sunday
  task: book_shoot
  slots:
    kind: family
    people: 5
    day: '2027-03-14'
- text: We've just had a baby and would love some proper pictures of her
  task: book_shoot
  slots:
    kind: newborn
- text: any studio slots free on thursday?
  task: book_shoot
  slots:
    day: '2027-03-11'
- text: I've got a load of holiday snaps on my phone that I want on paper
  task: order_prints
  slots: {}
- text: 20 small matte prints pls
  task: order_prints
  slots:
    copies: 20
    size: small
    finish: matte
- text: Could you do one A4 print of our wedding photo, framed?
  task: order_prints
  slots:
    copies: 1
    size: medium
    framed: true
- text: photo printing
  task: order_prints
  slots: {}
- text: Found a picture of my dad in the navy and it's in a terrible state. Can anything be done?
  task: restore_photo
- text: I want an old black and white photo restored and colourised by 2 April
  task: restore_photo
  slots:
    colourise: true
    needed_by: '2027-04-02'
- text: do u bring faded pics back to life
  task: restore_photo
- text: Do you repair cameras? My Nikon won't focus
  task: null
- text: are you hiring any assistants at the moment
  task: null
- text: what time do you close today
  task: null
- text: I'm looking for someone to cut a spare door key
  task: null
- text: Is there an actual human I can chat to?
  task: null
  then: handoff
- text: hiya
  task: null
- before:
  - I'd like to book a photo shoot
  text: headshots
  task: book_shoot
  slots:
    kind: headshot
- before:
  - I'd like to book a photo shoot
  text: It's for my visa application, just the one person
  task: book_shoot
  slots:
    kind: passport
    people: 1
- before:
  - I'd like to book a photo shoot
  text: what's the difference between a headshot and a passport photo?
  task: book_shoot
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  text: six
  task: book_shoot
  slots:
    people: 6
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  text: me, my husband and our three kids
  task: book_shoot
  slots:
    people: 5
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  text: There'll be 7 of us and we were hoping for Friday
  task: book_shoot
  slots:
    people: 7
    day: '2027-03-12'
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  text: can we bring the dog?
  task: book_shoot
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  text: the 19th
  task: book_shoot
  slots:
    day: '2027-03-19'
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  text: next Tuesday around half past ten would be ideal
  task: book_shoot
  slots:
    day: '2027-03-16'
    time: '10:30'
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  text: hang on, let me ask my wife
  task: book_shoot
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  text: 3ish
  task: book_shoot
  slots:
    time: '15:00'
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  text: Sorry, I meant Sunday not Saturday
  task: book_shoot
  slots:
    day: '2027-03-14'
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  text: We could be there for quarter past two
  task: book_shoot
  slots:
    time: '14:15'
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  text: Oluwaseun Adeyemi
  task: book_shoot
  slots:
    name: Oluwaseun Adeyemi
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  text: pop it under Brennan please
  task: book_shoot
  slots:
    name: Brennan
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  text: I think I'll leave it for now, thanks anyway
  task: null
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: Helen Carter
  text: my mobile is +44 7812 664190
  task: book_shoot
  slots:
    phone: +44 7812 664190
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: Helen Carter
  text: why do you need my number
  task: book_shoot
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: Helen Carter
  - edit:
      phone: '+447911123456'
  text: Lovely, that's all correct
  task: book_shoot
  then: confirmed
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: Helen Carter
  - edit:
      phone: '+447911123456'
  text: Gran's coming too so make it 5
  task: book_shoot
  slots:
    people: 5
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: Helen Carter
  - edit:
      phone: '+447911123456'
  text: can you add makeup as well
  task: book_shoot
  slots:
    makeup: true
- before:
  - I'd like to book a photo shoot
  - edit:
      kind: family
  - edit:
      people: 4
  - edit:
      day: '2027-03-13'
  - edit:
      time: '11:00'
  - edit:
      name: Helen Carter
  - edit:
      phone: '+447911123456'
  text: Do I have to pay a deposit?
  task: book_shoot
- before:
  - I want to order some prints
  text: the biggest you do
  task: order_prints
  slots:
    size: large
- before:
  - I want to order some prints
  text: postcard size, 30 of them
  task: order_prints
  slots:
    size: small
    copies: 30
- before:
  - I want to order some prints
  text: not sure tbh
  task: order_prints
- before:
  - I want to order some prints
  - edit:
      size: medium
  text: a dozen
  task: order_prints
  slots:
    copies: 12
- before:
  - I want to order some prints
  - edit:
      size: medium
  text: is it cheaper if I get more than 50?
  task: order_prints
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  text: yes please
  task: order_prints
  slots:
    framed: true
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  text: nah I've got my own frames
  task: order_prints
  slots:
    framed: false
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  text: Flat 2, 67 Canal Street, Leeds LS1 4DP
  task: order_prints
  slots:
    address: Flat 2, 67 Canal Street, Leeds LS1 4DP
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  text: they can go to 9 Holly Grove, Bath
  task: order_prints
  slots:
    address: 9 Holly Grove, Bath
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 21 Birch Lane
  text: jo.whitlock88@example.com
  task: order_prints
  slots:
    email: jo.whitlock88@example.com
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 21 Birch Lane
  text: I'd rather sort this out with a member of staff
  task: order_prints
  then: handoff
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 21 Birch Lane
  - edit:
      email: helen.carter@example.com
  text: yep send em
  task: order_prints
  then: confirmed
- before:
  - I want to order some prints
  - edit:
      size: medium
  - edit:
      copies: 6
  - edit:
      framed: false
  - edit:
      address: 21 Birch Lane
  - edit:
      email: helen.carter@example.com
  text: Looks fine but I'd prefer matte
  task: order_prints
  slots:
    finish: matte
- before:
  - I'd like to have a photo restored
  text: water stains along the bottom and one corner is missing
  task: restore_photo
  slots:
    damage: water stains along the bottom and one corner is missing
- before:
  - I'd like to have a photo restored
  text: You can't see my mum's face any more because it stuck to the glass
  task: restore_photo
  slots:
    damage: You can't see my mum's face any more because it stuck to the glass
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  text: about 17.5
  task: restore_photo
  slots:
    width: 17.5
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  text: it's 6 inches across
  task: restore_photo
  slots:
    width: 15.24
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  text: one sec, finding a ruler
  task: restore_photo
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  - edit:
      width: 12
  text: Keep it black and white
  task: restore_photo
  slots:
    colourise: false
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  - edit:
      width: 12
  text: It's the only picture we have of him, so it means a lot
  task: restore_photo
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  - edit:
      width: 12
  - edit:
      colourise: false
  text: Her birthday is on April 10th so I need it for then
  task: restore_photo
  slots:
    needed_by: '2027-04-10'
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  - edit:
      width: 12
  - edit:
      colourise: false
  - edit:
      needed_by: '2027-03-26'
  text: forget it, my nephew says he can do it on his computer
  task: null
- before:
  - I'd like to have a photo restored
  - edit:
      damage: creased across the middle
  - edit:
      width: 12
  - edit:
      colourise: false
  - edit:
      needed_by: '2027-03-26'
  - edit:
      email: gwen@example.com
  text: Yes, please go ahead with that.
  task: restore_photo
  then: confirmed
