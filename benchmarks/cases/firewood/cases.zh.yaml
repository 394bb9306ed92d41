# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "你好，想买点壁炉烧的柴，能送货吗"
  task: delivery
  slots: {}
- text: "松木来两方，周六送"
  task: delivery
  slots: {wood: "pine", volume: 2, day: "2027-03-13"}
- text: "天冷了家里柴快烧完了，再给我拉一车呗"
  task: delivery
  slots: {}
- text: "订5个立方的混合柴，要帮忙码好"
  task: delivery
  slots: {wood: "mixed", volume: 5, stacking: true}
- text: "柏木送货上门"
  task: delivery
  slots: {wood: "macrocarpa"}
- text: "我明天上午十点开车去拿三袋松果"
  task: pickup
  slots: {product: "cones", bags: 3, day: "2027-03-09", time: "10:00"}
- text: "引火柴可以自己去你们那儿取吗"
  task: pickup
  slots: {product: "kindling"}
- text: "前天送的柴潮得很，根本点不着"
  task: problem
  slots: {issue: "wet", delivered_on: "2027-03-06"}
- text: "上回那批货我很不满意，得给个说法"
  task: problem
  slots: {}
- text: "后院有几棵核桃树，你们收吗"
  task: sell_timber
  slots: {species: "核桃树"}
- text: "手上有批原木想出掉，大概二十吨"
  task: sell_timber
  slots: {weight: 20}
- text: "壁炉漏烟你们能上门修吗"
  task: null
- text: "有没有煤气罐卖"
  task: null
- before:
    - "能送一车木柴过来吗"
  text: "桉树的吧"
  task: delivery
  slots: {wood: "gum"}
- before:
    - "我想订柴火"
  text: "哪种比较耐烧？"
  task: delivery
- before:
    - "能送一车木柴过来吗"
  text: "松木，三个立方"
  task: delivery
  slots: {wood: "pine", volume: 3}
- before:
    - "我想订柴火"
    - edit: {wood: "gum"}
  text: "先来两方半"
  task: delivery
  slots: {volume: 2.5}
- before:
    - "能送一车木柴过来吗"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
  text: "下周一"
  task: delivery
  slots: {day: "2027-03-15"}
- before:
    - "我想订柴火"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
  text: "刚说错了，要6立方"
  task: delivery
  slots: {volume: 6}
- before:
    - "能送一车木柴过来吗"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
  text: "送到 58 Avonhead Road"
  task: delivery
  slots: {address: "58 Avonhead Road"}
- before:
    - "我想订柴火"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
    - edit: {address: "27 Maidstone Road, Ilam"}
  text: "不用，卸门口就行"
  task: delivery
  slots: {stacking: false}
- before:
    - "能送一车木柴过来吗"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
    - edit: {address: "27 Maidstone Road, Ilam"}
  text: "那麻烦师傅帮忙码一下"
  task: delivery
  slots: {stacking: true}
- before:
    - "我想订柴火"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
    - edit: {address: "27 Maidstone Road, Ilam"}
    - edit: {stacking: true}
  text: "0223816540"
  task: delivery
  slots: {phone: "0223816540"}
- before:
    - "能送一车木柴过来吗"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
    - edit: {address: "27 Maidstone Road, Ilam"}
    - edit: {stacking: true}
    - edit: {phone: "021 555 0177"}
  text: "可以，下单吧"
  task: delivery
  then: confirmed
- before:
    - "我想订柴火"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
    - edit: {address: "27 Maidstone Road, Ilam"}
    - edit: {stacking: true}
    - edit: {phone: "021 555 0177"}
  text: "周四家里没人，周五送吧"
  task: delivery
  slots: {day: "2027-03-12"}
- before:
    - "能送一车木柴过来吗"
    - edit: {wood: "gum"}
    - edit: {volume: 4}
    - edit: {day: "2027-03-11"}
  text: "太贵了，不买了"
  task: null
- before:
    - "我想订柴火"
    - edit: {wood: "gum"}
  text: "有真人吗，我想直接问问"
  task: delivery
  then: handoff
