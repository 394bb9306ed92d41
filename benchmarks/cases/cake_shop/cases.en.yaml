# Run with --now 2027-03-08T10:00 (a Monday, UTC)
- text: Hello! I'm after a cake please :)
  task: order_cake
  slots: {}
- text: my nan turns 90 soon and we want something special to stick the candles in
  task: order_cake
- text: red velvet, 1.5kg, for this friday. can do?
  task: order_cake
  slots:
    flavour: red_velvet
    weight: 1.5
    day: '2027-03-12'
- text: Could I get a vanilla cake delivered on 20 March?
  task: order_cake
  slots:
    flavour: vanilla
    method: delivery
    day: '2027-03-20'
- text: need a choc cake tmrw, ill pick it up
  task: order_cake
  slots:
    flavour: chocolate
    day: '2027-03-09'
    method: collection
- text: I'd like a cake that says "Good Luck Sam"
  task: order_cake
  slots:
    inscription: Good Luck Sam
- text: do you do christening cakes? I'd like to get one made
  task: order_cake
  slots: {}
- text: how do we arrange a cake tasting
  task: book_tasting
  slots: {}
- text: Just got engaged!! We'd love to pop by and have a nibble before we choose
  task: book_tasting
  slots: {}
- text: Tasting appointment for 3 people, Saturday 11am please
  task: book_tasting
  slots:
    people: 3
    day: '2027-03-13'
    time: '11:00'
- text: This is Helen Marsh. My fiancé and I would like to sample your wedding range on the 25th.
  task: book_tasting
  slots:
    name: Helen Marsh
    people: 2
    day: '2027-03-25'
- text: Not happy at all with the cake I got from you
  task: report_problem
- text: issue with order SP2291
  task: report_problem
  slots:
    order_number: SP2291
- text: I want my money back for SP7730
  task: report_problem
  slots:
    order_number: SP7730
    remedy: refund
- text: how long do I bake a victoria sponge for at home
  task: null
- text: We supply flour and sugar wholesale and would love to send you our price list
  task: null
- text: can I book a table for lunch
  task: null
- text: Do you run cake decorating classes for kids?
  task: null
- text: who won the rugby yesterday
  task: null
- text: real person please, not a bot
  task: null
  then: handoff
- before:
  - I'd like to order a cake
  text: lemon
  task: order_cake
  slots:
    flavour: lemon
- before:
  - I'd like to order a cake
  text: She hates chocolate so let's go with vanilla
  task: order_cake
  slots:
    flavour: vanilla
- before:
  - I'd like to order a cake
  text: the green tea one, 2 kilos
  task: order_cake
  slots:
    flavour: matcha
    weight: 2
- before:
  - I'd like to order a cake
  text: what's actually in red velvet?
  task: order_cake
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  text: 750g
  task: order_cake
  slots:
    weight: 0.75
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  text: I reckon two and a half should do it
  task: order_cake
  slots:
    weight: 2.5
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  text: no idea, I'm hopeless with sizes
  task: order_cake
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  text: How many people does 1 kg feed?
  task: order_cake
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  text: a week on Saturday
  task: order_cake
  slots:
    day: '2027-03-20'
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  text: Party's on Sunday but I want it Saturday
  task: order_cake
  slots:
    day: '2027-03-13'
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  text: sorry can I swap the flavour to matcha
  task: order_cake
  slots:
    flavour: matcha
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  text: I'll come and get it
  task: order_cake
  slots:
    method: collection
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  text: deliver please, to 62 Orchard Way
  task: order_cake
  slots:
    method: delivery
    address: 62 Orchard Way
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  text: Is there a charge for delivery?
  task: order_cake
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  text: Flat 3, 19 Queens Terrace, Leeds
  task: order_cake
  slots:
    address: Flat 3, 19 Queens Terrace, Leeds
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  text: one sec, need to text her for it
  task: order_cake
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  text: Happy 40th Dave!
  task: order_cake
  slots:
    inscription: Happy 40th Dave!
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  text: Could you put "Sorry You're Leaving"
  task: order_cake
  slots:
    inscription: Sorry You're Leaving
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  - edit:
      inscription: Congratulations
  text: my mobile's 07700 900873
  task: order_cake
  slots:
    phone: 07700 900873
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  - edit:
      inscription: Congratulations
  text: Forget it, my sister has just said she's baking one.
  task: null
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  - edit:
      inscription: Congratulations
  - edit:
      phone: '+447700900100'
  text: Perfect, thank you so much
  task: order_cake
  then: confirmed
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  - edit:
      inscription: Congratulations
  - edit:
      phone: '+447700900100'
  text: oh and add candles please
  task: order_cake
  slots:
    candles: true
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  - edit:
      inscription: Congratulations
  - edit:
      phone: '+447700900100'
  text: yes but make it 3kg
  task: order_cake
  slots:
    weight: 3
