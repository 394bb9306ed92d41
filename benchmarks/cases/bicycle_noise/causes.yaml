columns:
  sound:
    label: {en: kind of sound, zh: 声音类型}
    ask: {en: What kind of sound is it?, zh: 是什么样的声音？}
    answers:
      squeak: {label: {en: A squeak or squeal, zh: 尖锐的吱吱声}, synonyms: {en: [squeak, squeal, screech], zh: [吱吱, 尖叫]}}
      click: {label: {en: A click or tick, zh: 哒哒声}, synonyms: {en: [click, tick], zh: [咔哒, 哒哒]}}
      creak: {label: {en: A creak, zh: 嘎吱声}, synonyms: {en: [creak, groan], zh: [嘎吱, 咯吱]}}
      grind: {label: {en: Grinding, zh: 沙沙的摩擦声}, synonyms: {en: [scraping], zh: [沙沙, 摩擦声]}}
      rattle: {label: {en: A rattle, zh: 哐啷声}, synonyms: {en: [rattle, clatter], zh: [哐当, 哗啦]}}
  where:
    label: {en: location, zh: 位置}
    ask: {en: Where does it seem to come from?, zh: 声音像是从哪里传来的？}
    answers:
      front: {label: {en: The front, zh: 车头或前轮}, synonyms: {en: [front wheel, handlebars], zh: [前轮, 车把, 前面]}}
      middle: {label: {en: Around the pedals, zh: 脚踏附近}, synonyms: {en: [cranks, bottom bracket], zh: [中轴, 牙盘]}}
      rear: {label: {en: The back, zh: 车尾或后轮}, synonyms: {en: [back wheel, rear wheel], zh: [后轮, 后面]}}
      saddle: {label: {en: Under the saddle, zh: 车座下面}, synonyms: {en: [seat], zh: [坐垫, 座管]}}
  coasting:
    label: {en: when coasting, zh: 滑行时响}
    ask: {en: Do you still hear it when you stop pedalling and coast?, zh: 不蹬车滑行的时候还响吗？}
    names: {en: [freewheeling, coasting], zh: [滑行]}
    answers:
      no: {en: [only when pedalling], zh: [只有蹬的时候响]}
  braking:
    label: {en: when braking, zh: 刹车时响}
    ask: {en: Does braking bring it on?, zh: 刹车的时候会响吗？}
    names: {en: [braking, when I brake], zh: [刹车]}
  standing:
    label: {en: worse when standing, zh: 站着蹬更响}
    ask: {en: Is it worse when you stand on the pedals?, zh: 站起来用力蹬的时候会更响吗？}
    names: {en: [out of the saddle, pedalling hard], zh: [摇车, 用力蹬]}
  bumps:
    label: {en: over bumps, zh: 颠簸时响}
    ask: {en: Is it worse over bumps?, zh: 路面颠簸的时候会更响吗？}
    names: {en: [bumps, potholes, rough roads], zh: [颠簸, 减速带]}
  gears:
    label: {en: gears skip, zh: 跳挡}
    ask: {en: Do the gears skip or jump?, zh: 变速会跳挡吗？}
    names: {en: [chain slips, gears jump], zh: [跳齿, 跳链]}
    answers:
      no: {en: [shifts fine], zh: [变速正常]}
  rain:
    label: {en: after rain, zh: 淋雨后出现}
    ask: {en: Did it start after the bike got wet?, zh: 是车子淋雨或沾水以后开始响的吗？}
    names: {en: [got wet, wet ride], zh: [淋雨, 洗车]}
  wobble:
    label: {en: wheel wobble, zh: 车轮偏摆}
    ask: {en: Lift the bike and spin each wheel. Does either one wobble?, zh: 把车抬起来转一转轮子，轮子会左右晃吗？}
    names: {en: [wobble], zh: [轮子晃, 偏摆]}
    answers:
      no: {en: [spins true], zh: [转得很正]}
  oiled:
    label: {en: chain last oiled, zh: 上次上油}
    ask: {en: When was the chain last oiled?, zh: 链条上一次上油是什么时候？}
    names: {en: [oiled, lubed], zh: [上油, 链条油]}
    answers:
      this week: {label: {en: Within the last week, zh: 一周以内}, synonyms: {en: [a few days ago], zh: [前几天]}}
      this month: {label: {en: One to four weeks ago, zh: 一到四周前}, synonyms: {en: [a couple of weeks ago], zh: [两周前]}}
      months ago: {label: {en: More than a month ago, zh: 一个多月以前或更久}, synonyms: {en: [months ago, ages ago], zh: [几个月前, 很久以前]}}
      never: {label: {en: It has never been oiled, zh: 从来没上过油}, synonyms: {en: [never oiled], zh: [没上过油]}}
candidates:
  Dry chain: {label: {en: A dry chain, zh: 链条缺油}, prior: 3, advice: {en: Clean and oil the chain., zh: 清洁链条并上油。}}
  Worn chain: {label: {en: A worn chain, zh: 链条磨损}, advice: {en: Replace the chain., zh: 更换链条。}}
  Badly indexed gears: {label: {en: Badly adjusted gears, zh: 变速没调好}, prior: 2, advice: {en: Adjust the gear cable tension., zh: 调整变速线张力。}}
  Worn bottom bracket: {label: {en: A worn bottom bracket, zh: 中轴磨损}, advice: {en: Have the bottom bracket replaced., zh: 到车店更换中轴。}}
  Loose pedal: {label: {en: A loose pedal, zh: 脚踏松动}, advice: {en: Grease the threads and tighten the pedal., zh: 螺纹涂脂后拧紧脚踏。}}
  Dry seatpost: {label: {en: A dry seatpost, zh: 座管缺脂}, advice: {en: Clean and refit the seatpost., zh: 清洁座管后重新安装。}}
  Dirty brake pads: {label: {en: Dirty brake pads, zh: 刹车片脏污}, prior: 2, advice: {en: Clean the pads and the braking surface., zh: 清洁刹车片和刹车面。}}
  Worn brake pads: {label: {en: Worn brake pads, zh: 刹车片磨光}, advice: {en: Replace the pads before you ride again., zh: 换好刹车片再骑。}}
  Buckled wheel: {label: {en: A buckled wheel, zh: 轮圈变形}, advice: {en: Have the wheel trued., zh: 到车店调圈。}}
  Loose headset: {label: {en: A loose headset, zh: 碗组松动}, advice: {en: Adjust the headset before you ride again., zh: 调紧碗组再骑。}}
  Loose mudguard: {label: {en: A loose mudguard or rack, zh: 挡泥板或货架松动}, advice: {en: Tighten the mounting bolts., zh: 拧紧固定螺丝。}}
  Worn hub bearings: {label: {en: Worn hub bearings, zh: 花鼓轴承磨损}, advice: {en: Have the hub serviced., zh: 到车店保养花鼓。}}
