# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  about.md:
    source: e96ffc61ba0a
    texts:
      - Who is behind Tolliver Oak?
      - Where is your furniture made?
      - Is your wood sustainable?
      - Is it real wood or MDF?
      - Can you re-cover my old sofa?
      - How and when can I contact you?
  care.txt:
    source: 5f1b0086e9fa
    texts:
      - Do I get care instructions with my order?
      - Is the online care guide the same as the printed one?
  care.txt#Wood:
    source: 43e83ad7a03d
    texts:
      - How do I clean my wooden table?
      - How often does oak need oiling?
      - How do I get rid of water marks and scuffs?
      - Can wooden furniture go next to a heater?
      - Can I put a hot pan on the table?
      - How much is the wood maintenance kit?
  care.txt#Upholstery:
    source: f28cdf0af849
    texts:
      - How do I stop my sofa cushions sagging?
      - I spilled wine on the couch, what do I do?
      - Can sofa covers go in the dryer?
      - How often should I flip the seat cushions?
      - How do I refit covers after washing?
      - Should I scrub a stain on my sofa?
  delivery.md:
    source: 3e01d3dbe582
    texts:
      - How much is delivery?
      - How much do I need to spend for free shipping?
      - What does it cost to get a sofa to Scotland?
      - Do you ship abroad or to Belfast?
      - Do I pay more delivery for several items?
      - What's the postage on small things?
  delivery.md#On the day:
    source: eb6ab3c46dcb
    texts:
      - Do you deliver at weekends?
      - How will I know what time you're coming?
      - Will you bring it up to my flat?
      - Do you get rid of the boxes and wrapping?
      - Does an adult have to be home for delivery?
      - Will the drivers put it where I want it?
  delivery.md#Changing the date:
    source: e027aa00b741
    texts:
      - Can I reschedule my delivery?
      - Is there a fee to move my delivery day?
      - What happens if I'm out when the van comes?
      - How much is redelivery?
      - How late can I switch to another delivery day?
      - Can I put off tomorrow's delivery for free?
  delivery.md#Fetching it yourself:
    source: a85016c78c4e
    texts:
      - Can I pick up my order?
      - Is there a fee for picking it up myself?
      - Where do I go to get my furniture?
      - What should I take when picking up furniture?
      - Can I use my own van?
      - How can I avoid paying for delivery?
  fabrics.md:
    source: cdfbc79b80aa
    texts:
      - Can I get fabric samples?
      - Which material is best with cats and kids?
      - Can I take the covers off and wash them?
      - Does velvet cost more?
      - Do you do leather sofas?
      - Can I supply my own fabric?
  faq.md#Will it go through my door?:
    source: 43d7eb845ec6
    texts:
      - Will the sofa fit into my house?
      - How wide does my door have to be?
      - Do the sofa legs come off?
      - Does the L-shaped sofa split apart?
      - What if my staircase is narrow and awkward?
      - Can you help me check access before delivery?
  faq.md#Do I have to build anything?:
    source: 5858c7a756d5
    texts:
      - Is your furniture flat-pack?
      - Will you put the bed together for me?
      - Is there a charge for assembly?
      - How long does setting up take?
      - Do I need tools when my table arrives?
      - Who puts the furniture together?
  faq.md#Can you take my old one?:
    source: 1f02d5141f3e
    texts:
      - Will you get rid of my old couch?
      - How much is mattress disposal?
      - How do I arrange to have old furniture taken away?
      - What happens to the furniture you take away?
      - Can you haul off my old bed when the new one comes?
      - Is taking my old sofa free?
  faq.md#Should I get the room ready?:
    source: 64ef2f9588ab
    texts:
      - How should I prepare for delivery?
      - Do I need to cover my carpets?
      - Should I move things out of the way before you come?
      - Do I need to take anything down in the hall?
      - How do you avoid scratching my floors?
      - Do I need to supply dust sheets for the delivery?
  guarantee.md:
    source: 6de0b629751c
    texts:
      - How long is the warranty?
      - Do I have to sign up for the warranty?
      - Am I covered for stains or cat scratches?
      - Are small splits in the wood a defect?
      - My sofa has broken, how do I get it repaired?
      - Does the warranty apply if I bought it second-hand?
  ordering.md:
    source: adf4239b154e
    texts:
      - How long will my furniture take to make?
      - Can I alter or cancel my order, and is there a fee?
      - How do I track my order?
      - Can you hold my furniture until I move house?
      - How do I know my order went through?
      - How is the delivery day arranged?
  paying.md#Deposit:
    source: b414143bfae4
    texts:
      - How much do I pay upfront?
      - When is the rest of the money due?
      - Is tax added on top of the price?
      - Do I have to pay in full when ordering?
      - Can I settle up after the furniture arrives?
      - Is there a down payment?
  paying.md#Ways to pay:
    source: 950c5a389319
    texts:
      - Which cards do you accept?
      - Can I use PayPal?
      - Can I pay cash on delivery?
      - When do your vouchers expire?
      - Can I send the money straight from my bank?
      - Can I pay by cheque?
  paying.md#Spreading the cost:
    source: 73728200861d
    texts:
      - Can I pay monthly?
      - Do you do 0% finance?
      - What's the minimum spend for finance?
      - How long can I take to pay it off?
      - Who qualifies to pay in instalments?
      - Will you look at my credit score?
  paying.md#Trade:
    source: b6dd9040e42b
    texts:
      - Do you offer a trade discount?
      - I'm an interior designer, do I get a better price?
      - Is there a deal for furnishing a hotel?
      - Who can have a trade account?
      - How much do business customers save?
      - Do you have rates for professionals?
  returns.md#Changed your mind?:
    source: aa55644fddcc
    texts:
      - How long do I have to return something I don't like?
      - How do I start a return?
      - What does it cost to send a sofa back?
      - When will I get my money back?
      - Which items are non-returnable?
      - Can I return it if I've thrown the box away?
  returns.md#Arrived damaged?:
    source: eb62fca65372
    texts:
      - My furniture turned up broken, what do I do?
      - How soon must I report delivery damage?
      - Do you need pictures of the damage?
      - Can I get a new one if my table came scratched?
      - Who pays if it's damaged in transit?
      - Will you fix a sofa that was delivered torn?
  showroom.html:
    source: 12eb09ee6442
    texts:
      - Where can I try your sofas in person, and do I need to book?
      - When is the shop open?
      - Can I park at the showroom?
      - Is the store wheelchair accessible?
      - Can I bring my dog into the shop?
      - Do you sell floor models cheaply?
  sofas.md:
    source: '65379658e055'
    texts:
      - How much do your sofas cost?
      - What are the Marlow's dimensions?
      - Do you do a couch that turns into a bed?
      - Can I choose which side the L-shape goes?
      - Do you sell reclining chairs?
      - What's inside the cushions, and can I have them feather-free?
  tables-beds.md#Harvest dining table:
    source: 03e1f2e3c439
    texts:
      - How much is a dining table for six?
      - Do you have a table that pulls out for more guests?
      - Which woods can I choose for a table, and does the price change?
      - Can the dining table go in the garden?
      - What do dining chairs cost?
      - Can I order a table in a custom size?
  tables-beds.md#Linnet bed:
    source: d35c7bd991ad
    texts:
      - How much is a double bed?
      - What sizes do your beds come in?
      - Does the bed come with a mattress?
      - Can I use the mattress I already have?
      - How much storage room is there under the bed?
      - What is the bed made of?
tasks: {}
