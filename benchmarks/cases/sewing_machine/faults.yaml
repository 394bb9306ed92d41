columns:
  needle moves:
    label: {en: needle moves, zh: 机针会动}
    ask: {en: "Does the needle go up and down when you press the pedal?", zh: 踩下踏板时，机针会上下动吗？}
    answers:
      no: {en: [needle is stuck], zh: [机针不动]}
  skips:
    label: {en: skipped stitches, zh: 跳针}
    ask: {en: "Does the machine skip stitches?", zh: 缝的时候会跳针吗？}
    names: {en: [missed stitches], zh: [跳线, 漏针]}
  thread breaks:
    label: {en: thread breaks, zh: 断线}
    ask: {en: "Does the top thread keep breaking?", zh: 面线经常断吗？}
    names: {en: [thread snaps], zh: [线断]}
  loops:
    label: {en: loops, zh: 浮线}
    ask: {en: "Are there loose loops of thread, and on which side of the fabric?", zh: 布上有松散的线圈吗？在哪一面？}
    answers:
      underneath: {label: {en: Underneath, zh: 在反面}, synonyms: {en: [bottom, on the back], zh: [背面, 下面]}}
      on top: {label: {en: On top, zh: 在正面}, synonyms: {en: [top side], zh: [上面]}}
      no loops: {label: {en: No loops, zh: 没有线圈}}
  feeds:
    label: {en: fabric feeds, zh: 送布}
    ask: {en: "Does the machine pull the fabric through by itself?", zh: 机器能自己把布往前送吗？}
    names: {en: [fabric moves], zh: [走布]}
  noise:
    label: {en: noise, zh: 声音}
    ask: {en: "What does the machine sound like?", zh: 机器运转时是什么声音？}
    answers:
      normal: {label: {en: Same as usual, zh: 和平时一样}, synonyms: {en: [sounds fine], zh: [声音正常]}}
      knocking: {label: {en: Knocking, zh: 敲击声}, synonyms: {en: [clunking, banging], zh: [咚咚, 哒哒]}}
      grinding: {label: {en: Grinding, zh: 摩擦声}, synonyms: {en: [scraping], zh: [沙沙]}}
      squeaking: {label: {en: Squeaking, zh: 尖叫声}, synonyms: {en: [squealing], zh: [吱吱]}}
  fabric:
    label: {en: fabric, zh: 布料}
    ask: {en: "What kind of fabric are you sewing?", zh: 您缝的是什么布料？}
    answers:
      thin: {label: {en: Thin or light, zh: 轻薄的}, synonyms: {en: [silk, chiffon], zh: [真丝, 雪纺]}}
      thick: {label: {en: Thick or heavy, zh: 厚重的}, synonyms: {en: [denim, canvas], zh: [牛仔布, 帆布]}}
      stretchy: {label: {en: Stretchy, zh: 有弹力的}, synonyms: {en: [jersey, knit], zh: [针织]}}
  started:
    label: {en: how it started, zh: 起因}
    ask: {en: "How did the trouble start?", zh: 问题是怎么开始的？}
    answers:
      gradually: {label: {en: It came on gradually, zh: 慢慢出现的}, synonyms: {en: [slowly], zh: [逐渐]}}
      after rethreading: {label: {en: "After changing the thread, bobbin or needle", zh: 换线、换梭芯或换针之后}, synonyms: {en: [rethreaded], zh: [重新穿线]}}
      after a jam: {label: {en: After a jam or hitting a pin, zh: 卡住或撞针之后}, synonyms: {en: [jammed], zh: [卡死]}}
      after storage: {label: {en: After it was put away for a while, zh: 放了一段时间之后}, synonyms: {en: [in storage], zh: [闲置]}}
  burning smell:
    label: {en: burning smell, zh: 焦味}
    ask: {en: "Is there a burning smell?", zh: 有烧焦的气味吗？}
    names: {en: [smells hot], zh: [糊味]}
  needle age (hours):
    label: {en: needle use, zh: 机针使用时间}
    ask: {en: "About how many hours of sewing has this needle done?", zh: 这根机针大约缝了多少个小时？}
  last cleaned (months):
    label: {en: last cleaned, zh: 上次清洁}
    ask: {en: "How many months ago was the machine last cleaned and oiled?", zh: 上次清洁上油是几个月以前？}
candidates:
  Blunt needle: {label: {en: A blunt or bent needle, zh: 机针钝了或弯了}, advice: {en: Fit a new needle., zh: 换一根新机针。}}
  Wrong needle: {label: {en: The wrong needle for the fabric, zh: 机针与布料不匹配}, advice: {en: Use a needle made for this fabric., zh: 换用适合这种布料的机针。}}
  Top threaded wrongly: {label: {en: The top is threaded wrongly, zh: 面线穿错了}, advice: {en: Raise the presser foot and thread the top again., zh: 抬起压脚，重新穿面线。}}
  Bobbin in wrongly: {label: {en: The bobbin is in wrongly, zh: 梭芯没装好}, advice: {en: Take the bobbin out and refit it under its tension spring., zh: 取出梭芯重装，让底线卡进簧片。}}
  Tension too tight: {label: {en: The top tension is too tight, zh: 面线张力太紧}, advice: {en: Lower the top tension one number at a time., zh: 一格一格调松面线张力。}}
  Lint build-up: {label: {en: Lint under the needle plate, zh: 针板下积了毛絮}, advice: {en: Unplug it and brush out under the needle plate., zh: 拔掉电源，刷净针板下面。}}
  Feed dogs lowered: {label: {en: The feed dogs are lowered, zh: 送布牙降下去了}, advice: {en: Raise the feed dogs with the lever behind the free arm., zh: 用机身后面的拨杆升起送布牙。}}
  Timing out: {label: {en: The hook timing is out, zh: 旋梭错位}, advice: {en: Have the hook timing reset by a repairer., zh: 请维修师傅重新校对旋梭。}}
  Needs oil: {label: {en: The machine needs oil, zh: 机器缺油}, advice: {en: Oil the points shown in the manual., zh: 按说明书给各处上油。}}
  Worn motor or belt: {label: {en: A worn motor or belt, zh: 电机或皮带磨损}, advice: {en: Unplug it and have the motor and belt checked., zh: 拔掉电源，送修检查电机和皮带。}}
