# Model-written and model-labelled. Run with --now 2027-03-08T10:00.

# --- opening
- text: my toilet keeps running and its driving me up the wall
  task: diagnose
  answers:
    keeps running: 'yes'
- text: Hi, the downstairs loo wobbles and there's a puddle round the base. What's wrong with it?
  task: diagnose
  answers:
    rocks: 'yes'
    water on floor: 'yes'
- text: toilet problem. handle has gone all floppy and nothing happens when i flush
  task: diagnose
  answers:
    handle: loose
    flush: nothing
- text: Our toilet has started making a hissing noise, can you help
  task: diagnose
  answers:
    sound: hissing
- text: somethings up with the toliet in our ensuite, would rather not pay a plumber
  task: diagnose
- text: I need help with a 25 year old toilet that has a really weak flush
  task: diagnose
  answers:
    age (years): 20..
    flush: weak

# --- plain
# asked: keeps running
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '2'
  - click: unknown
  text: yep it does
  task: diagnose
  answers:
    keeps running: 'yes'
# asked: water on floor
- before:
  - Something is wrong with my toilet
  - click: unknown
  - click: '1.5'
  - click: unknown
  text: nope
  task: diagnose
  answers:
    water on floor: 'no'
# asked: sewer smell
- before:
  - Something is wrong with my toilet
  - click: 7..10
  - click: gurgling
  - click: backs up
  text: Yes, unfortunately.
  task: diagnose
  answers:
    sewer smell: 'yes'
# asked: rocks
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '1.5'
  text: no it doesnt
  task: diagnose
  answers:
    rocks: 'no'
# asked: other drains slow
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '1'
  text: yeah they are
  task: diagnose
  answers:
    other drains slow: 'yes'
# asked: flush
- before:
  - Something is wrong with my toilet
  - click: ..4
  text: pretty weak
  task: diagnose
  answers:
    flush: weak
# asked: handle
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '3'
  text: its lose
  task: diagnose
  answers:
    handle: loose
# asked: tank level
- before:
  - Something is wrong with my toilet
  - click: ..4
  - click: normal
  - click: unknown
  text: a bit above the line
  task: diagnose
  answers:
    tank level: high
# asked: sound
- before:
  - Something is wrong with my toilet
  - click: 7..10
  text: gurgeling
  task: diagnose
  answers:
    sound: gurgling
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: about 12 years
  task: diagnose
  answers:
    age (years): 10..20
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: five yrs
  task: diagnose
  answers:
    age (years): 4..7
# asked: refill time (minutes)
- before:
  - Something is wrong with my toilet
  - click: 4..7
  text: 3 mins
  task: diagnose
  answers:
    refill time (minutes): '3'

# --- with a reason
# asked: keeps running
- before:
  - Something is wrong with my toilet
  - click: 4..7
  - click: '10'
  - click: unknown
  text: Yes, I have to shut the valve at the wall every night or it never stops
  task: diagnose
  answers:
    keeps running: 'yes'
# asked: water on floor
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '2'
  - click: hissing
  text: no, I put kitchen roll down overnight and it was still dry this morning
  task: diagnose
  answers:
    water on floor: 'no'
# asked: sewer smell
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '1.5'
  - click: unknown
  text: god yes, we've had the window open all week because of it
  task: diagnose
  answers:
    sewer smell: 'yes'
# asked: rocks
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '1.5'
  text: It does, I think one of the bolts has rusted through
  task: diagnose
  answers:
    rocks: 'yes'
# asked: other drains slow
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '1'
  text: No. Had a shower an hour ago and it went down fine
  task: diagnose
  answers:
    other drains slow: 'no'
# asked: handle
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '3'
  text: stiff, my daughter needs both hands to push it down
  task: diagnose
  answers:
    handle: stiff
# asked: tank level
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '1'
  - click: normal
  text: Below it, I can see the old tide mark a good two inches higher up
  task: diagnose
  answers:
    tank level: low
# asked: sound
- before:
  - Something is wrong with my toilet
  - click: 7..10
  text: more of a trickle, I only notice at night when the house is quiet
  task: diagnose
  answers:
    sound: trickling
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: it went in when we did the extension in 2019
  task: diagnose
  answers:
    age (years): 7..10
# asked: refill time (minutes)
- before:
  - Something is wrong with my toilet
  - click: unknown
  text: ten minutes, I timed it on my phone because I couldn't believe it
  task: diagnose
  answers:
    refill time (minutes): '10'
# asked: flush
- before:
  - Something is wrong with my toilet
  - click: ..4
  text: flushes fine actually, thats not why im here
  task: diagnose
  answers:
    flush: normal

# --- other words
# asked: keeps running
- before:
  - Something is wrong with my toilet
  - click: 4..7
  - click: '1.5'
  - click: unknown
  text: it shuts off like it should
  task: diagnose
  answers:
    keeps running: 'no'
# asked: water on floor
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: unknown
  - click: hissing
  text: bone dry
  task: diagnose
  answers:
    water on floor: 'no'
# asked: water on floor
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '2'
  - click: hissing
  text: my socks get soaked every time I go near it
  task: diagnose
  answers:
    water on floor: 'yes'
