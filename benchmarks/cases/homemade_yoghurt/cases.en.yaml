# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "first go at making yogurt and it's a disaster"
  task: diagnose
- text: "My yoghurt is still completely liquid after 10 hours"
  task: diagnose
  answers: {"texture": "runny", "incubation (hours)": "9..12"}
- text: "why is my homemade yogurt stringy??"
  task: diagnose
  answers: {"texture": "slimy"}
- text: "Hello. I have made yoghurt for years but this week's lot has not worked and I'd like to know why."
  task: diagnose
- text: "tried making yogurt with oat milk and it never set"
  task: diagnose
  answers: {"milk": "plant", "texture": "runny"}
- text: "instant pot yogurt fail, help"
  task: diagnose
- text: "Batch came out lumpy and way too sour"
  task: diagnose
  answers: {"texture": "grainy", "taste": "very sour"}
- text: "can you tell me what i did wrong with my yohgurt"
  task: diagnose
- text: "Got a good recipe for banana bread?"
  task: null
- before: ["My homemade yoghurt went wrong"]
  text: "8"
  task: diagnose
  answers: {"incubation (hours)": "7..9"}
- before: ["My homemade yoghurt went wrong"]
  text: "about ten hours"
  task: diagnose
  answers: {"incubation (hours)": "9..12"}
- before: ["My homemade yoghurt went wrong"]
  text: "Only 4, I got impatient"
  task: diagnose
  answers: {"incubation (hours)": "..7"}
- before: ["My homemade yoghurt went wrong"]
  text: "put it in at 9pm and took it out at 7 the next morning"
  task: diagnose
  answers: {"incubation (hours)": "9..12"}
- before: ["My homemade yoghurt went wrong"]
  text: "a whole day, I forgot about it"
  task: diagnose
  answers: {"incubation (hours)": "15.."}
- before: ["My homemade yoghurt went wrong"]
  text: "13 hrs or so"
  task: diagnose
  answers: {"incubation (hours)": "12..15"}
- before: ["My homemade yoghurt went wrong"]
  text: "not counting the time in the fridge, you mean?"
  task: diagnose
- before: ["My homemade yoghurt went wrong", {click: "15.."}]
  text: "just tastes like warm milk"
  task: diagnose
  answers: {"taste": "bland"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}]
  text: "really sour"
  task: diagnose
  answers: {"taste": "very sour"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}]
  text: "Flavour's actually lovely, nice little tang to it"
  task: diagnose
  answers: {"taste": "pleasantly tangy"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}]
  text: "smells kind of like bread dough"
  task: diagnose
  answers: {"taste": "yeasty or bitter"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}]
  text: "so sharp it made my eyes water"
  task: diagnose
  answers: {"taste": "very sour"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}]
  text: "no tang at all and it's thin as water"
  task: diagnose
  answers: {"taste": "bland", "texture": "runny"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "yeasty or bitter"}, {click: "unknown"}, {click: "unknown"}]
  text: "couple of spoons of Fage from Tesco"
  task: diagnose
  answers: {"starter": "shop yoghurt"}
- before: ["My homemade yoghurt went wrong", {click: "12..15"}]
  text: "store bought"
  task: diagnose
  answers: {"starter": "shop yoghurt"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "yeasty or bitter"}, {click: "unknown"}, {click: "unknown"}]
  text: "one of those little packets you order online"
  task: diagnose
  answers: {"starter": "powder"}
- before: ["My homemade yoghurt went wrong", {click: "12..15"}]
  text: "What was left in the jar from the lot I made last week"
  task: diagnose
  answers: {"starter": "previous batch"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "yeasty or bitter"}, {click: "unknown"}, {click: "unknown"}]
  text: "whats a starter"
  task: diagnose
- before: ["My homemade yoghurt went wrong", {click: "..7"}]
  text: "yes"
  task: diagnose
  answers: {"whey": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "unknown"}, {click: "unknown"}, {click: "unknown"}]
  text: "Yeah about an inch of it, I poured it off"
  task: diagnose
  answers: {"whey": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "..7"}]
  text: "no not really"
  task: diagnose
  answers: {"whey": "no"}
