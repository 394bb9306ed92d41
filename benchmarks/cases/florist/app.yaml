name: {en: Fern Lane Flowers, zh: 蕨巷花店}
tasks:
  send:
    about: {en: Send flowers, zh: 订花配送}
    examples:
      en: [I want to send flowers, Order a bouquet, Can you deliver roses tomorrow, Flowers for a birthday, A dozen tulips please]
      zh: [我想订花, 帮我送一束花, 明天能送玫瑰吗, 想买生日花束, 来十二枝郁金香]
    slots:
      flower:
        label: {en: Flower, zh: 花材}
        options:
          rose: {label: {en: Roses, zh: 玫瑰}, synonyms: {en: [rose]}}
          tulip: {label: {en: Tulips, zh: 郁金香}, synonyms: {en: [tulip]}}
          lily: {label: {en: Lilies, zh: 百合}, synonyms: {en: [lily], zh: [香水百合]}}
      stems: {type: integer, min: 1, max: 200, label: {en: Stems, zh: 枝数}}
      recipient: {type: text, label: {en: Recipient, zh: 收花人}, ask: {en: "Who are they for?", zh: 收花人叫什么？}}
      address: {type: text, label: {en: Delivery address, zh: 配送地址}}
      day: {type: date, min: today, label: {en: Delivery date, zh: 配送日期}}
  visit:
    about: {en: Book a wedding consultation, zh: 预约婚礼花艺咨询}
    examples:
      en: [I'd like a wedding consultation, Can we meet about wedding flowers, We're getting married and need a florist, Bridal appointment on Friday, Discuss decorating our ceremony]
      zh: [我想预约婚礼花艺咨询, 想聊聊婚礼用花, 我们要结婚了需要花艺师, 周五约个婚礼咨询, 咨询婚礼现场布置]
    slots:
      day: {type: date, min: today, label: {en: Meeting date, zh: 咨询日期}}
      time: {type: time, min: "09:00", max: "18:00", label: {en: Time, zh: 时间}}
      online: {type: boolean, label: {en: Video call, zh: 视频咨询}, ask: {en: "Would you like to meet by video?", zh: 要视频咨询吗？}}
      phone: {type: phone, label: {en: Phone, zh: 手机号}}
  complain:
    about: {en: Report a problem with a delivery, zh: 投诉配送问题}
    examples:
      en: [I have a complaint, Something was wrong with my order, The flowers arrived dead, My bouquet never came, I'm unhappy with a delivery]
      zh: [我要投诉, 我的订单有问题, 花送到就蔫了, 花一直没送到, 对这次配送不满意]
    slots:
      problem: {type: text, label: {en: Problem, zh: 问题}, ask: {en: "What went wrong?", zh: 出了什么问题？}}
      refund: {type: boolean, label: {en: Refund, zh: 退款}, ask: {en: "Would you like a refund?", zh: 需要退款吗？}}
      email: {type: email, label: {en: Email, zh: 邮箱}}
