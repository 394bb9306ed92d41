# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  access.md:
    source: 3bf6537b967a
    texts:
      - Is the venue wheelchair friendly, including the loos?
      - Do you have disabled parking?
      - Is there help for guests with hearing aids?
      - Can my gran get a ride around the grounds?
      - Is there somewhere calm for an overwhelmed guest?
      - Which bedrooms suit someone who can't manage stairs or a bath?
  booking.md#Come and look round:
    source: ba28a95fe5ef
    texts:
      - How do I arrange a tour of the venue?
      - Can we visit at the weekend?
      - How long does a show-round take?
      - When is your next open day?
      - What's your phone number or email?
      - Can we just turn up to see the barn?
  booking.md#Securing your date:
    source: 27c47b34163d
    texts:
      - How do I check if our wedding date is available?
      - Can you pencil in a date while we decide?
      - How much do we pay up front, and when is the rest due?
      - When do you need the final headcount?
      - Can I pay for the wedding by credit card?
      - Can we spread the cost of the wedding?
  ceremonies.md:
    source: 78095200ec82
    texts:
      - Can we legally marry at the venue, even outdoors?
      - Can we have a humanist wedding?
      - Who arranges and pays the registrar?
      - How far ahead must we give notice and send our ceremony songs?
      - How much extra is it to hold the ceremony with you?
      - Can we marry in a nearby church and just have the party with you?
  drinks.html#Drinks and the bar:
    source: 572c5f6b183e
    texts:
      - How much are wedding drinks per person?
      - What comes in the drinks package?
      - Is there a package for people who don't drink?
      - Is bubbly for the speeches included?
      - How much wine does each guest get?
      - Do guests get a drink when they arrive?
  drinks.html#Bringing your own:
    source: d0f0ccbbbaa2
    texts:
      - Can we bring our own booze?
      - How much is corkage?
      - Can we bring a keg of beer?
      - Is there a charge if we buy our own bubbly?
      - Can we supply our own gin or whisky?
      - Which drinks do we have to buy from you?
  drinks.html#The evening bar:
    source: 2d354d83eeed
    texts:
      - Does the bar take cash?
      - What time does the bar shut?
      - How much is a beer or a G&T?
      - Can we put money behind the bar?
      - Do younger guests need proof of age?
      - Can we cap what we spend on a free bar?
  faq.md#May we have confetti?:
    source: d48cd935489c
    texts:
      - Can guests throw confetti?
      - Is paper confetti OK?
      - Can we throw confetti inside the barn?
      - What kind of confetti should we buy?
      - Can we throw rice?
      - Where can we do the confetti photo?
  faq.md#Are candles allowed?:
    source: 4686aea3bbd6
    texts:
      - Can we have candles on the tables?
      - Do candles have to be LED?
      - Are naked flames allowed?
      - What do candles need to be in?
      - Can we light tea lights in jam jars?
      - Can we have a candlelit dinner?
  faq.md#What about fireworks?:
    source: a1b35ce7c13b
    texts:
      - Can we have a firework display?
      - Can we do a sparkler send-off?
      - Can we release Chinese lanterns?
      - Where can guests light sparklers?
      - Why can't we set off fireworks?
      - Are there rules because of farm animals nearby?
  faq.md#Can our dog come?:
    source: d92b995918d0
    texts:
      - Can we bring our dog to the wedding?
      - Can our dog sleep in our room?
      - Does our dog have to be on a leash?
      - Can our puppy be in the wedding pictures?
      - Can our dog walk down the aisle?
      - Is the venue dog friendly?
  faq.md#Are children welcome?:
    source: c540ebf7ae67
    texts:
      - Can we invite kids?
      - Do you have seats for toddlers at the meal?
      - Where can I change a nappy?
      - Is the venue adults only?
      - How many high chairs are there?
      - What facilities do you have for babies?
  faq.md#Is there anywhere to smoke?:
    source: aafe4fab0590
    texts:
      - Where is the smoking area?
      - Can guests vape indoors?
      - Do smokers have shelter if it rains?
      - Can I have a cigarette anywhere in the grounds?
      - Where can we have cigars?
      - Are e-cigarettes allowed at the venue?
  faq.md#Can our photographer fly a drone?:
    source: 7447c2f4fb42
    texts:
      - Are drones allowed?
      - Can we get aerial shots of our wedding?
      - Does a drone operator need insurance?
      - What paperwork is needed to fly a drone at the venue?
      - Can our videographer film from the air?
      - Can an unregistered friend fly his drone?
  finding-us.md:
    source: 7816189ef7f7
    texts:
      - What's the venue's address and postcode?
      - Should I trust my satnav to get there?
      - How do I get there by train, and is there a local cab firm?
      - Is there parking, and can I charge my EV?
      - Can I leave my car until the next morning?
      - Is there room for a guest bus?
  food.md:
    source: f56db3468bd1
    texts:
      - Can we bring our own caterer?
      - How much is the wedding meal per person?
      - Can you do vegan, coeliac or halal food?
      - Is the food safe for someone with a nut allergy?
      - What does it cost to feed kids or the band?
      - What do nibbles, a BBQ or late-night pizza cost?
  food.md#A complimentary tasting for two is held…:
    source: b3733eec8aee
    texts:
      - Can we try the food before the wedding?
      - Do we pay for the menu tasting?
      - When is the tasting, and how many can come?
      - Can we bring a homemade wedding cake?
      - Is there a cake cutting fee?
      - Do we need to hire a cake stand?
  music-and-suppliers.md#Music:
    source: 9ce02b90e71a
    texts:
      - Can we have a band or DJ?
      - Is there a noise limit?
      - Can we play our own Spotify list?
      - Do you have mics for the speeches?
      - How late can the music go on?
      - What time do guests have to leave?
  music-and-suppliers.md#Suppliers:
    source: 09f7acb08e06
    texts:
      - Can we pick our own photographer?
      - Do we have to use your florist?
      - Can you suggest wedding vendors?
      - Do our vendors need insurance?
      - How much liability cover must suppliers have?
      - When do we get your preferred supplier list?
  music-and-suppliers.md#Decorating:
    source: 25b92e56c288
    texts:
      - Can we set up the day before?
      - How early can we get in to decorate on the morning?
      - Can we hang things from the beams?
      - When do we have to collect our stuff?
      - Do we have to clean up afterwards?
      - Can we stick or pin up decorations?
  prices.md:
    source: e94aa4d4ee20
    texts:
      - How much is a Saturday wedding in summer?
      - Is it cheaper midweek or in winter?
      - Is tax included in the venue price?
      - Does the hire fee cover catering?
      - Do we need to rent furniture, tablecloths or plates?
      - Is decorative lighting included?
  prices.md#The Dovecote suite for your wedding…:
    source: eec31a7e8e71
    texts:
      - Is the bridal suite included in the price?
      - Where do we sleep on our wedding night?
      - Do the newlyweds pay extra to stay over?
      - Which room does the couple get?
      - Does hiring the venue come with a bedroom?
      - Is the Dovecote part of the hire?
  prices.md#Just the few of us:
    source: 1e418e83c401
    texts:
      - Do you do tiny weddings?
      - How much does it cost to elope?
      - How many guests can come to an elopement?
      - Which days can we have a micro wedding?
      - Can we elope at the weekend?
      - Is there a deal for a wedding with just close family?
  prices.md#Late availability:
    source: 394e926476e8
    texts:
      - Do you have last-minute deals?
      - How much off is a short-notice wedding?
      - How soon must the date be to get a discount?
      - Is it cheaper if we marry next month?
      - Are there any offers on venue hire?
      - Do you drop the price on dates that are coming up soon?
  spaces.md#The Great Barn:
    source: abce9260a2a7
    texts:
      - How many guests can sit down to dinner?
      - How many people can we invite to the evening do?
      - Is the barn warm in winter?
      - Is there room for dancing?
      - Can we show a slideshow or video?
      - What's the barn's maximum capacity?
  spaces.md#The Orchard:
    source: 546e2f364b05
    texts:
      - Can we get married outside?
      - What if it rains on our ceremony?
      - How many guests can sit at an outdoor wedding?
      - How late can we choose between indoors and out?
      - Is there any cover for saying our vows outside?
      - What do guests sit on in the orchard?
  spaces.md#The Dairy:
    source: 80c4a7dddab0
    texts:
      - Is there somewhere for the bride to get ready?
      - What time can we arrive to get dressed?
      - Can my hairdresser and make-up artist work on site?
      - Does the getting-ready room have natural light?
      - Are there enough mirrors for the bridesmaids?
      - What is the Dairy used for?
  spaces.md#The Mill Pond:
    source: 63612a9f308c
    texts:
      - Where's the best place for wedding pictures?
      - Can we take photos by the water?
      - What time of day is best for couple portraits?
      - Where should we go for golden hour shots?
      - Is there a lake or pond at the venue?
      - What's at the Mill Pond?
  staying.md:
    source: ec6b81258106
    texts:
      - How many people can stay over, and what do rooms cost?
      - Can we stay the night before the wedding?
      - What are the check-in and check-out times?
      - Do overnight guests get breakfast?
      - Do you have a bed for a baby?
      - Can guests camp, or is there a hotel nearby?
  terms.txt:
    source: 7b323dc2545c
    texts:
      - What do we lose if we call off the wedding?
      - Can we change our wedding date?
      - Do we get our money back if the venue closes?
      - Is there a breakage deposit, and when is it returned?
      - Do we need wedding insurance?
      - Is the booking deposit refundable?
  terms.txt#Numbers.:
    source: b5405e77caf1
    texts:
      - Is there a minimum guest count?
      - How many people do we need for a Saturday in July?
      - Can we have a small wedding on a weekday?
      - Do kids count towards the minimum numbers?
      - Do evening guests count towards the minimum?
      - Do minimum numbers apply in winter?
  welcome.md:
    source: a17fa4fe7a9a
    texts:
      - Will there be another wedding on the same day as ours?
      - Do you host same-sex weddings?
      - Do we get a wedding planner?
      - Can I hire the barn for a birthday, funeral or work event?
      - Can I hold a hen or stag do there?
      - How old is the barn and who runs it?
tasks: {}
