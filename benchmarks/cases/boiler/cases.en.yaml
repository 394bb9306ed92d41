# plain; open probe: noise
- before: ["Something is wrong with my boiler"]
  text: "it's a sort of gurgling sound"
  task: diagnose
  answers: {"noise": "gurgling"}

# implied; open probe: noise
- before: ["Something is wrong with my boiler"]
  text: "like someone's hitting the pipes with a hammer"
  task: diagnose
  answers: {"noise": "banging"}

# yes/no and on; open probe: noise
- before: ["Something is wrong with my boiler"]
  text: "No, nothing out of the ordinary, it sounds the same as ever"
  task: diagnose
  answers: {"noise": "none"}

# sloppy; open probe: noise
- before: ["Something is wrong with my boiler"]
  text: "high pitched whisle"
  task: diagnose
  answers: {"noise": "whistling"}

# reason; open probe: noise
- before: ["Something is wrong with my boiler"]
  text: "Loud knocking when it fires up, it woke the baby this morning"
  task: diagnose
  answers: {"noise": "banging"}

# plain; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "0.5 bar"
  task: diagnose
  answers: {"pressure": "low"}

# plain; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "It's reading about 1.5"
  task: diagnose
  answers: {"pressure": "normal"}

# implied; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "the needle is pretty much on zero"
  task: diagnose
  answers: {"pressure": "low"}

# reason; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "Way too high, I had to get a torch to see but it's past the 3"
  task: diagnose
  answers: {"pressure": "high"}

# sloppy; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "in teh green bit"
  task: diagnose
  answers: {"pressure": "normal"}

# plain; open probe: radiators
- before: ["Something is wrong with my boiler", {"click": "gurgling"}]
  text: "They're completely cold"
  task: diagnose
  answers: {"radiators": "all_cold"}

# implied; open probe: radiators
- before: ["Something is wrong with my boiler", {"click": "gurgling"}]
  text: "only the bottom half gets warm"
  task: diagnose
  answers: {"radiators": "cold_top"}

# plain; open probe: radiators
- before: ["Something is wrong with my boiler", {"click": "gurgling"}]
  text: "hot along the top but cold at the bottom"
  task: diagnose
  answers: {"radiators": "cold_bottom"}

# sloppy; open probe: radiators
- before: ["Something is wrong with my boiler", {"click": "gurgling"}]
  text: "freezin all of em"
  task: diagnose
  answers: {"radiators": "all_cold"}

# plain; open probe: affected
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "low"}]
  text: "both I'm afraid"
  task: diagnose
  answers: {"affected": "both"}

# implied; open probe: affected
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "low"}]
  text: "Showers are fine, it's the house that won't warm up"
  task: diagnose
  answers: {"affected": "heating"}

# plain; open probe: affected
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "low"}]
  text: "It's only the hot water"
  task: diagnose
  answers: {"affected": "water"}

# sloppy; open probe: affected
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "low"}]
  text: "neither r working"
  task: diagnose
  answers: {"affected": "both"}

# plain; open probe: onset
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}]
  text: "All of a sudden"
  task: diagnose
  answers: {"onset": "suddenly"}

# implied; open probe: onset
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}]
  text: "It was fine when we went to bed and dead when we got up"
  task: diagnose
  answers: {"onset": "suddenly"}

# implied; open probe: onset
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}]
  text: "been getting worse and worse since about October"
  task: diagnose
  answers: {"onset": "gradually"}

# reason; open probe: onset
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}]
  text: "Gradually I'd say, which is why we put off ringing you"
  task: diagnose
  answers: {"onset": "gradually"}

# yes/no and on; open probe: leak
- before: ["Something is wrong with my boiler", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "Yes, there's a little puddle on the worktop underneath it"
  task: diagnose
  answers: {"leak": "yes"}

# implied; open probe: leak
- before: ["Something is wrong with my boiler", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "all dry as far as I can see"
  task: diagnose
  answers: {"leak": "no"}

# implied; open probe: leak
- before: ["Something is wrong with my boiler", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "I've had to put a bucket under it"
  task: diagnose
  answers: {"leak": "yes"}

# sloppy; open probe: leak
- before: ["Something is wrong with my boiler", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "nope no leeks"
  task: diagnose
  answers: {"leak": "no"}

# plain; open probe: thermostat
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "normal"}]
  text: "yes it is"
  task: diagnose
  answers: {"thermostat": "yes"}

# implied; open probe: thermostat
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "normal"}]
  text: "It's totally blank"
  task: diagnose
  answers: {"thermostat": "no"}

# yes/no and on; open probe: thermostat
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "normal"}]
  text: "Yeah, no problem there, it says 16 degrees"
  task: diagnose
  answers: {"thermostat": "yes"}

# reason; open probe: thermostat
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "normal"}]
  text: "It isn't, probably because we've never changed the batteries"
  task: diagnose
  answers: {"thermostat": "no"}

