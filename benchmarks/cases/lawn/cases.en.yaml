# asked: pattern
- before: ["My lawn looks bad"]
  text: "pretty much the whole lawn"
  task: "diagnose"
  answers: {"pattern": "all over"}
# asked: pattern
- before: ["My lawn looks bad"]
  text: "lots of little round bits, each about the size of a saucer"
  task: "diagnose"
  answers: {"pattern": "small spots"}
# asked: pattern
- before: ["My lawn looks bad"]
  text: "two big patches down by the shed"
  task: "diagnose"
  answers: {"pattern": "large patches"}
# asked: pattern
- before: ["My lawn looks bad"]
  text: "in long lines, up and down the way I walk"
  task: "diagnose"
  answers: {"pattern": "stripes"}
# asked: pattern
- before: ["My lawn looks bad"]
  text: "its evrywhere"
  task: "diagnose"
  answers: {"pattern": "all over"}
# asked: pattern
- before: ["My lawn looks bad"]
  text: "small spots and they're yellow"
  task: "diagnose"
  answers: {"pattern": "small spots", "colour": "yellow"}
# asked: colour
- before: ["My lawn looks bad", {"click": "unknown"}]
  text: "brown"
  task: "diagnose"
  answers: {"colour": "brown"}
# asked: colour
- before: ["My lawn looks bad", {"click": "unknown"}]
  text: "sort of a washed out yellow"
  task: "diagnose"
  answers: {"colour": "yellow"}
# asked: colour
- before: ["My lawn looks bad", {"click": "unknown"}]
  text: "It has a pinkish tinge when you get close"
  task: "diagnose"
  answers: {"colour": "red"}
# asked: colour
- before: ["My lawn looks bad", {"click": "unknown"}]
  text: "looks like hay"
  task: "diagnose"
  answers: {"colour": "brown"}
# asked: colour
- before: ["My lawn looks bad", {"click": "unknown"}]
  text: "more yellow than brown I'd say"
  task: "diagnose"
  answers: {"colour": "yellow"}
# asked: colour
- before: ["My lawn looks bad", {"click": "unknown"}]
  text: "I'm colour blind so I couldn't tell you"
  task: "diagnose"
  answers: {"colour": "unknown"}
# asked: watering
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}]
  text: "every evening after work"
  task: "diagnose"
  answers: {"watering": "daily"}
# asked: watering
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}]
  text: "I don't, I leave it to the rain"
  task: "diagnose"
  answers: {"watering": "never"}
# asked: watering
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}]
  text: "twice a week"
  task: "diagnose"
  answers: {"watering": "weekly"}
# asked: watering
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}]
  text: "usually just on Sundays"
  task: "diagnose"
  answers: {"watering": "weekly"}
# asked: watering
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}]
  text: "hardly ever, we're on a meter"
  task: "diagnose"
  answers: {"watering": "never"}
# asked: watering
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}]
  text: "does rain count?"
  task: "diagnose"
# asked: puddles
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes, for a day or two"
  task: "diagnose"
  answers: {"puddles": "yes"}
# asked: puddles
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "No, it soaks straight in"
  task: "diagnose"
  answers: {"puddles": "no"}
# asked: puddles
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "turns into a swamp every time"
  task: "diagnose"
  answers: {"puddles": "yes"}
# asked: puddles
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "not really"
  task: "diagnose"
  answers: {"puddles": "no"}
# asked: puddles
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "we only moved in last month and it hasn't rained yet so no idea"
  task: "diagnose"
  answers: {"puddles": "unknown"}
# asked: puddles
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes and there's loads of moss too"
  task: "diagnose"
  answers: {"puddles": "yes", "moss": "yes"}
# asked: lifts
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yeah it comes up like a carpet"
  task: "diagnose"
  answers: {"lifts": "yes"}
# asked: lifts
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no it's firmly rooted"
  task: "diagnose"
  answers: {"lifts": "no"}
