# plain; open probe: leaves
- before: ["My plant looks unwell"]
  text: "They're going yellow"
  task: diagnose
  answers: {"leaves": "yellow"}

# implied; open probe: leaves
- before: ["My plant looks unwell"]
  text: "the edges look burnt and they crumble when I touch them"
  task: diagnose
  answers: {"leaves": "brown"}

# plain; open probe: leaves
- before: ["My plant looks unwell"]
  text: "kind of washed out and faded"
  task: diagnose
  answers: {"leaves": "pale"}

# sloppy; open probe: leaves
- before: ["My plant looks unwell"]
  text: "loads of tiny litle specks all over"
  task: diagnose
  answers: {"leaves": "speckled"}

# reason; open probe: leaves
- before: ["My plant looks unwell"]
  text: "Mostly yellow, I noticed because two fell on the carpet this morning"
  task: diagnose
  answers: {"leaves": "yellow"}

# plain; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "really dry"
  task: diagnose
  answers: {"soil": "dry"}

# implied; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "It's like mud, my finger came out dripping"
  task: diagnose
  answers: {"soil": "wet"}

# plain; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "a bit damp but not wet"
  task: diagnose
  answers: {"soil": "damp"}

# reason; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "Pretty soggy, I think the cat sitter overdid it"
  task: diagnose
  answers: {"soil": "wet"}

# implied; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "rock hard and dusty"
  task: diagnose
  answers: {"soil": "dry"}

# plain; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "once a week or so"
  task: diagnose
  answers: {"watering": "weekly"}

# implied; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "Every Sunday"
  task: diagnose
  answers: {"watering": "weekly"}

# reason; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "maybe once a month, I travel a lot and forget"
  task: diagnose
  answers: {"watering": "rarely"}

# sloppy; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "evry other day"
  task: diagnose
  answers: {"watering": "often"}

# implied; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "I give it a splash each morning while the kettle boils"
  task: diagnose
  answers: {"watering": "often"}

# plain; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "It gets direct sun most of the afternoon"
  task: diagnose
  answers: {"light": "sun"}

# implied; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "It's in a hallway with no windows"
  task: diagnose
  answers: {"light": "dim"}

# plain; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "Bright room but the sun never actually hits it"
  task: diagnose
  answers: {"light": "bright"}

# sloppy; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "not alot tbh"
  task: diagnose
  answers: {"light": "dim"}

# reason; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "hardly any, because we live in a basement flat"
  task: diagnose
  answers: {"light": "dim"}

# yes/no and on; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "Yes! Never noticed them before, they're all along the stems too"
  task: diagnose
  answers: {"webs": "yes"}

# implied; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "I turned a few over and they look clean"
  task: diagnose
  answers: {"webs": "no"}

# implied; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "there are some tiny red things crawling about"
  task: diagnose
  answers: {"webs": "yes"}

# sloppy; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "cant see nothin"
  task: diagnose
  answers: {"webs": "no"}

# implied; open probe: smell
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "wet"}]
  text: "ugh it stinks like old pond water"
  task: diagnose
  answers: {"smell": "yes"}

# yes/no and on; open probe: smell
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "wet"}]
  text: "No, it just smells like normal soil"
  task: diagnose
  answers: {"smell": "no"}

# plain; open probe: smell
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "wet"}]
  text: "a little bit, yes"
  task: diagnose
  answers: {"smell": "yes"}

# plain; open probe: smell
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "wet"}]
  text: "not that I can tell"
  task: diagnose
  answers: {"smell": "no"}

# yes/no and on; open probe: roots_out
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "dry"}]
  text: "Yep, quite a few, I haven't repotted it in years"
  task: diagnose
  answers: {"roots_out": "yes"}

# plain; open probe: roots_out
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "dry"}]
  text: "No they aren't"
  task: diagnose
  answers: {"roots_out": "no"}

# implied; open probe: roots_out
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "dry"}]
  text: "there's a big white tangle of them hanging out underneath"
  task: diagnose
  answers: {"roots_out": "yes"}

# sloppy; open probe: roots_out
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "dry"}]
  text: "nop none"
  task: diagnose
  answers: {"roots_out": "no"}

# plain; open probe: leggy
- before: ["My plant looks unwell", {"click": "pale"}, {"click": "dim"}]
  text: "yes very much so"
  task: diagnose
  answers: {"leggy": "yes"}

