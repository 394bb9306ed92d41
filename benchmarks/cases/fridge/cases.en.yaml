# Model-written and model-labelled, without running the app. Run with --now 2027-03-08T10:00.
# The question named above each case is predicted from the score in docs/tables.md.

# opening
- text: my fridge is making a clicking noise and the freezer has thawed out
  task: diagnose
  answers: {noise: clicking, freezer cold: 'no'}

# opening
- text: Hi, there's a puddle under our refrigerator every morning, can you help?
  task: diagnose
  answers: {water: 'yes'}

# opening
- text: Fridge seems dead. No light when I open it and not a sound coming from it
  task: diagnose
  answers: {light: 'no', noise: silent}

# opening
- text: milk keeps going off early, somethings up with the fridge
  task: diagnose
  answers: {}

# opening
- text: Our fridge is 11 years old and lately the compressor runs nonstop. What's wrong with it?
  task: diagnose
  answers: {age (years): 10..14, motor: nonstop}

# opening
- text: I've got a fridge problem, thick ice all over the back wall
  task: diagnose
  answers: {frost: back wall}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: '11'
  task: diagnose
  answers: {temperature (°C): 9..13}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: thermometer on the middle shelf says 7 degrees
  task: diagnose
  answers: {temperature (°C): 5..9}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: about fifteen i think
  task: diagnose
  answers: {temperature (°C): 13..19}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: No idea, I don't own a thermometer
  task: diagnose
  answers: {temperature (°C): unknown}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: 22C, and the light doesn't come on either
  task: diagnose
  answers: {temperature (°C): 19.., light: 'no'}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: minus 1, my lettuce froze
  task: diagnose
  answers: {temperature (°C): ..5}

# asked: temperature (°C)
- before: [Something is wrong with my fridge]
  text: hang on, let me go and look
  task: diagnose
  answers: {}

# asked: age (years)
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  text: 6 years
  task: diagnose
  answers: {age (years): 3..8}

# asked: age (years)
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  text: We bought it new in 2015
  task: diagnose
  answers: {age (years): 10..14}

# asked: age (years)
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  text: only 18 months, its still under warranty
  task: diagnose
  answers: {age (years): ..3}

# asked: age (years)
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  text: came with the flat so couldn't tell you
  task: diagnose
  answers: {age (years): unknown}

# asked: age (years)
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  text: gotta be twenty yrs old at least
  task: diagnose
  answers: {age (years): 14..}

# asked: age (years)
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  text: It's a Samsung by the way
  task: diagnose
  answers: {}

# asked: frost
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  text: back wall
  task: diagnose
  answers: {frost: back wall}

# asked: frost
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  text: theres a sheet of it at the rear, behind the shelves
  task: diagnose
  answers: {frost: back wall}

# asked: frost
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  text: Nowhere that I can see.
  task: diagnose
  answers: {frost: none}

# asked: frost
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  text: along the edges where the door closes
  task: diagnose
  answers: {frost: around the door}

# asked: frost
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  text: no ice but there is water under the veg drawer
  task: diagnose
  answers: {frost: none, water: 'yes'}

# asked: frost
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  text: ugh I only did a big shop yesterday
  task: diagnose
  answers: {}

# asked: motor
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: ..3}
  text: all the time
  task: diagnose
  answers: {motor: nonstop}

# asked: motor
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: ..3}
  text: It kicks in for a while, then rests, same as ever
  task: diagnose
  answers: {motor: on and off}

# asked: motor
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: ..3}
  text: doesnt come on at all
  task: diagnose
  answers: {motor: never starts}

# asked: motor
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: ..3}
  text: 24/7, the thing never takes a break
  task: diagnose
  answers: {motor: nonstop}

# asked: motor
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: ..3}
  text: runs constanly and the coils are really dusty
  task: diagnose
  answers: {motor: nonstop, dusty coils: 'yes'}

# asked: motor
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: ..3}
  text: haven't really paid attention tbh
  task: diagnose
  answers: {motor: unknown}

