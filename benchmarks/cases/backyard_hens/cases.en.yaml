# Model-written and model-labelled, without running the app. Run with --now 2027-03-08T10:00.
# The question named above each case is predicted from the score in docs/tables.md.

# opening
- text: My girls have stopped laying and they're losing feathers all over the place
  task: diagnose
  answers: {losing feathers: 'yes'}

# opening
- text: no eggs since a fox tried to get into the coop last week
  task: diagnose
  answers: {predator: 'yes'}

# opening
- text: Hello. One of my hens has quit laying and sits in the nest box all day long.
  task: diagnose
  answers: {sitting in nest: 'yes'}

# opening
- text: used to get 5 eggs a day from my chooks now im getting none, any ideas
  task: diagnose
  answers: {}

# opening
- text: Chickens aren't laying, their combs look pale and they have runny poo
  task: diagnose
  answers: {comb: pale, droppings: runny}

# opening
- text: why did my hens suddenly stop laying? they're only 10 months old
  task: diagnose
  answers: {onset: suddenly, age (months): ..12}

# asked: age (months)
- before: [My hens have stopped laying]
  text: 18 months
  task: diagnose
  answers: {age (months): 15..24}

# asked: age (months)
- before: [My hens have stopped laying]
  text: They're about four years old now
  task: diagnose
  answers: {age (months): 35..}

# asked: age (months)
- before: [My hens have stopped laying]
  text: hatched last June
  task: diagnose
  answers: {age (months): ..12}

# asked: age (months)
- before: [My hens have stopped laying]
  text: they were rescues so who knows
  task: diagnose
  answers: {age (months): unknown}

# asked: age (months)
- before: [My hens have stopped laying]
  text: 13 mths, and they free range all day
  task: diagnose
  answers: {age (months): 12..15, free range: 'yes'}

# asked: age (months)
- before: [My hens have stopped laying]
  text: two and a half years
  task: diagnose
  answers: {age (months): 24..35}

# asked: age (months)
- before: [My hens have stopped laying]
  text: Their names are Mabel, Dot and Henrietta :)
  task: diagnose
  answers: {}

# asked: daylight (hours)
- before:
  - My hens have stopped laying
  - {click: 12..15}
  text: '9'
  task: diagnose
  answers: {daylight (hours): ..11}

# asked: daylight (hours)
- before:
  - My hens have stopped laying
  - {click: 12..15}
  text: roughly twelve hours this time of year
  task: diagnose
  answers: {daylight (hours): 11..14}

# asked: daylight (hours)
- before:
  - My hens have stopped laying
  - {click: 12..15}
  text: 17 hrs, I've got a lamp on a timer
  task: diagnose
  answers: {daylight (hours): 16..}

# asked: daylight (hours)
- before:
  - My hens have stopped laying
  - {click: 12..15}
  text: from 7am to 5pm
  task: diagnose
  answers: {daylight (hours): ..11}

# asked: daylight (hours)
- before:
  - My hens have stopped laying
  - {click: 12..15}
  text: never counted, sorry
  task: diagnose
  answers: {daylight (hours): unknown}

# asked: feed
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: layers pelets
  task: diagnose
  answers: {feed: layer pellets}

# asked: feed
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: Mostly whatever's left over from our dinner, peelings, stale bread
  task: diagnose
  answers: {feed: kitchen scraps}

# asked: feed
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: a blend of barley, oats and cracked corn
  task: diagnose
  answers: {feed: mixed grain}

# asked: feed
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: the complete bagged ration for laying hens from the farm store
  task: diagnose
  answers: {feed: layer pellets}

# asked: feed
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  - {click: unknown}
  text: feed has got so expensive this year
  task: diagnose
  answers: {}

# asked: comb
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: pale
  task: diagnose
  answers: {comb: pale}

# asked: comb
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: nice and red like always
  task: diagnose
  answers: {comb: red}

# asked: comb
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: sort of washed out, almost white
  task: diagnose
  answers: {comb: pale}

# asked: comb
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: They've gone a deep plum colour and the birds are panting
  task: diagnose
  answers: {comb: purple, panting: 'yes'}

# asked: comb
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: which bit is the comb?
  task: diagnose
  answers: {}

