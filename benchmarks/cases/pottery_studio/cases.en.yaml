# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: hiya, any chance of getting on one of your courses?
  task: book_class
  slots: {}
- text: wheel class for 3 this thursday at 6pm pls
  task: book_class
  slots: {class_type: wheel, people: 3, day: '2027-03-11', time: '18:00'}
- text: Good morning. My wife and I would like to try pottery painting on 20 March.
  task: book_class
  slots: {class_type: painting, people: 2, day: '2027-03-20'}
- text: never touched clay in my life but I'd love to have a go
  task: book_class
  slots: {}
- text: can i bok a lesson for tomorow
  task: book_class
  slots: {day: '2027-03-09'}
- text: Handbuilding, Sunday 11am, four adults, under the name Okafor
  task: book_class
  slots: {class_type: hand_building, day: '2027-03-14', time: '11:00', people: 4, name: Okafor}
- text: been binge watching the Throw Down and now I need someone to teach me the wheel
  task: book_class
  slots: {class_type: wheel}
- text: got room for 6 at a workshop friday next week?
  task: book_class
  slots: {people: 6, day: '2027-03-19'}
- text: taster session
  task: book_class
  slots: {}
- text: I've got a shelf of bone dry mugs and no kiln of my own
  task: kiln_firing
  slots: {}
- text: glaze firing for about 2.5kg, can drop off Wednesday
  task: kiln_firing
  slots: {firing: glaze, weight: 2.5, drop_off: '2027-03-10'}
- text: do u rent out kiln space
  task: kiln_firing
  slots: {}
- text: Could you raku fire a vase for me? It weighs 800 grams.
  task: kiln_firing
  slots: {firing: raku, weight: 0.8}
- text: My kiln's element has died and I have a batch of bowls waiting to be biscuit fired
  task: kiln_firing
  slots: {firing: bisque}
- text: want to bring some stuff in for fireing on the 16th
  task: kiln_firing
  slots: {drop_off: '2027-03-16'}
- text: gift certificate for 75 quid
  task: gift_voucher
  slots: {amount: 75}
- text: It's my sister's birthday and I'd like to get her some credit to spend with you
  task: gift_voucher
  slots: {}
- text: Please could I order a printed voucher for Margaret Ellis, value £120
  task: gift_voucher
  slots: {delivery: printed, recipient: Margaret Ellis, amount: 120}
- text: how do i buy a vouchr
  task: gift_voucher
  slots: {}
- text: need a £40 gift card, my email's tomw@example.org
  task: gift_voucher
  slots: {amount: 40, email: tomw@example.org}
