# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: dropped my Pixel 7 and the display is shattered
  task: book_repair
  slots: {model: Pixel 7, problem: screen}
- text: phone went in the toilet. help
  task: book_repair
  slots: {problem: water}
- text: Hello, could someone look at my iPhone 15 Pro on Thursday at 11am? The camera won't focus.
  task: book_repair
  slots:
    model: iPhone 15 Pro
    day: "2027-03-11"
    time: "11:00"
    problem: camera
- text: need a batery replacment
  task: book_repair
  slots: {problem: battery}
- text: My mobile is playing up and I'd like one of your technicians to see it
  task: book_repair
  slots: {}
- text: got any repair slots today
  task: book_repair
  slots:
    day: "2027-03-08"
- text: Galaxy A54, charging port is loose, can come in friday
  task: book_repair
  slots:
    model: Galaxy A54
    problem: port
    day: "2027-03-12"
- text: I don't want a new phone, I just want this one fixed
  task: book_repair
  slots: {}
- text: screen swap wednesday 4pm? everything's backed up already
  task: book_repair
  slots:
    problem: screen
    day: "2027-03-10"
    time: "16:00"
    backed_up: true
- text: left my phone with you last week and haven't heard a thing
  task: repair_status
  slots: {}
- text: any news on R2231
  task: repair_status
  slots: {ticket: R2231}
- text: Have you finished with my Samsung? The receipt says R7780.
  task: repair_status
  slots: {ticket: R7780}
- text: hows my repiar coming along
  task: repair_status
  slots: {}
- text: chasing job R5016, text me on +1 646 555 0119
  task: repair_status
  slots:
    ticket: R5016
    phone: "+16465550119"
- text: what's an iPhone 14 256gb worth to you
  task: sell_phone
  slots: {model: iPhone 14, storage: 256}
- text: Just upgraded and the old one's sitting in a drawer, would like some cash for it
  task: sell_phone
  slots: {}
- text: selling an unlocked Galaxy S23, mint condition
  task: sell_phone
  slots: {model: Galaxy S23, unlocked: true, condition: like_new}
- text: would you buy a broken phone off me
  task: sell_phone
  slots: {condition: broken}
- text: Please send a valuation for my OnePlus 9 to hgarcia@example.org
  task: sell_phone
  slots: {model: OnePlus 9, email: hgarcia@example.org}
- text: tradein
  task: sell_phone
  slots: {}
- {text: 'Can you fix my washing machine? It won''t drain', task: null}
- {text: I want to buy a refurbished iPhone, task: null}
- {text: need to top up my sim with 20 dollars, task: null}
- {text: do you take on apprentices, task: null}
- {text: recommend a good thai place near here, task: null}
- before: ['Can I book a repair?']
  text: its a Moto G84
  task: book_repair
  slots: {model: Moto G84}
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  text: goes from full to flat in about two hours
  task: book_repair
  slots: {problem: battery}
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  text: spilled coffee all over it
  task: book_repair
  slots: {problem: water}
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: I'm off work the day after tomorrow so then
  task: book_repair
  slots:
    day: "2027-03-10"
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  text: around half past four
  task: book_repair
  slots:
    time: "16:30"
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  text: yeah it's all on icloud
  task: book_repair
  slots: {backed_up: true}
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  text: not yet
  task: book_repair
  slots: {backed_up: false}
- before: ['Is my phone ready yet?']
  text: ok found the slip, R3398
  task: repair_status
  slots: {ticket: R3398}
- before:
  - I'd like an update on my repair
  - edit: {ticket: R1042}
  text: Use my husband's, +1 617 555 0164
  task: repair_status
  slots:
    phone: "+16175550164"
- before:
  - I want to sell my old phone
  - edit: {model: iPhone 12}
  text: 64 gigs
  task: sell_phone
  slots: {storage: 64}
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  text: works fine, few scratches on the back
  task: sell_phone
  slots: {condition: worn}
- before:
  - I want to sell my old phone
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  text: it's still tied to Verizon
  task: sell_phone
  slots: {unlocked: false}
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  - edit: {unlocked: true}
  text: dana dot wu at example dot com
  task: sell_phone
  slots: {email: dana.wu@example.com}
- before: [I need to get my phone repaired]
  text: iPhone SE, needs a new battery
  task: book_repair
  slots: {model: iPhone SE, problem: battery}
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: sat morning, 9:45
  task: book_repair
  slots:
    day: "2027-03-13"
    time: "09:45"
- before: ['Is my phone ready yet?']
  text: R6104 and my number is +1 503 555 0188
  task: repair_status
  slots:
    ticket: R6104
    phone: "+15035550188"
- before: ['Do you buy used phones?']
  text: Pixel 8 Pro, 512GB, like new
  task: sell_phone
  slots: {model: Pixel 8 Pro, storage: 512, condition: like_new}
- before:
  - I want to sell my old phone
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  text: yes it is, and you can email me at tbell@example.net
  task: sell_phone
  slots: {unlocked: true, email: tbell@example.net}
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: sorry it's an iPhone 14 not a 13
  task: book_repair
  slots: {model: iPhone 14}
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  text: Wednesday's no good after all. Thursday please
  task: book_repair
  slots:
    day: "2027-03-11"
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  text: can we push that to 3
  task: book_repair
  slots:
    time: "15:00"
- before:
  - Is my phone ready yet?
  - edit: {ticket: R1042}
  text: oops typo, should be R1024
  task: repair_status
  slots: {ticket: R1024}
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  text: just checked settings and its actually 256
  task: sell_phone
  slots: {storage: 256}
- before:
  - I want to sell my old phone
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  - edit: {unlocked: true}
  text: tbh like new was a stretch, it's pretty scuffed
  task: sell_phone
  slots: {condition: worn}
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: do you use genuine parts?
  task: book_repair
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  text: Will I lose my photos if it isn't backed up?
  task: book_repair
- before: [I'd like an update on my repair]
  text: where on the receipt would I find that
  task: repair_status
- before:
  - I want to sell my old phone
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  text: what does unlocked mean
  task: sell_phone
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: my whole life is on this thing
  task: book_repair
- before: ['Is my phone ready yet?']
  text: one sec, digging through my bag
  task: repair_status
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  text: It's served me well, I'll be sad to see it go
  task: sell_phone
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  text: nah leave it, I'll just live with the crack
  task: null
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  text: I've changed my mind, I'm keeping it.
  task: null
- before: ['Is my phone ready yet?']
  text: get me a human
  task: repair_status
  then: handoff
- before:
  - Can I book a repair?
  - edit: {model: iPhone 13}
  text: Could I speak to one of the technicians directly?
  task: book_repair
  then: handoff
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  - edit: {backed_up: true}
  text: perfect, see you then
  task: book_repair
  then: confirmed
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  - edit: {unlocked: true}
  - edit: {email: sam@example.com}
  text: ya go ahead
  task: sell_phone
  then: confirmed
- before:
  - I need to get my phone repaired
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  - edit: {backed_up: true}
  text: Yes, except I need 10:30 rather than 2
  task: book_repair
  slots:
    time: "10:30"
- before:
  - Do you buy used phones?
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  - edit: {unlocked: true}
  - edit: {email: sam@example.com}
  text: wrong email, use sam.reyes@example.org
  task: sell_phone
  slots: {email: sam.reyes@example.org}
- before:
  - Is my phone ready yet?
  - edit: {ticket: R1042}
  - edit:
      phone: "+12025550143"
  text: hmm hold on, don't send that yet
  task: repair_status
