# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "老板在吗，我家毛孩子该收拾收拾了，给排个号呗"
  task: book_groom
  slots: {}

- text: "后天下午两点柯基洗澡"
  task: book_groom
  slots: {service: "bath", day: "2027-03-10", time: "14:00"}

- text: "我家比熊叫棉花糖，5公斤，想约个剪毛"
  task: book_groom
  slots: {service: "full_groom", dog_name: "棉花糖", weight: 5}

- text: "狗子指甲太长了，走路哒哒响，你们给弄一下吧"
  task: book_groom
  slots: {service: "nails"}

- text: "不好意思啊临时要出差，原先定的时间得挪一挪"
  task: move_appointment
  slots: {}

- text: "麻烦把我那个预约调到下周三上午十点"
  task: move_appointment
  slots: {new_day: "2027-03-17", new_time: "10:00"}

- text: "我不会开车，狗又太大抱不动，你们能过来拉一趟不"
  task: dog_taxi
  slots: {}

- text: "明天来家接两只狗"
  task: dog_taxi
  slots: {day: "2027-03-09", dogs: 2}

- text: "闺蜜刚养了狗，想给她整张60镑的礼券"
  task: gift_voucher
  slots: {amount: 60}

- text: "礼物卡咋买"
  task: gift_voucher
  slots: {}

- text: "你们店有小狗卖吗，想买只柴犬"
  task: null

- text: "狗拉肚子两天了该吃啥药"
  task: null

- text: "有没有教狗不乱叫的训练课"
  task: null

- before:
    - "我想给狗狗预约美容"
  text: "洗洗就行，不用剪"
  task: book_groom
  slots: {service: "bath"}

- before:
    - "我想给狗狗预约美容"
  text: "全套的话大概得弄多久啊"
  task: book_groom

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
  text: "它叫年糕"
  task: book_groom
  slots: {dog_name: "年糕"}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
  text: "旺财，八公斤左右"
  task: book_groom
  slots: {dog_name: "旺财", weight: 8}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
  text: "十六斤"
  task: book_groom
  slots: {weight: 8}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
  text: "这还真不清楚，好久没称了"
  task: book_groom

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
  text: "这礼拜六吧，下午三点半"
  task: book_groom
  slots: {day: "2027-03-13", time: "15:30"}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
  text: "稍等哈我问下我老公"
  task: book_groom

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
  text: "十一点一刻"
  task: book_groom
  slots: {time: "11:15"}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
  text: "算了不约了，改天再说吧"
  task: null

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
  text: "打店里座机吧 01614960588"
  task: book_groom
  slots: {phone: "+441614960588"}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "嗯嗯没毛病，就这样"
  task: book_groom
  then: confirmed

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "名字写错啦，是兜兜不是豆豆"
  task: book_groom
  slots: {dog_name: "兜兜"}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "周五有事，换周四吧"
  task: book_groom
  slots: {day: "2027-03-11"}

- before:
    - "我想给狗狗预约美容"
    - edit: {service: "bath"}
    - edit: {dog_name: "豆豆"}
    - edit: {weight: 6}
    - edit: {day: "2027-03-12"}
    - edit: {time: "10:00"}
    - edit: {phone: "+441614960321"}
  text: "先别提交，我再看看"
  task: book_groom

- before:
    - "我想改一下预约时间"
  text: "留的是我的名字，赵晓敏"
  task: move_appointment
  slots: {owner_name: "赵晓敏"}

- before:
    - "我想改一下预约时间"
    - edit: {owner_name: "王丽"}
  text: "二十号行不"
  task: move_appointment
  slots: {new_day: "2027-03-20"}

- before:
    - "我想改一下预约时间"
    - edit: {owner_name: "王丽"}
  text: "改个时间怎么这么费劲啊"
  task: move_appointment

- before:
    - "我想改一下预约时间"
    - edit: {owner_name: "王丽"}
    - edit: {new_day: "2027-03-16"}
  text: "转人工"
  task: move_appointment
  then: handoff

- before:
    - "我想改一下预约时间"
    - edit: {owner_name: "王丽"}
    - edit: {new_day: "2027-03-16"}
    - edit: {new_time: "14:00"}
  text: "不用，谁有空谁来"
  task: move_appointment
  slots: {same_groomer: false}

- before:
    - "我想改一下预约时间"
    - edit: {owner_name: "王丽"}
    - edit: {new_day: "2027-03-16"}
    - edit: {new_time: "14:00"}
    - edit: {same_groomer: true}
  text: "好的麻烦您了，确认"
  task: move_appointment
  then: confirmed

- before:
    - "可以上门接狗吗"
  text: "我住在 27 Oxford Road"
  task: dog_taxi
  slots: {address: "27 Oxford Road"}

- before:
    - "可以上门接狗吗"
  text: "接送另外收费吗"
  task: dog_taxi

- before:
    - "可以上门接狗吗"
    - edit: {address: "榆树街8号"}
    - edit: {day: "2027-03-11"}
  text: "俩"
  task: dog_taxi
  slots: {dogs: 2}

- before:
    - "可以上门接狗吗"
    - edit: {address: "榆树街8号"}
    - edit: {day: "2027-03-11"}
    - edit: {dogs: 1}
  text: "那肯定要的呀"
  task: dog_taxi
  slots: {return_trip: true}

- before:
    - "可以上门接狗吗"
    - edit: {address: "榆树街8号"}
    - edit: {day: "2027-03-11"}
    - edit: {dogs: 1}
    - edit: {return_trip: true}
  text: "跟你说不明白，叫你们店长来跟我聊"
  task: dog_taxi
  then: handoff

- before:
    - "可以上门接狗吗"
    - edit: {address: "榆树街8号"}
    - edit: {day: "2027-03-11"}
    - edit: {dogs: 1}
    - edit: {return_trip: true}
    - edit: {phone: "+441614960321"}
  text: "不用送回来了，我下班自己去领"
  task: dog_taxi
  slots: {return_trip: false}

- before:
    - "我想买一张礼品券"
  text: "一百二吧"
  task: gift_voucher
  slots: {amount: 120}

- before:
    - "我想买一张礼品券"
  text: "券先不买了，先给我自己家狗约个洗澡"
  task: book_groom
  slots: {service: "bath"}

- before:
    - "我想买一张礼品券"
    - edit: {amount: 50}
  text: "写刘思雨，发到 siyu.liu@example.com"
  task: gift_voucher
  slots: {recipient: "刘思雨", email: "siyu.liu@example.com"}

- before:
    - "我想买一张礼品券"
    - edit: {amount: 50}
    - edit: {recipient: "陈静"}
  text: "哈哈你回得还挺快"
  task: gift_voucher

- before:
    - "我想买一张礼品券"
    - edit: {amount: 50}
    - edit: {recipient: "陈静"}
    - edit: {email: "chenjing@example.com"}
  text: "金额再加点，改成80"
  task: gift_voucher
  slots: {amount: 80}