- before: ["My homemade yoghurt went wrong", {click: "unknown"}, {click: "unknown"}, {click: "unknown"}]
  text: "top is dry"
  task: diagnose
  answers: {"whey": "no"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "whole"
  task: diagnose
  answers: {"milk": "whole"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}, {click: "unknown"}]
  text: "1%, it's all we had in"
  task: diagnose
  answers: {"milk": "skimmed"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "unsweetend almond"
  task: diagnose
  answers: {"milk": "plant"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}, {click: "unknown"}]
  text: "Full fat, and I boiled it first"
  task: diagnose
  answers: {"milk": "whole", "scalded": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}]
  text: "runny"
  task: diagnose
  answers: {"texture": "runny"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}]
  text: "bit like cottage cheese"
  task: diagnose
  answers: {"texture": "grainy"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}]
  text: "It stretches off the spoon in long threads, kind of snotty"
  task: diagnose
  answers: {"texture": "slimy"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}]
  text: "you could drink it through a straw"
  task: diagnose
  answers: {"texture": "runny"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "bland"}]
  text: "No, I waited until it was down to 110F"
  task: diagnose
  answers: {"hot when added": "no"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}, {click: "skimmed"}]
  text: "yes i think so, it was still steaming"
  task: diagnose
  answers: {"hot when added": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "bland"}]
  text: "don't know, I haven't got a thermometer"
  task: diagnose
  answers: {"hot when added": "unknown"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "pleasantly tangy"}]
  text: "Yep"
  task: diagnose
  answers: {"scalded": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "unknown"}]
  text: "took it up to 190F and held it there ten mins"
  task: diagnose
  answers: {"scalded": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "pleasantly tangy"}]
  text: "no, straight from the fridge. was I supposed to?"
  task: diagnose
  answers: {"scalded": "no"}
- before: ["My homemade yoghurt went wrong", {click: "..7"}, {click: "unknown"}]
  text: "never touched it"
  task: diagnose
  answers: {"moved": "no"}
- before: ["My homemade yoghurt went wrong", {click: "..7"}, {click: "yes"}]
  text: "I did give it a stir halfway through to see how it was doing"
  task: diagnose
  answers: {"moved": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "unknown"}, {click: "unknown"}]
  text: "yes, it was in the yogurt maker the whole time"
  task: diagnose
  answers: {"stayed warm": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "bland"}]
  text: "it was stone cold when I came down in the morning"
  task: diagnose
  answers: {"stayed warm": "no"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "yeasty or bitter"}]
  text: "no just washed them normally"
  task: diagnose
  answers: {"sterilised": "no"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}, {click: "slimy"}]
  text: "not sure, my husband did that bit"
  task: diagnose
  answers: {"sterilised": "unknown"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "yeasty or bitter"}]
  text: "Yes, ten minutes in a pan of boiling water"
  task: diagnose
  answers: {"sterilised": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}, {click: "slimy"}]
  text: "does the dishwasher count?"
  task: diagnose
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "unknown"}, {click: "unknown"}]
  text: "Should have, the oven light was on all night and the jar was warm when I got it out"
  task: diagnose
  answers: {"stayed warm": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "9..12"}, {click: "bland"}]
  text: "no"
  task: diagnose
  answers: {"stayed warm": "no"}
- before: ["My homemade yoghurt went wrong", {click: "..7"}, {click: "unknown"}]
  text: "Nope, sat in the same spot the entire time"
  task: diagnose
  answers: {"moved": "no"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}, {click: "unknown"}, {click: "skimmed"}]
  text: "no"
  task: diagnose
  answers: {"hot when added": "no"}
- before: ["My homemade yoghurt went wrong", {click: "..7"}]
  text: "its swimming in it"
  task: diagnose
  answers: {"whey": "yes"}
- before: ["My homemade yoghurt went wrong", {click: "15.."}, {click: "unknown"}, {click: "unknown"}]
  text: "regular whole milk from costco"
  task: diagnose
  answers: {"milk": "whole"}
- before: ["My homemade yoghurt went wrong", {click: "7..9"}, {click: "unknown"}]
  text: "Texture's fine, thick and creamy"
  task: diagnose
  answers: {"texture": "firm"}