# asked: droppings
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: normal i'd say, brown with the white cap
  task: diagnose
  answers: {droppings: normal}

# asked: droppings
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: pretty much liquid
  task: diagnose
  answers: {droppings: runny}

# asked: droppings
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: saw some long white things wriggling in it, gross
  task: diagnose
  answers: {droppings: worms}

# asked: droppings
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: My husband does the mucking out so I wouldn't know
  task: diagnose
  answers: {droppings: unknown}

# asked: droppings
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: kitchen scraps}
  text: watery. no mites though, I checked
  task: diagnose
  answers: {droppings: runny, mites: 'no'}

# asked: losing feathers
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: yes loads
  task: diagnose
  answers: {losing feathers: 'yes'}

# asked: losing feathers
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: the run looks like there's been a pillow fight
  task: diagnose
  answers: {losing feathers: 'yes'}

# asked: losing feathers
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: No, their plumage is lovely
  task: diagnose
  answers: {losing feathers: 'no'}

# asked: losing feathers
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: ..11}
  - {click: unknown}
  text: nah but one of them sits in the nest all day
  task: diagnose
  answers: {losing feathers: 'no', sitting in nest: 'yes'}

# asked: free range
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: yep they have the run of the whole garden
  task: diagnose
  answers: {free range: 'yes'}

# asked: free range
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: No, we're next to a busy road
  task: diagnose
  answers: {free range: 'no'}

# asked: free range
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: they stay shut in their pen
  task: diagnose
  answers: {free range: 'no'}

# asked: free range
- before:
  - My hens have stopped laying
  - {click: 15..24}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: I let them out at breakfast and they go wherever they like til dusk
  task: diagnose
  answers: {free range: 'yes'}

# asked: onset
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: gradualy
  task: diagnose
  answers: {onset: gradually}

# asked: onset
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: six eggs on monday, zero ever since
  task: diagnose
  answers: {onset: suddenly}

# asked: onset
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: It tailed off over a couple of months.
  task: diagnose
  answers: {onset: gradually}

# asked: onset
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: can't remember to be honest
  task: diagnose
  answers: {onset: unknown}

# asked: onset
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  text: all of a sudden, right after a hawk attacked them
  task: diagnose
  answers: {onset: suddenly, predator: 'yes'}

# asked: panting
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  text: 'no'
  task: diagnose
  answers: {panting: 'no'}

# asked: panting
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  text: yeah beaks open and wings held out
  task: diagnose
  answers: {panting: 'yes'}

# asked: panting
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  text: breathing seems totally normal
  task: diagnose
  answers: {panting: 'no'}

# asked: panting
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  text: brb kettle's boiling
  task: diagnose
  answers: {}

# asked: mites
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: Yes, tiny red ones under the perch
  task: diagnose
  answers: {mites: 'yes'}

# asked: mites
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: went over everything with a torch last night and found nothing
  task: diagnose
  answers: {mites: 'no'}

# asked: mites
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: havent looked yet
  task: diagnose
  answers: {mites: unknown}

# asked: mites
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: gradually}
  text: the coop is crawling with them
  task: diagnose
  answers: {mites: 'yes'}

# asked: sitting in nest
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: 'no'}
  text: she won't budge from it and pecks me if I try to move her
  task: diagnose
  answers: {sitting in nest: 'yes'}

# asked: sitting in nest
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: 'no'}
  text: nope all up and about
  task: diagnose
  answers: {sitting in nest: 'no'}

# asked: sitting in nest
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: 'no'}
  text: Will I have to take them to a vet?
  task: diagnose
  answers: {}

# asked: predator
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: unknown}
  - {click: unknown}
  text: yes the neighbours dog got in on saturday
  task: diagnose
  answers: {predator: 'yes'}

# asked: predator
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: unknown}
  - {click: unknown}
  text: No, nothing like that, it's been very quiet
  task: diagnose
  answers: {predator: 'no'}

# asked: predator
- before:
  - My hens have stopped laying
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: unknown}
  - {click: suddenly}
  - {click: unknown}
  - {click: unknown}
  text: caught a raccoon on the camera trying the latch two nights ago
  task: diagnose
  answers: {predator: 'yes'}
