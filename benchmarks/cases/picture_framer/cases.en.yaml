# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "G'day, what would I be looking at to get a signed footy jersey done?"
  task: framing_quote
  slots: {artwork: "jersey"}

- text: "poster 61cm wide 91cm high, metal frame, how much"
  task: framing_quote
  slots: {artwork: "print", width: 61, height: 91, frame: "aluminium"}

- text: "My degree has been sitting in a tube for six years and Mum says it belongs on the wall"
  task: framing_quote
  slots: {artwork: "certificate"}

- text: "qoute for framming pls"
  task: framing_quote
  slots: {}

- text: "Would you kindly give me an estimate for a watercolour in walnut with UV glass?"
  task: framing_quote
  slots: {artwork: "painting", frame: "walnut", uv_glass: true}

- text: "ballpark on framing a 30x40cm wedding photo?"
  task: framing_quote
  slots: {artwork: "photo", width: 30, height: 40}

- text: "I've got no eye for this stuff, could I pop by and go through the options in person?"
  task: consultation
  slots: {}

- text: "consult wed 10am"
  task: consultation
  slots: {day: "2027-03-10", time: "10:00"}

- text: "Hi it's Marco Bianchi, hoping to bring three pieces in on Saturday to pick out mouldings"
  task: consultation
  slots: {name: "Marco Bianchi", pieces: 3, day: "2027-03-13"}

- text: "Got your text that it's done but there's no way it'll fit in my Corolla"
  task: delivery
  slots: {}

- text: "can you drop off order 44102 thursday morning"
  task: delivery
  slots: {order_number: "44102", day: "2027-03-11", window: "morning"}

- text: "need my finished pieces couriered to 9 Hope St, Brunswick"
  task: delivery
  slots: {address: "9 Hope St, Brunswick"}

- text: "cat knocked nan's portrait off the shelf and the glass is in bits"
  task: repair
  slots: {damage: "glass"}

- text: "The wire on the back of my frame snapped, can you sort it by Friday?"
  task: repair
  slots: {damage: "hardware", needed_by: "2027-03-12"}

- text: "removalists wrecked one of our frames, is it salvageable"
  task: repair
  slots: {}

- text: "do you take passport photos"
  task: null

- text: "I inherited an oil painting and want to know if it's an original and what it'd fetch"
  task: null

- text: "Can you fix the frame on my reading glasses?"
  task: null

- text: "We offer SEO packages to get your shop on page one of Google"
  task: null

- before:
    - "I'd like a quote for framing"
  text: "its an old movie poster"
  task: framing_quote
  slots: {artwork: "print"}

- before:
    - "I'd like a quote for framing"
  text: "black and white photograph of my grandad, 20cm wide and 25 tall"
  task: framing_quote
  slots: {artwork: "photo", width: 20, height: 25}

- before:
    - "I'd like a quote for framing"
  text: "Actually it'd be easier to come in and show you. Can I make an appointment instead?"
  task: consultation

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
  text: "420mm"
  task: framing_quote
  slots: {width: 42}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
  text: "45 by 60"
  task: framing_quote
  slots: {width: 45, height: 60}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
  text: "gimme a tick, need to find the tape measure"
  task: framing_quote

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
  text: "Do I include the white border when I measure?"
  task: framing_quote

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
  text: "1.2 metres"
  task: framing_quote
  slots: {height: 120}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
  text: "24 inches"
  task: framing_quote
  slots: {height: 60.96}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
  text: "sorry the width is 55 not 50"
  task: framing_quote
  slots: {width: 55}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
  text: "something in a darker timber"
  task: framing_quote
  slots: {frame: "walnut"}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
  text: "is oak cheaper than walnut?"
  task: framing_quote

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
  text: "hmm I really couldn't say"
  task: framing_quote

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
  text: "yeah better had, that wall gets heaps of sun"
  task: framing_quote
  slots: {uv_glass: true}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
  text: "regular glass will do"
  task: framing_quote
  slots: {uv_glass: false}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
  text: "flick it to jess_w84@example.com.au cheers"
  task: framing_quote
  slots: {email: "jess_w84@example.com.au"}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
  text: "Don't worry about it, I'll just grab one from Kmart"
  task: null

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
    - edit: {email: "sam@example.com"}
  text: "all good mate, send it through"
  task: framing_quote
  then: confirmed

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
    - edit: {email: "sam@example.com"}
  text: "swap the oak for gold"
  task: framing_quote
  slots: {frame: "gilt"}

- before:
    - "I'd like a quote for framing"
    - edit: {artwork: "print"}
    - edit: {width: 50}
    - edit: {height: 70}
    - edit: {frame: "oak"}
    - edit: {uv_glass: true}
    - edit: {email: "sam@example.com"}
  text: "Am I committing to anything if I say yes?"
  task: framing_quote

