# The keys are those of ../en/grammar.yaml. Dates and times in digits are read by its rules.
tables:
  month: {}
  weekday: {周天: 6, 星期天: 6, 礼拜天: 6, 礼拜日: 6, 礼拜一: 0, 礼拜二: 1, 礼拜三: 2, 礼拜四: 3, 礼拜五: 4, 礼拜六: 5, 周1: 0, 周2: 1, 周3: 2, 周4: 3, 周5: 4, 周6: 5}
  named_day: {今天: 0, 今日: 0, 今儿: 0, 今晚: 0, 今早: 0, 明天: 1, 明日: 1, 明儿: 1, 明晚: 1, 明早: 1, 后天: 2, 大后天: 3, 昨天: -1, 昨日: -1, 昨晚: -1, 前天: -2, 大前天: -3}
  holiday: {元旦: [1, 1], 情人节: [2, 14], 劳动节: [5, 1], 国庆节: [10, 1], 平安夜: [12, 24], 圣诞节: [12, 25]}
  easter: {复活节: 0}
  way: {前: -1, 后: 1}
  week_shift: &shift {这: 0, 这个: 0, 本: 0, 下: 1, 下个: 1, 下下: 2, 下下个: 2, 上: -1, 上个: -1, 上上: -2, 上上个: -2}
  month_shift: *shift
  year_shift: {今: 0, 明: 1, 后: 2, 去: -1, 前: -2}
  unit: {天: days, 周: weeks, 星期: weeks, 个星期: weeks, 礼拜: weeks, 个礼拜: weeks, 个月: months, 年: years}
  clock_unit: {分钟: 1, 小时: 60, 钟头: 60}
  edge: {底: last, 末: last, 初: first}
  part: {凌晨: [0, 7], 清晨: [3, 10], 早上: [0, 12], 早晨: [0, 12], 早: [0, 12], 上午: [0, 12], 中午: [10, 15], 下午: [12, 24], 傍晚: [15, 21], 晚上: [17, 29], 晚: [17, 29], 夜里: [18, 30], 半夜: [22, 30]}
  hint: {凌晨: [0, 7], 早上: [0, 12], 今早: [0, 12], 明早: [0, 12], 上午: [0, 12], 中午: [10, 15], 下午: [12, 24], 晚上: [17, 29], 今晚: [17, 29], 明晚: [17, 29], 早饭: [5, 12], 早餐: [5, 12], 午饭: [11, 16], 午餐: [11, 16], 晚饭: [16, 24], 晚餐: [16, 24]}
  named_time: {正午: 12, 午夜: 0, 子时: 0, 丑时: 2, 寅时: 4, 卯时: 6, 辰时: 8, 巳时: 10, 午时: 12, 未时: 14, 申时: 16, 酉时: 18, 戌时: 20, 亥时: 22}
  fraction: {半: 30, 一刻: 15, 三刻: 45}
  direction: {差: -1}
  scale: {w: 10000, 打: 12, 百: 100, 千: 1000, 万: 10000, 十万: 100000, 百万: 1000000, 千万: 10000000, 亿: 100000000, 十亿: 1000000000, 百亿: 10000000000, 千亿: 100000000000, 万亿: 1000000000000}
  idiom: {半小时: 0.5, 半个小时: 0.5, 俩: 2, 仨: 3, 一打: 12, 就我自己: 1}
  currency: {元: CNY, 块: CNY, 块钱: CNY, 人民币: CNY, 美元: USD, 美金: USD, 刀: USD, 欧元: EUR, 英镑: GBP, 日元: JPY, 港币: HKD, 港元: HKD}
  season: {春: [3, 5], 夏: [6, 8], 秋: [9, 11], 冬: [12, 14], 初: [1, 3], 中: [5, 8], 底: [10, 12], 末: [10, 12], 上半年: [1, 6], 下半年: [7, 12], 寒假: [1, 2], 暑假: [7, 8], 春节: [1, 2], 过年: [1, 2], 元旦: [1, 1], 五一: [5, 5], 国庆: [10, 10]}
  near_year: {今年: 0, 去年: -1, 前年: -2, 大前年: -3, 明年: 1, 后年: 2}
  year_step: {同年: 0, 同一年: 0, 第二年: 1, 次年: 1, 隔年: 1, 转年: 1, 前一年: -1}
  duration: {秒: 1, 分钟: 60, 小时: 3600, 钟头: 3600, 天: 86400, 周: 604800, 星期: 604800, 礼拜: 604800, 月: 2629800, 年: 31557600, 岁: 31557600}
  zone: {北京时间: Asia/Shanghai, 美东时间: America/New_York, 美西时间: America/Los_Angeles}
  place: {中国: Asia/Shanghai, 国内: Asia/Shanghai, 德国: Europe/Berlin, 旧金山: America/Los_Angeles}
  coin: {毛: 10, 毛钱: 10, 角: 10, 分钱: 100, 美分: 100}
  digit: {零: "0", 〇: "0", 幺: "1", 一: "1", 二: "2", 三: "3", 四: "4", 五: "5", 六: "6", 七: "7", 八: "8", 九: "9"}
  repeat: {}
  symbol: {点: ., 艾特: "@", 下划线: _}
  measure:
    {公斤: kilogram, 斤: jin, 公分: centimeter, 公里: kilometer, 吨: tonne, 公升: liter, 平米: square-meter, 平方: square-meter, 平: square-meter, 钟头: hour, 分: minute, 星期: week, 礼拜: week, 月: month, 刻钟: quarter-hour}

