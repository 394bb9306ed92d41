columns:
  keeps running:
    ask: {en: "Does the water keep running long after you flush?", zh: 冲完以后水还一直流吗？}
    label: {en: keeps running, zh: 一直流水}
    names: {en: [runs constantly], zh: [长流水]}
  flush:
    ask: {en: "What happens when you flush?", zh: 冲水的时候是什么情况？}
    label: {en: flush, zh: 冲水}
    answers:
      normal: {label: {en: It flushes normally, zh: 冲水正常}, synonyms: {en: [flushes fine], zh: [冲得干净]}}
      weak: {label: {en: The flush is weak, zh: 冲水无力}, synonyms: {en: [no power, partial flush], zh: [冲力小, 冲不干净]}}
      nothing: {label: {en: Nothing happens, zh: 完全没反应}, synonyms: {en: [no water comes], zh: [不出水]}}
      backs up: {label: {en: The bowl fills up, zh: 水往上涨}, synonyms: {en: [overflows, water rises], zh: [返水, 下不去]}}
  handle:
    ask: {en: "How does the handle or button feel?", zh: 扳手或按钮按起来感觉怎么样？}
    label: {en: handle, zh: 按钮}
    names: {en: [lever, button], zh: [扳手, 把手]}
    answers:
      normal: {label: {en: Same as usual, zh: 和平时一样}}
      loose: {label: {en: Loose, zh: 很松}, synonyms: {en: [floppy], zh: [松垮]}}
      stiff: {label: {en: Stiff or stuck, zh: 很紧或卡住}, synonyms: {en: [sticks], zh: [按不动]}}
  tank level:
    ask: {en: "Lift the tank lid. How high is the water?", zh: 打开水箱盖看看，水位有多高？}
    label: {en: tank level, zh: 水箱水位}
    names: {en: [cistern level], zh: [水位]}
    answers:
      low: {label: {en: Below the line, zh: 低于水位线}, synonyms: {en: [half empty], zh: [偏低]}}
      normal: {label: {en: At the line, zh: 正好在水位线}}
      high: {label: {en: Above the line, zh: 高于水位线}, synonyms: {en: [too full], zh: [偏高, 太满]}}
  water on floor:
    ask: {en: "Is there water on the floor around the toilet?", zh: 马桶周围的地上有水吗？}
    label: {en: water on the floor, zh: 地上有水}
    names: {en: [puddle, wet floor], zh: [积水, 渗水]}
  sound:
    ask: {en: "What sound does it make, if any?", zh: 马桶有什么声音吗？}
    label: {en: sound, zh: 声音}
    names: {en: [noise], zh: [响声]}
    answers:
      trickling: {label: {en: Trickling, zh: 细细的流水声}, synonyms: {en: [dripping], zh: [滴答]}}
      hissing: {label: {en: Hissing, zh: 嘶嘶声}, synonyms: {en: [whistling], zh: [啸叫]}}
      gurgling: {label: {en: Gurgling, zh: 咕噜声}, synonyms: {en: [bubbling], zh: [冒泡声]}}
      quiet: {label: {en: No unusual sound, zh: 没有异响}, synonyms: {en: [silent], zh: [安静]}}
  sewer smell:
    ask: {en: "Is there a sewer smell in the bathroom?", zh: 卫生间里有下水道的臭味吗？}
    label: {en: sewer smell, zh: 臭味}
    names: {en: [stink, bad smell], zh: [异味, 返味]}
  rocks:
    ask: {en: "Does the toilet rock when you sit on it?", zh: 坐上去的时候马桶会晃吗？}
    label: {en: rocking, zh: 晃动}
    names: {en: [wobbles], zh: [摇晃]}
  other drains slow:
    ask: {en: "Are the sink or shower draining slowly too?", zh: 洗手池或地漏下水也慢吗？}
    label: {en: other drains slow, zh: 别处下水慢}
    names: {en: [slow sink, slow shower], zh: [地漏堵]}
  refill time (minutes):
    ask: {en: "How many minutes does the tank take to refill?", zh: 水箱上满水要几分钟？}
    label: {en: refill time, zh: 上水时间}
  age (years):
    ask: {en: "About how old is the toilet?", zh: 马桶大概用了多少年？}
    label: {en: age, zh: 使用年数}
candidates:
  Worn flapper: {label: {en: A worn flapper, zh: 排水阀密封老化}, prior: 3, advice: {en: Replace the flapper., zh: 更换排水阀密封圈。}}
  Float set too high: {label: {en: The float is set too high, zh: 浮球调得太高}, advice: {en: Lower the float., zh: 把浮球调低。}}
  Faulty fill valve: {label: {en: A faulty fill valve, zh: 进水阀损坏}, prior: 2, advice: {en: Replace the fill valve., zh: 更换进水阀。}}
  Broken lift chain: {label: {en: A broken lift chain, zh: 拉链脱落}, advice: {en: Reattach or replace the chain., zh: 重新挂好或更换拉链。}}
  Blocked trap: {label: {en: A blocked trap, zh: 存水弯堵塞}, prior: 3, advice: {en: Use a plunger., zh: 用皮搋子疏通。}}
  Blocked main drain: {label: {en: A blocked main drain, zh: 主管道堵塞}, advice: {en: Call a drain company., zh: 请人来疏通管道。}}
  Failed wax ring: {label: {en: A failed wax ring, zh: 法兰密封圈失效}, advice: {en: Reseat the toilet on a new ring., zh: 换法兰圈后重装马桶。}}
  Leaking supply hose: {label: {en: A leaking supply hose, zh: 进水软管漏水}, advice: {en: Tighten or replace the hose., zh: 拧紧或更换软管。}}
  Scaled rim jets: {label: {en: Limescale in the rim jets, zh: 出水孔结垢}, advice: {en: Descale the holes under the rim., zh: 清除出水孔的水垢。}}
  Clogged inlet filter: {label: {en: A clogged inlet filter, zh: 进水滤网堵塞}, advice: {en: Clean the inlet filter., zh: 清洗进水滤网。}}
  Corroded handle: {label: {en: A corroded handle, zh: 按钮锈蚀卡滞}, advice: {en: Clean or replace the handle., zh: 清理或更换按钮。}}
