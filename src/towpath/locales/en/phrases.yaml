# What the engine says. A list holds wordings that take turns. A body never asks: only a stem does.
phrases:
  list_separator: ", "
  sentence_separator: " "
  moment: "{day}, {time} ({zone})"
  stated: "{text}"

  abilities: "I can help with:\n\n{tasks}"
  and_more: "and {count} more"
  started: [I can help with that., "Sure, I can do that.", Happy to help with that.]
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
  all_set: [That is everything I need., That was the last detail.]
  needed: "I can't go on without the {slot}."
  undone: I have undone that.
  nothing_to_undo: There is nothing to undo.

  no_longer_applies: "The {slot} does not apply now, so I have left it out."
  no_longer_offered: "“{value}” is not available for the {slot} now."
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

  running: Confirmed. I am working on it.
  still_running: I am still working on your request. The result will appear here.
  saved: Confirmed. Your request is saved.
  done: Done.
  failed: Something went wrong while I was working on that. Your details are kept, so you can try again.
  nothing_to_confirm: There is nothing to confirm yet.
  cancelled: I have cancelled that.
  nothing_to_cancel: There is nothing to cancel.
  restarted: All clear. We can start afresh.

  forbidden: I can't do that here.
  unsupported: ["Sorry, that is not something I can help with.", "I'm afraid I can't help with that here."]
  no_answer: ["I don't have an answer to that here.", "That is not something I know, I'm afraid."]
  unclear: ["Sorry, I didn't catch that.", I didn't quite follow that.]
  ways_out: You can pick or type an answer, say “undo” or “cancel”, or ask for a person.
  offer_person: You can also ask for a person.
  no_person: Nobody can join this chat right now. I have recorded that you asked for a person.

  card:
    agree: I need a clear yes before I go ahead.
    disagree: Tell me what to change, or change it on the card.
    unclear: I didn't catch a change there. Tell me the new value, or change it on the card.
  chat:
    hello: Hello!
    thanks: [You're welcome., Glad to help.]
    bye: Goodbye for now.
    help: Tell me what you need in your own words.
    agree: All right.
    disagree: All right.
    trouble: Something went wrong while I read that. Please put it another way.
    wait: Take your time.
    keep: "All right, it stays as it is."

  assumption:
    value: "Assuming {value} for the {slot}."
    empty: "Assuming no preference for the {slot}."

  doubt:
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
    several: "I can take only one {slot}."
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
    reopened: "Let's change the {slot}."

  stem:
    task: [Which of these did you mean?, Which comes closest to what you need?]
    confirm: ["Shall I go ahead?", "Is that right?", "Does that look right?"]
    switch: "Shall I switch to “{other}”, or finish “{current}” first?"
    reading: "Which did you mean?"
    needs_time: What time on that day?
    needs_day: On which day?
  option:
    "true": "Yes"
    "false": "No"
    none: None of these
    confirm: Confirm
    cancel: Cancel
    instead: Switch to it now
    also: Do it afterwards
    stay: Leave it
    keep: "Keep {value}"

stems:
  limit: 240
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

page:
  placeholder: Say what you need…
  placeholder_task: Pick one, or say it another way…
  placeholder_slot: Type your answer…
  placeholder_choice: Pick one, or type your answer…
  placeholder_confirm: Say “yes”, or tell me what to change…
  message: Your message
  send: Send
  restart: New chat
  conversation: Conversation
  language: 中文
  user: You said
  inferred: Inferred
  default: Assumed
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
  offline: I can't reach the server. Nothing is lost, so please try again.
  failed: That did not go through. Please try again.
