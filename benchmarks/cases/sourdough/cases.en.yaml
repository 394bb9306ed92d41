# plain; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "About 4 hours"
  task: "diagnose"
  answers: {"bulk (hours)": "..5"}

# reason; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "I forgot about it so it ended up being nearly 14 hours"
  task: "diagnose"
  answers: {"bulk (hours)": "10.."}

# implied; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "mixed at 9am and shaped at 3pm"
  task: "diagnose"
  answers: {"bulk (hours)": "5..7"}

# sloppy; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "9hrs ish"
  task: "diagnose"
  answers: {"bulk (hours)": "8..10"}

# plain; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "seven and a half"
  task: "diagnose"
  answers: {"bulk (hours)": "7..8"}

# implied; asked: crumb
- before: ["Why did my loaf fail?", {"click": "..5"}]
  text: "Like a brick, hardly any holes at all"
  task: "diagnose"
  answers: {"crumb": "dense"}

# plain; asked: crumb
- before: ["Why did my loaf fail?", {"click": "8..10"}]
  text: "It's gummy, especially near the bottom"
  task: "diagnose"
  answers: {"crumb": "gummy"}

# implied; asked: crumb
- before: ["Why did my loaf fail?", {"click": "7..8"}]
  text: "there's a massive cave under the top you could fit a fist in"
  task: "diagnose"
  answers: {"crumb": "tunnels"}

# plain; asked: crumb
- before: ["Why did my loaf fail?", {"click": "..5"}]
  text: "The inside's actually lovely, soft and light"
  task: "diagnose"
  answers: {"crumb": "airy"}

# sloppy; asked: crumb
- before: ["Why did my loaf fail?", {"click": "8..10"}]
  text: "realy dence"
  task: "diagnose"
  answers: {"crumb": "dense"}

# implied; asked: crumb
- before: ["Why did my loaf fail?", {"click": "7..8"}]
  text: "feels damp and leaves a residue on the knife"
  task: "diagnose"
  answers: {"crumb": "gummy"}

# yes-no; asked: spread
- before: ["Why did my loaf fail?", {"click": "5..7"}]
  text: "Yes, it went flat as soon as it left the basket"
  task: "diagnose"
  answers: {"spread": "yes"}

# implied; asked: spread
- before: ["Why did my loaf fail?", {"click": "10.."}]
  text: "it turned into a frisbee"
  task: "diagnose"
  answers: {"spread": "yes"}

# yes-no; asked: spread
- before: ["Why did my loaf fail?", {"click": "5..7"}]
  text: "No, it stayed nice and round"
  task: "diagnose"
  answers: {"spread": "no"}

# plain; asked: spread
- before: ["Why did my loaf fail?", {"click": "10.."}]
  text: "held up pretty well actually"
  task: "diagnose"
  answers: {"spread": "no"}

# yes-no; asked: sticky
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "dense"}]
  text: "Yes, I couldn't get it off my hands"
  task: "diagnose"
  answers: {"sticky": "yes"}

# implied; asked: sticky
- before: ["Why did my loaf fail?", {"click": "5..7"}, {"click": "yes"}]
  text: "it was like handling glue"
  task: "diagnose"
  answers: {"sticky": "yes"}

# plain; asked: sticky
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "dense"}]
  text: "Not particularly"
  task: "diagnose"
  answers: {"sticky": "no"}

# reason; asked: sticky
- before: ["Why did my loaf fail?", {"click": "5..7"}, {"click": "yes"}]
  text: "No, it was easy to work with, I barely needed to dust the counter"
  task: "diagnose"
  answers: {"sticky": "no"}

# sloppy; asked: sticky
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "dense"}]
  text: "yeh v stiky"
  task: "diagnose"
  answers: {"sticky": "yes"}

# yes-no; asked: starter doubles
- before: ["Why did my loaf fail?", {"click": "10.."}, {"click": "no"}]
  text: "Yes, it nearly triples"
  task: "diagnose"
  answers: {"starter doubles": "yes"}

# implied; asked: starter doubles
- before: ["Why did my loaf fail?", {"click": "5..7"}, {"click": "no"}]
  text: "I get a few bubbles but it stays at the same level"
  task: "diagnose"
  answers: {"starter doubles": "no"}

# reason; asked: starter doubles
- before: ["Why did my loaf fail?", {"click": "10.."}, {"click": "no"}]
  text: "Not yet, I only started it last week"
  task: "diagnose"
  answers: {"starter doubles": "no"}

# implied; asked: starter doubles
- before: ["Why did my loaf fail?", {"click": "5..7"}, {"click": "no"}]
  text: "it climbs out of the jar most days"
  task: "diagnose"
  answers: {"starter doubles": "yes"}

# plain; asked: lid
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "tunnels"}]
  text: "Yes, in a Dutch oven"
  task: "diagnose"
  answers: {"lid": "yes"}

# implied; asked: lid
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "airy"}]
  text: "I threw some ice cubes in a pan underneath"
  task: "diagnose"
  answers: {"lid": "yes"}

# yes-no; asked: lid
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "tunnels"}]
  text: "No, just on a baking tray"
  task: "diagnose"
  answers: {"lid": "no"}

# plain; asked: lid
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "airy"}]
  text: "neither"
  task: "diagnose"
  answers: {"lid": "no"}

# yes-no; asked: cut warm
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "gummy"}]
  text: "Yes, couldn't resist"
  task: "diagnose"
  answers: {"cut warm": "yes"}

# implied; asked: cut warm
- before: ["Why did my loaf fail?", {"click": "unknown"}, {"click": "gummy"}]
  text: "I left it until the next morning"
  task: "diagnose"
  answers: {"cut warm": "no"}

