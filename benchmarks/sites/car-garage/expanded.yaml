# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  about-us.md:
    source: 17d0be58ea66
    texts:
      - Who owns the garage and how long has it been going?
      - Do you work on any make of car or van?
      - Will you look at my classic car?
      - Do you fix motorbikes or campervans?
      - Can you service an EV or hybrid?
      - Do you repair dents and paintwork?
  air-con.md:
    source: 65ab6e3aa0fe
    texts:
      - Why isn't my air con cold?
      - How much is an aircon recharge?
      - How do I know which refrigerant my car takes?
      - How often should AC be regassed, and how long does it take?
      - What do I pay if my air con turns out to be leaking?
      - Can you get rid of the bad smell from my vents?
  booking-in.md:
    source: 639e53e6fb88
    texts:
      - How do I make an appointment?
      - Can I drop my car off before you open?
      - How soon can you fit me in?
      - Which jobs can I just turn up for?
      - Is there a charge if I cancel or miss my slot?
      - What if I can't pick my car up for a few days?
  checks.md:
    source: 2dba249a2870
    texts:
      - Can you look over a used car before I buy it?
      - How much is a pre-purchase check, and do I get a report?
      - Do you have cars for sale?
      - Do you do winter checks?
      - Can you check my car before a long drive?
      - Would you buy my old car?
  hours-and-directions.txt:
    source: 2c589265e4c7
    texts:
      - What are your opening hours?
      - Are you open at the weekend?
      - Do you work bank holidays?
      - When are you closed over Christmas?
      - What time do you shut on weekdays?
      - How early does the garage open?
  hours-and-directions.txt#WHERE WE ARE:
    source: 48030d7704bb
    texts:
      - What's the garage's address?
      - What postcode do I put in the satnav?
      - Can I get to you by bus?
      - Where do I park when I arrive?
      - How do I spot your unit on the estate?
      - Which town are you in?
  hours-and-directions.txt#GET IN TOUCH:
    source: a0520f5daf36
    texts:
      - What's your phone number?
      - Are you on WhatsApp?
      - What's your email address?
      - How can I send you a picture of the problem?
      - How do I contact the garage?
      - Can I message you instead of ringing?
  keeping-you-moving.md#Courtesy cars:
    source: 815d56715539
    texts:
      - Can I borrow a car while mine's being fixed?
      - How much is a loan car?
      - Is there an automatic I can borrow?
      - How old must I be to drive a courtesy car?
      - Do I have to refill the loan car?
      - Can I take my dog in the courtesy car?
  keeping-you-moving.md#Collection:
    source: 61fc256edfcf
    texts:
      - Can you pick my car up from home?
      - Is there a charge for collecting my car?
      - How far will you travel to fetch a car?
      - Can someone drop me in town?
      - Will you bring my car back when it's done?
      - What if I can't get to the garage to drop the car off?
  keeping-you-moving.md#Waiting:
    source: 5b02a67f85e1
    texts:
      - Can I stay while you work on my car?
      - Is there a waiting room?
      - Do you have wifi?
      - Can I get a coffee while I wait?
      - Is there a customer loo?
      - Can I get online and work while my car's being done?
  keeping-you-moving.md#Broken down?:
    source: f6c8e6ce1651
    texts:
      - My car won't start, can you come and get it?
      - How much is a tow?
      - How far out do you recover cars?
      - Do you do breakdown call-outs at night?
      - Can you fix my car on my drive?
      - Do you have a mobile mechanic?
  mot.md:
    source: 087aed558935
    texts:
      - How much is an MOT?
      - Is the MOT cheaper with a service?
      - Do you MOT vans?
      - How long does an MOT take?
      - Can I watch my car being tested?
      - What does a Class 7 test cost?
  mot.md#When to book:
    source: 39c277a82aea
    texts:
      - When does a new car first need an MOT?
      - How early can I get my MOT done?
      - Will I lose my renewal date if I test early?
      - Can I drive with an expired MOT?
      - Can you remind me when my MOT is due?
      - My MOT has lapsed, how do I get the car to you legally?
  mot.md#If it fails:
    source: e8c01bf8d678
    texts:
      - What happens if my car doesn't pass its MOT?
      - Will you do MOT repairs without asking me?
      - Do I have to pay for a retest?
      - How long do I have to bring it back after a fail?
      - Can I drive home after failing the MOT?
      - What documents do I need for an MOT?
  paying.md:
    source: 8007d55e9120
    texts:
      - Which cards and payment methods do you accept?
      - When do I have to pay?
      - Can I pay for a repair in instalments?
      - Is there a discount for pensioners or NHS workers?
      - Do you offer fleet accounts?
      - Will I get a VAT receipt?
  questions.md#Is your work guaranteed?:
    source: 30df9dc72071
    texts:
      - Do repairs come with a warranty?
      - How long is your work covered for?
      - What if a new part fails after a few months?
      - Is there a mileage limit on the guarantee?
      - Does the warranty include labour as well as parts?
      - Am I covered if the same fault comes back after a repair?
  questions.md#Can I supply my own parts?:
    source: 5fba801ec7de
    texts:
      - Will you fit a part I bought online?
      - Can I bring my own brake pads?
      - Do I have to buy the parts through you?
      - Do you do labour-only jobs?
      - Would you install a used part I got from a breaker?
      - Can I save money by providing the parts?
  questions.md#What parts do you use?:
    source: 091e828fb7a1
    texts:
      - Do you fit genuine parts?
      - Are your parts good quality?
      - Can I ask for the manufacturer's own parts?
      - Do you use cheap aftermarket spares?
      - Are replacements OEM standard?
      - What kind of parts go on my car by default?
  questions.md#Can I see what you took off?:
    source: 79913f55abd5
    texts:
      - Can I look at the old parts?
      - How long do you hang on to removed parts?
      - Can you show me the bit that was worn out?
      - Do you throw replaced parts away straight away?
      - How can I check a part really needed changing?
      - My repair was a few days ago, do you still have the broken part?
  questions.md#Do you deal with extended warranty companies?:
    source: 774cfddfb729
    texts:
      - Can I use my extended warranty with you?
      - Do you take third-party warranty jobs?
      - Does my warranty provider need to approve the repair first?
      - Can I claim the repair on my used car warranty?
      - What has to happen before you begin warranty work?
      - Will you deal with my warranty firm?
  questions.md#What if I'm not happy?:
    source: d4059ceb47d3
    texts:
      - How do I make a complaint?
      - Who do I talk to about a bad repair?
      - How soon will I hear back if I complain?
      - What's the email for complaints?
      - Can I speak to the manager?
      - Who's in charge of the workshop?
  repairs.md:
    source: 5c14a0199a82
    texts:
      - What's your hourly rate?
      - How much are new brakes?
      - What does a new clutch cost and how long does it take?
      - How much to change a timing belt?
      - What do you charge for a battery, exhaust, spring or bulb?
      - Is VAT included in your prices?
  repairs.md#Written estimates are free.:
    source: 4868efef5d70
    texts:
      - Do you charge for a quote?
      - Can I get a price in writing?
      - Will you ask me before doing extra work?
      - Do you fix automatic transmissions?
      - Can you repair my gearbox?
      - Could I end up with surprises on the bill?
  servicing.md:
    source: c4f059e8dd6a
    texts:
      - How much is a car service?
      - How often should my car be serviced?
      - What does an oil change cost?
      - Is servicing dearer for a bigger engine?
      - How much to service an EV?
      - What's done in an interim service?
  'servicing.md#Full: adds air and pollen filters and a…':
    source: e88f50f51c66
    texts:
      - What's the difference between a full and a major service?
      - How long does a full service take?
      - Will you update my service history?
      - Do you clean the car after a service?
      - Will servicing with you void my new car warranty?
      - Which service changes the spark plugs and brake fluid?
  tyres.html#Tyres and tracking:
    source: c93cb2149bb7
    texts:
      - How much are new tyres, and is fitting included?
      - Can I get tyres put on today?
      - Can you fix a flat, and what does it cost?
      - How much is wheel tracking?
      - Can you check whether my tyres are still legal?
      - Can you look after my winter tyres over summer?
  warning-lights.md#What the colours mean:
    source: ca12dee0cbe6
    texts:
      - What does a red light on my dashboard mean?
      - Can I keep driving with the engine light on?
      - My check engine light is blinking, what should I do?
      - How urgent is an orange engine warning?
      - Which dashboard lights mean I must stop?
      - What do the different warning light colours mean?
  warning-lights.md#Finding the fault:
    source: 7af6e0eb341c
    texts:
      - How much to find out what's wrong with my car?
      - Can you read my fault codes?
      - Do I still pay for diagnosis if you do the repair?
      - My car's making a strange noise, can someone listen to it?
      - What's included in a diagnostic?
      - Do you charge for a test drive with a mechanic?
  warning-lights.md#Diesels:
    source: d30aaaea102e
    texts:
      - Can you unblock my diesel particulate filter?
      - How much is a DPF regen?
      - Will you do a DPF delete?
      - Do you do remaps or chip tuning?
      - What can be done about a clogged diesel filter?
      - Does a blocked DPF have to be replaced?
tasks: {}
