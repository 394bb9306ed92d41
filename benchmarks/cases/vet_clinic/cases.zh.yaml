# Model-written and model-labelled. Run with --now 2027-03-08T10:00
- text: 我家猫一直吐，明天上午十点能看吗
  task: appointment
  slots: {species: cat, day: '2027-03-09', time: '10:00'}
- text: 狗子走路一瘸一拐的，有点担心
  task: appointment
  slots: {species: dog}
- text: 您好，麻烦给我家兔子挂个号，它叫雪球
  task: appointment
  slots: {species: rabbit, pet_name: 雪球}
- text: 这周五还有号吗
  task: appointment
  slots: {day: '2027-03-12'}
- text: 想预越3月17号下午两点半的门诊
  task: appointment
  slots: {day: '2027-03-17', time: '14:30'}
- text: 上次开的药只剩两片了，再来点
  task: refill
  slots: {}
- text: 再配三盒匹莫苯丹，寄给我
  task: refill
  slots: {medicine: 匹莫苯丹, packs: 3, by_post: true}
- text: 续方，加巴喷丁，体重5.2公斤
  task: refill
  slots: {medicine: 加巴喷丁, weight: 5.2}
- text: 它一直在用的眼药水没了
  task: refill
  slots: {}
- text: 要回国一趟，猫没人管
  task: boarding
  slots: {species: cat}
- text: 3月20号到27号想把狗放你们那儿
  task: boarding
  slots: {species: dog, drop_off: '2027-03-20', pick_up: '2027-03-27'}
- text: 荷兰猪想托管几天，后天送过去
  task: boarding
  slots: {species: guinea_pig, drop_off: '2027-03-10'}
- text: 出差，寄样一只兔子，疫苗都打过了
  task: boarding
  slots: {species: rabbit, vaccinated: true}
- {text: 想约个狗狗洗澡美容, task: null}
- {text: 我想领养一只小猫, task: null}
- {text: 你们前台还招人吗, task: null}
- {text: 帮我订一张去曼城的火车票, task: null}
- before: [我想预约看诊]
  text: 它叫年糕
  task: appointment
  slots: {pet_name: 年糕}
- before: [我想预约看诊]
  text: 旺财，是只狗
  task: appointment
  slots: {pet_name: 旺财, species: dog}
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  text: 一只金毛
  task: appointment
  slots: {species: dog}
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  text: 下周二早上九点一刻吧
  task: appointment
  slots: {day: '2027-03-16', time: '09:15'}
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  text: 等下哈，我看看排班表
  task: appointment
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  text: 下午4点半
  task: appointment
  slots: {time: '16:30'}
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  text: 看一次大概多少钱啊
  task: appointment
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  text: 打07400555123就行
  task: appointment
  slots: {phone: '+447400555123'}
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  text: 给我转人工
  task: appointment
  then: handoff
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  - edit: {phone: '+447911654321'}
  text: 没问题，就这么约吧
  task: appointment
  then: confirmed
- before:
  - 我想预约看诊
  - edit: {pet_name: 团子}
  - edit: {species: cat}
  - edit: {day: '2027-03-11'}
  - edit: {time: '11:00'}
  - edit: {phone: '+447911654321'}
  text: 周四去不了了，换周五
  task: appointment
  slots: {day: '2027-03-12'}
- before: [我要续开处方药]
  text: 好像是叫速诺
  task: refill
  slots: {medicine: 速诺}
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  text: 四公斤半
  task: refill
  slots: {weight: 4.5}
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  text: 它最近可胖了不少哈哈
  task: refill
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  - edit: {weight: 8}
  text: 不用寄，我自己过去拿
  task: refill
  slots: {by_post: false}
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  - edit: {weight: 8}
  text: 要的，邮箱是linxy@example.com
  task: refill
  slots: {by_post: true, email: linxy@example.com}
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  - edit: {weight: 8}
  - edit: {by_post: true}
  text: 体重说错了，是18公斤
  task: refill
  slots: {weight: 18}
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  - edit: {weight: 8}
  - edit: {by_post: true}
  text: 算了不开了，家里又翻出来一盒
  task: null
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  - edit: {weight: 8}
  - edit: {by_post: true}
  - edit: {email: owner@example.com}
  text: 一盒不够，来两盒
  task: refill
  slots: {packs: 2}
- before:
  - 我要续开处方药
  - edit: {medicine: 美洛昔康}
  - edit: {weight: 8}
  - edit: {by_post: true}
  - edit: {email: owner@example.com}
  text: 嗯嗯对的，下单吧
  task: refill
  then: confirmed
- before: [我想预订寄养]
  text: 我家的小橘猫
  task: boarding
  slots: {species: cat}
- before:
  - 我想预订寄养
  - edit: {species: dog}
  text: 19号送，23号接
  task: boarding
  slots: {drop_off: '2027-03-19', pick_up: '2027-03-23'}
- before:
  - 我想预订寄养
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  text: 这个月底来接
  task: boarding
  slots: {pick_up: '2027-03-31'}
- before:
  - 我想预订寄养
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  text: 有没有真人啊，我想直接跟工作人员说
  task: boarding
  then: handoff
- before:
  - 我想预订寄养
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  text: 还差一针没打
  task: boarding
  slots: {vaccinated: false}
- before:
  - 我想预订寄养
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  - edit: {vaccinated: true}
  text: 不寄养了，朋友答应帮我带
  task: null
- before:
  - 我想预订寄养
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  - edit: {vaccinated: true}
  - edit: {phone: '+447911654321'}
  text: 接的日子改成21号
  task: boarding
  slots: {pick_up: '2027-03-21'}
- before:
  - 我想预订寄养
  - edit: {species: dog}
  - edit: {drop_off: '2027-03-15'}
  - edit: {pick_up: '2027-03-19'}
  - edit: {vaccinated: true}
  - edit: {phone: '+447911654321'}
  text: 粮食需要自己带吗？
  task: boarding
