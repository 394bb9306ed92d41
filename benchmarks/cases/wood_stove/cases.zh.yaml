# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "老家的取暖炉今年老出毛病，想问问啥原因"
  task: diagnose
- text: "柴炉一加柴烟就往屋里扑，呛死了"
  task: diagnose
  answers: {"smoke": "on reloading"}
- text: "民宿的真火壁炉火一直很小，玻璃一会儿就黑了"
  task: diagnose
  answers: {"flames": "lazy", "glass blackens": "yes"}
- text: "风门都开到最大了，炉子还是烧一会就灭"
  task: diagnose
  answers: {"air control": "fully open", "flames": "goes out"}
- text: "一刮大风炉子就不好使"
  task: diagnose
  answers: {"weather": "windy"}
- text: "烤红薯要烤多长时间"
  task: null
- before: ["我的柴火炉出问题了"]
  text: "3个月"
  task: diagnose
  answers: {"last swept (months)": "..5"}
- before: ["帮我看看炉子怎么回事"]
  text: "半年前找人通过一次"
  task: diagnose
  answers: {"last swept (months)": "5..7"}
- before: ["壁炉不好烧"]
  text: "装上三年了，一回都没清过"
  task: diagnose
  answers: {"last swept (months)": "20.."}
- before: ["我的柴火炉出问题了"]
  text: "一年多点吧"
  task: diagnose
  answers: {"last swept (months)": "10..20"}
- before: ["帮我看看炉子怎么回事"]
  text: "房子是租的，这个真不知道"
  task: diagnose
  answers: {"last swept (months)": "unknown"}
- before: ["壁炉不好烧", {click: unknown}]
  text: "就刚生火那一阵，过几分钟就不冒了"
  task: diagnose
  answers: {"smoke": "on lighting"}
- before: ["我的柴火炉出问题了", {click: unknown}]
  text: "从头冒到尾"
  task: diagnose
  answers: {"smoke": "constantly"}
- before: ["帮我看看炉子怎么回事", {click: unknown}]
  text: "往里续柴火的时候"
  task: diagnose
  answers: {"smoke": "on reloading"}
- before: ["壁炉不好烧", {click: unknown}]
  text: "屋里倒是没烟，就是火烧不旺"
  task: diagnose
  answers: {"smoke": "no smoke", "flames": "lazy"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}]
  text: "挺正常的"
  task: diagnose
  answers: {"flames": "steady"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}]
  text: "半死不活的，就一点小火苗"
  task: diagnose
  answers: {"flames": "lazy"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}]
  text: "呼呼的，一炉柴十来分钟就没了"
  task: diagnose
  answers: {"flames": "roaring"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}]
  text: "人一走开就息火了"
  task: diagnose
  answers: {"flames": "goes out"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "刮北风的时候"
  task: diagnose
  answers: {"weather": "windy"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "啥天都这样"
  task: diagnose
  answers: {"weather": "any weather"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}]
  text: "三九天零下二十几度那会儿最厉害"
  task: diagnose
  answers: {"weather": "cold"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "是的"
  task: diagnose
  answers: {"glass blackens": "yes"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "头天擦完第二天就看不见火了"
  task: diagnose
  answers: {"glass blackens": "yes"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "不会，烧了一冬还挺透亮"
  task: diagnose
  answers: {"glass blackens": "no"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "全开"
  task: diagnose
  answers: {"air control": "fully open"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "为了省柴，就留一条小缝"
  task: diagnose
  answers: {"air control": "nearly closed"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "风门在哪儿？"
  task: diagnose
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "没有"
  task: diagnose
  answers: {"debris falls": "no"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "有，前两天还掉下来几根干草和鸟毛"
  task: diagnose
  answers: {"debris falls": "yes"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "没见掉过东西，倒是炉门有点关不严"
  task: diagnose
  answers: {"debris falls": "no", "door seals": "no"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "嗯嗯，会的"
  task: diagnose
  answers: {"logs hiss": "yes"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "不响，柴都晒了两年了"
  task: diagnose
  answers: {"logs hiss": "no"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "木头两头直往外冒白沫"
  task: diagnose
  answers: {"logs hiss": "yes"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "太冷了没试过"
  task: diagnose
  answers: {"window helps": "unknown"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "开不开都一个样"
  task: diagnose
  answers: {"window helps": "no"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "还真是，窗户一开火就起来了"
  task: diagnose
  answers: {"window helps": "yes"}
- before: ["帮我看看炉子怎么回事", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "严实着呢"
  task: diagnose
  answers: {"door seals": "yes"}
- before: ["壁炉不好烧", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "门有点变形，关上还能塞进一根筷子"
  task: diagnose
  answers: {"door seals": "no"}
- before: ["我的柴火炉出问题了", {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}, {click: unknown}]
  text: "怎么判断严不严啊"
  task: diagnose
