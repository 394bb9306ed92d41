columns:
  smoke:
    ask: {en: "When does smoke come into the room?", zh: 什么时候会往屋里冒烟？}
    label: {en: smoke in the room, zh: 屋里冒烟}
    names: {en: [smoke], zh: [倒烟]}
    answers:
      on lighting: {label: {en: Only when I light it, zh: 只在点火时}, synonyms: {en: [at start-up, when lighting], zh: [刚点火, 生火的时候]}}
      on reloading: {label: {en: When I open the door to add wood, zh: 开门添柴时}, synonyms: {en: [when refuelling, when reloading], zh: [加柴的时候, 开炉门]}}
      constantly: {label: {en: The whole time it burns, zh: 烧的时候一直冒}, synonyms: {en: [smokes all the time], zh: [一直冒烟]}}
      no smoke: {label: {en: Never, zh: 从不冒烟}, synonyms: {en: [doesn't smoke], zh: [不冒烟, 没有烟]}}
  flames:
    ask: {en: "How does the fire burn once it is lit?", zh: 点着以后火烧得怎么样？}
    label: {en: flames, zh: 火势}
    names: {en: [fire], zh: [火苗]}
    answers:
      steady: {label: {en: Bright and steady, zh: 明亮稳定}, synonyms: {en: [burns normally], zh: [烧得正常]}}
      lazy: {label: {en: Weak and sluggish, zh: 火小无力}, synonyms: {en: [smoulders, low flames], zh: [烧不旺, 闷烧]}}
      goes out: {label: {en: It goes out, zh: 会熄灭}, synonyms: {en: [going out, won't stay lit], zh: [熄火, 灭了]}}
      roaring: {label: {en: Too fast and fierce, zh: 又猛又快}, synonyms: {en: [roaring, burns too fast], zh: [火太旺, 烧得太快]}}
  glass blackens:
    ask: {en: "Does the door glass turn black quickly?", zh: 炉门玻璃很快就会熏黑吗？}
    label: {en: black glass, zh: 玻璃熏黑}
    names: {en: [glass blackens, sooty glass], zh: [玻璃发黑, 玻璃变黑]}
    answers:
      "no": {en: [glass stays clear], zh: [玻璃很干净]}
  logs hiss:
    ask: {en: "Do the logs hiss or bubble at the ends as they burn?", zh: 木柴烧的时候会滋滋响或者两头冒水泡吗？}
    label: {en: hissing logs, zh: 木柴滋滋响}
    names: {en: [logs hiss, wood sizzles], zh: [木柴冒水, 冒水泡]}
  weather:
    ask: {en: "In what weather is it worst?", zh: 什么天气时问题最严重？}
    label: {en: weather, zh: 天气}
    answers:
      windy: {label: {en: On windy days, zh: 刮风天}, synonyms: {en: [windy, gusts], zh: [刮风, 风大]}}
      cold: {label: {en: On very cold days, zh: 特别冷的天}, synonyms: {en: [frosty, freezing], zh: [天冷, 降温]}}
      mild: {label: {en: "On mild, still days", zh: 暖和无风的天}, synonyms: {en: [warm days, calm days], zh: [天暖, 没风]}}
      any weather: {label: {en: The weather makes no difference, zh: 和天气无关}, synonyms: {en: [all weathers], zh: [什么天气都一样]}}
  window helps:
    ask: {en: "Does it burn better if you open a window in the room?", zh: 打开房间的窗户后会烧得好一些吗？}
    label: {en: an open window helps, zh: 开窗有改善}
    names: {en: [better with a window open], zh: [开窗就好]}
  air control:
    ask: {en: "Where do you usually set the air control?", zh: 风门平时开多大？}
    label: {en: air control, zh: 风门}
    names: {en: [air vent, damper], zh: [进风口]}
    answers:
      fully open: {label: {en: Fully open, zh: 全开}, synonyms: {en: [wide open], zh: [开到最大]}}
      half open: {label: {en: About half open, zh: 开一半}, synonyms: {en: [halfway], zh: [半开]}}
      nearly closed: {label: {en: Closed or nearly closed, zh: 关着或基本关着}, synonyms: {en: [shut, turned right down], zh: [关到最小]}}
  debris falls:
    ask: {en: "Do soot, twigs or other bits fall into the stove from above?", zh: 有烟灰块、树枝之类的东西从上面掉进炉膛吗？}
    label: {en: falling debris, zh: 烟囱掉东西}
    names: {en: [soot falls, twigs fall], zh: [掉渣, 掉烟灰]}
  door seals:
    ask: {en: "Does the stove door close tightly?", zh: 炉门关得严吗？}
    label: {en: tight door, zh: 炉门严实}
    names: {en: [door seals, door closes tightly], zh: [炉门密封]}
    answers:
      "no": {en: [door is loose, gap round the door], zh: [关不严, 炉门漏风]}
  last swept (months):
    ask: {en: "How many months ago was the chimney last swept?", zh: 上次清理烟囱是几个月前？}
    label: {en: time since the last sweep, zh: 上次清烟囱}
    names: {en: [swept, chimney cleaned], zh: [通烟囱, 扫烟囱]}
candidates:
  Wet wood: {label: {en: Wet wood, zh: 木柴太湿}, prior: 3, advice: {en: Burn wood with under 20% moisture., zh: 改烧含水率低于20%的干柴。}}
  Sooted flue: {label: {en: A flue narrowed by soot, zh: 烟道积灰}, prior: 2, advice: {en: Stop using the stove until the chimney is swept., zh: 清理烟囱之前不要再用炉子。}}
  Bird's nest: {label: {en: A bird's nest in the flue, zh: 烟道里有鸟窝}, advice: {en: Do not light the stove. Have a sweep clear the flue and fit a guard., zh: 不要点火，请人疏通烟道并加装防鸟网。}}
  Cold flue: {label: {en: A cold flue, zh: 烟道太冷}, advice: {en: Warm the flue first and light the fire from the top., zh: 先预热烟道，再从柴堆顶部点火。}}
  Downdraught: {label: {en: A downdraught, zh: 烟囱倒灌风}, advice: {en: Ask an installer about a cowl or a taller flue., zh: 请安装师傅加装防风帽或加高烟囱。}}
  Airtight room: {label: {en: Too little air in the room, zh: 房间进气不足}, advice: {en: Turn off extractor fans and have an air vent fitted., zh: 关掉排风扇，并给房间加装进气口。}}
  Air turned down: {label: {en: The air turned too far down, zh: 风门关得太小}, advice: {en: Open the air control until the flames are lively., zh: 开大风门，直到火苗旺起来。}}
  Worn door rope: {label: {en: A worn door rope, zh: 炉门密封绳老化}, advice: {en: Replace the door rope., zh: 更换炉门密封绳。}}
  Too much draught: {label: {en: Too much draught, zh: 烟囱抽力过大}, advice: {en: Ask an installer about a draught stabiliser., zh: 请安装师傅加装抽力调节器。}}
  Slipped baffle: {label: {en: A slipped baffle plate, zh: 挡火板移位}, advice: {en: Let the stove cool and refit the baffle plate., zh: 等炉子冷却后装好挡火板。}}
  Weak draught: {label: {en: A weak draught in mild weather, zh: 天暖时抽力不足}, advice: {en: Use more kindling and burn a small hot fire., zh: 多放引火柴，少量添柴并把火烧旺。}}
  Clogged cowl: {label: {en: A clogged cowl, zh: 烟囱帽堵塞}, advice: {en: Stop using the stove until the cowl is cleaned., zh: 清理烟囱帽之前不要再用炉子。}}
