# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: 小米14摔了一下，屏裂了，能换不
  task: book_repair
  slots: {model: 小米14, problem: screen}
- text: 手机掉水池里了怎么办啊急
  task: book_repair
  slots: {problem: water}
- text: 您好，想约周四上午十点半过去换个电池
  task: book_repair
  slots:
    day: "2027-03-11"
    time: "10:30"
    problem: battery
- text: 手机有点毛病，想找师傅给瞧瞧
  task: book_repair
  slots: {}
- text: iPhone 15设像头坏了要修
  task: book_repair
  slots: {model: iPhone 15, problem: camera}
- text: 插上线死活充不上电，今天能给弄弄吗
  task: book_repair
  slots:
    problem: port
    day: "2027-03-08"
- text: 上礼拜放你们店的机子咋还没动静
  task: repair_status
  slots: {}
- text: R3307弄好没
  task: repair_status
  slots: {ticket: R3307}
- text: 麻烦看下R8821修到哪一步了，结果发+86 137 0123 4567
  task: repair_status
  slots:
    ticket: R8821
    phone: "+8613701234567"
- text: 换新机了，旧的放着也是吃灰，想变现
  task: sell_phone
  slots: {}
- text: 荣耀90，256G，你们多少钱收
  task: sell_phone
  slots: {model: 荣耀90, storage: 256}
- text: 出一台99新的iPhone 14
  task: sell_phone
  slots: {model: iPhone 14, condition: like_new}
- text: 开不了机的手机你们要不要
  task: sell_phone
  slots: {condition: broken}
- {text: 家里空调不制冷了能上门修吗, task: null}
- {text: 我想买台二手苹果手机, task: null}
- {text: 帮我充一百块话费, task: null}
- {text: 给我讲个笑话呗, task: null}
- before: [可以预约维修吗]
  text: 是vivo X100
  task: book_repair
  slots: {model: vivo X100}
- before:
  - 我要修手机
  - edit: {model: iPhone 13}
  text: 充满电半天都撑不到
  task: book_repair
  slots: {problem: battery}
- before:
  - 可以预约维修吗
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: 下礼拜二吧
  task: book_repair
  slots:
    day: "2027-03-16"
- before:
  - 我要修手机
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  text: 四点半左右
  task: book_repair
  slots:
    time: "16:30"
- before:
  - 可以预约维修吗
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  text: 还没来得及
  task: book_repair
  slots: {backed_up: false}
- before: [我的手机修好了吗]
  text: 单子上写的R5562
  task: repair_status
  slots: {ticket: R5562}
- before:
  - 你们回收二手手机吗
  - edit: {model: iPhone 12}
  text: 512的
  task: sell_phone
  slots: {storage: 512}
- before:
  - 我想卖旧手机
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  text: 边框有点掉漆，用着都正常
  task: sell_phone
  slots: {condition: worn}
- before:
  - 你们回收二手手机吗
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  text: 早就解了
  task: sell_phone
  slots: {unlocked: true}
- before: [我要修手机]
  text: 红米K70，镜头碎了
  task: book_repair
  slots: {model: 红米K70, problem: camera}
- before:
  - 可以预约维修吗
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: 明天下午三点，资料都备份好了
  task: book_repair
  slots:
    day: "2027-03-09"
    time: "15:00"
    backed_up: true
- before: [我的手机修好了吗]
  text: R2049，电话+86 186 1234 0099
  task: repair_status
  slots:
    ticket: R2049
    phone: "+8618612340099"
- before:
  - 你们回收二手手机吗
  - edit: {model: iPhone 12}
  text: 64G，跟新的一样
  task: sell_phone
  slots: {storage: 64, condition: like_new}
- before:
  - 我要修手机
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: 不是屏幕的问题，是充电口
  task: book_repair
  slots: {problem: port}
- before:
  - 可以预约维修吗
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  text: 周三要加班，挪到周五行吗
  task: book_repair
  slots:
    day: "2027-03-12"
- before:
  - 我的手机修好了吗
  - edit: {ticket: R1042}
  text: 单号打错了，R1402才对
  task: repair_status
  slots: {ticket: R1402}
- before:
  - 你们回收二手手机吗
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  text: 刚看了下，其实是256G的
  task: sell_phone
  slots: {storage: 256}
- before:
  - 我要修手机
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: 你们用的是原装配件吗
  task: book_repair
- before:
  - 你们回收二手手机吗
  - edit: {model: iPhone 12}
  text: 这个在哪里能看到？
  task: sell_phone
- before:
  - 我要修手机
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  text: 才买了半年，心疼死了
  task: book_repair
- before: [我想查一下维修进度]
  text: 等等啊我翻下收据
  task: repair_status
- before:
  - 我要修手机
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  text: 不修了不修了，凑合用吧
  task: null
- before:
  - 你们回收二手手机吗
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  text: 想想还是不卖了，留给我妈用
  task: null
- before: [我的手机修好了吗]
  text: 别跟我绕了，叫人工客服来
  task: repair_status
  then: handoff
- before:
  - 可以预约维修吗
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  - edit: {backed_up: true}
  text: 好嘞，就这么定了
  task: book_repair
  then: confirmed
- before:
  - 我想卖旧手机
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  - edit: {unlocked: true}
  - edit: {email: sam@example.com}
  text: 信息无误，请提交
  task: sell_phone
  then: confirmed
- before:
  - 可以预约维修吗
  - edit: {model: iPhone 13}
  - edit: {problem: screen}
  - edit:
      day: "2027-03-10"
  - edit:
      time: "14:00"
  - edit: {backed_up: true}
  text: 等下，数据其实还没备份
  task: book_repair
  slots: {backed_up: false}
- before:
  - 我想卖旧手机
  - edit: {model: iPhone 12}
  - edit: {storage: 128}
  - edit: {condition: like_new}
  - edit: {unlocked: true}
  - edit: {email: sam@example.com}
  text: 提交以后要是嫌价低可以不卖吗
  task: sell_phone
