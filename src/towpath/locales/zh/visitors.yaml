# What simulated visitors say. Each takes one wording of a list at random.
say:
  request: ["我想{task}", "能帮我{task}吗？"]
  question: ["能介绍一下{topic}吗？", "我想了解{topic}", "{topic}是怎样的？"]
  section: ["{title}的{heading}"]
  value: ["{value}", "{value}", "{value}吧"]
  text: ["{value}"]
  named: ["{slot}是{value}"]
  joined: ["{first}，{second}"]
  correction: ["不好意思，{slot}应该是{value}", "把{slot}改成{value}", "不对，{slot}是{value}"]
  agree: [是的, 对，没问题, 确认]
  cancel: [不是，取消, 取消]
  event: ["{when}{topic}"]
  no_event: [想不起别的了, 跳过这个]
  digression:
    - 今天天气怎么样？
    - 昨晚的比赛谁赢了？
    - 有什么好看的电影？
    - 珠穆朗玛峰有多高？
    - 等一下，有人敲门
    - 你是机器人吗？

# Babel's pattern for each type.
formats: {date: "y年M月d日", time: "ah点mm分", datetime: "y年M月d日ah点mm分", month: "y年M月"}

# For a text slot whose examples show no value: the first kind that its name or label matches.
texts:
  - {match: 'name\b|姓名|名字|称呼|联系人', values: [王芳, 陈建国, 刘思远, 赵敏]}
  - {match: 'city|place|origin|destination|location|城市|地点|出发地|目的地', values: [南京, 西安, 青岛, 厦门]}
  - {match: 'address|地址', values: [中山路12号, 人民路40号, 建设大道7号]}
  - {match: 'number|\bid\b|code|order|account|单号|编号|账号', values: [A48213, B70592, K31864]}
  - {match: '', values: [和上次一样, 是从左边开始的, 蓝色的大号那个]}
email: [wangfang@example.com, chen.jg@example.org, siyuan@example.net]
phone: ["+8613800138000", "+8613900139000", "+8613700137000"]
url: ["https://example.com/shop", "https://example.org/about"]
