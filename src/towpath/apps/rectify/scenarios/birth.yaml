- name: One sentence gives the card, with the offset that the clocks kept
  steps:
    - say: I was born on 3 May 1990 in Chengdu, around 2pm
      expect:
        phase: awaiting_confirmation
        slots: {birth_date: 1990-05-03, place: "Chengdu, Sichuan, China", time: "14:00", utc_offset: "UTC+09:00"}

- name: 一项一项地问
  steps:
    - say: 帮我校正出生时间
      expect: {asks: birth_date}
    - say: 93年8月16号
      expect: {asks: place}
    - say: 紐約
      expect: {asks: time}
    - say: 下午3点20，出生证上写的
      expect:
        phase: awaiting_confirmation
        slots: {birth_date: 1993-08-16, place: 美国纽约州纽约, time: "15:20", known: record, utc_offset: "UTC-04:00"}

- name: A part of the day, or nothing, stands in for the time until a time is given
  steps:
    - say: I was born on 3 May 1990 in Leeds
      expect: {asks: time}
    - say: not sure
      expect: {phase: awaiting_confirmation, slots: {known: nothing, time: null}}
    - say: morning
      expect: {slots: {known: morning, time: null}}
    - say: wait, mum says 6am
      expect: {slots: {known: roughly, time: "06:00"}}
    - say: actually I don't know the time at all
      expect: {phase: awaiting_confirmation, slots: {known: nothing, time: null}}

- name: 只记得上午，后来又想起了钟点
  steps:
    - say: 我1995年5月3日在成都出生
    - say: 上午
      expect: {phase: awaiting_confirmation, slots: {known: morning}}
    - say: 下午两三点
      expect: {asks: time, options: ["14:00", "15:00"]}
    - say: 下午三点左右，具体不清楚
      expect: {phase: awaiting_confirmation, slots: {known: roughly, time: "15:00"}}

- name: A year on its own completes or corrects the date
  steps:
    - say: Help me narrow down my birth time
    - say: 3 May
    - say: "1990"
      expect: {asks: place, slots: {birth_date: 1990-05-03}}
    - say: 不对，是1991年
      expect: {asks: place, slots: {birth_date: 1991-05-03}}

- name: A child's birth is too recent
  steps:
    - say: I was born on 3 May 2020 in Leeds, around 2pm
      expect: {asks: birth_date, says: aged 16 or over}

- name: 农历不会被当成公历
  steps:
    - say: 农历1990年4月9日下午两点，成都
      expect: {phase: narrowing, says: 换成公历}
    - say: 1990年5月3日
      expect: {phase: awaiting_confirmation, slots: {birth_date: 1990-05-03}}

- name: Twelve at night is a choice of night, and the later one ends the date
  steps:
    - say: I was born on 3 July 1990 in Leeds, about 12 at night
      expect: {asks: night, options: [same_day, next_day]}
    - click: next_day
    - click: confirm
      expect: {says: "23:00–01:00 next day on July 3, 1990"}

- name: The earlier night starts the date
  steps:
    - say: I was born on 3 July 1990 in Leeds
    - say: about 12 at night
      expect: {asks: night}
    - say: the night before
    - click: confirm
      expect: {says: "23:00 the day before–01:00 on July 3, 1990"}

- name: 晚上十二点要问是哪一夜，改成白天以后就不再算到次日
  steps:
    - say: 1990年7月3日晚上12点左右出生在成都
      expect: {asks: night}
    - say: 第二个
      expect: {phase: awaiting_confirmation, slots: {night: next_day}}
    - say: 改成下午两点
      expect: {slots: {time: "14:00", night: same_day}}

- name: 凌晨的钟点不用问是哪一夜
  steps:
    - say: 1990年7月3日凌晨0点10分出生在成都
      expect: {phase: awaiting_confirmation, slots: {time: "00:10", night: null}}
