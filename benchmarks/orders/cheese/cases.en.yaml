# Model-written and model-labelled.

- text: "300g of stilton please"
  task: order
  slots: {items: [{cheese: stilton, weight: 0.3}]}

- text: "Hello, may I order half a kilo of Red Leicester and 250 grams of brie for Thursday?"
  task: order
  slots: {items: [{cheese: leicester, weight: 0.5}, {cheese: brie, weight: 0.25}], day: 2027-03-11}

- text: "doing a cheeseboard! 200g goats cheese, 400g mature cheddar, 150g smoked gouda and 200g blue stilton"
  task: order
  slots: {items: [{cheese: goat, weight: 0.2}, {cheese: mature_cheddar, weight: 0.4}, {cheese: gouda, weight: 0.15}, {cheese: stilton, weight: 0.2}]}

- text: "1.5kg mozarella for tomorrow"
  task: order
  slots: {items: [{cheese: mozzarella, weight: 1.5}], day: 2027-03-09}

- text: "I'll have 200g each of feta, parmesan and brie"
  task: order
  slots: {items: [{cheese: feta, weight: 0.2}, {cheese: parmesan, weight: 0.2}, {cheese: brie, weight: 0.2}]}

- text: "a kilo of mild cheddar, vacuum packed if poss"
  task: order
  slots: {items: [{cheese: mild_cheddar, weight: 1.0}], wrap: vacuum}

- before:
    - "I'd like to order some cheese"
  text: "parmesan 350g"
  task: order
  slots: {items: [{cheese: parmesan, weight: 0.35}]}

- before:
    - "I'd like to order some cheese"
  text: "A quarter of a kilo of the Brie de Meaux and two kilos of strong cheddar, please."
  task: order
  slots: {items: [{cheese: brie, weight: 0.25}, {cheese: mature_cheddar, weight: 2.0}]}

- before:
    - "I'd like to order some cheese"
  text: "about 400 grams of the gouda i think"
  task: order
  slots: {items: [{cheese: gouda, weight: 0.4}]}

- before:
    - "I'd like to order some cheese"
  text: "feta 500g / red leicester 250g / mozzarella 750g"
  task: order
  slots: {items: [{cheese: feta, weight: 0.5}, {cheese: leicester, weight: 0.25}, {cheese: mozzarella, weight: 0.75}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: brie, weight: 0.3}]}
  text: "and 100g of parmesan too"
  task: order
  slots: {items: [{cheese: brie, weight: 0.3}, {cheese: parmesan, weight: 0.1}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: stilton, weight: 0.2}, {cheese: gouda, weight: 0.3}]}
    - edit: {day: 2027-03-12}
  text: "make the stilton half a kilo"
  task: order
  slots: {items: [{cheese: stilton, weight: 0.5}, {cheese: gouda, weight: 0.3}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: feta, weight: 0.2}, {cheese: leicester, weight: 0.4}]}
    - edit: {day: 2027-03-12}
  text: "another 100g of feta"
  task: order
  slots: {items: [{cheese: feta, weight: 0.3}, {cheese: leicester, weight: 0.4}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: brie, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "can i have the mild cheddar instead of the mature, same amount"
  task: order
  slots: {items: [{cheese: mild_cheddar, weight: 0.5}, {cheese: brie, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: goat, weight: 0.2}, {cheese: parmesan, weight: 0.3}, {cheese: gouda, weight: 0.25}]}
    - edit: {day: 2027-03-12}
  text: "nobody here eats goat's cheese, scratch that one"
  task: order
  slots: {items: [{cheese: parmesan, weight: 0.3}, {cheese: gouda, weight: 0.25}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: mozzarella, weight: 1.0}]}
    - edit: {day: 2027-03-12}
  text: "hmm thats too much, 600g"
  task: order
  slots: {items: [{cheese: mozzarella, weight: 0.6}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: brie, weight: 0.2}, {cheese: stilton, weight: 0.2}, {cheese: leicester, weight: 0.5}]}
    - edit: {day: 2027-03-12}
  text: "skip the stilton, brie to 400g, and add 150g feta"
  task: order
  slots: {items: [{cheese: brie, weight: 0.4}, {cheese: leicester, weight: 0.5}, {cheese: feta, weight: 0.15}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: mature_cheddar, weight: 1.0}, {cheese: parmesan, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "Could you halve the cheddar?"
  task: order
  slots: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: parmesan, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: gouda, weight: 0.3}, {cheese: feta, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "swap the gouda for 450g red leicester"
  task: order
  slots: {items: [{cheese: leicester, weight: 0.45}, {cheese: feta, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: brie, weight: 0.5}, {cheese: stilton, weight: 0.25}]}
    - edit: {day: 2027-03-12}
  text: "is the brie pasteurised"
  task: order

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: goat, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "It's for my dad's 70th, he adores stilton but the doctor has banned it"
  task: order

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: parmesan, weight: 0.4}, {cheese: gouda, weight: 0.2}]}
    - edit: {day: 2027-03-12}
  text: "could you vacuum pack it all"
  task: order
  slots: {wrap: vacuum}

- before:
    - "I'd like to order some cheese"
  text: "200g brie, 300g manchego and 250g feta"
  task: order
  slots: {items: [{cheese: brie, weight: 0.2}, {cheese: feta, weight: 0.25}]}

- text: "I'd like 500g of smoked gouda and a jar of chutney"
  task: order
  slots: {items: [{cheese: gouda, weight: 0.5}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: brie, weight: 0.3}, {cheese: leicester, weight: 0.25}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "Could you pop 200g of stilton on that order as well?"
  task: change
  slots: {items: [{cheese: brie, weight: 0.3}, {cheese: leicester, weight: 0.25}, {cheese: stilton, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: mature_cheddar, weight: 0.5}, {cheese: feta, weight: 0.2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "more guests coming, up the cheddar to 1kg"
  task: change
  slots: {items: [{cheese: mature_cheddar, weight: 1.0}, {cheese: feta, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: goat, weight: 0.2}, {cheese: gouda, weight: 0.4}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "I'd like to cancel just the gouda"
  task: change
  slots: {items: [{cheese: goat, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: parmesan, weight: 0.5}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "cant get there friday, saturday ok?"
  task: change
  slots: {day: 2027-03-13}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: mozzarella, weight: 0.5}, {cheese: stilton, weight: 0.2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "change of plan - 300g feta in place of the mozzarella, and ill collect wednesday"
  task: change
  slots: {items: [{cheese: feta, weight: 0.3}, {cheese: stilton, weight: 0.2}], day: 2027-03-10}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: leicester, weight: 0.8}, {cheese: brie, weight: 0.2}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "please knock 200g off the red leicester"
  task: change
  slots: {items: [{cheese: leicester, weight: 0.6}, {cheese: brie, weight: 0.2}]}

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: brie, weight: 0.4}, {cheese: stilton, weight: 0.3}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "I'm afraid the dinner isn't happening, so please forget the whole order."
  task: cancel

- before:
    - "I'd like to order some cheese"
    - edit: {items: [{cheese: gouda, weight: 0.3}]}
    - edit: {day: 2027-03-12}
    - click: confirm
  text: "pls cancel, away that day"
  task: cancel
