# Model-written and model-labelled. Run with --now 2027-03-08T10:00.
- text: "我的自行车一捏刹车就吱吱叫"
  task: diagnose
  answers: {"braking": "yes", "sound": "squeak"}
- text: "山地车后轮那边哒哒哒地响，还老跳挡"
  task: diagnose
  answers: {"where": "rear", "sound": "click", "gears": "yes"}
- text: "公路车中轴附近咯吱咯吱的，摇车的时候更明显"
  task: diagnose
  answers: {"where": "middle", "sound": "creak", "standing": "yes"}
- text: "单车上周淋了场雨，之后就开始有异响了"
  task: diagnose
  answers: {"rain": "yes"}
- text: "车子一过减速带车头就哐当哐当响，咋回事"
  task: diagnose
  answers: {"bumps": "yes", "where": "front", "sound": "rattle"}
- text: "自行车蹬的时候响，不蹬就不响，链条昨天刚上过油"
  task: diagnose
  answers: {"coasting": "no", "oiled": "this week"}
- before: ["骑车的时候有奇怪的声音"]
  text: "又尖又细，跟老鼠叫似的"  # open question: sound
  task: diagnose
  answers: {"sound": "squeak"}
- before: ["我的自行车有异响"]
  text: "像砂纸在蹭东西"  # open question: sound
  task: diagnose
  answers: {"sound": "grind"}
- before: ["车子为什么老是响"]
  text: "跟秒针走一样，一下一下的，在后轮那块"  # open question: sound
  task: diagnose
  answers: {"sound": "click", "where": "rear"}
- before: ["骑车的时候有奇怪的声音"]
  text: "我也形容不上来"  # open question: sound
  task: diagnose
  answers: {"sound": "unknown"}
- before: ["我的自行车有异响", {"click": "creak"}]
  text: "就在屁股底下"  # open question: where
  task: diagnose
  answers: {"where": "saddle"}
- before: ["想排查一下自行车的噪音", {"click": "unknown"}]
  text: "脚蹬子那一块儿"  # open question: where
  task: diagnose
  answers: {"where": "middle"}
- before: ["车子为什么老是响", {"click": "grind"}, {"click": "yes"}, {"click": "unknown"}, {"click": "no"}]
  text: "听着像前叉那里，路一颠就更厉害"  # open question: where
  task: diagnose
  answers: {"where": "front", "bumps": "yes"}
- before: ["骑车的时候有奇怪的声音", {"click": "click"}]
  text: "飞轮那边吧"  # open question: where
  task: diagnose
  answers: {"where": "rear"}
- before: ["骑车的时候有奇怪的声音", {"click": "grind"}]
  text: "照样响"  # open question: coasting
  task: diagnose
  answers: {"coasting": "yes"}
- before: ["车子为什么老是响", {"click": "click"}, {"click": "rear"}, {"click": "yes"}, {"click": "no"}]
  text: "脚一停就安静了"  # open question: coasting
  task: diagnose
  answers: {"coasting": "no"}
- before: ["骑车的时候有奇怪的声音", {"click": "unknown"}, {"click": "rear"}]
  text: "不响了，只有踩的时候才有"  # open question: coasting
  task: diagnose
  answers: {"coasting": "no"}
- before: ["车子为什么老是响", {"click": "rattle"}, {"click": "unknown"}, {"click": "no"}, {"click": "unknown"}, {"click": "rear"}]
  text: "下坡溜车算不算滑行？"  # open question: coasting
  task: diagnose
  answers: {}
- before: ["车子为什么老是响", {"click": "grind"}, {"click": "yes"}]
  text: "会啊，路人都回头看我"  # open question: braking
  task: diagnose
  answers: {"braking": "yes"}
- before: ["骑车的时候有奇怪的声音", {"click": "squeak"}, {"click": "no"}, {"click": "unknown"}, {"click": "unknown"}]
  text: "跟刹车没关系"  # open question: braking
  task: diagnose
  answers: {"braking": "no"}
- before: ["骑车的时候有奇怪的声音", {"click": "grind"}, {"click": "unknown"}]
  text: "不会，不过变速老是跳"  # open question: braking
  task: diagnose
  answers: {"braking": "no", "gears": "yes"}
- before: ["想排查一下自行车的噪音", {"click": "unknown"}, {"click": "middle"}]
  text: "是的，爬坡的时候特别明显"  # open question: standing
  task: diagnose
  answers: {"standing": "yes"}