- {text: 'I''ve got an old electric kiln for sale, would you want to buy it?', task: null}
- {text: 'can you mend a broken teapot, it was my nan''s', task: null}
- {text: 'Are you hiring studio assistants?', task: null}
- {text: I'd like a refund on the voucher I bought last month, task: null}
- {text: whats the train to leeds from here, task: null}
- before: [I'd like to book a class]
  text: the one where you spin it on the wheel
  task: book_class
  slots: {class_type: wheel}
- before: [I'd like to book a class]
  text: painting please, there's 5 of us
  task: book_class
  slots: {class_type: painting, people: 5}
- before: [I'd like to book a class]
  text: which is easiest for a total beginner?
  task: book_class
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  text: weds would be ideal
  task: book_class
  slots: {day: '2027-03-10'}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  text: Can't do Saturday so let's say Sunday
  task: book_class
  slots: {day: '2027-03-14'}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  text: the 18th at half past six in the evening
  task: book_class
  slots: {day: '2027-03-18', time: '18:30'}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  text: hang on, just checking my diary
  task: book_class
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  text: 4ish
  task: book_class
  slots: {time: '16:00'}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  text: oops I meant the Saturday after, the 20th
  task: book_class
  slots: {day: '2027-03-20'}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  text: you know what, forget it, I'll sort something else out
  task: null
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  text: just me
  task: book_class
  slots: {people: 1}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  text: me and three mates
  task: book_class
  slots: {people: 4}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  text: is it ok for a 9 year old?
  task: book_class
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  text: pop it under Priya Raman thanks
  task: book_class
  slots: {name: Priya Raman}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  text: is there an actual human I could chat to
  task: book_class
  then: handoff
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: Laura Finch}
  text: lovely, book it
  task: book_class
  then: confirmed
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: Laura Finch}
  text: yes but make it 3pm
  task: book_class
  slots: {time: '15:00'}
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: Laura Finch}
  text: Do I need to bring an apron?
  task: book_class
- before:
  - I'd like to book a class
  - edit: {class_type: wheel}
  - edit: {day: '2027-03-13'}
  - edit: {time: '14:00'}
  - edit: {people: 2}
  - edit: {name: Laura Finch}
  text: one more's joining so we're three now
  task: book_class
  slots: {people: 3}
- before: [I need some pieces fired]
  text: bisk
  task: kiln_firing
  slots: {firing: bisque}
- before: [I need some pieces fired]
  text: Glaze. Roughly 6 kilos altogether.
  task: kiln_firing
  slots: {firing: glaze, weight: 6}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  text: 1200g on my kitchen scales
  task: kiln_firing
  slots: {weight: 1.2}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  text: do you charge per kilo or per shelf
  task: kiln_firing
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  text: I'll swing by the day after tomorrow
  task: kiln_firing
  slots: {drop_off: '2027-03-10'}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  text: just reweighed them, it's 5.5 not 4
  task: kiln_firing
  slots: {weight: 5.5}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  text: nah got it online
  task: kiln_firing
  slots: {studio_clay: false}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  text: I did, yes. And my mobile is 07911 654321
  task: kiln_firing
  slots: {studio_clay: true, phone: '+447911654321'}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  text: fingers crossed nothing cracks lol
  task: kiln_firing
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  text: 07400 123987 is best
  task: kiln_firing
  slots: {phone: '+447400123987'}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  text: Please don't bother, a friend has just offered to fire them.
  task: null
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  - edit: {phone: '+447911123456'}
  text: all correct 👍
  task: kiln_firing
  then: confirmed
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  - edit: {phone: '+447911123456'}
  text: should be a glaze firing, not bisque
  task: kiln_firing
  slots: {firing: glaze}
- before:
  - I need some pieces fired
  - edit: {firing: bisque}
  - edit: {weight: 4}
  - edit: {drop_off: '2027-03-11'}
  - edit: {studio_clay: true}
  - edit: {phone: '+447911123456'}
  text: I'd rather speak to one of your staff before I commit
  task: kiln_firing
  then: handoff
- before: [I'd like to buy a gift voucher]
  text: let's do sixty five pounds
  task: gift_voucher
  slots: {amount: 65}
- before: [I'd like to buy a gift voucher]
  text: scrap the voucher, I want to book a class for myself instead
  task: book_class
- before:
  - I'd like to buy a gift voucher
  - edit: {amount: 50}
  text: It's for Dan Whitlock
  task: gift_voucher
  slots: {recipient: Dan Whitlock}
- before:
  - I'd like to buy a gift voucher
  - edit: {amount: 50}
  text: how long is it valid for?
  task: gift_voucher
- before:
  - I'd like to buy a gift voucher
  - edit: {amount: 50}
  - edit: {recipient: Katie Moore}
  text: jo.baines at example dot com
  task: gift_voucher
  slots: {email: jo.baines@example.com}
- before:
  - I'd like to buy a gift voucher
  - edit: {amount: 50}
  - edit: {recipient: Katie Moore}
  - edit: {email: sam.hill@example.com}
  text: could I have it on paper rather than digital
  task: gift_voucher
  slots: {delivery: printed}
- before:
  - I'd like to buy a gift voucher
  - edit: {amount: 50}
  - edit: {recipient: Katie Moore}
  - edit: {email: sam.hill@example.com}
  text: yep go ahed
  task: gift_voucher
  then: confirmed
