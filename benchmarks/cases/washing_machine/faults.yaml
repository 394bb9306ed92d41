columns:
  water left:
    label: {en: water left in the drum, zh: 桶内积水}
    ask: {en: "Is there water left in the drum at the end?", zh: 洗完以后桶里还有积水吗？}
    answers:
      yes: {en: [won't drain, full of water], zh: [不排水, 排不出去]}
      no: {en: [drains fine], zh: [排水正常]}
  fills:
    label: {en: fills with water, zh: 进水}
    ask: {en: "Does it fill with water when you start a wash?", zh: 启动以后能正常进水吗？}
  drum turns:
    label: {en: drum turns, zh: 滚筒转动}
    ask: {en: "Does the drum turn during the wash?", zh: 洗衣服的时候滚筒转吗？}
    names: {en: [drum goes round], zh: [滚筒转]}
  noise:
    label: {en: noise, zh: 异响}
    ask: {en: "What kind of noise is it making, if any?", zh: 机器有什么异常的声音？}
    names: {en: [sound], zh: [噪音]}
    answers:
      humming: {label: {en: Humming or buzzing, zh: 嗡嗡声}, synonyms: {en: [hum, buzz], zh: [嗡嗡]}}
      grinding: {label: {en: Grinding or rumbling, zh: 轰隆的摩擦声}, synonyms: {en: [grind, rumble], zh: [轰隆, 摩擦声]}}
      banging: {label: {en: Banging, zh: 咣咣的撞击声}, synonyms: {en: [knocking, thumping], zh: [咣咣, 撞击]}}
      none: {label: {en: No unusual noise, zh: 没有异响}, synonyms: {en: [quiet], zh: [很安静]}}
  leak:
    label: {en: leak, zh: 漏水}
    ask: {en: "Is any water leaking onto the floor?", zh: 有水漏到地上吗？}
    names: {en: [puddle]}
  shakes:
    label: {en: shaking, zh: 晃动}
    ask: {en: "Does the machine shake badly or move across the floor?", zh: 机器晃得厉害或者会移位吗？}
    names: {en: [vibrates], zh: [震动]}
  door locks:
    label: {en: door locks, zh: 门锁上}
    ask: {en: "Does the door lock when you press Start?", zh: 按下启动键后，门能锁上吗？}
    answers:
      no: {en: [door won't shut], zh: [门锁不上]}
  burning smell:
    label: {en: burning smell, zh: 焦味}
    ask: {en: "Have you noticed a burning smell?", zh: 有没有闻到烧焦的味道？}
    names: {zh: [糊味]}
  stops:
    label: {en: where it stops, zh: 停机阶段}
    ask: {en: "How far does the programme get?", zh: 程序能走到哪一步？}
    answers:
      at the start: {label: {en: It stops at the start, zh: 刚开始就停}, synonyms: {en: [straight away], zh: [一开始]}}
      near the end: {label: {en: It stops near the end, zh: 快结束时停}, synonyms: {en: [before the spin], zh: [脱水前]}}
      finishes: {label: {en: It runs to the end, zh: 能走完}, synonyms: {en: [completes], zh: [正常结束]}}
  age:
    label: {en: age of the machine, zh: 使用年限}
    ask: {en: "How old is the machine?", zh: 这台洗衣机用了多久了？}
    answers:
      under 2: {label: {en: Under 2 years, zh: 不到两年}, synonyms: {en: [brand new], zh: [新买的]}}
      2 to 6: {label: {en: 2 to 6 years, zh: 两到六年}}
      over 6: {label: {en: Over 6 years, zh: 六年以上}}
candidates:
  pump:
    label: {en: A blocked drain filter or pump, zh: 排水过滤器或排水泵堵塞}
    advice: {en: "Unplug the machine and let the water cool. Drain it at the bottom flap, then clean the filter.", zh: 拔掉电源，等水凉后从底部小门放水，再清理过滤器。}
  inlet:
    label: {en: A blocked inlet hose or valve, zh: 进水管或进水阀堵塞}
    advice: {en: "Check that the tap is open and the hose is not kinked. Then close the tap and rinse the hose's mesh.", zh: 确认水龙头已开、水管没有打折，再关水清洗进水口滤网。}
  bearings:
    label: {en: Worn drum bearings, zh: 滚筒轴承磨损}
    advice: {en: Avoid fast spins and book an engineer., zh: 不要高速脱水，请预约师傅上门更换。}
  motor:
    label: {en: A worn drive belt or motor brushes, zh: 皮带或电机碳刷磨损}
    advice: {en: Unplug the machine and book an engineer., zh: 请断电停用，并预约维修。}
  lock:
    label: {en: A faulty door lock, zh: 门锁故障}
    advice: {en: "Clear the catch and shut the door firmly. If it still fails, the lock needs replacing.", zh: 清理门钩后用力关门。仍锁不上就需要更换门锁。}
  balance:
    label: {en: The machine is out of balance, zh: 机身或衣物不平衡}
    advice: {en: "Check that the transit bolts are out, level the feet and spread the load.", zh: 确认运输螺栓已拆，调平底脚，把衣物摊匀。}
