# Model-written and model-labelled, without seeing Towpath's replies. Run with --now 2027-03-08T10:00.

# opening
- text: My machine keeps skipping stitches on denim and it's driving me up the wall
  task: diagnose
  answers:
    skips: 'yes'
    fabric: thick

# opening
- text: hi, got my sewing machine down after two years in the loft and now it squeaks
  task: diagnose
  answers:
    started: after storage
    noise: squeaking

# opening
- text: Sewing machine trouble. Big tangle of loops on the underside of the fabric, top looks perfect
  task: diagnose
  answers:
    loops: underneath

# opening
- text: my janome isnt working right and i have a costume to finish, help
  task: diagnose

# opening
- text: I press the pedal on my sewing machine and the needle doesn't move, and there's a smell of burning
  task: diagnose
  answers:
    needle moves: 'no'
    burning smell: 'yes'

# opening
- text: The top thread on my machine snaps every few inches, what's wrong with it?
  task: diagnose
  answers:
    thread breaks: 'yes'

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: it crept up on me, a bit worse each week
  task: diagnose
  answers:
    started: gradually

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: Right after I put a new bobbin in.
  task: diagnose
  answers:
    started: after rethreading

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: I sewed over a pin like an idiot and it's not been right since
  task: diagnose
  answers:
    started: after a jam

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: it sat in a cupboard since covid and was like this when i got it out
  task: diagnose
  answers:
    started: after storage

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: No idea, my daughter was the one using it
  task: diagnose
  answers:
    started: unknown

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: after it jamed on tuesday, and now it skips stitches too
  task: diagnose
  answers:
    started: after a jam
    skips: 'yes'

# asked: started
- before:
  - Something is wrong with my sewing machine
  text: It's a Singer Heavy Duty, if that helps
  task: diagnose

# asked: last cleaned (months)
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: knocking
  text: 3 months
  task: diagnose
  answers:
    last cleaned (months): ..5

# asked: last cleaned (months)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  text: Must be a good two years, I'm ashamed to say
  task: diagnose
  answers:
    last cleaned (months): 20..

# asked: last cleaned (months)
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: knocking
  text: gave it a brush out and a drop of oil last week
  task: diagnose
  answers:
    last cleaned (months): ..5

# asked: last cleaned (months)
- before:
  - Something is wrong with my sewing machine
  - click: gradually
  text: It was serviced in September, full clean and oil
  task: diagnose
  answers:
    last cleaned (months): 5..8

# asked: last cleaned (months)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  text: couldn't tell you, I bought it second hand
  task: diagnose
  answers:
    last cleaned (months): unknown

# asked: last cleaned (months)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  text: what sort of oil are you meant to use?
  task: diagnose

# asked: needle age (hours)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 8..12
  text: about 8
  task: diagnose
  answers:
    needle age (hours): 6..10

# asked: needle age (hours)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 8..12
  text: Brand new, I've only sewn ten minutes with it
  task: diagnose
  answers:
    needle age (hours): ..4

# asked: needle age (hours)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: unknown
  text: oh hundreds. its the one that came with the machine
  task: diagnose
  answers:
    needle age (hours): 20..

# asked: needle age (hours)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: ..5
  text: maybe 15 hrs or so
  task: diagnose
  answers:
    needle age (hours): 10..20

# asked: needle age (hours)
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: unknown
  text: I don't keep track of that sort of thing
  task: diagnose
  answers:
    needle age (hours): unknown

# asked: noise
- before:
  - Something is wrong with my sewing machine
  - click: after storage
  - click: unknown
  text: clunk clunk clunk every time the needle comes down
  task: diagnose
  answers:
    noise: knocking

# asked: noise
- before:
  - Something is wrong with my sewing machine
  - click: gradually
  - click: 20..
  text: No different from how it's always sounded
  task: diagnose
  answers:
    noise: normal

# asked: noise
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  text: grindng
  task: diagnose
  answers:
    noise: grinding

# asked: noise
- before:
  - Something is wrong with my sewing machine
  - click: after storage
  - click: unknown
  text: High pitched, like there's a mouse trapped in it
  task: diagnose
  answers:
    noise: squeaking

# asked: noise
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  text: Sort of a scraping sound, and I can smell burning as well
  task: diagnose
  answers:
    noise: grinding
    burning smell: 'yes'

# asked: noise
- before:
  - Something is wrong with my sewing machine
  - click: gradually
  - click: unknown
  text: hang on, someone's at the door
  task: diagnose

# asked: loops
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 8..12
  - click: unknown
  text: on the bottom
  task: diagnose
  answers:
    loops: underneath

# asked: loops
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 8..12
  - click: unknown
  text: The side facing me as I sew is all loopy. The back is fine.
  task: diagnose
  answers:
    loops: on top

# asked: loops
- before:
  - Something is wrong with my sewing machine
  - click: after storage
  - click: ..5
  - click: 4..6
  text: nope, both sides are neat
  task: diagnose
  answers:
    loops: no loops

