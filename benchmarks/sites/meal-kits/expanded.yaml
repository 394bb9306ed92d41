# Written by `towpath expand`. Change or delete any line of `texts` that is wrong.
# An entry is written anew when what it was made from, which `source` stands for, has changed.
sections:
  allergies.md:
    source: 2e6de5d94eb9
    texts:
      - Are your meals safe with a nut allergy?
      - How can I tell which allergens are in a dish?
      - Do you have gluten-free or lactose-free options?
      - Can I stop seeing pork dishes?
      - Can I swap out an ingredient?
      - Is your food halal or kosher?
  billing-faq.md#When am I charged?:
    source: 83c922514353
    texts:
      - What day does the money come out?
      - Do I pay before my box arrives?
      - How far ahead of delivery am I billed?
      - Am I billed as soon as I pick my meals?
      - When should I have funds ready for my next box?
      - How soon after the order deadline do you take payment?
  billing-faq.md#What can I pay with?:
    source: 4920d91f86f9
    texts:
      - What payment methods do you accept?
      - Can I use food stamps?
      - Is PayPal an option?
      - Do you take Amex?
      - Can I pay with my iPhone?
      - Which credit cards work?
  billing-faq.md#How do I update my card?:
    source: 3977be105ca3
    texts:
      - How do I change my payment method?
      - My card expired, where do I put the new one?
      - Where are my saved payment details?
      - Can I switch to a different credit card?
      - Where do I edit my billing info?
      - How do I fix a wrong card number?
  billing-faq.md#My payment was declined. Now what?:
    source: b041cac23461
    texts:
      - What happens if my card doesn't go through?
      - Will you try charging me again?
      - How long do I have to fix a failed payment?
      - Will I still get my meals if my payment bounces?
      - How many times do you try a rejected card?
      - Why was my order dropped after a billing problem?
  billing-faq.md#What's this $1 charge?:
    source: 4a6eb57a2a80
    texts:
      - Why did you take a dollar from my account?
      - Will I get the $1 back?
      - How long until the pending dollar disappears?
      - What's this tiny amount on my bank statement?
      - Do you run a test charge on cards?
      - Is the one-dollar charge a real fee?
  billing-faq.md#Where are my receipts?:
    source: aef125d8e349
    texts:
      - How do I get an invoice?
      - Where can I find proof of payment?
      - Can I see what I paid for past boxes?
      - Can I save a copy of my bill?
      - How do I get a receipt for expenses?
      - Where are my old bills?
  deals-and-gifts.md:
    source: 617fc15991cc
    texts:
      - Is there a coupon for first-timers?
      - Can I stack discount codes?
      - Do you have a student or military discount?
      - What do I get for inviting a friend?
      - How do gift cards work, and do they run out?
      - Do you have to subscribe to spend a gift card?
  freshness.md:
    source: 938b57207a12
    texts:
      - How long can the box sit on my porch?
      - Is my food safe if the ice has thawed?
      - What should I do if the meat arrives warm?
      - How soon do I need to make the meals?
      - Can I put the meat in the freezer?
      - How long are leftovers good for?
  freshness.md#Safe temperatures:
    source: 6b9105b04b1c
    texts:
      - What temp is chicken done at?
      - How hot should burgers be inside?
      - What should the thermometer read for salmon?
      - When is a pork chop safe to eat?
      - What internal temp does steak need?
      - How do I know meat is cooked through?
  how-it-works.md:
    source: 2d03278e7022
    texts:
      - How do I sign up?
      - How many dishes can I pick from, and how early?
      - What if I forget to select my meals?
      - Does someone have to be there for the delivery?
      - How long does dinner take to make?
      - Are the recipes easy if I can't cook?
  how-it-works.md#What you'll need:
    source: a4591bf71f03
    texts:
      - What ingredients aren't in the box?
      - Which pots and pans do I need?
      - Is oil included?
      - Do I need any special kitchen tools?
      - What pantry basics should I have on hand?
      - Does the kit come with salt and butter?
  manage-your-subscription.md:
    source: 1c5379a3bf44
    texts:
      - What's the deadline to edit my order?
      - Can I cancel a box at the last minute?
      - Why is my order locked?
      - What time zone is the order deadline in?
      - What if I miss the deadline to skip?
      - Can I swap meals the day before they arrive?
  manage-your-subscription.md#Take a break:
    source: f306e96e86f6
    texts:
      - How do I skip a week?
      - Does it cost anything to miss a delivery?
      - Is there a limit on skipping?
      - Can I put my subscription on hold for a vacation?
      - How long can I suspend deliveries?
      - Can I stop boxes for a while without quitting?
  manage-your-subscription.md#Switch things up:
    source: 1f24afa8309a
    texts:
      - How do I get more or fewer servings?
      - Can I get my meals on a different day?
      - I'm moving, how do I change where my box goes?
      - Can I send just one box somewhere else?
      - Where do I downgrade my plan?
      - Where do I edit my shipping address?
  manage-your-subscription.md#Cancel:
    source: 09cea20be8de
    texts:
      - How do I unsubscribe?
      - Will I be charged for quitting?
      - Am I locked into a contract?
      - How do I know my cancellation went through?
      - How do I restart after canceling?
      - Will I lose my saved recipes if I leave?
  menu.md:
    source: 4b12b77bb342
    texts:
      - What kind of food do you offer?
      - Are there vegetarian or plant-based meals?
      - Do you have diet or low-carb dinners, and where's the nutrition info?
      - Is there anything for fussy children?
      - What are your quickest meals?
      - Is the food spicy?
  menu.md#Extras:
    source: 60f59b5c2a41
    texts:
      - What add-ons can I buy?
      - Do you sell anything for breakfast?
      - Can I order dessert?
      - How much is extra meat?
      - Do you have side dishes?
      - What does garlic bread cost?
  order-problems.md#An ingredient is missing, damaged, or spoiled:
    source: 82e9267fce6e
    texts:
      - What do I do if something was left out of my kit?
      - How do I report rotten produce?
      - How long do I have to complain about a bad item?
      - Do I need a picture of the broken item?
      - Will I be compensated if I can't make the dish?
      - Can you send a replacement ingredient?
  order-problems.md#My box never showed up:
    source: edf832b498ac
    texts:
      - What do I do if my delivery hasn't come?
      - Someone took my package, do I get my money back?
      - How late should I wait before reporting a missing box?
      - Do I have to pay for an order that got lost?
      - It says delivered but I can't find it, what now?
      - Do you cover porch theft?
  order-problems.md#I didn't like a recipe:
    source: 4b3a9461bd9f
    texts:
      - What if a meal tastes bad?
      - Is there a satisfaction guarantee?
      - What is the Clean Plate Promise?
      - How often can I claim for a dinner I didn't enjoy?
      - Do I get anything back if my family hated a dish?
      - Can I claim for two bad dinners in the same month?
  order-problems.md#Credit or refund?:
    source: 905f79a75966
    texts:
      - How do I use my credit?
      - Can I get cash back instead of store credit?
      - How long does a refund take?
      - Where does refunded money go?
      - Do I need a code to spend my credit?
      - How do I request a refund rather than credit?
  our-story.md:
    source: a8000bae8f0e
    texts:
      - What is Skillet & Sprig?
      - Who founded the company, and who owns it?
      - Where are you based?
      - Can I collect my order in person?
      - Are your vegetables local and organic?
      - How is your meat and fish sourced?
  our-story.md#Whatever we don't ship goes to the…:
    source: 6c5b1605d04b
    texts:
      - What happens to unsold food?
      - Do you give to charity?
      - Which food bank do you support?
      - How often do you donate food?
      - Do you throw away extra ingredients?
      - What do you do about food waste?
  plans-and-pricing.md:
    source: 11803208ec87
    texts:
      - How much do the meal kits cost?
      - What's the weekly price for a couple?
      - How much is it to feed a family of four?
      - How many meals a week can I get?
      - Is it cheaper per portion if I order more?
      - What's the least expensive plan?
  plans-and-pricing.md#Shipping is extra and starts at $7.99 a…:
    source: 39cff5a91fe3
    texts:
      - Is delivery included in the price?
      - What's the minimum I'd pay for delivery?
      - Do I pay anything just to subscribe?
      - Why do some dishes cost more?
      - What's the upcharge for steak?
      - Can I order for just one person?
  recycling.txt:
    source: '948186945292'
    texts:
      - Is the box recyclable?
      - How do I get rid of the cold packs, or can I reuse them?
      - Is the stuff inside the ice packs poisonous?
      - Can the veggie bags go in my compost?
      - What do I do with empty sauce containers?
      - Can I return the packaging to you?
  shipping.md:
    source: ce8489d17dbe
    texts:
      - Do you deliver to my state?
      - What days can I get my box?
      - How much is shipping where I live?
      - What time will my order come?
      - Can I choose a delivery slot?
      - How do I see where my package is?
  shipping.md#Apartments and offices are fine; PO…:
    source: ebd9b0174994
    texts:
      - Can you deliver to my apartment?
      - Can I have my meals sent to work?
      - Do you ship to a post office box?
      - How do I give the driver my entry code?
      - Can I say where to leave the package?
      - Does the delivery schedule change over the holidays?
  support.html:
    source: 44a54782fe08
    texts:
      - What's the customer service phone number?
      - How do I email you?
      - Can I message support from my phone?
      - What time does customer service close?
      - Can I reach someone on the weekend?
      - Where do I send a letter?
  support.html#Account help:
    source: 8e56e7297fd1
    texts:
      - How do I reset my password?
      - What do I do if I'm locked out of my account?
      - How do I turn off text messages?
      - Is there a mobile app for my phone?
      - Does the app cost anything?
      - Where can I find recipes from past boxes?
tasks: {}
