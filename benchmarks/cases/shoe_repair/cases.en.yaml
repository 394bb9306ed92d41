# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "hiya need some shoes fixing"
  task: repair
  slots: {}

- text: "there's a hole right through the bottom of my brogues and my sock gets wet every time it rains"
  task: repair
  slots:
    footwear: formal
    job: resole

- text: "zip's gone on my knee high boots. could bring them wednesday?"
  task: repair
  slots:
    footwear: boots
    job: zip
    day: "2027-03-10"

- text: "Good morning. I have three pairs of loafers which require reheeling, and I should like to leave them with you on 16 March."
  task: repair
  slots:
    footwear: formal
    job: reheel
    pairs: 3
    day: "2027-03-16"

- text: "can u strech sandals"
  task: repair
  slots:
    footwear: sandals
    job: stretch

- text: "My name's Imogen Clarke, the dog's had a go at one of my trainers, is it saveable"
  task: repair
  slots:
    footwear: trainers
    name: "Imogen Clarke"

- text: "I'm housebound after a hip op so somebody would have to come to me for the shoes"
  task: collection
  slots: {}

- text: "pickup from 112 Wilmslow Road tomorrow at 9.30am pls"
  task: collection
  slots:
    address: "112 Wilmslow Road"
    day: "2027-03-09"
    time: "09:30"

- text: "could your driver swing by friday"
  task: collection
  slots:
    day: "2027-03-12"

- text: "7261 ready yet?"
  task: status
  slots:
    ticket: "7261"

- text: "You've had my boots for a fortnight now and I've not heard a peep"
  task: status
  slots: {}

- text: "dont want a wasted trip into town, have you finished the ones my wife dropped in"
  task: status
  slots: {}

- text: "after a burgundy belt, 96cm waist, gift boxed"
  task: belt
  slots:
    colour: oxblood
    waist: 96
    gift_box: true

- text: "My dad can never find a belt that fits in the shops and I heard you make your own"
  task: belt
  slots: {}

- text: "lost my shed key, can you do me another from the spare"
  task: null

- text: "do you sell mens slippers in a size 11"
  task: null

- text: "Can you take up the hem on a pair of trousers?"
  task: null

- text: "my watch has stopped, do you fit batteries"
  task: null

- text: "Are you taking on apprentices this year?"
  task: null

- before:
  - "I'd like to book a repair"
  text: "they're my old doc martens, the 8 hole ones"
  task: repair
  slots:
    footwear: boots

- before:
  - "I'd like to book a repair"
  text: sneekers
  task: repair
  slots:
    footwear: trainers

- before:
  - "I'd like to book a repair"
  text: "black oxfords, 2 pairs, both need soles"
  task: repair
  slots:
    footwear: formal
    pairs: 2
    job: resole

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  text: "they pinch my toes something awful, just need to be a bit roomier"
  task: repair
  slots:
    job: stretch

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  text: "heels are fine, it's the seam up the back that's split"
  task: repair
  slots:
    job: stitching

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  text: "no idea really, I'm not a shoe person"
  task: repair

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  text: "what's the difference in price between heels and soles?"
  task: repair

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "I'm in town the day after tomorrow so then"
  task: repair
  slots:
    day: "2027-03-10"

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "cant do thursday, friday would be ok"
  task: repair
  slots:
    day: "2027-03-12"

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "are you open saturdays?"
  task: repair

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  text: "Thinking about it I've no car this week. Could you come and get them from mine instead?"
  task: collection

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  text: "no rush on these"
  task: repair
  slots:
    express: false

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  text: "go on then, need them for a wedding"
  task: repair
  slots:
    express: true

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  text: "how long does it take if I don't?"
  task: repair

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  text: "pop it under Siobhan Gallagher ta"
  task: repair
  slots:
    name: "Siobhan Gallagher"

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  text: "raj patel"
  task: repair
  slots:
    name: "raj patel"

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  text: "oh wait I said boots, they're actually sandals"
  task: repair
  slots:
    footwear: sandals

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  text: "forget it, cheaper to buy new ones"
  task: null

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "Nora Whitfield"
  text: "lovely, that's all spot on"
  task: repair
  then: confirmed

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "Nora Whitfield"
  text: "yes but make it express"
  task: repair
  slots:
    express: true

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "Nora Whitfield"
  text: "found another pair in the wardrobe so that's two now"
  task: repair
  slots:
    pairs: 2

