# asked: flow
- before: ["My coffee machine is playing up"]
  text: "just a few drops at a time"
  task: "diagnose"
  answers: {"flow": "drips"}
# asked: flow
- before: ["My coffee machine is playing up"]
  text: "it doesn't, the cup stays empty"
  task: "diagnose"
  answers: {"flow": "nothing"}
# asked: flow
- before: ["My coffee machine is playing up"]
  text: "way too fast, fills the cup in five seconds"
  task: "diagnose"
  answers: {"flow": "gushes"}
# asked: flow
- before: ["My coffee machine is playing up"]
  text: "nice even stream like it always has"
  task: "diagnose"
  answers: {"flow": "steady"}
# asked: flow
- before: ["My coffee machine is playing up"]
  text: "barely a trickel"
  task: "diagnose"
  answers: {"flow": "drips"}
# asked: flow
- before: ["My coffee machine is playing up"]
  text: "nothing comes out and the pump is really loud"
  task: "diagnose"
  answers: {"flow": "nothing", "pump": "loud"}
# asked: pump
- before: ["My coffee machine is playing up", {"click": "unknown"}]
  text: "same as it always does"
  task: "diagnose"
  answers: {"pump": "normal"}
# asked: pump
- before: ["My coffee machine is playing up", {"click": "unknown"}]
  text: "a lot louder than it used to be"
  task: "diagnose"
  answers: {"pump": "loud"}
# asked: pump
- before: ["My coffee machine is playing up", {"click": "unknown"}]
  text: "I can't hear it at all"
  task: "diagnose"
  answers: {"pump": "silent"}
# asked: pump
- before: ["My coffee machine is playing up", {"click": "unknown"}]
  text: "like a road drill, wakes the whole house"
  task: "diagnose"
  answers: {"pump": "loud"}
# asked: pump
- before: ["My coffee machine is playing up", {"click": "unknown"}]
  text: "just the normal humming"
  task: "diagnose"
  answers: {"pump": "normal"}
# asked: pump
- before: ["My coffee machine is playing up", {"click": "unknown"}]
  text: "which part is the pump?"
  task: "diagnose"
# asked: steam
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}]
  text: "yes that's fine"
  task: "diagnose"
  answers: {"steam": "yes"}
# asked: steam
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}]
  text: "No, nothing comes out of it"
  task: "diagnose"
  answers: {"steam": "no"}
# asked: steam
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}]
  text: "I frothed milk with it this morning no problem"
  task: "diagnose"
  answers: {"steam": "yes"}
# asked: steam
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}]
  text: "thats dead too"
  task: "diagnose"
  answers: {"steam": "no"}
# asked: steam
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}]
  text: "I only drink it black so I wouldn't know"
  task: "diagnose"
  answers: {"steam": "unknown"}
# asked: steam
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}]
  text: "steam works but there's a warning light flashing"
  task: "diagnose"
  answers: {"steam": "yes", "light": "yes"}
# asked: light
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yeah the orange one"
  task: "diagnose"
  answers: {"light": "yes"}
# asked: light
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no, just the power light on as normal"
  task: "diagnose"
  answers: {"light": "no"}
# asked: light
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "the red one keeps going on and off"
  task: "diagnose"
  answers: {"light": "yes"}
# asked: light
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no lights flashing"
  task: "diagnose"
  answers: {"light": "no"}
# asked: light
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "not sure, I'm not next to it right now"
  task: "diagnose"
  answers: {"light": "unknown"}
# asked: light
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "can you put me through to an engineer"
  task: "diagnose"
  then: "handoff"
# asked: leak
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "Yes, it runs down the side and into the cup"
  task: "diagnose"
  answers: {"leak": "yes"}
# asked: leak
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no its bone dry"
  task: "diagnose"
  answers: {"leak": "no"}
# asked: leak
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "sprays out round the edge however tight I do it up"
  task: "diagnose"
  answers: {"leak": "yes"}
