# now: Monday 2027-03-08 10:00 UTC (--now 2027-03-08T10:00)
- text: "hi, could I sign up for a lesson please"
  task: "book_lesson"
  slots: {}
- text: "Do you have any coaching slots free? I'd like to take one"
  task: "book_lesson"
  slots: {}
- text: "never been on a wall in my life and I need somebody to show me the ropes lol"
  task: "book_lesson"
  slots: {}
- text: "top rope class for 3 people this Saturday at 2pm"
  task: "book_lesson"
  slots: {"style": "top_rope", "climbers": 3, "day": "2027-03-13", "time": "14:00"}
- text: "Good morning. My wife and I would like a lead climbing lesson on the 19th of March."
  task: "book_lesson"
  slots: {"style": "lead", "climbers": 2, "day": "2027-03-19"}
- text: "bouldering lesson tmrw, I'll need to rent shoes"
  task: "book_lesson"
  slots: {"style": "bouldering", "day": "2027-03-09", "shoe_hire": true}
- text: "childrens birthday booking"
  task: "kids_party"
  slots: {}
- text: "My son turns 9 soon and he's desperate to celebrate at your place with his friends"
  task: "kids_party"
  slots: {}
- text: "Looking to do a bday party on April 3rd for 14 kids"
  task: "kids_party"
  slots: {"day": "2027-04-03", "children": 14}
- text: "can we get a 90 minute kids party, no food needed"
  task: "kids_party"
  slots: {"duration": 1.5, "food": false}
- text: "cancel membership"
  task: "cancel_membership"
  slots: {}
- text: "I haven't been in since November and you're still taking £45 a month, I'd like that to stop"
  task: "cancel_membership"
  slots: {}
- text: "This is Priya Nair. Please terminate my membership on 31 March."
  task: "cancel_membership"
  slots: {"name": "Priya Nair", "last_day": "2027-03-31"}
- text: "I'd like to become a member"
  task: null
- text: "left a blue chalk bag by the lockers last night, has it been handed in?"
  task: null
- text: "Are you hiring climbing instructors?"
  task: null
- text: "what time do you shut on sundays"
  task: null
- text: "can you recommend a decent pizza place nearby"
  task: null
- text: "Is there someone on the front desk I can chat to?"
  task: null
  then: "handoff"
- text: "real human please"
  task: null
  then: "handoff"
- before:
    - "I'd like to book a climbing lesson"
  text: "bouldering"
  task: "book_lesson"
  slots: {"style": "bouldering"}
- before:
    - "I'd like to book a climbing lesson"
  text: "I think I'm ready to try lead"
  task: "book_lesson"
  slots: {"style": "lead"}
- before:
    - "I'd like to book a climbing lesson"
  text: "top rope, on Wednesday if you can"
  task: "book_lesson"
  slots: {"style": "top_rope", "day": "2027-03-10"}
