# Model-written and model-labelled, without seeing Towpath's replies. Run with --now 2027-03-08T10:00.

# opening
- text: There's a damp patch on my bedroom ceiling that gets bigger whenever it rains
  task: find_damp
  answers:
    room: bedroom
    position: ceiling
    rain: 'yes'

# opening
- text: black mould and damp round the kitchen window, whats causing it
  task: find_damp
  answers:
    mould: 'yes'
    position: around a window
    room: kitchen

# opening
- text: We've just moved in and one of the walls feels wet. Any ideas?
  task: find_damp

# opening
- text: Damp just above the skirting in our lounge, with white powdery stuff coming through the paint
  task: find_damp
  answers:
    position: low down
    room: living room
    salts: 'yes'

# opening
- text: my house is 110 years old and ive got damp on an outside wall
  task: find_damp
  answers:
    house age (years): 100..
    outside wall: 'yes'

# opening
- text: Landlord keeps ignoring me so I'm trying to work out where the damp is coming from myself
  task: find_damp

# asked: house age (years)
- before:
  - I have a damp problem
  text: about 35
  task: find_damp
  answers:
    house age (years): 20..50

# asked: house age (years)
- before:
  - I have a damp problem
  text: Built in 1936
  task: find_damp
  answers:
    house age (years): 70..100

# asked: house age (years)
- before:
  - I have a damp problem
  text: It's Victorian
  task: find_damp
  answers:
    house age (years): 100..

# asked: house age (years)
- before:
  - I have a damp problem
  text: new build, finished three yrs ago
  task: find_damp
  answers:
    house age (years): ..20

# asked: house age (years)
- before:
  - I have a damp problem
  text: no clue, we only rent it
  task: find_damp
  answers:
    house age (years): unknown

# asked: house age (years)
- before:
  - I have a damp problem
  text: Sixty years or thereabouts, though we've only been here five
  task: find_damp
  answers:
    house age (years): 50..70

# asked: house age (years)
- before:
  - I have a damp problem
  text: Does that really make a difference?
  task: find_damp

# asked: width (cm)
- before:
  - I have a damp problem
  - click: unknown
  text: 40cm
  task: find_damp
  answers:
    width (cm): 30..50

# asked: width (cm)
- before:
  - I have a damp problem
  - click: 100..
  text: A good two metres, nearly the whole wall
  task: find_damp
  answers:
    width (cm): 180..

# asked: width (cm)
- before:
  - I have a damp problem
  - click: 70..100
  - click: low down
  text: tiny, about the size of my palm
  task: find_damp
  answers:
    width (cm): ..30

# asked: width (cm)
- before:
  - I have a damp problem
  - click: ..20
  - click: middle
  text: roughly 2 feet across
  task: find_damp
  answers:
    width (cm): 50..100

# asked: width (cm)
- before:
  - I have a damp problem
  - click: ..20
  - click: middle
  text: about 120, and its got black mould on it
  task: find_damp
  answers:
    width (cm): 100..180
    mould: 'yes'

# asked: width (cm)
- before:
  - I have a damp problem
  - click: unknown
  text: let me go and find the tape measure
  task: find_damp

# asked: position
- before:
  - I have a damp problem
  - click: 50..70
  text: down at the bottom, about ankle height
  task: find_damp
  answers:
    position: low down

# asked: position
- before:
  - I have a damp problem
  - click: unknown
  - click: 50..100
  text: On the celing
  task: find_damp
  answers:
    position: ceiling

# asked: position
- before:
  - I have a damp problem
  - click: unknown
  - click: 50..100
  text: Right up the top of the wall, just under the coving
  task: find_damp
  answers:
    position: high up

# asked: position
- before:
  - I have a damp problem
  - click: ..20
  text: all round the window frame
  task: find_damp
  answers:
    position: around a window

