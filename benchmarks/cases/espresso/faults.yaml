columns:
  flow:
    ask: {en: "How does the coffee come out?", zh: 咖啡流出来是什么样的？}
    label: {en: flow, zh: 出液}
    answers:
      nothing: {label: {en: Nothing comes out, zh: 完全不出}, synonyms: {en: [no coffee], zh: [不出水]}}
      drips: {label: {en: Slow drips, zh: 一滴一滴的}, synonyms: {en: [trickle], zh: [很慢]}}
      steady: {label: {en: A steady stream, zh: 水流稳定}}
      gushes: {label: {en: It gushes out, zh: 一下子冲出来}, synonyms: {en: [too fast], zh: [太快]}}
  pump:
    ask: {en: "What does the pump sound like?", zh: 水泵的声音怎么样？}
    label: {en: pump sound, zh: 水泵声音}
    answers:
      normal: {label: {en: The usual hum, zh: 和平时一样}, synonyms: {en: [sounds normal], zh: [声音正常]}}
      loud: {label: {en: Louder than usual, zh: 比平时响}, synonyms: {en: [rattling, noisy], zh: [很吵]}}
      silent: {label: {en: Silent, zh: 没有声音}, synonyms: {en: [no sound], zh: [不响]}}
  leak:
    ask: {en: "Does water leak around the handle while it brews?", zh: 萃取时手柄周围漏水吗？}
    label: {en: leak, zh: 漏水}
    names: {en: [water round the portafilter], zh: [渗水]}
  hot:
    ask: {en: "Does the water get properly hot?", zh: 出来的水够热吗？}
    label: {en: hot water, zh: 水够热}
    answers:
      no: {synonyms: {en: [lukewarm, cold], zh: [温的, 不热]}}
  steam:
    ask: {en: "Does the steam wand work?", zh: 蒸汽棒能正常出蒸汽吗？}
    label: {en: steam, zh: 蒸汽}
    names: {en: [frother], zh: [打奶泡]}
  descaled:
    ask: {en: "Have you descaled it in the last six months?", zh: 最近半年除过垢吗？}
    label: {en: descaled, zh: 除垢}
  beans:
    ask: {en: "Have you changed the beans or the grind recently?", zh: 最近换过豆子或调过研磨度吗？}
    label: {en: changed beans, zh: 换豆子}
    names: {en: [new beans, changed the grind], zh: [调研磨]}
  taste:
    ask: {en: "How did the last cup taste?", zh: 最近一杯味道怎么样？}
    label: {en: taste, zh: 味道}
    answers:
      bitter: {label: {en: Bitter, zh: 偏苦}, synonyms: {en: [burnt], zh: [焦味]}}
      sour: {label: {en: Sour or weak, zh: 偏酸或偏淡}, synonyms: {en: [watery], zh: [发酸]}}
      fine: {label: {en: Same as always, zh: 味道正常}, synonyms: {en: [tastes fine], zh: [没变]}}
  light:
    ask: {en: "Is a warning light flashing?", zh: 有警示灯在闪吗？}
    label: {en: warning light, zh: 警示灯}
    names: {en: [blinking light], zh: [灯闪]}
  tank:
    ask: {en: "Did the tank run dry just before this started?", zh: 出问题之前水箱用空过吗？}
    label: {en: tank ran dry, zh: 水箱用空}
    names: {en: [ran out of water], zh: [水箱没水]}
candidates:
  scale: {label: {en: Limescale, zh: 水垢堵塞}, advice: {en: "Run two descaling cycles, then rinse.", zh: 做两遍除垢，再用清水冲洗。}}
  grind: {label: {en: Grind too fine, zh: 研磨过细}, advice: {en: "Grind coarser and tamp more lightly.", zh: 磨粗一点，压粉轻一些。}}
  gasket: {label: {en: Worn group gasket, zh: 密封圈老化}, advice: {en: "Replace the group gasket.", zh: 更换冲煮头密封圈。}}
  airlock: {label: {en: Air in the pump, zh: 水泵进气}, advice: {en: "Fill the tank and run water through the wand.", zh: 加满水箱，从蒸汽棒放水排气。}}
  heater: {label: {en: Failed heater, zh: 加热器故障}, advice: {en: "Unplug it and book a repair.", zh: 拔掉电源并送修。}}
  pump: {label: {en: Failed pump, zh: 水泵损坏}, advice: {en: "Have the pump replaced.", zh: 请送修更换水泵。}}
