# What simulated visitors say. Each takes one wording of a list at random.
say:
  request: ["I'd like to {task}", "Can you help me {task}?"]
  question: ["Can you tell me about {topic}?", "I'd like to know about {topic}", "What can you say about {topic}?"]
  section: ["{heading}, in {title}"]
  value: ["{value}", "{value}", "{value}, please"]
  text: ["{value}"]
  named: ["The {slot} is {value}"]
  joined: ["{first}. {second}"]
  correction: ["Sorry, the {slot} should be {value}", "Actually, change the {slot} to {value}", "No wait, make the {slot} {value}"]
  agree: ["Yes", "Yes, that's right", "Looks good"]
  cancel: ["No, cancel that", "Cancel"]
  event: ["{topic} in {when}"]
  no_event: ["Nothing else comes to mind", "Skip this one"]
  digression:
    - What's the weather like today?
    - Who won the match last night?
    - Do you know a good film?
    - How tall is Mount Everest?
    - Hang on, someone is at the door
    - Are you a robot?

# Babel's pattern for each type.
formats: {date: "d MMMM y", time: "h:mm a", datetime: "d MMMM y 'at' h:mm a", month: "MMMM y"}

# For a text slot whose examples show no value: the first kind that its name or label matches.
texts:
  - {match: 'name\b|\bwho\b', values: [Maya Patel, Tom Becker, Grace Okafor, Luis Romero]}
  - {match: 'city|town|place|origin|destination|location|where', values: [Bristol, Chicago, Dublin, Melbourne]}
  - {match: 'address|street', values: [12 Mill Lane, 40 Station Road, 7 Park Avenue]}
  - {match: 'number|\bid\b|code|reference|order|account', values: [A48213, B70592, K31864]}
  - {match: '', values: [The same as last time, It started on the left side, The large blue one]}
email: [maya@example.com, tom.becker@example.org, grace.o@example.net]
phone: ["+442079460958", "+442079460123", "+12025550143"]
url: ["https://example.com/shop", "https://example.org/about"]
