# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "My bike squeals like mad whenever I brake"
  task: diagnose
  answers: {"sound": "squeak", "braking": "yes"}
- text: "there's a ticking noise from the back wheel of my bike and the gears keep skipping"
  task: diagnose
  answers: {"sound": "click", "where": "rear", "gears": "yes"}
- text: "Bike creaks somewhere around the cranks, much worse when I get out of the saddle"
  task: diagnose
  answers: {"sound": "creak", "where": "middle", "standing": "yes"}
- text: "something on the front of my bike rattles every time I hit a pothole"
  task: diagnose
  answers: {"where": "front", "sound": "rattle", "bumps": "yes"}
- text: "Got caught in a downpour last week and my bicycle has been making a grinding noise ever since"
  task: diagnose
  answers: {"rain": "yes", "sound": "grind"}
- text: "my bike makes a noise but only while I'm pedalling, it's silent when I freewheel"
  task: diagnose
  answers: {"coasting": "no"}
- text: "Annoying squeak on my commuter bike. I oiled the chain yesterday and it shifts fine"
  task: diagnose
  answers: {"sound": "squeak", "oiled": "this week", "gears": "no"}
- text: "Can you help? There's a noise coming from under my bike seat"
  task: diagnose
  answers: {"where": "saddle"}
- text: "rear wheel on my bike has a wobble and that's where this weird noise is coming from"
  task: diagnose
  answers: {"wobble": "yes", "where": "rear"}
- before: ["My bike is making a noise"]
  text: "really high pitched, like a mouse"  # open question: sound
  task: diagnose
  answers: {"sound": "squeak"}
- before: ["I can hear something odd when I ride"]
  text: "like an old wooden floorboard"  # open question: sound
  task: diagnose
  answers: {"sound": "creak"}
- before: ["Help me track down a noise on my bike"]
  text: "tick tick tick, from somewhere near the back wheel"  # open question: sound
  task: diagnose
  answers: {"sound": "click", "where": "rear"}
- before: ["I can hear something odd when I ride"]
  text: "Rough, gritty, metal rubbing on metal"  # open question: sound
  task: diagnose
  answers: {"sound": "grind"}
- before: ["Why is my bike so noisy?"]
  text: "like a tin of loose screws being shaken"  # open question: sound
  task: diagnose
  answers: {"sound": "rattle"}
- before: ["I can hear something odd when I ride"]
  text: "what's the difference between a creak and a squeak?"  # open question: sound
  task: diagnose
  answers: {}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "yes"}, {"click": "yes"}]
  text: "down by my feet"  # open question: where
  task: diagnose
  answers: {"where": "middle"}
- before: ["Why is my bike so noisy?", {"click": "unknown"}]
  text: "Behind me, near the cassette I think"  # open question: where
  task: diagnose
  answers: {"where": "rear"}
- before: ["There's a strange sound coming from my bicycle", {"click": "creak"}]
  text: "right under my bum"  # open question: where
  task: diagnose
  answers: {"where": "saddle"}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "no"}, {"click": "no"}]
  text: "up by the forks, and it's worse on bumpy roads"  # open question: where
  task: diagnose
  answers: {"where": "front", "bumps": "yes"}
- before: ["My bike is making a noise", {"click": "click"}]
  text: "I really can't pin it down"  # open question: where
  task: diagnose
  answers: {"where": "unknown"}
- before: ["I can hear something odd when I ride", {"click": "squeak"}]
  text: "yeah still there"  # open question: coasting
  task: diagnose
  answers: {"coasting": "yes"}
- before: ["Why is my bike so noisy?", {"click": "unknown"}, {"click": "rear"}]
  text: "goes quiet the second my legs stop"  # open question: coasting
  task: diagnose
  answers: {"coasting": "no"}
- before: ["My bike is making a noise", {"click": "grind"}]
  text: "No, it's lovely and silent then"  # open question: coasting
  task: diagnose
  answers: {"coasting": "no"}
- before: ["My bike is making a noise", {"click": "click"}, {"click": "rear"}, {"click": "unknown"}]
  text: "I can hear it rolling downhill with my feet completely still"  # open question: coasting
  task: diagnose
  answers: {"coasting": "yes"}
