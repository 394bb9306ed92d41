# What the engine says. A list holds wordings that take turns. A body never asks: only a stem does.
phrases:
  list_separator: ", "
  sentence_separator: " "
  range_separator: " to "
  moment: "{day}, {time} ({zone})"
  stated: "{text}"

  abilities: "I can help with:\n\n{tasks}"
  and_more: "and {count} more"
  started: [I can help with that., "Sure, I can do that.", Happy to help with that.]
  begun: ["Let's start on “{task}”.", "I'll take that as “{task}”."]
  ready: [Here is what I have., Here is how I read that., This is what I understood.]
  unsure: [I want to be sure I have this right., I can read that in more than one way.]
  noted: ["Noted: {value}.", "Got it: {value}.", "Thanks, I have {value}."]
  taken: ["Thanks, I have the {slot}.", "I have noted the {slot}."]
  changed: ["I have set the {slot} to {value}.", "I have put {value} for the {slot}."]
  flagged: ["Noted for {slot}: {value}."]
  cleared: ["I have cleared the {slot}.", "I have taken out the {slot}."]
  unchanged: [Nothing has changed., That leaves everything as it was.]
  remaining: ["{count} more details to go.", "I need {count} more details."]
  remaining_one: [One more detail to go., Just one more thing.]
  from_agent: Your agent has prepared this request.
  all_set: [That is everything I need., That was the last detail.]
  needed: "I can't go on without the {slot}."
  undone: I have undone that.
  nothing_to_undo: There is nothing to undo.

  no_longer_applies: "The {slot} does not apply now, so I have left it out."
  no_longer_offered: "“{value}” is not available for the {slot} now."
  only_option: "I have taken “{value}” for the {slot}, since it is the only one."
  sign_in: "Please sign in first, and then ask me again: {task}."
  nothing_stands: I find nothing of yours here that can be changed or cancelled just now.
  standing_changed: That has been changed in the meantime, so please look again.
  edit_again: "Please say again what should change in the {slot}."
  standing_busy: That is still being worked on, so it cannot be changed or cancelled yet.
  amended_nothing: It has changed and cancelled nothing.
  standing_label: Which one
  no_options: "Nothing is available for the {slot} with these details. You can change one, or cancel."
  options_unavailable: "I could not load the choices for the {slot}. Please try again in a moment."
  unverified: I could not check these details just now. Nothing is lost, so please try again in a moment.

  another_task: That sounds like a different request.
  switched: "Switching to: {task}."
  waiting: "I will come to this next: {task}."
  too_many_waiting: "Several requests are waiting already, so please ask for this one later: {task}."
  next: "Now for your other request: {task}."
  task_changed: Something has changed on our side, so please look over the details again.
  task_removed: Something that you asked for is no longer offered, so I have dropped it.

  looking: Let me look that up.
  running: Confirmed. I am working on it.
  still_running: I am still working on your request. The result will appear here.
  saved: Confirmed. Your request is saved.
  done: Done.
  failed: Something went wrong while I was working on that. Your details are kept, so you can try again.
  deferred: Your request is saved. I could not pass it on just now, and will keep trying. You don't need to do anything.
  belated: Your earlier request has now gone through.
  nothing_to_confirm: There is nothing to confirm yet.
  dropped: All right, I have dropped this request.
  undo_drop: If you didn't mean that, say “undo”.
  brought_back: "We are back where we were: {task}."
  nothing_to_drop: There is no request in progress.
  cannot_amend: I'm afraid I can't change or cancel that here.
  complaint_recorded: Nobody can join this chat right now, but I have recorded what you wrote.
  still_stands: "What you confirmed earlier has not been changed or undone: {tasks}."
  restarted: All clear. We can start afresh.

  forbidden: I can't do that here.
  unsupported: ["Sorry, that is not something I can help with.", "I'm afraid I can't help with that here."]
  no_answer: ["I don't have an answer to that here.", "That is not something I know, I'm afraid."]
  unclear: ["Sorry, I didn't catch that.", I didn't quite follow that.]
  ways_out: You can pick or type an answer, say “undo” or “cancel”, or ask for a person.
  offer_person: You can also ask for a person.
  no_person: Nobody can join this chat right now. I have recorded that you asked for a person.
  handoff:
    asked: Of course. I'll pass this conversation to a person.
    urgent: This sounds urgent, so I have flagged it for a person right away.
    passed: "I have passed this on. A person will answer here, or at {contact}."
    here: I have passed this on. A person's reply will appear in this chat.
    unclear: That doesn't look like an email address or a phone number.
    relayed: Passed on.
    closed: All right. You are talking to the assistant again.

  notes:
    silent: ["The notes I have don't say.", "I looked, but the notes I have don't say."]
    unsupported: ["The notes I have don't cover that, and it isn't one of the things I can arrange."]
    invite: "Ask me anything about {name}. I answer from its notes, and show you where."
    ability: Answer your questions, and show you the source
    unsure: ["I'm not sure that I have the answer.", "I found nothing that is sure to answer that."]
    none_chosen: Then the notes I have may not say.
    ended: That is all that this note says.
    gone: That section is no longer available.
    subjects: "You could ask me about {subjects}."
    subject: "“{name}”"
    other_words: You could try asking in other words.
    withheld: This answer is no longer available to you.
  upload:
    none: No file can be sent here.
    empty: That file is empty.
    large: "That file is larger than {each} MB, which is the limit."
    pixels: "That picture has more than {pixels} megapixels. Please send a smaller one, or a JPEG."
    kind: That kind of file is not taken. Please send a JPEG, PNG, WebP or GIF picture, or a PDF, Word, Excel, CSV or text file.
    damaged: That picture cannot be opened. It may be damaged.
    many: "One conversation takes at most {count} files, of {total} MB together."
    full: No more files can be stored just now. Please try again later.
  channel:
    confirm: Say “yes”, or tell me what to change.
    lost_file: I could not fetch that file. It may be too large.
    full: That conversation had become too long, so this is a new one.
    old_button: That button is no longer in use.
    unreadable: I can't read that kind of message. Please type it.
    no_file: Nothing needs a file just now. Please send it again when I ask for one.
    ghost: "You could ask: “{text}”"
    letters: You can also answer with a letter.
  mail:
    value: "{label}: {value}"
    handoff: A visitor wants a person
    query: They said
    previous: "As it stood before:"
    visitor: Signed in as
    receipt: This confirms your request.
    not_you: Someone gave this address in our chat. If that was not you, you can ignore this message.
    reply: A reply to your message
    go_on: "To answer, go back to the chat. This link works for seven days:\n{link}"
    sign_in: "To answer, sign in and open the chat:\n{link}"
  denied:
    needed: You need an access code to talk here.
    unknown: This code is not known. Please check it.
    expired: This code has expired. Please ask for a new one.
    revoked: This code has been revoked.
    role: Your account has no access to this chat.
    used_up: This code is used up. Please ask for a new one.
  card:
    agree: I need a clear yes before I go ahead.
    disagree: Tell me what to change.
    unclear: I didn't catch a change there. Tell me the new value.
  chat:
    hello: Hello!
    thanks: [You're welcome., Glad to help.]
    bye: Goodbye for now.
    help: Tell me what you need in your own words.
    agree: All right.
    disagree: All right.
    bot: No person is typing. I am an automated assistant.
    complaint: I'm sorry that this has happened.
    leaving: If you would like to drop this request, say “never mind”.
    result: The result above is the best fit to what you told me. I can't be surer than it says.
    long: That is more than I can read at once. Please send it a few sentences at a time.
    in_part: That is a long message, and I could read only part of it.
    trouble: Something went wrong while I read that. Please put it another way.
    wait: Take your time.
    language: "I can't chat in that language here. I can chat in: {languages}."
    keep: "All right, it stays as it is."

  interview:
    started: [Let's narrow it down., I'll ask a few things to narrow it down., We can work this out together.]
    answered: [Thanks., Got it., That helps., Noted., Good to know.]
    taken_as: ["I'll take that as “{answer}”.", "Got it: {answer}.", "Noted as “{answer}”."]
    unknown: ["No problem, that changes nothing.", "That's fine, we can do without it.", "No matter, I'll leave that one out."]
    line: "{label} ({shown})"
    heard: ["Noted: {told}.", "I've taken down {told}."]
    revised: ["I've changed that to {told}, and worked everything out again.", "Corrected: {told}."]
    withdrawn: I've taken that out, and worked everything out again.
    passed: [That's fine., No problem., "All right, we'll leave that."]
    declined: Of course. I won't bring that up again.
    enough_events: That is as many events as I can weigh.
    collecting: ["That makes {count} so far, and about {aim} make a good start.", "That's {count} of the {aim} or so that I need."]
    varied: [A different kind of event would help most., One from another part of your life would help.]
    leads: ["“{candidate}” is ahead, with {support} of the relative support.", "So far “{candidate}” fits best, with {support} relative support.", "“{candidate}” is now in front, with {support} relative support.", "“{candidate}” leads for now, with {support} of the relative support."]
    open: [Nothing stands out yet., Several are still close., It's still wide open.]
    going_on: [Let's carry on., On we go.]
    stopped: We'll stop the questions here.
    best: ["“{candidate}” fits best, with {support} of the relative support.", "The best fit is “{candidate}”, with {support} relative support."]
    alone: "“{candidate}” has no rival that a question could tell from it."
    close: [These fit about equally well., The leaders are close.]
    checking: "We'll go with “{candidate}” for now, and check it against something new."
    hit: [That check is a hit., That one is a hit.]
    miss: [That check is a miss., That one is a miss.]
    unadopted: Your choice rested on the earlier answers, so it is open again.
    adopted: "We'll go with “{candidate}”."
    confirmed: "“{candidate}” is confirmed."
    so_far: "On what you've told me so far, “{candidate}” fits best."
    no_leader: On what you've told me so far, nothing stands out.
    not_run: I have not gone ahead with it. To carry on, say “undo”.
    refused: Then I haven't found it, I'm afraid.
    too_few: "This is all I can say so far. To settle on one, I need at least {events} dated events of {topics} different kinds. You can still add some."
    gate_met: Every condition for confirming it is met.
    gate_shut: "It is adopted, not confirmed. Still lacking:\n\n{lacking}"
    unchecked: a check that could not be carried out
    consent: your own consent, which I ask for last
    running: I am working on it.
    solved: [I'm glad that did it., Good to hear.]
    otherwise: "Let's take the next step: {task}."
    another_task: That sounds like a different request. Switching would end these questions.
    outdated: Some of what you told me no longer applies, so I have left it out.
    unavailable: Something went wrong on my side, so I could not go on. What you told me earlier is kept. Please try again.
    ways_out: You can pick or type an answer, say “I don't know”, “undo” or “stop”, or ask for a person.
  unclear_event:
    undated: "I need a date for “{quote}”. The year alone will do."
    untopical: "I have the date in “{quote}”, but not what kind of event it was."
    wanted: Good. The year alone will do.
    future: "“{quote}” is in the future, and I can only use what has already happened."
    early: "“{quote}” is before {origin}, {since}, so it cannot count."
    origin: the earliest date

  line:
    counted: "{count} × {name}"
    measured: "{count} {name}"
    detailed: "{name} ({details})"
  assumption:
    value: "Assuming {value} for the {slot}."
    empty: "Assuming no preference for the {slot}."

  doubt:
    file: "I need a file for the {slot}. You can attach it, paste it or drop it here."
    lines: "“{quote}” is not something that I can add to the {slot}."
    which_line: "“{quote}” could be about more than one line."
    no_line: "I find no “{quote}” in the {slot}."
    text: "I need a few words for the {slot}."
    choice: "“{quote}” is not one of the choices for the {slot}."
    boolean: "I need a yes or a no for that."
    integer: "“{quote}” is not a whole number that I can use for the {slot}."
    number: "“{quote}” is not a number that I can use for the {slot}."
    money: "“{quote}” is not an amount that I can use."
    date: "“{quote}” is not a valid date."
    time: "“{quote}” is not a valid time."
    datetime: "“{quote}” is not a valid date and time."
    email: "“{quote}” is not a valid email address."
    phone: "“{quote}” is not a valid phone number. From abroad, start with + and the country code."
    url: "“{quote}” is not a valid web address."
    pattern: "“{quote}” is not in the right format for the {slot}."
    too_small: "“{quote}” is too low: the minimum for the {slot} is {min}."
    too_large: "“{quote}” is too high: the maximum for the {slot} is {max}."
    too_early: "“{quote}” is too early: the earliest is {min}."
    too_late: "“{quote}” is too late: the latest is {max}."
    too_many: "That is more than I can take for the {slot}."
    currency: "“{quote}” is in another currency. I need the amount in {currency}."
    unit: "“{quote}” is not the kind of measure that I need for the {slot}."
    zone: "I can't tell which time zone “{quote}” is in. Name a city, or give it in your own time."
    partial: "I could read only a part of “{quote}”."
    several: "“{quote}” leaves more than one answer for the {slot}."
    which_slot: "“{quote}” could be meant for more than one detail. For another than the {slot}, name it or use the card."
    suggestion: "“{quote}” is not one of the choices, but one comes close."
    day_or_month: "“{quote}” can be read with the day or the month first."
    half_of_day: "“{quote}” could be before or after noon."
    separator: "The separator in “{quote}” can be read in more than one way."
    vague: "“{quote}” is not exact enough for the {slot}."
    weekday: "The weekday and the date in “{quote}” do not agree."
    needs_time: "I have the day from “{quote}”, but no time."
    needs_day: "I have the time from “{quote}”, but no day."
    skipped_time: "The clocks go forward then, so “{quote}” does not exist on that day."
    repeated_time: "The clocks go back then, so “{quote}” comes twice on that day."
    excluded: "Then I need something else for the {slot}."
    replace: "You mentioned “{quote}”."
    reopened: "Let's change the {slot}."

  stem:
    line: "{line}: {stem}"
    line_count: How many?
    line_instead: Would you like one of these instead?
    contact_asking: Which email address or phone number can we reach you at?
    contact_offered: Shall I pass this to a person, and if so, at which email address or phone number can they reach you?
    person: What you type now goes to a person.
    note: [Would one of these help?, Is it one of these?]
    what_to_change: What would you like to change?
    standing: Which one do you mean?
    one_note: Would this help?
    task: [Which of these did you mean?, Which comes closest to what you need?]
    confirm: ["Shall I go ahead?", "Is that right?", "Does that look right?"]
    switch: "Shall I switch to “{other}”, or finish “{current}” first?"
    replace: "Change the {slot} to {value}?"
    reading: "Which did you mean?"
    needs_time: What time on that day?
    needs_day: On which day?
    when: [When did that happen?, "Roughly when was that?"]
    more: "Can you date one more event to do with {topic}?"
    topic: Which of these was it about?
    adopt: [Which one shall we go with?, Which would you like to go with?]
    consent: "Shall I record “{candidate}” as confirmed?"
    outcome: [Did that solve it?, Has that sorted it out?]
  option:
    drop: Leave it out
    as_it_is: Leave it as it is
    here: Answer me in this chat
    no_person: I don't need a person
    assistant: Back to the assistant
    "true": "Yes"
    "false": "No"
    none: None of these
    confirm: Confirm
    cancel: Discard
    instead: Switch to it now
    also: Do it afterwards
    stay: Leave it
    keep: "Keep {value}"
    other_time: Yes, but at another time
    unknown: I don't know
    forgotten: I can't recall
    stop: Stop here
    withhold: Leave it unconfirmed
    solved: Yes, it's solved
    unsolved: No, I still need help

stems:
  limit: 240
  article: '(?i)^(?:the|your) '
  negating: '\b(?:(?<!or )not|no|never|without|free (?:of|from)|fail(?:s|ed)? to|unable|absent)\b|n''t\b'
  announcing: 'following (options|choices)|(options|choices) (below|are)|(choose|pick|select) (one|from|an option)|listed below'
  robotic:
    - as an AI
    - language model
    - please provide
    - please specify
    - please select
    - kindly
    - in order to proceed
    - required field
    - your input
    - the user
    - slot
  rules:
    - {types: [file], say: "Could you attach the {what}?"}
    - {types: [lines], say: "What would you like?"}
    - {source: about, match: '^(how|what|when|where|which|who|whether|if|why)\b[^?]{0,100}$', say: "Could you tell me {what}?"}
    - {source: about, match: '^[^.]{0,200}\?$', say: "{What}"}
    - {types: [boolean], match: '^(has|have|is|needs?|wants?) ', say: "{What}: yes or no?"}
    - {types: [boolean], say: "{What}, yes or no?"}
    - {source: about, match: '^(the|your|an?|their|its) [^.?]{1,100}$', say: "What is {what}?"}
    - {source: about, match: '^[a-z][^.?]{1,100}$', say: "What is the {what}?"}
    - {types: [integer], match: '(people|children|[^su]s)$', say: "How many {what}?"}
    - {types: [email], match: '^e-?mail( address)?$', say: "What is your email address?"}
    - {types: [phone], match: '^(tele)?phone( number)?$', say: "What is your phone number?"}
    - {match: '^(full )?name$', say: "What name should I put down?"}
    - {types: [date, time], match: '^(day|date|time)$', say: "What {what} would suit you?"}
    - {match: '^(when|where)$', say: "{What} should that be?"}
    - {types: [choice], match: '[^su]s$', say: "Which {what} are we talking about?"}
    - {types: [choice], say: "Which {what} is it?"}
    - {match: '[^su]s$', say: "What are the {what}?"}
    - {say: "What is the {what}?"}
  # For a probe with no stem. Its label may be any part of speech, so the last rules fit anything.
  probes:
    - {match: '\?$', say: "{What}"}
    - {match: '^(?:what|which|where|when|how(?: \w+)?) (?:it|they|you|the \w+) ', say: "Can you tell me {what}?"}
    - {types: [number], match: '^(?P<rest>.+?) ?\((?P<unit>[^()]+)\)$', say: ["Roughly what is the {rest}, in {unit}?", "And the {rest}, in {unit}?"]}
    - {types: [boolean], match: '^\w{3,}ing$', say: ["Is it {what}?", "And is it {what}?", "Have you noticed it {what}?"]}
    - {types: [boolean], match: '^(?:the )?(?P<who>(?!it )\w+) (?P<verb>\w+[^se])s (?P<rest>up|down|out|off|on|over)$', say: ["Does the {who} {verb} {rest}?", "And does the {who} {verb} {rest}?"]}
    - {types: [boolean], match: '^(?:the )?(?P<who>(?!it )\w+) (?P<rest>locked|stuck|open|closed|broken|loose|wet|dry|hot|cold|on|off|lit|full|empty|worn|bent|cracked|blocked)$', say: ["Is the {who} {rest}?", "And is the {who} {rest}?"]}
    - {match: '^(?:(?:is|are|was|does|do|did|can|has|have) (?:it|the|you|your|there|they)|what|which|where|when|how|who)\b', say: "{What}?"}
    - {types: [boolean], match: '^has (?P<rest>(?:been|\w+ed)\b.*)', say: ["Has it {rest}?"]}
    - {types: [boolean], match: '^ha(?:s|ve) (?P<rest>.+)', say: ["Does it have {rest}?", "And does it have {rest}?", "Would you say it has {rest}?"]}
    - {types: [boolean], match: '^(?P<verb>is|was|can) (?P<rest>.+)', say: ["Would you say it {verb} {rest}?", "And {verb} it {rest}?", "Next, {verb} it {rest}?"]}
    - {types: [boolean], match: '^(?P<verb>(?:lay|give|make|breathe|eat|live|need|use|take|come|show|smell|feel|get|run|keep|turn|start|stop|work|happen|grow|fit|look|sound|contain|include|support|connect|open|swim|hunt))s(?P<rest>(?: (?!(?:is|are)\b).+)|(?<=works)|(?<=swims)|(?<=starts))$', say: ["Does it {verb}{rest}?", "And does it {verb}{rest}?", "Would you say it {verb}s{rest}?"]}
    - {types: [boolean], match: '^(?:the )?(?P<who>(?!it )\w+(?: \w+){0,2}) (?P<verb>is|are|was|were) (?P<rest>.+)', say: ["Would you say the {who} {verb} {rest}?", "And {verb} the {who} {rest}?", "Next, {verb} the {who} {rest}?"]}
    - {types: [boolean], match: '^(?:the )?(?P<who>(?!it )\w+(?: \w+)?) (?P<verb>slip|skip|squeak|squeal|rattle|wobble|work|spin|start|stop|turn|flicker|blink|drip|hum|click|stick|rub|overheat|freeze|respond|appear|fail|hurt|move|open|drain|smell)s(?P<rest>(?: .+)?)$', say: ["Does the {who} {verb}{rest}?", "Have you noticed whether the {who} {verb}s{rest}?", "And does the {who} {verb}{rest}?"]}
    - {types: [boolean], match: '^(?:about|over|under|at|in|on|near|still|too|very|\w+er than|(?:more|less) than) .+', say: ["Is it {what}?", "Would you say it is {what}?", "And is it {what}?"]}
    - {types: [boolean], match: '^(?:\w{3,}(?:ous|ful|less|proof|able|ible|[ae]tic|stic|borne)|\w{3,}[^e]ed)$', say: ["Is it {what}?", "Would you say it is {what}?", "And is it {what}?"]}
    - {types: [boolean], match: '^(?:\w+ )?(?:noise|smoke|smell|pain|damage|rust|vibration|hair|fur|heat|play|mou?ld|decay|hail|swelling)$', say: ["Is there any {what}?", "Have you noticed any {what}?", "And is there any {what}?"]}
    - {types: [boolean], match: '^(?:\w+ )?(?:spot|leak|crack|noise|feather|fin|wing|hole|mark|error|spark)s$', say: ["Are there any {what}?", "Have you noticed any {what}?", "And are there any {what}?"]}
    - {types: [boolean], say: ["Does “{what}” apply here?", "How about “{what}”, does that fit?", "Would “{what}” be true in this case?"]}
    - {types: [number], match: '^(?:number of )?(?P<rest>[a-z]+[^su]s)$', say: ["How many {rest} are there?", "And how many {rest}?"]}
    - {types: [number], say: ["Roughly what is the {what}?", "And the {what}, roughly?", "About what is the {what}?"]}
    - {say: ["Which best describes the {what}?", "What about the {what}?", "What can you tell me about the {what}?"]}

page:
  placeholder: Say what you need…
  placeholder_task: Pick one, or rephrase it…
  placeholder_slot: Type your answer…
  placeholder_choice: Pick one, or type it…
  placeholder_confirm: Say “yes”, or correct it…
  placeholder_collect: What and when, or say “no more”…
  placeholder_adopt: Pick one, or say “none of these”…
  placeholder_contact: Your email or phone…
  placeholder_person: Write to the team…
  personal: From the team
  launch: Open the chat
  none: None of these
  source: Source
  live_page: Open the page
  sources: Sources
  note_gone: This note is no longer available.
  note_changed: This note has changed since it was quoted, so the passage is not marked.
  ghost_in_terminal: Enter sends this
  ghost_key: to use
  ghost_tap: Tap to use
  ghost_take: "Use the suggestion: {text}"
  ghost_dismiss: Dismiss the suggestion
  ghost_heard: "Suggestion: “{text}” Press Tab to use it, or Escape to dismiss it."
  ghost_heard_touch: "Suggestion: “{text}” The button after the message box uses it."
  code: Access code
  code_have: I have a code
  code_change: Change code
  code_title: Enter your access code
  code_needed: This chat is by invitation. Your code is in the message that invited you.
  code_optional: A code opens a conversation with what was shared with you.
  code_enter: Continue
  code_back: Back to the chat
  code_public: Go on without a code
  leaders: Relative support
  adopted: Adopted
  told: What you've told me
  withdraw: Remove
  interview_over: There are no more questions. You can still correct an answer, or ask for something else.
  interview_paused: There is no question to answer right now. Send any message to try again.
  message: Your message
  send: Send
  restart: New chat
  chats: Earlier chats
  unlist: Remove from this browser
  signed_out: Your sign-in has run out. Please reload the page.
  chat_gone: That chat is no longer kept.
  conversation: Conversation
  language: Language
  user: You said
  inferred: Inferred
  default: Assumed
  kept: Unchanged
  was: "Was: {value}"
  needed: Still needed
  empty: No preference
  draft: In progress
  ready: To confirm
  confirmed: Confirmed
  earlier: Earlier draft
  change: Change
  save: Save
  clear: Clear
  close: Close
  done: Done
  more: Show all
  up: Good reply
  down: Bad reply
  copy: Copy
  copied: Copied
  regenerate: Say it another way
  download: Download
  thinking: Thinking…
  working: Working on it…
  stale: The conversation had moved on. This is where it stands now.
  too_long: That message is too long. The limit is 4,000 characters.
  too_fast: That is too many messages for now. Please wait a minute.
  full: This conversation has become too long. Please start a new one.
  offline: I can't reach the server. Nothing is lost, so please try again.
  failed: That did not go through. Please try again.
  add_line: Add another
  attach: Attach a file
  placeholder_file: Attach or paste a file…
  file_waits: Your file will be sent as soon as a request can take it.
  file_too_large: That file is larger than 10 MB, which is the limit.
  one_file: Only one file is taken here. Send another to replace it.
  uploading: Sending your file…
  unread: "New replies: {count}"
