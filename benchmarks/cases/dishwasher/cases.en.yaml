# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "My dishwasher won't drain and it absolutely reeks"
  task: diagnose
  answers: {"standing water": "yes", "smell": "yes"}
- text: "hi, dishwasher has started leaving a puddle on the kitchen floor and it's full of suds"
  task: diagnose
  answers: {"leak": "yes", "foam": "yes"}
- text: "Everything comes out of the dishwasher greasy and it's stone cold inside at the end"
  task: diagnose
  answers: {"dishes": "greasy", "hot": "no"}
- text: "Our Bosch dishwasher makes a horrible grinding noise. No leaks though."
  task: diagnose
  answers: {"noise": "grinding", "leak": "no"}
- text: "the dishwasher keeps giving up partway through the programme, can you help"
  task: diagnose
  answers: {"finishes": "no"}
- text: "Glasses are coming out of the dishwasher all cloudy, and it's been getting slowly worse since Christmas"
  task: diagnose
  answers: {"dishes": "white film", "onset": "gradually"}
- text: "Dishwasher problem: the tablet is still sitting in its closed compartment when it's done"
  task: diagnose
  answers: {"tablet": "still in dispenser"}
- text: "We had a new dishwasher put in on Friday and ever since there's been an inch of water sitting in the bottom after each wash"
  task: diagnose
  answers: {"onset": "after installation", "standing water": "yes"}
- text: "my dishwasher drains fine and gets hot but the plates still have food stuck to them"
  task: diagnose
  answers: {"standing water": "no", "hot": "yes", "dishes": "food left"}
- before: ["Something is wrong with my dishwasher"]
  text: "bits of rice and dried egg stuck all over them"  # open question: dishes
  task: diagnose
  answers: {"dishes": "food left"}
- before: ["The dishwasher isn't working properly"]
  text: "they've got this powdery residue, like limescale"  # open question: dishes
  task: diagnose
  answers: {"dishes": "white film"}
- before: ["The dishwasher isn't working properly"]
  text: "Clean enough but I have to go over everything with a tea towel to dry it"  # open question: dishes
  task: diagnose
  answers: {"dishes": "wet"}
- before: ["Can you help me troubleshoot the dishwasher?"]
  text: "no complaints there, they're perfect"  # open question: dishes
  task: diagnose
  answers: {"dishes": "clean"}
- before: ["The dishwasher isn't working properly"]
  text: "slick, like the fat never came off. and half the tablet is left over too"  # open question: dishes
  task: diagnose
  answers: {"dishes": "greasy", "tablet": "partly dissolved"}
- before: ["The dishwasher isn't working properly"]
  text: "do you mean the top rack or the bottom one?"  # open question: dishes
  task: diagnose
  answers: {}
- before: ["The dishwasher isn't working properly", {"click": "food left"}, {"click": "normal"}, {"click": "dissolved"}]
  text: "yep, every single time"  # open question: standing water
  task: diagnose
  answers: {"standing water": "yes"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "unknown"}, {"click": "normal"}, {"click": "dissolved"}]
  text: "I've been bailing it out with a mug"  # open question: standing water
  task: diagnose
  answers: {"standing water": "yes"}
- before: ["Something is wrong with my dishwasher", {"click": "food left"}, {"click": "grinding"}, {"click": "partly dissolved"}, {"click": "gradually"}]
  text: "No, it all goes down okay"  # open question: standing water
  task: diagnose
  answers: {"standing water": "no"}
- before: ["My dishwasher is playing up", {"click": "white film"}, {"click": "gradually"}]
  text: "is a little bit under the filter supposed to be there?"  # open question: standing water
  task: diagnose
  answers: {}
