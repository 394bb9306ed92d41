# Model-written and model-labelled.

- text: Half a kilo of pistachios and 200g dried mango, thanks
  task: order
  slots:
    items:
    - {product: pistachios, weight: 0.5}
    - {product: mango, weight: 0.2}

- text: Hello! I'm making baklava for 30 people and need 1.5kg of walnuts on Thursday
  task: order
  slots:
    items:
    - {product: walnuts, weight: 1.5}
    day: '2027-03-11'

- text: 300g each of almonds, cashews and raisins
  task: order
  slots:
    items:
    - {product: almonds, weight: 0.3}
    - {product: cashews, weight: 0.3}
    - {product: raisins, weight: 0.3}

- text: 'peanuts 5kg

    sunflower seeds 2kg

    deliver wednesday'
  task: order
  slots:
    items:
    - {product: peanuts, weight: 5}
    - {product: sunflower, weight: 2}
    day: '2027-03-10'
    method: deliver

- text: could i get 750 grams of pistacios
  task: order
  slots:
    items:
    - {product: pistachios, weight: 0.75}

- before: [I'd like to place an order please]
  text: a kilo and a half of chestnuts
  task: order
  slots:
    items:
    - {product: chestnuts, weight: 1.5}

- before: [I'd like to place an order please]
  text: Cashews, 400 grams. And a quarter of a kilo of raisins for the porridge.
  task: order
  slots:
    items:
    - {product: cashews, weight: 0.4}
    - {product: raisins, weight: 0.25}

- before: [I'd like to place an order please]
  text: no peanuts, my daughter's allergic, just 600g almonds
  task: order
  slots:
    items:
    - {product: almonds, weight: 0.6}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: almonds, weight: 1}
  text: add 250g walnuts to that
  task: order
  slots:
    items:
    - {product: almonds, weight: 1}
    - {product: walnuts, weight: 0.25}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cashews, weight: 0.5}
      - {product: raisins, weight: 0.5}
  text: actually 800g for the cashews
  task: order
  slots:
    items:
    - {product: cashews, weight: 0.8}
    - {product: raisins, weight: 0.5}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: peanuts, weight: 2}
      - {product: mango, weight: 0.3}
  text: scrap the mango
  task: order
  slots:
    items:
    - {product: peanuts, weight: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: pistachios, weight: 0.4}
  text: and the same amount of almonds
  task: order
  slots:
    items:
    - {product: pistachios, weight: 0.4}
    - {product: almonds, weight: 0.4}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: walnuts, weight: 1}
  text: Tomorrow please. Oh and 100 g sunflower seeds
  task: order
  slots:
    items:
    - {product: walnuts, weight: 1}
    - {product: sunflower, weight: 0.1}
    day: '2027-03-09'

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cashews, weight: 0.5}
  text: are the cashews salted?
  task: order

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: chestnuts, weight: 5}
  text: whoops I meant 500 grams not 5 kilos!
  task: order
  slots:
    items:
    - {product: chestnuts, weight: 0.5}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: peanuts, weight: 1}
      - {product: raisins, weight: 0.2}
  text: another half kilo of peanuts, they go fast in this house
  task: order
  slots:
    items:
    - {product: peanuts, weight: 1.5}
    - {product: raisins, weight: 0.2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: almonds, weight: 0.5}
      - {product: mango, weight: 0.25}
  - edit: {day: '2027-03-12'}
  text: I'd rather have walnuts than almonds, same weight
  task: order
  slots:
    items:
    - {product: walnuts, weight: 0.5}
    - {product: mango, weight: 0.25}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: pistachios, weight: 0.3}
      - {product: peanuts, weight: 1}
  - edit: {day: '2027-03-12'}
  text: double the pistachios
  task: order
  slots:
    items:
    - {product: pistachios, weight: 0.6}
    - {product: peanuts, weight: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cashews, weight: 1}
      - {product: raisins, weight: 1}
  - edit: {day: '2027-03-12'}
  text: 200g less of the raisins
  task: order
  slots:
    items:
    - {product: cashews, weight: 1}
    - {product: raisins, weight: 0.8}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: walnuts, weight: 2}
      - {product: sunflower, weight: 0.5}
      - {product: mango, weight: 0.5}
  - edit: {day: '2027-03-12'}
  text: Remove the sunflower seeds and put the mango up to 1 kg.
  task: order
  slots:
    items:
    - {product: walnuts, weight: 2}
    - {product: mango, weight: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: chestnuts, weight: 3}
  - edit: {day: '2027-03-12'}
  text: my car's in the garage, could you deliver it
  task: order
  slots: {method: deliver}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: almonds, weight: 0.25}
      - {product: cashews, weight: 0.25}
  - edit: {day: '2027-03-12'}
  text: make them both half a kilo
  task: order
  slots:
    items:
    - {product: almonds, weight: 0.5}
    - {product: cashews, weight: 0.5}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: pistachios, weight: 1}
  - edit: {day: '2027-03-12'}
  text: Perfect, put it through
  task: order
  then: confirmed

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: walnuts, weight: 0.7}
  - edit: {day: '2027-03-12'}
  text: hang on, let me ask my wife if 700g is enough
  task: order

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: almonds, weight: 1}
      - {product: raisins, weight: 0.5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: Sorry to be a pain, could you up the almonds to 2 kilos?
  task: change
  slots:
    items:
    - {product: almonds, weight: 2}
    - {product: raisins, weight: 0.5}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: cashews, weight: 0.5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: forgot the mango! 300g please, on the same order
  task: change
  slots:
    items:
    - {product: cashews, weight: 0.5}
    - {product: mango, weight: 0.3}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: peanuts, weight: 1}
      - {product: walnuts, weight: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: turns out a guest has an allergy so leave the peanuts out
  task: change
  slots:
    items:
    - {product: walnuts, weight: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: chestnuts, weight: 2}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: pls cancel, found some at the market
  task: cancel

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: pistachios, weight: 0.5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: 'I''d also like to put in a second order for the 19th: 1kg of cashews'
  task: order
  slots:
    items:
    - {product: cashews, weight: 1}
    day: '2027-03-19'

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: walnuts, weight: 1}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: Thanks. The last 2 kilos I had from you were delicious
  task: null

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: almonds, weight: 1.5}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: Can that be delivered on Thursday instead?
  task: change
  slots: {day: '2027-03-11', method: deliver}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {product: mango, weight: 0.4}
      - {product: cashews, weight: 0.4}
  - edit: {day: '2027-03-12'}
  - {click: confirm}
  text: We're going away after all, so I no longer need this order.
  task: cancel
