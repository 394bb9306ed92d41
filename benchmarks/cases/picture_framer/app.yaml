name: {en: True Corner Framing, zh: 正角画框店}
about: {en: Custom picture framing in Melbourne, zh: 墨尔本定制装裱配框}
languages: [en, zh]
timezone: Australia/Melbourne
region: AU
handoff: true
tasks:
  framing_quote:
    about: {en: Get a quote for a custom frame, zh: 定制画框询价}
    examples:
      en:
        - I'd like a quote for framing
        - How much does a custom frame cost?
        - I want to get a photo framed
        - Price for an oak frame please
        - Can you frame a canvas for me?
      zh:
        - 我想问一下配框的价格
        - 定做一个画框多少钱
        - 有张照片想装框
        - 橡木框怎么报价
        - 能帮我裱一幅油画吗
    slots:
      artwork:
        label: {en: Item to frame, zh: 装裱物品}
        ask: {en: "What are we framing?", zh: 您要装裱什么？}
        options:
          photo:
            label: {en: Photo, zh: 照片}
            synonyms: {en: [photograph], zh: [相片]}
          print:
            label: {en: Print or poster, zh: 版画或海报}
            synonyms: {en: [print, poster], zh: [版画, 海报]}
          painting:
            label: {en: Painting, zh: 画作}
            synonyms: {en: [canvas, watercolour], zh: [油画, 水彩, 国画]}
          certificate:
            label: {en: Certificate, zh: 证书}
            synonyms: {en: [diploma, degree], zh: [毕业证, 奖状]}
          jersey:
            label: {en: Sports jersey, zh: 球衣}
            synonyms: {en: [jersey, shirt, guernsey], zh: [队服]}
      width:
        type: number
        unit: cm
        min: 5
        max: 250
        label: {en: Width, zh: 宽度}
        ask: {en: "How wide is it?", zh: 宽度是多少？}
        cues: {en: [wide], zh: [宽]}
      height:
        type: number
        unit: cm
        min: 5
        max: 250
        label: {en: Height, zh: 高度}
        ask: {en: "How tall is it?", zh: 高度是多少？}
        cues: {en: [tall, high], zh: [高]}
      frame:
        label: {en: Frame, zh: 框料}
        ask: {en: "Which frame would you like?", zh: 想要哪种框？}
        options:
          oak:
            label: {en: Oak, zh: 橡木}
            synonyms: {en: [light wood], zh: [原木色]}
          walnut:
            label: {en: Walnut, zh: 胡桃木}
            synonyms: {en: [dark wood], zh: [深色木]}
          aluminium:
            label: {en: Aluminium, zh: 铝合金}
            synonyms: {en: [metal], zh: [金属]}
          gilt:
            label: {en: Gilt, zh: 金色雕花}
            synonyms: {en: [gold, ornate], zh: [金色, 欧式]}
      uv_glass:
        type: boolean
        label: {en: UV glass, zh: 防紫外线玻璃}
        ask: {en: "Would you like UV-protective glass?", zh: 需要防紫外线玻璃吗？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email should the quote go to?", zh: 报价发到哪个邮箱？}
  consultation:
    about: {en: Book a design consultation in the shop, zh: 预约到店选框}
    examples:
      en:
        - I'd like to book a consultation
        - Can I come in and look at samples?
        - I need an appointment to choose a frame
        - Could I visit the shop on Thursday for advice?
        - Book me a design session
      zh:
        - 我想预约到店咨询
        - 可以来店里看看样品吗
        - 约个时间过来选框
        - 周四想到店里听听建议
        - 帮我约一次设计咨询
    slots:
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like to come in?", zh: 您哪天过来？}
      time:
        type: time
        min: "09:00"
        max: "17:30"
        label: {en: Time, zh: 时间}
        ask: {en: "What time suits you?", zh: 几点方便？}
      pieces:
        type: integer
        min: 1
        max: 20
        label: {en: Pieces, zh: 件数}
        ask: {en: "How many pieces are you bringing?", zh: 您会带几件作品？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What's your name?", zh: 请问您的姓名？}
      phone:
        type: phone
        label: {en: Mobile, zh: 手机号}
        ask: {en: "And your mobile number?", zh: 您的手机号是？}
  delivery:
    about: {en: Arrange delivery of a finished order, zh: 安排成品送货}
    examples:
      en:
        - I'd like my order delivered
        - Can you bring the finished frame to my house?
        - Please arrange delivery for order 20418
        - My frame is ready and I can't collect it
        - Book a delivery for Friday
      zh:
        - 我想安排送货
        - 做好的画框能送到家吗
        - 订单20418请安排配送
        - 框做好了但我没法去取
        - 周五帮我送过来
    slots:
      order_number:
        type: text
        pattern: "[0-9]{5}"
        label: {en: Order number, zh: 订单号}
        ask: {en: "What's the five-digit order number on your receipt?", zh: 收据上的五位订单号是多少？}
      address:
        type: text
        label: {en: Address, zh: 地址}
        ask: {en: "What's the delivery address?", zh: 送到什么地址？}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day should we deliver?", zh: 哪天送？}
      window:
        label: {en: Time of day, zh: 时段}
        ask: {en: "Morning, afternoon or evening?", zh: 上午、下午还是晚上？}
        options:
          morning: {label: {en: Morning, zh: 上午}, synonyms: {en: [before noon], zh: [早上]}}
          afternoon: {label: {en: Afternoon, zh: 下午}, synonyms: {en: [after lunch], zh: [午后]}}
          evening: {label: {en: Evening, zh: 晚上}, synonyms: {en: [after work], zh: [傍晚]}}
      hanging:
        type: boolean
        label: {en: Hanging service, zh: 上墙安装}
        ask: {en: "Would you like us to hang it for you?", zh: 需要帮您挂上墙吗？}
        cues: {en: [hang], zh: [挂, 安装]}
  repair:
    about: {en: Have a damaged frame repaired, zh: 维修损坏的画框}
    examples:
      en:
        - I need a frame repaired
        - Can you fix a damaged frame?
        - The glass in my picture is broken
        - My frame has a loose corner
        - Do you restore old frames?
      zh:
        - 我有个画框要修
        - 相框坏了能修吗
        - 画框的玻璃碎了
        - 框角松了
        - 旧画框可以翻新吗
    slots:
      damage:
        label: {en: Damage, zh: 损坏情况}
        ask: {en: "What's wrong with it?", zh: 哪里坏了？}
        options:
          glass:
            label: {en: Broken glass, zh: 玻璃破损}
            synonyms: {en: [glass, shattered], zh: [玻璃]}
          joint:
            label: {en: Loose corner, zh: 框角松动}
            synonyms: {en: [corner, joint], zh: [框角, 开胶]}
          finish:
            label: {en: Chips or scratches, zh: 掉漆或划痕}
            synonyms: {en: [chipped, scratched], zh: [掉漆, 划痕]}
          hardware:
            label: {en: Hanging wire or hooks, zh: 挂绳或挂钩}
            synonyms: {en: [wire, hook], zh: [挂绳, 挂钩]}
      needed_by:
        type: date
        min: today
        label: {en: Needed by, zh: 取件期限}
        ask: {en: "When do you need it back?", zh: 最晚哪天要？}
      budget:
        type: money
        currency: AUD
        label: {en: Budget, zh: 预算}
        ask: {en: "What's the most you'd like to spend?", zh: 您的预算是多少？}
      name:
        type: text
        label: {en: Name, zh: 姓名}
        ask: {en: "What name should go on the job?", zh: 维修单上写什么名字？}
unsupported:
  valuation:
    examples:
      en: ["What is my painting worth?", "Do you appraise art?", "Would you buy my artwork?"]
      zh: [我这幅画值多少钱, 你们做字画鉴定吗, 你们收画吗]
    reply: {en: "Sorry, we don't value or buy art.", zh: 抱歉，我们不做鉴定估价，也不收购作品。}
