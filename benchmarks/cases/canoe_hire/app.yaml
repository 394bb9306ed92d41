name: {en: Heron Bend Canoes, zh: 苍鹭湾独木舟}
about: {en: "Boat hire, guided trips and storage on the river", zh: 河上租船、向导游和船只寄存}
languages: [en, zh]
region: GB
timezone: Europe/London
handoff: true
tasks:
  hire:
    about: {en: Hire a boat or board by the hour, zh: 按小时租船或桨板}
    label: {en: Hire a boat, zh: 租船}
    examples:
      en:
        - I'd like to hire a boat
        - Can I rent something to paddle?
        - We want a canoe for three hours on Saturday
        - Do you have kayaks for hire tomorrow?
        - Reserve me a paddleboard
      zh:
        - 我想租船
        - 可以租条船自己划吗
        - 周六想租独木舟，划三个小时
        - 明天有皮划艇出租吗
        - 帮我预订桨板
    slots:
      craft:
        label: {en: Boat, zh: 船型}
        ask: {en: "What would you like to paddle?", zh: 您想租哪种船？}
        options:
          canoe: {label: {en: Canoe, zh: 独木舟}, synonyms: {en: [Canadian, open boat], zh: [划艇, 加拿大艇]}}
          single_kayak: {label: {en: Single kayak, zh: 单人皮划艇}, synonyms: {en: [solo kayak, single], zh: [单人艇, 单人]}}
          double_kayak: {label: {en: Double kayak, zh: 双人皮划艇}, synonyms: {en: [tandem, two-seater, double], zh: [双人艇, 双人]}}
          paddleboard: {label: {en: Paddleboard, zh: 桨板}, synonyms: {en: [SUP, stand-up board], zh: [SUP, 站立板]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like to go out?", zh: 您打算哪天来划？}
      start:
        type: time
        min: "08:00"
        max: "17:00"
        label: {en: Start time, zh: 下水时间}
        ask: {en: "What time would you like to set off?", zh: 您想几点下水？}
      duration:
        type: number
        unit: hours
        min: 1
        max: 8
        label: {en: Length of hire (hours), zh: 租用时长（小时）}
        ask: {en: "How many hours would you like it for?", zh: 您要租几个小时？}
      people:
        type: integer
        min: 1
        max: 16
        label: {en: People, zh: 人数}
        ask: {en: "How many people are going on the water?", zh: 一共几个人下水？}
      phone:
        type: phone
        label: {en: Mobile number, zh: 手机号}
        ask: {en: "What mobile number can we reach you on?", zh: 请留一个手机号。}
  tour:
    about: {en: Book a river trip with a guide, zh: 报名有向导带队的河上行程}
    label: {en: Guided trip, zh: 向导游}
    examples:
      en:
        - I'd like to book a guided trip
        - Can we join a tour with a guide?
        - Two places on the sunset paddle please
        - Sign me up for the wildlife tour on Sunday
        - We'd like an instructor to take us down the river
      zh:
        - 我想报名向导游
        - 有向导带队的行程吗
        - 日落之旅报两个人
        - 周日的观鸟游帮我报个名
        - 想请教练带我们游河
    slots:
      route:
        label: {en: Trip, zh: 线路}
        ask: {en: "Which trip would you like?", zh: 您想走哪条线路？}
        options:
          sunset: {label: {en: Sunset paddle, zh: 日落之旅}, synonyms: {en: [sunset, dusk], zh: [日落, 夕阳]}}
          wildlife: {label: {en: Wildlife tour, zh: 观鸟游}, synonyms: {en: [wildlife, birdwatching, nature], zh: [观鸟, 生态游]}}
          gorge: {label: {en: Gorge run, zh: 峡谷漂流}, synonyms: {en: [gorge, rapids, white water], zh: [峡谷, 激流]}}
      day:
        type: date
        min: today
        label: {en: Day, zh: 日期}
        ask: {en: "Which day would you like to come?", zh: 您想参加哪一天的？}
      places:
        type: integer
        min: 1
        max: 12
        label: {en: Places, zh: 报名人数}
        ask: {en: "How many places do you need?", zh: 几位参加？}
      can_swim:
        type: boolean
        label: {en: Everyone can swim, zh: 是否都会游泳}
        ask: {en: "Can everyone in your group swim?", zh: 大家都会游泳吗？}
      name:
        type: text
        label: {en: Name, zh: 联系人}
        ask: {en: "What name should the booking be under?", zh: 请问联系人叫什么名字？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Where should we email the joining instructions?", zh: 行前须知发到哪个邮箱？}
  storage:
    about: {en: Keep your own boat on our racks, zh: 把自己的船寄存在我们的船架上}
    label: {en: Boat storage, zh: 船只寄存}
    examples:
      en:
        - I need somewhere to store my boat
        - Can I rent a rack space?
        - I'd like to keep my own kayak at your place
        - Do you have indoor storage for a 4 metre canoe?
        - Looking to leave my boat with you from April
      zh:
        - 我想寄存我的船
        - 可以租一个船架位吗
        - 自己的皮划艇想放在你们那里
        - 四米长的独木舟能存在室内吗
        - 想办理船只托管
    slots:
      length:
        type: number
        unit: m
        min: 1
        max: 8
        label: {en: Boat length (m), zh: 船长（米）}
        ask: {en: "How long is the boat, in metres?", zh: 船有多少米长？}
      weight:
        type: number
        unit: kg
        min: 3
        max: 90
        label: {en: Boat weight (kg), zh: 船重（公斤）}
        ask: {en: "Roughly how many kilos does it weigh?", zh: 船大约多少公斤？}
      rack:
        label: {en: Rack, zh: 存放位置}
        ask: {en: "Would you like an indoor or an outdoor rack?", zh: 您想存在室内还是室外？}
        options:
          indoor: {label: {en: Indoor, zh: 室内}, synonyms: {en: [inside, boathouse, under cover], zh: [船库, 屋里]}}
          outdoor: {label: {en: Outdoor, zh: 室外}, synonyms: {en: [outside, yard], zh: [露天, 户外]}}
      first_day:
        type: date
        min: today
        label: {en: First day, zh: 开始日期}
        ask: {en: "When will you bring it in?", zh: 从哪天开始存？}
      email:
        type: email
        label: {en: Email, zh: 邮箱}
        ask: {en: "Which email address should the agreement go to?", zh: 寄存协议发到哪个邮箱？}
  lost_item:
    about: {en: Report something you lost or left behind, zh: 登记遗失的物品}
    label: {en: Lost property, zh: 失物登记}
    examples:
      en:
        - I want to report lost property
        - I think I left something behind
        - {text: I left my sunglasses in the changing room, slots: {item: sunglasses, place: changing_room}}
        - {text: "Has anyone handed in a blue rucksack?", slots: {item: blue rucksack}}
        - {text: I lost my watch there yesterday, slots: {item: watch, day: yesterday}}
      zh:
        - 我要登记失物
        - 我有东西落在你们那儿了
        - {text: 我的墨镜忘在更衣室了, slots: {item: 墨镜, place: changing_room}}
        - {text: 有人捡到蓝色背包吗, slots: {item: 蓝色背包}}
        - {text: 昨天把手表弄丢了, slots: {item: 手表, day: 昨天}}
    slots:
      item:
        type: text
        label: {en: Item, zh: 物品}
        ask: {en: "What did you lose?", zh: 您丢了什么？}
      day:
        type: date
        max: today
        label: {en: Day lost, zh: 遗失日期}
        ask: {en: "Which day was that?", zh: 是哪天丢的？}
      place:
        label: {en: Last seen, zh: 遗失地点}
        ask: {en: "Where did you last have it?", zh: 最后一次见到它是在哪里？}
        options:
          changing_room: {label: {en: Changing room, zh: 更衣室}, synonyms: {en: [lockers, showers], zh: [储物柜, 淋浴间]}}
          jetty: {label: {en: Jetty, zh: 码头}, synonyms: {en: [dock, pontoon], zh: [栈桥, 岸边]}}
          aboard: {label: {en: In the boat, zh: 船上}, synonyms: {en: [on board, on the water], zh: [船里, 艇上]}}
          car_park: {label: {en: Car park, zh: 停车场}, synonyms: {en: [parking lot], zh: [车场]}}
      phone:
        type: phone
        label: {en: Phone, zh: 电话}
        ask: {en: "What number should we ring if it turns up?", zh: 找到后打哪个电话通知您？}