- before: ["I need to find a fault in our dishwasher", {"click": "food left"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "Yes about two inches, and it smells like a swamp"  # open question: standing water
  task: diagnose
  answers: {"standing water": "yes", "smell": "yes"}
- before: ["Something is wrong with my dishwasher", {"click": "unknown"}, {"click": "unknown"}, {"click": "dissolved"}, {"click": "after installation"}]
  text: "nah"  # open question: standing water
  task: diagnose
  answers: {"standing water": "no"}
- before: ["Something is wrong with my dishwasher", {"click": "food left"}, {"click": "grinding"}, {"click": "partly dissolved"}, {"click": "gradually"}, {"click": "no"}]
  text: "not a drop"  # open question: leak
  task: diagnose
  answers: {"leak": "no"}
- before: ["My dishwasher is playing up", {"click": "unknown"}, {"click": "humming"}, {"click": "dissolved"}]
  text: "Afraid so. The laminate is starting to lift"  # open question: leak
  task: diagnose
  answers: {"leak": "yes"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "clean"}, {"click": "unknown"}, {"click": "suddenly"}]
  text: "we have to keep a towel on the floor in front of it"  # open question: leak
  task: diagnose
  answers: {"leak": "yes"}
- before: ["I need to find a fault in our dishwasher", {"click": "white film"}, {"click": "gradually"}, {"click": "no"}, {"click": "dissolved"}]
  text: "floor's bone dry"  # open question: leak
  task: diagnose
  answers: {"leak": "no"}
- before: ["The dishwasher isn't working properly", {"click": "clean"}, {"click": "gurgling"}, {"click": "unknown"}]
  text: "No, but there's water sitting in the bottom of the tub when it's done"  # open question: leak
  task: diagnose
  answers: {"leak": "no", "standing water": "yes"}
- before: ["I need to find a fault in our dishwasher", {"click": "unknown"}]
  text: "like a blender with a stone in it"  # open question: noise
  task: diagnose
  answers: {"noise": "grinding"}
- before: ["Something is wrong with my dishwasher", {"click": "wet"}, {"click": "dissolved"}]
  text: "nothing out of the ordinary"  # open question: noise
  task: diagnose
  answers: {"noise": "normal"}
- before: ["My dishwasher is playing up", {"click": "food left"}]
  text: "sort of a glug glug, like a bath emptying"  # open question: noise
  task: diagnose
  answers: {"noise": "gurgling"}
- before: ["The dishwasher isn't working properly", {"click": "clean"}]
  text: "just a really loud steady drone, and it never gets to the end of the cycle"  # open question: noise
  task: diagnose
  answers: {"noise": "humming", "finishes": "no"}
- before: ["The dishwasher isn't working properly", {"click": "greasy"}, {"click": "partly dissolved"}]
  text: "couldn't tell you, it runs while we're asleep"  # open question: noise
  task: diagnose
  answers: {"noise": "unknown"}
- before: ["Something is wrong with my dishwasher", {"click": "wet"}, {"click": "dissolved"}, {"click": "normal"}, {"click": "no"}, {"click": "unknown"}]
  text: "It is, yeah"  # open question: hot
  task: diagnose
  answers: {"hot": "yes"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "clean"}, {"click": "unknown"}, {"click": "suddenly"}, {"click": "yes"}, {"click": "yes"}]
  text: "I get a face full of steam when I open it"  # open question: hot
  task: diagnose
  answers: {"hot": "yes"}
- before: ["Something is wrong with my dishwasher", {"click": "food left"}, {"click": "unknown"}, {"click": "still in dispenser"}, {"click": "after installation"}]
  text: "no, and it always used to be"  # open question: hot
  task: diagnose
  answers: {"hot": "no"}
- before: ["My dishwasher is playing up", {"click": "wet"}, {"click": "partly dissolved"}]
  text: "plates feel like they came out of the fridge"  # open question: hot
  task: diagnose
  answers: {"hot": "no"}
- before: ["I need to find a fault in our dishwasher", {"click": "food left"}, {"click": "humming"}, {"click": "still in dispenser"}]
  text: "No idea, I never open it until the next morning"  # open question: hot
  task: diagnose
  answers: {"hot": "unknown"}
- before: ["The dishwasher isn't working properly", {"click": "wet"}]
  text: "no trace of it"  # open question: tablet
  task: diagnose
  answers: {"tablet": "dissolved"}
- before: ["Something is wrong with my dishwasher", {"click": "unknown"}, {"click": "unknown"}]
  text: "There's a mushy lump of it left lying on the bottom"  # open question: tablet
  task: diagnose
  answers: {"tablet": "partly dissolved"}
- before: ["The dishwasher isn't working properly", {"click": "food left"}, {"click": "normal"}]
  text: "the little door never pops open so it's just sat in there"  # open question: tablet
  task: diagnose
  answers: {"tablet": "still in dispenser"}
- before: ["Something is wrong with my dishwasher", {"click": "food left"}, {"click": "grinding"}]
  text: "I haven't looked tbh"  # open question: tablet
  task: diagnose
  answers: {"tablet": "unknown"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "unknown"}, {"click": "normal"}]
  text: "it dissolves completely, and there aren't any suds either"  # open question: tablet
  task: diagnose
  answers: {"tablet": "dissolved", "foam": "no"}
- before: ["I need to find a fault in our dishwasher", {"click": "unknown"}, {"click": "normal"}, {"click": "dissolved"}, {"click": "yes"}]
  text: "oh god yes"  # open question: smell
  task: diagnose
  answers: {"smell": "yes"}
