# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "Our wifi slows to a crawl every evening"
  task: diagnose
  answers: {"symptom": "slow", "time of day": "evenings"}
- text: "my laptop keeps getting kicked off the wifi, everything else in the house is fine"
  task: diagnose
  answers: {"symptom": "drops out", "devices": "one device"}
- text: "Phone says connected but no internet, and the router has a red light on"
  task: diagnose
  answers: {"symptom": "no internet", "router light": "red"}
- text: "Wifi cuts out whenever someone uses the microwave"
  task: diagnose
  answers: {"symptom": "drops out", "microwave": "yes"}
- text: "hi the internet is really slow on all our devices, rebooted the router and it made no difference"
  task: diagnose
  answers: {"symptom": "slow", "devices": "all devices", "restart helps": "no"}
- text: "I've got a seven year old router and the wifi is painfully slow, though ethernet is fine"
  task: diagnose
  answers: {"router age": "over 5 years", "symptom": "slow", "cable": "yes"}
- text: "Terrible wifi upstairs, it's fine when I'm right by the router"
  task: diagnose
  answers: {"better near router": "yes"}
- text: "wifi disconnects at totally random times. router lives in the hall cupboard if that matters"
  task: diagnose
  answers: {"symptom": "drops out", "time of day": "at random", "router place": "in a cupboard"}
- text: "None of our devices can join the wireless network"
  task: diagnose
  answers: {"symptom": "can't join", "devices": "all devices"}
- before:
    - "Why is my wifi so poor?"
  # open question: time of day
  text: "after dinner, from about 7 till bedtime"
  task: diagnose
  answers: {"time of day": "evenings"}
- before:
    - "Something is wrong with our wireless network"
  # open question: time of day
  text: "theres no pattern that I can see"
  task: diagnose
  answers: {"time of day": "at random"}
- before:
    - "I'm having trouble with the wifi"
  # open question: time of day
  text: "Morning, noon and night, makes no odds"
  task: diagnose
  answers: {"time of day": "all day"}
- before:
    - "Can you help me sort out my internet?"
  # open question: time of day
  text: "9 to 5 when I'm trying to work, and it's on every device"
  task: diagnose
  answers: {"time of day": "daytime", "devices": "all devices"}
- before:
    - "My home Wi-Fi is bad"
  # open question: time of day
  text: "only moved in yesterday so too early to say"
  task: diagnose
  answers: {"time of day": "unknown"}
- before:
    - "Why is my wifi so poor?"
    - click: "all day"
  # open question: better near router
  text: "Much better yeah"
  task: diagnose
  answers: {"better near router": "yes"}
- before:
    - "I'm having trouble with the wifi"
    - click: "evenings"
    - click: "no"
    - click: "no"
    - click: "yes"
  # open question: better near router
  text: "no, I can be sat on top of it and it's still rubbish"
  task: diagnose
  answers: {"better near router": "no"}
- before:
    - "I'm having trouble with the wifi"
    - click: "evenings"
    - click: "yes"
    - click: "yes"
  # open question: better near router
  text: "I end up taking all my calls in the hall beside it because that's the only place it works"
  task: diagnose
  answers: {"better near router": "yes"}
- before:
    - "My home Wi-Fi is bad"
    - click: "evenings"
    - click: "yes"
    - click: "no"
  # open question: better near router
  text: "how close do you mean?"
  task: diagnose
- before:
    - "Can you help me sort out my internet?"
    - click: "daytime"
    - click: "slow"
    - click: "yes"
  # open question: better near router
  text: "Makes no difference. Neither does rebooting it"
  task: diagnose
  answers: {"better near router": "no", "restart helps": "no"}
- before:
    - "Why is my wifi so poor?"
    - click: "at random"
    - click: "orange"
    - click: "yes"
  # open question: symptom
  text: "pages take forever to load"
  task: diagnose
  answers: {"symptom": "slow"}
- before:
    - "My home Wi-Fi is bad"
    - click: "daytime"
  # open question: symptom
  text: "It'll be working and then I lose the connection, then it comes back, over and over"
  task: diagnose
  answers: {"symptom": "drops out"}
- before:
    - "Something is wrong with our wireless network"
    - click: "at random"
    - click: "green"
  # open question: symptom
  text: "I pick the network, put the password in and it just says unable to connect"
  task: diagnose
  answers: {"symptom": "can't join"}
- before:
    - "My home Wi-Fi is bad"
    - click: "evenings"
    - click: "no"
    - click: "yes"
  # open question: symptom
  text: "full bars, but no website will open at all"
  task: diagnose
  answers: {"symptom": "no internet"}
