columns:
  engine:
    label: {en: engine, zh: 发动机}
    ask: {en: "What does the engine do when you try to start it?", zh: 启动的时候发动机是什么情况？}
    answers:
      won't start: {label: {en: It won't start, zh: 打不着火}, synonyms: {en: [doesn't start, won't fire], zh: [启动不了, 发动不起来]}}
      starts then dies: {label: {en: It starts and then dies, zh: 着了又熄火}, synonyms: {en: [stalls, cuts out], zh: [熄火]}}
      keeps running: {label: {en: It starts and keeps running, zh: 能启动并一直运转}, synonyms: {en: [starts fine], zh: [启动正常]}}
  smoke:
    label: {en: smoke, zh: 冒烟}
    ask: {en: "What colour is the exhaust smoke, if there is any?", zh: 排气口冒烟吗？是什么颜色？}
    answers:
      no smoke: {label: {en: No smoke, zh: 不冒烟}}
      black: {label: {en: Black smoke, zh: 黑烟}}
      blue: {label: {en: Blue smoke, zh: 蓝烟}}
      white: {label: {en: White smoke, zh: 白烟}}
  pull cord:
    label: {en: pull cord, zh: 拉绳}
    names: {en: [starter rope], zh: [启动绳]}
    ask: {en: "How does the pull cord feel?", zh: 启动拉绳拉起来是什么感觉？}
    answers:
      normal: {label: {en: Normal, zh: 正常}}
      stiff: {label: {en: Stiff or stuck, zh: 很沉或拉不动}, synonyms: {en: [hard to pull], zh: [卡住]}}
      slack: {label: {en: Slack with no resistance, zh: 松的，没有阻力}, synonyms: {en: [loose], zh: [空拉]}}
      kicks back: {label: {en: It kicks back, zh: 会反弹打手}}
  old fuel:
    label: {en: old fuel, zh: 陈油}
    names: {en: [old petrol, stale petrol], zh: [旧汽油]}
    ask: {en: "Has the petrol been in the tank for more than two months?", zh: 油箱里的汽油放了两个月以上吗？}
  petrol smell:
    label: {en: petrol smell, zh: 汽油味}
    names: {en: [smell of fuel, gas smell]}
    ask: {en: "Is there a strong smell of petrol around the mower?", zh: 机器周围有很重的汽油味吗？}
  vibration:
    label: {en: vibration, zh: 抖动}
    names: {en: [shaking], zh: [震动]}
    ask: {en: "Does the mower shake more than it used to?", zh: 机器比以前抖得厉害吗？}
  hit something:
    label: {en: hit something, zh: 撞到硬物}
    ask: {en: "Did the blade hit anything hard recently?", zh: 最近刀片有没有打到过硬东西？}
    answers:
      "yes": {en: [hit a rock, hit a stump], zh: [打到石头]}
  air filter:
    label: {en: air filter, zh: 空气滤芯}
    names: {zh: [空滤]}
    ask: {en: "What does the air filter look like?", zh: 空气滤芯看起来怎么样？}
    answers:
      clean: {label: {en: Clean, zh: 干净}}
      dusty: {label: {en: Clogged with dust, zh: 积满灰尘}, synonyms: {en: [dirty], zh: [很脏]}}
      oily: {label: {en: Soaked in oil, zh: 浸了机油}}
  oil level:
    label: {en: oil level, zh: 机油油位}
    names: {en: [dipstick], zh: [机油尺]}
    ask: {en: "Where is the oil on the dipstick?", zh: 机油尺上的油位在哪里？}
    answers:
      too low: {label: {en: Below the lower mark, zh: 低于下限}}
      between the marks: {label: {en: Between the marks, zh: 在上下刻度之间}}
      too high: {label: {en: Above the upper mark, zh: 高于上限}, synonyms: {en: [overfilled], zh: [加多了]}}
  cut:
    label: {en: cut, zh: 割草效果}
    ask: {en: "How does the lawn look after mowing?", zh: 割完以后草坪是什么样子？}
    answers:
      even: {label: {en: Neat and even, zh: 整齐平整}}
      ragged: {label: {en: "Torn, ragged tips", zh: 草尖被撕裂、发毛}}
      uneven: {label: {en: Lower on one side, zh: 一边高一边低}, synonyms: {en: [scalped]}}
      clumps: {label: {en: Clumps of grass left behind, zh: 留下成团的草屑}}
  surging:
    label: {en: surging, zh: 转速不稳}
    names: {en: [hunting], zh: [游车]}
    ask: {en: "Do the revs rise and fall on their own?", zh: 转速会自己忽高忽低吗？}
candidates:
  Stale fuel: {label: {en: Stale fuel, zh: 汽油变质}, prior: 2, advice: {en: Drain the tank and refill it with fresh petrol., zh: 放掉旧油，加新汽油。}}
  Blocked carburettor: {label: {en: A blocked carburettor, zh: 化油器堵塞}, prior: 2, advice: {en: Clean the carburettor bowl and main jet., zh: 清洗化油器油杯和主量孔。}}
  Fouled spark plug: {label: {en: A fouled spark plug, zh: 火花塞积碳}, advice: {en: Clean or replace the spark plug., zh: 清理或更换火花塞。}}
  Clogged air filter: {label: {en: A clogged air filter, zh: 空滤堵塞}, advice: {en: Clean or replace the air filter., zh: 清理或更换空气滤芯。}}
  Too much oil: {label: {en: Too much oil, zh: 机油过多}, advice: {en: Drain oil down to the upper mark., zh: 把机油放到上限以下。}}
  Tipped the wrong way: {label: {en: Tipped the wrong way, zh: 机器侧翻进油}, advice: {en: Stand it level and replace the filter. Then check the oil., zh: 把机器放平，更换滤芯，再检查机油。}}
  Worn piston rings: {label: {en: Worn piston rings, zh: 活塞环磨损}, advice: {en: Top up the oil and have the compression tested., zh: 补足机油，送修测缸压。}}
  Bent blade: {label: {en: A bent blade, zh: 刀片变形}, advice: {en: Take off the plug lead and replace the blade., zh: 先拔下火花塞帽，再更换刀片。}}
  Blunt blade: {label: {en: A blunt blade, zh: 刀片钝了}, advice: {en: Take off the plug lead and sharpen the blade., zh: 先拔下火花塞帽，再磨刀片。}}
  Clogged deck: {label: {en: A clogged deck, zh: 底盘积草}, advice: {en: Take off the plug lead and scrape out the deck., zh: 先拔下火花塞帽，再清理底盘。}}
  Sheared flywheel key: {label: {en: A sheared flywheel key, zh: 飞轮键断裂}, advice: {en: Have the flywheel key replaced., zh: 送修更换飞轮键。}}
  Broken recoil starter: {label: {en: A broken recoil starter, zh: 启动拉盘损坏}, advice: {en: Replace the recoil starter., zh: 更换启动拉盘。}}
  Stuck carburettor float: {label: {en: A stuck carburettor float, zh: 化油器浮子卡住}, advice: {en: Shut off the fuel and have the float valve replaced., zh: 关掉油路，送修更换针阀。}}
