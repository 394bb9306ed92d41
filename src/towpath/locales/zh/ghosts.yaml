# The keys are those of ../en/ghosts.yaml.
limit: 60
pushy: [机不可失, 限时, 抓紧, 最后机会, 立即购买, 千万别错过, 超值, 你应该, 不买后悔]

visitor: "^(?:让)?(?:访客|用户|客户|读者|新?员工)(?:应该|已经|已)?"
second: "[，,]并?(?:且|也|还).*"
persons: {我们: 你们, 本店: 你们店, 本公司: 你们公司, 他们: 我, 自己: 我}

title_persons: {我们: 你们, 您: 我}

subjects:
  - {match: '(?P<what>.+[?？])', say: "{what}"}
  - {match: '(?:已经?)?(?:了解到?|知道|明白|清楚|理解|弄清|看过)?了?(?P<what>.*(?:如何|怎么|怎样|什么|多少|多久|哪|谁).*)', say: ["{what}？", "请问{what}？"]}
  - {match: '(?:已经?)?(?:看过|看到|看看|浏览)了?(?P<what>.+)', say: ["能看看{what}吗？", "我想看看{what}。"]}
  - {match: '对(?P<what>.+?)(?:心里有数|有所?了解|有信心|感兴趣|有概念|放心)', say: &about ["能介绍一下{what}吗？", "我想了解一下{what}。"]}
  - {match: '(?:已经?)?(?:了解到?|知道|明白|清楚|相信|觉得|认为)了?(?P<what>.*(?:可以|能|很|会|支持|提供).+)', say: "{what}吗？"}
  - {match: '(?:已经?)?(?:了解到?|知道|明白|清楚|理解|认识|熟悉|读过)了?(?P<what>.+)', say: *about}
  - {match: '(?:.*[了过很得]|对|不|愿意|敢|想|能).*', say: ""}
  - {match: '(?P<what>.+)', say: *about}

names:
  - {match: '(?P<what>.+[?？])', say: "{what}"}
  - {match: '(?P<what>.*(?:如何|怎么|怎样|什么|多少|多久|哪|谁).*)', say: "{what}？"}
  - {match: '(?:关于)?(?P<what>.+)', say: ["能介绍一下{what}吗？", "我想了解一下{what}。"]}
any_name: "能介绍一下“{what}”吗？"

actions:
  - {match: '(?P<what>.+[?？])', say: "{what}"}
  - {match: '(?:已经?)?(?P<verb>预约|预订|约|订|申请|提交|联系|报名|购买|安排|注册|留下|咨询|办理)[好上]?了?(?P<what>.*)', say: ["我想{verb}{what}。", "可以{verb}{what}吗？"]}
any_action: "能帮我办一下“{what}”吗？"

bridge: ["好的。{What}", "明白了，{What}", "{What}"]
