- name: One sentence gives the card, with the offset that the clocks kept
  steps:
    - say: I was born on 3 May 1990 in Chengdu, around 2pm
      expect:
        phase: awaiting_confirmation
        slots: {birth_date: 1990-05-03, place: "Chengdu, China", time: "14:00", utc_offset: "UTC+09:00"}