- before:
    - "Can you help me sort out my internet?"
    - click: "all day"
    - click: "no"
  # open question: symptom
  text: "Just sluggish, and only on my iPad"
  task: diagnose
  answers: {"symptom": "slow", "devices": "one device"}
- before:
    - "Why is my wifi so poor?"
    - click: "daytime"
    - click: "slow"
  # open question: cable
  text: "it does"
  task: diagnose
  answers: {"cable": "yes"}
- before:
    - "Something is wrong with our wireless network"
    - click: "at random"
    - click: "off"
  # open question: cable
  text: "No, wired is just as bad"
  task: diagnose
  answers: {"cable": "no"}
- before:
    - "Can you help me sort out my internet?"
    - click: "at random"
    - click: "red"
  # open question: cable
  text: "The desktop is hardwired and never has any trouble"
  task: diagnose
  answers: {"cable": "yes"}
- before:
    - "My home Wi-Fi is bad"
    - click: "evenings"
  # open question: cable
  text: "don't have a cable so can't test that"
  task: diagnose
  answers: {"cable": "unknown"}
- before:
    - "Something is wrong with our wireless network"
    - click: "at random"
    - click: "orange"
    - click: "no"
  # open question: cable
  text: "which socket would I plug it into?"
  task: diagnose
- before:
    - "My home Wi-Fi is bad"
    - click: "daytime"
    - click: "can't join"
    - click: "one device"
  # open question: cable
  text: "yes, no problems at all over ethernet"
  task: diagnose
  answers: {"cable": "yes"}
- before:
    - "Why is my wifi so poor?"
    - click: "at random"
  # open question: router light
  text: "stays green like nothing's wrong"
  task: diagnose
  answers: {"router light": "green"}
- before:
    - "I'm having trouble with the wifi"
    - click: "daytime"
    - click: "can't join"
    - click: "all devices"
  # open question: router light
  text: "goes a sort of yellowy amber"
  task: diagnose
  answers: {"router light": "orange"}
- before:
    - "My home Wi-Fi is bad"
    - click: "all day"
    - click: "no"
    - click: "drops out"
  # open question: router light
  text: "the whole thing goes dark"
  task: diagnose
  answers: {"router light": "off"}
- before:
    - "Why is my wifi so poor?"
    - click: "all day"
    - click: "no"
    - click: "no internet"
  # open question: router light
  text: "Flashing red, and turning it off and on again doesn't help"
  task: diagnose
  answers: {"router light": "red", "restart helps": "no"}
- before:
    - "My home Wi-Fi is bad"
    - click: "daytime"
    - click: "can't join"
    - click: "one device"
    - click: "no"
  # open question: router light
  text: "never thought to look tbh"
  task: diagnose
  answers: {"router light": "unknown"}
- before:
    - "Why is my wifi so poor?"
    - click: "daytime"
    - click: "drops out"
  # open question: restart helps
  text: "Yes but only for an hour or so"
  task: diagnose
  answers: {"restart helps": "yes"}
- before:
    - "Can you help me sort out my internet?"
    - click: "at random"
    - click: "orange"
  # open question: restart helps
  text: "tried that five times already, same thing"
  task: diagnose
  answers: {"restart helps": "no"}
- before:
    - "Can you help me sort out my internet?"
    - click: "daytime"
    - click: "no internet"
  # open question: restart helps
  text: "unplugging it buys me about a day"
  task: diagnose
  answers: {"restart helps": "yes"}
- before:
    - "Why is my wifi so poor?"
    - click: "at random"
    - click: "green"
    - click: "slow"
  # open question: restart helps
  text: "nope"
  task: diagnose
  answers: {"restart helps": "no"}
- before:
    - "Why is my wifi so poor?"
    - click: "daytime"
    - click: "can't join"
    - click: "a few devices"
  # open question: restart helps
  text: "Will I lose my settings if I do that?"
  task: diagnose
- before:
    - "Something is wrong with our wireless network"
    - click: "daytime"
    - click: "can't join"
  # open question: devices
  text: "phones, laptops, telly, the lot"
  task: diagnose
  answers: {"devices": "all devices"}
- before:
    - "My home Wi-Fi is bad"
    - click: "all day"
    - click: "no"
    - click: "can't join"
  # open question: devices
  text: "only my work laptop"
  task: diagnose
  answers: {"devices": "one device"}
- before:
    - "My home Wi-Fi is bad"
    - click: "unknown"
    - click: "no internet"
  # open question: devices
  text: "The tablet and the Xbox. Our phones are ok"
  task: diagnose
  answers: {"devices": "a few devices"}