- before:
    - "I'd like to book a consultation"
  text: "Tuesday next week if you can"
  task: consultation
  slots: {day: "2027-03-16"}

- before:
    - "I'd like to book a consultation"
  text: "the 18th at 3.30"
  task: consultation
  slots: {day: "2027-03-18", time: "15:30"}

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
  text: "ten to four"
  task: consultation
  slots: {time: "15:50"}

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
  text: "Stinking hot today isn't it"
  task: consultation

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
  text: "two prints and a painting, so three all up"
  task: consultation
  slots: {pieces: 3}

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
  text: "I'm Siobhan O'Connor, mobile is 0491 570 159"
  task: consultation
  slots: {name: "Siobhan O'Connor", phone: "+61491570159"}

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
  text: "can i just speak with the framer directly"
  task: consultation
  then: handoff

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "Claire Dunn"}
  text: "0491570110"
  task: consultation
  slots: {phone: "+61491570110"}

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "Claire Dunn"}
    - edit: {phone: "+61491570156"}
  text: "Lovely, see you then."
  task: consultation
  then: confirmed

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "Claire Dunn"}
    - edit: {phone: "+61491570156"}
  text: "It's Clare Dunne actually, no i and an e on the end"
  task: consultation
  slots: {name: "Clare Dunne"}

- before:
    - "I'd like to book a consultation"
    - edit: {day: "2027-03-11"}
    - edit: {time: "11:00"}
    - edit: {pieces: 2}
    - edit: {name: "Claire Dunn"}
    - edit: {phone: "+61491570156"}
  text: "nah that's not what I asked for"
  task: consultation

- before:
    - "I'd like my order delivered"
  text: "docket says #52290"
  task: delivery
  slots: {order_number: "52290"}

- before:
    - "I'd like my order delivered"
  text: "I think I chucked the receipt out"
  task: delivery

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
  text: "Send it to 4/27 High Street, Northcote please"
  task: delivery
  slots: {address: "4/27 High Street, Northcote"}

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
    - edit: {address: "5 Acacia Street"}
  text: "wednesday arvo"
  task: delivery
  slots: {day: "2027-03-10", window: "afternoon"}

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
    - edit: {address: "5 Acacia Street"}
  text: "I was told this would be ready two weeks ago. Not impressed."
  task: delivery

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
    - edit: {address: "5 Acacia Street"}
    - edit: {day: "2027-03-12"}
  text: "I'm out all morning, so evening"
  task: delivery
  slots: {window: "evening"}

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
    - edit: {address: "5 Acacia Street"}
    - edit: {day: "2027-03-12"}
    - edit: {window: "morning"}
  text: "that'd be great, I don't even own a drill"
  task: delivery
  slots: {hanging: true}

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
    - edit: {address: "5 Acacia Street"}
    - edit: {day: "2027-03-12"}
    - edit: {window: "morning"}
    - edit: {hanging: false}
  text: "oh and yes I do want it hung after all"
  task: delivery
  slots: {hanging: true}

- before:
    - "I'd like my order delivered"
    - edit: {order_number: "31877"}
    - edit: {address: "5 Acacia Street"}
    - edit: {day: "2027-03-12"}
    - edit: {window: "morning"}
    - edit: {hanging: false}
  text: "I've had enough of this bot, get me someone from the shop"
  task: delivery
  then: handoff

- before:
    - "I need a frame repaired"
  text: "it's coming apart where two sides meet at the corner"
  task: repair
  slots: {damage: "joint"}

- before:
    - "I need a frame repaired"
  text: "thinking about it, it's past saving. quote me for a brand new frame instead"
  task: framing_quote

- before:
    - "I need a frame repaired"
    - edit: {damage: "glass"}
  text: "by the end of the month"
  task: repair
  slots: {needed_by: "2027-03-31"}

- before:
    - "I need a frame repaired"
    - edit: {damage: "glass"}
    - edit: {needed_by: "2027-03-19"}
  text: "150 bucks tops"
  task: repair
  slots: {budget: 150}

- before:
    - "I need a frame repaired"
    - edit: {damage: "glass"}
    - edit: {needed_by: "2027-03-19"}
    - edit: {budget: 100}
  text: "anika sharma thanks"
  task: repair
  slots: {name: "anika sharma"}

- before:
    - "I need a frame repaired"
    - edit: {damage: "glass"}
    - edit: {needed_by: "2027-03-19"}
    - edit: {budget: 100}
    - edit: {name: "Peter Kostas"}
  text: "No thanks, I've decided not to go ahead with it"
  task: null