- before: ["I need to find a fault in our dishwasher", {"click": "wet"}, {"click": "dissolved"}, {"click": "normal"}]
  text: "Not really, just the usual lemony detergent scent"  # open question: smell
  task: diagnose
  answers: {"smell": "no"}
- before: ["My dishwasher is playing up", {"click": "food left"}, {"click": "gurgling"}, {"click": "no"}]
  text: "like rotten eggs"  # open question: smell
  task: diagnose
  answers: {"smell": "yes"}
- before: ["The dishwasher isn't working properly", {"click": "food left"}, {"click": "gurgling"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "why does that matter?"  # open question: smell
  task: diagnose
  answers: {}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "unknown"}, {"click": "normal"}, {"click": "dissolved"}, {"click": "yes"}, {"click": "yes"}]
  text: "It does, beeps at the end like normal"  # open question: finishes
  task: diagnose
  answers: {"finishes": "yes"}
- before: ["Something is wrong with my dishwasher", {"click": "food left"}, {"click": "gurgling"}]
  text: "gets stuck at 34 minutes and I have to switch it off at the wall"  # open question: finishes
  task: diagnose
  answers: {"finishes": "no"}
- before: ["Something is wrong with my dishwasher", {"click": "unknown"}, {"click": "unknown"}, {"click": "dissolved"}, {"click": "after installation"}, {"click": "unknown"}, {"click": "yes"}]
  text: "Sadly not"  # open question: finishes
  task: diagnose
  answers: {"finishes": "no"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "unknown"}, {"click": "normal"}, {"click": "still in dispenser"}, {"click": "suddenly"}, {"click": "no"}, {"click": "unknown"}]
  text: "yes no problem there"  # open question: finishes
  task: diagnose
  answers: {"finishes": "yes"}
- before: ["The dishwasher isn't working properly", {"click": "clean"}, {"click": "gurgling"}, {"click": "unknown"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "yes"}]
  text: "yeah it finishes, but it's cold inside afterwards"  # open question: finishes
  task: diagnose
  answers: {"finishes": "yes", "hot": "no"}
- before: ["Something is wrong with my dishwasher", {"click": "unknown"}, {"click": "unknown"}, {"click": "dissolved"}]
  text: "fine on Monday, broken on Tuesday"  # open question: onset
  task: diagnose
  answers: {"onset": "suddenly"}
- before: ["The dishwasher isn't working properly", {"click": "clean"}, {"click": "gurgling"}]
  text: "It's crept up on us over a few months"  # open question: onset
  task: diagnose
  answers: {"onset": "gradually"}
- before: ["My dishwasher is playing up", {"click": "unknown"}, {"click": "humming"}, {"click": "dissolved"}, {"click": "yes"}]
  text: "straight after we pulled it out and reconnected it in the new kitchen"  # open question: onset
  task: diagnose
  answers: {"onset": "after installation"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "unknown"}, {"click": "normal"}, {"click": "still in dispenser"}]
  text: "out of the blue"  # open question: onset
  task: diagnose
  answers: {"onset": "suddenly"}
- before: ["My dishwasher is playing up", {"click": "white film"}]
  text: "I honestly don't remember"  # open question: onset
  task: diagnose
  answers: {"onset": "unknown"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "clean"}, {"click": "unknown"}, {"click": "suddenly"}, {"click": "yes"}]
  text: "looks like a bubble bath in there"  # open question: foam
  task: diagnose
  answers: {"foam": "yes"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "unknown"}, {"click": "normal"}, {"click": "still in dispenser"}, {"click": "suddenly"}]
  text: "none that I can see"  # open question: foam
  task: diagnose
  answers: {"foam": "no"}
- before: ["Can you help me troubleshoot the dishwasher?", {"click": "clean"}, {"click": "gurgling"}, {"click": "suddenly"}]
  text: "Yes, loads, my son loaded it last"  # open question: foam
  task: diagnose
  answers: {"foam": "yes"}
- before: ["My dishwasher is playing up", {"click": "white film"}, {"click": "suddenly"}]
  text: "how much counts as a lot?"  # open question: foam
  task: diagnose
  answers: {}
- before: ["The dishwasher isn't working properly", {"click": "unknown"}, {"click": "humming"}, {"click": "still in dispenser"}, {"click": "unknown"}, {"click": "yes"}]
  text: "nope no bubbles"  # open question: foam
  task: diagnose
  answers: {"foam": "no"}
