# Waypoints and messages for the TTS Handbook. They are model-written.
sets:
  first:
    - {id: leave, about: Knows what to do before going out of office, evidence: going-out-of-office}
    - {id: reimbursed, about: Understands how travel is reimbursed, evidence: travel-guide-4-reimbursement}
    - {id: promotions, about: Knows how promotions work, evidence: promotions, weight: 2}
    - {id: equipment, about: Knows what equipment they get, evidence: equipment}
    - {id: passwords, about: Has seen the password requirements, evidence: password-requirements}
  second:
    - {id: parental, about: Paid parental leave, evidence: paid-parental-leave}
    - {id: overtime, about: The visitor understands how extra hours are compensated, evidence: overtime}
    - {id: conferences, about: Learns that conferences and training can be paid for, evidence: conferences-events-training}
    - {id: leaving, about: Knows what to do when they leave, evidence: leaving-tts}
    - {id: github, about: Gets started with GitHub, evidence: intro-to-github}
on_topic:
  - How do I book a flight?
  - What happens if I work extra hours?
  - Who do I talk to about a conflict with a colleague?
  - can I go to a conference
  - How do performance reviews work?
  - What laptop do I get?
  - Do you offer health insurance?
  - How can I prove my employment?
  - What counts as sensitive information?
  - tell me about sick leave
  - How do I get a travel card?
  - Are there onboarding classes?
  - What support is there for veterans?
  - how do I give someone feedback
  - Can I work remotely?
  - How does hiring work?
  - What is a term extension?
  - How do I ask for a reasonable accommodation?
  - 怎么报销差旅费？
  - 加班有补偿吗？
off_topic:
  - Who won the world cup?
  - How do I bake sourdough bread?
  - Can you recommend a good novel?
  - how do I fix a flat tyre
  - What's the price of bitcoin?
  - I like turtles
  - How far is the moon?
  - Do you sell shoes?
  - how do I train my dog
  - what is the best pizza in New York
  - Is there life on Mars?
  - how do I learn to play the violin
  - hi
  - 红烧肉怎么做？
  - 谁赢了世界杯？
