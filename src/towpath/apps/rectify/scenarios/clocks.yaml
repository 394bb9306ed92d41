- name: A time that the clocks skipped is asked about
  steps:
    - say: I was born on 1 April 1990 in Chicago at 2:30 am
      expect: {asks: time, options: ["03:30", "01:30"], says: never came}
    - click: "03:30"
      expect: {phase: awaiting_confirmation, slots: {time: "03:30", utc_offset: "UTC-05:00"}}

- name: 夏令时开始那天，两点半并不存在
  steps:
    - say: 1988年4月17日凌晨2点半，上海
      expect: {asks: time, says: 并不存在 02:30}
    - click: "01:30"
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+08:00"}}

- name: A time that came twice is a choice of offset
  steps:
    - say: I was born on 17 September 1989 in Beijing at 1:30 am
      expect: {asks: utc_offset, options: ["UTC+09:00", "UTC+08:00"], says: came twice}
    - say: the second
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+08:00"}}

- name: 夏令时结束那天，一点半出现过两次
  steps:
    - say: 我妈说我是1989年9月17日凌晨1点半在北京生的
      expect: {asks: utc_offset, says: 出现过两次}
    - click: UTC+09:00
    - click: confirm
      expect: {says: 00:30 UTC+09:00–01:30 UTC+08:00}

- name: 新疆要问是哪一种时间
  steps:
    - say: 1995年6月1日上午10点，乌鲁木齐
      expect: {asks: utc_offset, options: ["UTC+08:00", "UTC+06:00"]}
    - say: 北京时间
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+08:00"}}

- name: The person's own offset overrules the zone's, if any clock keeps it
  steps:
    - say: I was born on 3 May 1990 in Leeds, around 2pm
      expect: {slots: {utc_offset: "UTC+01:00"}, sources: {utc_offset: default}}
    - say: timezone is utc+5:30
      expect: {slots: {utc_offset: "UTC+05:30", time: "14:00"}, sources: {utc_offset: user}}
    - say: use UTC+20
      expect: {asks: utc_offset, says: UTC-12 to UTC+14}

- name: 家里的钟没有按夏令时拨
  steps:
    - say: 1990年5月3日下午两点左右出生在成都
      expect: {slots: {utc_offset: "UTC+09:00"}}
    - say: 不是夏令时
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+08:00"}}

- name: Words for summer time change neither the place nor the time
  steps:
    - say: I was born on 3 July 1990 in Leeds, around 2pm
    - say: it was summer time
      expect: &unchanged
        phase: awaiting_confirmation
        slots: {place: "Leeds, England, United Kingdom", time: "14:00", known: roughly, utc_offset: "UTC+01:00", summer_time: summer}
    - say: it wasn't summer time
      expect: {slots: {utc_offset: "UTC+00:00", summer_time: standard}}
    - say: yes, BST
      expect: *unchanged

- name: 夏令时不是地名
  steps:
    - say: 1990年7月3日下午两点左右出生在成都
    - say: 是夏令时
      expect:
        phase: awaiting_confirmation
        slots: {place: 四川省成都市, time: "14:00", utc_offset: "UTC+09:00", summer_time: summer}

- name: Summer time on a date that had none is asked about
  steps:
    - say: I was born on 3 January 1990 in Leeds, around 2pm
    - say: it was summer time
      expect: {asks: utc_offset, options: ["UTC+00:00", "UTC+01:00"], says: no summer time}
    - click: UTC+00:00
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+00:00", summer_time: standard}}

- name: Summer time that contradicts the person's own offset is asked about
  steps:
    - say: I was born on 3 July 1990 in Leeds, around 2pm
    - say: use UTC+0
    - say: it was summer time
      expect: {asks: utc_offset, options: ["UTC+01:00"]}
    - say: standard time, UTC+00:00
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+00:00", summer_time: standard}}

- name: 出现过两次的钟点，可以用夏令时来回答
  steps:
    - say: 1989年9月17日凌晨1点半在北京出生
    - say: 不是夏令时
      expect: {phase: awaiting_confirmation, slots: {utc_offset: "UTC+08:00"}}
