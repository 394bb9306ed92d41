# ordinary; asked: water
- before: ["Something is wrong with my fish tank"]
  text: "crystal clear"
  task: diagnose
  answers: {"water": "clear"}
# ordinary; asked: water
- before: ["Something is wrong with my fish tank"]
  text: "like pea soup"
  task: diagnose
  answers: {"water": "green"}
# ordinary; asked: water
- before: ["Something is wrong with my fish tank"]
  text: "sort of a whitish haze, can hardly see the back"
  task: diagnose
  answers: {"water": "cloudy"}
# ordinary; asked: water
- before: ["Something is wrong with my fish tank"]
  text: "its gone the colour of weak tea"
  task: diagnose
  answers: {"water": "brown"}
# ordinary; asked: water
- before: ["Something is wrong with my fish tank"]
  text: "looks totally normal tbh"
  task: diagnose
  answers: {"water": "clear"}
# ordinary; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "morning and evening"
  task: diagnose
  answers: {"feeding": "twice"}
# ordinary; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "just a pinch before work"
  task: diagnose
  answers: {"feeding": "once"}
# ordinary; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "4 or 5 times a day, the kids love doing it"
  task: diagnose
  answers: {"feeding": "more"}
# ordinary; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "every other day"
  task: diagnose
  answers: {"feeding": "once"}
# ordinary; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "2x daily"
  task: diagnose
  answers: {"feeding": "twice"}
# ordinary; asked: filter
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "no"}]
  text: "seems fine, same as always"
  task: diagnose
  answers: {"filter": "normal"}
# ordinary; asked: filter
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "no"}]
  text: "barely anything coming out of it"
  task: diagnose
  answers: {"filter": "weak"}
# ordinary; asked: filter
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "no"}]
  text: "it packed up on Sunday and I haven't replaced it yet"
  task: diagnose
  answers: {"filter": "stopped"}
# ordinary; asked: filter
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "no"}]
  text: "still going but a lot slower than it used to be"
  task: diagnose
  answers: {"filter": "weak"}
# ordinary; asked: gasping
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}]
  text: "yes, all of them, especially first thing in the morning"
  task: diagnose
  answers: {"gasping": "yes"}
# ordinary; asked: gasping
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}]
  text: "no they're swimming around as usual"
  task: diagnose
  answers: {"gasping": "no"}
# ordinary; asked: gasping
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}]
  text: "they hang at the top with their mouths going"
  task: diagnose
  answers: {"gasping": "yes"}
# ordinary; asked: gasping
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}]
  text: "not that ive seen"
  task: diagnose
  answers: {"gasping": "no"}
# ordinary; asked: new_fish
- before: ["Something is wrong with my fish tank", {"click": "clear"}]
  text: "got six neons from the pet shop three days ago"
  task: diagnose
  answers: {"new_fish": "yes"}
# ordinary; asked: new_fish
- before: ["Something is wrong with my fish tank", {"click": "clear"}]
  text: "no, not since last year"
  task: diagnose
  answers: {"new_fish": "no"}
# ordinary; asked: new_fish
- before: ["Something is wrong with my fish tank", {"click": "clear"}]
  text: "yeh a couple of guppies"
  task: diagnose
  answers: {"new_fish": "yes"}
# ordinary; asked: new_fish
- before: ["Something is wrong with my fish tank", {"click": "clear"}]
  text: "same fish I've always had"
  task: diagnose
  answers: {"new_fish": "no"}
# ordinary; asked: rubbing
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "yes the gourami keeps flicking itself off the ornaments"
  task: diagnose
  answers: {"rubbing": "yes"}
# ordinary; asked: rubbing
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "never seen them do that"
  task: diagnose
  answers: {"rubbing": "no"}
# ordinary; asked: rubbing
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "constantly"
  task: diagnose
  answers: {"rubbing": "yes"}
# ordinary; asked: rubbing
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}, {"click": "yes"}, {"click": "months"}]
  text: "no they dont"
  task: diagnose
  answers: {"rubbing": "no"}
# ordinary; asked: smell
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "like rotten eggs"
  task: diagnose
  answers: {"smell": "yes"}
# ordinary; asked: smell
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "no, just a normal earthy smell"
  task: diagnose
  answers: {"smell": "no"}
# ordinary; asked: smell
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "Yes, you notice it as soon as you walk in the room"
  task: diagnose
  answers: {"smell": "yes"}
# ordinary; asked: smell
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "smells fine"
  task: diagnose
  answers: {"smell": "no"}
# ordinary; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "looks like someone sprinkled salt on them"
  task: diagnose
  answers: {"spots": "yes"}
