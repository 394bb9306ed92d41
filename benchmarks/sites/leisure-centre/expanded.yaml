# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  changing-your-membership.md#How do I cancel?:
    source: c53b9e9ac222
    texts:
      - How do I end my membership?
      - How much notice do I need to give to leave?
      - Can I quit by stopping the payment at my bank?
      - Who do I contact to cancel?
      - Can I leave straight away?
      - Why do I owe money after stopping my Direct Debit?
  changing-your-membership.md#Is there a minimum term?:
    source: 93e11bb46618
    texts:
      - Am I locked into a contract?
      - Can I join for just a month?
      - Do I have to commit to a year?
      - Is membership monthly rolling?
      - What's the shortest time I can sign up for?
      - Do any of the plans have a tie-in?
  changing-your-membership.md#Can I take a break?:
    source: 1ab63d3487ae
    texts:
      - Can I pause my membership?
      - How long can I put my membership on hold?
      - What does it cost to suspend my membership?
      - Do I pay to pause if I'm having a baby?
      - What happens to my fees if I'm injured or ill?
      - Do I have to pay full price while I'm away travelling?
  changing-your-membership.md#Can someone else use my membership?:
    source: a956c2f90629
    texts:
      - Can my partner borrow my pass?
      - Can I sign my membership over to somebody else?
      - Can I bring a friend along?
      - How many guest visits do I get?
      - What do I do if my wristband goes missing?
      - How much is a new wristband?
  classes.md:
    source: 7a96d33cc02b
    texts:
      - What workout classes are on each week?
      - When is spin, and which room is it in?
      - What day and time is yoga?
      - How do I sign up for an exercise class?
      - How early can non-members reserve a class?
      - What if the class I want has no places left?
  classes.md#Can't make it?:
    source: c59a2c5c1a94
    texts:
      - How late can I drop out of a class?
      - Will I be fined for missing a class?
      - Can I still join a class if I'm running late?
      - Do I need my own yoga mat?
      - Should I bring any gear to an exercise class?
      - How do I avoid paying for a class I can't get to?
  courts-and-pitches.html:
    source: 90f2431e660d
    texts:
      - How do I book a court?
      - How much is a game of badminton?
      - What does squash cost, and how long do you get?
      - What's the price to rent the football pitch?
      - Can I rent the entire hall, and for how much?
      - Do I pay for a court up front or on the day?
  courts-and-pitches.html#Kit:
    source: 2052e9ddbb37
    texts:
      - Can I rent a racket?
      - How much is it to hire a badminton racquet?
      - What trainers can I wear on the courts?
      - Which football boots are banned on the astro?
      - Can I play squash if I don't own a racket?
      - Are there footwear rules for the sports hall?
  courts-and-pitches.html#Calling off a game:
    source: 31f108065940
    texts:
      - Can I get my money back if I cancel a court?
      - How much notice do you need to cancel a pitch?
      - What happens to my football booking in wintry weather?
      - Do I lose my money if the pitch is frozen?
      - Is the night before too late to get all my court fee back?
      - What's the cancellation policy for five-a-side?
  facilities-and-access.md#Changing:
    source: a1a941d3fa5c
    texts:
      - Are there separate men's and women's changing rooms?
      - Can I get undressed somewhere no one can see?
      - Is there somewhere to get changed with my kids?
      - Do I need money for a locker?
      - I left something behind, where do I ask?
      - How long do you hold on to forgotten items?
  facilities-and-access.md#Disabled visitors:
    source: d95b63b03f6c
    texts:
      - Can I get around the building in a wheelchair?
      - Is there help getting into the water if I can't use the ladder?
      - Do you have an accessible loo?
      - Does my support worker have to pay?
      - Can I bring my guide dog?
      - Can pets come into the leisure centre?
  facilities-and-access.md#Creche:
    source: 81d34f2a666e
    texts:
      - Can someone mind my toddler while I work out?
      - What ages does the creche take?
      - When is childcare available?
      - How much does babysitting cost?
      - Can I pop to the shops while my child is in the creche?
      - Are the childminders trained?
  find-us.txt:
    source: 760258d0ef9a
    texts:
      - Where is the leisure centre?
      - What's your phone number or email?
      - Can I get there by bus or train?
      - Is there somewhere to leave my bike?
      - Do I have to pay to park, and are there disabled spaces?
      - How do I make a complaint?
  gym.md:
    source: 819543c8c4f4
    texts:
      - What equipment is in the gym?
      - How many running machines are there?
      - How heavy do the weights go?
      - Can I do squats and deadlifts there?
      - Is there somewhere to warm up and cool down?
      - Which floor is the gym on?
  gym.md#Your first visit:
    source: 452bd88de243
    texts:
      - Do I need an intro session before using the gym?
      - How long does the gym induction take?
      - Do I have to pay to be shown round the gym?
      - What shoes do I need for the gym?
      - What should I take to my first workout?
      - Can I just start working out by myself on day one?
  gym.md#Young people:
    source: 8b862d69292c
    texts:
      - Can my 13-year-old use the gym?
      - What's the minimum age for the gym?
      - When can teenagers work out?
      - Does anyone keep an eye on kids in the gym?
      - How old do you have to be to lift dumbbells?
      - Is there an after-school gym session?
  gym.md#Extra help:
    source: ecf5c92048dc
    texts:
      - How much is a PT session?
      - Can I get one-to-one coaching in the gym?
      - When is the gym least busy?
      - Do you have personal trainers?
      - What's a good time to work out if I'm self-conscious?
      - Is the gym packed just after lunch?
  memberships.md:
    source: 73c85365d1d2
    texts:
      - How much is membership?
      - Is there a cheaper off-peak plan?
      - Can I join just for the pool?
      - What does a family membership cover?
      - Is there a sign-up cost?
      - What date does the money leave my bank?
  memberships.md#Concessions:
    source: 874e1883e1c9
    texts:
      - Is there a student discount?
      - Do pensioners pay less for membership?
      - Is it cheaper to join if I'm on benefits?
      - How much do concessions save?
      - Do I need evidence to get the reduced rate?
      - Which memberships does the discount apply to?
  memberships.md#How to join:
    source: 8e726815b57a
    texts:
      - How do I sign up for membership?
      - Can I become a member online?
      - What documents do new members need?
      - How do members get through the entry gates?
      - Can I try the centre before committing?
      - How long is the trial?
  opening-hours.md:
    source: 95570c6ebbe8
    texts:
      - What time does the gym open?
      - How late can I swim on a weekday?
      - Is the sports hall open at weekends?
      - When does the cafe shut?
      - What's the latest I can get in?
      - Who operates the leisure centre?
  opening-hours.md#Bank holidays:
    source: 4abfd5bc5d2e
    texts:
      - Are you open on public holidays?
      - Can I use the gym over Christmas?
      - Are you open on 1 January?
      - Are times different on Easter Monday?
      - Which days of the year is the centre closed?
      - Can I swim on 26 December?
  opening-hours.md#Annual maintenance:
    source: 895c74c2efea
    texts:
      - When is the yearly pool closure?
      - Why is the pool shut?
      - How long is swimming off for repairs?
      - Can I still use the gym during the pool works?
      - Does the small pool close for maintenance too?
      - Can I swim in early December?
  parties.md:
    source: 03eff11fd521
    texts:
      - What kinds of kids' parties do you do, and what do they cost?
      - What days can I have a party, and how long does it last?
      - How many guests can come to a swimming party?
      - Do you cater for parties or can we bring our own?
      - Can we have candles and balloons?
      - When do I have to pay for a party?
  pay-as-you-go.md:
    source: bac37d66a522
    texts:
      - Can I come without joining?
      - How much is a one-off swim for adults or kids?
      - What does a drop-in workout, class or sauna cost?
      - Is there a swimming deal for families or toddlers?
      - Do I pay if I'm only watching?
      - Can I pay with notes and coins?
  swim-school.md:
    source: 64969f63c452
    texts:
      - What age can kids start swimming lessons?
      - How much are children's swimming lessons, and what's included?
      - How long are swimming lessons, and how big are the classes?
      - How can I see how my child's swimming is coming on?
      - Do we get money back if we skip a swimming lesson?
      - Are there private or grown-up swimming lessons?
  swim-school.md#To put a name down, write to…:
    source: 46105cf839f8
    texts:
      - How do I sign my child up for swimming lessons?
      - What's the swim school's email?
  swimming.md:
    source: ae839c744759
    texts:
      - What length is the pool?
      - How deep is the water?
      - How warm is the pool?
      - How many lanes are there?
      - Is there a warmer pool for little ones?
      - Can I stand up in the shallow end?
  swimming.md#Weekly sessions:
    source: 2641c22d640e
    texts:
      - Can I swim lengths before work?
      - Is there a ladies' swim?
      - Will male staff be watching the women's swim?
      - Do you have an autism-friendly swim?
      - When is the blow-up obstacle course in the pool?
      - What special swims are on each week?
  swimming.md#Pool rules:
    source: 726e9b0ee75a
    texts:
      - How old must kids be to swim on their own?
      - How many small children can I take swimming by myself?
      - What should my baby wear in the pool?
      - Do I need a swimming cap?
      - Do I have to wash before getting in the water?
      - Can I take pictures of my kids swimming?
tasks: {}
