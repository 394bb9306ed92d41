# How a waypoint becomes something that a visitor would type. In each list of rules, the first whose
# `match` fits the whole text is used, and its wordings take turns.
limit: 120
pushy: [act now, don't miss, limited time, limited offer, hurry, last chance, buy now, best deal, special offer, sign up now, you should, you must, you won't regret]

# What a description may begin with before it names its subject.
visitor: "^(?:(?:the|a|our) )?(?:visitors?|users?|customers?|readers?|clients?|employees?|new (?:hires?|starters?)|they)(?: (?:should|will|must))? "
# Where a description goes on to a second thing, which one short question cannot hold.
second: '(?:,? and (?:also )?(?:knows?|understands?|has|have|is|can|sees?|feels?)|, and) .*'
persons:
  {we are: you are, we're: you're, we've: you've, we: you, We: You, us: you, our: your, Our: Your, ours: yours,
   they are: I am, they're: I'm, they were: I was, they: I, their: my, themselves: myself}

# In a note's title, the owner speaks to the visitor.
title_persons: {your: my, Your: My, you: I, our: your, Our: Your, us: you, we: you}

subjects:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: '(?:has|gets) an? (?:\w+ )?(?:idea|sense|picture|feel) (?:of|for) (?P<what>(?:how|what|why|when|where|who) .+)', say: "Can you tell me {what}?"}
  - {match: '(?:feels?|is|are) (?:ready|prepared) for (?P<what>.+)', say: "How do I prepare for {what}?"}
  - match: '(?:(?:has |have )?(?:knows?|understands?|understood|learns?|learned|learnt|sees?|seen|finds? out|found out|discovers?|grasps?|is aware of|reads?|hears?|heard|asks?)(?: about)? )?(?P<how>how|where|when|who) to (?P<what>.+)'
    say: ["{how} do I {what}?", "{how} would I {what}?"]
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??(?P<how>how|when|where|why) (?P<who>you|I) (?P<verb>can|should|are|will) (?P<what>.+)'
    say: "{how} {verb} {who} {what}?"
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??(?P<how>how(?: much| long)?|when|where|why|what) (?P<who>you|I) (?P<what>(?:work|do|make|build|charge|offer|run|get|take|handle|price|use|need|start|hire|help|choose|pay|book|earn)\b.*)'
    say: "{how} do {who} {what}?"
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??how (?P<who>(?:(?!and )[\w''-]+ ){0,3}?[\w''-]+) works'
    say: "How does {who} work?"
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??how (?P<who>(?!to )[\w'' -]+[^su]s) work'
    say: "How do {who} work?"
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??(?P<how>how|when|why|where) (?P<who>(?!much |many |long |to )(?:(?!and )[\w''-]+ ){0,3}?[\w''-]+) (?P<verb>is|are) (?P<what>(?!.*\b(?:how|what|when|is|are)\b).+)'
    say: "{how} {verb} {who} {what}?"
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??(?P<what>what (?:makes|sets|happens|counts) .+)'
    say: "{what}?"
  - match: '(?:(?:has |have )?\w+(?: out| aware of)?(?: about)? )??(?P<what>(?:how|what|why|when|where|who|which|whether) .+)'
    say: ["Can you tell me {what}?", "I'd like to know {what}."]
  - {match: '(?:has |have )?\w+(?: aware)? that (?P<what>.+)', say: "Is it true that {what}?"}
  - {match: '(?:(?:has |have )?seen|sees?|looks? at|has looked at|views?) (?P<what>.+)', say: ["Can I see {what}?", "Can you show me {what}?"]}
  - {match: '(?:meets?|has met) (?P<what>.+)', say: "Can you tell me about {what}?"}
  - match: '(?:has |have )?(?:knows?|understands?|understood|learns?|learned|learnt|finds? out|found out|discovers?|grasps?|appreciates?|explores?|(?:is|are|feels?) \w+(?= about| of| with)|reads?|hears?|heard|asks?|gets? to know)(?: (?:about|of|with))? (?P<what>.+)'
    say: &about ["Can you tell me about {what}?", "Tell me about {what}."]
  - {match: '(?:can|is able to) (?P<what>.+)', say: "How do I {what}?"}
  - {match: 'gets (?P<what>(?:started|set up|paid|help)\b.*)', say: "How do I get {what}?"}
  - {match: '\w+s (?P<what>(?:the|your|my) .+)', say: *about}
  # It begins with some other verb, so the evidence's own title will read better.
  - {match: '(?:has|have|is|are|was|should|will|wants?|never|\w+n''t) .+|\w+[^su]s (?!(?:and|or|of|for|in|at|by|&) ).+', say: ""}
  - {match: '(?P<what>.+)', say: *about}

# For the title or a heading of the evidence.
names:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - {match: '(?P<verb>find|contact|visit|reach|join|book|pay|work|start|cancel|order|park)ing (?P<what>.+)', say: "How do I {verb} {what}?"}
  - {match: '(?P<how>how|where|when) to (?P<what>.+)', say: "{how} do I {what}?"}
  - {match: '(?P<what>(?:get|book|request|apply|submit|set up|use|find|choose|make|report|join|create) .+)', say: "How do I {what}?"}
  - {match: '(?P<what>(?:how|what|why|when|where|who) .+)', say: "Can you tell me {what}?"}
  - {match: '(?:about |intro(?:duction)? to )?(?P<what>[^:\d].+)', say: ["Can you tell me about {what}?", "Tell me about {what}."]}
any_name: "Can you tell me about “{what}”?"

actions:
  - {match: '(?P<what>.+\?)', say: "{what}"}
  - match: '(?:has |have |wants to )?(?P<verb>book|request|order|open|start|sign|get|send|ask|contact|call|talk|speak|visit|join|find|buy|register|submit|report|enrol|set|plan|pick|meet|chat|check|email|claim)(?:s|ed)? (?P<what>.+)'
    say: ["I'd like to {verb} {what}.", "Can I {verb} {what}?"]
  - match: '(?:wants to )?(?P<verb>schedule|arrange|reserve|make|file|leave|subscribe|raise|create|take|hire|choose|place|give)s? (?P<what>.+)'
    say: ["I'd like to {verb} {what}.", "Can I {verb} {what}?"]
any_action: "Can you help me with this: {what}?"