# asked: leak
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "not that I've seen"
  task: "diagnose"
  answers: {"leak": "no"}
# asked: leak
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "a little bit yeah"
  task: "diagnose"
  answers: {"leak": "yes"}
# asked: leak
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "do you mean the thing the coffee goes in?"
  task: "diagnose"
# asked: beans
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes, opened a different bag on Monday"
  task: "diagnose"
  answers: {"beans": "yes"}
# asked: beans
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "same beans and same setting for years"
  task: "diagnose"
  answers: {"beans": "no"}
# asked: beans
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "I went a couple of clicks finer last week"
  task: "diagnose"
  answers: {"beans": "yes"}
# asked: beans
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "nah"
  task: "diagnose"
  answers: {"beans": "no"}
# asked: beans
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no, but I did descale it last month"
  task: "diagnose"
  answers: {"beans": "no", "descaled": "yes"}
# asked: tank
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "it did actually, I forgot to fill it"
  task: "diagnose"
  answers: {"tank": "yes"}
# asked: tank
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "No, I top it up every morning"
  task: "diagnose"
  answers: {"tank": "no"}
# asked: tank
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes completely empty"
  task: "diagnose"
  answers: {"tank": "yes"}
# asked: tank
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "it's never been below half"
  task: "diagnose"
  answers: {"tank": "no"}
# asked: tank
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "can't remember"
  task: "diagnose"
  answers: {"tank": "unknown"}
# asked: taste
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "really bitter, I poured it away"
  task: "diagnose"
  answers: {"taste": "bitter"}
# asked: taste
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "thin and watery"
  task: "diagnose"
  answers: {"taste": "sour"}
# asked: taste
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "nothing wrong with the taste"
  task: "diagnose"
  answers: {"taste": "fine"}
# asked: taste
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "sharp, almost like lemon"
  task: "diagnose"
  answers: {"taste": "sour"}
# asked: taste
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no idea, my wife drank it"
  task: "diagnose"
  answers: {"taste": "unknown"}
# asked: hot
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes piping"
  task: "diagnose"
  answers: {"hot": "yes"}
# asked: hot
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "its only lukewarm"
  task: "diagnose"
  answers: {"hot": "no"}
# asked: hot
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "No, I have to microwave the cup afterwards"
  task: "diagnose"
  answers: {"hot": "no"}
# asked: hot
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "nearly scalded my hand on it"
  task: "diagnose"
  answers: {"hot": "yes"}
# asked: hot
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "How hot should it be?"
  task: "diagnose"
# asked: descaled
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "yes did it three weeks ago"
  task: "diagnose"
  answers: {"descaled": "yes"}
# asked: descaled
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "never have, to be honest"
  task: "diagnose"
  answers: {"descaled": "no"}
# asked: descaled
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "it's been well over a year"
  task: "diagnose"
  answers: {"descaled": "no"}
# asked: descaled
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "no, we use filtered water so I didn't think I had to"
  task: "diagnose"
  answers: {"descaled": "no"}
# asked: descaled
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "Bought it second hand so I don't know"
  task: "diagnose"
  answers: {"descaled": "unknown"}
# asked: descaled
- before: ["My coffee machine is playing up", {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "just let me talk to a human"
  task: "diagnose"
  then: "handoff"
# opening
- text: "My espresso machine leaks around the handle"
  task: "diagnose"
  answers: {"leak": "yes"}
# opening
- text: "coffee machine problem: it only drips and the coffee tastes bitter"
  task: "diagnose"
  answers: {"flow": "drips", "taste": "bitter"}
# opening
- text: "The machine ran out of water yesterday and now nothing comes out"
  task: "diagnose"
  answers: {"tank": "yes", "flow": "nothing"}
# opening
- text: "my coffee maker's water is lukewarm and there's no steam"
  task: "diagnose"
  answers: {"hot": "no", "steam": "no"}
