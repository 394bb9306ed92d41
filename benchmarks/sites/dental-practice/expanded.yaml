# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  after-extraction.txt#Larkmead Dental patient leaflet:
    source: 1a132a294f6b
    texts:
      - When can I eat after an extraction?
      - How long will my mouth stay numb?
      - How do I keep my mouth clean after a tooth is pulled?
      - How soon after an extraction can I smoke, drink or go to the gym?
      - What can I take for the pain after a tooth is removed?
      - My gum keeps bleeding after an extraction, what do I do?
  after-extraction.txt#Larkmead Dental patient leaflet#Pain that gets worse after three days…:
    source: 32e2ad6aa5f1
    texts:
      - Why does it hurt more days after my tooth was pulled?
      - What are the signs of dry socket?
      - What should I do if I think I have dry socket?
      - Will I pay to have dry socket treated?
      - Do I need to come back to get my stitches out?
      - How long do stitches stay in after an extraction?
  appointments.md#How do I book?:
    source: 651c1ecc418d
    texts:
      - How do I make an appointment?
      - Can I book on the website?
      - What number do I ring to see the dentist?
      - Where can I schedule a check-up?
      - Can I arrange a visit over the phone?
      - What's the link for booking?
  appointments.md#What if I need to cancel or move my visit?:
    source: b153b3fa2b3f
    texts:
      - How do I reschedule my appointment?
      - Is there a cancellation fee?
      - How far ahead must I tell you I can't come?
      - What happens if I forget to turn up?
      - Will I be charged for calling off on the day?
      - How much is a no-show?
  appointments.md#What if I am running late?:
    source: 94f8bb8fa8ee
    texts:
      - I'm stuck in traffic, will you still see me?
      - How late can I be?
      - Is there a grace period for appointments?
      - Will I lose my slot if I'm delayed?
      - Does it matter if I'm five minutes behind?
      - What happens if I miss the start of my appointment?
  appointments.md#Will you remind me?:
    source: d9492240beb7
    texts:
      - Do you send appointment reminders?
      - Will I get an SMS before my visit?
      - When should my reminder arrive?
      - I tend to forget appointments, will you nudge me?
      - Do reminders come by phone or email?
      - Will I hear from you before my check-up?
  appointments.md#How often should I come?:
    source: c64e233213b3
    texts:
      - How often do I need a check-up?
      - Is once a year enough to see the dentist?
      - How long should I leave between dental visits?
      - When is my next check-up due?
      - Do grown-ups really need to go twice a year?
      - How regularly should teeth be looked at?
  appointments.md#Can I see the hygienist without seeing a dentist?:
    source: 232b2ddacbe7
    texts:
      - Can I just book a teeth clean?
      - Do I need to be referred to the hygienist?
      - Must I have a check-up before a scale and polish?
      - Do you offer direct access hygiene appointments?
      - Who do I book with for a cleaning only?
      - Can I go straight to Bryony?
  care-plan.md:
    source: 653b95a79abb
    texts:
      - Do you have a monthly dental plan?
      - How much is the care plan and how is it paid?
      - How many check-ups and cleans come with membership?
      - Do plan members get money off treatment?
      - Can my child join the care plan?
      - Does the plan cover emergencies and X-rays?
  care-plan.md#The small print:
    source: 66de35db9d19
    texts:
      - How long am I tied in to the dental plan?
      - How do I cancel my care plan?
      - Is the plan cheaper for couples?
      - Do members get money off implants?
      - Does the plan make whitening any cheaper?
      - Do I lose plan check-ups I didn't have this year?
  children.md:
    source: a97e2070ff87
    texts:
      - At what age should my baby first see a dentist?
      - Do kids have to pay?
      - Can my teenager come to an appointment alone?
      - Can my child get braces with you?
      - How much is a gumshield for rugby?
      - Do you give children fluoride treatment?
  emergencies.md#When we are open:
    source: 733ef9d6bd25
    texts:
      - I've got bad toothache, can I be seen today?
      - How much is an emergency appointment?
      - Will you see me urgently if I'm not your patient?
      - What number do I call for a daytime dental emergency?
      - When's the best time to phone for an urgent slot?
      - What does the emergency fee cover?
  emergencies.md#When we are closed:
    source: 0771c484be75
    texts:
      - Who do I call for toothache at night?
      - How do I get an emergency dentist on a Sunday?
      - When should I go to hospital with a tooth problem?
      - My face is badly swollen, what should I do?
      - What's the emergency number when you're shut?
      - Can I get dental help on Christmas Day?
  emergencies.md#While you wait:
    source: 1fa18bc2bf30
    texts:
      - My tooth got knocked out, what do I do?
      - How quickly must I be seen to save a tooth that's come out?
      - My cap has fallen off, what now?
      - Can I stick a crown back on myself?
      - How do I stop a chipped tooth cutting my tongue?
      - How should I carry a knocked-out tooth to the dentist?
  feedback.md#If you are unhappy:
    source: a4f2072c3dde
    texts:
      - How do I make a complaint?
      - Who do I tell about a bad experience?
      - How long until I hear back about my complaint?
      - Will I be treated differently if I complain?
      - What's the manager's email?
      - Who is in charge of running the practice?
  feedback.md#Your records:
    source: 1a4a9d700107
    texts:
      - How do I get my dental history?
      - Is there a fee for copies of my X-rays?
      - How long does it take to get my file?
      - How long do you hold on to my data?
      - Do you share my information with marketing companies?
      - Who do I ask to see what you've written about me?
  fees.md:
    source: 4aeb59798ec0
    texts:
      - How much is a check-up?
      - What do you charge for a filling or to pull a tooth?
      - How much does root canal treatment cost?
      - What's the price of a crown, an implant or false teeth?
      - How much is a scale and polish?
      - When do your prices change?
  find-us.html:
    source: c33afb949570
    texts:
      - What's your address?
      - Where is the dental surgery?
      - How can I email you?
      - Which town are you in?
      - Is there a landmark near the practice?
      - Where do I send a message for the front desk?
  find-us.html#Opening hours:
    source: c45aba72c09f
    texts:
      - What are your opening times?
      - Are you open on Saturdays?
      - Do you have a late evening for people who work?
      - What time do you shut on Friday?
      - How early do you open in the morning?
      - Which days is the dentist shut?
  find-us.html#Getting here:
    source: cae83d908191
    texts:
      - Where can I park?
      - Do I have to pay for parking?
      - Which bus goes to the dentist?
      - Where else can I leave the car if there's no room?
      - Can I get to you by public transport?
      - How big is your car park?
  find-us.html#Access:
    source: cf66959414f5
    texts:
      - Can I get in with a wheelchair?
      - Can I be treated without climbing stairs?
      - Is the loo accessible?
      - Is there help for people with hearing aids?
      - Can I bring my guide dog or my pet?
      - Which entrance is best with a pushchair?
  joining.md:
    source: 024cb8d43b64
    texts:
      - Are you taking on new patients?
      - Can I sign up as an NHS patient?
      - Can I put my name down for an NHS place?
      - Can my kids be seen on the NHS?
      - Do adults have to go private?
      - Is there an age limit for joining?
  joining.md#How to register:
    source: 763ec0b80c77
    texts:
      - How do I sign up as a patient?
      - Can I register without going online?
      - How soon will I hear after sending my form?
      - Do I pay anything upfront to join?
      - What should I take to my first appointment?
      - Do I get my registration deposit back?
  joining.md#Your first visit:
    source: 4b3d0f0ed104
    texts:
      - What happens at a new patient check-up?
      - How long does the first appointment take?
      - Will I have X-rays the first time I come?
      - Do you check for oral cancer?
      - Do I have to get my notes from my old dentist?
      - Will I get a quote after my first check-up?
  nervous-patients.md:
    source: b6f1317e364d
    texts:
      - I'm scared of the dentist, how can you help?
      - Will I be judged for not going in years?
      - Can I just talk to someone before any treatment?
      - What if I need a break partway through?
      - I hate needles, what do you do to make them hurt less?
      - Can someone come in with me for support?
  nervous-patients.md#Sedation:
    source: 9a34a866681c
    texts:
      - Can I be sedated for dental work?
      - How much extra is sedation?
      - Can you put me fully to sleep?
      - What does being sedated feel like?
      - How soon can I drive after sedation?
      - Does someone need to pick me up after I'm sedated?
  paying.md#At the desk:
    source: ad365a8073e2
    texts:
      - Which payment methods do you accept?
      - When do I have to pay?
      - Can I use Amex?
      - Can I tap with Apple Pay?
      - Is there a deposit for crowns or false teeth?
      - Can I write you a cheque?
  paying.md#Spreading the cost:
    source: 08e9aea0b83e
    texts:
      - Can I pay for treatment monthly?
      - Is there interest on your payment plans?
      - How big must my bill be to get finance?
      - How many payments can I split it into?
      - Will you look at my credit history?
      - How do I apply for dental finance?
  paying.md#Insurance:
    source: 6c28682e1be2
    texts:
      - Can I use my dental insurance?
      - Will you send the bill to my insurer?
      - Do I pay upfront if I'm insured?
      - Can I get paperwork for a claim?
      - How do I claim treatment back on my health cover?
      - Do you deal with Bupa directly?
  welcome.md:
    source: 600f2f385939
    texts:
      - Who are your dentists?
      - How long has the practice been going?
      - Which days is the hygienist in?
      - Do any staff speak other languages?
      - Can I see a woman dentist?
      - Who's best to see for an implant or a root canal?
  whitening.md:
    source: a56d47a1ed7e
    texts:
      - How much does teeth whitening cost?
      - Can I bleach my teeth at home?
      - What comes in the whitening kit?
      - How much are gel refills?
      - Are the whitening trays custom made?
      - Do you offer anything to brighten my smile?
  whitening.md#What happens:
    source: bcb22550eff4
    texts:
      - How does teeth whitening work?
      - Do I need a check-up before whitening?
      - How soon will my whitening trays be ready?
      - How many days does bleaching take?
      - Do I sleep with the whitening trays in?
      - Is there a follow-up after whitening?
  whitening.md#Worth knowing:
    source: 1c9ff41a4768
    texts:
      - How long will my teeth stay white?
      - Does whitening have side effects?
      - Will bleaching work on caps or veneers?
      - Can I get my teeth whitened while expecting or nursing?
      - How old do you have to be for whitening?
      - My teeth twinge after bleaching, will it stop?
tasks: {}
