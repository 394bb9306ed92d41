columns:
  leaf spots:
    ask: {en: "Are there spots on the leaves?", zh: 叶子上有斑点吗？}
    label: {en: leaf spots, zh: 叶斑}
    names: {en: [spots, blotches], zh: [斑点, 长斑]}
  leaf colour:
    ask: {en: "What colour are the affected leaves?", zh: 有问题的叶子是什么颜色？}
    label: {en: leaf colour, zh: 叶色}
    answers:
      green: {label: {en: Still green, zh: 还是绿的}}
      yellow: {label: {en: Yellow, zh: 发黄}, synonyms: {en: [yellowing, pale], zh: [黄叶]}}
      brown: {label: {en: Brown, zh: 褐色}, synonyms: {en: [scorched], zh: [焦枯]}}
      purple: {label: {en: Purple, zh: 发紫}, synonyms: {en: [purplish], zh: [紫色]}}
  part:
    ask: {en: "Which part of the plant is worst?", zh: 植株哪个部位最严重？}
    label: {en: part of the plant, zh: 部位}
    answers:
      bottom: {label: {en: The lower leaves, zh: 下部叶片}, synonyms: {en: [old leaves], zh: [老叶, 底部]}}
      top: {label: {en: The top, zh: 顶部}, synonyms: {en: [new growth, tips], zh: [新叶, 嫩梢]}}
      all over: {label: {en: The whole plant, zh: 整株}, synonyms: {en: [everywhere], zh: [全株]}}
  wilting:
    ask: {en: "Is the plant wilting?", zh: 植株有没有萎蔫？}
    label: {en: wilting, zh: 萎蔫}
    names: {en: [drooping, limp], zh: [发蔫, 打蔫]}
  curling:
    ask: {en: "Are the leaves curling?", zh: 叶子卷起来了吗？}
    label: {en: curling, zh: 卷叶}
    names: {en: [leaf roll], zh: [卷曲]}
  insects:
    ask: {en: "Can you see insects under the leaves?", zh: 叶子背面能看到虫子吗？}
    label: {en: insects, zh: 虫子}
    names: {en: [bugs, aphids, greenfly], zh: [蚜虫, 小虫]}
  fruit:
    ask: {en: "How does the fruit look?", zh: 果子看起来怎么样？}
    label: {en: fruit, zh: 果实}
    answers:
      fine: {label: {en: It looks healthy, zh: 果子正常}}
      brown patches: {label: {en: Brown patches, zh: 有褐色斑块}, synonyms: {en: [greasy marks], zh: [褐斑]}}
      black bottom: {label: {en: Black at the bottom, zh: 底部发黑}, synonyms: {en: [rotten end], zh: [脐部腐烂]}}
      split: {label: {en: Split skin, zh: 裂果}, synonyms: {en: [cracked], zh: [开裂]}}
  grown in:
    ask: {en: "Where are they growing?", zh: 番茄种在哪里？}
    label: {en: growing place, zh: 种植地点}
    answers:
      open ground: {label: {en: In the ground outside, zh: 露天地里}, synonyms: {en: [garden bed, allotment], zh: [菜地]}}
      greenhouse: {label: {en: In a greenhouse, zh: 大棚里}, synonyms: {en: [polytunnel], zh: [温室]}}
      pots: {label: {en: In pots, zh: 花盆里}, synonyms: {en: [containers, grow bags], zh: [盆栽]}}
  rainy:
    ask: {en: "Has it rained a lot lately?", zh: 最近雨水多吗？}
    label: {en: rain, zh: 多雨}
    names: {en: [wet weather], zh: [下雨]}
  waterings a week:
    ask: {en: "How many times a week do you water?", zh: 一周浇几次水？}
    label: {en: watering, zh: 浇水次数}
  temperature (°C):
    ask: {en: "How warm does it get in the daytime?", zh: 白天气温大概多少度？}
    label: {en: temperature, zh: 气温}
candidates:
  Early blight: {label: {en: Early blight, zh: 早疫病}, prior: 2, advice: {en: Remove the spotted leaves and mulch., zh: 摘掉病叶，覆盖地面。}}
  Late blight: {label: {en: Late blight, zh: 晚疫病}, advice: {en: Pull up and bin the plants., zh: 拔除病株并丢弃。}}
  Leaf mould: {label: {en: Leaf mould, zh: 叶霉病}, advice: {en: Ventilate and keep the leaves dry., zh: 加强通风，保持叶面干燥。}}
  Fusarium wilt: {label: {en: Fusarium wilt, zh: 枯萎病}, advice: {en: Remove the plant and rotate crops., zh: 拔除病株，注意轮作。}}
  Blossom end rot: {label: {en: Blossom end rot, zh: 脐腐病}, prior: 2, advice: {en: Water evenly., zh: 均匀浇水。}}
  Aphids: {label: {en: Aphids, zh: 蚜虫危害}, advice: {en: Spray with soapy water., zh: 喷肥皂水。}}
  Overwatering: {label: {en: Too much water, zh: 浇水过多}, prior: 2, advice: {en: Water less and check the drainage., zh: 少浇水，检查排水。}}
  Heat stress: {label: {en: Heat stress, zh: 高温危害}, advice: {en: Give shade and water deeply., zh: 遮阴并浇透水。}}
  Nitrogen shortage: {label: {en: Lack of nitrogen, zh: 缺氮}, advice: {en: Feed with a balanced fertiliser., zh: 追施均衡肥。}}
  Cold stress: {label: {en: Cold, zh: 低温冷害}, advice: {en: Cover the plants at night., zh: 夜间覆盖保温。}}
