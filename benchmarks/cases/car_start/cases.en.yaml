# ordinary; asked: headlights
- before: ["My car won't start"]
  text: "they look normal to me"
  task: diagnose
  answers: {"headlights": "bright"}
# ordinary; asked: headlights
- before: ["My car won't start"]
  text: "pretty faint, sort of a yellow glow"
  task: diagnose
  answers: {"headlights": "dim"}
# ordinary; asked: headlights
- before: ["My car won't start"]
  text: "nothing, completely dead"
  task: diagnose
  answers: {"headlights": "off"}
# ordinary; asked: headlights
- before: ["My car won't start"]
  text: "lighting up the whole garage no problem"
  task: diagnose
  answers: {"headlights": "bright"}
# ordinary; asked: headlights
- before: ["My car won't start"]
  text: "realy dim"
  task: diagnose
  answers: {"headlights": "dim"}
# ordinary; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "just a rapid click click click"
  task: diagnose
  answers: {"sound": "clicking"}
# ordinary; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "not a peep"
  task: diagnose
  answers: {"sound": "silent"}
# ordinary; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "it cranks and cranks but never catches"
  task: diagnose
  answers: {"sound": "cranks"}
# ordinary; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "I don't hear anything"
  task: diagnose
  answers: {"sound": "silent"}
# ordinary; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "goes rrr rrr rrr like its about to start then doesnt"
  task: diagnose
  answers: {"sound": "cranks"}
# ordinary; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "yes, my neighbour hooked his van up and it fired right away"
  task: diagnose
  answers: {"jump": "yes"}
# ordinary; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "nope"
  task: diagnose
  answers: {"jump": "no"}
# ordinary; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "tried that for twenty minutes, made no difference"
  task: diagnose
  answers: {"jump": "no"}
# ordinary; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "it did this morning yeah"
  task: diagnose
  answers: {"jump": "yes"}
# ordinary; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "No, and we used two different sets of cables"
  task: diagnose
  answers: {"jump": "no"}
# ordinary; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "yeah theres a load of fuzzy stuff on the red one"
  task: diagnose
  answers: {"corrosion": "yes"}
# ordinary; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "they're both clean and shiny"
  task: diagnose
  answers: {"corrosion": "no"}
# ordinary; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "a little bit"
  task: diagnose
  answers: {"corrosion": "yes"}
# ordinary; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "no, just had the bonnet up and they look fine"
  task: diagnose
  answers: {"corrosion": "no"}
# ordinary; asked: fuel
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "filled it up on the way home"
  task: diagnose
  answers: {"fuel": "plenty"}
# ordinary; asked: fuel
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "about three quarters"
  task: diagnose
  answers: {"fuel": "plenty"}
# ordinary; asked: fuel
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "needle is sitting below E"
  task: diagnose
  answers: {"fuel": "empty"}
# ordinary; asked: fuel
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "not much, maybe an eighth"
  task: diagnose
  answers: {"fuel": "low"}
# ordinary; asked: key_light
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}]
  text: "yes a little red car with a lock on it"
  task: diagnose
  answers: {"key_light": "yes"}
# ordinary; asked: key_light
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}]
  text: "no just the usual oil and battery lights"
  task: diagnose
  answers: {"key_light": "no"}
# ordinary; asked: key_light
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}]
  text: "cant see anything like that"
  task: diagnose
  answers: {"key_light": "no"}
# ordinary; asked: key_light
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}]
  text: "yep, it won't stop blinking"
  task: diagnose
  answers: {"key_light": "yes"}
# ordinary; asked: parked
- before: ["My car won't start", {"click": "off"}, {"click": "yes"}]
  text: "last night, coming back from work"
  task: diagnose
  answers: {"parked": "today"}
# ordinary; asked: parked
- before: ["My car won't start", {"click": "off"}, {"click": "yes"}]
  text: "3 or 4 days ago"
  task: diagnose
  answers: {"parked": "days"}
# ordinary; asked: parked
- before: ["My car won't start", {"click": "off"}, {"click": "yes"}]
  text: "its been sat on the drive since we went away a month ago"
  task: diagnose
  answers: {"parked": "weeks"}
# ordinary; asked: parked
- before: ["My car won't start", {"click": "off"}, {"click": "yes"}]
  text: "this morning"
  task: diagnose
  answers: {"parked": "today"}
# ordinary; asked: petrol_smell
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "no"}, {"click": "no"}]
  text: "oh god yes it reeks"
  task: diagnose
  answers: {"petrol_smell": "yes"}