# asked: position
- before:
  - I have a damp problem
  - click: unknown
  - click: 50..100
  text: about halfway up the wall in the spare bedroom
  task: find_damp
  answers:
    position: middle
    room: bedroom

# asked: position
- before:
  - I have a damp problem
  - click: unknown
  - click: ..30
  text: Can I send you a photo?
  task: find_damp

# asked: rain
- before:
  - I have a damp problem
  - click: unknown
  - click: 50..100
  - click: unknown
  text: Oh yes, much worse
  task: find_damp
  answers:
    rain: 'yes'

# asked: rain
- before:
  - I have a damp problem
  - click: 20..50
  - click: 100..180
  text: weather makes no difference at all
  task: find_damp
  answers:
    rain: 'no'

# asked: rain
- before:
  - I have a damp problem
  - click: 20..50
  - click: 30..50
  text: after that downpour on Friday it doubled in size
  task: find_damp
  answers:
    rain: 'yes'

# asked: rain
- before:
  - I have a damp problem
  - click: unknown
  - click: 50..100
  - click: unknown
  text: Hasn't rained since I noticed it so I can't say
  task: find_damp
  answers:
    rain: unknown

# asked: rain
- before:
  - I have a damp problem
  - click: 20..50
  - click: 100..180
  text: No, and it's an internal wall anyway
  task: find_damp
  answers:
    rain: 'no'
    outside wall: 'no'

# asked: season
- before:
  - I have a damp problem
  - click: 50..70
  - click: low down
  - click: 30..50
  text: winter definately
  task: find_damp
  answers:
    season: winter

# asked: season
- before:
  - I have a damp problem
  - click: 50..70
  - click: low down
  - click: ..30
  text: December through to February, when it's freezing out
  task: find_damp
  answers:
    season: winter

# asked: season
- before:
  - I have a damp problem
  - click: unknown
  - click: ..30
  - click: unknown
  text: It never changes, summer or winter
  task: find_damp
  answers:
    season: all year

# asked: season
- before:
  - I have a damp problem
  - click: ..20
  - click: unknown
  - click: unknown
  text: July and August, oddly enough
  task: find_damp
  answers:
    season: summer

# asked: season
- before:
  - I have a damp problem
  - click: 50..70
  - click: low down
  - click: ..30
  text: we haven't lived here a full year yet so couldnt say
  task: find_damp
  answers:
    season: unknown

# asked: pipes
- before:
  - I have a damp problem
  - click: unknown
  - click: 30..50
  text: Yes, the shower is just the other side of it
  task: find_damp
  answers:
    pipes: 'yes'

# asked: pipes
- before:
  - I have a damp problem
  - click: 50..70
  - click: unknown
  - click: 30..50
  text: no plumbing anywhere near
  task: find_damp
  answers:
    pipes: 'no'

# asked: pipes
- before:
  - I have a damp problem
  - click: 50..70
  - click: ceiling
  text: The cold feed for the washing machine runs right behind there
  task: find_damp
  answers:
    pipes: 'yes'

# asked: pipes
- before:
  - I have a damp problem
  - click: 20..50
  - click: 30..50
  - click: 'no'
  text: who knows whats behind that plaster
  task: find_damp
  answers:
    pipes: unknown

# asked: room
- before:
  - I have a damp problem
  - click: 100..
  - click: 30..50
  - click: unknown
  text: kitchen
  task: find_damp
  answers:
    room: kitchen

# asked: room
- before:
  - I have a damp problem
  - click: unknown
  - click: unknown
  - click: ceiling
  - click: 'yes'
  text: The one my son sleeps in
  task: find_damp
  answers:
    room: bedroom

# asked: room
- before:
  - I have a damp problem
  - click: 100..
  - click: unknown
  - click: unknown
  - click: 'yes'
  text: sitting room, behind the sofa
  task: find_damp
  answers:
    room: living room

