columns:
  texture:
    label: {en: texture, zh: 质地}
    ask: {en: "What is the texture like?", zh: 做出来是什么质地？}
    names: {en: [consistency], zh: [状态]}
    answers:
      runny: {label: {en: Runny, zh: 很稀}, synonyms: {en: [thin, liquid, "didn't set"], zh: [没凝固, 不成形]}}
      grainy: {label: {en: Grainy or lumpy, zh: 有颗粒或结块}, synonyms: {en: [curdled, gritty], zh: [豆腐渣, 疙瘩]}}
      slimy: {label: {en: Slimy or stringy, zh: 黏滑拉丝}, synonyms: {en: [ropy, gluey], zh: [拉丝, 黏糊糊]}}
      firm: {label: {en: Firm and smooth, zh: 凝固且细腻}, synonyms: {en: [thick, well set], zh: [浓稠, 凝固得很好]}}
  taste:
    label: {en: taste, zh: 味道}
    ask: {en: "How does it taste or smell? Don't taste it if it looks or smells spoiled.", zh: 尝起来或闻起来是什么味道？像是变质了就不要尝。}
    names: {en: [flavour, smell], zh: [气味, 口味]}
    answers:
      bland: {label: {en: "Bland, like milk", zh: 没酸味，像牛奶}, synonyms: {en: [not sour, milky], zh: [不酸, 很淡]}}
      pleasantly tangy: {label: {en: Pleasantly tangy, zh: 酸度正好}, synonyms: {en: [like normal yoghurt, mildly sour], zh: [微酸, 正常酸奶味]}}
      very sour: {label: {en: Very sour, zh: 特别酸}, synonyms: {en: [too sour, too tart], zh: [太酸]}}
      yeasty or bitter: {label: {en: Yeasty or bitter, zh: 有酒味或发苦}, synonyms: {en: [like beer, rancid], zh: [馊味, 苦味]}}
  starter:
    label: {en: starter, zh: 菌种}
    ask: {en: "What did you use as a starter?", zh: 你用什么做菌种？}
    names: {en: [culture], zh: [引子]}
    answers:
      shop yoghurt: {label: {en: Yoghurt from a shop, zh: 买来的酸奶}, synonyms: {en: [store-bought yogurt, supermarket yoghurt], zh: [市售酸奶, 超市的酸奶]}}
      powder: {label: {en: Powdered culture, zh: 菌粉}, synonyms: {en: [sachet, freeze-dried], zh: [发酵剂, 发酵粉]}}
      previous batch: {label: {en: Some of a previous batch, zh: 上一批留的酸奶}, synonyms: {en: [last batch], zh: [上次做的]}}
  milk:
    label: {en: kind of milk, zh: 奶的种类}
    ask: {en: "What kind of milk did you use?", zh: 用的是哪种奶？}
    answers:
      whole: {label: {en: Whole milk, zh: 全脂奶}, synonyms: {en: [full fat, full cream], zh: [全脂]}}
      skimmed: {label: {en: Skimmed or low-fat milk, zh: 脱脂或低脂奶}, synonyms: {en: [skim, semi-skimmed, low fat], zh: [脱脂, 低脂]}}
      plant: {label: {en: Plant milk, zh: 植物奶}, synonyms: {en: [soy, oat, almond, coconut], zh: [豆浆, 燕麦奶, 椰奶]}}
  scalded:
    label: {en: milk scalded, zh: 牛奶先煮过}
    ask: {en: "Did you heat the milk almost to the boil first?", zh: 做之前有没有先把奶加热到快沸腾？}
    names: {en: [scalded the milk, boiled the milk], zh: [煮过奶, 煮奶]}
  hot when added:
    label: {en: milk hot when the starter went in, zh: 加菌种时奶还烫}
    ask: {en: "Was the milk still hot (over 50 °C or 120 °F) when you added the starter?", zh: 加菌种的时候，奶还烫吗（超过50度）？}
    names: {en: [still hot], zh: [还很烫]}
    answers:
      "no": {en: [lukewarm, let it cool], zh: [放凉了, 温温的]}
  stayed warm:
    label: {en: stayed warm, zh: 全程保温}
    ask: {en: "Did it stay warm the whole time it was fermenting?", zh: 发酵期间一直保持温热吗？}
    names: {en: [kept warm], zh: [一直保温, 恒温]}
    answers:
      "no": {en: [went cold], zh: [中途凉了]}
  whey:
    label: {en: whey on top, zh: 乳清析出}
    ask: {en: "Is there a lot of yellowish liquid (whey) on top?", zh: 表面有很多淡黄色的水（乳清）吗？}
    names: {en: [whey, yellow liquid, separated], zh: [乳清, 黄水, 出水]}
  moved:
    label: {en: moved while setting, zh: 发酵时动过}
    ask: {en: "Was it stirred, shaken or moved while it was setting?", zh: 发酵过程中有没有搅拌、摇晃或者挪动过？}
    names: {en: [stirred, shaken, moved], zh: [搅过, 晃过, 挪过]}
    answers:
      "no": {en: [left it alone, undisturbed], zh: [一直静置]}
  sterilised:
    label: {en: equipment sterilised, zh: 器具消毒}
    ask: {en: "Did you sterilise the jars and spoons beforehand?", zh: 容器和勺子事先消毒了吗？}
    names: {en: [sterilised, sterilized, boiled the jars], zh: [消毒, 开水烫过]}
  incubation (hours):
    label: {en: fermenting time, zh: 发酵时间}
    ask: {en: "For how many hours did you leave it to ferment?", zh: 一共发酵了几个小时？}
    names: {en: [incubated, fermented], zh: [发酵了]}
