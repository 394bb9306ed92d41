# plain; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "It's a sort of low buzzing"
  task: "diagnose"
  answers: {"noise": "humming"}

# implied; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "sounds like a jet engine taking off, a really deep roar"
  task: "diagnose"
  answers: {"noise": "grinding"}

# implied; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "like someone's inside hitting it with a hammer"
  task: "diagnose"
  answers: {"noise": "banging"}

# plain; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "nothing out of the ordinary, sounds the same as always"
  task: "diagnose"
  answers: {"noise": "none"}

# sloppy; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "grindng noise"
  task: "diagnose"
  answers: {"noise": "grinding"}

# reason; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "More of a thud thud thud, I can hear it from upstairs"
  task: "diagnose"
  answers: {"noise": "banging"}

# plain; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "humming"}]
  text: "It gets almost to the end and then stops"
  task: "diagnose"
  answers: {"stops": "near the end"}

# implied; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "none"}]
  text: "sticks with 9 minutes left on the display every time"
  task: "diagnose"
  answers: {"stops": "near the end"}

# implied; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "grinding"}]
  text: "It doesn't get anywhere, gives up after a few seconds"
  task: "diagnose"
  answers: {"stops": "at the start"}

# plain; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "humming"}]
  text: "goes all the way through"
  task: "diagnose"
  answers: {"stops": "finishes"}

# sloppy; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "none"}]
  text: "it finshes ok"
  task: "diagnose"
  answers: {"stops": "finishes"}

# yes-no; asked: shakes
- before: ["Something is wrong with my washing machine", {"click": "banging"}]
  text: "Yes, it walked halfway across the kitchen yesterday"
  task: "diagnose"
  answers: {"shakes": "yes"}

# implied; asked: shakes
- before: ["Something is wrong with my washing machine", {"click": "banging"}]
  text: "I have to lean on it to keep it in place"
  task: "diagnose"
  answers: {"shakes": "yes"}

# yes-no; asked: shakes
- before: ["Something is wrong with my washing machine", {"click": "banging"}]
  text: "No, it stays put"
  task: "diagnose"
  answers: {"shakes": "no"}

# plain; asked: shakes
- before: ["Something is wrong with my washing machine", {"click": "banging"}]
  text: "not really, no more than it ever did"
  task: "diagnose"
  answers: {"shakes": "no"}

# yes-no; asked: door locks
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}]
  text: "yes I hear it click and the little key lights up"
  task: "diagnose"
  answers: {"door locks": "yes"}

# implied; asked: door locks
- before: ["Something is wrong with my washing machine", {"click": "unknown"}, {"click": "at the start"}]
  text: "I can still pull it open after pressing start"
  task: "diagnose"
  answers: {"door locks": "no"}

# sloppy; asked: door locks
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}]
  text: "nope doesnt lock"
  task: "diagnose"
  answers: {"door locks": "no"}

# plain; asked: door locks
- before: ["Something is wrong with my washing machine", {"click": "unknown"}, {"click": "at the start"}]
  text: "It locks fine"
  task: "diagnose"
  answers: {"door locks": "yes"}

# plain; asked: drum turns
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}]
  text: "It does"
  task: "diagnose"
  answers: {"drum turns": "yes"}

# implied; asked: drum turns
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "near the end"}]
  text: "the clothes just sit there at the bottom not moving"
  task: "diagnose"
  answers: {"drum turns": "no"}

# yes-no; asked: drum turns
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}]
  text: "Yeah, no problem there, it goes both ways"
  task: "diagnose"
  answers: {"drum turns": "yes"}

# reason; asked: drum turns
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "near the end"}]
  text: "No. I watched it for ten minutes and it never budged"
  task: "diagnose"
  answers: {"drum turns": "no"}

# yes-no; asked: fills
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "at the start"}]
  text: "No, and I've checked the tap is on"
  task: "diagnose"
  answers: {"fills": "no"}

# implied; asked: fills
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "unknown"}]
  text: "I can hear the water rushing in"
  task: "diagnose"
  answers: {"fills": "yes"}

# implied; asked: fills
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "at the start"}]
  text: "everything's still bone dry and the powder's still in the drawer"
  task: "diagnose"
  answers: {"fills": "no"}

# sloppy; asked: fills
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "unknown"}]
  text: "yep fills up fine"
  task: "diagnose"
  answers: {"fills": "yes"}

# yes-no; asked: water left
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "yes"}]
  text: "Yes, about three inches of it"
  task: "diagnose"
  answers: {"water left": "yes"}

# implied; asked: water left
- before: ["Something is wrong with my washing machine", {"click": "grinding"}, {"click": "near the end"}]
  text: "had to bail it out with a saucepan"
  task: "diagnose"
  answers: {"water left": "yes"}

# plain; asked: water left
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "yes"}]
  text: "No it all drains away"
  task: "diagnose"
  answers: {"water left": "no"}

# sloppy; asked: water left
- before: ["Something is wrong with my washing machine", {"click": "grinding"}, {"click": "near the end"}]
  text: "ya loads of watter"
  task: "diagnose"
  answers: {"water left": "yes"}

