# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  accessibility.md:
    source: a86b5949e158
    texts:
      - Is the building wheelchair friendly?
      - Can I get to the roof without using stairs?
      - Where are the disabled loos?
      - Is there disabled parking?
      - Is there a quiet place to pray?
      - Where can I pump breast milk, and must I book?
  billing-faq.md#How do I pay?:
    source: 55f157522e6d
    texts:
      - What payment methods do you accept?
      - What day does my membership fee come out?
      - Can I pay with cash?
      - How do I pay for a meeting room?
      - Can I put my monthly plan on a credit card?
      - How is a day pass paid for?
  billing-faq.md#How do I cancel?:
    source: 89e5d50353b0
    texts:
      - How do I end my membership?
      - What's the notice period for a desk?
      - Am I locked into a long contract?
      - Can I cancel online?
      - Is there a minimum commitment for a desk?
      - Where do I tell you I'm leaving?
  billing-faq.md#Can I take a break?:
    source: 2ce54b6f5238
    texts:
      - Can I pause my membership?
      - How long can I put my plan on hold?
      - Is there a fee for pausing?
      - Do I have to pay for my desk while I'm away for a month?
      - Can I suspend my desk over the summer?
      - Can I stop for a while without cancelling?
  billing-faq.md#Can I switch plans?:
    source: 01097bc906b3
    texts:
      - Can I change my membership type?
      - How soon does an upgrade kick in?
      - When would moving to a cheaper plan take effect?
      - Can I move up a tier mid-month?
      - Am I stuck with the plan I first picked?
      - Can I drop to a smaller plan?
  billing-faq.md#Where are my invoices?:
    source: 9fcd8e5b586f
    texts:
      - How do I get a receipt?
      - Do you provide VAT invoices?
      - Where can I see my past bills?
      - Can I download proof of payment for expenses?
      - Which part of the portal has my billing documents?
      - How do I get copies of bills for my accountant?
  billing-faq.md#Can someone else use my plan?:
    source: ffc98e1394ce
    texts:
      - Can I share my membership?
      - Can a coworker use my desk when I'm off?
      - Can our team split a Ten Pack?
      - Can two people go on one monthly plan?
      - Which passes can be shared?
      - Can I lend my pass to a friend?
  events.md:
    source: 55980cf1b1eb
    texts:
      - Are there any social events?
      - When is the members' lunch?
      - Do you have yoga classes?
      - Do members pay for events?
      - Is there an online group for members?
      - Are there after-work drinks?
  events.md#Run your own:
    source: 7b33c2dd8ab0
    texts:
      - Can I hire a space for an event?
      - How many people fit in the hall?
      - How much is the venue for an evening?
      - Does the hall have a projector and sound system?
      - Can I host a community meetup for free?
      - How late can an event go on?
  facilities.md:
    source: d8e6546f769c
    texts:
      - What facilities come with membership?
      - How good is the internet?
      - Is coffee free?
      - Can I store and heat up my lunch?
      - Is there somewhere private to take calls?
      - Do you have showers or outdoor space?
  facilities.md#Extras:
    source: 4911eb592639
    texts:
      - How much does it cost to print?
      - Can I scan documents?
      - Is there somewhere to lock up my things?
      - Can I rent a second screen?
      - Do you have standing desks?
      - Can I plug into wired internet?
  find-us.html:
    source: a54e89a87e14
    texts:
      - What's your address?
      - Where is Bobbin Works?
      - How will I recognise the entrance?
      - Which town are you in?
      - What street is the coworking space on?
      - What should I put in my maps app to find you?
  find-us.html#When:
    source: b626315c40ba
    texts:
      - What are your opening hours?
      - Can I work at night or on weekends?
      - When is someone on the front desk?
      - What hours does a day pass cover?
      - Which plans give round-the-clock access?
      - Can I get in on a bank holiday?
  find-us.html#How:
    source: '3e5284443301'
    texts:
      - How far is the nearest train station?
      - Can I get there by tram?
      - Is there parking, and how much is it?
      - How do I reserve a spot for my car?
      - Is there somewhere safe to leave my bike?
      - How do I reach you by public transport?
  find-us.html#Say hi:
    source: f6291ae0451e
    texts:
      - What's your phone number?
      - What's your email address?
      - How do I contact Bobbin Works?
      - Can I call and speak to someone?
      - Where do I send an enquiry?
      - How can I ask you a question?
  getting-started.md:
    source: accf8edb35a9
    texts:
      - How do I become a member?
      - When can I come and look around?
      - Can I try the place out before I commit?
      - What do I need on my first day to get my key?
      - Can I just turn up and work without booking?
      - How do I get a desk for just one day?
  hello.md:
    source: 14312ffbb327
    texts:
      - What is Bobbin Works?
      - Who started this place, and when?
      - Do you have other locations?
      - What sort of people work there, and how many?
      - What did the building use to be?
      - What kinds of workspace do you offer?
  help.txt#QUICK HELP (also pinned up by the kettle):
    source: 54e65ccd5fd7
    texts:
      - How do I get on the internet?
      - I can't find my door key, what do I do and what will it cost?
      - Who do I ring if I'm locked out at night?
      - Where do we go if there's a fire?
      - Am I covered if my laptop gets stolen?
      - What day is the alarm test?
  house-rules.md#Noise:
    source: 58cd67dcacd0
    texts:
      - Where can I talk on the phone?
      - Is there a quiet area to work in?
      - How long can I stay in a phone booth?
      - Can I do Zoom meetings at my desk?
      - Do I have to wear a headset?
      - Which floor is no talking?
  house-rules.md#Visitors:
    source: 184936147b31
    texts:
      - Can a client come and see me?
      - How many people can I have over at once?
      - How long can a friend stay?
      - Do I pay to bring someone in?
      - Can I bring my kids to work?
      - What if my colleague wants to stay all day?
  house-rules.md#Dogs:
    source: 583d11936cba
    texts:
      - Can I bring my dog to work?
      - Is the office pet friendly?
      - Can my dog come upstairs?
      - Does my dog have to be leashed?
      - Which areas allow dogs?
      - I'm allergic, will there be dogs around?
  house-rules.md#Tidying up:
    source: 32a567400d28
    texts:
      - Can I leave my monitor overnight?
      - Do I have to pack up at the end of the day?
      - Who gets to keep their stuff on their desk?
      - When does leftover food get thrown out?
      - Is there somewhere to have a cigarette?
      - Can I use my e-cig outside?
  meeting-rooms.md:
    source: 820d8a99f329
    texts:
      - How much is it to hire a meeting room?
      - Can non-members reserve a room, and how?
      - How many people does your biggest room hold?
      - Is there a screen for presentations?
      - Do I get my money back if I call off my meeting?
      - Can you do food for a meeting?
  plans.md:
    source: 4f4256938c95
    texts:
      - How much is a desk for the day?
      - What do the monthly memberships cost?
      - How much for a permanent desk of my own?
      - Is tax included, and is there a sign-up charge?
      - Do I lose days I haven't used?
      - What are my options if I only come in twice a week?
  plans.md#Discounts:
    source: 105c8d4a723e
    texts:
      - Is there a student rate?
      - Do non-profits pay less?
      - Is it cheaper to pay annually?
      - Are there any deals on membership?
      - How can I bring the cost down?
      - Who qualifies for a reduced price?
  studios.md:
    source: 1f1ca7af4531
    texts:
      - How much is a private office for four people?
      - Are bills included in the office rent?
      - What's the shortest lease on an office?
      - How much do I put down upfront for a studio?
      - How do I get in the queue for an office?
      - Do the offices come with furniture, and can we add our branding?
  virtual-office.md:
    source: 6b05e7c3de96
    texts:
      - How much is just a mailing address?
      - Can I register my limited company at your address?
      - How will I know I've got mail, and how long do you keep it?
      - Can you send my letters on to me?
      - Will you take in packages for me?
      - Can someone pick up calls for my business?
tasks: {}