- before:
    - "能先预留我自己来拿吗"
  text: "木砖，十袋"
  task: pickup
  slots: {product: "briquettes", bags: 10}
- before:
    - "我想到柴场自提"
    - edit: {product: "logs"}
  text: "两袋就够了"
  task: pickup
  slots: {bags: 2}
- before:
    - "能先预留我自己来拿吗"
    - edit: {product: "logs"}
    - edit: {bags: 6}
  text: "今天下午三点半"
  task: pickup
  slots: {day: "2027-03-08", time: "15:30"}
- before:
    - "我想到柴场自提"
    - edit: {product: "logs"}
    - edit: {bags: 6}
    - edit: {day: "2027-03-10"}
  text: "中午12点"
  task: pickup
  slots: {time: "12:00"}
- before:
    - "能先预留我自己来拿吗"
    - edit: {product: "logs"}
    - edit: {bags: 6}
    - edit: {day: "2027-03-10"}
    - edit: {time: "14:00"}
  text: "写李建国就行"
  task: pickup
  slots: {name: "李建国"}
- before:
    - "我想到柴场自提"
    - edit: {product: "logs"}
    - edit: {bags: 6}
    - edit: {day: "2027-03-10"}
    - edit: {time: "14:00"}
  text: "可以刷卡吗"
  task: pickup
- before:
    - "能先预留我自己来拿吗"
    - edit: {product: "logs"}
    - edit: {bags: 6}
    - edit: {day: "2027-03-10"}
    - edit: {time: "14:00"}
    - edit: {name: "张伟"}
  text: "再加两袋"
  task: pickup
  slots: {bags: 8}
- before:
    - "我想到柴场自提"
    - edit: {product: "logs"}
    - edit: {bags: 6}
    - edit: {day: "2027-03-10"}
    - edit: {time: "14:00"}
    - edit: {name: "张伟"}
  text: "嗯嗯没错"
  task: pickup
  then: confirmed
- before:
    - "我要投诉上次送的货"
  text: "订了四方，量下来只有三方"
  task: problem
  slots: {issue: "short_load"}
- before:
    - "送来的柴有问题"
    - edit: {issue: "short_load"}
  text: "3月2号送来的，发票号40981"
  task: problem
  slots: {delivered_on: "2027-03-02", invoice: "40981"}
- before:
    - "我要投诉上次送的货"
    - edit: {issue: "short_load"}
    - edit: {delivered_on: "2027-03-05"}
  text: "唉，第一次买就碰上这种事"
  task: problem
- before:
    - "送来的柴有问题"
    - edit: {issue: "short_load"}
    - edit: {delivered_on: "2027-03-05"}
    - edit: {invoice: "41266"}
  text: "把缺的给我补上就行"
  task: problem
  slots: {remedy: "replace"}
- before:
    - "我要投诉上次送的货"
    - edit: {issue: "short_load"}
    - edit: {delivered_on: "2027-03-05"}
    - edit: {invoice: "41266"}
    - edit: {remedy: "refund"}
  text: "我要找你们负责人"
  task: problem
  then: handoff
- before:
    - "送来的柴有问题"
    - edit: {issue: "short_load"}
    - edit: {delivered_on: "2027-03-05"}
    - edit: {invoice: "41266"}
    - edit: {remedy: "refund"}
    - edit: {email: "lina88@example.com"}
  text: "邮箱写错了，是lina86@example.com"
  task: problem
  slots: {email: "lina86@example.com"}
- before:
    - "你们收购树木吗"
  text: "是橡树"
  task: sell_timber
  slots: {species: "橡树"}
- before:
    - "我有木头想卖"
    - edit: {species: "柳树"}
  text: "估计一吨半"
  task: sell_timber
  slots: {weight: 1.5}
- before:
    - "你们收购树木吗"
    - edit: {species: "柳树"}
    - edit: {weight: 5}
  text: "还没呢"
  task: sell_timber
  slots: {felled: false}
- before:
    - "我有木头想卖"
    - edit: {species: "柳树"}
    - edit: {weight: 5}
    - edit: {felled: true}
  text: "家里人不同意，不卖了"
  task: null