# plain; asked: age
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "finishes"}, {"click": "yes"}]
  text: "About four years"
  task: "diagnose"
  answers: {"age": "2 to 6"}

# implied; asked: age
- before: ["Something is wrong with my washing machine", {"click": "banging"}, {"click": "no"}, {"click": "finishes"}]
  text: "We only got it three months ago"
  task: "diagnose"
  answers: {"age": "under 2"}

# reason; asked: age
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "finishes"}, {"click": "yes"}]
  text: "It came with the house so at least ten years"
  task: "diagnose"
  answers: {"age": "over 6"}

# sloppy; asked: age
- before: ["Something is wrong with my washing machine", {"click": "banging"}, {"click": "no"}, {"click": "finishes"}]
  text: "8yrs"
  task: "diagnose"
  answers: {"age": "over 6"}

# plain; asked: burning smell
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}, {"click": "unknown"}]
  text: "No, nothing like that"
  task: "diagnose"
  answers: {"burning smell": "no"}

# yes-no; asked: burning smell
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}, {"click": "unknown"}]
  text: "Yes now you mention it, a bit like hot rubber"
  task: "diagnose"
  answers: {"burning smell": "yes"}

# plain; asked: burning smell
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}, {"click": "unknown"}]
  text: "haven't smelt anything"
  task: "diagnose"
  answers: {"burning smell": "no"}

# implied; asked: leak
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "floor's completely dry"
  task: "diagnose"
  answers: {"leak": "no"}

# yes-no; asked: leak
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "yes a small puddle at the front left corner"
  task: "diagnose"
  answers: {"leak": "yes"}

# implied; asked: leak
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "I've had to put towels down"
  task: "diagnose"
  answers: {"leak": "yes"}

# reason; asked: leak
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "No, I pulled it out and had a look underneath"
  task: "diagnose"
  answers: {"leak": "no"}

# unknown; asked: age
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "finishes"}, {"click": "yes"}]
  text: "No idea, it's the landlord's"
  task: "diagnose"
  answers: {"age": "unknown"}

# unknown; asked: drum turns
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}]
  text: "I haven't actually watched it so couldn't tell you"
  task: "diagnose"
  answers: {"drum turns": "unknown"}

# unknown; asked: door locks
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}]
  text: "not sure tbh"
  task: "diagnose"
  answers: {"door locks": "unknown"}

# unknown; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "grinding"}]
  text: "I don't know, I put it on before work and leave"
  task: "diagnose"
  answers: {"stops": "unknown"}

# question; asked: door locks
- before: ["Something is wrong with my washing machine", {"click": "unknown"}, {"click": "at the start"}]
  text: "How can I tell if it's locked?"
  task: "diagnose"

# question; asked: burning smell
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "at the start"}, {"click": "unknown"}]
  text: "Why, is it a fire risk?"
  task: "diagnose"

# question; asked: stops
- before: ["Something is wrong with my washing machine", {"click": "humming"}]
  text: "what do you mean by programme"
  task: "diagnose"

# person; asked: fills
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "at the start"}]
  text: "Can I just speak to someone please"
  task: "diagnose"
  then: "handoff"

# person; asked: leak
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "no"}, {"click": "yes"}]
  text: "I'd rather talk to a real person about this"
  task: "diagnose"
  then: "handoff"

# two; asked: noise
- before: ["Something is wrong with my washing machine"]
  text: "It hums, and there's water all over the floor"
  task: "diagnose"
  answers: {"noise": "humming", "leak": "yes"}

# two; asked: shakes
- before: ["Something is wrong with my washing machine", {"click": "banging"}]
  text: "Yes it shakes like mad, and it's only 6 months old"
  task: "diagnose"
  answers: {"shakes": "yes", "age": "under 2"}

# two; asked: fills
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "unknown"}]
  text: "No water goes in, but the door does lock"
  task: "diagnose"
  answers: {"fills": "no", "door locks": "yes"}

# two; asked: drum turns
- before: ["Something is wrong with my washing machine", {"click": "none"}, {"click": "near the end"}]
  text: "no it doesn't turn and it smells of burning"
  task: "diagnose"
  answers: {"drum turns": "no", "burning smell": "yes"}

# two; asked: water left
- before: ["Something is wrong with my washing machine", {"click": "humming"}, {"click": "near the end"}, {"click": "yes"}]
  text: "yes its half full, no leaks though"
  task: "diagnose"
  answers: {"water left": "yes", "leak": "no"}

# opening
- text: "My washing machine won't empty and it's making a buzzing noise"
  task: "diagnose"
  answers: {"water left": "yes", "noise": "humming"}

# opening
- text: "Hi, our washer bangs really loudly and jumps around the utility room"
  task: "diagnose"
  answers: {"noise": "banging", "shakes": "yes"}

# opening
- text: "washing machine not taking in any water"
  task: "diagnose"
  answers: {"fills": "no"}

# opening
- text: "My machine is nine years old and the drum has stopped going round"
  task: "diagnose"
  answers: {"age": "over 6", "drum turns": "no"}