- before: ["There's a strange sound coming from my bicycle", {"click": "rattle"}, {"click": "unknown"}, {"click": "yes"}]
  text: "Yes, and braking sets it off as well"  # open question: coasting
  task: diagnose
  answers: {"coasting": "yes", "braking": "yes"}
- before: ["Why is my bike so noisy?", {"click": "unknown"}, {"click": "rear"}, {"click": "yes"}]
  text: "it sure does"  # open question: braking
  task: diagnose
  answers: {"braking": "yes"}
- before: ["I can hear something odd when I ride", {"click": "squeak"}, {"click": "yes"}]
  text: "brakes make no difference"  # open question: braking
  task: diagnose
  answers: {"braking": "no"}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "unknown"}]
  text: "the moment I touch the lever"  # open question: braking
  task: diagnose
  answers: {"braking": "yes"}
- before: ["My bike is making a noise", {"click": "grind"}, {"click": "yes"}]
  text: "front or back brake?"  # open question: braking
  task: diagnose
  answers: {}
- before: ["There's a strange sound coming from my bicycle", {"click": "rattle"}, {"click": "unknown"}, {"click": "no"}]
  text: "no, the brakes are new actually"  # open question: braking
  task: diagnose
  answers: {"braking": "no"}
- before: ["Why is my bike so noisy?", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "Way worse, especially up hills"  # open question: standing
  task: diagnose
  answers: {"standing": "yes"}
- before: ["My bike is making a noise", {"click": "click"}, {"click": "rear"}, {"click": "unknown"}, {"click": "no"}]
  text: "about the same sitting or standing"  # open question: standing
  task: diagnose
  answers: {"standing": "no"}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "yes"}]
  text: "dunno, I never ride standing up, bad knees"  # open question: standing
  task: diagnose
  answers: {"standing": "unknown"}
- before: ["Help me track down a noise on my bike", {"click": "rattle"}, {"click": "yes"}, {"click": "no"}, {"click": "yes"}, {"click": "unknown"}]
  text: "it actually goes away when I do that"  # open question: standing
  task: diagnose
  answers: {"standing": "no"}
- before: ["I can hear something odd when I ride", {"click": "creak"}, {"click": "middle"}, {"click": "unknown"}]
  text: "yes and the gears jump too when I do"  # open question: standing
  task: diagnose
  answers: {"standing": "yes", "gears": "yes"}
- before: ["Why is my bike so noisy?", {"click": "creak"}, {"click": "front"}, {"click": "yes"}]
  text: "Definitely"  # open question: bumps
  task: diagnose
  answers: {"bumps": "yes"}
- before: ["Why is my bike so noisy?", {"click": "creak"}, {"click": "saddle"}]
  text: "cobbles make it go absolutely berserk"  # open question: bumps
  task: diagnose
  answers: {"bumps": "yes"}
- before: ["There's a strange sound coming from my bicycle", {"click": "squeak"}, {"click": "yes"}, {"click": "no"}, {"click": "unknown"}, {"click": "no"}]
  text: "not that I've noticed, no"  # open question: bumps
  task: diagnose
  answers: {"bumps": "no"}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "yes"}, {"click": "yes"}, {"click": "no"}]
  text: "Nope. It does get louder when I stand up to pedal though"  # open question: bumps
  task: diagnose
  answers: {"bumps": "no", "standing": "yes"}
- before: ["There's a strange sound coming from my bicycle", {"click": "click"}, {"click": "middle"}]
  text: "no they're smooth as butter"  # open question: gears
  task: diagnose
  answers: {"gears": "no"}
- before: ["My bike is making a noise", {"click": "grind"}, {"click": "no"}]
  text: "it keeps changing gear all by itself"  # open question: gears
  task: diagnose
  answers: {"gears": "yes"}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}]
  text: "They do, mostly on the small cogs"  # open question: gears
  task: diagnose
  answers: {"gears": "yes"}
- before: ["I can hear something odd when I ride", {"click": "squeak"}, {"click": "no"}, {"click": "months ago"}]
  text: "it's a single speed so no"  # open question: gears
  task: diagnose
  answers: {"gears": "no"}
