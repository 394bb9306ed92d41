# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Got the mower out after winter and it won't start. Still has last September's petrol in it."
  task: diagnose
  answers: {"engine": "won't start", "old fuel": "yes"}
- text: "my mower is blowing blue smoke everywhere"
  task: diagnose
  answers: {"smoke": "blue"}
- text: "Ran over a tree root yesterday and now the whole mower shakes like mad"
  task: diagnose
  answers: {"hit something": "yes", "vibration": "yes"}
- text: "Hi, my Honda mower fires up, runs about ten seconds and conks out. No smoke that I can see."
  task: diagnose
  answers: {"engine": "starts then dies", "smoke": "no smoke"}
- text: "can barely pull the rope on my lawnmower, its really stiff"
  task: diagnose
  answers: {"pull cord": "stiff"}
- text: "Mower revs keep going up and down by themselves and it stinks of gas"
  task: diagnose
  answers: {"surging": "yes", "petrol smell": "yes"}
- text: "The lawn mower starts and runs fine but it leaves big clumps of grass all over the place"
  task: diagnose
  answers: {"engine": "keeps running", "cut": "clumps"}
- text: "I overfilled the oil on my mower and now there's white smoke pouring out"
  task: diagnose
  answers: {"oil level": "too high", "smoke": "white"}
- text: "need help with a mower that vibrates badly, I haven't hit anything with it"
  task: diagnose
  answers: {"vibration": "yes", "hit something": "no"}
- before:
    - "My petrol mower is playing up"
  # open question: smoke
  text: "dark and sooty, like an old diesel bus"
  task: diagnose
  answers: {"smoke": "black"}
- before:
    - "My petrol mower is playing up"
  # open question: smoke
  text: "haven't seen any"
  task: diagnose
  answers: {"smoke": "no smoke"}
- before:
    - "My petrol mower is playing up"
  # open question: smoke
  text: "It's got a bluish tinge to it"
  task: diagnose
  answers: {"smoke": "blue"}
- before:
    - "I need to troubleshoot a gas mower"
  # open question: smoke
  text: "white, loads of it, and then the engine dies after a few seconds"
  task: diagnose
  answers: {"smoke": "white", "engine": "starts then dies"}
- before:
    - "Can you help me fix my mower?"
  # open question: smoke
  text: "where's the exhaust on these things?"
  task: diagnose
- before:
    - "My petrol mower is playing up"
    - click: "blue"
  # open question: oil level
  text: "way past the top line"
  task: diagnose
  answers: {"oil level": "too high"}
- before:
    - "The lawnmower isn't working properly"
    - click: "black"
  # open question: oil level
  text: "about halfway up the hatched bit"
  task: diagnose
  answers: {"oil level": "between the marks"}
- before:
    - "The lawnmower isn't working properly"
    - click: "white"
  # open question: oil level
  text: "the stick came out bone dry"
  task: diagnose
  answers: {"oil level": "too low"}
- before:
    - "Can you help me fix my mower?"
    - click: "unknown"
    - click: "slack"
    - click: "keeps running"
  # open question: oil level
  text: "Do I screw it in before reading it or just rest it there?"
  task: diagnose
- before:
    - "I need to troubleshoot a gas mower"
    - click: "unknown"
    - click: "normal"
    - click: "yes"
  # open question: oil level
  text: "Level's spot on. Had the air filter out while I was there and it's caked in dust"
  task: diagnose
  answers: {"oil level": "between the marks", "air filter": "dusty"}
- before:
    - "Can you help me fix my mower?"
    - click: "no smoke"
  # open question: pull cord
  text: "same as it always has"
  task: diagnose
  answers: {"pull cord": "normal"}
