# plain; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "大概四个小时"
  task: "diagnose"
  answers: {"bulk (hours)": "..5"}

# reason; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "睡过头了，发了十二三个小时"
  task: "diagnose"
  answers: {"bulk (hours)": "10.."}

# implied; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "上午十点揉好，下午四点整形的"
  task: "diagnose"
  answers: {"bulk (hours)": "5..7"}

# sloppy; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "9个钟左右吧"
  task: "diagnose"
  answers: {"bulk (hours)": "8..10"}

# implied; asked: crumb
- before: ["我的面包为什么失败了", {"click": "..5"}]
  text: "跟砖头一样，几乎没有孔"
  task: "diagnose"
  answers: {"crumb": "dense"}

# plain; asked: crumb
- before: ["我的面包为什么失败了", {"click": "8..10"}]
  text: "里面湿湿黏黏的，像没熟"
  task: "diagnose"
  answers: {"crumb": "gummy"}

# plain; asked: crumb
- before: ["我的面包为什么失败了", {"click": "7..8"}]
  text: "上面有个特别大的洞"
  task: "diagnose"
  answers: {"crumb": "tunnels"}

# plain; asked: crumb
- before: ["我的面包为什么失败了", {"click": "..5"}]
  text: "里面倒是挺松软的，气孔也匀"
  task: "diagnose"
  answers: {"crumb": "airy"}

# yes-no; asked: spread
- before: ["我的面包为什么失败了", {"click": "5..7"}]
  text: "对，一倒出来就塌成一张大饼"
  task: "diagnose"
  answers: {"spread": "yes"}

# yes-no; asked: spread
- before: ["我的面包为什么失败了", {"click": "10.."}]
  text: "没有，还是圆鼓鼓的"
  task: "diagnose"
  answers: {"spread": "no"}

# implied; asked: sticky
- before: ["我的面包为什么失败了", {"click": "..5"}, {"click": "dense"}]
  text: "糊了一手，甩都甩不掉"
  task: "diagnose"
  answers: {"sticky": "yes"}

# plain; asked: sticky
- before: ["我的面包为什么失败了", {"click": "5..7"}, {"click": "yes"}]
  text: "不粘，挺好操作的"
  task: "diagnose"
  answers: {"sticky": "no"}

# sloppy; asked: sticky
- before: ["我的面包为什么失败了", {"click": "..5"}, {"click": "dense"}]
  text: "嗯嗯超级沾手"
  task: "diagnose"
  answers: {"sticky": "yes"}

# yes-no; asked: starter doubles
- before: ["我的面包为什么失败了", {"click": "10.."}, {"click": "no"}]
  text: "能，四五个小时就到两倍多了"
  task: "diagnose"
  answers: {"starter doubles": "yes"}

# implied; asked: starter doubles
- before: ["我的面包为什么失败了", {"click": "5..7"}, {"click": "no"}]
  text: "只冒几个小泡，高度基本没变"
  task: "diagnose"
  answers: {"starter doubles": "no"}

# reason; asked: starter doubles
- before: ["我的面包为什么失败了", {"click": "10.."}, {"click": "no"}]
  text: "还不行，我才养了五天"
  task: "diagnose"
  answers: {"starter doubles": "no"}

# implied; asked: lid
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "tunnels"}]
  text: "下面放了烘焙石，浇了一杯开水"
  task: "diagnose"
  answers: {"lid": "yes"}

# yes-no; asked: lid
- before: ["我的面包为什么失败了", {"click": "..5"}, {"click": "airy"}]
  text: "没有，直接放烤盘上烤的"
  task: "diagnose"
  answers: {"lid": "no"}

# reason; asked: cut warm
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "gummy"}]
  text: "是啊，太香了没忍住"
  task: "diagnose"
  answers: {"cut warm": "yes"}

# implied; asked: cut warm
- before: ["我的面包为什么失败了", {"click": "unknown"}, {"click": "gummy"}]
  text: "第二天早上才切的"
  task: "diagnose"
  answers: {"cut warm": "no"}

