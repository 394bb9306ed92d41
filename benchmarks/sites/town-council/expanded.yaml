# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  building-permits.md#Does my project require a permit?:
    source: 6e0a52c9ca17
    texts:
      - What home projects need a permit?
      - Do I need permission to add a deck or pool?
      - How big a shed can I build without a permit?
      - How high can my fence be without approval?
      - Do I need a permit for a new roof?
      - Can I paint or put in new floors without a permit?
  building-permits.md#How do I go about applying?:
    source: 00879f7ba12a
    texts:
      - Where do I apply for a building permit?
      - Can I pull a permit without a contractor?
      - What drawings do I need for a permit?
      - How much is a building permit?
      - How long does permit approval take?
      - When does a building permit expire?
  building-permits.md#How close to my neighbor may I build?:
    source: aec6798d3dfb
    texts:
      - How far from the property line do I have to build?
      - What are the setbacks for a house?
      - Can I put a garage right by my back boundary?
      - Can I get an exception for an oddly shaped yard?
      - Who decides on setback exceptions?
      - Will the people next door be told if I ask for a variance?
  building-permits.md#How are inspections arranged?:
    source: 80bb571933d4
    texts:
      - How do I schedule a building inspection?
      - What's the number for the building inspector?
      - How much notice does an inspection need?
      - Can I get an inspector out today?
      - Can I put up drywall before the inspection?
      - What happens if I closed a wall before it was checked?
  building-permits.md#What if work has already begun?:
    source: 55792febdb6f
    texts:
      - I started building without a permit, what should I do?
      - What's the penalty for unpermitted work?
      - Can I get a permit after the fact?
      - Can I keep building while I sort out a missing permit?
      - Does a late permit cost more?
      - Can unapproved construction be made legal?
  clerk.md#How do I obtain a copy of a vital record?:
    source: 73cc93a768d5
    texts:
      - How do I get a birth certificate?
      - How much is a death certificate?
      - Are extra copies of a certificate cheaper?
      - Can I order a marriage certificate without coming in?
      - Do I need ID to get a certificate?
      - Do you have my birth record if I was born elsewhere?
  clerk.md#How do we apply for a marriage license?:
    source: 333f9d9e4f36
    texts:
      - What do we need to do to get married here?
      - How much is a marriage license?
      - Does my fiancé have to come with me for the license?
      - Can we marry the same day we get the license?
      - Do we need bloodwork to get married?
      - How soon before the wedding must we apply?
  clerk.md#How do I register to vote, and where do I go?:
    source: ee8b1284e331
    texts:
      - How do I sign up to vote?
      - What's the voter registration deadline?
      - Where is my polling place?
      - What hours can I vote on election day?
      - Can I vote if I'll be out of town?
      - Do I need an excuse to vote absentee?
  clerk.md#Can someone witness my signature?:
    source: 67ab9680ba9d
    texts:
      - Where can I get something notarized?
      - Does the notary charge anything?
      - When is the notary in?
      - Should I sign my papers before seeing the notary?
      - Can I get my will notarized at Town Hall?
      - Are there papers the town notary won't stamp?
  clerk.md#Does the Clerk handle passports or driver's licenses?:
    source: 281921cfaf05
    texts:
      - Where do I apply for a passport?
      - Can I get a passport at Town Hall?
      - Where do I renew my driver's license?
      - Where's the nearest DMV?
      - Where do I get tags for my car?
      - Does the town clerk do car registration?
  council-meetings.md#Who serves on the Council?:
    source: 0e5551b7ca08
    texts:
      - How many people are on the town council?
      - How long do council members serve?
      - Who is the mayor?
      - How do I contact the council?
      - Are emails to the council private?
      - Are council members chosen by ward or townwide?
  council-meetings.md#When does the Council meet?:
    source: 546871fe65c8
    texts:
      - When is the next council meeting?
      - Where are council meetings held?
      - How do I find out what the council will discuss?
      - How early does the agenda come out?
      - Can the public sit in on council meetings?
      - Can I leave a council meeting early?
  council-meetings.md#May I address the Council?:
    source: f137a4d19fd8
    texts:
      - Can residents speak at council meetings?
      - How do I sign up for public comment?
      - How long can I talk at a council meeting?
      - Do I need to arrive early to speak to the council?
      - Will the council decide on my issue the same night?
      - Can the council discuss something that wasn't scheduled?
  council-meetings.md#What if I am unable to attend in person?:
    source: d473b68329aa
    texts:
      - Can I watch council meetings online?
      - What TV channel is the council on?
      - Can I replay a council meeting I missed?
      - How far back do meeting videos go?
      - When do council minutes come out?
      - Can I read what happened at a council meeting?
  council-meetings.md#How else can I become involved?:
    source: 67d8b8f327ac
    texts:
      - How can I help out in town government?
      - How do I join a town committee?
      - Who do I contact about an open board seat?
      - Do I need qualifications to be on a board?
      - Are town board members paid?
      - What do I submit to apply for a commission?
  dogs.md#Does my pet need to be licensed?:
    source: 85c39cd1e67e
    texts:
      - Do I have to register my dog?
      - At what age does a puppy need a license?
      - Who issues dog licenses?
      - When is my dog's license due for renewal?
      - Do I have to register my cat?
      - Should I get my cat chipped?
  dogs.md#What does it cost, and what should I bring?:
    source: a4594baa9679
    texts:
      - How much is a dog license?
      - Is the license cheaper if my dog is fixed?
      - What paperwork do I need to register my dog?
      - Can I get a dog tag without proof of shots?
      - Do I pay to license a guide dog?
      - Does my vet need to sign anything for a dog license?
  dogs.md#Is there anywhere my dog may run free?:
    source: 66813a5fb2d0
    texts:
      - Is there a dog park in town?
      - Where can I let my dog off the lead?
      - What hours is the dog park open?
      - Does my dog need a leash when we hike?
      - Do I have to scoop my dog's poop?
      - Is the off-leash area enclosed?
  dogs.md#What should I do if my pet goes missing?:
    source: c0d61d94736f
    texts:
      - I lost my dog, who do I call?
      - What's the phone number for animal control?
      - How long does the pound keep a dog?
      - Where do loose dogs go when they get picked up?
      - What happens to strays nobody claims?
      - Will you bring my dog back if he has ID on his collar?
  dogs.md#May I keep poultry in my yard?:
    source: 2a7fc74cd14f
    texts:
      - Are backyard chickens legal?
      - How many chickens can I have?
      - Can I own a rooster?
      - Do my chickens have to be penned in?
      - Is my neighbor allowed a bird that crows every morning?
      - Can I raise birds for eggs at home?
  parking-snow.md#May I leave my vehicle on the street overnight?:
    source: 06005fb6f008
    texts:
      - Can I park in front of my house all night?
      - When does the winter parking ban start and end?
      - I don't have a driveway, where do I put my car in winter?
      - How much is a winter parking permit?
      - Why can't cars stay on the road at night in winter?
      - Is overnight street parking OK in summer?
  parking-snow.md#How much are the fines?:
    source: 9d8af57f4212
    texts:
      - Can I pay a parking ticket online?
      - How much is the ticket if my meter ran out?
      - What's the penalty for parking by a fire hydrant?
      - What happens if I pay my parking ticket late?
      - What does a ticket for parking overnight in winter cost?
      - Where do I pay a parking ticket in person?
  parking-snow.md#What if I believe a citation was issued in error?:
    source: 9dd3411709d6
    texts:
      - How do I fight a parking ticket?
      - How long do I have to contest a ticket?
      - Who do I write to about an unfair ticket?
      - What proof should I send to dispute a ticket?
      - Will my fine go up while I'm disputing it?
      - I got ticketed by mistake, what now?
  parking-snow.md#Where are towed vehicles taken?:
    source: b86a0d33a644
    texts:
      - My car got towed, where is it?
      - What papers do I need to get my car out of impound?
      - Who decides the towing fee?
      - Can I get towed for being in the snowplow's way?
      - My car is gone after the snowstorm, how do I get it back?
      - What road is the tow yard on?
  parking-snow.md#Who must clear the sidewalk?:
    source: 2c4c681b6286
    texts:
      - Do I have to shovel in front of my house?
      - How soon after a storm do I need to shovel?
      - Where can I get sand for ice?
      - Is shoveling the sidewalk the landlord's job or the renter's?
      - How much sand can I take?
      - Does the town charge for winter sand?
  parks.md#When can we go swimming?:
    source: 8313bb56ef19
    texts:
      - What are the pool hours?
      - When does the pool open for the summer?
      - How much does it cost to swim?
      - Is there a summer pool membership for families?
      - Can my kid go to the pool alone?
      - Does the pool have lifeguards?
  parks.md#Can I reserve a space for a private gathering?:
    source: 4c179fda0f0e
    texts:
      - Can I have a birthday party at the park?
      - How much is it to rent the picnic shelter?
      - How many guests fit in the pavilion?
      - Can we barbecue at the park shelter?
      - Where do I book the pavilion?
      - Does the picnic shelter book up fast in summer?
  parks.md#What if our plans change?:
    source: 06885af22a71
    texts:
      - Can I get my money back if I cancel my park booking?
      - How much notice do I need to cancel the pavilion?
      - What if our picnic gets rained out?
      - Can I reschedule my park rental for bad weather?
      - Do you refund park rentals if it rains?
      - How far out can I push a rained-out booking?
  parks.md#Are there rules we should know about?:
    source: 421e7f5e281e
    texts:
      - Can I drink beer in the park?
      - What time do the parks close?
      - Can I pitch a tent in the park overnight?
      - Can we have a bonfire at the park?
      - What's banned in town parks?
      - Can I get into the park late at night?
  parks.md#Does the Town offer anything for children during school vacation?:
    source: 4b35faebe566
    texts:
      - Is there a summer camp for kids?
      - How old does my child have to be for camp?
      - How much does day camp cost?
      - When can I sign up for camp?
      - Is there help if I can't afford camp?
      - Will anyone find out if I ask for camp financial aid?
  property-tax.md#When are payments due?:
    source: 3e514bf7d912
    texts:
      - What's the deadline for property tax?
      - When do tax bills get sent out?
      - How many times a year do I pay property tax?
      - I never got my tax bill, am I still counted late?
      - Do I need to tell the tax office I've moved?
      - Will I get a separate bill for the second half of my taxes?
  property-tax.md#How is my bill calculated?:
    source: fde8a62733eb
    texts:
      - What's the property tax rate?
      - How do you work out the tax on my house?
      - Who decides the mill rate?
      - When does the tax rate change?
      - Where does my tax money go?
      - What share of property tax is spent on education?
  property-tax.md#How may I pay my taxes?:
    source: 85d1d529e60e
    texts:
      - Can I pay property tax online?
      - Is there an extra charge for putting my taxes on a card?
      - Can I pay my tax bill in person?
      - Does paying taxes by e-check cost anything?
      - Can I mail in my tax payment?
      - Who gets the card surcharge on tax payments?
  property-tax.md#What happens if I fall behind?:
    source: 49e19bef1ef6
    texts:
      - What's the penalty for late property tax?
      - When does interest start on unpaid taxes?
      - Can the town put a claim on my house for back taxes?
      - How long can taxes go unpaid before a lien?
      - What if I can't pay my property tax?
      - Can I talk to someone about taxes I owe?
  property-tax.md#What if I disagree with my assessment?:
    source: 3376a0aa484a
    texts:
      - My house is valued too high, what can I do?
      - What's the deadline to appeal my home's tax value?
      - Who handles property value disputes?
      - What evidence helps get my assessment lowered?
      - Can I hold off paying taxes during an appeal?
      - How do I challenge my property tax?
  property-tax.md#Is any relief available?:
    source: 096aba9ec9a2
    texts:
      - Do seniors get a property tax break?
      - Is there a tax discount for military service?
      - How old do I have to be for the senior tax discount?
      - Can I get a tax credit on a second home?
      - How much do vets get off their property tax?
      - Who qualifies for lower property taxes?
  report-a-problem.txt:
    source: 2792ef3cf2fe
    texts:
      - Who do I call if someone could get hurt right now?
      - Should I tell the town when I spot a problem on my street?
      - When should I call emergency services instead of the town?
      - Will town workers notice a problem if nobody reports it?
      - Are the neighborhood problem contacts meant for emergencies?
      - Why does the town need people to report issues?
  report-a-problem.txt#How do I report a pothole?:
    source: f0063a196b1b
    texts:
      - Who do I tell about a hole in the road?
      - How long until a pothole gets fixed?
      - Who repairs Route 62?
      - Can I report road damage online?
      - What details do you need for a pothole complaint?
      - Can bad weather delay road patching?
  report-a-problem.txt#What about a streetlight that has gone dark?:
    source: d4feb00caf01
    texts:
      - The street lamp is out, who do I call?
      - How long does it take to fix a streetlight?
      - Does the town own the street lamps?
      - What info do I need to report a broken streetlight?
      - What's Tamarack Power's phone number?
      - How do I get the bulb on my street's light pole changed?
  report-a-problem.txt#Who takes care of fallen trees?:
    source: 208a12d85d9a
    texts:
      - A tree is down across my street, who do I call?
      - Will the town take away a tree that fell in my yard?
      - What if a branch is on the power lines?
      - What's the number for Public Works?
      - Who has to clean up storm-downed trees on private property?
      - Does the town clear branches out of the road?
  report-a-problem.txt#What can be done about noise?:
    source: 632880666fd5
    texts:
      - My neighbors are too loud, what can I do?
      - How late can I play loud music?
      - How early can I mow my lawn without breaking noise rules?
      - Are noise rules different on weekends?
      - Who do I call about a loud party?
      - How do I reach the police when it's not urgent?
  report-a-problem.txt#What if a nearby property is being neglected?:
    source: 6a916287ab55
    texts:
      - My neighbor never mows, who do I tell?
      - How high can a lawn get before it's a violation?
      - Who deals with broken-down cars in someone's yard?
      - Can I report a neighbor without giving my name?
      - Do you get a warning before a fine for a messy yard?
      - What happens after I complain about a run-down house?
  town-hall.md:
    source: 57333a0433ae
    texts:
      - How long has Town Hall been in its building?
      - Can I still come to Town Hall in person?
      - Can I do town business on the internet?
      - What is Town Hall built of?
      - What's the history of Quillan Falls Town Hall?
      - Are in-person visitors welcome at the town offices?
  town-hall.md#Where is Town Hall located?:
    source: ffba0b310b6a
    texts:
      - What's the address of Town Hall?
      - Where do I park for Town Hall?
      - Do I have to pay to park at the town offices?
      - How long can I leave my car at Town Hall?
      - Are any spots in the Town Hall lot reserved?
      - What landmark is Town Hall near?
  town-hall.md#When are the offices open to the public?:
    source: 2c86976bda47
    texts:
      - What are Town Hall's hours?
      - Is Town Hall open Saturday?
      - Can I come to the town offices on Friday afternoon?
      - Is Town Hall open on holidays?
      - How early can I get to the town counter in the morning?
      - Why does Town Hall shut early on Fridays?
  town-hall.md#Is the building accessible?:
    source: 4e00e629ebaf
    texts:
      - Can I get into Town Hall in a wheelchair?
      - Which Town Hall entrance has no steps?
      - Can I get upstairs at Town Hall without using stairs?
      - Does Town Hall offer curbside service?
      - Is there an automatic door at the town offices?
      - I have trouble walking, can someone bring forms to my car?
  town-hall.md#What if I do not know which department I need?:
    source: 7fc913dfe632
    texts:
      - What's Town Hall's phone number?
      - How do I email the town?
      - I'm not sure which office handles my issue, who do I ask?
      - How fast does the town answer emails?
      - Where do I send a general question for the town?
      - Can someone direct me to the right town office?
  transfer-station.md#When may I bring in a load?:
    source: 3ff709aa19a2
    texts:
      - When is the dump open?
      - Where is the dump?
      - Do I need ID to drop off trash?
      - Can people from out of town use the dump?
      - Can my builder take debris to the transfer station?
      - Can I go to the dump on the weekend?
  transfer-station.md#What will I be charged?:
    source: aa067f12f506
    texts:
      - How much is it to get rid of a mattress?
      - Can I pay cash at the dump?
      - What does it cost to drop off an old fridge or AC?
      - What's the fee to throw out a TV?
      - How much does the dump charge for tires?
      - Is yard waste free to drop off?
  transfer-station.md#What if I have no way to haul a large item?:
    source: 3d037db2e1eb
    texts:
      - Can the town pick up my old couch?
      - How much does big item pickup cost?
      - How many things can I put out for bulk pickup?
      - Will the crew carry furniture out of my house?
      - When do I put furniture out for collection?
      - Who do I call to book a bulk trash pickup?
  transfer-station.md#How do I dispose of chemicals safely?:
    source: b26d6d86cf89
    texts:
      - How do I get rid of old oil paint?
      - When is the hazardous waste drop-off?
      - Can weed killer or bug spray go in the trash?
      - Where do I take leftover paint thinner?
      - Can I pour chemicals into another jug for drop-off?
      - What do I do with toxic stuff from my garage?
  trash-recycling.md#On which day is my household collected?:
    source: 1323e985aed5
    texts:
      - When is my trash day?
      - What time do the bins need to be out?
      - What day is garbage pickup north of the river?
      - When do you pick up on the south side?
      - Why does the garbage truck come at different times?
      - How do I know which trash route I'm on?
  trash-recycling.md#What happens during a holiday week?:
    source: 073be84de0b5
    texts:
      - Is trash picked up on Christmas?
      - Does a Monday holiday delay garbage pickup?
      - Which holidays change the trash schedule?
      - When does pickup go back to normal after a holiday?
      - Do I have to call to reschedule holiday garbage pickup?
      - Is my trash late if the holiday comes after my pickup day?
  trash-recycling.md#What belongs in the blue cart?:
    source: fd20163fd606
    texts:
      - What can I recycle?
      - How often is recycling picked up?
      - Can Styrofoam or grocery bags go in recycling?
      - Which plastics do you take?
      - Should I bag my recyclables?
      - Do I need to wash jars and break down boxes for recycling?
  trash-recycling.md#What should I do if the truck passed me by?:
    source: ea86876125e6
    texts:
      - My trash wasn't picked up, what do I do?
      - Why is there an orange tag on my bin?
      - Who do I call about missed garbage?
      - How long do I have to report a missed pickup?
      - Will the garbage truck come back if it skipped me?
      - Why did the crew leave my bin full?
  trash-recycling.md#Who is responsible for a damaged cart?:
    source: 90bff2c03cb2
    texts:
      - My trash can is broken, can I get a new one?
      - Do I have to pay for a replacement bin?
      - How long does a new bin take to arrive?
      - Can I get an extra garbage can?
      - How much is a second bin?
      - Do I own my trash bin?
  water-sewer.html#How often will I be billed?:
    source: 46c9df152135
    texts:
      - How often does the water bill come?
      - What are the water rates?
      - Is there a minimum fee on the water bill?
      - Do I pay for sewer separately?
      - How do you read my water meter?
      - How is my water bill worked out?
  water-sewer.html#How do I open or close an account?:
    source: 079912360f2c
    texts:
      - How do I start water service at my new house?
      - I'm moving out, how do I cancel my water?
      - How much notice does the water department need before a move?
      - Do renters have to put money down for water?
      - How do I get my water deposit back?
      - When is the last meter reading done if I move?
  water-sewer.html#Why is my bill so much higher than usual?:
    source: 3cc23f7c6455
    texts:
      - Why did my water bill jump?
      - How can I tell if my toilet is leaking?
      - Can I get my water bill reduced after a leak?
      - What proof do I need for a leak adjustment?
      - How much do you take off the bill for a leak?
      - What usually causes high water use?
  water-sewer.html#Why does my water look discolored?:
    source: 4081255f0163
    texts:
      - Why is my tap water brown?
      - Is rusty water dangerous?
      - How do I clear up dirty-looking water?
      - When is hydrant flushing?
      - Can I wash clothes when the water is orange?
      - How long should I run the faucet if the water's murky?
  water-sewer.html#Are there limits on outdoor use?:
    source: 4ccff42489c6
    texts:
      - When can I water my lawn?
      - Are there summer water restrictions?
      - Can I use a watering can in the afternoon?
      - Which months do sprinkler rules apply?
      - Can I run my sprinkler in the evening?
      - Do watering limits cover a handheld hose?
  water-sewer.html#Whom do I call in an emergency?:
    source: b2d1ffa780b9
    texts:
      - Sewage is coming up in my basement, who do I call?
      - How do I report a water main break?
      - What's the after-hours number for the water department?
      - Will anyone answer about a water emergency at 2 a.m.?
      - Water is gushing out of the street, who do I tell?
      - Is there a 24-hour sewer hotline?
tasks: {}
