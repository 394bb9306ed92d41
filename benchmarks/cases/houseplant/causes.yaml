columns:
  leaves:
    ask: {en: What do the unhealthy leaves look like?, zh: 不健康的叶子是什么样子？}
    label: {en: leaves, zh: 叶子}
    answers:
      yellow: {label: {en: Turning yellow, zh: 发黄}, synonyms: {en: [yellow], zh: [变黄]}}
      brown: {label: {en: Brown and crispy, zh: 焦枯发褐}, synonyms: {en: [brown tips, crispy], zh: [焦边, 干枯]}}
      pale: {label: {en: Pale or faded, zh: 颜色变浅}, synonyms: {en: [bleached], zh: [发白]}}
      speckled: {label: {en: Covered in tiny dots, zh: 有很多小斑点}, synonyms: {en: [speckled], zh: [斑点]}}
  soil:
    ask: {en: Push a finger into the soil. How does it feel?, zh: 把手指插进土里，感觉怎么样？}
    label: {en: soil, zh: 盆土}
    names: {en: [compost], zh: [土壤]}
    answers:
      wet: {label: {en: Wet, zh: 很湿}, synonyms: {en: [soggy], zh: [湿透]}}
      damp: {label: {en: Slightly damp, zh: 微微潮湿}, synonyms: {en: [moist], zh: [有点潮]}}
      dry: {label: {en: Dry, zh: 很干}, synonyms: {en: [bone dry], zh: [干透]}}
  watering:
    ask: {en: How often do you water it?, zh: 你多久浇一次水？}
    label: {en: watering, zh: 浇水}
    answers:
      often: {label: {en: Several times a week, zh: 一周好几次}, synonyms: {en: [every day], zh: [每天]}}
      weekly: {label: {en: About once a week, zh: 大约一周一次}, synonyms: {en: [weekly], zh: [每周]}}
      rarely: {label: {en: Every two weeks or less often, zh: 两周或更久一次}, synonyms: {en: [rarely], zh: [很少浇]}}
  drainage:
    ask: {en: Does the pot have drainage holes in the bottom?, zh: 花盆底部有排水孔吗？}
    label: {en: drainage holes, zh: 排水孔}
  light:
    ask: {en: How much light does it get where it stands?, zh: 它放的位置光线怎么样？}
    label: {en: light, zh: 光线}
    answers:
      sun: {label: {en: Direct sun, zh: 阳光直射}, synonyms: {en: [full sun], zh: [暴晒]}}
      bright: {label: {en: Bright but indirect, zh: 明亮但不直晒}, synonyms: {en: [indirect light], zh: [散射光]}}
      dim: {label: {en: Not much light, zh: 比较阴暗}, synonyms: {en: [dark, shady], zh: [很暗]}}
  drooping:
    ask: {en: Is the plant drooping?, zh: 植株有没有发蔫下垂？}
    label: {en: drooping, zh: 发蔫}
    names: {en: [wilting], zh: [蔫了, 下垂]}
  webs:
    ask: {en: Can you see fine webs or tiny bugs under the leaves?, zh: 叶子背面能看到细丝网或小虫子吗？}
    label: {en: webs or bugs, zh: 丝网或虫子}
    names: {en: [webs, bugs], zh: [虫子, 蜘蛛网]}
  smell:
    ask: {en: Does the pot smell musty or rotten?, zh: 盆里有霉味或腐烂的味道吗？}
    label: {en: bad smell, zh: 异味}
    names: {en: [smell], zh: [霉味, 臭味]}
  leggy:
    ask: {en: "Are the stems growing long and thin, with big gaps between the leaves?", zh: 茎是不是长得又细又长，叶子间隔很大？}
    label: {en: leggy stems, zh: 徒长}
    names: {en: [leggy], zh: [又细又长]}
  roots_out:
    ask: {en: Are roots poking out of the pot?, zh: 有根从花盆里钻出来吗？}
    label: {en: roots poking out, zh: 根钻出盆}
    names: {en: [roots showing], zh: [根长出来]}
candidates:
  overwatering:
    label: {en: Too much water, zh: 浇水过多}
    prior: 2
    advice: {en: "Let the soil dry, trim any mushy roots, and use a pot that drains.", zh: 让土干一干，剪掉烂根，换一个能排水的盆。}
  underwatering:
    label: {en: Too little water, zh: 缺水}
    advice: {en: "Soak the pot for half an hour, then water whenever the top inch is dry.", zh: 浸盆半小时，以后表土干了就浇透。}
  low_light:
    label: {en: Too little light, zh: 光照不足}
    advice: {en: Move it nearer a window and pinch back the long stems., zh: 挪到靠窗的位置，剪短徒长的枝条。}
  sun_scorch:
    label: {en: Sun scorch, zh: 晒伤}
    advice: {en: Move it back from the glass and cut off the worst leaves., zh: 搬离窗边，剪掉晒伤严重的叶子。}
  spider_mites:
    label: {en: Spider mites, zh: 红蜘蛛}
    advice: {en: "Keep it away from other plants, shower it, and use insecticidal soap weekly.", zh: 先隔离，冲洗叶片，每周喷一次杀螨剂。}
  pot_bound:
    label: {en: It has outgrown its pot, zh: 盆太小，根长满了}
    advice: {en: Repot it one size up in fresh compost., zh: 换大一号的盆和新土。}
