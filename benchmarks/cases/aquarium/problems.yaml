columns:
  water:
    label: {en: water, zh: 水色}
    ask: {en: "What does the water look like?", zh: 缸里的水看起来怎么样？}
    answers:
      clear: {label: {en: Clear, zh: 清澈}}
      cloudy: {label: {en: Cloudy white, zh: 发白浑浊}, synonyms: {en: [milky], zh: [白蒙蒙]}}
      green: {label: {en: Green, zh: 发绿}}
      brown: {label: {en: Yellow or brown, zh: 发黄或茶色}}
  gasping:
    label: {en: gasping, zh: 浮头}
    ask: {en: "Are the fish gasping at the surface?", zh: 鱼有没有浮到水面张嘴喘气？}
    names: {en: [gulping air], zh: [喘气]}
  spots:
    label: {en: white spots, zh: 白点}
    ask: {en: "Do the fish have tiny white spots on them?", zh: 鱼身上有小白点吗？}
    names: {en: [white dots]}
  rubbing:
    label: {en: rubbing, zh: 蹭缸}
    ask: {en: "Do they rub themselves against rocks or gravel?", zh: 鱼会在石头或底砂上蹭身体吗？}
    names: {en: [scratching]}
  tank_age:
    label: {en: age of the tank, zh: 开缸时间}
    ask: {en: "How long has the tank been set up?", zh: 开缸多久了？}
    answers:
      new: {label: {en: Less than a month, zh: 不到一个月}, synonyms: {en: [brand new], zh: [新缸]}}
      months: {label: {en: 1 to 12 months, zh: 1到12个月}}
      years: {label: {en: Over a year, zh: 一年以上}}
  filter:
    label: {en: filter, zh: 过滤器}
    ask: {en: "How is the filter running?", zh: 过滤器出水怎么样？}
    names: {en: [pump], zh: [水泵]}
    answers:
      normal: {label: {en: Running normally, zh: 出水正常}}
      weak: {label: {en: Weak flow, zh: 水流变小}, synonyms: {en: [trickle]}}
      stopped: {label: {en: It has stopped, zh: 已经停了}}
  feeding:
    label: {en: feeding, zh: 喂食}
    ask: {en: "How often do you feed them?", zh: 多久喂一次鱼？}
    answers:
      once: {label: {en: Once a day or less, zh: 一天一次或更少}}
      twice: {label: {en: Twice a day, zh: 一天两次}}
      more: {label: {en: Three or more times a day, zh: 一天三次以上}}
  sunlight:
    label: {en: direct sunlight, zh: 阳光直射}
    ask: {en: "Does the tank get direct sunlight?", zh: 鱼缸会被太阳直接晒到吗？}
    names: {en: [sun], zh: [晒太阳]}
  new_fish:
    label: {en: new fish, zh: 新鱼}
    ask: {en: "Have you added any fish in the last two weeks?", zh: 最近两周加过新鱼吗？}
  smell:
    label: {en: bad smell, zh: 臭味}
    ask: {en: "Does the water smell bad?", zh: 水有臭味吗？}
    names: {en: [stinks], zh: [发臭]}
candidates:
  ammonia: {label: {en: Ammonia in an uncycled tank, zh: 氨中毒}, advice: {en: Test for ammonia and change a third of the water daily., zh: 测一下氨，每天换三分之一的水。}}
  ich: {label: {en: Ich, zh: 小瓜虫病}, advice: {en: Treat the whole tank with an ich medicine., zh: 用小瓜虫药整缸治疗。}}
  oxygen: {label: {en: Too little oxygen, zh: 缺氧}, advice: {en: Get the filter flowing and add an air stone., zh: 疏通过滤器并加气泵。}}
  algae: {label: {en: An algae bloom, zh: 爆藻}, advice: {en: Shade the tank and light it for six hours a day., zh: 避光，每天只开六小时灯。}}
  overfeeding: {label: {en: Overfeeding, zh: 喂食过量}, advice: {en: Vacuum the gravel and feed a pinch once a day., zh: 清理残饵，每天少量喂一次。}}
  driftwood: {label: {en: Tannins from wood, zh: 沉木析出单宁}, advice: {en: It is harmless. Activated carbon will clear it., zh: 对鱼无害，放活性炭即可。}}
