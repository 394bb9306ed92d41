# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "hi, my shark upright has been acting weird since the weekend, can you help"
  task: diagnose
- text: "Vacuum smells like burning rubber and the roller has stopped turning"
  task: diagnose
  answers: {"smell": "burning", "brush spins": "no"}
- text: "dyson keeps turning itself off mid clean"
  task: diagnose
  answers: {"cuts out": "yes"}
- text: "Our Henry runs but there is zero suction. The bag is empty."
  task: diagnose
  answers: {"suction": "nothing at all", "bin level": "nearly empty"}
- text: "why is my vaccum whistling"
  task: diagnose
  answers: {"noise": "whistling"}
- text: "The hoover doesn't suck as hard as it used to and it gets really hot"
  task: diagnose
  answers: {"suction": "weak", "runs hot": "yes"}
- text: "it's puffing dust out the back when I vacuum, my allergies are going mad"
  task: diagnose
  answers: {"dust escapes": "yes"}
- text: "Trying to work out what's up with this cleaner before I give in and buy another"
  task: diagnose
- text: "my dishwasher won't drain"
  task: null
- before: ["Help me troubleshoot my vacuum"]
  text: "2"
  task: diagnose
  answers: {"filter cleaned (weeks)": "..3"}
- before: ["My hoover is playing up"]
  text: "about 6 weeks"
  task: diagnose
  answers: {"filter cleaned (weeks)": "5..8"}
- before: ["Help me troubleshoot my vacuum"]
  text: "Rinsed it under the tap last weekend"
  task: diagnose
  answers: {"filter cleaned (weeks)": "..3"}
- before: ["My hoover is playing up"]
  text: "a month ago, give or take"
  task: diagnose
  answers: {"filter cleaned (weeks)": "3..5"}
- before: ["Help me troubleshoot my vacuum"]
  text: "not since last summer tbh"
  task: diagnose
  answers: {"filter cleaned (weeks)": "15.."}
- before: ["My hoover is playing up"]
  text: "No idea, it came with the flat"
  task: diagnose
  answers: {"filter cleaned (weeks)": "unknown"}
- before: ["Help me troubleshoot my vacuum"]
  text: "where would I find the filter?"
  task: diagnose
- before: ["My hoover is playing up", {click: unknown}]
  text: "a rattle"
  task: diagnose
  answers: {"noise": "rattling"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}]
  text: "Sounds like it always has"
  task: diagnose
  answers: {"noise": "normal sound"}
- before: ["My hoover is playing up", {click: unknown}]
  text: "kind of like a kettle coming to the boil, really shrill"
  task: diagnose
  answers: {"noise": "whistling"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}]
  text: "like there's a bit of lego bouncing round inside"
  task: diagnose
  answers: {"noise": "rattling"}
- before: ["My hoover is playing up", {click: unknown}]
  text: "horrible grinding, and it stinks of burning too"
  task: diagnose
  answers: {"noise": "grinding", "smell": "burning"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}]
  text: "whisteling"
  task: diagnose
  answers: {"noise": "whistling"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}]
  text: "yes"
  task: diagnose
  answers: {"cuts out": "yes"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}]
  text: "Nope"
  task: diagnose
  answers: {"cuts out": "no"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}]
  text: "Yeah, after five minutes or so. Then I have to wait before it'll go again"
  task: diagnose
  answers: {"cuts out": "yes"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}]
  text: "it keeps going until I turn it off"
  task: diagnose
  answers: {"cuts out": "no"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}]
  text: "I had to restart it three times just doing the stairs"
  task: diagnose
  answers: {"cuts out": "yes"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}]
  text: "no but it does get very hot"
  task: diagnose
  answers: {"cuts out": "no", "runs hot": "yes"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "nothing really"
  task: diagnose
  answers: {"smell": "no smell"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Burning."
  task: diagnose
  answers: {"smell": "burning"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "like old wet towels"
  task: diagnose
  answers: {"smell": "musty"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "I've got a stinking cold so couldn't tell you"
  task: diagnose
  answers: {"smell": "unknown"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "a bit like something's melting, sort of scorched"
  task: diagnose
  answers: {"smell": "burning"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "about half"
  task: diagnose
  answers: {"bin level": "half full"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "I emptied it right before I started"
  task: diagnose
  answers: {"bin level": "nearly empty"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "oh. its absolutely rammed"
  task: diagnose
  answers: {"bin level": "full"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Full, and there's dust blowing out the side"
  task: diagnose
  answers: {"bin level": "full", "dust escapes": "yes"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "hardly anything in it"
  task: diagnose
  answers: {"bin level": "nearly empty"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "weak"
  task: diagnose
  answers: {"suction": "weak"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "It pulls a bit but nothing like when it was new"
  task: diagnose
  answers: {"suction": "weak"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Nearly took my hand off! That end's fine"
  task: diagnose
  answers: {"suction": "strong"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "cant feel a thing"
  task: diagnose
  answers: {"suction": "nothing at all"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "do I need to take the wand off first?"
  task: diagnose
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "all of them"
  task: diagnose
  answers: {"floor": "all floors"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Just the carpet, it does the kitchen tiles fine"
  task: diagnose
  answers: {"floor": "carpet"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "only on the laminate"
  task: diagnose
  answers: {"floor": "hard floor"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "doesn't matter what I use it on"
  task: diagnose
  answers: {"floor": "all floors"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "no"
  task: diagnose
  answers: {"dust escapes": "no"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "yes it does, all over my feet"
  task: diagnose
  answers: {"dust escapes": "yes"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Not that I've noticed"
  task: diagnose
  answers: {"dust escapes": "no"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "whatever goes in the front comes straight out the back"
  task: diagnose
  answers: {"dust escapes": "yes"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "yep"
  task: diagnose
  answers: {"runs hot": "yes"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Just a little warm, same as it's always been"
  task: diagnose
  answers: {"runs hot": "no"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "you could fry an egg on it"
  task: diagnose
  answers: {"runs hot": "yes"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "not sure, I only ever hold the handle"
  task: diagnose
  answers: {"runs hot": "unknown"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Yes, spins fine"
  task: diagnose
  answers: {"brush spins": "yes"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "no its totally wrapped in dog hair"
  task: diagnose
  answers: {"brush spins": "no"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "just flipped it over and it's whizzing round"
  task: diagnose
  answers: {"brush spins": "yes"}
- before: ["My hoover is playing up", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "it doesnt"
  task: diagnose
  answers: {"brush spins": "no"}
- before: ["Help me troubleshoot my vacuum", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "Yes"
  task: diagnose
  answers: {"brush spins": "yes"}
