# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  booking.md:
    source: 28b9bdb44995
    texts:
      - Do I need to book or can I just turn up?
      - How do I reserve a bike?
      - What ID should I bring to hire a bike?
      - Is there a deposit, and when do I get it back?
      - How early should I arrive?
      - What if I'm late collecting my bike?
  breakdowns.txt:
    source: acddb8886a16
    texts:
      - What do I do if I get a puncture?
      - What number do I call if the bike breaks down?
      - Does it cost anything to be picked up if I'm stranded or too tired?
      - What should I do after an accident?
      - My hire bike has been nicked, what now?
      - Can I get the bike fixed at another shop?
  cancellations.md:
    source: 907263a8a398
    texts:
      - Do I get my money back if I cancel?
      - How do I reschedule my booking?
      - What happens if the weather's bad?
      - How long does a refund take?
      - Do I get anything back for returning the bike early?
      - What if I don't turn up?
  delivery.md:
    source: f2f1d1fc2d92
    texts:
      - Can you bring bikes to where I'm staying?
      - How much is delivery, and which areas do you cover?
      - Is there a minimum hire for delivery?
      - How late can I order bikes for tomorrow's delivery?
      - What time do the bikes arrive, and must I be in?
      - Can I take a bike over to the islands?
  'delivery.md#One-way trips are possible: leave your…':
    source: 6b32478e5814
    texts:
      - Can I hire one way?
      - Can I drop the bike off somewhere else?
      - How much extra is a one-way hire?
      - Do I have to cycle back to where I started?
      - Where do I leave the bike on a point-to-point ride?
      - Can I finish my ride in Inverlay?
  e-bikes.md#How far will the battery go?:
    source: fd79ecbfa552
    texts:
      - What's the range of your electric bikes?
      - Will the battery last a day's ride?
      - How many miles before an e-bike runs flat?
      - Do hills drain the battery faster?
      - Can I do 30 miles without recharging?
      - Does wind affect how far an e-bike goes?
  e-bikes.md#Do I still have to pedal?:
    source: 819e4e363fba
    texts:
      - Do the electric bikes go by themselves?
      - How fast do the e-bikes go?
      - Are your e-bikes twist and go?
      - At what speed does the motor cut out?
      - Can I ride an e-bike without pedalling?
      - How does the electric assist work?
  e-bikes.md#Is there an age limit?:
    source: ffa625264c00
    texts:
      - How old must you be to ride an electric bike?
      - Can my teenager have an e-bike?
      - Do I need a driving licence for an e-bike?
      - Are kids allowed on the electric bikes?
      - Can my 12-year-old ride an e-bike?
      - Who is allowed to ride your e-bikes?
  e-bikes.md#Can I charge it myself?:
    source: e6d45c81dde5
    texts:
      - Do I get a charger with the e-bike?
      - How long does the battery take to fill up?
      - Can I plug the bike in at my cottage?
      - Do I need a special plug to recharge?
      - Is a charger included on a one-day hire?
      - Can I top up the battery overnight?
  e-bikes.md#Are they heavy?:
    source: 0c7e4e5257bc
    texts:
      - How much does an electric bike weigh?
      - Can I put an e-bike on top of my car?
      - Are the e-bikes hard to lift?
      - Are roof bars OK for carrying your e-bikes?
      - Could I carry an e-bike up steps?
      - How many kilos is an e-bike if I need to transport it?
  families.md:
    source: c968ce12e7ea
    texts:
      - Do you have baby seats or trailers, and how much are they?
      - What age are your kids' bikes for, and do they have training wheels?
      - Can I bring my dog on the ride?
      - Do we have to wear helmets?
      - Is there a family deal?
      - Can children go out riding on their own?
  groups-and-extras.md#Do you do group rates?:
    source: 7eb46ff1a990
    texts:
      - Is there a discount for big groups?
      - How many people do we need for a group price?
      - How far ahead should a large party book?
      - How do I arrange bikes for a work outing?
      - How much would ten of us save?
      - Is it cheaper if our whole club hires together?
  groups-and-extras.md#Can someone show us around?:
    source: fe174c982572
    texts:
      - Do you run bike tours?
      - How much is a ride with a guide?
      - What day and time is the tour?
      - Is bike hire part of the tour price?
      - Which months do the guided rides run?
      - Who leads the tours?
  groups-and-extras.md#Do you sell gift vouchers?:
    source: 6f470cf33b70
    texts:
      - Can I buy bike hire as a present?
      - Do you do gift cards?
      - When does a voucher expire?
      - What's the smallest voucher I can buy?
      - Can I choose how much goes on a gift card?
      - Is last year's voucher still good?
  groups-and-extras.md#Will you fix my own bike?:
    source: 8de6e53bac71
    texts:
      - Do you do bike repairs?
      - Can I bring my bike in for a service?
      - Can you mend a puncture on my own bike?
      - Is your workshop open to the public?
      - Could your mechanic look at my brakes?
      - Do you work on bikes that weren't hired from you?
  groups-and-extras.md#Can I buy one of your bikes?:
    source: 482f96a9796f
    texts:
      - Do you sell second-hand bikes?
      - When is your used bike sale?
      - Can I reserve an ex-rental bike to buy?
      - What happens to your old bikes?
      - I loved my hire bike, can I buy one?
      - Are there any bikes for sale?
  hire-terms.md#Bringing it back:
    source: ddf748575e64
    texts:
      - What time must I return the bike?
      - What's the charge if I'm back late?
      - Can I leave the bike after you've shut?
      - Do I need to clean the bike?
      - What if the bike comes back dirty?
      - How close to closing can I stay out riding?
  hire-terms.md#Damage and theft:
    source: 887bcd1d2302
    texts:
      - Do I have to pay if I break the bike?
      - How much would I owe if the bike gets nicked?
      - What if I lose the key?
      - Can I buy damage cover, and how much is it?
      - Does the waiver protect me against theft?
      - Am I insured if I get hurt?
  hire-terms.md#Overnight:
    source: 821951c5b2ab
    texts:
      - Where should I keep the bike at night?
      - Can I leave the bike chained up outside overnight?
      - What are the storage rules on a multi-day hire?
      - Is a shed OK for keeping the bike in?
      - Does the bike need locking if it's in a garage?
      - Do I need indoor bike storage at my accommodation?
  hire-terms.md#Who signs:
    source: 00325446cd0e
    texts:
      - How old do I have to be to hire a bike?
      - Can a 17-year-old rent on their own?
      - Does an adult need to sign the hire form?
      - Who can sign the rental agreement?
      - Can my teenager do the hire paperwork without me?
      - Is there a minimum age to take out a rental?
  our-bikes.md:
    source: 254ccf3b9843
    texts:
      - How many bikes do you have?
      - Are the bikes checked between hires?
  our-bikes.md#Hybrids:
    source: f9fbf0fcd58a
    texts:
      - Which bike is best for an easy, comfortable ride?
      - How many gears do the hybrids have?
      - Do you have a bike for someone very tall?
      - Is there a frame small enough for a short adult?
      - What bike should I pick for the railway path?
      - What are your standard bikes like?
  our-bikes.md#Mountain bikes:
    source: 435c0aebafa1
    texts:
      - Do you hire out MTBs?
      - Are your mountain bikes full suspension?
      - What brakes do the mountain bikes have?
      - Which bike should I take in the woods?
      - Have you got anything for off-road trails?
      - What's the spec of your mountain bikes?
  our-bikes.md#Electric:
    source: fce7a281b2ff
    texts:
      - Do you have e-bikes?
      - Are the electric bikes easy to get on and off?
      - Which bike makes climbing easier?
      - Do your e-bikes have a crossbar?
      - What are the electric bikes like?
      - Is there a bike I don't have to swing my leg over?
  our-bikes.md#Something different:
    source: 2f395e14276a
    texts:
      - Do you have a bike for two people?
      - Can I hire a three-wheeler?
      - What can I ride if I'm wobbly on a bike?
      - Do you rent road bikes?
      - Can I hire a scooter?
      - Is there a weight limit?
  prices.md:
    source: dc7ff833be48
    texts:
      - How much is bike hire for a day?
      - What does an electric bike cost for a week?
      - How much is a kid's bike?
      - What's the price of a tandem or trike for a few hours?
      - Are helmets and locks included?
      - Can I add bags or a phone holder, and for how much?
  prices.md#Half a day is our shortest hire, so…:
    source: 5675c2aa5d50
    texts:
      - Can I rent a bike for just an hour?
      - What's the minimum hire time?
      - Is there a student discount?
      - Can I pay in cash?
      - What payment methods do you take?
      - What must I show to get the student price?
  routes.md:
    source: a2b80d9cb79f
    texts:
      - What are some good rides nearby?
      - Is there an easy route away from cars?
      - How long does the lighthouse ride take?
      - Where can I go mountain biking?
      - What's a challenging long ride?
      - Can I get the routes on my GPS?
  routes.md#Hungry?:
    source: 33bdd31ccf23
    texts:
      - Is there somewhere to eat on the ride?
      - Where can I see seals?
      - Can I cycle on the beach?
      - When's the best time to spot seals?
      - Where can I stop for coffee on the railway path?
      - Why aren't the bikes allowed on sand?
  visit.html:
    source: a691f0c11de0
    texts:
      - Where are you?
      - What's your phone number?
      - What's your email?
      - How far are you from the train?
      - How do I contact the bike shop?
      - What address do I pick the bikes up from?
  visit.html#When we're open:
    source: 961ffc51f2da
    texts:
      - What are your opening hours?
      - Can I hire a bike in winter?
      - Are you open on Sundays?
      - What time do you shut in summer?
      - Which days are you open in October?
      - When does your season start?
  visit.html#While you're out:
    source: b688db566673
    texts:
      - Where can I park?
      - How much is parking for the day?
      - Can I leave my bags with you?
      - Is there a loo?
      - Can I shower after my ride?
      - Do you charge for storing suitcases?
tasks: {}