- before: ["My bike is making a noise", {"click": "click"}, {"click": "rear"}]
  text: "Sorry, what do you mean by skip?"  # open question: gears
  task: diagnose
  answers: {}
- before: ["I can hear something odd when I ride", {"click": "squeak"}, {"click": "yes"}, {"click": "yes"}]
  text: "now you mention it, yes"  # open question: rain
  task: diagnose
  answers: {"rain": "yes"}
- before: ["My bike is making a noise", {"click": "grind"}, {"click": "yes"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}, {"click": "unknown"}, {"click": "front"}]
  text: "It lives indoors and I only ever ride in the dry"  # open question: rain
  task: diagnose
  answers: {"rain": "no"}
- before: ["Why is my bike so noisy?", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "yes"}]
  text: "began the day after I hosed it down"  # open question: rain
  task: diagnose
  answers: {"rain": "yes"}
- before: ["Why is my bike so noisy?", {"click": "click"}, {"click": "middle"}, {"click": "no"}, {"click": "yes"}]
  text: "can't remember what the weather was doing"  # open question: rain
  task: diagnose
  answers: {"rain": "unknown"}
- before: ["There's a strange sound coming from my bicycle", {"click": "rattle"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "rear"}, {"click": "yes"}, {"click": "unknown"}]
  text: "No, it was doing it before that"  # open question: rain
  task: diagnose
  answers: {"rain": "no"}
- before: ["Why is my bike so noisy?", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}]
  text: "both run dead straight"  # open question: wobble
  task: diagnose
  answers: {"wobble": "no"}
- before: ["There's a strange sound coming from my bicycle", {"click": "squeak"}, {"click": "yes"}, {"click": "no"}]
  text: "yeah the rim swings side to side by a few mm"  # open question: wobble
  task: diagnose
  answers: {"wobble": "yes"}
- before: ["Why is my bike so noisy?", {"click": "grind"}, {"click": "yes"}, {"click": "no"}]
  text: "I'm at work so can't check right now"  # open question: wobble
  task: diagnose
  answers: {"wobble": "unknown"}
- before: ["Why is my bike so noisy?", {"click": "grind"}, {"click": "yes"}, {"click": "yes"}]
  text: "just tried, neither does"  # open question: wobble
  task: diagnose
  answers: {"wobble": "no"}
- before: ["Why is my bike so noisy?", {"click": "unknown"}, {"click": "rear"}, {"click": "yes"}, {"click": "unknown"}]
  text: "one of them does"  # open question: wobble
  task: diagnose
  answers: {"wobble": "yes"}
- before: ["I can hear something odd when I ride", {"click": "squeak"}, {"click": "yes"}, {"click": "unknown"}, {"click": "no"}]
  text: "did it last night"  # open question: oiled
  task: diagnose
  answers: {"oiled": "this week"}
- before: ["My bike is making a noise", {"click": "grind"}, {"click": "yes"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "about three weeks back"  # open question: oiled
  task: diagnose
  answers: {"oiled": "this month"}
- before: ["I can hear something odd when I ride", {"click": "creak"}, {"click": "middle"}, {"click": "unknown"}, {"click": "yes"}]
  text: "Last summer, embarrassingly"  # open question: oiled
  task: diagnose
  answers: {"oiled": "months ago"}
- before: ["Help me track down a noise on my bike", {"click": "grind"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "yes"}, {"click": "yes"}, {"click": "middle"}]
  text: "not once in its life lol"  # open question: oiled
  task: diagnose
  answers: {"oiled": "never"}
- before: ["I can hear something odd when I ride", {"click": "squeak"}, {"click": "no"}]
  text: "no clue, I bought it second hand"  # open question: oiled
  task: diagnose
  answers: {"oiled": "unknown"}
- before: ["My bike is making a noise", {"click": "click"}, {"click": "rear"}, {"click": "unknown"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}, {"click": "yes"}]
  text: "two days ago, right after the soaking it got in the rain which is when the noise began"  # open question: oiled
  task: diagnose
  answers: {"oiled": "this week", "rain": "yes"}
