# now: Monday 2027-03-08 10:00 UTC (--now 2027-03-08T10:00)
- text: "老板，有份文件要印一下"
  task: "order_prints"
  slots: {}
- text: "两千张宣传单，周五来拿"
  task: "order_prints"
  slots: {"quantity": 2000, "product": "flyers", "collect_day": "2027-03-12"}
- text: "名片快发完了，得补一批"
  task: "order_prints"
  slots: {"product": "business_cards"}
- text: "海报20张 单面 要光面的"
  task: "order_prints"
  slots: {"product": "posters", "quantity": 20, "double_sided": false, "finish": "gloss"}
- text: "请问条幅在这里订吗"
  task: "order_banner"
  slots: {}
- text: "要一条五米的横幅，上面写“欢迎新同学”"
  task: "order_banner"
  slots: {"length": 5, "wording": "欢迎新同学"}
- text: "公司开年会，想在舞台上方拉条标语"
  task: "order_banner"
  slots: {}
- text: "上周在你们家印的东西不对啊"
  task: "report_problem"
  slots: {}
- text: "P44102这单质量不行，给我退款"
  task: "report_problem"
  slots: {"order_number": "P44102", "remedy": "refund"}
- text: "班服能不能印字"
  task: null
- text: "你们卖打印机墨盒吗"
  task: null
- text: "今天会下雨不"
  task: null
- text: "店里还招学徒吗"
  task: null
- text: "有真人客服在吗？"
  task: null
  then: "handoff"
- before:
    - "我想印点东西"
  text: "宣传册"
  task: "order_prints"
  slots: {"product": "booklets"}
- before:
    - "我想印点东西"
  text: "印名片，三百张"
  task: "order_prints"
  slots: {"product": "business_cards", "quantity": 300}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
  text: "先来一千五吧"
  task: "order_prints"
  slots: {"quantity": 1500}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
  text: "印1000份的话有优惠吗"
  task: "order_prints"
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
  text: "单面就行"
  task: "order_prints"
  slots: {"double_sided": false}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
  text: "刚才说错了，是800份"
  task: "order_prints"
  slots: {"quantity": 800}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
  text: "周三上午十点半过去拿"
  task: "order_prints"
  slots: {"collect_day": "2027-03-10", "collect_time": "10:30"}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
  text: "现在还说不准"
  task: "order_prints"
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
  text: "下午4点"
  task: "order_prints"
  slots: {"collect_time": "16:00"}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
  text: "sheji01@example.com"
  task: "order_prints"
  slots: {"email": "sheji01@example.com"}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
    - edit: {"email": "xiaoyu@example.com"}
  text: "好的，下单吧"
  task: "order_prints"
  then: "confirmed"
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
    - edit: {"email": "xiaoyu@example.com"}
  text: "别的都对，哑光换成亮面"
  task: "order_prints"
  slots: {"finish": "gloss"}
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
    - edit: {"quantity": 500}
    - edit: {"double_sided": true}
    - edit: {"collect_day": "2027-03-12"}
    - edit: {"collect_time": "15:00"}
    - edit: {"email": "xiaoyu@example.com"}
  text: "能开发票吗"
  task: "order_prints"
- before:
    - "我想印点东西"
    - edit: {"product": "flyers"}
  text: "不印了，领导说用电子版"
  task: null
- before:
    - "我想做一条横幅"
  text: "四米五"
  task: "order_banner"
  slots: {"length": 4.5}
- before:
    - "我想做一条横幅"
  text: "量了一下是240厘米"
  task: "order_banner"
  slots: {"length": 2.4}
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
  text: "第二种"
  task: "order_banner"
  slots: {"material": "mesh"}
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
  text: "绸布的淋雨会掉色吗"
  task: "order_banner"
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
  text: "就写热烈庆祝建校三十周年"
  task: "order_banner"
  slots: {"wording": "热烈庆祝建校三十周年"}
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
  text: "稍等，我问下同事"
  task: "order_banner"
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "春季特卖"}
  text: "打吧"
  task: "order_banner"
  slots: {"eyelets": true}
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "春季特卖"}
    - edit: {"eyelets": true}
  text: "送到中山北路156号3楼，电话13722450918"
  task: "order_banner"
  slots: {"address": "中山北路156号3楼", "phone": "13722450918"}
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "春季特卖"}
    - edit: {"eyelets": true}
    - edit: {"address": "文化路22号"}
  text: "打我手机 186 0123 4477"
  task: "order_banner"
  slots: {"phone": "186 0123 4477"}
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "春季特卖"}
    - edit: {"eyelets": true}
    - edit: {"address": "文化路22号"}
    - edit: {"phone": "+8613800138000"}
  text: "核对过了，没错"
  task: "order_banner"
  then: "confirmed"
- before:
    - "我想做一条横幅"
    - edit: {"length": 3}
    - edit: {"material": "vinyl"}
    - edit: {"wording": "春季特卖"}
    - edit: {"eyelets": true}
    - edit: {"address": "文化路22号"}
    - edit: {"phone": "+8613800138000"}
  text: "三米有点短，做四米的"
  task: "order_banner"
  slots: {"length": 4}
- before:
    - "我的订单有问题"
  text: "单号是P60215"
  task: "report_problem"
  slots: {"order_number": "P60215"}
- before:
    - "我的订单有问题"
    - edit: {"order_number": "P31877"}
  text: "裁歪了，边上的字少了一半"
  task: "report_problem"
  slots: {"problem": "裁歪了，边上的字少了一半"}
- before:
    - "我的订单有问题"
    - edit: {"order_number": "P31877"}
  text: "叫你们店长来跟我说"
  task: "report_problem"
  then: "handoff"
- before:
    - "我的订单有问题"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "页码顺序错了"}
  text: "重新给我印一批吧"
  task: "report_problem"
  slots: {"remedy": "reprint"}
- before:
    - "我的订单有问题"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "页码顺序错了"}
  text: "唉，都是老顾客了"
  task: "report_problem"
- before:
    - "我的订单有问题"
    - edit: {"order_number": "P31877"}
    - edit: {"problem": "页码顺序错了"}
    - edit: {"remedy": "reprint"}
  text: "我叫吴晓彤"
  task: "report_problem"
  slots: {"name": "吴晓彤"}
