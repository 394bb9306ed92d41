# Model-written and model-labelled.

- text: "one large pistachio please"
  task: order
  slots: {items: [{flavour: pistachio, size: large, quantity: 1}]}

- text: "Hi! Could I get 2 small strawberry and a medium salted caramel, picking up at 5.30pm?"
  task: order
  slots: {items: [{flavour: strawberry, size: small, quantity: 2}, {flavour: caramel, size: medium, quantity: 1}], time: "17:30"}

- text: "1 large choc, 1 large vanilla, 3 small mango, 2 medium coconut"
  task: order
  slots: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: vanilla, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 3}, {flavour: coconut, size: medium, quantity: 2}]}

- text: "got friends round tonight so i'll take three big tubs of lemon sorbet"
  task: order
  slots: {items: [{flavour: lemon, size: large, quantity: 3}]}

- text: "two tubs of chocolate, one small and one large"
  task: order
  slots: {items: [{flavour: chocolate, size: small, quantity: 1}, {flavour: chocolate, size: large, quantity: 1}]}

- text: "can i order a medium strawbery and a small pistacio"
  task: order
  slots: {items: [{flavour: strawberry, size: medium, quantity: 1}, {flavour: pistachio, size: small, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
  text: "mango, large, two of them"
  task: order
  slots: {items: [{flavour: mango, size: large, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
  text: "A vanilla and a coconut, both small, please."
  task: order
  slots: {items: [{flavour: vanilla, size: small, quantity: 1}, {flavour: coconut, size: small, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
  text: "4 regular caramel"
  task: order
  slots: {items: [{flavour: caramel, size: medium, quantity: 4}]}

- before:
    - "I'd like to order some ice cream"
  text: "small lemon for me and a large chocolate for the kids"
  task: order
  slots: {items: [{flavour: lemon, size: small, quantity: 1}, {flavour: chocolate, size: large, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: vanilla, size: large, quantity: 1}]}
  text: "plus 2 small coconut"
  task: order
  slots: {items: [{flavour: vanilla, size: large, quantity: 1}, {flavour: coconut, size: small, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: mango, size: small, quantity: 2}, {flavour: chocolate, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "can the chocolate be a large"
  task: order
  slots: {items: [{flavour: mango, size: small, quantity: 2}, {flavour: chocolate, size: large, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: pistachio, size: medium, quantity: 1}, {flavour: strawberry, size: small, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "go on then, another medium pistachio"
  task: order
  slots: {items: [{flavour: pistachio, size: medium, quantity: 2}, {flavour: strawberry, size: small, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: vanilla, size: small, quantity: 2}, {flavour: vanilla, size: large, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "make the small ones 5"
  task: order
  slots: {items: [{flavour: vanilla, size: small, quantity: 5}, {flavour: vanilla, size: large, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: strawberry, size: large, quantity: 2}, {flavour: lemon, size: small, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "change the strawberry to mango, same size"
  task: order
  slots: {items: [{flavour: mango, size: large, quantity: 2}, {flavour: lemon, size: small, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: pistachio, size: medium, quantity: 1}, {flavour: caramel, size: large, quantity: 1}, {flavour: coconut, size: small, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "My son's allergic to nuts so we'd better lose the pistachio"
  task: order
  slots: {items: [{flavour: caramel, size: large, quantity: 1}, {flavour: coconut, size: small, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: chocolate, size: small, quantity: 1}, {flavour: mango, size: medium, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "make them all large"
  task: order
  slots: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: mango, size: large, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: vanilla, size: medium, quantity: 1}, {flavour: coconut, size: small, quantity: 1}, {flavour: lemon, size: large, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "no coconut, 3 of the vanilla, and add a small caramel"
  task: order
  slots: {items: [{flavour: vanilla, size: medium, quantity: 3}, {flavour: lemon, size: large, quantity: 1}, {flavour: caramel, size: small, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: caramel, size: small, quantity: 4}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "actually 2 is plenty"
  task: order
  slots: {items: [{flavour: caramel, size: small, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: chocolate, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "how many people does a large feed?"
  task: order

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: vanilla, size: medium, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "we had your pistachio last summer and it was amazing"
  task: order

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: strawberry, size: small, quantity: 3}, {flavour: lemon, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
  text: "i'll come at 6 instead"
  task: order
  slots: {time: "18:00"}

- text: "I'd like a large vanilla, 2 small mango and a bottle of cola"
  task: order
  slots: {items: [{flavour: vanilla, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
  text: "2 medium chocolate and a small rum and raisin"
  task: order
  slots: {items: [{flavour: chocolate, size: medium, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: vanilla, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "is it too late to add a medium coconut?"
  task: change
  slots: {items: [{flavour: vanilla, size: large, quantity: 1}, {flavour: mango, size: small, quantity: 2}, {flavour: coconut, size: medium, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: chocolate, size: small, quantity: 2}, {flavour: lemon, size: medium, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "Sorry, the chocolates were meant to be large"
  task: change
  slots: {items: [{flavour: chocolate, size: large, quantity: 2}, {flavour: lemon, size: medium, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: pistachio, size: medium, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "stuck at work, will pick up at 7pm"
  task: change
  slots: {time: "19:00"}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: strawberry, size: medium, quantity: 1}, {flavour: caramel, size: large, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "take the strawberry off my order pls"
  task: change
  slots: {items: [{flavour: caramel, size: large, quantity: 1}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: coconut, size: large, quantity: 1}, {flavour: vanilla, size: small, quantity: 3}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "just ordered but can i have a large mango instead of the coconut, and only 2 vanilla"
  task: change
  slots: {items: [{flavour: mango, size: large, quantity: 1}, {flavour: vanilla, size: small, quantity: 2}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: mango, size: medium, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "make that four"
  task: change
  slots: {items: [{flavour: mango, size: medium, quantity: 4}]}

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: chocolate, size: large, quantity: 3}, {flavour: vanilla, size: large, quantity: 2}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "party's off :( cancel the lot"
  task: cancel

- before:
    - "I'd like to order some ice cream"
    - edit: {items: [{flavour: lemon, size: small, quantity: 1}]}
    - edit: {time: "16:00"}
    - edit: {name: "Nora Patel"}
    - click: confirm
  text: "So sorry, I ordered by mistake. Could you withdraw it?"
  task: cancel
