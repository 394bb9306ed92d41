# What the local language listens for. Each list is one regular expression over lower-case text,
# with `|` between its lines. It matches whole words only.

lists:
  # A message made only of `yes` and `yes_filler` confirms. Anything else does not.
  "yes":
    - yes+|yeah|yep|yup|yea|y|aye|ok(?:ay|ey)?|sure|correct|right|exactly|absolutely|definitely|certainly|indeed|of course
    - confirm(?:ed)?|approved?|agreed?|affirmative|go ahead|go for it|proceed|do it|do that|please do|submit|send it|book it|run it
    - good|great|fine|perfect|alright|all right|excellent|lovely|works?|lgtm|spot on|let'?s go|👍
  yes_filler:
    - please|thanks?|thank you|a lot|very much|so much|that'?s?|this|it'?s?|is|all|sounds?|looks?|seems|to me|for me|with me
    - i'?m|i am|i|with|will|would|be|and|just|very|totally|everything|now|then|let'?s|the details are
  # After an answer to the visitor's own question, these may only take note of that.
  takes_note: ["ok(?:ay|ey)?|right|good|great|fine|perfect|alright|all right|excellent|lovely|cool|nice|got it|i see|(?:good|nice) to know|understood|cheers|ah|oh|👍"]
  determiner: ["the|my|our|an?"]
  definite: ["the|my|our"]
  # Stands around the name of a language that is asked for.
  speaks: ["speak|talk|chat|write|reply|answer|respond|continue|switch|understand|language"]
  "no": ["no+|false|nope|nah|n|not (?:really|at all|quite)|negative|never|none|👎"]

  polite: ["please|pls|thanks?(?: you)?|ok(?:ay)?|oh|actually"]
  cancel: ["cancel(?: (?:it|that|this))?|never ?mind|nvm|forget it|stop|quit|abort|exit"]
  leaves: ["leave (?:it|this|that)|give up|pass|bin|ditch|abandon|call it off|elsewhere|somewhere else|(?:another|some other) (?:time|day)|later|from (?:the )?(?:scratch|top|start|beginning)|over|again|afresh"]
  restart: ["start (?:over|again)|restart|reset"]
  undo: ["undo(?: that)?|(?:go )?back"]
  handoff: ["(?:a )?(?:real |live )?(?:person|human|agent)|operator|representative"]
  no_preference:
    - no (?:particular |strong |special )?preferences?|(?:don'?t|do not) (?:really )?(?:care|mind|have a preference)|(?:doesn'?t|does not) (?:really )?matter|whatever|whichever|whenever
    - 'any(?:thing|where|time|one)?(?: \w+){0,2} (?:is (?:fine|ok|okay|good)|will do|works)|^any(?:thing|where|time)?(?=\W*$)|either(?: one| way)?(?= is|\W*$)|up to you|you (?:choose|pick|decide)'
    - 'skip|not fussed|not picky|(?:don''?t|do not|can''?t) (?:know|remember(?: the name)?)|no idea|dunno|idk|not sure(?: yet)?(?=\W*$)|the default'
  none_of_these: ["none(?: of (?:these|those|them|the above))?|neither(?: of (?:these|those|them))?|something else"]
  ordinal_filler: ["option|choice|number|answer|please"]
  earliest: ["earliest|soonest"]
  latest: ["latest"]
  a_day: ["date|day"]
  ends_a_name: []
  a_name: ["name|number|address"]
  adds: ["add"]
  switches: ["switch|now|new one"]
  opener: ["and|but|so|also|btw|by the way|oh|wait|first|just"]
  subject: ["you|i|i'm|i've|we|we're|it|it's|that|that's|yes|ok|okay|sounds"]
  a_time: ["time"]
  retracts: ["i mean|i meant|no wait|oops|sorry|that's wrong"]
  replaced_by: ["to|for|with|into|by"]
  excepts: ["any\\w*(?: \\w+)?|everything|all"]
  narrates: ["since|he|she|was|were|had|been|happened|started|broke"]
  numbered: ["invoice|order|number|no\\.?|room|ref|reference|id|ticket|account|flight"]
  # Gives up what was arranged before, and does not merely alter it.
  calls_off: ["(?<!got |was )(?<!been )canc(?:el|le)\\w*|(?:remove|get rid of) (?:my|our|the|that) (?:booking|order|reservation|appointment)|pull(?:ing)? out|take (?:me|us|it) (?:off|out of)|call (?:\\w+ ){0,3}off|scrap|delete|withdraw|unbook|no longer (?:need|want)|(?:(?:don't|do not|won't) (?:need|want)|no need for) (?:\\w+ ){1,4}(?:any ?more|after all)"]
  please_dont: ["(?:nearly|almost|going to|about to) cancel\\w*(?=.* but )|(?:do not|don'?t|not|never|no need to) (?:\\w+ ){0,2}cancel\\w*|but (?:please )?(?:do not|don'?t)(?=\\W*(?:[,.!]|$))"]
  # Asks for one more of the whole thing.
  anew: ["(?:another|a second|new|separate|an additional|one more) (?:one|booking|order|reservation|appointment|request)|(?:book|order|reserve|hire|rent) (?:\\w+ )?(?:another|again)"]
  undoes: ["cancel|delete|unsubscribe|reschedule"]
  by_now: ["now|after all|turns out"]
  more_before: ["add|another|plus"]
  more_after: ["more|extra"]
  fewer_before: ["minus"]
  fewer_after: ["less|fewer|(?:\\w+ ){0,3}(?:dropped out|can'?t (?:come|make it))"]
  # These move a day or a time that is held.
  later_before: ["(?:(?:push|put|move)\\w*(?: \\w+){0,2} back|(?:postpone|delay)(?: \\w+){0,2}?|later)(?: by)?"]
  later_after: ["later"]
  earlier_before: ["(?:(?:bring|move)(?: \\w+){0,2} forward|earlier)(?: by)?"]
  earlier_after: ["earlier|sooner"]
  excess: ["too (?:much|many|few|long|short|early|late)"]
  another: ["another|a second"]
  ones_own: ["my|our"]
  wishes: ["i (?:like|love|prefer|fancy|feel like)|in the mood|craving|looking for|would be|will be|sounds"]
  invites: ["describe|description|explain|wrong|happen(?:ed|ing)|tell (?:us|me)|why|anything else|problem"]
  quantity: []
  everything: ["all of (?:them|these|those|the above)|all|both|everything"]

  instead: ["instead(?! of)|rather(?! than)|switch to|forget (?:it|that|about that)|never ?mind|scrap that|scratch that|changed my mind|on second thoughts?|replace"]
  correction: ["actually|i mean|i meant|sorry|no wait|wait|(?:hang|hold) on(?! to)|oops|make (?:it|that)|rather|^no"]
  also: ["also|as well|too(?=\\W*$)|in addition|additionally|after that|afterwards?|and then|another thing|while (?:you'?re|we'?re|i'?m) at it|plus"]
  finish_first: ["later|after|finish|both|next|first"]
  joiner: ["and also|and then|after that|as well as|also|and|plus|then"]
  request: ["i(?:'d| would) (?:also |rather |really )?(?:like|love|prefer)|i (?:also |just |really )?(?:want|need|wanna)|get me|(?:can|could|would|will) you|(?:can|could|may|should) i|help me|let'?s|please \\w+"]

  # Questions that ask for information, and so give no value. A `proposal` only looks like one.
  open_question: ["what'?s?|where'?s?|when(?:'s|s|(?! (?:it|i|we|they)\\b))|why|who'?s?|whose|which|how'?s?|(?:can|could|will|would) you (?:please )?tell me|tell me|do you know|i wonder"]
  closed_question: ["(?:is|are|was|were|do|does|did|can|could|will|would|should|may|have|has) (?:i|you|we|it|they|he|she|there|this|that|these|those|the|my|your)|is|are|does"]
  proposal: ["(?:what|how) about|what if|why not|(?:can|could|would|will|may) (?:you|we|i|it)(?! (?:please )?(?:tell|explain|ask))|is it possible|do you have"]
  question_inside: []
  elides: ["^\\W*(?:and|or|for|but)"]

  # A negator reaches a value across `negation_gap` words only: "can't reach the vpn" negates nothing.
  negator: ["not|nothing(?= too| very)|never|without|except|excluding|exclude|instead of|rather than|other than|any\\w*(?: \\w+)? but|everything but|all but|neither|nor|no longer|no more|no need for|cannot|[a-z]{1,6}n't|dont|cant|isnt|arent|doesnt|non"]
  rules_out: ["(?:no|not|without|isn'?t|never)(?: (?:an?|any|very|that|really|so|signs? of))?|(?:don'?t|do not|can'?t|cannot) (?:have|see|smell|feel)(?: an?y?)?"]
  bare_negator: ["no|zero"]
  remover: ["remove|drop(?!(?: it| them)?[ -]?(?:off|in|by|round)\\b)|delete|take (?:out|off|away)|get rid of|leave out|clear|skip|forget(?: about)?|scrap|minus|cancel"]
  negation_gap: ["an?|the|my|any|some|be|been|is|it|that|this|so|very|too|really|yet|on|at|in|for|to|with|of|want|need|like|have|has|had|got|make|do|go|mean|think|it'?s|care|require|serves?|serving|interested|looking|about|come|said|say|feel"]
  negated_after: ["(?:doesn'?t|does not|won'?t|will not|wouldn'?t) (?:work|do|suit)|(?:is|'s) (?:no good|not good|not possible|out|bad|wrong|too (?:late|early|soon))|isn'?t (?:good|possible)"]
  removed_after: ["is not needed|isn'?t needed|can go"]
  opposite: ["un|in|non-?|not "]
  idiom: ["how long|as long as|so long|in short|why not|not only|not sure|can'?t wait|no problem|no worries|good (?:morning|afternoon|evening|night)"]
  "and": ["and|or|nor|&"]
  by: ["by"]
  "or": ["or"]
  concludes: ["so"]
  contrast: ["but|however|though|although|just|because"]
  replaces: ["only|just|instead|change\\w*|make (?:it|that)|replace|switch|should be|set"]
  changes: ["change|swap|replace|switch|move|update|edit|modify|fix|correct|different|another|wrong|resc?hedule|rearrang\\w+|been (?:moved|put back|pushed|brought forward|postponed)|postpone|amend|alter|tweak"]
  # What stands between a slot's name and its value.
  is: ["is now|is (?:called|named|spelt|spelled)|should be|will be|would be|must be|needs to be|is|are|was|'s|as|to|of"]

  # In an interview.
  answer_yes: ["yes+|ye(?:ah?|h)?|ya|yep|yup|aye|(?:y|sure|correct|right|true|exactly|absolutely|definitely|certainly|indeed|of course)(?=\\W*$|,)|affirmative|(?:i'?m )?afraid so|go on then|that'?s (?:right|true|correct|it)|👍"]
  unsure:
    - "(?:don'?t|do not|didn'?t|can'?t|cannot|couldn'?t|wouldn'?t)(?: really| quite| honestly)? (?:know|recall|remember|tell|say|check)|not (?:really |quite |too |so |entirely )?(?:sure|certain)|unsure|no (?:idea|clue)|dunno|idk|who knows"
    - "i forg[eo]t(?! (?:my|the|to) )|(?:have|i've) forgotten|hard to (?:say|tell)|(?:haven'?t|have not) (?:checked|looked|tried)|^\\W*(?:maybe|perhaps|possibly|could be|unknown|n/a|not applicable|pass|skip(?: (?:it|this|that)(?: one| question)?)?|next(?: one| question)?)(?:,? please)?\\W*$"
  stops: ["stop(?: here)?|finish|enough"]
  result: ["results?|guess|verdict|questions|stop"]
  reports: ["solved|fixed|sorted|work(?:s|ed|ing)|helped|did (?:it|the trick)|still|no (?:luck|change|good|joy)"]
  another_time: ["(?:another|a different|some other|other) (?:time|year)|wrong (?:time|year)|not (?:then|that year|at that time)|earlier|later|before that|after that|(?:time|year|timing) (?:is|was) (?:off|wrong|different)"]
  last_answer: ["i meant|(?:my |the )?(?:last|previous) (?:answer|question|one)(?: should (?:be|have been)| was| is)?"]
  revises: ["actually|i meant?|sorry|oops|wait|correction|mistake|(?:i was|got (?:it|that)) wrong|should (?:be|have been|say)|on second thoughts?|turns out|after all|make (?:it|that)|^\\W*(?:please )?(?:change|correct)"]
  reasks: ["change|correct|revise|redo|wrong about|mistake|go back to|ask(?: me)?(?: again)?|withdraw|take back|remove|forget|ignore"]
  withdraws: ["remove|delete|withdraw|forget(?: about)?|ignore|disregard|scratch|scrap|take (?:back|out)|leave out|(?:don'?t|do not) count|drop(?! out)(?= the| that| my)"]
  unhappened: ["never happened|didn'?t happen"]
  limit_before: ["before|after|prior to"]
  limit_after: []
  picks: ["one|go with|pick|choose|take|try|adopt"]
  dated_as: ["(?:was|were|happened|be|been)(?: (?:actually|really|in|on|around|back))*"]
  # An event's cue after one of these names a person or a reason, and not what happened.
  incidental: ["my|our|his|her|with|for|because of|due to|after|before|during|while|at|from"]
  refuses_date: ["(?:not|wasn'?t|instead of|rather than)(?: in| on| around)?"]
  about_when: ["happen(?:ed|s)?|back|roughly|approximately|sometime|year|month|time|believe|ish|remember|recall|can think of|off the top of my head|much|far|right now|definitely|exactly"]
  afterwards: ["then|later|after|eventually"]
  latest_event: ["last|latest|previous|event|entry|told"]
  someone_else: ["(?<!with )(?<!and )my (?:mother|mum|mom|father|dad|parents|son|daughter|brother|sister|grand[a-z]+|friend|wife|husband|partner|(?:boy|girl)friend)(?:'s| (?:had|was|were|got|lost|fell|left(?! me)|\\w+ed(?! me)))"]
  incidental_after: []
  unfulfilled: ["(?:nearly|almost)(?! \\d)|(?:was|were) (?:going|about|meant|supposed) to|(?:planned|wanted|hoped) to"]
  next_event: ["and|then|after that|also|plus"]
  same_time: ["and|also"]
  none_of: ["none|no|zero|nothing|absent|neither|never"]
  once: ["once|one time"]
  auxiliary: []
  so_far: ["been|had|has|have|hasn'?t|haven'?t"]
  mistaken: ["wrong|incorrect|mistake|typo"]
  untried: ["(?:haven'?t|have not|didn'?t|not) (?:look|check|tr[yi]|tast|measur|tim|test)(?:e|ed)?"]
  twice: ["twice"]
  times: ["times", "x"]
  every: ["every|each"]
  every_other: ["every (?:other|second)"]
  half_a: ["half an?"]
  a_few: ["a few|few|several|(?:a )?couple(?: of)?"]
  an: ["an?|every|each|per"]
  above: ["more than|over|above|older than|longer than|greater than|at least|>"]
  below: ["less than|under|below|fewer than|younger than|not even|almost|nearly|at most|up to|<"]
  above_after: ["\\+|plus|or (?:more|over|older)"]
  below_after: ["or (?:less|fewer|under)"]
  # How a probe's words are found in a sentence. `glue` is left out of a phrase, and may stand inside one.
  glue:
    - "(?:it|that|there|i|we|they)'(?:s|m|re|ve)|an?|the|any|some|my|our|your|his|her|its|their|this|that|these|those|it|i|we|you|they|he|she|there|of|to|at|from|for|by|me"
    - is|are|am|was|were|be|been|being|do|does|did|has|have|had|got|get|gets|getting|can|could|will|would|keeps?|kept|seems?|looks?|makes?|making|goes|gone
    - very|really|quite|too|so|just|also|still|even|ever|always|often|sometimes|constantly|slightly|bit|little|lot|kind|sort|actually|properly|suddenly|anymore
  perceives: ["hear|heard|see|seen|saw|notice[d]?|smell|feel|find|think|signs?|real|obvious|visible|unusual|strange|weird|odd|other|much|more|such"]
  denial: ["no|not|never|none|nothing|without|neither|nor|cannot|unable|non|[a-z]{1,6}n't|dont|cant|wont|isnt|arent|doesnt|didnt|hasnt|havent|wasnt|fail(?:s|ed)? to|refuses? to|no longer|stopped(?= \\w+ing)"]
  no_denial: ["non-?stop|no matter"]
  denied_after: ["[:?=-]\\s*(?:no|none|nope|never)(?=\\W*$|,)|(?:is |are |has |have )?(?:absent|gone|missing|stopped)(?=\\W*$)"]
  new_statement: ["i|it|its|we|they|there|the|my|this|that|(?:it|that|there|i|we|they)'(?:s|m|re|ve)"]
  locates: ["at|in|from"]
  is_fine: ["(?:still )?(?:is|are|seems?|looks?|works?|is working) (?:fine|ok|okay)|works(?=\\W*$)"]
  unreal: ["supposed to|meant to|should|might|may|would|(?<!even )if|in case|worried|afraid|used to|going to|about to|barely|hardly|rarely|takes (?:forever|ages)|struggl\\w+ to|slow to|only when"]
  concedes: ["enough,? but"]
  ceases: ["silent|quiet|stops|goes away|disappears|fine|ok|okay"]
  whenever: ["when|whenever|while"]
  whenever_after: []
  aspect: []
  presupposes: ["why|how|what|where"]
  conjunction: ["and|or|when|whenever|while|if|so|since|after|before|until|unless|with|plus|then"]
  denied_too: ["or|nor"]
  # Beside a bare noun, these leave open whether it is there: "a power problem", "the power is fine".
  judges: ["problems?|issues?|trouble|broken|dead|out|off|wrong|fine|ok|okay|good|bad|normal|about"]
  # An answer that says nothing until its probe is named.
  vague_answer: ["(?:ab)?norm(?:al)?|absent|present|none|other|both|all|some|low|medium|high|small|large|big|short|long|good|bad|mild|severe|fine|ok|on|off|new|old|left|right|always|never|sometimes|often|yes|no|one|same|different|unknown|\\w|[\\d.]+"]

  # What an LLM may add to the words that it was given. A question may gain the first three.
  leads_to_a_question: ["^and|please|may i ask|(?:can|could|would) you (?:tell me|say)"]
  asks:
    - what(?:'s)?|which|when|where|who|how|many|much|do|does|did|is|are|was|were|be|been|has|have|had|can|could|will|would|shall|should|may
    - i|me|you|your|it|there|any|anything|ever|more|please|tell|like|prefer|suits?|works?|best|happens?|notice|see|hear
  links: ["an?|the|this|that|of|in|on|at|to|for|from|with|by|about|around|during|or"]
  # In an answer, a clause may be only this.
  connects: ["yes|no|however|unfortunately|sorry|also|otherwise|though|instead|for example|in short|in general"]
  new_clause: ["and|but|so|because|since|as|while|which|now that"]
  # Speaks of this visitor or this moment, and not of how things are in general.
  particular: ["(?:you|we|that|it)'(?:ve|ll|d)|you're|that's|i(?:'[a-z]+)?|me|my|yours?|(?:you|we) (?:have|had|got|will|shall|were)|you(?! (?:can|cannot|can't|may|must|need|should))|has been|have been|now|already|just"]
  completed: ["[a-z]{2,}ed|done|made|sent|paid|taken|given|held|kept|put|set|sold|bought|got|went|gone|through|complete|ready|final|successful(?:ly)?"]
  supposes: ["if|once|when|whenever|after|before|until|unless|while|provided|as soon as"]

  # Contractions come first, or "i" would match and leave the "d" of "i'd".
  filler:
    - it's|that's|i'm|i'd|i'll|i've|we're|we'd|we'll|let's|lets|let|there's|im|s|am|is|are|was|were|be|been|being|do|does|did|have|has|had|got|get
    - an?|the|this|that|these|those|there|here|it|its|i|me|my|we|us|our|you|your|they|them|their|he|she|his|her|one|some|any|something|anything
    - will|would|could|can|should|shall|may|might|must|to|of|in|on|at|for|from|with|by|as|about|around|into|up|and|or|but|so|then|if|than
    - please|pls|thanks?|ok|okay|yes|yeah|yep|no|nope|not|well|oh|oops|um+|uh+|hm+|sorry|actually|really|just|only|also|too|maybe|perhaps|probably|instead|rather|wait|again|now
    - want|wanted|wanna|need|needs|like|prefer|think|guess|mean|meant|say|said|make|change|update|set|switch|put|use|try|go|going|take|choose|pick|select|add|forgot|move
    - good|great|fine|perfect|best|better|nice|sounds?|works?|suits?|what|how|sure|right|hi|hello|hey|very|all|kind|sort|type
  # Words that lead up to a free-text answer, and that trail after it.
  lead_in:
    - yes|yeah|yep|no|nope|ok|okay|sure|well|oh|um+|uh+|hm+|so|and|but|actually|sorry|please|maybe|perhaps|probably|just|hi|hello|thanks
    - "i (?:think|guess|believe|suppose|mean|said)|it(?:'s| is| was| will be| would be| should be)(?: called| named)?|its|that(?:'s| is| would be| will be)|this is|make (?:it|that)|change (?:it|that) to"
    - (?:how|what) about|let'?s (?:say|go with|do|try)|go with|(?:you can )?call (?:it|me)|put|use|try
  # Also leads up to a short answer. In a description these words belong to the text.
  short_lead_in:
    - "(?:i|we)(?:'d| would|'ll| will|'m| am|'re| are)?(?: really| just)?|(?:can|could|would) you|want|need|like|love|prefer|wish|plan(?:ning)?|feel(?:ing)? like|in the mood for|craving|looking|look|search|find(?: me)?|be"
    - going|go|get|have|having|eat|eating|visit|leaving|leave|departing|travell?ing|heading|live|living|based|located|staying|send|it|one|to|for|in|at|on|from|near|around|with|under|an?|something like|some(?:thing|where)?|kind of|type of|called|named
  tail:
    - 'please|pls|thanks?(?: you)?|i (?:think|guess|believe|suppose)|if (?:possible|you can)|maybe|instead|for me|preferably|best|then|today|tonight|and|or|too|as well'
    - '(?:would|will|should) (?:be|do|work)(?: (?:just |really |very )?(?:good|great|fine|nice|perfect|best|ok|okay|lovely))?|(?:is|sounds?|looks?|seems) (?:really |very )?(?:good|great|fine|nice|perfect|best|ok|okay)|works'
  short_tail: ["on|at|for|in|to|from|by|with|the|an?|area|kind|type|style|of"]
  # A value stands between these two and its slot's name: "put Lunch as the title".
  dubs: ["use|put|save|mark|enter|set|write"]
  as_the: ["(?:as|for) (?:the|its|my)|as"]
  # Ends the name of a street, whose house number counts nothing.
  street: ["road|rd|street|st|avenue|ave|lane|ln|drive|dr|way|close|crescent|court|ct|place|square|terrace|gardens|grove|row|boulevard|blvd|highway|hwy|parade|mews"]
  # If there are any, a call for a person needs one of these. With fewer labelled messages, the
  # classifier takes any talk of someone for one.
  staff: []
  # The same for undoing.
  goes_back: []
  # Stands between an amount and its slot's name, as the "de" of "50 cm de large" does.
  measured_in: []
  # A street with its number, where capitals do not show it.
  street_address: []
  # May stand in lower case inside a name.
  name_link: ["of|the|and|de|la|del|da|di|van|von|le|du"]
  # Says nothing about what a slot is.
  generic: ["has|have|is|are|needs?|wants?|includes?|with|whether|value|number|text|id"]

ordinals: {first: 1, 1st: 1, second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4, fifth: 5, 5th: 5, sixth: 6, 6th: 6, last: -1, former: 1, latter: 2}

# An option that is called by one of these is also called by the others.
synonyms:
  - [large, big]
  - [small, tiny]
  - [urgent, asap, as soon as possible, right away]
  - [indoor, indoors, inside]
  - [outdoor, outdoors, outside, al fresco]
  - [takeaway, take out, carry out]
  - [round trip, return ticket, there and back]
  - [beginner, novice, newbie]
  - [monthly, every month, once a month]
  - [weekly, every week, once a week]
  - [yearly, annual, annually, every year, once a year]

# Kinds of slot that people mark in the same way in any app. `named` is matched against a slot's name and label.
# `before` and `after` stand next to the value, `frame` captures a value that is not capitalised, and
# `also_called` names the slot in a language other than its author's.
kinds:
  people:
    named: party|group|guests?|people|persons?|passengers?|attendees?|travell?ers?|covers|headcount|seats?|tickets?|pax|diners
    before: table for|party of|group of|room for|we are|we're|there are|there will be|for
    after: people|persons?|guests?|adults?|child(?:ren)?|kids?|of us|pax|passengers?|travell?ers?|seats?|tickets?|attendees?
  year:
    named: year
    before: in|from|of|for|since
  age:
    named: age
    before: aged
    after: -?(?:years?|yrs?)[ -]old
  amount:
    named: amount|price|cost|budget|total|sum|fee|salary|income|deposit
    before: pay|send|transfer|spend|costs?|budget of|up to|under
  origin:
    named: origin|from|source|pick ?up|start|check ?in|departure(?! (?:date|time|day))
    before: 'from|leaving|leave|departing|out of|starting|between|arriving on|checking in(?: on)?'
    frame: from (?:the )?(?P<value>[a-z][a-z .'-]{1,30}?) to(?= )
    proper: true
  destination:
    named: destination|to|recipient|payee|receiver|drop ?off|end|return|check ?out|arrival
    before: 'to|into|until|till|through|visit(?:ing)?|returning(?: on)?|back(?: on)?|checking out(?: on)?|to (?:his|her|their|\w+''s)'
    frame: from (?:(?!i |we |and )[a-z.'-]+ ){1,4}to (?:the )?(?P<value>[a-z][a-z .'-]{1,30})
    proper: true
  place:
    named: city|town|location|area|region|country|neighbou?rhood|place|district|where
    before: in|near|around
    frame: (?:in|near) (?P<value>[a-z][a-z .'-]{1,30})
    proper: true
  venue:
    named: restaurant|hotel|venue|shop|store|branch|cinema|theat(?:er|re)|clinic|location|address|company
    before: at|called|named
    proper: true
  person:
    named: ^(?:(?:full|first|last|your|customer|contact|guest|patient|client) )?name$|^(?:customer|patient|guest)$
    before: "my name is|my name's|i am|i'm|this is|under(?: the name(?: of)?)?|name of|call me"
    frame: "my name(?: is|'s) (?P<value>[a-z][a-z .'-]{1,30})"
    proper: true
  title:
    named: title|name
    also_called: title
    before: called|named|titled
  address:
    named: (?<!mail )(?<!web )address|street
  prose:
    named: description|details?|fault|problem|issue|reason|notes?|message|comments?|summary|feedback|question|symptoms?|complaint|text|request|instructions?|body|what|why|purpose|topic|subject
    prose: true

# Requests that no app is likely to serve. They teach the task model what "none of these" looks like,
# and any that resembles one of an app's own examples is left out.
background:
  - what's the weather like today
  - tell me a joke
  - who won the game last night
  - what is the capital of Peru
  - how tall is the highest mountain
  - write me a poem about the sea
  - how do I boil an egg
  - play some music
  - what is the meaning of life
  - translate this sentence into German
  - how many planets are there
  - who is the president
  - I want to learn to play the guitar
  - can you help me with my homework
  - I need a new pair of shoes
  - recommend a good film
  - why is the sky blue
  - how do I get a stain out of a shirt
  - what time is it
  - my dog keeps barking at night
  - when did the war end
  - write a python function that sorts a list
  - I would like to order a pizza
  - please turn off the lights
  - show me the latest football scores
  - where can I find a good dentist
  - are you a robot
  - I am feeling bored
  - how much does an elephant weigh
  - can you book me a flight
  - asdf qwer zxcv
  - hello there
  - thank you very much
  - yes that is fine
  - no that is wrong
  - can you do something for me