# asked: lifts
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "just gave it a tug and it wouldn't budge"
  task: "diagnose"
  answers: {"lifts": "no"}
# asked: lifts
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "it does"
  task: "diagnose"
  answers: {"lifts": "yes"}
# asked: lifts
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "haven't tried"
  task: "diagnose"
  answers: {"lifts": "unknown"}
# asked: lifts
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "How hard am I supposed to pull?"
  task: "diagnose"
# asked: birds
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "Yes, starlings, they won't leave it alone"
  task: "diagnose"
  answers: {"birds": "yes"}
# asked: birds
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "nope"
  task: "diagnose"
  answers: {"birds": "no"}
# asked: birds
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "the magpies are at it all day"
  task: "diagnose"
  answers: {"birds": "yes"}
# asked: birds
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no more than usual"
  task: "diagnose"
  answers: {"birds": "no"}
# asked: birds
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "can I speak to someone at the garden centre please"
  task: "diagnose"
  then: "handoff"
# asked: moss
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "loads of it"
  task: "diagnose"
  answers: {"moss": "yes"}
# asked: moss
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "a bit, under the trees"
  task: "diagnose"
  answers: {"moss": "yes"}
# asked: moss
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no, just a few dandelions"
  task: "diagnose"
  answers: {"moss": "no"}
# asked: moss
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "theres no moss"
  task: "diagnose"
  answers: {"moss": "no"}
# asked: moss
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "none, but we do get crows pecking at it"
  task: "diagnose"
  answers: {"moss": "no", "birds": "yes"}
# asked: coating
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes like little cobwebs"
  task: "diagnose"
  answers: {"coating": "yes"}
# asked: coating
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "No, the blades look clean"
  task: "diagnose"
  answers: {"coating": "no"}
# asked: coating
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "nothing like that"
  task: "diagnose"
  answers: {"coating": "no"}
# asked: coating
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yep"
  task: "diagnose"
  answers: {"coating": "yes"}
# asked: coating
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "dunno, I leave for work before it's light"
  task: "diagnose"
  answers: {"coating": "unknown"}
# asked: dog
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "we have two labradors"
  task: "diagnose"
  answers: {"dog": "yes"}
# asked: dog
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "No, only a cat"
  task: "diagnose"
  answers: {"dog": "no"}
# asked: dog
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes, she's out there every morning"
  task: "diagnose"
  answers: {"dog": "yes"}
# asked: dog
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "we don't have any pets"
  task: "diagnose"
  answers: {"dog": "no"}
# asked: dog
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "what's that got to do with it?"
  task: "diagnose"
# asked: fed
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "Yes, about two weeks ago"
  task: "diagnose"
  answers: {"fed": "yes"}
# asked: fed
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "not since last year"
  task: "diagnose"
  answers: {"fed": "no"}
# asked: fed
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "i put some weed and feed on last weekend"
  task: "diagnose"
  answers: {"fed": "yes"}
# asked: fed
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no never bother with it"
  task: "diagnose"
  answers: {"fed": "no"}
# asked: fed
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "the gardener might have, not sure"
  task: "diagnose"
  answers: {"fed": "unknown"}
# asked: fed
- before: ["My lawn looks bad", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "I'd rather talk to a real person"
  task: "diagnose"
  then: "handoff"
# opening
- text: "My lawn has gone brown all over"
  task: "diagnose"
  answers: {"colour": "brown", "pattern": "all over"}
# opening
- text: "The grass is full of moss and we get puddles whenever it rains, what's wrong with it?"
  task: "diagnose"
  answers: {"moss": "yes", "puddles": "yes"}
# opening
- text: "since we got a puppy the lawn has small yellow spots"
  task: "diagnose"
  answers: {"dog": "yes", "pattern": "small spots", "colour": "yellow"}
# opening
- text: "my grass is dying and the turf peels back really easily"
  task: "diagnose"
  answers: {"lifts": "yes"}