- before:
    - "Can you help me fix my mower?"
    - click: "blue"
    - click: "between the marks"
  # open question: pull cord
  text: "nearly ripped the handle out of my hand, it snatches back"
  task: diagnose
  answers: {"pull cord": "kicks back"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "blue"
    - click: "too low"
  # open question: pull cord
  text: "it just comes straight out like its not attached to anything"
  task: diagnose
  answers: {"pull cord": "slack"}
- before:
    - "Can you help me fix my mower?"
    - click: "unknown"
  # open question: pull cord
  text: "I need both hands and a foot on the deck to move it at all"
  task: diagnose
  answers: {"pull cord": "stiff"}
- before:
    - "The lawnmower isn't working properly"
    - click: "white"
    - click: "between the marks"
  # open question: pull cord
  text: "couldn't tell you, my son always starts it"
  task: diagnose
  answers: {"pull cord": "unknown"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "blue"
    - click: "between the marks"
    - click: "slack"
    - click: "starts then dies"
  # open question: surging
  text: "yep"
  task: diagnose
  answers: {"surging": "yes"}
- before:
    - "Something is wrong with my lawn mower"
    - click: "black"
    - click: "too high"
  # open question: surging
  text: "Nope, nice steady note the whole time"
  task: diagnose
  answers: {"surging": "no"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "blue"
    - click: "between the marks"
    - click: "normal"
  # open question: surging
  text: "it goes vroom... vroom... vroom without me touching anything"
  task: diagnose
  answers: {"surging": "yes"}
- before:
    - "The lawnmower isn't working properly"
    - click: "no smoke"
    - click: "normal"
  # open question: surging
  text: "not that I've noticed"
  task: diagnose
  answers: {"surging": "no"}
- before:
    - "The lawnmower isn't working properly"
    - click: "black"
    - click: "too low"
    - click: "clean"
  # open question: surging
  text: "They do, and there's a strong whiff of fuel too"
  task: diagnose
  answers: {"surging": "yes", "petrol smell": "yes"}
- before:
    - "The lawnmower isn't working properly"
    - click: "blue"
    - click: "too high"
    - click: "clean"
  # open question: engine
  text: "Nothing. Twenty pulls and not so much as a cough"
  task: diagnose
  answers: {"engine": "won't start"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "blue"
    - click: "between the marks"
    - click: "slack"
  # open question: engine
  text: "catches for a moment then splutters to a stop"
  task: diagnose
  answers: {"engine": "starts then dies"}
- before:
    - "Something is wrong with my lawn mower"
    - click: "no smoke"
    - click: "slack"
  # open question: engine
  text: "goes first pull and I can do the whole garden without it stopping"
  task: diagnose
  answers: {"engine": "keeps running"}
- before:
    - "Can you help me fix my mower?"
    - click: "black"
    - click: "between the marks"
  # open question: engine
  text: "wont fire at all. gas is fresh, bought it saturday"
  task: diagnose
  answers: {"engine": "won't start", "old fuel": "no"}
- before:
    - "Can you help me fix my mower?"
    - click: "black"
    - click: "too low"
  # open question: air filter
  text: "looks brand new"
  task: diagnose
  answers: {"air filter": "clean"}
- before:
    - "My petrol mower is playing up"
    - click: "blue"
    - click: "too high"
  # open question: air filter
  text: "like the inside of a hoover bag"
  task: diagnose
  answers: {"air filter": "dusty"}
- before:
    - "The lawnmower isn't working properly"
    - click: "white"
    - click: "too high"
    - click: "starts then dies"
  # open question: air filter
  text: "The foam's all wet and greasy, it drips when I squeeze it"
  task: diagnose
  answers: {"air filter": "oily"}
- before:
    - "The lawnmower isn't working properly"
    - click: "blue"
    - click: "between the marks"
    - click: "stiff"
  # open question: air filter
  text: "no idea, cant get the cover off"
  task: diagnose
  answers: {"air filter": "unknown"}
- before:
    - "The lawnmower isn't working properly"
    - click: "black"
    - click: "unknown"
  # open question: air filter
  text: "is that the thing behind the plastic flap on the side?"
  task: diagnose
- before:
    - "Something is wrong with my lawn mower"
    - click: "blue"
    - click: "between the marks"
    - click: "kicks back"
  # open question: hit something
  text: "Afraid so, clipped the edge of a paving slab"
  task: diagnose
  answers: {"hit something": "yes"}
- before:
    - "Can you help me fix my mower?"
    - click: "no smoke"
    - click: "stiff"
    - click: "yes"
    - click: "uneven"
  # open question: hit something
  text: "no, it's all soft grass here"
  task: diagnose
  answers: {"hit something": "no"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "no smoke"
    - click: "slack"
    - click: "won't start"
    - click: "yes"
  # open question: hit something
  text: "found my kid's metal toy truck the hard way last week"
  task: diagnose
  answers: {"hit something": "yes"}
- before:
    - "Can you help me fix my mower?"
    - click: "no smoke"
    - click: "kicks back"
    - click: "yes"
  # open question: hit something
  text: "My neighbour borrowed it so I honestly can't say"
  task: diagnose
  answers: {"hit something": "unknown"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "no smoke"
    - click: "kicks back"
    - click: "no"
    - click: "won't start"
  # open question: hit something
  text: "Yes a brick. Been shaking ever since"
  task: diagnose
  answers: {"hit something": "yes", "vibration": "yes"}
- before:
    - "Something is wrong with my lawn mower"
    - click: "no smoke"
    - click: "stiff"
  # open question: vibration
  text: "oh god yes"
  task: diagnose
  answers: {"vibration": "yes"}
- before:
    - "The lawnmower isn't working properly"
    - click: "no smoke"
    - click: "slack"
    - click: "starts then dies"
    - click: "no"
  # open question: vibration
  text: "No more than usual"
  task: diagnose
  answers: {"vibration": "no"}
- before:
    - "Something is wrong with my lawn mower"
    - click: "no smoke"
    - click: "slack"
    - click: "keeps running"
    - click: "clumps"
  # open question: vibration
  text: "my hands go numb after five minutes, never used to"
  task: diagnose
  answers: {"vibration": "yes"}
- before:
    - "My petrol mower is playing up"
    - click: "blue"
    - click: "between the marks"
    - click: "stiff"
    - click: "clean"
  # open question: vibration
  text: "nah its smooth"
  task: diagnose
  answers: {"vibration": "no"}
- before:
    - "The lawnmower isn't working properly"
    - click: "no smoke"
    - click: "kicks back"
  # open question: petrol smell
  text: "It does, the whole shed reeks"
  task: diagnose
  answers: {"petrol smell": "yes"}
- before:
    - "Can you help me fix my mower?"
    - click: "blue"
    - click: "too low"
    - click: "stiff"
    - click: "won't start"
  # open question: petrol smell
  text: "can't smell a thing off it, just cut grass"
  task: diagnose
  answers: {"petrol smell": "no"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "black"
    - click: "too low"
    - click: "clean"
    - click: "yes"
  # open question: petrol smell
  text: "not really no"
  task: diagnose
  answers: {"petrol smell": "no"}
- before:
    - "I need to troubleshoot a gas mower"
    - click: "white"
    - click: "between the marks"
    - click: "stiff"
  # open question: petrol smell
  text: "Would it be dangerous if there was?"
  task: diagnose
- before:
    - "Can you help me fix my mower?"
    - click: "no smoke"
    - click: "normal"
    - click: "no"
    - click: "keeps running"
  # open question: cut
  text: "the ends are all frayed and go brown the next day"
  task: diagnose
  answers: {"cut": "ragged"}
- before:
    - "The lawnmower isn't working properly"
    - click: "blue"
    - click: "too high"
    - click: "dusty"
    - click: "no"
  # open question: cut
  text: "sort of stepped, the left is shorter than the right on every pass"
  task: diagnose
  answers: {"cut": "uneven"}
- before:
    - "The lawnmower isn't working properly"
    - click: "no smoke"
    - click: "slack"
    - click: "starts then dies"
    - click: "no"
    - click: "yes"
  # open question: cut
  text: "Looks lovely actually, no complaints there"
  task: diagnose
  answers: {"cut": "even"}
- before:
    - "Can you help me fix my mower?"
    - click: "no smoke"
    - click: "stiff"
    - click: "yes"
  # open question: cut
  text: "wet lumps dumped every few feet that I have to rake up"
  task: diagnose
  answers: {"cut": "clumps"}
- before:
    - "Something is wrong with my lawn mower"
    - click: "no smoke"
    - click: "slack"
    - click: "keeps running"
    - click: "ragged"
    - click: "oily"
  # open question: old fuel
  text: "Last filled it in October"
  task: diagnose
  answers: {"old fuel": "yes"}
- before:
    - "The lawnmower isn't working properly"
    - click: "blue"
    - click: "too high"
    - click: "oily"
    - click: "clumps"
    - click: "normal"
  # open question: old fuel
  text: "no i drained it and put new in yesterday"
  task: diagnose
  answers: {"old fuel": "no"}
- before:
    - "My petrol mower is playing up"
    - click: "black"
    - click: "too high"
    - click: "unknown"
    - click: "dusty"
  # open question: old fuel
  text: "Yes, I know I should have emptied it"
  task: diagnose
  answers: {"old fuel": "yes"}
- before:
    - "Something is wrong with my lawn mower"
    - click: "white"
    - click: "too low"
    - click: "slack"
    - click: "yes"
    - click: "clean"
    - click: "keeps running"
  # open question: old fuel
  text: "dunno, it came with fuel in when I bought it second hand"
  task: diagnose
  answers: {"old fuel": "unknown"}
- before:
    - "Can you help me fix my mower?"
    - click: "no smoke"
    - click: "slack"
    - click: "starts then dies"
    - click: "yes"
  # open question: old fuel
  text: "only about three weeks"
  task: diagnose
  answers: {"old fuel": "no"}
