# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "garage door has a mind of its own lately, can you help"
  task: diagnose
- text: "Hi, my garage door opens fine but it won't close"
  task: diagnose
  answers: {"direction": "closing"}
- text: "There was a massive bang last night and now the garage door is sitting lopsided"
  task: diagnose
  answers: {"loud bang": "yes", "crooked": "yes"}
- text: "need help w/ my liftmaster, door is acting up"
  task: diagnose
- text: "Our garage door squeals like crazy, especially when it's cold out"
  task: diagnose
  answers: {"noise": "squealing", "worse in cold": "yes"}
- text: "The remote won't work the garage door any more but the wall button is fine"
  task: diagnose
  answers: {"wall button works": "yes"}
- text: "I'd like to know what's up with my electric garage door before I pay someone to come out."
  task: diagnose
- text: "garge door opener is 20 years old and has started making a grinding noise"
  task: diagnose
  answers: {"opener age (years)": "15..", "noise": "grinding"}
- text: "How much would it cost to convert my garage into a bedroom?"
  task: null
- before: ["Something is wrong with my garage door"]
  text: "12"
  task: diagnose
  answers: {"opener age (years)": "9..15"}
- before: ["Something is wrong with my garage door"]
  text: "about 7 years"
  task: diagnose
  answers: {"opener age (years)": "6..9"}
- before: ["Something is wrong with my garage door"]
  text: "We had it put in two years ago when we redid the driveway"
  task: diagnose
  answers: {"opener age (years)": "..4"}
- before: ["Something is wrong with my garage door"]
  text: "no idea, it came with the house"
  task: diagnose
  answers: {"opener age (years)": "unknown"}
- before: ["Something is wrong with my garage door"]
  text: "sticker on the side says 2005"
  task: diagnose
  answers: {"opener age (years)": "15.."}
- before: ["Something is wrong with my garage door"]
  text: "five or so"
  task: diagnose
  answers: {"opener age (years)": "4..6"}
- before: ["Something is wrong with my garage door"]
  text: "is the date printed on it somewhere?"
  task: diagnose
- before: ["Something is wrong with my garage door", {click: "9..15"}]
  text: "grinding"
  task: diagnose
  answers: {"noise": "grinding"}
- before: ["Something is wrong with my garage door", {click: "6..9"}]
  text: "just a low hum for a couple seconds and then it gives up"
  task: diagnose
  answers: {"noise": "humming"}
- before: ["Something is wrong with my garage door", {click: "9..15"}]
  text: "High pitched, like a rusty swing"
  task: diagnose
  answers: {"noise": "squealing"}
- before: ["Something is wrong with my garage door", {click: "6..9"}]
  text: "none really"
  task: diagnose
  answers: {"noise": "nothing unusual"}
- before: ["Something is wrong with my garage door", {click: "9..15"}]
  text: "sounds the same as it always has"
  task: diagnose
  answers: {"noise": "nothing unusual"}
- before: ["Something is wrong with my garage door", {click: "6..9"}]
  text: "horrible scraping, and the door's hanging at an angle too"
  task: diagnose
  answers: {"noise": "grinding", "crooked": "yes"}
- before: ["Something is wrong with my garage door", {click: "4..6"}]
  text: "it flashes"
  task: diagnose
  answers: {"opener light": "flashes"}
- before: ["Something is wrong with my garage door", {click: "..4"}]
  text: "nothing at all"
  task: diagnose
  answers: {"opener light": "stays dark"}
- before: ["Something is wrong with my garage door", {click: "4..6"}]
  text: "Comes on like it always does."
  task: diagnose
  answers: {"opener light": "comes on normally"}
- before: ["Something is wrong with my garage door", {click: "..4"}]
  text: "blinks about ten times then stops"
  task: diagnose
  answers: {"opener light": "flashes"}
- before: ["Something is wrong with my garage door", {click: "4..6"}]
  text: "haven't paid attention tbh"
  task: diagnose
  answers: {"opener light": "unknown"}
- before: ["Something is wrong with my garage door", {click: "15.."}, {click: "unknown"}]
  text: "yes"
  task: diagnose
  answers: {"motor runs": "yes"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "unknown"}, {click: "unknown"}]
  text: "Yeah I can hear it going but the door just sits there"
  task: diagnose
  answers: {"motor runs": "yes"}
- before: ["Something is wrong with my garage door", {click: "15.."}, {click: "unknown"}]
  text: "nope"
  task: diagnose
  answers: {"motor runs": "no"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "unknown"}, {click: "unknown"}]
  text: "it tries to but it never actually turns over"
  task: diagnose
  answers: {"motor runs": "no"}