candidates:
  Culture killed by heat: {label: {en: Hot milk killed the culture, zh: 奶太烫，菌被烫死了}, advice: {en: Discard the batch. Cool the milk to 43 °C before adding the starter., zh: 这批倒掉。下次等奶凉到43度再加菌种。}}
  Too cool: {label: {en: It was kept too cool, zh: 发酵温度太低}, advice: {en: Keep the batch at 40 to 45 °C., zh: 发酵时保持40到45度。}}
  Too short: {label: {en: It needed more time, zh: 发酵时间太短}, advice: {en: Give it at least six hours., zh: 至少发酵六小时。}}
  Too long: {label: {en: It fermented too long, zh: 发酵过头}, advice: {en: Chill it as soon as it sets., zh: 凝固后马上冷藏。}}
  Incubator too hot: {label: {en: It was kept too hot, zh: 发酵温度太高}, advice: {en: Keep the incubator below 46 °C., zh: 发酵温度不要超过46度。}}
  Tired starter: {label: {en: A worn-out starter, zh: 菌种活力不足}, advice: {en: Begin again with a fresh starter., zh: 换新菌种重做。}}
  No live cultures: {label: {en: The starter had no live cultures, zh: 引子里没有活菌}, advice: {en: Discard the batch and use a starter with live cultures., zh: 这批倒掉，改用含活菌的引子。}}
  Milk not scalded: {label: {en: The milk was not heated first, zh: 奶没有先加热}, advice: {en: Heat the milk to 85 °C first., zh: 先把奶加热到85度。}}
  Thin milk: {label: {en: The milk was too thin, zh: 奶不够浓}, advice: {en: Use whole milk or add milk powder., zh: 改用全脂奶，或加些奶粉。}}
  Plant milk: {label: {en: Plant milk that does not set, zh: 植物奶不易凝固}, advice: {en: Use plain soya milk or add a thickener., zh: 改用纯豆浆，或加增稠剂。}}
  Disturbed: {label: {en: It was disturbed while setting, zh: 凝固时受到晃动}, advice: {en: Leave the jars still until they set., zh: 凝固之前不要动容器。}}
  Contamination: {label: {en: Contamination, zh: 杂菌污染}, advice: {en: Discard the batch and sterilise everything., zh: 整批倒掉，器具全部消毒。}}