# asked: loops
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  text: when I flip it over theres a birds nest
  task: diagnose
  answers:
    loops: underneath

# asked: loops
- before:
  - Something is wrong with my sewing machine
  - click: after storage
  - click: ..5
  - click: 4..6
  text: Underneath, and the top thread keeps snapping
  task: diagnose
  answers:
    loops: underneath
    thread breaks: 'yes'

# asked: skips
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  - click: no loops
  - click: 6..10
  text: yep
  task: diagnose
  answers:
    skips: 'yes'

# asked: skips
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 5..8
  - click: 6..10
  text: It does, there's a gap every five or six stitches
  task: diagnose
  answers:
    skips: 'yes'

# asked: skips
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: unknown
  - click: 20..
  text: every stitch is there
  task: diagnose
  answers:
    skips: 'no'

# asked: skips
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  - click: unknown
  - click: 6..10
  text: Not that I've seen
  task: diagnose
  answers:
    skips: 'no'

# asked: skips
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: unknown
  - click: 20..
  text: Sorry, what counts as a skipped stitch?
  task: diagnose

# asked: feeds
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: grinding
  - click: 12..20
  text: No, I have to drag it through by hand
  task: diagnose
  answers:
    feeds: 'no'

# asked: feeds
- before:
  - Something is wrong with my sewing machine
  - click: gradually
  - click: 5..8
  - click: ..4
  text: it just sews on the spot
  task: diagnose
  answers:
    feeds: 'no'

# asked: feeds
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: grinding
  - click: unknown
  text: Yes that part works, I only have to steer
  task: diagnose
  answers:
    feeds: 'yes'

# asked: feeds
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  - click: on top
  - click: unknown
  - click: 10..20
  text: feeds fine but it makes a knocking noise
  task: diagnose
  answers:
    feeds: 'yes'
    noise: knocking

# asked: needle moves
- before:
  - Something is wrong with my sewing machine
  - click: after storage
  - click: unknown
  - click: grinding
  text: Yes it does.
  task: diagnose
  answers:
    needle moves: 'yes'

# asked: needle moves
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: squeaking
  - click: unknown
  text: nothing, just a hum and it stays put
  task: diagnose
  answers:
    needle moves: 'no'

# asked: needle moves
- before:
  - Something is wrong with my sewing machine
  - click: gradually
  - click: 12..20
  text: goes up and down no problem
  task: diagnose
  answers:
    needle moves: 'yes'

# asked: needle moves
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: squeaking
  - click: unknown
  text: I'm at work and can't try it, so I don't know
  task: diagnose
  answers:
    needle moves: unknown

# asked: burning smell
- before:
  - Something is wrong with my sewing machine
  - click: after storage
  - click: 12..20
  - click: normal
  - click: unknown
  text: god no
  task: diagnose
  answers:
    burning smell: 'no'

# asked: burning smell
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 12..20
  - click: unknown
  - click: unknown
  text: Yeah, like hot rubber. I unplugged it straight away
  task: diagnose
  answers:
    burning smell: 'yes'

# asked: burning smell
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: normal
  - click: unknown
  - click: unknown
  text: I've got a stinking cold so I honestly can't tell
  task: diagnose
  answers:
    burning smell: unknown

# asked: burning smell
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: normal
  - click: 12..20
  - click: 'yes'
  text: That sounds scary. Can these things actually catch fire?
  task: diagnose

# asked: fabric
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: grinding
  - click: 5..8
  - click: 4..6
  text: hemming a pair of jeans
  task: diagnose
  answers:
    fabric: thick

# asked: fabric
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: grinding
  - click: ..5
  - click: ..4
  text: Lycra, for my granddaughter's leotard
  task: diagnose
  answers:
    fabric: stretchy

# asked: fabric
- before:
  - Something is wrong with my sewing machine
  - click: after a jam
  - click: grinding
  - click: ..5
  - click: ..4
  text: a very fine cotton voile, you can nearly see through it
  task: diagnose
  answers:
    fabric: thin

# asked: fabric
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  - click: no loops
  - click: unknown
  - click: 8..12
  text: heavy canvas, and the machine won't pull it through
  task: diagnose
  answers:
    fabric: thick
    feeds: 'no'

# asked: thread breaks
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  - click: on top
  - click: unknown
  - click: 20..
  text: constantly!!
  task: diagnose
  answers:
    thread breaks: 'yes'

# asked: thread breaks
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: 20..
  - click: unknown
  - click: unknown
  text: no its never snapped once
  task: diagnose
  answers:
    thread breaks: 'no'

# asked: thread breaks
- before:
  - Something is wrong with my sewing machine
  - click: after rethreading
  - click: on top
  - click: unknown
  - click: 4..6
  text: The thread holds up fine, but it does miss stitches
  task: diagnose
  answers:
    thread breaks: 'no'
    skips: 'yes'

# asked: thread breaks
- before:
  - Something is wrong with my sewing machine
  - click: unknown
  - click: ..5
  - click: 4..6
  - click: on top
  text: I really need this dress done by Saturday
  task: diagnose
