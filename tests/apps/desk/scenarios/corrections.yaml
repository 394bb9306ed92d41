- name: Two days go by their slots' names, and then by order
  steps:
    - {say: I need a kennel from march 12 to 15, expect: {slots: {drop_off: 2027-03-12, pick_up: 2027-03-15}}}
    - {say: pick up march 20 drop off march 16, expect: {slots: {drop_off: 2027-03-16, pick_up: 2027-03-20}}}
    - {say: change the pick up to march 18, expect: {slots: {drop_off: 2027-03-16, pick_up: 2027-03-18}}}
    - {say: from Friday to Tuesday, expect: {slots: {drop_off: 2027-03-12, pick_up: 2027-03-16}}}
    - {say: make it the 14th, expect: {says: more than one}}
    - {say: the pick up, expect: {slots: {drop_off: 2027-03-12, pick_up: 2027-03-14}, sources: {pick_up: user}}}

- name: A number can be counted on
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - {say: two more people, expect: {slots: {guests: 6}}}
    - {say: one fewer, expect: {slots: {guests: 5}}}

- name: A list is swapped, complemented and emptied
  steps:
    - I need a kennel from march 12 to 15, with walks and grooming
    - {say: swap walks for photos, expect: {slots: {extras: [grooming, photos]}}}
    - {say: everything except photos, expect: {slots: {extras: [walks, grooming]}}}
    - {say: "do you offer photos?", expect: {slots: {extras: [walks, grooming]}}}
    - {say: no extras, expect: {slots: {extras: null}}}

- name: Digits are read straight after Chinese characters
  steps:
    - I need a kennel from march 12 to 15
    - {say: 楼层改成7, expect: {slots: {floor: 7}}}
    - {say: 好的，不过是6楼, expect: {phase: awaiting_confirmation, slots: {floor: 6}}}

- name: An excluded day, a story and a pause are not values
  steps:
    - I'd like to book a table
    - {say: any day but friday, expect: {slots: {day: null}}}
    - Thursday at 7pm for 2
    - {say: hang on, expect: {slots: {name: null}}}
    - Smith
    - {say: he has been away since monday, expect: {slots: {day: 2027-03-11}}}

- name: A pause that leads to a value is a correction
  steps:
    - Book a table on Thursday at 7pm for 2
    - {say: "hold on, let me ask about Saturday", expect: {slots: {day: 2027-03-11}}}
    - {say: "hang on, Friday instead", expect: {slots: {day: 2027-03-12, name: null}}}
    - {say: hold on a second, expect: {slots: {day: 2027-03-12, guests: 2, name: null}}}

- name: Free text is corrected where it was given
  steps:
    - 帮我叫辆车
    - {say: 建国路88号, expect: {slots: {origin: 建国路88号}}}
    - {say: 不对，是国贸, expect: {slots: {origin: 国贸, destination: null}}}
    - 朝阳区
    - {say: 不是朝阳区，是丰台区, expect: {slots: {origin: 国贸, destination: 丰台区}}}

- name: The number of an invoice is no amount, and cancelling is not booking
  steps:
    - {say: Please refund invoice 4471, expect: {slots: {amount: null}}}
    - start over
    - {say: I want to cancel my haircut, expect: {task: null}}

- name: Two groups of the same size may add up
  steps:
    - Book a table tomorrow at 7pm under Smith
    - {say: three adults and three children, expect: {slots: {guests: null}, says: more than one answer}}

- name: A second time that was not read makes the first a doubt
  steps:
    - Book a table for four tomorrow under Smith
    - {say: I leave work at 5pm so 6.30 would suit, expect: {slots: {time: null}}}

- name: How long something has not been done is no day
  steps:
    - {say: "I need a haircut, it hasn't been cut in two years", expect: {task: haircut, slots: {day: null}}}

- name: A correction leaves out the part that it refuses
  steps:
    - I need a home visit
    - 4 Orchard Way
    - Friday
    - {say: the address is 14 Orchard Way not 4, expect: {slots: {address: 14 Orchard Way}}}

- name: A question about an option does not pick it
  steps:
    - I need a haircut on Friday
    - {say: what do they use for the colour, expect: {slots: {service: null}}}

- name: Just me is not the whole count if more follow
  steps:
    - Book a table tomorrow at 7pm under Smith
    - {say: just me and my brother, expect: {slots: {guests: null}}}

- name: The number of a thing is no day
  steps:
    - I need a haircut
    - {say: "sorry it's for room 14", expect: {slots: {day: null}}}
