# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "你好，新买的西裤长了一截，想裁一下"
  task: alteration
  slots: {garment: "trousers", work: "shorten"}
- text: "羽绒服拉链坏了能修不"
  task: alteration
  slots: {garment: "jacket", work: "zip"}
- text: "婚纱腰那里要收一点，我周三拿过去，要加急"
  task: alteration
  slots: {garment: "dress", work: "take_in", drop_off: "2027-03-10", express: true}
- text: "请问你们家改衣服吗"
  task: alteration
  slots: {}
- text: "想给我妈订做一身旗袍"
  task: made_to_measure
  slots: {item: "qipao"}
- text: "这周六下午两点能去量身吗？想做套西服"
  task: made_to_measure
  slots: {item: "suit", day: "2027-03-13", time: "14:00"}
- text: "定制衬衣"
  task: made_to_measure
  slots: {item: "shirt"}
- text: "学院有个晚宴，想租套正装穿一下"
  task: hire
  slots: {}
- text: "租燕尾服，胸围100，18号取"
  task: hire
  slots: {style: "morning", chest: 100, collect_on: "2027-03-18"}
- text: "单号E3321，能取了吗"
  task: order_status
  slots: {ticket: "E3321"}
- text: "老板，我那条裤子放你们那儿都十天了，还没弄完啊"
  task: order_status
  slots: {}
- text: "你们卖布料吗，我想买几米回去自己做"
  task: null
- text: "皮包可以清洗保养吗"
  task: null
- before:
    - "有件衣服想拿来改一下"
  text: "一条牛仔裤，膝盖破了个洞"
  task: alteration
  slots: {garment: "trousers", work: "mend"}
- before:
    - "我想改衣服"
  text: "百褶半裙"
  task: alteration
  slots: {garment: "skirt"}
- before:
    - "有件衣服想拿来改一下"
    - edit: {garment: "jacket"}
  text: "最近胖了，穿着太紧，想放一放"
  task: alteration
  slots: {work: "let_out"}
- before:
    - "我想改衣服"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
  text: "后天吧"
  task: alteration
  slots: {drop_off: "2027-03-10"}
- before:
    - "有件衣服想拿来改一下"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
  text: "改完会不会看得出痕迹啊"
  task: alteration
- before:
    - "我想改衣服"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
    - edit: {drop_off: "2027-03-10"}
  text: "不着急，慢慢来"
  task: alteration
  slots: {express: false}
- before:
    - "有件衣服想拿来改一下"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
    - edit: {drop_off: "2027-03-10"}
  text: "要的，等着穿"
  task: alteration
  slots: {express: true}
- before:
    - "我想改衣服"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
    - edit: {drop_off: "2027-03-10"}
    - edit: {express: false}
  text: "我手机07845 220913"
  task: alteration
  slots: {phone: "07845 220913"}
- before:
    - "有件衣服想拿来改一下"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
    - edit: {drop_off: "2027-03-10"}
    - edit: {express: false}
    - edit: {phone: "07911 123456"}
  text: "周三有课，改成周五送过去"
  task: alteration
  slots: {drop_off: "2027-03-12"}
- before:
    - "我想改衣服"
    - edit: {garment: "jacket"}
    - edit: {work: "take_in"}
    - edit: {drop_off: "2027-03-10"}
    - edit: {express: false}
    - edit: {phone: "07911 123456"}
  text: "没问题，就这样"
  task: alteration
  then: confirmed
- before:
    - "想预约量尺寸"
  text: "羊绒大衣"
  task: made_to_measure
  slots: {item: "overcoat"}
- before:
    - "我想定做衣服"
    - edit: {item: "suit"}
  text: "下周四上午十点半"
  task: made_to_measure
  slots: {day: "2027-03-18", time: "10:30"}
- before:
    - "想预约量尺寸"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-13"}
  text: "四点左右"
  task: made_to_measure
  slots: {time: "16:00"}
- before:
    - "我想定做衣服"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "15:00"}
  text: "一千二以内吧"
  task: made_to_measure
  slots: {budget: 1200}
