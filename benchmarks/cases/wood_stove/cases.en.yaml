# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Good evening. We have a Morso stove which has not been itself lately and I'd be glad of some advice."
  task: diagnose
- text: "every time I open the stove to put a log on I get a face full of smoke"
  task: diagnose
  answers: {"smoke": "on reloading"}
- text: "woodburner just smoulders and the glass is black within an hour"
  task: diagnose
  answers: {"flames": "lazy", "glass blackens": "yes"}
- text: "Can't keep the wood stove alight, it dies on me even with the air wide open"
  task: diagnose
  answers: {"flames": "goes out", "air control": "fully open"}
- text: "first winter with a log burner and I must be doing something wrong"
  task: diagnose
- text: "My stove roars like a jet engine and the door won't shut tight"
  task: diagnose
  answers: {"flames": "roaring", "door seals": "no"}
- text: "stove plays up when its windy out"
  task: diagnose
  answers: {"weather": "windy"}
- text: "Having trouble with our wood stove. The chimney was swept 2 months ago."
  task: diagnose
  answers: {"last swept (months)": "..5"}
- text: "how much is a load of kiln dried ash delivered?"
  task: null
- before: ["Something is wrong with my wood stove"]
  text: "6"
  task: diagnose
  answers: {"last swept (months)": "5..7"}
- before: ["My log burner is playing up"]
  text: "about a year ago"
  task: diagnose
  answers: {"last swept (months)": "10..20"}
- before: ["Help me troubleshoot my woodburner"]
  text: "The sweep was here three weeks ago and said it was all fine"
  task: diagnose
  answers: {"last swept (months)": "..5"}
- before: ["Something is wrong with my wood stove"]
  text: "embarrassed to say, 3 years maybe"
  task: diagnose
  answers: {"last swept (months)": "20.."}
- before: ["My log burner is playing up"]
  text: "8 or 9 monhts"
  task: diagnose
  answers: {"last swept (months)": "7..10"}
- before: ["Help me troubleshoot my woodburner"]
  text: "We only just bought the house so I don't know"
  task: diagnose
  answers: {"last swept (months)": "unknown"}
- before: ["Something is wrong with my wood stove"]
  text: "in December"
  task: diagnose
  answers: {"last swept (months)": "..5"}
- before: ["My log burner is playing up", {click: unknown}]
  text: "when I light it"
  task: diagnose
  answers: {"smoke": "on lighting"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}]
  text: "Just the first couple of minutes while the kindling catches, then it clears"
  task: diagnose
  answers: {"smoke": "on lighting"}
- before: ["Something is wrong with my wood stove", {click: unknown}]
  text: "whenever I chuck another log in"
  task: diagnose
  answers: {"smoke": "on reloading"}
- before: ["My log burner is playing up", {click: unknown}]
  text: "It doesn't, that's not the problem"
  task: diagnose
  answers: {"smoke": "no smoke"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}]
  text: "nonstop, from start to finish. and the fire's really feeble"
  task: diagnose
  answers: {"smoke": "constantly", "flames": "lazy"}
- before: ["Something is wrong with my wood stove", {click: unknown}]
  text: "all the time"
  task: diagnose
  answers: {"smoke": "constantly"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}]
  text: "sluggish"
  task: diagnose
  answers: {"flames": "lazy"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}]
  text: "Lovely once it's going, nice even flames"
  task: diagnose
  answers: {"flames": "steady"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}]
  text: "ten minutes later it's dead and I'm starting over"
  task: diagnose
  answers: {"flames": "goes out"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}]
  text: "like a furnace, I get through a whole basket in an hour"
  task: diagnose
  answers: {"flames": "roaring"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}]
  text: "It stays in but just sits there glowing, barely a flame"
  task: diagnose
  answers: {"flames": "lazy"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "windy days"
  task: diagnose
  answers: {"weather": "windy"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Same rain or shine"
  task: diagnose
  answers: {"weather": "any weather"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "when there's a gale coming off the sea"
  task: diagnose
  answers: {"weather": "windy"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Mostly when it drops well below zero"
  task: diagnose
  answers: {"weather": "cold"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "haven't had it long enough to say"
  task: diagnose
  answers: {"weather": "unknown"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "yes"
  task: diagnose
  answers: {"glass blackens": "yes"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "No, it stays pretty clean"
  task: diagnose
  answers: {"glass blackens": "no"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "I'm scrubbing it every single morning"
  task: diagnose
  answers: {"glass blackens": "yes"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "what counts as quickly?"
  task: diagnose
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "yeah really fast, and the logs hiss as well"
  task: diagnose
  answers: {"glass blackens": "yes", "logs hiss": "yes"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "half"
  task: diagnose
  answers: {"air control": "half open"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "All the way open or it won't go at all"
  task: diagnose
  answers: {"air control": "fully open"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "I shut it down as far as it goes to make the wood last"
  task: diagnose
  answers: {"air control": "nearly closed"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "somewhere in the middle"
  task: diagnose
  answers: {"air control": "half open"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Is that the little slider under the door?"
  task: diagnose
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "no"
  task: diagnose
  answers: {"debris falls": "no"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Yes, found some sticks and a feather in there on Sunday"
  task: diagnose
  answers: {"debris falls": "yes"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "never seen anything come down"
  task: diagnose
  answers: {"debris falls": "no"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "black flakes keep landing on the grate"
  task: diagnose
  answers: {"debris falls": "yes"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "They do, yes"
  task: diagnose
  answers: {"logs hiss": "yes"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "nah, bone dry, two years in the shed"
  task: diagnose
  answers: {"logs hiss": "no"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "you can see water frothing out of the cut ends"
  task: diagnose
  answers: {"logs hiss": "yes"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "nope. door doesn't close properly though"
  task: diagnose
  answers: {"logs hiss": "no", "door seals": "no"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "No"
  task: diagnose
  answers: {"logs hiss": "no"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Haven't tried that"
  task: diagnose
  answers: {"window helps": "unknown"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "makes no differnce"
  task: diagnose
  answers: {"window helps": "no"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Funnily enough it perks right up when I do"
  task: diagnose
  answers: {"window helps": "yes"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "y"
  task: diagnose
  answers: {"window helps": "yes"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "yes a lot better, but then we freeze"
  task: diagnose
  answers: {"window helps": "yes"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Yes, nice and snug"
  task: diagnose
  answers: {"door seals": "yes"}
- before: ["Something is wrong with my wood stove", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "not really"
  task: diagnose
  answers: {"door seals": "no"}
- before: ["My log burner is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "the rope's hanging off and I can see flames through the gap"
  task: diagnose
  answers: {"door seals": "no"}
- before: ["Help me troubleshoot my woodburner", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "yeah it does"
  task: diagnose
  answers: {"door seals": "yes"}
