columns:
  starter doubles:
    label: {en: starter doubles, zh: 酵种翻倍}
    ask: {en: "Does your starter double in size after a feed?", zh: 酵种喂养后能涨到两倍吗？}
    answers:
      yes: {en: [starter is active], zh: [酵种很活跃]}
      no: {en: [starter is sluggish], zh: [酵种涨不起来]}
  crumb:
    label: {en: crumb, zh: 内部组织}
    ask: {en: "What is the loaf like inside?", zh: 切开以后里面是什么样的？}
    answers:
      dense: {label: {en: Dense and tight, zh: 紧实没气孔}, synonyms: {en: [dense, heavy], zh: [紧实, 死面]}}
      gummy: {label: {en: Gummy or wet, zh: 湿黏}, synonyms: {en: [gummy, doughy], zh: [粘牙, 夹生]}}
      tunnels: {label: {en: A few huge holes, zh: 有几个大空洞}, synonyms: {en: [big holes], zh: [大洞]}}
      airy: {label: {en: Light and airy, zh: 松软均匀}, synonyms: {en: [airy, fluffy], zh: [蓬松]}}
  bulk (hours):
    label: {en: first rise, zh: 一发时间}
    ask: {en: "How many hours was the first rise (bulk ferment)?", zh: 第一次发酵用了几个小时？}
    names: {en: [bulk], zh: [基础发酵]}
  kitchen:
    label: {en: kitchen temperature, zh: 室温}
    ask: {en: "How warm was your kitchen?", zh: 发酵时厨房温度怎么样？}
    answers:
      cold: {label: {en: Cold (under 20°C), zh: 偏冷（20度以下）}, synonyms: {en: [chilly], zh: [很冷]}}
      mild: {label: {en: Comfortable (20 to 25°C), zh: 适中（20到25度）}, synonyms: {en: [room temperature], zh: [常温]}}
      warm: {label: {en: Hot (over 25°C), zh: 偏热（25度以上）}, synonyms: {en: [hot], zh: [很热]}}
  sticky:
    label: {en: sticky dough, zh: 面团粘手}
    ask: {en: "Was the dough very sticky when you shaped it?", zh: 整形的时候面团很粘手吗？}
    names: {en: [sticky], zh: [粘手]}
  spread:
    label: {en: spread out, zh: 摊开}
    ask: {en: "Did the dough spread out flat when you turned it out?", zh: 面团从发酵篮倒出来后摊开了吗？}
    answers:
      yes: {en: [pancake], zh: [摊成饼]}
      no: {en: [held its shape], zh: [保持形状]}
  sour:
    label: {en: very sour, zh: 很酸}
    ask: {en: "Does the bread taste very sour?", zh: 面包吃起来很酸吗？}
    names: {en: [sour, vinegary], zh: [酸味重]}
  crust:
    label: {en: crust, zh: 表皮}
    ask: {en: "What colour is the crust?", zh: 表皮是什么颜色？}
    answers:
      pale: {label: {en: Pale, zh: 发白}, synonyms: {en: [dull], zh: [不上色]}}
      golden: {label: {en: Golden brown, zh: 金黄}}
      dark: {label: {en: Very dark, zh: 很深}, synonyms: {en: [burnt], zh: [烤焦]}}
  lid:
    label: {en: lid or steam, zh: 加盖或蒸汽}
    ask: {en: "Did you bake it in a pot with a lid, or with steam?", zh: 烤的时候有没有加盖或者制造蒸汽？}
    names: {en: [dutch oven, steam], zh: [铸铁锅, 蒸汽]}
  cut warm:
    label: {en: cut while warm, zh: 趁热切}
    ask: {en: "Did you cut it while it was still warm?", zh: 是趁热切开的吗？}
    answers:
      no: {en: [let it cool], zh: [放凉]}
  flour:
    label: {en: flour, zh: 面粉}
    ask: {en: "Which flour did you mostly use?", zh: 主要用的是哪种面粉？}
    answers:
      bread: {label: {en: Strong bread flour, zh: 高筋面粉}, synonyms: {en: [strong white], zh: [高筋, 面包粉]}}
      plain: {label: {en: Plain flour, zh: 中筋面粉}, synonyms: {en: [all-purpose], zh: [中筋, 普通面粉]}}
      wholemeal: {label: {en: Wholemeal or rye, zh: 全麦或黑麦}, synonyms: {en: [whole wheat, rye], zh: [全麦, 黑麦]}}
candidates:
  starter:
    label: {en: A weak starter, zh: 酵种活力不足}
    advice: {en: "Feed it twice a day somewhere warm, and bake once it doubles in six hours.", zh: 放在温暖处每天喂两次，六小时内能翻倍再用。}
  under:
    label: {en: Under-proofed dough, zh: 发酵不足}
    advice: {en: Let the first rise go on until the dough has grown by half and jiggles., zh: 延长一发，等面团涨大一半、晃动有弹性再整形。}
  over:
    label: {en: Over-proofed dough, zh: 发酵过度}
    advice: {en: "Shorten the first rise, or use cooler water and less starter.", zh: 缩短一发时间，或降低水温、减少酵种用量。}
  gluten:
    label: {en: Too much water for the flour, zh: 水量过高、面筋不足}
    advice: {en: "Use strong flour, drop to 65% water and add two sets of folds.", zh: 换高筋粉，含水量降到65%，多折叠两次。}
  steam:
    label: {en: Not enough steam, zh: 蒸汽不足}
    advice: {en: Bake in a preheated pot with the lid on for the first 20 minutes., zh: 用预热好的铸铁锅，前20分钟加盖烤。}
  early:
    label: {en: Cut before it had set, zh: 切得太早}
    advice: {en: Cool it on a rack for at least two hours before slicing., zh: 在晾架上放凉至少两小时再切。}
