columns:
  standing water:
    label: {en: standing water, zh: 积水}
    ask: {en: Is there water left in the bottom after a wash?, zh: 洗完以后底部有积水吗？}
    names: {en: [water in the bottom], zh: [存水]}
    answers:
      yes: {en: [won't drain, not draining], zh: [不排水, 排不出去]}
      no: {en: [drains fine], zh: [排水正常]}
  dishes:
    label: {en: dishes, zh: 餐具}
    ask: {en: How do the dishes come out?, zh: 洗出来的餐具是什么样的？}
    names: {en: [plates, glasses], zh: [碗, 盘子]}
    answers:
      food left: {label: {en: With food still on them, zh: 还有食物残渣}, synonyms: {en: [dirty, bits of food], zh: [洗不干净, 残渣]}}
      greasy: {label: {en: Greasy, zh: 油腻}, synonyms: {en: [oily], zh: [有油]}}
      white film: {label: {en: With a white film, zh: 有一层白膜}, synonyms: {en: [cloudy, chalky], zh: [白斑, 水垢]}}
      wet: {label: {en: Washed but still wet, zh: 洗净了但没干}, synonyms: {en: [not dry], zh: [烘不干]}}
      clean: {label: {en: Clean and dry, zh: 又干净又干爽}, synonyms: {en: [spotless], zh: [很干净]}}
  leak:
    label: {en: leak, zh: 漏水}
    ask: {en: Does it leak onto the floor?, zh: 有水漏到地上吗？}
    answers:
      yes: {en: [puddle on the floor], zh: [地上有水]}
  noise:
    label: {en: noise, zh: 声音}
    ask: {en: What does it sound like while it runs?, zh: 运行的时候是什么声音？}
    names: {en: [sound], zh: [噪音]}
    answers:
      normal: {label: {en: The same as always, zh: 和平时一样}, synonyms: {en: [sounds normal], zh: [声音正常]}}
      gurgling: {label: {en: Gurgling, zh: 咕噜声}, synonyms: {en: [bubbling], zh: [咕噜咕噜]}}
      grinding: {label: {en: Grinding or rattling, zh: 摩擦或咔啦声}, synonyms: {en: [rattle, crunching], zh: [咔咔响]}}
      humming: {label: {en: A loud hum, zh: 很响的嗡嗡声}, synonyms: {en: [buzzing], zh: [嗡嗡响]}}
  hot:
    label: {en: heat, zh: 加热}
    ask: {en: Is it hot inside right after a wash?, zh: 刚洗完的时候里面是热的吗？}
    names: {en: [hot, heats up], zh: [发热]}
    answers:
      no: {en: [stays cold], zh: [是凉的]}
  tablet:
    label: {en: tablet, zh: 洗碗块}
    ask: {en: What has happened to the detergent tablet by the end?, zh: 结束时洗碗块是什么状态？}
    names: {en: [detergent, pod], zh: [洗涤块]}
    answers:
      dissolved: {label: {en: Fully dissolved, zh: 完全溶解}, synonyms: {en: [all gone], zh: [全化了]}}
      partly dissolved: {label: {en: Only partly dissolved, zh: 只溶解了一部分}, synonyms: {en: [half dissolved], zh: [没化完]}}
      still in dispenser: {label: {en: Still shut in the dispenser, zh: 还关在投放盒里}, synonyms: {en: [flap stays shut], zh: [盒盖没开]}}
  smell:
    label: {en: bad smell, zh: 异味}
    ask: {en: Does it smell bad when you open the door?, zh: 开门的时候有异味吗？}
    names: {en: [smell, odour], zh: [臭味]}
    answers:
      yes: {en: [stinks], zh: [发臭]}
  finishes:
    label: {en: finishes the cycle, zh: 程序走完}
    ask: {en: Does the cycle run all the way to the end?, zh: 程序能正常走完吗？}
    names: {en: [completes the programme], zh: [运行完]}
    answers:
      no: {en: [stops halfway, stops mid-cycle], zh: [中途停机, 洗到一半就停]}
  onset:
    label: {en: how it began, zh: 出现方式}
    ask: {en: "How did the problem begin?", zh: 问题是怎么出现的？}
    answers:
      gradually: {label: {en: Gradually, zh: 慢慢变严重的}, synonyms: {en: [getting worse], zh: [越来越严重]}}
      suddenly: {label: {en: Suddenly, zh: 突然出现的}, synonyms: {en: [overnight], zh: [突然]}}
      after installation: {label: {en: Right after it was installed or moved, zh: 安装或搬动之后}, synonyms: {en: [since it was fitted], zh: [刚装好]}}
  foam:
    label: {en: foam, zh: 泡沫}
    ask: {en: Is there a lot of foam inside?, zh: 机器里有很多泡沫吗？}
    names: {en: [suds], zh: [泡泡]}
candidates:
  Clogged filter: {label: {en: A clogged filter, zh: 滤网堵塞}, prior: 3, advice: {en: Twist out the filter and rinse it., zh: 旋出滤网并冲洗干净。}}
  Blocked drain hose: {label: {en: A blocked drain hose, zh: 排水管堵塞}, prior: 2, advice: {en: Straighten and clear the drain hose., zh: 理顺并疏通排水管。}}
  Jammed drain pump: {label: {en: A jammed drain pump, zh: 排水泵卡住}, advice: {en: Unplug the machine and clear the pump with gloves on., zh: 断电后戴手套清理排水泵。}}
  Blocked spray arms: {label: {en: Blocked spray arms, zh: 喷淋臂堵塞}, prior: 2, advice: {en: Clear the holes with a toothpick., zh: 用牙签疏通喷孔。}}
  Failed heater: {label: {en: A failed heater, zh: 加热器损坏}, advice: {en: Have the heater replaced., zh: 请师傅更换加热器。}}
  Worn door seal: {label: {en: A worn door seal, zh: 门封条老化}, advice: {en: Replace the door seal., zh: 更换门封条。}}
  Wrong detergent: {label: {en: The wrong detergent, zh: 用错了洗涤剂}, advice: {en: Scoop out the suds and run a rinse., zh: 舀出泡沫后空机漂洗。}}
  No salt: {label: {en: No softener salt, zh: 缺软水盐}, advice: {en: Fill the salt reservoir., zh: 加满软水盐。}}
  No rinse aid: {label: {en: No rinse aid, zh: 缺漂洗剂}, advice: {en: Top up the rinse aid., zh: 补充漂洗剂。}}
  Stuck dispenser: {label: {en: A stuck dispenser, zh: 投放盒卡住}, advice: {en: Clean the flap and keep plates clear of it., zh: 清洁盒盖，别让餐具挡住它。}}
  No water supply: {label: {en: No water supply, zh: 不进水}, advice: {en: Open the tap and clean the inlet mesh., zh: 打开水阀并清洗进水滤网。}}
  Split sump hose: {label: {en: A split internal hose, zh: 内部水管破裂}, advice: {en: Turn off the water and power and call a repairer., zh: 关水断电并联系维修。}}
  Worn wash pump: {label: {en: A worn wash pump, zh: 洗涤泵磨损}, advice: {en: Have the wash pump replaced., zh: 请师傅更换洗涤泵。}}
