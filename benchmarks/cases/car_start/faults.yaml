columns:
  sound:
    label: {en: sound, zh: 声音}
    ask: {en: "What do you hear when you turn the key?", zh: 打火的时候是什么声音？}
    answers:
      clicking: {label: {en: Clicking, zh: 哒哒响}, synonyms: {en: [ticking], zh: [咔咔响]}}
      silent: {label: {en: Nothing at all, zh: 一点声音都没有}, synonyms: {en: [silence], zh: [没反应]}}
      cranks: {label: {en: The engine turns over but won't fire, zh: 发动机在转但不着车}}
  headlights:
    label: {en: headlights, zh: 大灯}
    ask: {en: "Switch the headlights on. How do they look?", zh: 打开大灯看看，亮度怎么样？}
    answers:
      bright: {label: {en: Bright as usual, zh: 和平时一样亮}}
      dim: {label: {en: Dim, zh: 很暗}, synonyms: {en: [weak], zh: [发暗]}}
      "off": {label: {en: They don't come on, zh: 完全不亮}}
  jump:
    label: {en: starts with a jump, zh: 搭电能着}
    ask: {en: "Does it start with jump leads?", zh: 搭电能打着吗？}
    names: {en: [jump start], zh: [搭电]}
  fuel:
    label: {en: fuel, zh: 油量}
    ask: {en: "How much fuel is in the tank?", zh: 油箱里还有多少油？}
    names: {en: [fuel gauge], zh: [油表]}
    answers:
      plenty: {label: {en: Plenty, zh: 油很足}, synonyms: {en: [full, half a tank], zh: [满的, 半箱]}}
      low: {label: {en: Getting low, zh: 不多了}}
      empty: {label: {en: Empty, zh: 没油了}}
  key_light:
    label: {en: key warning light, zh: 防盗灯}
    ask: {en: "Is a key or padlock symbol flashing on the dashboard?", zh: 仪表盘上有钥匙或小锁图标在闪吗？}
    names: {en: [key symbol, padlock], zh: [钥匙图标]}
  corrosion:
    label: {en: corrosion, zh: 桩头腐蚀}
    ask: {en: "Is there white or green crust on the battery terminals?", zh: 电瓶桩头上有白色或绿色的粉末吗？}
    names: {en: [crust], zh: [粉末]}
  parked:
    label: {en: last driven, zh: 上次开车}
    ask: {en: "When did you last drive it?", zh: 上次开车是什么时候？}
    answers:
      today: {label: {en: Today or yesterday, zh: 今天或昨天}}
      days: {label: {en: A few days ago, zh: 几天前}}
      weeks: {label: {en: Two weeks ago or more, zh: 两周以上}}
  petrol_smell:
    label: {en: petrol smell, zh: 汽油味}
    ask: {en: "Can you smell petrol after trying to start it?", zh: 打火之后能闻到汽油味吗？}
    names: {en: [smell of gas]}
  stalled:
    label: {en: stalling, zh: 半路熄火}
    ask: {en: "Did it splutter or cut out the last time you drove?", zh: 上次开的时候有没有顿挫或者熄火？}
    names: {en: [cut out], zh: [顿挫]}
  spare_key:
    label: {en: starts with the spare key, zh: 备用钥匙能着}
    ask: {en: "Does it start with the spare key?", zh: 换备用钥匙能打着吗？}
    names: {en: [spare key], zh: [备用钥匙]}
candidates:
  battery: {label: {en: A flat battery, zh: 电瓶亏电}, prior: 2, advice: {en: Jump start it and have the battery tested., zh: 搭电启动，再去检测电瓶。}}
  terminals: {label: {en: Corroded battery terminals, zh: 电瓶桩头接触不良}, advice: {en: Clean and tighten both terminals with the ignition off., zh: 熄火后清理并拧紧桩头。}}
  starter: {label: {en: A failed starter motor, zh: 起动机故障}, advice: {en: Have a garage test the starter motor., zh: 请修理厂检查起动机。}}
  no_fuel: {label: {en: Out of fuel, zh: 燃油耗尽}, advice: {en: Add at least five litres and try again., zh: 至少加五升油再试。}}
  flooded: {label: {en: A flooded engine, zh: 淹缸}, advice: {en: Wait twenty minutes and crank with the accelerator held down., zh: 等二十分钟，油门踩到底再打火。}}
  immobiliser: {label: {en: The immobiliser doesn't recognise the key, zh: 防盗系统不认钥匙}, advice: {en: Use the spare and have the key recoded., zh: 先用备用钥匙，再去重新匹配。}}
