# Model-written and model-labelled. Run with --now 2027-03-08T10:00.

# --- opening
- text: My tomato plants are wilting and the leaves have gone yellow, any ideas?
  task: diagnose
  answers:
    wilting: 'yes'
    leaf colour: yellow
- text: help, my tomatos are all going black at the bottom of the fruit
  task: diagnose
  answers:
    fruit: black bottom
- text: Something's wrong with the tomatoes in my greenhouse. The leaves are curling up.
  task: diagnose
  answers:
    grown in: greenhouse
    curling: 'yes'
- text: first year growing toms and they look really poorly, dont know where to start
  task: diagnose
- text: whats wrong with my tomato plant, its got spots all over the lower leaves
  task: diagnose
  answers:
    leaf spots: 'yes'
    part: bottom
- text: I grow tomatoes in pots and they're struggling. No bugs that I can see.
  task: diagnose
  answers:
    grown in: pots
    insects: 'no'

# --- plain
# asked: leaf spots
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 23..25
  text: yes loads
  task: diagnose
  answers:
    leaf spots: 'yes'
# asked: wilting
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 20..23
  text: Not at all.
  task: diagnose
  answers:
    wilting: 'no'
# asked: curling
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: ..20
  - click: unknown
  text: yeh a bit
  task: diagnose
  answers:
    curling: 'yes'
# asked: insects
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 20..23
  - click: bottom
  text: nah none
  task: diagnose
  answers:
    insects: 'no'
# asked: rainy
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 23..25
  - click: unknown
  text: It has, yes
  task: diagnose
  answers:
    rainy: 'yes'
# asked: leaf colour
- before:
  - Something is wrong with my tomatoes
  - click: ..2
  - click: 23..25
  text: yelow
  task: diagnose
  answers:
    leaf colour: yellow
# asked: part
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 20..23
  text: mostly the top
  task: diagnose
  answers:
    part: top
# asked: fruit
- before:
  - Something is wrong with my tomatoes
  - click: 2..3
  - click: unknown
  text: theyre split
  task: diagnose
  answers:
    fruit: split
# asked: grown in
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: 23..25
  text: greenhouse
  task: diagnose
  answers:
    grown in: greenhouse
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: 3 times
  task: diagnose
  answers:
    waterings a week: 3..4
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: twice a week
  task: diagnose
  answers:
    waterings a week: 2..3
# asked: temperature (°C)
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  text: around 26
  task: diagnose
  answers:
    temperature (°C): 25..29

# --- with a reason
# asked: leaf spots
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: 25..29
  text: No, I went over every leaf with my reading glasses on
  task: diagnose
  answers:
    leaf spots: 'no'
# asked: wilting
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: 29..
  text: yes, had to tie it to the cane again because it cant hold itself up
  task: diagnose
  answers:
    wilting: 'yes'
# asked: curling
- before:
  - Something is wrong with my tomatoes
  - click: ..2
  - click: 29..
  - click: split
  text: They are, started just after next door sprayed his lawn
  task: diagnose
  answers:
    curling: 'yes'
# asked: insects
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: unknown
  - click: top
  text: yes, I turned one over and it was crawling
  task: diagnose
  answers:
    insects: 'yes'
# asked: rainy
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 23..25
  - click: unknown
  text: no, we've got a hosepipe ban on it's been that dry
  task: diagnose
  answers:
    rainy: 'no'
# asked: leaf colour
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: ..20
  text: Brown. I thought at first they'd been burnt
  task: diagnose
  answers:
    leaf colour: brown
# asked: part
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: 29..
  text: the lower ones, the top still looks fine
  task: diagnose
  answers:
    part: bottom
# asked: grown in
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: 23..25
  text: pots, because we rent and I'm not allowed to dig up the garden
  task: diagnose
  answers:
    grown in: pots
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: Only once, I can only get over there on Sundays
  task: diagnose
  answers:
    waterings a week: ..2
# asked: temperature (°C)
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  text: 33 or so, we're in the middle of a heatwave
  task: diagnose
  answers:
    temperature (°C): 29..
# asked: fruit
- before:
  - Something is wrong with my tomatoes
  - click: 2..3
  - click: 25..29
  text: looks healthy enough, we had some in a salad yesterday
  task: diagnose
  answers:
    fruit: fine

# --- other words
# asked: leaf spots
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: unknown
  text: theyre covered in little dark freckles
  task: diagnose
  answers:
    leaf spots: 'yes'
# asked: wilting
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 20..23
  text: standing up nice and perky
  task: diagnose
  answers:
    wilting: 'no'