- before:
    - "Can you help me sort out my internet?"
    - click: "at random"
    - click: "off"
    - click: "yes"
  # open question: devices
  text: "I haven't found one that doesn't"
  task: diagnose
  answers: {"devices": "all devices"}
- before:
    - "Something is wrong with our wireless network"
    - click: "all day"
    - click: "yes"
  # open question: router place
  text: "shut away under the stairs with the fuse box, door closed"
  task: diagnose
  answers: {"router place": "in a cupboard"}
- before:
    - "Something is wrong with our wireless network"
    - click: "evenings"
    - click: "yes"
    - click: "no"
    - click: "yes"
    - click: "drops out"
  # open question: router place
  text: "tucked round the back of the telly"
  task: diagnose
  answers: {"router place": "behind the TV"}
- before:
    - "My home Wi-Fi is bad"
    - click: "daytime"
    - click: "slow"
    - click: "no"
    - click: "no"
    - click: "no"
    - click: "yes"
  # open question: router place
  text: "On the carpet next to the phone socket. Only got it six months ago"
  task: diagnose
  answers: {"router place": "on the floor", "router age": "under 2 years"}
- before:
    - "Why is my wifi so poor?"
    - click: "evenings"
    - click: "yes"
    - click: "no"
    - click: "yes"
    - click: "slow"
  # open question: router place
  text: "top of the bookcase, nothing around it"
  task: diagnose
  answers: {"router place": "in the open"}
- before:
    - "I'm having trouble with the wifi"
    - click: "daytime"
    - click: "drops out"
    - click: "yes"
  # open question: heavy use
  text: "I have two teenagers and they're never off Netflix and Fortnite"
  task: diagnose
  answers: {"heavy use": "yes"}
- before:
    - "I'm having trouble with the wifi"
    - click: "at random"
    - click: "red"
    - click: "no"
    - click: "yes"
  # open question: heavy use
  text: "No, I live alone and only check my email"
  task: diagnose
  answers: {"heavy use": "no"}
- before:
    - "Can you help me sort out my internet?"
    - click: "daytime"
    - click: "slow"
    - click: "no"
  # open question: heavy use
  text: "yeah usually"
  task: diagnose
  answers: {"heavy use": "yes"}
- before:
    - "I'm having trouble with the wifi"
    - click: "daytime"
    - click: "drops out"
    - click: "no"
    - click: "no"
  # open question: heavy use
  text: "Who knows what my housemates get up to"
  task: diagnose
  answers: {"heavy use": "unknown"}
- before:
    - "I'm having trouble with the wifi"
    - click: "evenings"
    - click: "no"
  # open question: heavy use
  text: "it happens even when everyone else is out and nothing's running"
  task: diagnose
  answers: {"heavy use": "no"}
- before:
    - "I'm having trouble with the wifi"
    - click: "at random"
    - click: "green"
    - click: "drops out"
  # open question: microwave
  text: "Funny you should say that, yes it does!"
  task: diagnose
  answers: {"microwave": "yes"}
- before:
    - "Something is wrong with our wireless network"
    - click: "at random"
    - click: "orange"
    - click: "no"
    - click: "yes"
    - click: "one device"
  # open question: microwave
  text: "we don't even own one"
  task: diagnose
  answers: {"microwave": "no"}
- before:
    - "Something is wrong with our wireless network"
    - click: "daytime"
    - click: "drops out"
    - click: "no"
    - click: "yes"
    - click: "yes"
    - click: "behind the TV"
  # open question: microwave
  text: "my Zoom dies every time my wife heats up her lunch"
  task: diagnose
  answers: {"microwave": "yes"}
- before:
    - "Something is wrong with our wireless network"
    - click: "at random"
    - click: "green"
    - click: "unknown"
    - click: "all devices"
  # open question: microwave
  text: "what's the microwave got to do with it?"
  task: diagnose
- before:
    - "My home Wi-Fi is bad"
    - click: "all day"
    - click: "yes"
    - click: "in a cupboard"
    - click: "yes"
    - click: "slow"
  # open question: router age
  text: "had it since 2018"
  task: diagnose
  answers: {"router age": "over 5 years"}
- before:
    - "Can you help me sort out my internet?"
    - click: "evenings"
    - click: "yes"
    - click: "no"
    - click: "yes"
    - click: "slow"
    - click: "in the open"
  # open question: router age
  text: "three years, give or take"
  task: diagnose
  answers: {"router age": "2 to 5 years"}
- before:
    - "My home Wi-Fi is bad"
    - click: "all day"
    - click: "yes"
    - click: "on the floor"
    - click: "yes"
    - click: "slow"
  # open question: router age
  text: "practically new, they sent it at Christmas"
  task: diagnose
  answers: {"router age": "under 2 years"}
