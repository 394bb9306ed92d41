# now: Monday 2027-03-08 10:00 UTC (--now 2027-03-08T10:00)
- text: "Hello, I have a PDF I'd like printing"
  task: "order_prints"
  slots: {}
- text: "need 1000 leaflets by friday"
  task: "order_prints"
  slots: {"quantity": 1000, "product": "flyers", "collect_day": "2027-03-12"}
- text: "I've nearly run out of business cards"
  task: "order_prints"
  slots: {"product": "business_cards"}
- text: "Could you run off thirty posters, gloss, single sided?"
  task: "order_prints"
  slots: {"quantity": 30, "product": "posters", "finish": "gloss", "double_sided": false}
- text: "75 brochures pls, I can pick up Wednesday at 11am"
  task: "order_prints"
  slots: {"quantity": 75, "product": "booklets", "collect_day": "2027-03-10", "collect_time": "11:00"}
- text: "hiya can i put in a printing job"
  task: "order_prints"
  slots: {}
- text: "do you guys make banners? I need one"
  task: "order_banner"
  slots: {}
- text: "We want something big to tie along the school railings to advertise our open day"
  task: "order_banner"
  slots: {}
- text: "4m mesh banner with eyelets"
  task: "order_banner"
  slots: {"length": 4, "material": "mesh", "eyelets": true}
- text: "I'd like a cloth banner saying \"Welcome Home Danny\""
  task: "order_banner"
  slots: {"material": "fabric", "wording": "Welcome Home Danny"}
- text: "I collected a job from you on Saturday and it isn't right"
  task: "report_problem"
  slots: {}
- text: "Order P44102 is faulty and I want my money back"
  task: "report_problem"
  slots: {"order_number": "P44102", "remedy": "refund"}
- text: "Who do I tell about an issue with the flyers you did for us?"
  task: "report_problem"
  slots: {}
- text: "can u put our team name on 15 football shirts"
  task: null
- text: "My printer at home keeps jamming, do you repair them?"
  task: null
- text: "Do you take passport photos"
  task: null
- text: "where's the nearest post box"
  task: null
- text: "Dear Sir/Madam, we are a paper wholesaler and would like to send you our catalogue."
  task: null
- text: "I'd prefer to talk to someone in the shop"
  task: null
  then: "handoff"
- text: "get me an agent"
  task: null
  then: "handoff"
- before:
    - "I need to get something printed"
  text: "posters"
  task: "order_prints"
  slots: {"product": "posters"}
- before:
    - "I need to get something printed"
  text: "It's business cards, 200 of them"
  task: "order_prints"
  slots: {"product": "business_cards", "quantity": 200}