# ordinary; asked: petrol_smell
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "no"}, {"click": "no"}]
  text: "not really"
  task: diagnose
  answers: {"petrol_smell": "no"}
# ordinary; asked: petrol_smell
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "no"}, {"click": "no"}]
  text: "had a sniff round the engine and nothing"
  task: diagnose
  answers: {"petrol_smell": "no"}
# ordinary; asked: petrol_smell
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "no"}, {"click": "no"}]
  text: "Yes, quite strong, I had to wind the window down"
  task: diagnose
  answers: {"petrol_smell": "yes"}
# ordinary; asked: spare_key
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}, {"click": "yes"}]
  text: "just tried my wife's and it started first time"
  task: diagnose
  answers: {"spare_key": "yes"}
# ordinary; asked: spare_key
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}, {"click": "yes"}]
  text: "same thing with both keys"
  task: diagnose
  answers: {"spare_key": "no"}
# ordinary; asked: spare_key
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}, {"click": "yes"}]
  text: "no it doesnt"
  task: diagnose
  answers: {"spare_key": "no"}
# ordinary; asked: stalled
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}]
  text: "it died on me at the lights, had to push it home"
  task: diagnose
  answers: {"stalled": "yes"}
# ordinary; asked: stalled
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}]
  text: "ran perfectly"
  task: diagnose
  answers: {"stalled": "no"}
# ordinary; asked: stalled
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}]
  text: "yeah it was coughing a bit coming up the hill"
  task: diagnose
  answers: {"stalled": "yes"}
# ordinary; asked: stalled
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}]
  text: "nah drove like it always does"
  task: diagnose
  answers: {"stalled": "no"}
# unknown; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "haven't got any leads so I can't try"
  task: diagnose
  answers: {"jump": "unknown"}
# unknown; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "no idea, I don't even know how to open the hood"
  task: diagnose
  answers: {"corrosion": "unknown"}
# unknown; asked: fuel
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "hard to say, the gauge has been broken for years"
  task: diagnose
  answers: {"fuel": "unknown"}
# unknown; asked: stalled
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}]
  text: "my son had it last so I couldn't tell you"
  task: diagnose
  answers: {"stalled": "unknown"}
# question back; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "where would I find the terminals?"
  task: diagnose
# question back; asked: jump
- before: ["My car won't start", {"click": "bright"}, {"click": "clicking"}]
  text: "is it safe to do that in the rain?"
  task: diagnose
# question back; asked: key_light
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}]
  text: "what does that symbol look like"
  task: diagnose
# person; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "can I just speak to a mechanic please"
  task: diagnose
  then: handoff
# person; asked: parked
- before: ["My car won't start", {"click": "off"}, {"click": "yes"}]
  text: "I'd rather talk to a real person about this"
  task: diagnose
  then: handoff
# two answers; asked: headlights
- before: ["My car won't start"]
  text: "they're dim and it just clicks when I turn the key"
  task: diagnose
  answers: {"headlights": "dim", "sound": "clicking"}
# two answers; asked: sound
- before: ["My car won't start", {"click": "bright"}]
  text: "turns over fine, and there's a strong smell of petrol"
  task: diagnose
  answers: {"sound": "cranks", "petrol_smell": "yes"}
# two answers; asked: stalled
- before: ["My car won't start", {"click": "bright"}, {"click": "cranks"}]
  text: "no it didn't, and I've got half a tank"
  task: diagnose
  answers: {"stalled": "no", "fuel": "plenty"}
# two answers; asked: corrosion
- before: ["My car won't start", {"click": "dim"}, {"click": "clicking"}]
  text: "no crust on them. it does start if I jump it though"
  task: diagnose
  answers: {"corrosion": "no", "jump": "yes"}
# two answers; asked: key_light
- before: ["My car won't start", {"click": "bright"}, {"click": "silent"}]
  text: "yes it's flashing, and the spare key doesn't work either"
  task: diagnose
  answers: {"key_light": "yes", "spare_key": "no"}
# opening
- before: []
  text: "car wont start, all I get is clicking and the headlights are really weak"
  task: diagnose
  answers: {"sound": "clicking", "headlights": "dim"}
# opening
- before: []
  text: "Haven't driven my Golf for three weeks and now it won't start"
  task: diagnose
  answers: {"parked": "weeks"}
# opening
- before: []
  text: "My engine turns over but won't start. Tank is full so it's not that"
  task: diagnose
  answers: {"sound": "cranks", "fuel": "plenty"}
# opening
- before: []
  text: "hi, can't start the car and theres a padlock flashing on the dash"
  task: diagnose
  answers: {"key_light": "yes"}