- before:
    - "想预约量尺寸"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "15:00"}
  text: "算了，先不做了"
  task: null
- before:
    - "我想定做衣服"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "15:00"}
    - edit: {budget: 600}
  text: "我叫何嘉欣"
  task: made_to_measure
  slots: {name: "何嘉欣"}
- before:
    - "想预约量尺寸"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "15:00"}
    - edit: {budget: 600}
    - edit: {name: "陈志远"}
  text: "发到 chenzy1990@example.com 就行"
  task: made_to_measure
  slots: {email: "chenzy1990@example.com"}
- before:
    - "我想定做衣服"
    - edit: {item: "suit"}
    - edit: {day: "2027-03-13"}
    - edit: {time: "15:00"}
    - edit: {budget: 600}
    - edit: {name: "陈志远"}
    - edit: {email: "zychen@example.com"}
  text: "预算可以加到800镑"
  task: made_to_measure
  slots: {budget: 800}
- before:
    - "想预约量尺寸"
    - edit: {item: "suit"}
  text: "转人工"
  task: made_to_measure
  then: handoff
- before:
    - "我想租礼服"
  text: "普通的西装就行，面试穿"
  task: hire
  slots: {style: "lounge"}
- before:
    - "你们有正装出租吗"
    - edit: {style: "lounge"}
  text: "98公分"
  task: hire
  slots: {chest: 98}
- before:
    - "我想租礼服"
    - edit: {style: "lounge"}
  text: "稍等我找个尺子量一下"
  task: hire
- before:
    - "你们有正装出租吗"
    - edit: {style: "lounge"}
    - edit: {chest: 96}
  text: "12号拿，15号还"
  task: hire
  slots: {collect_on: "2027-03-12", return_on: "2027-03-15"}
- before:
    - "我想租礼服"
    - edit: {style: "lounge"}
    - edit: {chest: 96}
    - edit: {collect_on: "2027-03-17"}
    - edit: {return_on: "2027-03-20"}
  text: "鞋我自己有"
  task: hire
  slots: {shoes: false}
- before:
    - "你们有正装出租吗"
    - edit: {style: "lounge"}
    - edit: {chest: 96}
    - edit: {collect_on: "2027-03-17"}
    - edit: {return_on: "2027-03-20"}
    - edit: {shoes: true}
  text: "需要交押金吗？"
  task: hire
- before:
    - "我想租礼服"
    - edit: {style: "lounge"}
    - edit: {chest: 96}
    - edit: {collect_on: "2027-03-17"}
    - edit: {return_on: "2027-03-20"}
    - edit: {shoes: true}
    - edit: {name: "刘洋"}
  text: "皮鞋不要了"
  task: hire
  slots: {shoes: false}
- before:
    - "你们有正装出租吗"
    - edit: {style: "lounge"}
    - edit: {chest: 96}
    - edit: {collect_on: "2027-03-17"}
    - edit: {return_on: "2027-03-20"}
    - edit: {shoes: true}
    - edit: {name: "刘洋"}
  text: "好的 确认"
  task: hire
  then: confirmed
- before:
    - "我的衣服好了吗"
  text: "F2086"
  task: order_status
  slots: {ticket: "F2086"}
- before:
    - "查一下订单进度"
    - edit: {ticket: "B1057"}
  text: "孙晓梅，电话07733 481902"
  task: order_status
  slots: {name: "孙晓梅", phone: "07733 481902"}
- before:
    - "我的衣服好了吗"
    - edit: {ticket: "B1057"}
    - edit: {name: "王丽"}
    - edit: {phone: "07911 123456"}
  text: "别发短信了，直接给我打电话吧"
  task: order_status
  slots: {reply_by: "call"}
- before:
    - "查一下订单进度"
  text: "单子找不到了，能让店里的人跟我说吗"
  task: order_status
  then: handoff
- before:
    - "我的衣服好了吗"
    - edit: {ticket: "B1057"}
    - edit: {name: "王丽"}
  text: "不用查了，刚收到你们的短信了"
  task: null