- before:
    - "I need to get something printed"
  text: "the last one"
  task: "order_prints"
  slots: {"product": "booklets"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
  text: "2,500"
  task: "order_prints"
  slots: {"quantity": 2500}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
  text: "let's say three hundred to start with"
  task: "order_prints"
  slots: {"quantity": 300}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
  text: "what would 1000 cost me?"
  task: "order_prints"
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
  text: "Not sure, my boss didn't say"
  task: "order_prints"
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
  text: "just the front"
  task: "order_prints"
  slots: {"double_sided": false}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
  text: "yeah, and glossy if poss"
  task: "order_prints"
  slots: {"double_sided": true, "finish": "gloss"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
  text: "oops I meant 600 not 500"
  task: "order_prints"
  slots: {"quantity": 600}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
  text: "day after tomorrow"
  task: "order_prints"
  slots: {"collect_day": "2027-03-10"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
  text: "I'll pop in Thursday about 4:30"
  task: "order_prints"
  slots: {"collect_day": "2027-03-11", "collect_time": "16:30"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
  text: "Are you open on Saturdays?"
  task: "order_prints"
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
  text: "noon"
  task: "order_prints"
  slots: {"collect_time": "12:00"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
  text: "My colleague can be there at quarter past ten."
  task: "order_prints"
  slots: {"collect_time": "10:15"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
  text: "send it to design@example.org thanks"
  task: "order_prints"
  slots: {"email": "design@example.org"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
  text: "one sec"
  task: "order_prints"
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
    - edit: {"email": "jo@example.com"}
  text: "All correct, thank you."
  task: "order_prints"
  then: "confirmed"
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
    - edit: {"email": "jo@example.com"}
  text: "can I have them shiny instead of matte"
  task: "order_prints"
  slots: {"finish": "gloss"}
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
    - edit: {"email": "jo@example.com"}
  text: "do I pay now or when I collect"
  task: "order_prints"
- before:
    - "I need to get something printed"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
  text: "nvm found somewhere cheaper"
  task: null
- before:
    - "I'd like to order a banner"
  text: "2.5"
  task: "order_banner"
  slots: {"length": 2.5}
- before:
    - "I'd like to order a banner"
  text: "The gap it has to fill is 180cm"
  task: "order_banner"
  slots: {"length": 1.8}
- before:
    - "I'd like to order a banner"
  text: "six metres, in PVC"
  task: "order_banner"
  slots: {"length": 6, "material": "vinyl"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
  text: "I'll go with the mesh as it gets windy up here"
  task: "order_banner"
  slots: {"material": "mesh"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
  text: "Is the fabric one waterproof?"
  task: "order_banner"
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
  text: "Happy 60th Birthday Mum"
  task: "order_banner"
  slots: {"wording": "Happy 60th Birthday Mum"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
  text: "it should say EVERYTHING MUST GO"
  task: "order_banner"
  slots: {"wording": "EVERYTHING MUST GO"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
  text: "give me a minute, I need to ask the committee"
  task: "order_banner"
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
  text: "sure why not"
  task: "order_banner"
  slots: {"eyelets": true}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
  text: "sorry whats an eyelet"
  task: "order_banner"
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
    - edit: {"eyelets": true}
  text: "Unit 4, Canal Street, Leeds LS1 4BR"
  task: "order_banner"
  slots: {"address": "Unit 4, Canal Street, Leeds LS1 4BR"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
    - edit: {"eyelets": true}
  text: "Deliver to 9 Beech Close. My number is 07700 900733"
  task: "order_banner"
  slots: {"address": "9 Beech Close", "phone": "07700 900733"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
    - edit: {"eyelets": true}
    - edit: {"address": "22 Orchard Road"}
  text: "020 7946 0188"
  task: "order_banner"
  slots: {"phone": "020 7946 0188"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
    - edit: {"eyelets": true}
    - edit: {"address": "22 Orchard Road"}
    - edit: {"phone": "+442079460654"}
  text: "👍 send it through"
  task: "order_banner"
  then: "confirmed"
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
    - edit: {"eyelets": true}
    - edit: {"address": "22 Orchard Road"}
    - edit: {"phone": "+442079460654"}
  text: "wrong house number, it's 24 Orchard Road"
  task: "order_banner"
  slots: {"address": "24 Orchard Road"}
- before:
    - "I'd like to order a banner"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "Spring Fair"}
    - edit: {"eyelets": true}
    - edit: {"address": "22 Orchard Road"}
    - edit: {"phone": "+442079460654"}
  text: "Please don't order it, the event has been called off."
  task: null
- before:
    - "There's a problem with my order"
  text: "the receipt says P50963"
  task: "report_problem"
  slots: {"order_number": "P50963"}
- before:
    - "There's a problem with my order"
  text: "I can't find it anywhere"
  task: "report_problem"
- before:
    - "There's a problem with my order"
    - edit: {"order_number": "P31877"}
  text: "Our logo is purple instead of blue and the phone number is cut off"
  task: "report_problem"
  slots: {"problem": "Our logo is purple instead of blue and the phone number is cut off"}
- before:
    - "There's a problem with my order"
    - edit: {"order_number": "P31877"}
  text: "I'm not typing all this out to a bot, let me speak to somebody"
  task: "report_problem"
  then: "handoff"
- before:
    - "There's a problem with my order"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "The pages are in the wrong order"}
  text: "just print them again please"
  task: "report_problem"
  slots: {"remedy": "reprint"}
- before:
    - "There's a problem with my order"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "The pages are in the wrong order"}
  text: "You're normally so good, too"
  task: "report_problem"
- before:
    - "There's a problem with my order"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "The pages are in the wrong order"}
    - edit: {"remedy": "reprint"}
  text: "Mei-Ling Foster here"
  task: "report_problem"
  slots: {"name": "Mei-Ling Foster"}
- before:
    - "There's a problem with my order"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "The pages are in the wrong order"}
    - edit: {"remedy": "reprint"}
    - edit: {"name": "Colin Marsh"}
  text: "on second thoughts I'd rather have a refund"
  task: "report_problem"
  slots: {"remedy": "refund"}
