columns:
  affected:
    ask: {en: "What isn't working: the heating, the hot water, or both?", zh: 是暖气不行、热水不行，还是两样都不行？}
    label: {en: what is affected, zh: 受影响的部分}
    answers:
      heating: {label: {en: Just the heating, zh: 只是暖气}, synonyms: {en: [heating only], zh: [只有暖气不行]}}
      water: {label: {en: Just the hot water, zh: 只是热水}, synonyms: {en: [hot water only], zh: [只有热水不行]}}
      both: {label: {en: Both, zh: 两样都不行}, synonyms: {en: [no heating or hot water], zh: [都不行]}}
  pressure:
    ask: {en: What does the pressure gauge on the front of the boiler show?, zh: 锅炉正面的压力表显示多少？}
    label: {en: pressure, zh: 水压}
    names: {en: [gauge], zh: [压力表]}
    answers:
      low: {label: {en: Below 1 bar, zh: 低于1巴}, synonyms: {en: [low], zh: [偏低]}}
      normal: {label: {en: 1 to 2.5 bar, zh: 1到2.5巴}, synonyms: {en: [normal, in the green], zh: [正常]}}
      high: {label: {en: Above 2.5 bar, zh: 高于2.5巴}, synonyms: {en: [high], zh: [偏高]}}
  code:
    ask: {en: Is there a fault code on the boiler's display?, zh: 锅炉的显示屏上有故障代码吗？}
    label: {en: fault code, zh: 故障代码}
    names: {en: [error code], zh: [报错]}
  noise:
    ask: {en: "What sort of noise is it making, if any?", zh: 锅炉或管道有什么样的响声？}
    label: {en: noise, zh: 响声}
    answers:
      none: {label: {en: No unusual noise, zh: 没有异响}, synonyms: {en: [quiet], zh: [很安静]}}
      gurgling: {label: {en: Gurgling, zh: 咕噜声}, synonyms: {en: [bubbling], zh: [流水声]}}
      banging: {label: {en: Banging, zh: 敲击声}, synonyms: {en: [knocking], zh: [砰砰响]}}
      whistling: {label: {en: Whistling like a kettle, zh: 像烧水壶的啸叫声}, synonyms: {en: [whistling], zh: [啸叫]}}
  leak:
    ask: {en: Can you see water leaking from the boiler or any of the pipes?, zh: 锅炉或管道有漏水的地方吗？}
    label: {en: leak, zh: 漏水}
    names: {en: [dripping], zh: [滴水]}
  freezing:
    ask: {en: Has it been below freezing outside in the last day or two?, zh: 这一两天室外到零度以下了吗？}
    label: {en: freezing weather, zh: 零下天气}
    names: {en: [frost], zh: [结冰]}
  radiators:
    ask: {en: How do the radiators feel with the heating switched on?, zh: 开着暖气时，暖气片摸起来怎么样？}
    label: {en: radiators, zh: 暖气片}
    answers:
      all_cold: {label: {en: Cold all over, zh: 整片都凉}, synonyms: {en: [stone cold], zh: [全是凉的]}}
      cold_top: {label: {en: Cold at the top, zh: 上面凉}}
      cold_bottom: {label: {en: Cold at the bottom, zh: 下面凉}}
  thermostat:
    ask: {en: Is the screen on your room thermostat lit up?, zh: 房间温控器的屏幕亮吗？}
    label: {en: thermostat screen, zh: 温控器屏幕}
    names: {en: [thermostat], zh: [温控器]}
    answers:
      no: {synonyms: {en: [thermostat is blank], zh: [温控器黑屏]}}
  topped_up:
    ask: {en: Have you topped up the system with water in the last month?, zh: 最近一个月给锅炉补过水吗？}
    label: {en: topped up, zh: 补水}
    names: {en: [repressurised], zh: [加水]}
  onset:
    ask: {en: "Did the problem start suddenly, or come on gradually?", zh: 问题是突然出现的，还是慢慢变严重的？}
    label: {en: how it started, zh: 出现方式}
    answers:
      suddenly: {label: {en: Suddenly, zh: 突然出现}, synonyms: {en: [overnight], zh: [突然]}}
      gradually: {label: {en: Gradually, zh: 慢慢变严重}, synonyms: {en: [slowly], zh: [逐渐]}}
candidates:
  low_pressure:
    label: {en: Low pressure from a small leak, zh: 渗漏导致水压过低}
    prior: 2
    advice: {en: "Top up to 1.5 bar with the filling loop and reset the boiler. If it drops again, book us to trace the leak.", zh: 用补水阀补到1.5巴后复位。如果再次掉压，请预约查漏。}
  frozen_condensate:
    label: {en: A frozen condensate pipe, zh: 冷凝水管冻住}
    advice: {en: "Pour warm, not boiling, water over the plastic pipe outside, then reset the boiler.", zh: 用温水（不要用开水）浇室外的塑料管，再复位锅炉。}
  trapped_air:
    label: {en: Air trapped in the system, zh: 系统里有空气}
    advice: {en: "Let the radiators cool, bleed each one, then check the pressure.", zh: 等暖气片冷却后逐个排气，再检查水压。}
  sludge:
    label: {en: Sludge or limescale, zh: 污泥或水垢}
    advice: {en: The system needs flushing and descaling. Book an engineer., zh: 系统需要清洗除垢，请预约师傅上门。}
  thermostat_fault:
    label: {en: A dead room thermostat, zh: 温控器失灵}
    advice: {en: Change its batteries and set it above room temperature., zh: 更换电池，并把温度调到高于室温。}
  expansion_vessel:
    label: {en: A failed expansion vessel, zh: 膨胀水箱失效}
    advice: {en: Switch the boiler off and do not add water. Book a registered engineer., zh: 关掉锅炉，不要再补水，请预约持证师傅检修。}