# reason; asked: kitchen
- before: ["我的面包为什么失败了", {"click": "..5"}, {"click": "gummy"}]
  text: "挺冷的，南方冬天没暖气"
  task: "diagnose"
  answers: {"kitchen": "cold"}

# plain; asked: kitchen
- before: ["我的面包为什么失败了", {"click": "..5"}, {"click": "gummy"}]
  text: "二十三度左右"
  task: "diagnose"
  answers: {"kitchen": "mild"}

# plain; asked: flour
- before: ["我的面包为什么失败了", {"click": "7..8"}, {"click": "tunnels"}, {"click": "yes"}]
  text: "用的高筋粉"
  task: "diagnose"
  answers: {"flour": "bread"}

# implied; asked: flour
- before: ["我的面包为什么失败了", {"click": "7..8"}, {"click": "dense"}, {"click": "unknown"}]
  text: "就是家里包饺子蒸馒头的那种面"
  task: "diagnose"
  answers: {"flour": "plain"}

# yes-no; asked: sour
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "dense"}, {"click": "yes"}]
  text: "酸，酸得倒牙"
  task: "diagnose"
  answers: {"sour": "yes"}

# plain; asked: sour
- before: ["我的面包为什么失败了", {"click": "5..7"}, {"click": "yes"}, {"click": "yes"}]
  text: "还好，不怎么酸"
  task: "diagnose"
  answers: {"sour": "no"}

# plain; asked: crust
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "tunnels"}, {"click": "no"}]
  text: "白白的，没怎么上色"
  task: "diagnose"
  answers: {"crust": "pale"}

# implied; asked: crust
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "unknown"}, {"click": "no"}]
  text: "都快成黑炭了"
  task: "diagnose"
  answers: {"crust": "dark"}

# unknown; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "没看时间，记不清了"
  task: "diagnose"
  answers: {"bulk (hours)": "unknown"}

# unknown; asked: flour
- before: ["我的面包为什么失败了", {"click": "7..8"}, {"click": "tunnels"}, {"click": "yes"}]
  text: "朋友给的散装粉，不知道是哪种"
  task: "diagnose"
  answers: {"flour": "unknown"}

# unknown; asked: sour
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "dense"}, {"click": "yes"}]
  text: "还没尝呢"
  task: "diagnose"
  answers: {"sour": "unknown"}

# question; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "冷藏的时间也算进去吗"
  task: "diagnose"

# question; asked: starter doubles
- before: ["我的面包为什么失败了", {"click": "5..7"}, {"click": "no"}]
  text: "两倍是看高度还是看重量？"
  task: "diagnose"

# person; asked: spread
- before: ["我的面包为什么失败了", {"click": "5..7"}]
  text: "有没有真人老师可以问一下"
  task: "diagnose"
  then: "handoff"

# two; asked: bulk (hours)
- before: ["我的面包为什么失败了"]
  text: "发了三个小时，屋里很冷"
  task: "diagnose"
  answers: {"bulk (hours)": "..5", "kitchen": "cold"}

# two; asked: crumb
- before: ["我的面包为什么失败了", {"click": "8..10"}]
  text: "很紧实，吃着还特别酸"
  task: "diagnose"
  answers: {"crumb": "dense", "sour": "yes"}

# two; asked: lid
- before: ["我的面包为什么失败了", {"click": "8..10"}, {"click": "tunnels"}]
  text: "没加盖也没蒸汽，表皮烤出来发白"
  task: "diagnose"
  answers: {"lid": "no", "crust": "pale"}

# opening
- text: "我的欧包里面发黏，表皮也不上色，是怎么回事"
  task: "diagnose"
  answers: {"crumb": "gummy", "crust": "pale"}

# opening
- text: "第一次用全麦粉做酸种面包，烤出来特别酸"
  task: "diagnose"
  answers: {"flour": "wholemeal", "sour": "yes"}

# opening
- text: "面包又失败了，整形的时候面团粘手得不行"
  task: "diagnose"
  answers: {"sticky": "yes"}