parts:
  numeral: "[零〇一二两三四五六七八九十]"
  small: (?:\d{1,2}|<numeral>{1,3})
  in_year: (?:(?:(?P<year>\d{4}|\d\d|[零〇一二三四五六七八九]{4})|<year_shift>) ?年 ?)?
  day: (?P<day><small>)
  on_weekday: (?:[ ,(]?<weekday>\)?)?
  hour: (?<![\d第周期拜])(?P<hour><small>)
  any_hour: (?P<hour><small>)
  minute: (?:钟|整|<fraction>| ?过?(?P<minute>\d{1,2}|零<numeral>|[一二三四五]?十[一二三四五六七八九]?|<numeral>(?=分))(?![个位人名张])(?:分(?:<small>秒)?)?)?
  count: (?P<count>\d{1,4}|<numeral>百<numeral>{0,3}|<numeral>{1,3})
  integer: (?:[\d零〇一二两三四五六七八九十百千万亿]{1,24})
  time_span: (?:<count>个?(?P<half>半)?|(?P<half_only>半)个?)<clock_unit>(?:(?P<half_more>半)|零?(?P<more_minutes><small>)分钟?)?
  amount: (?P<minus>负|零下)?(?P<amount>(?:\d{1,4} ?[百千万亿]{1,2} ?零?){1,6}(?:\d{1,4}(?![\d个位人]))?|<numeral>(?:(?:[ ](?=[十百千万亿])|(?<=[十百千万亿]) )?[零〇一二两三四五六七八九十百千万亿]){0,23}(?:[ ]?点[ ]?[零〇一二三四五六七八九]{1,9}[万亿]?)?)(?P<half>个半)?

date:
  - '<in_year>(?P<month><small>) ?月份? ?<day>(?: ?[日号]|(?![点个位人:\d]))<on_weekday>'
  - <month_shift>月 ?<day> ?[日号]
  - (?<![\d第路街道巷弄院])<day> ?[日号](?!\d+[楼层栋室单]|[线楼店门院房厅桌位内游])<on_weekday>
  - <week_shift><weekday>
  - <weekday>
  - <named_day>
  - <in_year>(?:<holiday>|<easter>)
  - <count> ?<unit>[以之]?后
  - 过<count> ?<unit>
  - <count> ?<unit>[以之]?(?P<ago>前)
  - <in_year>(?:<month_shift>|(?P<month><small>))?月<edge>(?:之前|以前|前)?
  - <week_shift>?(?P<weekend>周末)
  - <week_shift>(?P<week>周|星期|礼拜)
  - (?P<vague>[今明后去前]年(?:[春夏秋冬][天季])?|[这下上本]个?月|<small>月份?|过几天|尽快)
date_answer:
  - (?P<vague>最近|改天|以后)

time:
  - (?<![今明昨])(?![早晚]一点(?![钟整半\d]|[一三]刻|[二三四五]?十))<part> ?<any_hour> ?[点时]<minute>
  - (?<![今明昨])<part> ?(?P<hour>\d{1,2}):(?P<minute>\d\d)
  - (?!一点(?![钟整半\d一二三四五十]))(?:(?<=[周期拜][一二三四五六])|(?<=[今明昨][早晚])|(?<![\d第周期拜快慢早晚多少好大小这那有差]))<any_hour> ?(?:点|时(?=\d|[零一二三四五]?十))(?![零一二三四五六七八九][万亿元块])<minute>
  - <part>?<direction>(?:<fraction>|(?P<offset_minutes><small>)分)<any_hour>点
  - <part>?<hour>点<direction>(?:<fraction>|(?P<offset_minutes><small>)分?)
  - (?<![上中下早])<named_time>(?![间候段])
  - <time_span>[以之]?(?:后|(?P<ago>前))
time_answer:
  - <hour>点?
  - (?P<vague>早上|上午|中午|下午|傍晚|晚上)
moment_answer: ['(?P<now>现在|马上|立刻|此刻)']
zone: ['\(?<zone>\)?', '\(?<place>(?:当地)?时间\)?']
hint: [<hint>]
offset_before: []
offset_after: ['的?[之以]?<way>的?第?<count><unit>', '的(?P<next_day>第二天|次日)']
first_day: []
through: '[到至]'
day_alone: '[\d一二三四五六七八九十]{1,3} ?[日号]'
in_thousands: ""
last_day: ""
spoken_email: ['[a-z\d._-]{1,40}(?: ?(?:点|下划线) ?[a-z\d]{1,30}){0,4} ?(?:艾特 ?[a-z\d-]{2,40}(?: ?[点.] ?[a-z]{2,20}){1,3}|@[a-z\d-]{2,40}(?:点[a-z]{2,20}){1,3})']
spoken_phone: ['(?:[零〇幺一二三四五六七八九] ?){6,14}[零〇幺一二三四五六七八九]']
half_answer: [<part>]
timestamp: []
between: '[\s,的]*(?:早上|上午|中午|下午|晚上|上)?'