# asked: sewer smell
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '2'
  - click: quiet
  text: reeks like rotten eggs in there
  task: diagnose
  answers:
    sewer smell: 'yes'
# asked: rocks
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '1.5'
  text: solid as a rock
  task: diagnose
  answers:
    rocks: 'no'
# asked: other drains slow
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '1'
  text: i'm ankle deep by the end of every shower
  task: diagnose
  answers:
    other drains slow: 'yes'
# asked: flush
- before:
  - Something is wrong with my toilet
  - click: ..4
  text: it comes right up to the rim and I stand there praying
  task: diagnose
  answers:
    flush: backs up
# asked: flush
- before:
  - Something is wrong with my toilet
  - click: ..4
  text: just a lazy swirl, takes three goes to clear anything
  task: diagnose
  answers:
    flush: weak
# asked: handle
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '3'
  text: theres no resistance at all, it just dangles
  task: diagnose
  answers:
    handle: loose
# asked: tank level
- before:
  - Something is wrong with my toilet
  - click: ..4
  - click: normal
  - click: '2'
  text: bang on the mark
  task: diagnose
  answers:
    tank level: normal
# asked: sound
- before:
  - Something is wrong with my toilet
  - click: 7..10
  text: like air escaping from a tyre
  task: diagnose
  answers:
    sound: hissing
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: practically new, fitted last summer
  task: diagnose
  answers:
    age (years): ..4
# asked: refill time (minutes)
- before:
  - Something is wrong with my toilet
  - click: unknown
  text: 90 seconds or so
  task: diagnose
  answers:
    refill time (minutes): '1.5'

# --- not knowing
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: no idea, it was here when we moved in
  task: diagnose
  answers:
    age (years): unknown
# asked: tank level
- before:
  - Something is wrong with my toilet
  - click: 4..7
  - click: '1.5'
  - click: hissing
  text: Couldn't tell you, the cistern is built into the wall
  task: diagnose
  answers:
    tank level: unknown
# asked: refill time (minutes)
- before:
  - Something is wrong with my toilet
  - click: 4..7
  text: never timed it tbh
  task: diagnose
  answers:
    refill time (minutes): unknown
# asked: sewer smell
- before:
  - Something is wrong with my toilet
  - click: unknown
  - click: '1'
  - click: backs up
  text: I've got a stinking cold so I honestly can't tell
  task: diagnose
  answers:
    sewer smell: unknown
# asked: other drains slow
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '1'
  text: dunno
  task: diagnose
  answers:
    other drains slow: unknown
# asked: keeps running
- before:
  - Something is wrong with my toilet
  - click: 4..7
  - click: '10'
  - click: trickling
  text: not sure, it's my tenant's flat and I haven't been round yet
  task: diagnose
  answers:
    keeps running: unknown

# --- two things
# asked: rocks
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '1.5'
  text: yes and theres water on the floor as well
  task: diagnose
  answers:
    rocks: 'yes'
    water on floor: 'yes'
# asked: sewer smell
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '5'
  - click: quiet
  text: No smell, but it does wobble a bit
  task: diagnose
  answers:
    sewer smell: 'no'
    rocks: 'yes'
# asked: sound
- before:
  - Something is wrong with my toilet
  - click: 7..10
  text: it gurgles, and the bathroom sink is really slow to empty too
  task: diagnose
  answers:
    sound: gurgling
    other drains slow: 'yes'
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: 8 years old and it wont stop running
  task: diagnose
  answers:
    age (years): 7..10
    keeps running: 'yes'
# asked: handle
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '3'
  text: Handle feels the same as ever but the flush is feeble
  task: diagnose
  answers:
    handle: normal
    flush: weak
# asked: keeps running
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '2'
  - click: trickling
  text: yes, and the water in the tank is way over the line
  task: diagnose
  answers:
    keeps running: 'yes'
    tank level: high
# asked: other drains slow
- before:
  - Something is wrong with my toilet
  - click: 20..
  - click: '1'
  text: no the other drains are fine, and no sewer smell either
  task: diagnose
  answers:
    other drains slow: 'no'
    sewer smell: 'no'

# --- answers nothing
# asked: tank level
- before:
  - Something is wrong with my toilet
  - click: ..4
  - click: normal
  - click: '10'
  text: hang on, let me get all the stuff off the lid first
  task: diagnose
# asked: water on floor
- before:
  - Something is wrong with my toilet
  - click: unknown
  - click: '1.5'
  - click: unknown
  text: would my insurance cover a wet floor?
  task: diagnose
# asked: keeps running
- before:
  - Something is wrong with my toilet
  - click: 10..20
  - click: '5'
  - click: unknown
  text: my father in law is coming on saturday so the timing is just perfect
  task: diagnose
# asked: flush
- before:
  - Something is wrong with my toilet
  - click: ..4
  text: Is it safe to flush it right now?
  task: diagnose
# asked: age (years)
- before:
  - Something is wrong with my toilet
  text: the last plumber charged me 90 quid just to turn up
  task: diagnose