- before:
  - "I'd like to book a repair"
  - edit:
      footwear: boots
  - edit:
      job: reheel
  - edit:
      day: "2027-03-11"
  - edit:
      express: false
  - edit:
      name: "Nora Whitfield"
  text: "hmm no that's not right"
  task: repair

- before:
  - "I'd like to arrange a collection"
  text: "We're at Flat 3, 58 Oak Avenue"
  task: collection
  slots:
    address: "Flat 3, 58 Oak Avenue"

- before:
  - "I'd like to arrange a collection"
  text: "do you come out as far as Stockport?"
  task: collection

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  text: "next tues at 4"
  task: collection
  slots:
    day: "2027-03-16"
    time: "16:00"

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  text: "hang on let me look at the calendar"
  task: collection

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  text: "quarter to eleven"
  task: collection
  slots:
    time: "10:45"

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  text: "I get back from the school run at 9 so lets say half past 9"
  task: collection
  slots:
    time: "09:30"

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  text: "Last time your driver was two hours late and didn't even apologise."
  task: collection

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  text: "mobile's best 07911 204518"
  task: collection
  slots:
    phone: "07911 204518"

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  text: "sorry it's 72 Beech Road not 27"
  task: collection
  slots:
    address: "72 Beech Road"

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  text: "I'd rather sort this out with an actual human if that's ok"
  task: collection
  then: handoff

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  - edit:
      phone: "+447911123456"
  text: "\U0001F44D book it"
  task: collection
  then: confirmed

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  - edit:
      phone: "+447911123456"
  text: "can we push it back to 3:30"
  task: collection
  slots:
    time: "15:30"

- before:
  - "I'd like to arrange a collection"
  - edit:
      address: "27 Beech Road"
  - edit:
      day: "2027-03-11"
  - edit:
      time: "14:00"
  - edit:
      phone: "+447911123456"
  text: "Don't book it after all, my neighbour's sorting them for me."
  task: null

- before:
  - "Is my repair ready?"
  text: "it's a bit smudged but it says 3094"
  task: status
  slots:
    ticket: "3094"

- before:
  - "Is my repair ready?"
  text: "think the ticket went through the wash"
  task: status

- before:
  - "Is my repair ready?"
  - edit:
      ticket: "5823"
  text: "Should be under Kowalski, and my email is j.kowalski@example.org"
  task: status
  slots:
    name: "Kowalski"
    email: "j.kowalski@example.org"

- before:
  - "Is my repair ready?"
  - edit:
      ticket: "5823"
  text: "is the owner there? put him on please"
  task: status
  then: handoff

- before:
  - "Is my repair ready?"
  - edit:
      ticket: "5823"
  - edit:
      name: "Owen Pryce"
  text: "bev dot marsh at example dot com"
  task: status
  slots:
    email: "bev.marsh@example.com"

- before:
  - "I'd like to order a belt"
  text: "anything but black... brown I think"
  task: belt
  slots:
    colour: brown

- before:
  - "I'd like to order a belt"
  text: "actually never mind the belt, I just want to know if my shoes are finished"
  task: status

- before:
  - "I'd like to order a belt"
  - edit:
      colour: black
  text: "36 inches"
  task: belt
  slots:
    waist: 91.44

- before:
  - "I'd like to order a belt"
  - edit:
      colour: black
  - edit:
      waist: 88
  text: "it's only for me so don't bother"
  task: belt
  slots:
    gift_box: false

- before:
  - "I'd like to order a belt"
  - edit:
      colour: black
  - edit:
      waist: 88
  - edit:
      gift_box: true
  text: "miserable weather today isn't it"
  task: belt

- before:
  - "I'd like to order a belt"
  - edit:
      colour: black
  - edit:
      waist: 88
  - edit:
      gift_box: true
  - edit:
      name: "Sam Okoro"
  - edit:
      email: "sam88@example.com"
  text: "Perfect, please go ahead. Many thanks for your help."
  task: belt
  then: confirmed
