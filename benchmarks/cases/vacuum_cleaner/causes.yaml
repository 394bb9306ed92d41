columns:
  suction:
    ask: {en: "With your hand over the end of the hose, how strong is the suction?", zh: 用手堵住吸管口，吸力怎么样？}
    label: {en: suction, zh: 吸力}
    names: {en: [pull], zh: [吸劲]}
    answers:
      strong: {label: {en: As strong as ever, zh: 和以前一样大}, synonyms: {en: [strong, good suction], zh: [吸力正常, 吸力很大]}}
      weak: {label: {en: Weaker than it was, zh: 比以前小}, synonyms: {en: [weak, poor suction, losing suction], zh: [吸力变小, 吸力弱]}}
      nothing at all: {label: {en: No suction at all, zh: 完全没有吸力}, synonyms: {en: [no suction], zh: [没吸力]}}
  cuts out:
    ask: {en: "Does it switch itself off while you are using it?", zh: 使用中会自己停机吗？}
    label: {en: cutting out, zh: 自动停机}
    names: {en: [cuts out, shuts off, switches off], zh: [停机, 断电]}
    answers:
      "yes": {en: [stops by itself], zh: [用着用着就停]}
  brush spins:
    ask: {en: "Does the brush in the floor head spin?", zh: 地刷里的滚刷转吗？}
    label: {en: brush spinning, zh: 滚刷转动}
    names: {en: [brush spins, roller turns], zh: [滚刷转, 刷头转]}
    answers:
      "no": {en: [brush is stuck], zh: [滚刷不转, 滚刷卡住]}
  noise:
    ask: {en: "What does it sound like when it runs?", zh: 运转时是什么声音？}
    label: {en: sound, zh: 声音}
    names: {en: [noise], zh: [噪音]}
    answers:
      normal sound: {label: {en: The same as always, zh: 和平时一样}, synonyms: {en: [sounds normal], zh: [声音正常]}}
      whistling: {label: {en: A whistle or hiss, zh: 哨声或漏气声}, synonyms: {en: [whistling, high-pitched], zh: [啸叫, 口哨声]}}
      rattling: {label: {en: A rattle, zh: 咔嗒咔嗒响}, synonyms: {en: [rattling, clicking], zh: [哒哒响]}}
      grinding: {label: {en: A harsh grinding, zh: 粗糙的摩擦声}, synonyms: {en: [grinding, growling], zh: [摩擦声]}}
  smell:
    ask: {en: "What does it smell of when it runs?", zh: 运转时有什么气味？}
    label: {en: smell, zh: 气味}
    names: {en: [odour], zh: [味道]}
    answers:
      no smell: {label: {en: No smell, zh: 没有气味}, synonyms: {en: [smells normal], zh: [没味道, 没有异味]}}
      burning: {label: {en: Burning, zh: 焦糊味}, synonyms: {en: [burnt, hot rubber], zh: [烧焦, 糊味]}}
      musty: {label: {en: Musty or stale, zh: 霉味或臭味}, synonyms: {en: [mouldy, damp smell], zh: [霉味, 发臭]}}
  bin level:
    ask: {en: "How full is the bin or bag?", zh: 尘盒或尘袋有多满？}
    label: {en: bin, zh: 尘盒}
    names: {en: [bag, canister], zh: [尘袋, 尘桶]}
    answers:
      nearly empty: {label: {en: Empty or nearly empty, zh: 基本是空的}, synonyms: {en: [just emptied], zh: [刚倒过]}}
      half full: {label: {en: About half full, zh: 一半左右}, synonyms: {en: [halfway], zh: [半满]}}
      full: {label: {en: Full, zh: 满了}, synonyms: {en: [up to the max line], zh: [装满]}}
  dust escapes:
    ask: {en: "Does it blow dust or grit back out?", zh: 会往外喷灰吗？}
    label: {en: dust escaping, zh: 喷灰}
    names: {en: [blows dust, spits out dirt], zh: [漏灰, 扬尘]}
  runs hot:
    ask: {en: "Does the body get unusually hot?", zh: 机身会明显发烫吗？}
    label: {en: running hot, zh: 机身发烫}
    names: {en: [overheats, gets hot], zh: [发烫, 过热]}
  floor:
    ask: {en: "On which floors do you have the problem?", zh: 在哪种地面上有这个问题？}
    label: {en: floor, zh: 地面}
    answers:
      carpet: {label: {en: Only on carpet, zh: 只在地毯上}, synonyms: {en: [rugs], zh: [地毯]}}
      hard floor: {label: {en: Only on hard floors, zh: 只在硬地面上}, synonyms: {en: [tiles, wooden floor], zh: [瓷砖, 木地板]}}
      all floors: {label: {en: On all floors, zh: 所有地面都有}, synonyms: {en: [everywhere], zh: [哪里都一样]}}
  filter cleaned (weeks):
    ask: {en: "How many weeks ago was the filter last cleaned or replaced?", zh: 上次清洗或更换滤网是几周前？}
    label: {en: time since the filter was cleaned, zh: 上次清洗滤网}
    names: {en: [filter cleaned, filter washed, filter changed], zh: [洗滤网, 换滤芯]}
candidates:
  Full bin: {label: {en: A full bin or bag, zh: 尘盒或尘袋已满}, prior: 2, advice: {en: Empty the bin or change the bag., zh: 倒空尘盒或更换尘袋。}}
  Clogged filter: {label: {en: A clogged filter, zh: 滤网堵塞}, prior: 2, advice: {en: Wash or replace the filter. Let it dry for 24 hours., zh: 清洗或更换滤网，晾干24小时再装。}}
  Blocked hose: {label: {en: A blocked hose, zh: 吸管堵塞}, advice: {en: Unplug the cleaner and clear the hose and wand., zh: 断电后疏通软管和延长管。}}
  Split hose: {label: {en: A split hose, zh: 软管破裂}, advice: {en: Replace the hose., zh: 更换软管。}}
  Broken belt: {label: {en: A broken belt, zh: 皮带断裂}, advice: {en: Fit a new drive belt., zh: 更换传动皮带。}}
  Tangled brush: {label: {en: A tangled brush, zh: 滚刷被毛发缠住}, advice: {en: Unplug the cleaner and cut the hair off the brush., zh: 断电后剪掉滚刷上的毛发。}}
  Damp filter: {label: {en: A damp filter, zh: 滤网没晾干}, advice: {en: Take the filter out and dry it for 24 hours., zh: 取出滤网，晾干24小时。}}
  Badly seated filter: {label: {en: A badly seated filter, zh: 滤网没装好}, advice: {en: Refit the filter and check its seal., zh: 重新装好滤网，并检查密封圈。}}
  Worn motor: {label: {en: A worn motor, zh: 电机磨损}, advice: {en: Stop using the cleaner and have it repaired., zh: 停止使用并送修。}}
  Object in the fan: {label: {en: An object in the fan, zh: 风叶里有异物}, advice: {en: Unplug the cleaner and remove the object., zh: 断电后取出异物。}}
  Power fault: {label: {en: A damaged cord or worn battery, zh: 电源线损坏或电池老化}, advice: {en: Have the cord or battery replaced., zh: 送修更换电源线或电池。}}
  Wrong head height: {label: {en: The wrong head height, zh: 地刷高度不对}, advice: {en: Set the head to its hard floor position., zh: 把地刷调到硬地面档。}}