- before: ["车子为什么老是响", {"click": "click"}, {"click": "rear"}, {"click": "yes"}]
  text: "站着坐着都一个样"  # open question: standing
  task: diagnose
  answers: {"standing": "no"}
- before: ["我的自行车有异响", {"click": "grind"}, {"click": "no"}, {"click": "no"}, {"click": "middle"}]
  text: "没试过站着骑，不知道"  # open question: standing
  task: diagnose
  answers: {"standing": "unknown"}
- before: ["帮我找找单车哪里在响", {"click": "creak"}, {"click": "front"}, {"click": "yes"}]
  text: "对对对"  # open question: bumps
  task: diagnose
  answers: {"bumps": "yes"}
- before: ["骑车的时候有奇怪的声音", {"click": "unknown"}, {"click": "rear"}, {"click": "yes"}, {"click": "unknown"}, {"click": "no"}]
  text: "一上石板路就吵得不行"  # open question: bumps
  task: diagnose
  answers: {"bumps": "yes"}
- before: ["帮我找找单车哪里在响", {"click": "click"}, {"click": "rear"}, {"click": "no"}, {"click": "unknown"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "并不会"  # open question: bumps
  task: diagnose
  answers: {"bumps": "no"}
- before: ["车子为什么老是响", {"click": "click"}, {"click": "rear"}]
  text: "不跳，换挡挺顺的"  # open question: gears
  task: diagnose
  answers: {"gears": "no"}
- before: ["我的自行车有异响", {"click": "click"}, {"click": "middle"}]
  text: "骑着骑着它自己就换挡了"  # open question: gears
  task: diagnose
  answers: {"gears": "yes"}
- before: ["帮我找找单车哪里在响", {"click": "creak"}, {"click": "middle"}, {"click": "yes"}, {"click": "yes"}]
  text: "跳挡是啥意思"  # open question: gears
  task: diagnose
  answers: {}
- before: ["帮我找找单车哪里在响", {"click": "creak"}, {"click": "middle"}]
  text: "还真是，就那场暴雨以后"  # open question: rain
  task: diagnose
  answers: {"rain": "yes"}
- before: ["想排查一下自行车的噪音", {"click": "unknown"}, {"click": "middle"}, {"click": "yes"}, {"click": "unknown"}]
  text: "一直放屋里，一滴水都没沾过"  # open question: rain
  task: diagnose
  answers: {"rain": "no"}
- before: ["车子为什么老是响", {"click": "rattle"}, {"click": "unknown"}, {"click": "no"}, {"click": "unknown"}, {"click": "rear"}, {"click": "yes"}]
  text: "记不清了"  # open question: rain
  task: diagnose
  answers: {"rain": "unknown"}
- before: ["骑车的时候有奇怪的声音", {"click": "unknown"}, {"click": "rear"}, {"click": "yes"}, {"click": "unknown"}]
  text: "刚试了下，两个都挺稳的"  # open question: wobble
  task: diagnose
  answers: {"wobble": "no"}
- before: ["想排查一下自行车的噪音", {"click": "click"}, {"click": "rear"}, {"click": "no"}]
  text: "晃，转起来跟扭秧歌似的"  # open question: wobble
  task: diagnose
  answers: {"wobble": "yes"}
- before: ["骑车的时候有奇怪的声音", {"click": "click"}, {"click": "front"}]
  text: "不晃，另外刹车的时候也不响"  # open question: wobble
  task: diagnose
  answers: {"wobble": "no", "braking": "no"}
- before: ["我的自行车有异响", {"click": "click"}, {"click": "middle"}, {"click": "unknown"}]
  text: "前天刚弄的"  # open question: oiled
  task: diagnose
  answers: {"oiled": "this week"}
- before: ["我的自行车有异响", {"click": "grind"}, {"click": "no"}, {"click": "no"}, {"click": "middle"}, {"click": "unknown"}, {"click": "yes"}]
  text: "差不多半个月吧"  # open question: oiled
  task: diagnose
  answers: {"oiled": "this month"}
- before: ["骑车的时候有奇怪的声音", {"click": "unknown"}, {"click": "rear"}, {"click": "yes"}, {"click": "unknown"}, {"click": "no"}, {"click": "no"}, {"click": "no"}]
  text: "得是去年国庆那会儿了"  # open question: oiled
  task: diagnose
  answers: {"oiled": "months ago"}
- before: ["车子为什么老是响", {"click": "grind"}, {"click": "yes"}, {"click": "yes"}, {"click": "no"}, {"click": "no"}]
  text: "买回来到现在一次都没上过"  # open question: oiled
  task: diagnose
  answers: {"oiled": "never"}
