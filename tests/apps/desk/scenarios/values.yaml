- name: Values come in any order, and are corrected
  steps:
    - I'd like to book a table
    - {say: 4 people, expect: {slots: {guests: 4, day: null}, asks: day}}
    - {say: "not Friday, Monday", expect: {slots: {day: 2027-03-15}}}
    - {say: "7", expect: {slots: {time: null}, options: ["07:00", "19:00"]}}
    - {say: pm, expect: {slots: {time: "19:00"}}}
    - {say: it's Maria Lopez, expect: {slots: {name: Maria Lopez}, assumptions: 1}}
    - {say: "yes, but make it six", expect: {phase: awaiting_confirmation, slots: {guests: 6}}}
    - {say: "make it 8:30", expect: {slots: {time: "20:30", guests: 6}}}
    - {say: ＴＥＲＡＣＥ please, expect: {slots: {seating: terrace}, assumptions: 0}}
    - {say: no preference on seating, expect: {sources: {seating: default}}}

- name: An invalid value names its cause, and the earlier one stays
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - {say: 20 people, expect: {asks: guests, slots: {guests: 4}, says: ["20", "12"]}}
    - {say: keep it, expect: {phase: awaiting_confirmation}}
    - {say: 30 February, expect: {asks: day, slots: {day: 2027-03-09}, says: not a valid date}}
    - {say: Friday or Saturday, expect: {options: [2027-03-12, 2027-03-13]}}
    - {click: 2027-03-13, expect: {slots: {day: 2027-03-13}}}

- name: The card takes stored and typed values, and checks both
  steps:
    - Book a table for four tomorrow at 7pm under Smith
    - {edit: {day: next Friday}, expect: {slots: {day: 2027-03-19}}}
    - {edit: {guests: 99}, expect: {asks: guests, slots: {guests: 4}}}
    - {edit: {guests: 2}, expect: {phase: awaiting_confirmation, slots: {guests: 2}}}
    - {edit: {name: null}, expect: {asks: name}}

- name: A day and a time come in two messages, and a time that never was is refused
  timezone: America/New_York
  steps:
    - I want to book a call
    - {say: March 14, expect: {asks: when, says: no time}}
    - {say: "2:30am", expect: {slots: {when: null}, says: clocks go forward}}
    - {say: March 14 at 9am, expect: {slots: {when: "2027-03-14T09:00:00-04:00"}}}
    - {say: (212) 555-0123, expect: {phase: awaiting_confirmation}}
    - {say: make it 3pm, expect: {slots: {when: "2027-03-14T15:00:00-04:00"}}}

- name: Looked-up options are found in the opening words, and the check can refuse
  steps:
    - say: I need a haircut with Tom on Sunday, just a cut, jo@example.com
      expect: {slots: {stylist: Tom, day: null}, says: closed on Sundays}
    - {say: Saturday, expect: {phase: awaiting_confirmation, slots: {stylist: Tom}}}
    - {say: "my email is jo@example", expect: {asks: email, slots: {email: jo@example.com}}}

- name: A wish is cut down to its value, and a description is not
  steps:
    - I need a haircut on Tuesday with Tom, a colour
    - {say: "I would like dark copper, if that is possible", expect: {slots: {shade: dark copper}}}
    - {edit: {shade: null}}
    - say: the same as last time but a little lighter at the ends
      expect: {slots: {shade: the same as last time but a little lighter at the ends}}

- name: Places need no examples
  steps:
    - {say: get me a cab from boston to denver, expect: {slots: {origin: boston, destination: denver}}}

- name: Chinese answers and corrections
  steps:
    - 帮我叫辆车
    - {say: 我在西单大悦城, expect: {slots: {origin: 西单大悦城}}}
    - {say: 去北京南站吧, expect: {slots: {destination: 北京南站}}}
    - {say: 目的地改成天坛, expect: {slots: {origin: 西单大悦城, destination: 天坛}}}
    - {say: 好的, expect: {phase: completed}}

- name: An address keeps its commas, a question can answer, and an option has other names
  steps:
    - I need a home visit, nothing too pricey
    - say: 12 Mill Lane, Leeds LS1 4AB, if you can
      expect: {slots: {address: "12 Mill Lane, Leeds LS1 4AB", price: null}}
    - {say: "What times are there on Friday?", expect: {slots: {day: 2027-03-12}}}
    - {say: something affordable, expect: {slots: {price: cheap}}}
    - {say: Put Tea for 2 as the title, expect: {slots: {title: Tea for 2}}}

- name: Digits alone answer the question that was asked
  steps:
    - I'd like to book a table for tomorrow at 7pm for two
    - {say: "1760", expect: {slots: {name: "1760", guests: 2}}}

- name: A task for cancelling takes the day that is cancelled
  steps:
    - {say: "About my delivery: please cancel Friday", expect: {slots: {day: 2027-03-12}}}
