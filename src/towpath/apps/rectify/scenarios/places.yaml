- name: An unknown place is asked about, and coordinates will do
  steps:
    - say: I was born on 3 May 1990 in Qwzxville, around 2pm
      expect: {asks: place, says: [could not find, Qwzxville]}
    - say: 53.8, -1.55
      expect: {phase: awaiting_confirmation, slots: {place: 53.8°N 1.55°W, utc_offset: "UTC+01:00"}}

- name: 找不到的地名和整个省都要再问
  steps:
    - say: 1990年5月3日下午两点左右出生在花果山
      expect: {asks: place, says: 没有找到“花果山”}
    - say: 四川
      expect: {asks: place, says: 范围太大}
    - say: 成都市
      expect: {phase: awaiting_confirmation, slots: {place: 四川省成都市}}

- name: Springfield is a choice, and the state answers it
  steps:
    - say: I was born on 3 May 1990 in Springfield, around 2pm
      expect: {asks: place, says: More than one place}
    - say: the one in Illinois
      expect: {slots: {place: "Springfield, Illinois, United States", utc_offset: "UTC-05:00"}}

- name: 同名的地方可以点选
  steps:
    - say: 1990年5月3日下午两点左右出生在Springfield
      expect: {asks: place, says: 不止一个}
    - click: Springfield, 俄勒冈州, 美国
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC-07:00"}}

- name: A birth in the Arctic is refused with the reason
  steps:
    - say: I was born on 3 May 1990 in Tromsø, around 2pm
      expect: {asks: place, says: Beyond 66°}

- name: 县在卡片上带着省和市
  steps:
    - say: 1990年5月3日下午两点左右出生在湖南省平江县
      expect: {phase: awaiting_confirmation, slots: {place: 湖南省岳阳市平江县}}
    - say: 出生地改成河北省涉县
      expect: {phase: awaiting_confirmation, slots: {place: 河北省邯郸市涉县}}

- name: 同名的县和区要问，说出省份就能选定
  steps:
    - say: 1990年5月3日下午两点左右出生在平山
      expect: {asks: place, says: 不止一个}
    - say: 河北
      expect: {phase: awaiting_confirmation, slots: {place: 河北省石家庄市平山县}}