period:
  - (?<!\d)(?P<year>\d{4}|[零〇一二三四五六七八九]{4}) ?年
  - (?<![\d第了十])(?P<year>\d\d|[零〇一二七八九][零〇一二三四五六七八九]) ?年(?![前后级多半了]|[以之][前后])
  - (?<![以之年目从然最过])<near_year>(?![轻纪龄])
  - <year_step>
  - <month_shift>月
  - <week_shift>(?:周|星期|礼拜)
  - (?=[明后昨前]天)<named_day>
  - (?<!\d)(?!\d{4})<count> ?多?<unit>多?[以之]?(?:(?P<ago>前)|(?P<later>后))
  - (?P<later>过了)<count> ?<unit>
  - (?<![\d子儿娃妹弟])(?P<age><small>) ?周?岁(?:那一?年|的?时候?)?
part_of_year:
  - (?<!\d)(?P<month><small>) ?月份?[初底末]?
  - (?!初[中一二三恋次]|中[考学专风奖了]|底[薪下])<season>[天季]?
within_year: '(?:[\s,(]|的|那年|年|大概|左右|好像是){0,4}'
period_range: ' ?(?:到|至|或者?|还是) ?'
duration: ['<duration>']

number:
  - (?<![\d第.])<amount>
  - (?<![\d第.])<amount>(?=打(?![算折车扫印开电包]))<scale>
  - <idiom>
  - (?<![\d.,])(?P<minus>负|-)?(?P<amount>\d+(?:[.,]\d+){0,6}) ?(?!打[算折车扫印开电包])<scale>(?![\d零a-z])
  - (?P<minus>负)(?P<amount>\d+(?:[.,]\d+){0,6})
  - (?P<minus>负|-)?(?:(?P<amount><integer>) ?又 ?)?(?!百分)(?P<denominator><integer>) {0,2}分 {0,2}之 ?(?P<numerator><integer>)
number_answer: []
unit_count: ['(?P<half>半)', '(?<=米)(?P<spelt>[零一二三四五六七八九]{2})', '(?<![\d.,])(?P<amount>\d+(?:\.\d+)?)(?P<half>个半)?']
unit_gap: ' ?个?'
unit_half: 半
unit_joint: '零|又'
asks_in: '(?:多少个?|几个?|单位[是为:]?|\()'
telling: ['(?:[零〇一二两三四五六七八九十廿卅百千万亿兆几半负幾負壹贰貳叁參肆伍陆陸柒捌玖拾佰仟]|分之|[多余餘] ?(?=[百千万亿])|点(?=\|))+']
telling_of_time: ['[农阴旧]历|[闰正腊冬]月|初|年(?![纪龄轻会检])|月(?![子租费卡])|季度|[上下]+个?(?![午班课门])|凌晨|半夜']
telling_gap: ' ?[又点时的之个第份]{0,2} ?'
money:
  - (?<![\d.])(?P<coins>\d{1,2}|<numeral>{1,3})<coin>
  - <amount> ?<currency>(?:(?P<tenths>[一二三四五六七八九1-9](?![个位人\d]))[毛角]?)?
  - (?<![\d.,])(?P<amount>\d+(?:[.,]\d+){0,6}) ?<scale>? ?<currency>(?:(?P<tenths>[1-9](?![个位人\d]))[毛角]?)?
# Financial numerals, each followed by its usual form. They count only beside another numeral.
numeral_variants: 壹一贰二貳二弐二叁三參三叄三肆四伍五陆六陸六柒七捌八玖九拾十佰百仟千幾几
variant_run: '[零一二两三四五六七八九十百千万亿之元壹贰貳弐叁參叄肆伍陆陸柒捌玖拾佰仟幾]{2,}'
not_a_date: ""
not_a_number: 一对一|1对1|一家(?=[两二三四五六七八九十\d]+口)|一[下起些般样定直共切旦边会向致]儿?(?!钱)|(?<=[快慢早晚多少好大小])一点|(?<![十百千万零])一(?:块|点(?![零一二三四五六七八九](?![点滴钱食件])))儿?(?!钱)|(?<![\d一二两三四五六七八九十百千])万一|[唯统同]一|(?<![分 ])之一|十分(?![钟之])|千万(?=[别不要])|零[件食钱售]|[二三四]手|[一二三]级
two_or_three: 一两|[两二]三|三[四五]|四五|五六|六七|七八|八九
article: 一
counter: "[个位名张件台辆间份只本条次套瓶杯箱包部家双晚天岁]"
