columns:
  losing feathers:
    ask: {en: "Are they losing feathers?", zh: 鸡在掉毛吗？}
    label: {en: losing feathers, zh: 掉毛}
    names: {en: [bald patches, moulting], zh: [脱毛, 换羽]}
  sitting in nest:
    ask: {en: "Is a hen sitting in the nest box all day?", zh: 有没有鸡整天趴在窝里不出来？}
    label: {en: sitting in the nest, zh: 趴窝}
    names: {en: [broody], zh: [抱窝]}
  free range:
    ask: {en: "Do they roam freely during the day?", zh: 白天是放出来散养的吗？}
    label: {en: free range, zh: 散养}
    names: {en: [roam], zh: [放养]}
    answers:
      "no": {en: [kept in a run], zh: [圈养]}
  predator:
    ask: {en: "Has a predator been near the coop lately?", zh: 最近有没有野兽或者猫狗来骚扰过？}
    label: {en: predator, zh: 天敌骚扰}
    names: {en: [fox, hawk], zh: [黄鼠狼, 野狗]}
  panting:
    ask: {en: "Are they panting?", zh: 鸡有没有张着嘴喘气？}
    label: {en: panting, zh: 喘气}
    names: {en: [breathing hard], zh: [张嘴呼吸]}
  mites:
    ask: {en: "Can you find mites on the perches or on the birds?", zh: 栖架上或者鸡身上能找到螨虫吗？}
    label: {en: mites, zh: 螨虫}
    names: {en: [lice, bugs], zh: [鸡虱, 鸡螨]}
  comb:
    ask: {en: "What colour are their combs?", zh: 鸡冠是什么颜色？}
    label: {en: comb, zh: 鸡冠}
    answers:
      red: {label: {en: Bright red, zh: 鲜红}, synonyms: {zh: [红润]}}
      pale: {label: {en: Pale, zh: 发白}, synonyms: {en: [light pink, faded], zh: [苍白]}}
      purple: {label: {en: Dark or purple, zh: 发紫发暗}, synonyms: {en: [bluish], zh: [紫色]}}
  droppings:
    ask: {en: "What do their droppings look like?", zh: 鸡粪是什么样的？}
    label: {en: droppings, zh: 粪便}
    names: {en: [poo, poop], zh: [鸡粪, 鸡屎]}
    answers:
      normal: {label: {en: Firm and normal, zh: 正常成形}, synonyms: {en: [solid], zh: [成形]}}
      runny: {label: {en: Runny, zh: 稀便}, synonyms: {en: [watery, diarrhoea], zh: [拉稀]}}
      worms: {label: {en: With worms in, zh: 里面有虫}, synonyms: {en: [roundworms], zh: [蛔虫]}}
  feed:
    ask: {en: "What do you mainly feed them?", zh: 平时主要喂什么？}
    label: {en: feed, zh: 饲料}
    names: {en: [food, diet], zh: [鸡食]}
    answers:
      layer pellets: {label: {en: Layer pellets, zh: 蛋鸡饲料}, synonyms: {en: [layer feed, layers mash], zh: [全价料]}}
      mixed grain: {label: {en: Mixed grain, zh: 杂粮}, synonyms: {en: [corn, wheat], zh: [玉米, 稻谷]}}
      kitchen scraps: {label: {en: Kitchen scraps, zh: 剩饭剩菜}, synonyms: {en: [leftovers], zh: [厨余]}}
  onset:
    ask: {en: "Did the eggs stop suddenly or gradually?", zh: 是突然不下的，还是慢慢变少的？}
    label: {en: how it began, zh: 停产快慢}
    answers:
      suddenly: {label: {en: Suddenly, zh: 突然停的}, synonyms: {en: [overnight, all at once], zh: [一下子]}}
      gradually: {label: {en: Gradually, zh: 慢慢变少}, synonyms: {en: [slowly], zh: [逐渐]}}
  age (months):
    ask: {en: "How many months old are the hens?", zh: 鸡有几个月大了？}
    label: {en: age, zh: 月龄}
  daylight (hours):
    ask: {en: "About how many hours of light do they get a day?", zh: 每天大概有几个小时的光照？}
    label: {en: daylight, zh: 光照}
    names: {en: [light], zh: [日照]}
candidates:
  Moult: {prior: 3, label: {en: The yearly moult, zh: 换羽期}, advice: {en: Give extra protein and wait for the new feathers., zh: 多补蛋白质，等新羽毛长齐。}}
  Short days: {prior: 6, label: {en: Short days, zh: 光照不足}, advice: {en: Wait for longer days or add a morning light., zh: 等白天变长，或者早上补光。}}
  Broodiness: {prior: 2, label: {en: Broodiness, zh: 抱窝}, advice: {en: Collect eggs often and keep her out of the nest for a few days., zh: 勤捡蛋，几天内别让它进窝。}}
  Old age: {prior: 4, label: {en: Old age, zh: 年纪大了}, advice: {en: Expect fewer eggs and consider adding pullets., zh: 蛋少是正常的，可以添几只青年鸡。}}
  Red mite: {prior: 4, label: {en: Red mite, zh: 红螨}, advice: {en: Clean and treat the coop and repeat after a week., zh: 清理鸡舍并除螨，一周后再做一次。}}
  Worms: {prior: 3, label: {en: Worms, zh: 肠道寄生虫}, advice: {en: Ask a vet about a wormer and egg withdrawal times., zh: 向兽医咨询驱虫药和休药期。}}
  Poor diet: {prior: 4, label: {en: A poor diet, zh: 营养不足}, advice: {en: Switch to a complete layer feed and offer oyster shell., zh: 换成蛋鸡全价料，补些贝壳粉。}}
  A fright: {prior: 1, label: {en: A fright, zh: 受了惊吓}, advice: {en: Secure the run and give them two quiet weeks., zh: 加固鸡圈，让它们安静休养两周。}}
  Heat stress: {prior: 3, label: {en: Heat stress, zh: 热应激}, advice: {en: Give shade and cool water at once. Call a vet if a hen is weak., zh: 马上遮阴、给凉水，鸡发蔫就找兽医。}}
  Hidden nest: {prior: 1, label: {en: A hidden nest, zh: 把蛋下在别处}, advice: {en: Search the garden and keep them in until midday., zh: 在院子里找找，中午以后再放出来。}}