# implied; open probe: leggy
- before: ["My plant looks unwell", {"click": "pale"}, {"click": "dim"}]
  text: "It's still quite compact and bushy"
  task: diagnose
  answers: {"leggy": "no"}

# reason; open probe: leggy
- before: ["My plant looks unwell", {"click": "pale"}, {"click": "dim"}]
  text: "They are, I think it's trying to reach the window"
  task: diagnose
  answers: {"leggy": "yes"}

# implied; open probe: drooping
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "rarely"}]
  text: "It's flopped right over the side of the pot"
  task: diagnose
  answers: {"drooping": "yes"}

# yes/no and on; open probe: drooping
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "rarely"}]
  text: "No, it's standing up fine, it just doesn't look happy"
  task: diagnose
  answers: {"drooping": "no"}

# sloppy; open probe: drooping
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "rarely"}]
  text: "yeh abit"
  task: diagnose
  answers: {"drooping": "yes"}

# plain; open probe: drooping
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "rarely"}]
  text: "not at all"
  task: diagnose
  answers: {"drooping": "no"}

# plain; open probe: drainage
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "It does"
  task: diagnose
  answers: {"drainage": "yes"}

# reason; open probe: drainage
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "No, it's a decorative one I got as a present"
  task: diagnose
  answers: {"drainage": "no"}

# implied; open probe: drainage
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "water runs straight out into the saucer"
  task: diagnose
  answers: {"drainage": "yes"}

# don't know; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "I honestly don't know, my flatmate does it"
  task: diagnose
  answers: {"watering": "unknown"}

# don't know; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "hard to say, my eyesight isn't good enough"
  task: diagnose
  answers: {"webs": "unknown"}

# don't know; open probe: drainage
- before: ["My plant looks unwell", {"click": "brown"}, {"click": "often"}, {"click": "dim"}, {"click": "unknown"}, {"click": "yes"}]
  text: "No clue, it's too heavy to lift"
  task: diagnose
  answers: {"drainage": "unknown"}

# don't know; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "cant check, its at the office"
  task: diagnose
  answers: {"soil": "unknown"}

# question back; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "How far down should I push my finger?"
  task: diagnose

# question back; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "what counts as direct sun?"
  task: diagnose

# question back; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "Would the bugs spread to my other plants?"
  task: diagnose

# question back; open probe: roots_out
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "dry"}]
  text: "do you mean out of the top or the bottom"
  task: diagnose

# person; open probe: smell
- before: ["My plant looks unwell", {"click": "yellow"}, {"click": "wet"}]
  text: "Is there an actual human I could talk to about this?"
  task: diagnose
  then: handoff

# person; open probe: light
- before: ["My plant looks unwell", {"click": "pale"}]
  text: "i'd rather chat with someone from the shop"
  task: diagnose
  then: handoff

# two answers; open probe: leaves
- before: ["My plant looks unwell"]
  text: "Yellow, and the whole thing is wilting"
  task: diagnose
  answers: {"leaves": "yellow", "drooping": "yes"}

# two answers; open probe: soil
- before: ["My plant looks unwell", {"click": "yellow"}]
  text: "It's wet and it smells a bit rotten"
  task: diagnose
  answers: {"soil": "wet", "smell": "yes"}

# two answers; open probe: watering
- before: ["My plant looks unwell", {"click": "brown"}]
  text: "About twice a week but the soil is always bone dry"
  task: diagnose
  answers: {"watering": "often", "soil": "dry"}

# two answers; open probe: webs
- before: ["My plant looks unwell", {"click": "speckled"}]
  text: "no bugs or webs. it does sit in full sun all day though"
  task: diagnose
  answers: {"webs": "no", "light": "sun"}

# opening
- text: "My peace lily is drooping and the soil is soaking wet"
  task: diagnose
  answers: {"drooping": "yes", "soil": "wet"}

# opening
- text: "hi, my calathea has brown crispy edges, I water it once a week"
  task: diagnose
  answers: {"leaves": "brown", "watering": "weekly"}

# opening
- text: "There are little webs under the leaves of my ivy, what's wrong with it?"
  task: diagnose
  answers: {"webs": "yes"}

# opening
- text: "My pothos lives in a dark corner and has gone really leggy and pale"
  task: diagnose
  answers: {"light": "dim", "leggy": "yes", "leaves": "pale"}