# asked: wilting
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 20..23
  text: its flopped right over like cooked spaghetti
  task: diagnose
  answers:
    wilting: 'yes'
# asked: curling
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: ..20
  - click: green
  text: rolled up like little cigars
  task: diagnose
  answers:
    curling: 'yes'
# asked: insects
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 20..23
  - click: unknown
  text: a cloud of tiny white flies comes off them when i touch one
  task: diagnose
  answers:
    insects: 'yes'
# asked: rainy
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 23..25
  - click: unknown
  text: been chucking it down for a fortnight
  task: diagnose
  answers:
    rainy: 'yes'
# asked: leaf colour
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: ..20
  text: sort of a violet tinge
  task: diagnose
  answers:
    leaf colour: purple
# asked: part
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: 29..
  text: head to toe really, no bit is better than the rest
  task: diagnose
  answers:
    part: all over
# asked: fruit
- before:
  - Something is wrong with my tomatoes
  - click: 2..3
  - click: ..20
  text: each one has a dark sunken leathery bit underneath, where the flower was
  task: diagnose
  answers:
    fruit: black bottom
# asked: grown in
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: 23..25
  text: straight in the soil in the veg patch out back
  task: diagnose
  answers:
    grown in: open ground
# asked: grown in
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: 23..25
  text: old paint buckets on the patio
  task: diagnose
  answers:
    grown in: pots
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: every evening after work and weekends too
  task: diagnose
  answers:
    waterings a week: 5..
# asked: temperature (°C)
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  text: mid 60s fahrenheit
  task: diagnose
  answers:
    temperature (°C): ..20

# --- not knowing
# asked: insects
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 20..23
  - click: unknown
  text: havent looked under there
  task: diagnose
  answers:
    insects: unknown
# asked: temperature (°C)
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  text: No clue, I don't own a thermometer
  task: diagnose
  answers:
    temperature (°C): unknown
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: my husband does the watering so I couldn't say
  task: diagnose
  answers:
    waterings a week: unknown
# asked: rainy
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 23..25
  - click: unknown
  text: idk ive been abroad for three weeks
  task: diagnose
  answers:
    rainy: unknown
# asked: leaf colour
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 25..29
  text: hard for me to say, I'm colour blind
  task: diagnose
  answers:
    leaf colour: unknown
# asked: leaf spots
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: unknown
  text: not sure sorry
  task: diagnose
  answers:
    leaf spots: unknown

# --- two things
# asked: leaf spots
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 23..25
  text: yes and the leaves are curling too
  task: diagnose
  answers:
    leaf spots: 'yes'
    curling: 'yes'
# asked: wilting
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: 29..
  text: Not wilting, but there are greenfly on it
  task: diagnose
  answers:
    wilting: 'no'
    insects: 'yes'
# asked: leaf colour
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  - click: ..20
  text: yellow, mainly the old leaves near the ground
  task: diagnose
  answers:
    leaf colour: yellow
    part: bottom
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: 4 times a week, they're in grow bags
  task: diagnose
  answers:
    waterings a week: 4..5
    grown in: pots
# asked: temperature (°C)
- before:
  - Something is wrong with my tomatoes
  - click: unknown
  text: about 17 degrees and its rained nonstop
  task: diagnose
  answers:
    temperature (°C): ..20
    rainy: 'yes'
# asked: curling
- before:
  - Something is wrong with my tomatoes
  - click: 5..
  - click: 25..29
  - click: purple
  text: no curling and no spots either
  task: diagnose
  answers:
    curling: 'no'
    leaf spots: 'no'
# asked: fruit
- before:
  - Something is wrong with my tomatoes
  - click: ..2
  - click: unknown
  text: The fruit has brown patches and the plant is drooping
  task: diagnose
  answers:
    fruit: brown patches
    wilting: 'yes'

# --- answers nothing
# asked: insects
- before:
  - Something is wrong with my tomatoes
  - click: 4..5
  - click: 20..23
  - click: bottom
  text: one sec, going outside to look
  task: diagnose
# asked: fruit
- before:
  - Something is wrong with my tomatoes
  - click: 2..3
  - click: unknown
  text: can you still eat tomatoes off a sick plant?
  task: diagnose
# asked: leaf spots
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: unknown
  text: They're Gardener's Delight, my late father always grew them
  task: diagnose
# asked: waterings a week
- before:
  - Something is wrong with my tomatoes
  text: is rain water better for them than tap?
  task: diagnose
# asked: wilting
- before:
  - Something is wrong with my tomatoes
  - click: 3..4
  - click: 29..
  text: honestly should have just stuck to courgettes lol
  task: diagnose