# ordinary; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "no, I checked them all with a torch"
  task: diagnose
  answers: {"spots": "no"}
# ordinary; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "a few on the tail fin yes"
  task: diagnose
  answers: {"spots": "yes"}
# ordinary; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "nope none"
  task: diagnose
  answers: {"spots": "no"}
# ordinary; asked: sunlight
- before: ["Something is wrong with my fish tank", {"click": "green"}]
  text: "yes for a few hours in the afternoon"
  task: diagnose
  answers: {"sunlight": "yes"}
# ordinary; asked: sunlight
- before: ["Something is wrong with my fish tank", {"click": "green"}]
  text: "it's in a basement with no windows"
  task: diagnose
  answers: {"sunlight": "no"}
# ordinary; asked: sunlight
- before: ["Something is wrong with my fish tank", {"click": "green"}]
  text: "no we keep the blinds shut in there"
  task: diagnose
  answers: {"sunlight": "no"}
# ordinary; asked: sunlight
- before: ["Something is wrong with my fish tank", {"click": "green"}]
  text: "its on a south facing windowsill so it gets loads"
  task: diagnose
  answers: {"sunlight": "yes"}
# ordinary; asked: tank_age
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "only set it up ten days ago"
  task: diagnose
  answers: {"tank_age": "new"}
# ordinary; asked: tank_age
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "about 6 months"
  task: diagnose
  answers: {"tank_age": "months"}
# ordinary; asked: tank_age
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "going on three years now"
  task: diagnose
  answers: {"tank_age": "years"}
# ordinary; asked: tank_age
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "couple of weeks"
  task: diagnose
  answers: {"tank_age": "new"}
# unknown; asked: tank_age
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "once"}, {"click": "yes"}]
  text: "not sure, it came with the house"
  task: diagnose
  answers: {"tank_age": "unknown"}
# unknown; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "they move too fast, I can't tell"
  task: diagnose
  answers: {"spots": "unknown"}
# unknown; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "dunno my daughter does that"
  task: diagnose
  answers: {"feeding": "unknown"}
# unknown; asked: smell
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}, {"click": "no"}]
  text: "I've got a cold so I really couldn't say"
  task: diagnose
  answers: {"smell": "unknown"}
# question back; asked: gasping
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}]
  text: "how do I tell gasping from just looking for food?"
  task: diagnose
# question back; asked: new_fish
- before: ["Something is wrong with my fish tank", {"click": "clear"}]
  text: "do snails count?"
  task: diagnose
# question back; asked: sunlight
- before: ["Something is wrong with my fish tank", {"click": "green"}]
  text: "why does that matter"
  task: diagnose
# person; asked: filter
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "no"}]
  text: "is there someone at the shop I can talk to"
  task: diagnose
  then: handoff
# person; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "get me a human please"
  task: diagnose
  then: handoff
# two answers; asked: water
- before: ["Something is wrong with my fish tank"]
  text: "milky, and it stinks"
  task: diagnose
  answers: {"water": "cloudy", "smell": "yes"}
# two answers; asked: spots
- before: ["Something is wrong with my fish tank", {"click": "clear"}, {"click": "yes"}]
  text: "yes loads, and they keep scratching on the rocks"
  task: diagnose
  answers: {"spots": "yes", "rubbing": "yes"}
# two answers; asked: new_fish
- before: ["Something is wrong with my fish tank", {"click": "clear"}]
  text: "No new fish. The filter is down to a trickle though"
  task: diagnose
  answers: {"new_fish": "no", "filter": "weak"}
# two answers; asked: feeding
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}]
  text: "twice a day, and the tank's only 2 weeks old"
  task: diagnose
  answers: {"feeding": "twice", "tank_age": "new"}
# two answers; asked: gasping
- before: ["Something is wrong with my fish tank", {"click": "cloudy"}, {"click": "more"}]
  text: "no gasping and no spots either"
  task: diagnose
  answers: {"gasping": "no", "spots": "no"}
# opening
- before: []
  text: "my tank water has turned green, it gets sun most of the day"
  task: diagnose
  answers: {"water": "green", "sunlight": "yes"}
# opening
- before: []
  text: "Help, my goldfish is covered in little white dots"
  task: diagnose
  answers: {"spots": "yes"}
# opening
- before: []
  text: "the pump stopped overnight and now the fish are gulping at the surface"
  task: diagnose
  answers: {"filter": "stopped", "gasping": "yes"}
# opening
- before: []
  text: "brand new aquarium and the waters gone all cloudy, whats wrong"
  task: diagnose
  answers: {"tank_age": "new", "water": "cloudy"}
