columns:
  position:
    label: {en: position, zh: 位置}
    ask: {en: "Where is the damp patch?", zh: 潮湿的地方在什么位置？}
    answers:
      low down: {label: {en: Low on the wall, zh: 墙的下部}, synonyms: {en: [skirting board, near the floor], zh: [墙根, 踢脚线]}}
      middle: {label: {en: Middle of the wall, zh: 墙的中间}, synonyms: {en: [halfway up], zh: [中部]}}
      high up: {label: {en: High on the wall, zh: 墙的上部}, synonyms: {en: [top of the wall], zh: [高处]}}
      ceiling: {label: {en: On the ceiling, zh: 天花板上}, synonyms: {en: [overhead], zh: [吊顶, 房顶]}}
      around a window: {label: {en: Around a window, zh: 窗户周围}, synonyms: {en: [window sill], zh: [窗台, 窗边]}}
  rain:
    label: {en: worse after rain, zh: 雨后加重}
    ask: {en: "Does it get worse after rain?", zh: 下雨之后会更严重吗？}
    names: {en: [rain, wet weather], zh: [下雨, 雨天]}
  outside wall:
    label: {en: outside wall, zh: 外墙}
    ask: {en: "Is it on or next to an outside wall?", zh: 是在外墙上，或者紧挨着外墙吗？}
    names: {en: [external wall]}
    answers:
      no: {en: [internal wall], zh: [隔墙]}
  mould:
    label: {en: mould, zh: 发霉}
    ask: {en: "Is there any black mould?", zh: 有没有长黑色的霉？}
    names: {en: [mold, mildew], zh: [霉斑, 霉点]}
  salts:
    label: {en: white salts, zh: 泛碱}
    ask: {en: "Is there a white, powdery deposit on the wall?", zh: 墙面上有白色粉末状的东西吗？}
    names: {en: [white powder, crystals], zh: [白霜, 返碱]}
  misted windows:
    label: {en: misted windows, zh: 窗户起雾}
    ask: {en: "Do the windows mist up on the inside in the morning?", zh: 早上窗玻璃内侧会起雾吗？}
    names: {en: [windows steam up, condensation], zh: [结露, 水珠]}
  room:
    label: {en: room, zh: 房间}
    ask: {en: "Which room is it in?", zh: 是在哪个房间？}
    answers:
      bedroom: {label: {en: Bedroom, zh: 卧室}, synonyms: {zh: [睡房]}}
      living room: {label: {en: Living room, zh: 客厅}, synonyms: {en: [lounge]}}
      kitchen: {label: {en: Kitchen, zh: 厨房}}
      bathroom: {label: {en: Bathroom, zh: 卫生间}, synonyms: {en: [shower room, toilet], zh: [浴室, 厕所]}}
  season:
    label: {en: season, zh: 季节}
    ask: {en: "At what time of year is it worst?", zh: 一年里什么时候最严重？}
    answers:
      winter: {label: {en: Winter, zh: 冬天}, synonyms: {en: [cold weather], zh: [冬季]}}
      summer: {label: {en: Summer, zh: 夏天}, synonyms: {en: [hot weather], zh: [夏季]}}
      all year: {label: {en: The same all year, zh: 全年都一样}, synonyms: {en: [all the time], zh: [一年四季]}}
  pipes:
    label: {en: pipes nearby, zh: 附近有水管}
    ask: {en: "Are there water pipes, a bath or a shower close to the patch?", zh: 潮湿处附近有水管、浴缸或淋浴吗？}
    names: {en: [pipes, plumbing], zh: [水管, 管道]}
  width (cm):
    label: {en: width, zh: 宽度}
    ask: {en: "About how wide is the patch, in centimetres?", zh: 潮湿的地方大约有多少厘米宽？}
  house age (years):
    label: {en: age of the house, zh: 房龄}
    ask: {en: "About how many years old is the house?", zh: 房子大约有多少年了？}
candidates:
  Condensation: {label: {en: Condensation, zh: 室内冷凝水}, advice: {en: "Air the rooms daily, and keep the heating steady.", zh: 每天通风，保持室温稳定。}}
  Rising damp: {label: {en: Rising damp, zh: 地下潮气上返}, advice: {en: Have the damp-proof course surveyed., zh: 请人检查防潮层。}}
  Leaking gutter: {label: {en: A leaking gutter, zh: 檐沟漏水}, advice: {en: Clear and repair the gutter above the patch., zh: 疏通并修补上方的檐沟。}}
  Roof leak: {label: {en: A leak in the roof, zh: 屋面漏水}, advice: {en: Ask a roofer to check the tiles and flashing., zh: 请师傅检查瓦片和屋面防水。}}
  Cracked wall: {label: {en: Cracked render or pointing, zh: 外墙开裂}, advice: {en: Repoint the bricks or patch the render., zh: 修补外墙的裂缝和砖缝。}}
  Window seal: {label: {en: A failed window seal, zh: 窗框密封老化}, advice: {en: Reseal the frame and the sill outside., zh: 给窗框和外窗台重新打胶。}}
  Leaking pipe: {label: {en: A leaking pipe, zh: 水管漏水}, advice: {en: Turn off the water and call a plumber., zh: 关掉总阀，联系水管工。}}
  Shower seal: {label: {en: A failed shower seal, zh: 淋浴区防水失效}, advice: {en: Regrout and reseal the shower., zh: 给淋浴区重新填缝、做防水。}}
  High ground outside: {label: {en: The ground outside is too high, zh: 室外地面过高}, advice: {en: Lower the soil or paving against the wall., zh: 降低靠墙的土面或铺装。}}
  Air conditioner drain: {label: {en: A blocked air conditioner drain, zh: 空调排水管堵塞}, advice: {en: Clear the air conditioner's drain hose., zh: 疏通空调排水管。}}