- before:
    - "I'd like to book a climbing lesson"
  text: "what's the difference between top rope and lead?"
  task: "book_lesson"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
  text: "sunday"
  task: "book_lesson"
  slots: {"day": "2027-03-14"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
  text: "I'm off work next Tuesday so let's do that"
  task: "book_lesson"
  slots: {"day": "2027-03-16"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
  text: "Friday at half past six in the evening"
  task: "book_lesson"
  slots: {"day": "2027-03-12", "time": "18:30"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
  text: "hang on, just checking my calendar"
  task: "book_lesson"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
  text: "7.30pm"
  task: "book_lesson"
  slots: {"time": "19:30"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
  text: "we could get there for 4"
  task: "book_lesson"
  slots: {"time": "16:00"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
  text: "sorry can we do Saturday rather than Thursday"
  task: "book_lesson"
  slots: {"day": "2027-03-13"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
  text: "just me"
  task: "book_lesson"
  slots: {"climbers": 1}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
  text: "Four of us, and we'll all need shoes"
  task: "book_lesson"
  slots: {"climbers": 4, "shoe_hire": true}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
  text: "is it cheaper if there are 5 of us?"
  task: "book_lesson"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
  text: "yes pls"
  task: "book_lesson"
  slots: {"shoe_hire": true}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
  text: "We've got our own, thanks"
  task: "book_lesson"
  slots: {"shoe_hire": false}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
  text: "How much is shoe hire?"
  task: "book_lesson"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
  text: "Tomasz Wieczorek"
  task: "book_lesson"
  slots: {"name": "Tomasz Wieczorek"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
  text: "put it under Aisha Rahman, email is aisha.r@example.org"
  task: "book_lesson"
  slots: {"name": "Aisha Rahman", "email": "aisha.r@example.org"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
  text: "bit nervous about heights tbh"
  task: "book_lesson"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "Hannah Boyle"}
  text: "hb.climbs@example.net"
  task: "book_lesson"
  slots: {"email": "hb.climbs@example.net"}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "Hannah Boyle"}
    - edit: {"email": "hannah.boyle@example.com"}
  text: "Yep that all looks right, go ahead"
  task: "book_lesson"
  then: "confirmed"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "Hannah Boyle"}
    - edit: {"email": "hannah.boyle@example.com"}
  text: "one of my mates wants to join so it's 3 now"
  task: "book_lesson"
  slots: {"climbers": 3}
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
    - edit: {"time": "18:00"}
    - edit: {"climbers": 2}
    - edit: {"shoe_hire": true}
    - edit: {"name": "Hannah Boyle"}
    - edit: {"email": "hannah.boyle@example.com"}
  text: "What should I wear?"
  task: "book_lesson"
- before:
    - "I'd like to book a climbing lesson"
    - edit: {"style": "top_rope"}
    - edit: {"day": "2027-03-11"}
  text: "you know what, forget it, I'll leave it for now"
  task: null
- before:
    - "I want to book a kids' party"
  text: "Saturday 27th March"
  task: "kids_party"
  slots: {"day": "2027-03-27"}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
  text: "12"
  task: "kids_party"
  slots: {"children": 12}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
  text: "There'll be eight kids, they're all 7 years old"
  task: "kids_party"
  slots: {"children": 8}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
  text: "no idea yet, still waiting on replies"
  task: "kids_party"
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
  text: "two and a half hours"
  task: "kids_party"
  slots: {"duration": 2.5}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
  text: "3 hrs and yes we'd like food too"
  task: "kids_party"
  slots: {"duration": 3, "food": true}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
  text: "nah we'll bring sandwiches"
  task: "kids_party"
  slots: {"food": false}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
  text: "Could I speak to a member of staff about allergies?"
  task: "kids_party"
  then: "handoff"
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
  text: "You can get me on 07700 900412"
  task: "kids_party"
  slots: {"phone": "07700 900412"}
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
    - edit: {"phone": "+442079460321"}
  text: "perfect, book it!"
  task: "kids_party"
  then: "confirmed"
- before:
    - "I want to book a kids' party"
    - edit: {"day": "2027-03-20"}
    - edit: {"children": 10}
    - edit: {"duration": 2}
    - edit: {"food": true}
    - edit: {"phone": "+442079460321"}
  text: "Looks good but make it the 21st"
  task: "kids_party"
  slots: {"day": "2027-03-21"}
- before:
    - "I want to cancel my membership"
  text: "It's in my maiden name, Fiona Gallagher"
  task: "cancel_membership"
  slots: {"name": "Fiona Gallagher"}
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
  text: "end of this month"
  task: "cancel_membership"
  slots: {"last_day": "2027-03-31"}
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
  text: "Is there a notice period?"
  task: "cancel_membership"
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
    - edit: {"last_day": "2027-03-31"}
  text: "I tore a tendon in my finger and can't climb for six months"
  task: "cancel_membership"
  slots: {"reason": "I tore a tendon in my finger and can't climb for six months"}
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
    - edit: {"last_day": "2027-03-31"}
  text: "too crowded in the evenings"
  task: "cancel_membership"
  slots: {"reason": "too crowded in the evenings"}
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
    - edit: {"last_day": "2027-03-31"}
  text: "Actually I've changed my mind, I'll keep the membership"
  task: null
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
    - edit: {"last_day": "2027-03-31"}
    - edit: {"reason": "Moving abroad"}
  text: "I'd rather sort this out with the manager, can you put me through"
  task: "cancel_membership"
  then: "handoff"
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
    - edit: {"last_day": "2027-03-31"}
    - edit: {"reason": "Moving abroad"}
    - edit: {"email": "mreid@example.com"}
  text: "Yes, cancel it please."
  task: "cancel_membership"
  then: "confirmed"
- before:
    - "I want to cancel my membership"
    - edit: {"name": "Marcus Reid"}
    - edit: {"last_day": "2027-03-31"}
    - edit: {"reason": "Moving abroad"}
    - edit: {"email": "mreid@example.com"}
  text: "my surname's spelt wrong, it should be Marcus Reed"
  task: "cancel_membership"
  slots: {"name": "Marcus Reed"}
