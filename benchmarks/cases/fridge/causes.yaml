columns:
  light:
    ask: {en: "Does the light come on when you open the door?", zh: 开门的时候里面的灯亮吗？}
    label: {en: light, zh: 照明灯}
    names: {en: [bulb, lamp], zh: [灯]}
  freezer cold:
    ask: {en: "Is the freezer still keeping things frozen?", zh: 冷冻室还能冻住东西吗？}
    label: {en: freezer cold, zh: 冷冻正常}
    answers:
      "yes": {en: [freezer is fine], zh: [冷冻室没问题]}
      "no": {en: [freezer is warm, thawing], zh: [化冻了]}
  water:
    ask: {en: "Is there any water pooling inside or under the fridge?", zh: 冰箱里面或者底下有积水吗？}
    label: {en: water, zh: 积水}
    names: {en: [puddle, leaking], zh: [漏水]}
  dusty coils:
    ask: {en: "Are the coils at the back or underneath dusty?", zh: 背面或底部的散热管上灰尘多吗？}
    label: {en: dusty coils, zh: 散热管积灰}
    names: {en: [dust, dirty coils], zh: [灰尘]}
  door seals:
    ask: {en: "Does the door seal tightly all the way round?", zh: 冰箱门能关严吗？}
    label: {en: door seals, zh: 门能关严}
    answers:
      "no": {en: [gap in the door, torn seal], zh: [关不严, 门封条坏了]}
  packed:
    ask: {en: "Is the fridge packed full of food?", zh: 冰箱里东西塞得很满吗？}
    label: {en: packed full, zh: 塞得很满}
    names: {en: [overloaded, crammed], zh: [塞满]}
  noise:
    ask: {en: "What does the fridge sound like?", zh: 冰箱现在是什么声音？}
    label: {en: sound, zh: 声音}
    names: {en: [noise], zh: [噪音]}
    answers:
      humming: {label: {en: The usual hum, zh: 正常的嗡嗡声}, synonyms: {en: [humming, sounds normal], zh: [嗡嗡]}}
      clicking: {label: {en: Clicking, zh: 咔哒声}, synonyms: {en: [ticking], zh: [咔咔响]}}
      squealing: {label: {en: Squealing or grinding, zh: 尖叫或摩擦声}, synonyms: {en: [screeching], zh: [吱吱响]}}
      hissing: {label: {en: Hissing, zh: 嘶嘶声}, synonyms: {zh: [漏气声]}}
      silent: {label: {en: Completely silent, zh: 完全没声音}, synonyms: {en: [no sound], zh: [不响]}}
  frost:
    ask: {en: "Where is frost or ice building up, if anywhere?", zh: 有没有结霜结冰？在什么位置？}
    label: {en: frost, zh: 结霜}
    names: {en: [ice], zh: [结冰]}
    answers:
      none: {label: {en: No frost, zh: 没有结霜}, synonyms: {en: [no ice], zh: [没结冰]}}
      back wall: {label: {en: On the back wall, zh: 后壁上}, synonyms: {en: [back panel], zh: [后背板]}}
      around the door: {label: {en: Around the door, zh: 门边一圈}, synonyms: {en: [door frame], zh: [门框]}}
  motor:
    ask: {en: "How much of the time does the motor run?", zh: 压缩机运转的情况怎么样？}
    label: {en: motor, zh: 压缩机}
    names: {en: [compressor], zh: [电机]}
    answers:
      nonstop: {label: {en: All the time, zh: 一直转不停}, synonyms: {en: [constantly, never stops], zh: [不停机]}}
      on and off: {label: {en: On and off, zh: 转转停停}, synonyms: {en: [cycles normally], zh: [正常启停]}}
      never starts: {label: {en: It never starts, zh: 完全不启动}, synonyms: {en: [won't start], zh: [不转]}}
  temperature (°C):
    ask: {en: "What is the temperature inside the fridge, in °C?", zh: 冷藏室现在是多少度？}
    label: {en: temperature, zh: 温度}
  age (years):
    ask: {en: "How many years old is the fridge?", zh: 冰箱用了几年了？}
    label: {en: age, zh: 使用年限}
candidates:
  Dirty coils: {prior: 3, label: {en: Dirty condenser coils, zh: 散热管太脏}, advice: {en: Unplug the fridge and vacuum the coils., zh: 拔掉电源，把散热管上的灰吸干净。}}
  Worn door seal: {prior: 3, label: {en: A worn door seal, zh: 门封条老化}, advice: {en: Clean the seal and replace it if it is split., zh: 清洗门封条，开裂就更换。}}
  Blocked drain: {prior: 2, label: {en: A blocked drain, zh: 排水孔堵塞}, advice: {en: Flush the drain hole with warm water., zh: 用温水疏通排水孔。}}
  Failed defrost heater: {prior: 3, label: {en: A failed defrost heater, zh: 化霜加热器损坏}, advice: {en: Defrost it for a day and have the heater replaced., zh: 断电化霜一天，再请师傅更换加热器。}}
  Broken fan: {prior: 3, label: {en: A broken fan, zh: 风扇损坏}, advice: {en: Have the evaporator fan replaced., zh: 请师傅更换蒸发器风扇。}}
  Failed start relay: {prior: 3, label: {en: A failed start relay, zh: 启动器损坏}, advice: {en: Have the start relay replaced., zh: 请师傅更换启动器。}}
  Refrigerant leak: {prior: 2, label: {en: A refrigerant leak, zh: 制冷剂泄漏}, advice: {en: Unplug it and air the room. Call a technician., zh: 断电通风，联系维修师傅。}}
  Stuck thermostat: {prior: 3, label: {en: A stuck thermostat, zh: 温控器失灵}, advice: {en: Try a warmer setting. If nothing changes have the thermostat replaced., zh: 先把温度调高，没变化就更换温控器。}}
  No power: {prior: 1, label: {en: No power, zh: 没有通电}, advice: {en: Check the plug and the fuse and try another socket., zh: 检查插头和保险，换个插座试试。}}
  Blocked vents: {prior: 4, label: {en: Blocked air vents, zh: 出风口被挡住}, advice: {en: Move food away from the air vents., zh: 把食物从出风口前挪开。}}