# asked: water
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: 'yes'
  task: diagnose
  answers: {water: 'yes'}

# asked: water
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: Nope, bone dry
  task: diagnose
  answers: {water: 'no'}

# asked: water
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: I have to mop the floor in front of it twice a day
  task: diagnose
  answers: {water: 'yes'}

# asked: water
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: yeah a bit, it collects under the crisper
  task: diagnose
  answers: {water: 'yes'}

# asked: water
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 8..10}
  - {click: back wall}
  text: No water. The door doesn't seal properly though.
  task: diagnose
  answers: {water: 'no', door seals: 'no'}

# asked: freezer cold
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: Yes, everything in there is rock solid.
  task: diagnose
  answers: {freezer cold: 'yes'}

# asked: freezer cold
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: no the ice cream is soup
  task: diagnose
  answers: {freezer cold: 'no'}

# asked: freezer cold
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: it's all defrosted, had to chuck the lot
  task: diagnose
  answers: {freezer cold: 'no'}

# asked: freezer cold
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: yep freezers fine
  task: diagnose
  answers: {freezer cold: 'yes'}

# asked: freezer cold
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  text: how much does a repair usually cost?
  task: diagnose
  answers: {}

# asked: noise
- before:
  - Something is wrong with my fridge
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: clicking
  task: diagnose
  answers: {noise: clicking}

# asked: noise
- before:
  - Something is wrong with my fridge
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: just the same low drone its always had
  task: diagnose
  answers: {noise: humming}

# asked: noise
- before:
  - Something is wrong with my fridge
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: A horrible high pitched squeal, it's driving the dog mad
  task: diagnose
  answers: {noise: squealing}

# asked: noise
- before:
  - Something is wrong with my fridge
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: like air escaping from a tyre
  task: diagnose
  answers: {noise: hissing}

# asked: noise
- before:
  - Something is wrong with my fridge
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: can't hear a thing from it
  task: diagnose
  answers: {noise: silent}

# asked: noise
- before:
  - Something is wrong with my fridge
  - {click: ..5}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: I'm hard of hearing dear, so I really couldn't say
  task: diagnose
  answers: {noise: unknown}

# asked: dusty coils
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: yes very, never cleaned them
  task: diagnose
  answers: {dusty coils: 'yes'}

# asked: dusty coils
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: absolutely caked in fluff and cat hair
  task: diagnose
  answers: {dusty coils: 'yes'}

# asked: dusty coils
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: I vacuumed them last week so no
  task: diagnose
  answers: {dusty coils: 'no'}

# asked: dusty coils
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: dunno, its built in and i cant get behind it
  task: diagnose
  answers: {dusty coils: unknown}

# asked: dusty coils
- before:
  - Something is wrong with my fridge
  - {click: 13..19}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: what are coils?
  task: diagnose
  answers: {}

# asked: packed
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: not really
  task: diagnose
  answers: {packed: 'no'}

# asked: packed
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: couldn't fit another yoghurt in there
  task: diagnose
  answers: {packed: 'yes'}

# asked: packed
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: its half empty
  task: diagnose
  answers: {packed: 'no'}

# asked: door seals
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: yes it shuts tight, I did the paper test
  task: diagnose
  answers: {door seals: 'yes'}

# asked: door seals
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: The rubber is coming away at the bottom corner and leaves a gap
  task: diagnose
  answers: {door seals: 'no'}

# asked: door seals
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: no it doesnt, and the light is out too
  task: diagnose
  answers: {door seals: 'no', light: 'no'}

# asked: light
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: 'yes'}
  - {click: unknown}
  - {click: unknown}
  text: yse it does
  task: diagnose
  answers: {light: 'yes'}

# asked: light
- before:
  - Something is wrong with my fridge
  - {click: unknown}
  - {click: 14..}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: 'yes'}
  - {click: unknown}
  - {click: unknown}
  text: stays dark in there
  task: diagnose
  answers: {light: 'no'}
