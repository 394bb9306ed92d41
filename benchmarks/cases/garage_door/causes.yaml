columns:
  motor runs:
    label: {en: motor runs, zh: 电机转动}
    ask: {en: "Does the motor run when you press the remote?", zh: 按遥控器的时候，电机转吗？}
    names: {en: [motor turns, motor starts], zh: [电机转, 马达转]}
    answers:
      "no": {en: [motor is dead], zh: [电机没反应]}
  wall button works:
    label: {en: wall button works, zh: 墙上开关能用}
    ask: {en: "Does the door work properly from the button on the wall?", zh: 用墙上的开关，门能正常开关吗？}
    names: {en: [wall switch works, wall panel works], zh: [墙上按钮能用, 墙控正常]}
  direction:
    label: {en: direction, zh: 出问题的方向}
    ask: {en: "Does it go wrong when opening, when closing, or both ways?", zh: 是开门时出问题，关门时出问题，还是开关都有问题？}
    answers:
      opening: {label: {en: When opening, zh: 开门时}, synonyms: {en: [going up, "won't open"], zh: [上升时, 打不开]}}
      closing: {label: {en: When closing, zh: 关门时}, synonyms: {en: [going down, "won't close"], zh: [下降时, 关不上]}}
      both ways: {label: {en: Both ways, zh: 开关都有问题}, synonyms: {en: [both directions, up and down], zh: [两个方向]}}
  opener light:
    label: {en: opener light, zh: 主机照明灯}
    ask: {en: "What does the light on the ceiling unit do when you press the remote?", zh: 按遥控器时，顶上主机的照明灯是什么反应？}
    names: {en: [ceiling light, courtesy light], zh: [主机灯, 顶灯]}
    answers:
      stays dark: {label: {en: It stays dark, zh: 不亮}, synonyms: {en: [stays off, "doesn't come on"], zh: [没亮]}}
      flashes: {label: {en: It flashes, zh: 闪烁}, synonyms: {en: [blinks], zh: [一闪一闪]}}
      comes on normally: {label: {en: It comes on normally, zh: 正常亮起}, synonyms: {en: [lights up as usual], zh: [正常亮]}}
  noise:
    label: {en: noise, zh: 异响}
    ask: {en: "What sort of unusual noise does it make, if any?", zh: 有没有异响？是什么样的声音？}
    names: {en: [sound], zh: [声音, 噪音]}
    answers:
      grinding: {label: {en: Grinding, zh: 咔咔的刮擦声}, synonyms: {en: [scraping, crunching], zh: [摩擦声, 咔咔响]}}
      squealing: {label: {en: Squealing, zh: 吱吱的尖叫声}, synonyms: {en: [squeaking, screeching], zh: [吱吱响, 刺耳]}}
      humming: {label: {en: Humming, zh: 嗡嗡声}, synonyms: {en: [buzzing], zh: [嗡嗡响]}}
      nothing unusual: {label: {en: Nothing unusual, zh: 没有异响}, synonyms: {en: [no noise, sounds normal], zh: [声音正常]}}
  heavy by hand:
    label: {en: heavy by hand, zh: 手抬很重}
    ask: {en: "With the door shut and the release cord pulled, is it heavy to lift by hand? Don't force it.", zh: 门关着时拉下离合绳，用手抬门觉得很重吗？不要硬抬。}
    names: {en: [heavy, hard to lift], zh: [很重, 很沉]}
    answers:
      "no": {en: [lifts easily], zh: [很轻]}
  loud bang:
    label: {en: loud bang, zh: 巨响}
    ask: {en: "Did you hear a loud bang from the garage before the trouble began?", zh: 出问题之前，听到车库里传来一声巨响吗？}
    names: {en: [bang, loud snap], zh: [砰的一声]}
  crooked:
    label: {en: door crooked, zh: 门歪斜}
    ask: {en: "Does the door hang crooked, with one side higher than the other?", zh: 门是不是歪了，一边高一边低？}
    names: {en: [crooked, lopsided, uneven], zh: [门歪, 倾斜]}
    answers:
      "no": {en: [hangs level, hangs straight], zh: [两边一样高]}
  sensor lights:
    label: {en: sensor lights, zh: 红外感应器指示灯}
    ask: {en: "Look at the two safety sensors near the floor. What are their little lights doing?", zh: 看看门两侧靠近地面的红外感应器，上面的小灯是什么状态？}
    names: {en: [safety sensors, photo eyes], zh: [感应器, 红外灯]}
    answers:
      steady: {label: {en: Both are steady, zh: 两个都常亮}, synonyms: {en: [solid], zh: [一直亮]}}
      blinking: {label: {en: At least one is blinking, zh: 至少一个在闪}, synonyms: {en: [flickering], zh: [在闪]}}
      unlit: {label: {en: At least one is unlit, zh: 至少一个不亮}, synonyms: {en: [not lit], zh: [灭了]}}
  worse in cold:
    label: {en: worse in the cold, zh: 天冷更严重}
    ask: {en: "Is it worse in cold weather?", zh: 天冷的时候问题更严重吗？}
    names: {en: [worse in winter, cold weather], zh: [冬天更严重]}
  opener age (years):
    label: {en: age of the opener, zh: 开门机使用年数}
    ask: {en: "About how many years old is the opener?", zh: 开门机大概用了几年了？}
