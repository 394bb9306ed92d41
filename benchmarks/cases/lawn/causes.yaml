columns:
  colour:
    ask: {en: "What colour is the bad grass?", zh: 长得不好的草是什么颜色？}
    label: {en: colour, zh: 颜色}
    answers:
      brown: {label: {en: Brown, zh: 枯褐色}, synonyms: {en: [straw], zh: [褐色, 棕色]}}
      yellow: {label: {en: Yellow, zh: 黄色}, synonyms: {en: [pale], zh: [发黄]}}
      red: {label: {en: Pink or red, zh: 粉色或红色}, synonyms: {en: [pink, reddish], zh: [发红]}}
  pattern:
    ask: {en: "How is the damage spread across the lawn?", zh: 坏掉的地方是怎么分布的？}
    label: {en: pattern, zh: 分布}
    answers:
      all over: {label: {en: All over, zh: 整片都是}, synonyms: {en: [everywhere], zh: [到处]}}
      large patches: {label: {en: Large patches, zh: 几大块}, synonyms: {en: [big areas], zh: [大块]}}
      small spots: {label: {en: Small round spots, zh: 小圆斑}, synonyms: {en: [circles], zh: [斑点]}}
      stripes: {label: {en: Stripes, zh: 一条一条的}, synonyms: {en: [lines], zh: [条纹]}}
  dog:
    ask: {en: "Does a dog use the lawn?", zh: 有狗在草坪上活动吗？}
    label: {en: dog, zh: 狗}
    names: {en: [puppy], zh: [养狗]}
  lifts:
    ask: {en: "Does the turf lift easily when you pull it?", zh: 用手一拉，草皮容易掀起来吗？}
    label: {en: turf lifts, zh: 草皮能掀起}
    names: {en: [peels back], zh: [草皮松动]}
  birds:
    ask: {en: "Are birds pecking at the lawn a lot?", zh: 经常有鸟来啄草坪吗？}
    label: {en: birds, zh: 鸟啄}
    names: {en: [crows], zh: [鸟]}
  puddles:
    ask: {en: "Do puddles stay on the lawn after rain?", zh: 下雨后草坪会积水吗？}
    label: {en: puddles, zh: 积水}
    names: {en: [standing water, waterlogged], zh: [水坑]}
    answers:
      no: {synonyms: {en: [drains well], zh: [排水好]}}
  moss:
    ask: {en: "Is there moss in the grass?", zh: 草里长青苔了吗？}
    label: {en: moss, zh: 青苔}
    names: {zh: [苔藓], en: [mossy]}
  fed:
    ask: {en: "Have you put fertiliser down in the last month?", zh: 最近一个月施过肥吗？}
    label: {en: fertiliser, zh: 施肥}
    names: {en: [lawn feed], zh: [化肥]}
  watering:
    ask: {en: "How often do you water it?", zh: 你多久浇一次水？}
    label: {en: watering, zh: 浇水}
    answers:
      never: {label: {en: Hardly ever, zh: 几乎不浇}, synonyms: {en: [never water], zh: [从来不浇]}}
      weekly: {label: {en: Once or twice a week, zh: 每周一两次}}
      daily: {label: {en: Most days, zh: 差不多每天}, synonyms: {en: [every day], zh: [天天]}}
  coating:
    ask: {en: "Can you see threads or fuzz on the blades in the morning?", zh: 早上能看到草叶上有细丝或绒毛吗？}
    label: {en: fuzz, zh: 绒毛}
    names: {en: [threads, mould], zh: [细丝, 发霉]}
candidates:
  drought: {label: {en: Drought, zh: 干旱缺水}, advice: {en: "Water deeply once a week and mow higher.", zh: 每周浇透一次，草留高一些。}}
  grubs: {label: {en: Grubs, zh: 蛴螬}, advice: {en: "Apply nematodes in late summer, then reseed.", zh: 夏末施用线虫制剂，然后补播。}}
  urine: {label: {en: Dog urine, zh: 狗尿烧草}, advice: {en: "Rinse the spots straight away and reseed them.", zh: 及时用水冲洗并补播。}}
  fungus: {label: {en: Red thread fungus, zh: 红丝病}, advice: {en: "Water less often, in the morning, and feed lightly.", zh: 减少浇水，改在早上浇，少量施肥。}}
  compaction: {label: {en: Compacted soil, zh: 土壤板结}, advice: {en: "Aerate and brush in sharp sand.", zh: 打孔透气并覆沙。}}
  burn: {label: {en: Fertiliser burn, zh: 肥害}, advice: {en: "Soak the lawn for a week and stop feeding.", zh: 停止施肥，连续一周浇透水。}}
