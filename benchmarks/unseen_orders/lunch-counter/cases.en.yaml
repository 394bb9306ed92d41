# Model-written and model-labelled.

- text: 3 beef noodles 1 fried rice 4 cokes
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 3}
    - {dish: fried, quantity: 1}
    - {dish: cola, quantity: 4}

- text: Hi there, may I have a vegetable curry and two spring rolls for 1pm? My name is Priya.
  task: order
  slots:
    items:
    - {dish: curry, quantity: 1}
    - {dish: roll, quantity: 2}
    time: '13:00'
    name: Priya

- text: starving. one chiken rice, picking up at noon
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 1}
    time: '12:00'

- text: 'Team lunch for 5 of us: three curries, two egg fried rice and five soy milks'
  task: order
  slots:
    items:
    - {dish: curry, quantity: 3}
    - {dish: fried, quantity: 2}
    - {dish: soy, quantity: 5}

- text: I've got a rotten cold so just a hot and sour soup please
  task: order
  slots:
    items:
    - {dish: soup, quantity: 1}

- before: [I'd like to place an order please]
  text: noodles for me and a chicken rice for my colleague
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 1}
    - {dish: chicken, quantity: 1}

- before: [I'd like to place an order please]
  text: Spring rolls x6, soup x2
  task: order
  slots:
    items:
    - {dish: roll, quantity: 6}
    - {dish: soup, quantity: 2}

- before: [I'd like to place an order please]
  text: lemme get the curry with a coke
  task: order
  slots:
    items:
    - {dish: curry, quantity: 1}
    - {dish: cola, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 2}
  text: and a soya milk
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 2}
    - {dish: soy, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: noodles, quantity: 1}
      - {dish: roll, quantity: 2}
  text: 4 rolls not 2
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 1}
    - {dish: roll, quantity: 4}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: curry, quantity: 1}
      - {dish: cola, quantity: 1}
  text: skip the coke, trying to be good
  task: order
  slots:
    items:
    - {dish: curry, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: fried, quantity: 1}
  text: quarter past one, and throw in a soup
  task: order
  slots:
    items:
    - {dish: fried, quantity: 1}
    - {dish: soup, quantity: 1}
    time: '13:15'

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: noodles, quantity: 2}
      - {dish: soup, quantity: 1}
  text: Dave wants noodles as well so that's three now
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 3}
    - {dish: soup, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: curry, quantity: 1}
  text: how spicy is the curry
  task: order

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 1}
      - {dish: soy, quantity: 1}
  text: change the chicken rice to fried rice
  task: order
  slots:
    items:
    - {dish: fried, quantity: 1}
    - {dish: soy, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: fried, quantity: 3}
      - {dish: cola, quantity: 3}
  text: 12:45 please
  task: order
  slots: {time: '12:45'}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 3}
      - {dish: soup, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: one of the chicken rices should be a curry
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 2}
    - {dish: curry, quantity: 1}
    - {dish: soup, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: noodles, quantity: 2}
      - {dish: roll, quantity: 4}
      - {dish: cola, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: lose the rolls and one of the cokes
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 2}
    - {dish: cola, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: fried, quantity: 1}
      - {dish: soy, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: two of everything, my flatmate just woke up
  task: order
  slots:
    items:
    - {dish: fried, quantity: 2}
    - {dish: soy, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: wait i forgot spring rolls, 3 of them
  task: order
  slots:
    items:
    - {dish: chicken, quantity: 1}
    - {dish: roll, quantity: 3}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: curry, quantity: 2}
      - {dish: soup, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: No soup. Beef noodles instead.
  task: order
  slots:
    items:
    - {dish: curry, quantity: 2}
    - {dish: noodles, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: noodles, quantity: 1}
      - {dish: cola, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: spot on, ta
  task: order
  then: confirmed

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 4}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: Marcus is collecting, so put it under Marcus
  task: order
  slots: {name: Marcus}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: fried, quantity: 2}
      - {dish: roll, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  text: scrap all that, I'll just have one beef noodles
  task: order
  slots:
    items:
    - {dish: noodles, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: one more person joined, can u make it 3 chicken rice
  task: change
  slots:
    items:
    - {dish: chicken, quantity: 3}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: noodles, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: Oh no, I forgot a drink. Add a cola please
  task: change
  slots:
    items:
    - {dish: noodles, quantity: 1}
    - {dish: cola, quantity: 1}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: curry, quantity: 1}
      - {dish: roll, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: meeting's overrunning, I'll be there at 1:30 instead
  task: change
  slots: {time: '13:30'}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: fried, quantity: 2}
      - {dish: soup, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: cancel the soup
  task: change
  slots:
    items:
    - {dish: fried, quantity: 2}

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: noodles, quantity: 3}
      - {dish: cola, quantity: 3}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: Boss is taking us out for lunch, so don't make our order after all. Sorry!
  task: cancel

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: chicken, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: can i do a separate order for Tina, 1 veg curry
  task: order
  slots:
    items:
    - {dish: curry, quantity: 1}
    name: Tina

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: fried, quantity: 1}
      - {dish: soy, quantity: 1}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: do you take card or is it cash only
  task: null

- before:
  - I'd like to place an order please
  - edit:
      items:
      - {dish: curry, quantity: 2}
  - edit: {time: '12:30'}
  - edit: {name: Jo}
  - {click: confirm}
  text: lovely, see you at 12:30
  task: null