# implied; asked: cut warm
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "gummy"}]
  text: "guilty, about ten minutes out of the oven"
  task: "diagnose"
  answers: {"cut warm": "yes"}

# sloppy; asked: cut warm
- before: ["Why did my loaf fail?", {"click": "unknown"}, {"click": "gummy"}]
  text: "nah waited til it was cold"
  task: "diagnose"
  answers: {"cut warm": "no"}

# reason; asked: kitchen
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "gummy"}]
  text: "Pretty cold, we haven't had the heating on"
  task: "diagnose"
  answers: {"kitchen": "cold"}

# plain; asked: kitchen
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "gummy"}]
  text: "around 22 degrees"
  task: "diagnose"
  answers: {"kitchen": "mild"}

# implied; asked: kitchen
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "gummy"}]
  text: "sweltering, we're in the middle of a heatwave"
  task: "diagnose"
  answers: {"kitchen": "warm"}

# plain; asked: flour
- before: ["Why did my loaf fail?", {"click": "7..8"}, {"click": "tunnels"}, {"click": "yes"}]
  text: "Strong white bread flour"
  task: "diagnose"
  answers: {"flour": "bread"}

# reason; asked: flour
- before: ["Why did my loaf fail?", {"click": "7..8"}, {"click": "dense"}, {"click": "unknown"}]
  text: "just all purpose because that's all I had in"
  task: "diagnose"
  answers: {"flour": "plain"}

# sloppy; asked: flour
- before: ["Why did my loaf fail?", {"click": "7..8"}, {"click": "tunnels"}, {"click": "yes"}]
  text: "mostly wholewheat"
  task: "diagnose"
  answers: {"flour": "wholemeal"}

# yes-no; asked: sour
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "dense"}, {"click": "yes"}]
  text: "Yes, it's almost like vinegar"
  task: "diagnose"
  answers: {"sour": "yes"}

# plain; asked: sour
- before: ["Why did my loaf fail?", {"click": "5..7"}, {"click": "yes"}, {"click": "yes"}]
  text: "no just a mild tang"
  task: "diagnose"
  answers: {"sour": "no"}

# implied; asked: crust
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "tunnels"}, {"click": "no"}]
  text: "It barely browned, sort of beige"
  task: "diagnose"
  answers: {"crust": "pale"}

# plain; asked: crust
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "unknown"}, {"click": "no"}]
  text: "a nice golden colour"
  task: "diagnose"
  answers: {"crust": "golden"}

# unknown; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "I didn't time it, sorry"
  task: "diagnose"
  answers: {"bulk (hours)": "unknown"}

# unknown; asked: kitchen
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "gummy"}]
  text: "no clue, I don't have a thermometer"
  task: "diagnose"
  answers: {"kitchen": "unknown"}

# unknown; asked: sour
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "dense"}, {"click": "yes"}]
  text: "Haven't tasted it yet"
  task: "diagnose"
  answers: {"sour": "unknown"}

# unknown; asked: sticky
- before: ["Why did my loaf fail?", {"click": "5..7"}, {"click": "yes"}]
  text: "can't remember"
  task: "diagnose"
  answers: {"sticky": "unknown"}

# question; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "Does that include the time in the fridge?"
  task: "diagnose"

# question; asked: starter doubles
- before: ["Why did my loaf fail?", {"click": "10.."}, {"click": "no"}]
  text: "How soon after feeding should it double?"
  task: "diagnose"

# question; asked: flour
- before: ["Why did my loaf fail?", {"click": "7..8"}, {"click": "dense"}, {"click": "unknown"}]
  text: "does the flour really make a difference?"
  task: "diagnose"

# person; asked: crumb
- before: ["Why did my loaf fail?", {"click": "..5"}]
  text: "Is there an actual baker I can talk to?"
  task: "diagnose"
  then: "handoff"

# person; asked: lid
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "tunnels"}]
  text: "get me a human please"
  task: "diagnose"
  then: "handoff"

# two; asked: bulk (hours)
- before: ["Why did my loaf fail?"]
  text: "12 hours, and the kitchen was really hot"
  task: "diagnose"
  answers: {"bulk (hours)": "10..", "kitchen": "warm"}

# two; asked: crumb
- before: ["Why did my loaf fail?", {"click": "8..10"}]
  text: "Very dense, and it tastes really sour"
  task: "diagnose"
  answers: {"crumb": "dense", "sour": "yes"}

# two; asked: spread
- before: ["Why did my loaf fail?", {"click": "5..7"}]
  text: "yes it spread everywhere and it was so sticky to shape"
  task: "diagnose"
  answers: {"spread": "yes", "sticky": "yes"}

# two; asked: lid
- before: ["Why did my loaf fail?", {"click": "..5"}, {"click": "airy"}]
  text: "No lid or steam, and the crust came out pale"
  task: "diagnose"
  answers: {"lid": "no", "crust": "pale"}

# two; asked: cut warm
- before: ["Why did my loaf fail?", {"click": "8..10"}, {"click": "gummy"}]
  text: "No I let it cool completely. I did use a dutch oven btw"
  task: "diagnose"
  answers: {"cut warm": "no", "lid": "yes"}

# opening
- text: "My sourdough came out dense with a really pale crust, what went wrong?"
  task: "diagnose"
  answers: {"crumb": "dense", "crust": "pale"}

# opening
- text: "why is my bread gummy in the middle"
  task: "diagnose"
  answers: {"crumb": "gummy"}

# opening
- text: "Another failed loaf. The dough was super sticky and spread out like a pancake"
  task: "diagnose"
  answers: {"sticky": "yes", "spread": "yes"}

# opening
- text: "First try at sourdough with plain flour and it's a flop, my starter never doubles"
  task: "diagnose"
  answers: {"flour": "plain", "starter doubles": "no"}