# implied; open probe: code
- before: ["Something is wrong with my boiler", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "It's flashing F22"
  task: diagnose
  answers: {"code": "yes"}

# yes/no and on; open probe: code
- before: ["Something is wrong with my boiler", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "No, it just shows the temperature like it normally does"
  task: diagnose
  answers: {"code": "no"}

# sloppy; open probe: code
- before: ["Something is wrong with my boiler", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "ye e119"
  task: diagnose
  answers: {"code": "yes"}

# plain; open probe: code
- before: ["Something is wrong with my boiler", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "there isn't one"
  task: diagnose
  answers: {"code": "no"}

# yes/no and on; open probe: topped_up
- before: ["Something is wrong with my boiler", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "Yes, my husband did it last weekend"
  task: diagnose
  answers: {"topped_up": "yes"}

# reason; open probe: topped_up
- before: ["Something is wrong with my boiler", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "I haven't, I wouldn't know how to"
  task: diagnose
  answers: {"topped_up": "no"}

# implied; open probe: topped_up
- before: ["Something is wrong with my boiler", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "twice this week already"
  task: diagnose
  answers: {"topped_up": "yes"}

# plain; open probe: topped_up
- before: ["Something is wrong with my boiler", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "not recently"
  task: diagnose
  answers: {"topped_up": "no"}

# implied; open probe: freezing
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "It was minus 4 here last night"
  task: diagnose
  answers: {"freezing": "yes"}

# yes/no and on; open probe: freezing
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "No it's been quite mild, just a lot of rain"
  task: diagnose
  answers: {"freezing": "no"}

# plain; open probe: freezing
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "it certainly has"
  task: diagnose
  answers: {"freezing": "yes"}

# sloppy; open probe: freezing
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}, {"click": "gradually"}, {"click": "both"}]
  text: "nah not realy"
  task: diagnose
  answers: {"freezing": "no"}

# don't know; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "No idea, I can't find a gauge on it anywhere"
  task: diagnose
  answers: {"pressure": "unknown"}

# don't know; open probe: topped_up
- before: ["Something is wrong with my boiler", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "couldn't tell you, the landlord deals with all that"
  task: diagnose
  answers: {"topped_up": "unknown"}

# don't know; open probe: onset
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "high"}]
  text: "Not sure, we only moved in on Saturday"
  task: diagnose
  answers: {"onset": "unknown"}

# don't know; open probe: code
- before: ["Something is wrong with my boiler", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "dunno im at work atm"
  task: diagnose
  answers: {"code": "unknown"}

# question back; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "Which one is the pressure gauge? There are two dials"
  task: diagnose

# question back; open probe: topped_up
- before: ["Something is wrong with my boiler", {"click": "gurgling"}, {"click": "all_cold"}]
  text: "what do you mean by topped up?"
  task: diagnose

# question back; open probe: thermostat
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "normal"}]
  text: "Is that the little box on the wall in the hall?"
  task: diagnose

# question back; open probe: leak
- before: ["Something is wrong with my boiler", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "Is it dangerous if it's leaking?"
  task: diagnose

# person; open probe: radiators
- before: ["Something is wrong with my boiler", {"click": "gurgling"}]
  text: "Can I just speak to one of your engineers please"
  task: diagnose
  then: handoff

# person; open probe: code
- before: ["Something is wrong with my boiler", {"click": "banging"}, {"click": "normal"}, {"click": "all_cold"}]
  text: "this is taking too long, put me through to a real person"
  task: diagnose
  then: handoff

# two answers; open probe: noise
- before: ["Something is wrong with my boiler"]
  text: "It's banging and there's water dripping from underneath"
  task: diagnose
  answers: {"noise": "banging", "leak": "yes"}

# two answers; open probe: pressure
- before: ["Something is wrong with my boiler", {"click": "none"}]
  text: "Pressure is low and there's an error code showing too"
  task: diagnose
  answers: {"pressure": "low", "code": "yes"}

# two answers; open probe: leak
- before: ["Something is wrong with my boiler", {"click": "whistling"}, {"click": "all_cold"}, {"click": "low"}]
  text: "No leaks, but I did top it up a fortnight ago"
  task: diagnose
  answers: {"leak": "no", "topped_up": "yes"}

# two answers; open probe: thermostat
- before: ["Something is wrong with my boiler", {"click": "none"}, {"click": "normal"}]
  text: "The screen's off. Hot water is fine by the way, it's just the heating"
  task: diagnose
  answers: {"thermostat": "no", "affected": "heating"}

# opening
- text: "Hi, we've got no heating or hot water and the boiler is showing a fault code"
  task: diagnose
  answers: {"affected": "both", "code": "yes"}

# opening
- text: "my boiler keeps gurgling and the radiators are cold at the top"
  task: diagnose
  answers: {"noise": "gurgling", "radiators": "cold_top"}

# opening
- text: "Boiler is leaking and the pressure has dropped to 0.3, can you help?"
  task: diagnose
  answers: {"leak": "yes", "pressure": "low"}

# opening
- text: "Our boiler suddenly packed in this morning. It's minus 6 outside"
  task: diagnose
  answers: {"onset": "suddenly", "freezing": "yes"}