- before:
  - I'd like to order a cake
  - edit:
      flavour: chocolate
  - edit:
      weight: 2
  - edit:
      day: '2027-03-12'
  - edit:
      method: delivery
  - edit:
      address: 7 Birch Road
  - edit:
      inscription: Congratulations
  - edit:
      phone: '+447700900100'
  text: do I pay now or on the day
  task: order_cake
- before:
  - I'd like to book a tasting
  text: March 27th
  task: book_tasting
  slots:
    day: '2027-03-27'
- before:
  - I'd like to book a tasting
  text: thursday around 2
  task: book_tasting
  slots:
    day: '2027-03-11'
    time: '14:00'
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  text: quarter past ten
  task: book_tasting
  slots:
    time: '10:15'
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  text: We could be there for noon
  task: book_tasting
  slots:
    time: '12:00'
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  text: '4'
  task: book_tasting
  slots:
    people: 4
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  text: me, my partner and my mum
  task: book_tasting
  slots:
    people: 3
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  text: So excited, your cakes look amazing on Instagram
  task: book_tasting
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  text: nope, we eat everything
  task: book_tasting
  slots:
    nut_allergy: false
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  text: My fiancée can't have almonds or walnuts, she carries an EpiPen
  task: book_tasting
  slots:
    nut_allergy: true
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  text: Put it under Tomasz Wójcik
  task: book_tasting
  slots:
    name: Tomasz Wójcik
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  text: Sorry, there'll be five of us now
  task: book_tasting
  slots:
    people: 5
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  - edit:
      name: Ella Grant
  text: 👍 see you then
  task: book_tasting
  then: confirmed
- before:
  - I'd like to book a tasting
  - edit:
      day: '2027-03-12'
  - edit:
      time: '14:00'
  - edit:
      people: 2
  - edit:
      nut_allergy: false
  - edit:
      name: Ella Grant
  text: We'll hold off for now, please don't book anything
  task: null
- before:
  - There is a problem with my order
  text: receipt says SP4408
  task: report_problem
  slots:
    order_number: SP4408
- before:
  - There is a problem with my order
  text: I can't find it, I threw the receipt away
  task: report_problem
- before:
  - There is a problem with my order
  - edit:
      order_number: SP1200
  text: The icing had slid off and the middle was still raw
  task: report_problem
  slots:
    details: The icing had slid off and the middle was still raw
- before:
  - There is a problem with my order
  - edit:
      order_number: SP1200
  text: driver turned up 2 hours late, nobody answered the phone
  task: report_problem
  slots:
    details: driver turned up 2 hours late, nobody answered the phone
- before:
  - There is a problem with my order
  - edit:
      order_number: SP1200
  - edit:
      details: The cake was squashed
  text: I don't want a voucher, I want a refund
  task: report_problem
  slots:
    remedy: refund
- before:
  - There is a problem with my order
  - edit:
      order_number: SP1200
  - edit:
      details: The cake was squashed
  text: This is ridiculous. Get me the owner.
  task: report_problem
  then: handoff
- before:
  - There is a problem with my order
  - edit:
      order_number: SP1200
  - edit:
      details: The cake was squashed
  - edit:
      remedy: refund
  text: gill dot baxter at example dot com
  task: report_problem
  slots:
    email: gill.baxter@example.com
- before:
  - There is a problem with my order
  - edit:
      order_number: SP1200
  - edit:
      details: The cake was squashed
  - edit:
      remedy: refund
  - edit:
      email: customer@example.com
  text: thats everything, send it
  task: report_problem
  then: confirmed