candidates:
  No power: {label: {en: No power to the opener, zh: 开门机没电}, advice: {en: Check the plug and the breaker., zh: 检查插头和空气开关。}}
  Flat remote battery: {label: {en: A flat remote battery, zh: 遥控器电池没电}, advice: {en: Replace the battery in the remote., zh: 更换遥控器电池。}}
  Lock mode: {label: {en: Lock mode is on, zh: 开启了锁定模式}, advice: {en: Hold the lock button on the wall panel for a few seconds., zh: 长按墙控面板上的锁定键几秒钟。}}
  Misaligned sensors: {label: {en: Dirty or misaligned sensors, zh: 红外感应器脏了或没对准}, advice: {en: Wipe both sensors and aim them at each other., zh: 擦净两个感应器，并让它们互相对准。}}
  Broken sensor wire: {label: {en: A broken sensor wire, zh: 感应器线路断了}, advice: {en: Have the sensor wire repaired., zh: 请人修复感应器线路。}}
  Broken spring: {label: {en: A broken spring, zh: 弹簧断裂}, advice: {en: Stop using the door and call a technician. Do not touch the spring., zh: 停止使用并联系维修师傅，不要碰弹簧。}}
  Snapped cable: {label: {en: A snapped cable, zh: 钢丝绳断了}, advice: {en: Keep clear of the door and call a technician., zh: 远离门体，联系维修师傅。}}
  Stripped gear: {label: {en: A stripped drive gear, zh: 传动齿轮磨损}, advice: {en: Have the drive gear replaced., zh: 请人更换传动齿轮。}}
  Trolley released: {label: {en: The trolley is released, zh: 离合器脱开了}, advice: {en: Re-engage the trolley as the manual shows., zh: 按说明书把离合器重新合上。}}
  Dry rollers: {label: {en: Dry rollers and hinges, zh: 滚轮和合页缺油}, advice: {en: Use garage door lubricant on the rollers and hinges., zh: 给滚轮和合页加专用润滑剂。}}
  Bent track: {label: {en: A bent track, zh: 轨道变形}, advice: {en: Have a technician straighten the track., zh: 请师傅校正轨道。}}
  Travel limit wrong: {label: {en: A wrong travel limit, zh: 行程限位不准}, advice: {en: Reset the travel limits and test the safety reverse., zh: 重设行程限位，再测试遇阻反弹。}}
  Failed capacitor: {label: {en: A failed starting capacitor, zh: 启动电容坏了}, advice: {en: Have the starting capacitor replaced., zh: 请人更换启动电容。}}
