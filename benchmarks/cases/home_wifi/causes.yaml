columns:
  symptom:
    label: {en: symptom, zh: 现象}
    ask: {en: "What is the main thing that goes wrong?", zh: 主要是什么现象？}
    answers:
      slow: {label: {en: It is slow, zh: 网速慢}, synonyms: {en: [buffering], zh: [很卡]}}
      drops out: {label: {en: It keeps dropping out, zh: 经常掉线}, synonyms: {en: [disconnects], zh: [断线]}}
      can't join: {label: {en: I can't join the network, zh: 连不上 Wi-Fi}, synonyms: {en: [won't connect]}}
      no internet: {label: {en: Connected but no internet, zh: 连上了但上不了网}}
  devices:
    label: {en: devices, zh: 设备}
    ask: {en: "Which devices have the problem?", zh: 哪些设备有这个问题？}
    answers:
      one device: {label: {en: Just one device, zh: 只有一台}}
      a few devices: {label: {en: Some but not all, zh: 有几台，不是全部}}
      all devices: {label: {en: All of them, zh: 所有设备}, synonyms: {en: [every device], zh: [全部设备]}}
  better near router:
    label: {en: better near the router, zh: 靠近路由器变好}
    ask: {en: "Is it better when you stand next to the router?", zh: 站到路由器旁边会好一些吗？}
  time of day:
    label: {en: time of day, zh: 时段}
    ask: {en: "When is it worst?", zh: 什么时候最严重？}
    answers:
      evenings: {label: {en: In the evening, zh: 晚上}, synonyms: {en: [at night]}}
      daytime: {label: {en: During the day, zh: 白天}}
      all day: {label: {en: The same all the time, zh: 全天都一样}, synonyms: {en: [constantly]}}
      at random: {label: {en: At random times, zh: 没有规律}, synonyms: {zh: [随机]}}
  cable:
    label: {en: fine on a cable, zh: 插网线正常}
    names: {en: [ethernet works], zh: [有线正常]}
    ask: {en: "Does the internet work properly if you plug in with a cable?", zh: 插网线上网正常吗？}
  restart helps:
    label: {en: restart helps, zh: 重启有用}
    names: {en: [reboot helps]}
    ask: {en: "Does restarting the router help, even for a while?", zh: 重启路由器后会好转吗（哪怕只是一阵子）？}
  router light:
    label: {en: router light, zh: 指示灯}
    ask: {en: "What does the router's status light show when it happens?", zh: 出问题的时候，路由器的指示灯是什么状态？}
    answers:
      green: {label: {en: Green, zh: 绿灯}}
      orange: {label: {en: Orange, zh: 橙灯}, synonyms: {en: [amber], zh: [黄灯]}}
      red: {label: {en: Red, zh: 红灯}}
      "off": {label: {en: No light at all, zh: 灯不亮}}
  router place:
    label: {en: router position, zh: 路由器位置}
    ask: {en: "Where do you keep the router?", zh: 路由器放在哪里？}
    answers:
      in the open: {label: {en: Out in the open, zh: 开阔处}, synonyms: {en: [on a shelf], zh: [桌面上]}}
      in a cupboard: {label: {en: In a cupboard or box, zh: 柜子或弱电箱里}, synonyms: {en: [closet]}}
      behind the TV: {label: {en: Behind the TV, zh: 电视后面}}
      on the floor: {label: {en: On the floor, zh: 地上}}
  microwave:
    label: {en: microwave, zh: 微波炉}
    ask: {en: "Does it get worse while the microwave is on?", zh: 开微波炉的时候网络会变差吗？}
  router age:
    label: {en: router age, zh: 路由器年限}
    ask: {en: "How old is the router?", zh: 路由器用了多久了？}
    answers:
      under 2 years: {label: {en: Under 2 years, zh: 不到2年}}
      2 to 5 years: {label: {en: 2 to 5 years, zh: 2到5年}}
      over 5 years: {label: {en: Over 5 years, zh: 5年以上}}
  heavy use:
    label: {en: heavy use, zh: 大流量使用}
    names: {en: [big downloads], zh: [大量下载]}
    ask: {en: "Is anyone at home streaming, gaming or downloading a lot when it happens?", zh: 出问题的时候，家里有人在看视频、打游戏或大量下载吗？}
candidates:
  Out of range: {label: {en: Out of range, zh: 信号覆盖不到}, prior: 2, advice: {en: Add a mesh point or move the router to the middle of the home., zh: 加一个子路由，或把路由器挪到房子中间。}}
  Router boxed in: {label: {en: A boxed-in router, zh: 路由器被遮挡}, advice: {en: Put the router high up and in the open., zh: 把路由器放到开阔的高处。}}
  Crowded channel: {label: {en: A crowded channel, zh: 信道拥挤}, advice: {en: Change the channel or use 5 GHz., zh: 更换信道或改用 5 GHz。}}
  Microwave interference: {label: {en: Microwave interference, zh: 微波炉干扰}, advice: {en: Use 5 GHz and keep the router away from the kitchen., zh: 改用 5 GHz，路由器远离厨房。}}
  Provider congestion: {label: {en: Congestion at your provider, zh: 运营商高峰拥堵}, advice: {en: Send your provider speed tests from the evening., zh: 把晚间测速结果发给运营商。}}
  Line fault: {label: {en: A line fault, zh: 线路故障}, advice: {en: Report the fault to your provider., zh: 向运营商报修。}}
  Overheating router: {label: {en: An overheating router, zh: 路由器过热}, advice: {en: Give the router room to breathe., zh: 给路由器留出散热空间。}}
  Outdated router: {label: {en: An outdated router, zh: 路由器老旧}, advice: {en: Replace the router., zh: 更换路由器。}}
  Bandwidth hog: {label: {en: Something is using all the bandwidth, zh: 带宽被占满}, advice: {en: Schedule big downloads for the night or turn on QoS., zh: 把大文件下载安排到深夜，或开启限速。}}
  Device driver: {label: {en: A driver problem on the device, zh: 设备驱动问题}, advice: {en: Update the device and rejoin the network., zh: 更新设备后重新连接。}}
  Failing power adapter: {label: {en: A failing power adapter, zh: 电源适配器老化}, advice: {en: Replace the router's power adapter., zh: 更换路由器的电源适配器。}}
  Address pool full: {label: {en: No free network addresses, zh: 地址池已满}, advice: {en: Widen the DHCP range in the router's settings., zh: 在路由器设置里扩大 DHCP 范围。}}