# asked: room
- before:
  - I have a damp problem
  - click: unknown
  - click: 30..50
  - click: 'yes'
  - click: 'no'
  - click: 'yes'
  text: It's in the en suite, up on the ceiling
  task: find_damp
  answers:
    room: bathroom
    position: ceiling

# asked: mould
- before:
  - I have a damp problem
  - click: 100..
  - click: 100..180
  - click: middle
  text: loads, I bleach it and it comes straight back
  task: find_damp
  answers:
    mould: 'yes'

# asked: mould
- before:
  - I have a damp problem
  - click: ..20
  - click: low down
  text: None. Just a wet mark.
  task: find_damp
  answers:
    mould: 'no'

# asked: mould
- before:
  - I have a damp problem
  - click: unknown
  - click: unknown
  - click: low down
  text: there's little black furry spots all over it
  task: find_damp
  answers:
    mould: 'yes'

# asked: mould
- before:
  - I have a damp problem
  - click: unknown
  - click: unknown
  - click: low down
  text: no mould but there is some white powder
  task: find_damp
  answers:
    mould: 'no'
    salts: 'yes'

# asked: mould
- before:
  - I have a damp problem
  - click: unknown
  - click: unknown
  - click: low down
  text: Is that dangerous? My wife has asthma
  task: find_damp

# asked: salts
- before:
  - I have a damp problem
  - click: 70..100
  - click: middle
  text: nah
  task: find_damp
  answers:
    salts: 'no'

# asked: salts
- before:
  - I have a damp problem
  - click: unknown
  - click: 180..
  - click: 'no'
  text: Looks like someone's dusted it with icing sugar
  task: find_damp
  answers:
    salts: 'yes'

# asked: salts
- before:
  - I have a damp problem
  - click: 70..100
  - click: ceiling
  - click: 100..180
  text: yes it brushes off on my fingers
  task: find_damp
  answers:
    salts: 'yes'

# asked: salts
- before:
  - I have a damp problem
  - click: 70..100
  - click: ceiling
  - click: 100..180
  text: ugh, we only redecorated at Christmas
  task: find_damp

# asked: outside wall
- before:
  - I have a damp problem
  - click: unknown
  - click: 50..100
  - click: unknown
  - click: unknown
  - click: unknown
  text: It is, it's the gable end
  task: find_damp
  answers:
    outside wall: 'yes'

# asked: outside wall
- before:
  - I have a damp problem
  - click: unknown
  - click: 180..
  - click: 'no'
  - click: 'yes'
  - click: winter
  text: its a partition right in the middle of the house
  task: find_damp
  answers:
    outside wall: 'no'

# asked: outside wall
- before:
  - I have a damp problem
  - click: 70..100
  - click: unknown
  - click: 50..100
  - click: 'yes'
  text: The garden's on the other side of it
  task: find_damp
  answers:
    outside wall: 'yes'

# asked: outside wall
- before:
  - I have a damp problem
  - click: ..20
  - click: middle
  - click: 50..100
  - click: unknown
  text: not sure tbh
  task: find_damp
  answers:
    outside wall: unknown

# asked: misted windows
- before:
  - I have a damp problem
  - click: 70..100
  - click: around a window
  - click: 100..180
  text: They're streaming every morning, I have to towel them down
  task: find_damp
  answers:
    misted windows: 'yes'

# asked: misted windows
- before:
  - I have a damp problem
  - click: 70..100
  - click: middle
  - click: 'no'
  text: No, the glass stays perfectly clear
  task: find_damp
  answers:
    misted windows: 'no'

# asked: misted windows
- before:
  - I have a damp problem
  - click: unknown
  - click: 100..180
  - click: unknown
  text: yes they do, and there's black mold too
  task: find_damp
  answers:
    misted windows: 'yes'
    mould: 'yes'

# asked: misted windows
- before:
  - I have a damp problem
  - click: 70..100
  - click: around a window
  - click: unknown
  text: how many more questions are there
  task: find_damp