- before: ["Something is wrong with my garage door", {click: "15.."}, {click: "unknown"}]
  text: "the chain goes round so it must do"
  task: diagnose
  answers: {"motor runs": "yes"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "unknown"}]
  text: "closing"
  task: diagnose
  answers: {"direction": "closing"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "unknown"}]
  text: "Only on the way up. Comes down fine."
  task: diagnose
  answers: {"direction": "opening"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "unknown"}]
  text: "both"
  task: diagnose
  answers: {"direction": "both ways"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "unknown"}]
  text: "it gets about a foot from the floor and then goes back up again"
  task: diagnose
  answers: {"direction": "closing"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "unknown"}]
  text: "when its opneing"
  task: diagnose
  answers: {"direction": "opening"}
- before: ["Something is wrong with my garage door", {click: "4..6"}, {click: "unknown"}]
  text: "both solid"
  task: diagnose
  answers: {"sensor lights": "steady"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "One's green and the other keeps flickering"
  task: diagnose
  answers: {"sensor lights": "blinking"}
- before: ["Something is wrong with my garage door", {click: "4..6"}, {click: "unknown"}]
  text: "left one is on, right one is out"
  task: diagnose
  answers: {"sensor lights": "unlit"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "unknown"}, {click: "unknown"}]
  text: "what do the sensors look like?"
  task: diagnose
- before: ["Something is wrong with my garage door", {click: "4..6"}, {click: "unknown"}]
  text: "I'm at work so can't check right now"
  task: diagnose
  answers: {"sensor lights": "unknown"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "humming"}, {click: "unknown"}]
  text: "Yes, very"
  task: diagnose
  answers: {"heavy by hand": "yes"}
- before: ["Something is wrong with my garage door", {click: "15.."}, {click: "grinding"}]
  text: "weighs a ton"
  task: diagnose
  answers: {"heavy by hand": "yes"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "humming"}, {click: "unknown"}]
  text: "no, goes up with one hand"
  task: diagnose
  answers: {"heavy by hand": "no"}
- before: ["Something is wrong with my garage door", {click: "15.."}, {click: "grinding"}]
  text: "is that the red rope hanging down?"
  task: diagnose
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "grinding"}, {click: "unknown"}]
  text: "no"
  task: diagnose
  answers: {"crooked": "no"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "unknown"}, {click: "both ways"}]
  text: "looks level to me"
  task: diagnose
  answers: {"crooked": "no"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "grinding"}, {click: "unknown"}]
  text: "theres a gap under the left corner but the right is touching the ground"
  task: diagnose
  answers: {"crooked": "yes"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "unknown"}, {click: "both ways"}]
  text: "yep, noticeably"
  task: diagnose
  answers: {"crooked": "yes"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "squealing"}]
  text: "Definitely, frosty mornings are the worst"
  task: diagnose
  answers: {"worse in cold": "yes"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "stays dark"}]
  text: "weather makes no difference"
  task: diagnose
  answers: {"worse in cold": "no"}
- before: ["Something is wrong with my garage door", {click: "6..9"}, {click: "squealing"}]
  text: "hard to say, it only started on Saturday"
  task: diagnose
  answers: {"worse in cold": "unknown"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "squealing"}, {click: "unknown"}]
  text: "YES. thought someone had fired a gun"
  task: diagnose
  answers: {"loud bang": "yes"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "grinding"}, {click: "unknown"}, {click: "unknown"}]
  text: "not that I heard"
  task: diagnose
  answers: {"loud bang": "no"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "squealing"}, {click: "unknown"}]
  text: "No, nothing like that"
  task: diagnose
  answers: {"loud bang": "no"}
- before: ["Something is wrong with my garage door", {click: "9..15"}, {click: "grinding"}, {click: "unknown"}, {click: "unknown"}]
  text: "we were away that week so I wouldn't know"
  task: diagnose
  answers: {"loud bang": "unknown"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "stays dark"}, {click: "unknown"}]
  text: "yes that works, its only the remote"
  task: diagnose
  answers: {"wall button works": "yes"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "flashes"}, {click: "unknown"}]
  text: "No, same problem from there"
  task: diagnose
  answers: {"wall button works": "no"}
- before: ["Something is wrong with my garage door", {click: "..4"}, {click: "stays dark"}, {click: "unknown"}]
  text: "wroks fine"
  task: diagnose
  answers: {"wall button works": "yes"}
