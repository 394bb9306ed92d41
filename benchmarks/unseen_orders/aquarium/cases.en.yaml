# Model-written and model-labelled.

- text: Hi, could you put aside 12 cardinals and 6 panda corys for Saturday?
  task: order
  slots:
    items:
    - {product: cardinal, quantity: 12}
    - {product: cory, quantity: 6}
    day: '2027-03-13'

- text: my 60 litre tank has finally cycled! i'll take 8 neons and 2 nerite snails
  task: order
  slots:
    items:
    - {product: neon, quantity: 8}
    - {product: nerite, quantity: 2}

- text: amano shrimp x5, moss ball x2, flakes x1
  task: order
  slots:
    items:
    - {product: amano, quantity: 5}
    - {product: moss, quantity: 2}
    - {product: flakes, quantity: 1}

- text: I am after a pair of angelfish, please.
  task: order
  slots:
    items:
    - {product: angel, quantity: 2}

- text: need half a dozen gupies for tomorrow
  task: order
  slots:
    items:
    - {product: guppy, quantity: 6}
    day: '2027-03-09'

- before: [I'd like to place an order please]
  text: twenty cherry shrimp and a tub of fish food
  task: order
  slots:
    items:
    - {product: cherry, quantity: 20}
    - {product: flakes, quantity: 1}

- before: [I'd like to place an order please]
  text: neons and cardinals, 10 of each
  task: order
  slots:
    items:
    - {product: neon, quantity: 10}
    - {product: cardinal, quantity: 10}

- before: [I'd like to place an order please]
  text: 3 snails should do it, the algae is out of control
  task: order
  slots:
    items:
    - {product: nerite, quantity: 3}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: neon, quantity: 10}
  text: and 4 amanos
  task: order
  slots:
    items:
    - {product: neon, quantity: 10}
    - {product: amano, quantity: 4}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: guppy, quantity: 6}
      - {product: nerite, quantity: 2}
  text: make the guppies nine
  task: order
  slots:
    items:
    - {product: guppy, quantity: 9}
    - {product: nerite, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: angel, quantity: 2}
      - {product: cherry, quantity: 10}
  text: just read that angels eat shrimp, so drop the shrimp
  task: order
  slots:
    items:
    - {product: angel, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: neon, quantity: 8}
      - {product: moss, quantity: 1}
  text: cardinals instead of neons please
  task: order
  slots:
    items:
    - {product: cardinal, quantity: 8}
    - {product: moss, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cory, quantity: 4}
  text: Thursday. Better have two more corys actually, they like a group
  task: order
  slots:
    items:
    - {product: cory, quantity: 6}
    day: '2027-03-11'

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: guppy, quantity: 5}
  text: will guppies be ok with my 2 goldfish?
  task: order

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cherry, quantity: 15}
  text: a marimo as well if you have one
  task: order
  slots:
    items:
    - {product: cherry, quantity: 15}
    - {product: moss, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cardinal, quantity: 12}
  text: not 12 fish, 14
  task: order
  slots:
    items:
    - {product: cardinal, quantity: 14}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cherry, quantity: 10}
      - {product: amano, quantity: 5}
  - edit: {day: '2027-03-12'}
  text: 3 fewer cherry shrimp
  task: order
  slots:
    items:
    - {product: cherry, quantity: 7}
    - {product: amano, quantity: 5}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: neon, quantity: 6}
      - {product: flakes, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: I've got plenty of food at home, take that off
  task: order
  slots:
    items:
    - {product: neon, quantity: 6}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: guppy, quantity: 4}
      - {product: nerite, quantity: 2}
      - {product: moss, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: 8 guppies, no snails, moss ball is fine
  task: order
  slots:
    items:
    - {product: guppy, quantity: 8}
    - {product: moss, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: angel, quantity: 3}
  - edit: {day: '2027-03-12'}
  text: Would you kindly replace the angelfish with 7 corydoras?
  task: order
  slots:
    items:
    - {product: cory, quantity: 7}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: neon, quantity: 10}
      - {product: nerite, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: one more snail
  task: order
  slots:
    items:
    - {product: neon, quantity: 10}
    - {product: nerite, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cory, quantity: 6}
      - {product: amano, quantity: 6}
  - edit: {day: '2027-03-12'}
  text: yes thats the lot, cheers
  task: order
  then: confirmed

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cardinal, quantity: 20}
  - edit: {day: '2027-03-12'}
  text: looks good but add a couple of moss balls
  task: order
  slots:
    items:
    - {product: cardinal, quantity: 20}
    - {product: moss, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: guppy, quantity: 5}
      - {product: cherry, quantity: 5}
  - edit: {day: '2027-03-12'}
  text: collection on Tuesday next week rather than Friday
  task: order
  slots: {day: '2027-03-16'}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: neon, quantity: 10}
      - {product: nerite, quantity: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: Can you bump the neons up to 15?
  task: change
  slots:
    items:
    - {product: neon, quantity: 15}
    - {product: nerite, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: guppy, quantity: 6}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: oops meant to get flakes too, can you add one tub
  task: change
  slots:
    items:
    - {product: guppy, quantity: 6}
    - {product: flakes, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: angel, quantity: 2}
      - {product: cory, quantity: 6}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: I've changed my mind about the angels. Still want the corys.
  task: change
  slots:
    items:
    - {product: cory, quantity: 6}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cardinal, quantity: 12}
      - {product: cherry, quantity: 10}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: tank sprang a leak :( going to have to cancel
  task: cancel

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: amano, quantity: 5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 'New order please, this one''s for the school tank: 10 guppies'
  task: order
  slots:
    items:
    - {product: guppy, quantity: 10}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: neon, quantity: 8}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: how long do I float the bag for when I get them home
  task: null

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cherry, quantity: 10}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: I'm working Friday now so I'll fetch them on Sunday
  task: change
  slots: {day: '2027-03-14'}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cory, quantity: 4}
      - {product: moss, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: Great, no changes needed. See you Friday
  task: null
