# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  christmas-trees.txt:
    source: 0481b0a817d6
    texts:
      - When do you start selling Christmas trees?
      - How much is a six foot Christmas tree?
      - Which Christmas tree drops least, and which smells best?
      - Do you have living Christmas trees with roots?
      - Can I reserve a Christmas tree and fetch it later?
      - Can I recycle my tree after Christmas?
  collect.md:
    source: cb5502dbc443
    texts:
      - How do I order online and pick up?
      - Is there a fee or minimum order for pickup?
      - How soon can I fetch my order, and how long will you keep it?
      - Where do I go to pick up my shopping?
      - Can someone else fetch my order?
      - How do I amend or cancel a pickup order?
  compost-and-turf.md:
    source: 8228ecf530f9
    texts:
      - How much is a bag of compost?
      - Is there peat in your compost?
      - Is there a multibuy deal on compost?
      - Do you sell soil for acid-loving plants?
      - What does mulch cost?
      - What size bags do topsoil, manure and grit come in?
  compost-and-turf.md#Turf:
    source: 4d9d6d0e8c7c
    texts:
      - Do you sell rolls of grass?
      - How much is turf?
      - How far ahead should I order a new lawn?
      - How long does turf keep before it has to go down?
      - Can I walk in and buy turf today?
      - Is your turf freshly cut?
  delivery.md:
    source: 42ab89f0d3de
    texts:
      - Which days do you deliver?
      - How much is delivery?
      - How far will you deliver?
      - What do I need to spend to get free delivery?
      - What's the cut-off for ordering for the next van?
      - Can you mail plants to me?
  delivery.md#On the day:
    source: a5c1d6ee486e
    texts:
      - What time will my delivery come?
      - Do I have to be in for the delivery?
      - Can you take my compost round to the back garden?
      - Will the driver bring it up to my flat?
      - Where will my order be dropped off?
      - Will I get a message before the van turns up?
  faq.md#How can I pay?:
    source: 2f43e9eb90f5
    texts:
      - What payment methods do you accept?
      - Can I use Amex?
      - Can I pay with my iPhone?
      - Are you card only?
      - Is a cheque OK?
      - Which credit cards work at the till?
  faq.md#Do you sell gift cards?:
    source: 16ce817b056b
    texts:
      - Can I buy a voucher as a present?
      - How much can I put on a gift card?
      - When do vouchers run out?
      - Can I use a voucher in the cafe?
      - What's the smallest voucher you do?
      - Is last year's gift card still good?
  faq.md#Will you take my old plastic pots?:
    source: 9ed355a86406
    texts:
      - Do you recycle plant pots?
      - Where do I drop off used flowerpots?
      - Do I need to wash pots before bringing them back?
      - Can I bring back compost sacks?
      - What can I do with my spare plastic pots?
      - What garden plastic do you take back?
  faq.md#Can you order a plant you don't stock?:
    source: 012afb0e1ac7
    texts:
      - Can you get a particular plant in for me?
      - What if you don't have the variety I want?
      - Do I pay upfront for a plant you order in?
      - How long does a requested plant take to arrive?
      - Do you take plant requests?
      - How much is the deposit on a special order?
  faq.md#Is there a trade rate?:
    source: d60a5d65d497
    texts:
      - Do professional gardeners get a discount?
      - How much do trade customers save?
      - Can I have an account for my landscaping business?
      - Who qualifies for trade prices?
      - Do you do better prices for contractors?
      - What do I need to get the trade discount?
  faq.md#Are you hiring?:
    source: 8c37a3ad8557
    texts:
      - Do you have any job vacancies?
      - How do I apply to work for you?
      - Are there Saturday jobs?
      - What time of year do you recruit?
      - Where do I email my resume?
      - Is there any part-time or seasonal work?
  plant-promise.md:
    source: b3410fb18788
    texts:
      - My plant died, can I get another?
      - How long is the warranty on plants?
      - What do I need to claim for a dead rose?
      - Are indoor plants or veg guaranteed?
      - Am I covered if pests ate it or it dried out?
      - Do clearance plants have a guarantee?
  plant-promise.md#Something looking poorly?:
    source: 3b301056b525
    texts:
      - Can someone tell me what's wrong with my plant?
      - When can I get advice on a sick plant?
      - Do you charge for diagnosing plant problems?
      - What should I bring to the plant clinic?
      - Who can identify a pest or disease for me?
      - My leaves are turning yellow, where can I get help?
  returns.md:
    source: 73d2a86bc138
    texts:
      - How long do I have to return something?
      - When will my refund reach my account?
      - Can I take something back if I've lost the receipt?
      - Which items are non-refundable?
      - Can you pick up a large item I want to return?
      - My order came damaged, what should I do?
  services.md#Border design:
    source: cf4348adfcad
    texts:
      - Can you help me design my flower beds?
      - How much is a planting plan?
      - Can someone come out and see my garden?
      - What should I bring for design advice?
      - What do you charge to come to my house?
      - Can I get a garden layout done from pictures?
  services.md#Tree planting:
    source: c4c39f22f8ac
    texts:
      - Will you put a tree in the ground for me?
      - How much does it cost to have a tree planted?
      - Can you plant a tree I got elsewhere?
      - Does tree planting include a support?
      - Can you cut my grass or trim my hedge?
      - Do you offer a regular gardening service?
  services.md#Blunt tools:
    source: e16d6794d2bc
    texts:
      - Do you sharpen garden tools?
      - How much is it to get pruners sharpened?
      - How long does sharpening take?
      - Where do I drop off tools for sharpening?
      - My clippers won't cut, can you help?
      - Which tools can you sharpen?
  services.md#Repotting:
    source: b2befa412c00
    texts:
      - Can you move my plant into a bigger pot?
      - Is there a charge for repotting?
      - Do I have to buy something to get a plant repotted?
      - Can repotting be done on the spot?
      - My houseplant has outgrown its container, can you help?
      - Will you pot up my plant if I get a planter from you?
  tearoom.html:
    source: b7048a2660fe
    texts:
      - When does the cafe open?
      - How late can I order in the cafe?
      - Can I get a coffee first thing?
      - Does the cafe stop serving before the shop shuts?
      - What are the tearoom's hours?
      - Can I get a cuppa just before closing time?
  tearoom.html#Food:
    source: 7e69a6c1b2a8
    texts:
      - What time does breakfast finish?
      - What's on the cafe's lunch menu?
      - How much is afternoon tea, and do I need to book?
      - Do you do kids' meals?
      - Is there anything for vegans or coeliacs?
      - Is the cafe safe with a nut allergy?
  tearoom.html#Seating:
    source: da73ec11df60
    texts:
      - Can I book a table in the cafe?
      - How big does a group need to be to reserve?
      - Do you have seats for babies?
      - Can my dog come into the cafe?
      - Is there sheltered outdoor seating?
      - Can you save a table for two?
  trowel-club.md:
    source: 370558f4ea2b
    texts:
      - How much is it to join the Trowel Club?
      - How do I become a member?
      - Can my partner share my membership?
      - Do you have a loyalty scheme?
      - Is the club fee monthly or annual?
      - Can I join the club in the shop?
  trowel-club.md#What you get:
    source: 0f1daf4fc50e
    texts:
      - What are the perks of joining the club?
      - How much do members save on plants?
      - Do members get free coffee?
      - Are classes cheaper for members?
      - Are there members-only events?
      - Do members need to hang on to receipts?
  trowel-club.md#Small print:
    source: 1eb14f4b9f68
    texts:
      - Will my membership auto-renew?
      - Will you tell me when my membership is running out?
      - I've lost my club card, can I get another?
      - How much is a replacement membership card?
      - Does my member discount work on reduced things?
      - Do I have to cancel to avoid paying for the club next year?
  visit.md:
    source: 5ac1574640d1
    texts:
      - Where is the garden centre?
      - What's your address?
      - Which bus do I take to get there?
      - Can I reach you without a car?
      - What landmark should I look out for?
      - How far is the walk from the bus stop?
  visit.md#Opening hours:
    source: ecee73c89ce0
    texts:
      - What time do you open?
      - What are your Sunday hours?
      - Do you shut earlier in winter?
      - Are you open on bank holidays?
      - Are you open over Easter and Christmas?
      - How late are you open in summer?
  visit.md#When you arrive:
    source: 6fc800c3bde1
    texts:
      - Do I have to pay to park?
      - Is there disabled parking?
      - Can I borrow a wheelchair?
      - Is it easy to get around with a pram or scooter?
      - Where are the loos, and can I change a nappy?
      - Can I bring my dog?
  visit.md#Get in touch:
    source: 46a04b14aed2
    texts:
      - What's your phone number?
      - What's your email address?
      - How do I contact the garden centre?
      - How can I speak to someone?
      - Where do I send a question?
      - Can I message you instead of calling?
  workshops.md:
    source: 4f9a78280370
    texts:
      - How do I sign up for a class?
      - What should I bring to a workshop?
      - Do I pay extra for workshop supplies?
      - Do I need my own equipment for a class?
      - Where are the classes held?
      - Can I reserve a workshop place online?
  workshops.md#Hanging baskets:
    source: e754744c590e
    texts:
      - Is there a class on making hanging baskets?
      - When is the hanging basket workshop?
      - How much is the basket class?
      - How long does the basket session take?
      - Do I get to keep the basket I make?
      - Are there any workshops in May?
  workshops.md#Pruning without fear:
    source: 9484c2a60bc1
    texts:
      - Do you run a pruning course?
      - When is the pruning class?
      - How much is the pruning workshop?
      - Which plants does the pruning class cover?
      - Where can I learn to trim my fruit trees?
      - Are there any classes in February?
  workshops.md#Wreath making:
    source: abea381da688
    texts:
      - Can I make my own Christmas wreath with you?
      - When are the wreath classes?
      - How much is the wreath workshop?
      - Are drinks included at the wreath session?
      - Do you run any festive craft classes?
      - Are there any workshops after work?
  workshops.md#Little Diggers:
    source: 559ee2638510
    texts:
      - Do you have activities for kids?
      - What ages is the children's gardening for?
      - Is there anything on at half term?
      - How much is the kids' session?
      - Can I drop my child off at Little Diggers and leave?
      - What do children do at Little Diggers?
  workshops.md#If you can't make it:
    source: de95bd3f51ce
    texts:
      - Can I get my money back on a workshop?
      - How much notice do I need to cancel a class?
      - Can a friend go to the class instead of me?
      - What if I'm ill on the day of my workshop?
      - Is it too late to cancel tomorrow's class?
      - Are workshop tickets transferable?
tasks: {}
