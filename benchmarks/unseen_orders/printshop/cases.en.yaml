# Model-written and model-labelled.

- text: hiya, after 3 white tees in large and a black cap
  task: order
  slots:
    items:
    - {product: tshirt, colour: white, size: large, quantity: 3}
    - {product: cap, colour: black, quantity: 1}

- text: Good morning. We open our café next week and would love four navy aprons, to collect on Thursday if possible.
  task: order
  slots:
    items:
    - {product: apron, colour: navy, quantity: 4}
    day: '2027-03-11'

- text: grey hoodie XL x2, black tote x5
  task: order
  slots:
    items:
    - {product: hoodie, colour: grey, size: xl, quantity: 2}
    - {product: tote, colour: black, quantity: 5}

- text: Could you do me black t-shirts, two small and three medium?
  task: order
  slots:
    items:
    - {product: tshirt, colour: black, size: small, quantity: 2}
    - {product: tshirt, colour: black, size: medium, quantity: 3}

- text: my son turns 16 on the weekend so I want to get him a navy hoody, size M
  task: order
  slots:
    items:
    - {product: hoodie, colour: navy, size: medium, quantity: 1}

- before: [I'd like to place an order please]
  text: a dozen white totes
  task: order
  slots:
    items:
    - {product: tote, colour: white, quantity: 12}

- before: [I'd like to place an order please]
  text: one cap and one apron, both in grey
  task: order
  slots:
    items:
    - {product: cap, colour: grey, quantity: 1}
    - {product: apron, colour: grey, quantity: 1}

- before: [I'd like to place an order please]
  text: 2 medium hoodies, one black one white
  task: order
  slots:
    items:
    - {product: hoodie, colour: black, size: medium, quantity: 1}
    - {product: hoodie, colour: white, size: medium, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: black, size: medium, quantity: 2}
  text: oh and chuck in a white cap
  task: order
  slots:
    items:
    - {product: tshirt, colour: black, size: medium, quantity: 2}
    - {product: cap, colour: white, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: hoodie, colour: grey, size: large, quantity: 1}
  text: plus the same again in navy
  task: order
  slots:
    items:
    - {product: hoodie, colour: grey, size: large, quantity: 1}
    - {product: hoodie, colour: navy, size: large, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: white, size: small, quantity: 3}
      - {product: tote, colour: black, quantity: 1}
  text: sorry the tees should be medium
  task: order
  slots:
    items:
    - {product: tshirt, colour: white, size: medium, quantity: 3}
    - {product: tote, colour: black, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cap, colour: navy, quantity: 1}
      - {product: apron, colour: black, quantity: 2}
  text: forget the cap, he's already got one
  task: order
  slots:
    items:
    - {product: apron, colour: black, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tote, colour: white, quantity: 4}
  text: Wednesday, and can you make it 6 bags
  task: order
  slots:
    items:
    - {product: tote, colour: white, quantity: 6}
    day: '2027-03-10'

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: hoodie, colour: black, size: large, quantity: 2}
  text: do the hoodies come up small?
  task: order

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: grey, size: xl, quantity: 1}
  text: also 2 balck aprons pls
  task: order
  slots:
    items:
    - {product: tshirt, colour: grey, size: xl, quantity: 1}
    - {product: apron, colour: black, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: navy, size: large, quantity: 2}
      - {product: tshirt, colour: white, size: large, quantity: 2}
  text: I only need one of the white ones
  task: order
  slots:
    items:
    - {product: tshirt, colour: navy, size: large, quantity: 2}
    - {product: tshirt, colour: white, size: large, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: hoodie, colour: black, size: medium, quantity: 1}
      - {product: cap, colour: black, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: Could I have the hoodie in grey rather than black?
  task: order
  slots:
    items:
    - {product: hoodie, colour: grey, size: medium, quantity: 1}
    - {product: cap, colour: black, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: white, size: medium, quantity: 5}
  - edit: {day: '2027-03-12'}
  text: two more of those please, we've had some late sign-ups
  task: order
  slots:
    items:
    - {product: tshirt, colour: white, size: medium, quantity: 7}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cap, colour: grey, quantity: 2}
      - {product: tote, colour: navy, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: swap the tote for a white apron
  task: order
  slots:
    items:
    - {product: cap, colour: grey, quantity: 2}
    - {product: apron, colour: white, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: black, size: large, quantity: 3}
  - edit: {day: '2027-03-12'}
  text: make one of them a small
  task: order
  slots:
    items:
    - {product: tshirt, colour: black, size: large, quantity: 2}
    - {product: tshirt, colour: black, size: small, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: hoodie, colour: navy, size: small, quantity: 1}
      - {product: tote, colour: white, quantity: 2}
      - {product: cap, colour: black, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: bit over budget. just the hoodie
  task: order
  slots:
    items:
    - {product: hoodie, colour: navy, size: small, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: apron, colour: grey, quantity: 2}
      - {product: cap, colour: white, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: yep that all looks right, go ahead
  task: order
  then: confirmed

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: white, size: large, quantity: 1}
      - {product: hoodie, colour: white, size: large, quantity: 1}
  - edit: {day: '2027-03-12'}
  text: everything in black please
  task: order
  slots:
    items:
    - {product: tshirt, colour: black, size: large, quantity: 1}
    - {product: hoodie, colour: black, size: large, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tote, colour: black, quantity: 6}
  - edit: {day: '2027-03-12'}
  text: I'm away for 2 days so I'll pick up on the 16th
  task: order
  slots: {day: '2027-03-16'}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: black, size: medium, quantity: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: Just realised I ordered the wrong size, the shirts need to be large
  task: change
  slots:
    items:
    - {product: tshirt, colour: black, size: large, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: hoodie, colour: grey, size: large, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: is it too late to stick a navy cap on that order?
  task: change
  slots:
    items:
    - {product: hoodie, colour: grey, size: large, quantity: 1}
    - {product: cap, colour: navy, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: apron, colour: black, quantity: 3}
      - {product: tote, colour: white, quantity: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: cancel the totes but keep the aprons
  task: change
  slots:
    items:
    - {product: apron, colour: black, quantity: 3}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tshirt, colour: white, size: large, quantity: 10}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: The stag do is off so we won't be needing any of it. Please cancel.
  task: cancel

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cap, colour: black, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 'separate order for my sister: 2 grey totes, Saturday'
  task: order
  slots:
    items:
    - {product: tote, colour: grey, quantity: 2}
    day: '2027-03-13'

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: hoodie, colour: navy, size: medium, quantity: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: brilliant, can't wait to see the hoodies!
  task: null

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: tote, colour: black, quantity: 4}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: cant get there friday, saturday ok?
  task: change
  slots: {day: '2027-03-13'}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: apron, colour: white, quantity: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: How should I wash the apron so the print doesn't crack?
  task: null
