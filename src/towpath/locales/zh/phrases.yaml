# The keys are those of ../en/phrases.yaml.
phrases:
  list_separator: 、
  sentence_separator: ""
  range_separator: 至
  moment: "{day} {time}（{zone}）"
  stated: "{text}"

  abilities: "我可以帮你：\n\n{tasks}"
  and_more: "还有另外 {count} 项"
  started: [这个我可以帮你。, 好的，没问题。, 可以，交给我吧。]
  begun: ["好的，我们来办“{task}”。", "我理解为“{task}”。"]
  ready: [我整理了一下。, 我是这样理解的。, 这是我记下的内容。]
  unsure: [我想先确认一下你的意思。, 这句话可以有几种理解。]
  noted: ["{value}，记下了。", "好的，{value}。", "收到：{value}。"]
  taken: ["谢谢，{slot}记下了。", "{slot}已经记下。"]
  changed: ["{slot}现在是{value}。", "已把{slot}设为{value}。"]
  flagged: ["“{slot}”记为：{value}。"]
  cleared: ["已清除{slot}。", "{slot}已经去掉了。"]
  unchanged: [内容没有变化。, 一切保持原样。]
  remaining: ["还差 {count} 项。", "再补充 {count} 项就好。"]
  remaining_one: [还差最后一项。, 只剩一项了。]
  from_agent: 这个请求是你的智能助手准备的。
  all_set: [信息齐了。, 需要的都有了。]
  needed: "“{slot}”这一项要有答案才能继续。"
  undone: 已撤销上一步。
  nothing_to_undo: 没有可以撤销的内容。

  no_longer_applies: "{slot}现在不适用，已经去掉了。"
  no_longer_offered: "{slot}现在不能选{value}了。"
  only_option: "{slot}只有一个，我就选了“{value}”。"
  sign_in: "请先登录，然后再告诉我一次：{task}。"
  nothing_stands: 这里暂时没有找到你可以修改或取消的记录。
  standing_changed: 这条记录刚刚有过变动，请再看一下。
  edit_again: "请再说一下{slot}要怎么改。"
  standing_busy: 这条记录还在处理中，暂时不能修改或取消。
  amended_nothing: 这次没有修改或取消任何内容。
  standing_label: 哪一个
  no_options: "按目前的条件，{slot}没有可选项。你可以修改条件，或者取消。"
  options_unavailable: "暂时取不到{slot}的可选项，请稍后再试。"
  unverified: 暂时没法核对这些信息。内容都还在，请稍后再试。

  another_task: 这听起来是另一件事。
  switched: "已改为：{task}。"
  waiting: "这件事稍后接着办：{task}。"
  too_many_waiting: "排队的事情已经不少了，这件请稍后再提：{task}。"
  next: "接下来是你的另一件事：{task}。"
  task_changed: 我们这边有些调整，请再核对一遍。
  task_removed: 你提的一项服务已经不再提供，我把它取消了。

  looking: 我来查一下。
  running: 已确认，正在处理。
  still_running: 还在处理中，结果会显示在这里。
  saved: 已确认，你的需求已保存。
  done: 办好了。
  failed: 处理时出了点问题。你填的内容都还在，可以再试一次。
  deferred: 你的请求已保存。现在暂时没能转交，我会继续尝试，你不需要再做什么。
  belated: 你之前的请求现在已经办好了。
  nothing_to_confirm: 现在还没有需要确认的内容。
  dropped: 好的，这个请求不再继续了。
  undo_drop: 如果不是这个意思，请说“撤销”。
  brought_back: 已回到刚才的请求：{task}。
  nothing_to_drop: 现在没有进行中的请求。
  cannot_amend: 抱歉，这个我在这里无法更改或取消。
  complaint_recorded: 现在没有人工可以接入，不过你写的内容我已经记录下来了。
  still_stands: "你之前确认过的请求没有因此被更改或撤回：{tasks}。"
  restarted: 已清空，我们重新开始。

  forbidden: 这件事我不能做。
  unsupported: [抱歉，这个我帮不上忙。, 不好意思，这不在我能处理的范围内。]
  no_answer: [这个问题我这里没有答案。, 抱歉，这个我不清楚。]
  unclear: [抱歉，我没听明白。, 这句我没太理解。]
  ways_out: 你可以点选或输入答案，也可以说“撤销”“取消”，或者“转人工”。
  offer_person: 你也可以说“转人工”。
  no_person: 现在没有人工在线。你想找人工这件事，我已经记下了。
  handoff:
    asked: 好的，我把这段对话转给工作人员。
    urgent: 这听起来很紧急，我已经马上标记给工作人员了。
    passed: "已经转交。工作人员会在这里回复，或者通过 {contact} 联系你。"
    here: 已经转交。工作人员的回复会显示在这段对话里。
    unclear: 这看起来不像邮箱地址或电话号码。
    relayed: 已转达。
    closed: 好的，现在由助手继续为你服务。

  notes:
    silent: [我手头的资料里没有提到这个。, 我查过了，资料里没有这方面的内容。]
    unsupported: [这件事我办不了，资料里也没有提到。]
    invite: "关于{name}，有什么想了解的都可以问我。我会根据资料回答，并标明出处。"
    ability: 回答你的问题，并标明出处
    unsure: [我不确定资料里有没有答案。, 我没有找到确切的答案。]
    none_chosen: 那资料里可能没有提到。
    ended: 这篇资料就这些内容了。
    gone: 这部分内容已经看不到了。
    subjects: "你可以问我{subjects}方面的问题。"
    subject: "“{name}”"
    other_words: 你可以换个说法再问。
    withheld: 这条回答你已经无权查看。
  upload:
    none: 这里不能发送文件。
    empty: 这个文件是空的。
    large: "文件超过了 {each} MB 的上限。"
    pixels: "图片超过 {pixels} 百万像素，请换一张小一些的，或改用 JPEG。"
    kind: 不支持这种文件。请发送 JPEG、PNG、WebP 或 GIF 图片，或 PDF、Word、Excel、CSV、文本文件。
    damaged: 这张图片打不开，可能已损坏。
    many: "一次对话最多发送 {count} 个文件，合计不超过 {total} MB。"
    full: 暂时无法保存更多文件，请稍后再试。
  channel:
    confirm: 回复“确认”，或者告诉我要改什么。
    lost_file: 没能取到这个文件，可能是太大了。
    full: 之前的对话太长了，现在开始一段新的对话。
    old_button: 这个按钮已经失效了。
    unreadable: 我看不了这类消息，请打字告诉我。
    no_file: 现在还不需要文件，等我问到时请再发一次。
    ghost: "你可以问：“{text}”"
    letters: 也可以直接回复字母。
  mail:
    value: "{label}：{value}"
    handoff: 有访客需要人工服务
    query: 访客原话
    previous: 原来的内容：
    visitor: 登录身份
    receipt: 您的请求已确认。
    not_you: 有人在我们的对话中留下了这个邮箱。如果不是您，请忽略此邮件。
    reply: 您的留言有了回复
    go_on: "如需回复，请回到对话。此链接七天内有效：\n{link}"
    sign_in: "如需回复，请登录后打开对话：\n{link}"
  denied:
    needed: 需要访问码才能开始对话。
    unknown: 没有这个访问码，请检查一下。
    expired: 这个访问码已过期，请重新申请。
    revoked: 这个访问码已被撤销。
    role: 你的账号无权使用这个对话。
    used_up: 这个访问码的次数已用完，请重新申请。
  card:
    agree: 需要你明确同意，我才会继续。
    disagree: 告诉我要改哪里。
    unclear: 我没听出要改什么。请告诉我新的内容。
  chat:
    hello: 你好！
    thanks: [不客气。, 很高兴能帮上忙。]
    bye: 再见。
    help: 用你自己的话说说需要什么就行。
    agree: 好的。
    disagree: 好的。
    bot: 我不是真人，是自动助理。
    complaint: 很抱歉给你添麻烦了。
    leaving: 如果想放弃这个请求，请说“算了”。
    result: 上面的结果是与你所说情况最吻合的一个，我无法比它说得更肯定。
    long: 这条消息太长，我一次读不完。请分几次发，每次几句话。
    in_part: 这条消息较长，我只读了其中一部分。
    trouble: 读这句话时出了点问题，请换个说法。
    wait: 不急，慢慢来。
    language: "这里还不能用这种语言交流。可以使用：{languages}。"
    keep: 好的，保持不变。

  interview:
    started: [我们一步步来缩小范围。, 我问几个问题，帮你缩小范围。, 我们一起来找找看。]
    answered: [好的。, 收到。, 这条有用。, 记下了。, 明白。]
    taken_as: ["我按“{answer}”记下了。", "我理解为“{answer}”。", "收到：{answer}。"]
    unknown: [没关系，这不影响结果。, 不要紧，这题先跳过。, 没事，少这一条也可以。]
    line: "{label}（{shown}）"
    heard: ["记下了：{told}。", "收到：{told}。", "我记下的是{told}。"]
    revised: ["已改为{told}，并且重新算过了。", "已更正：{told}。"]
    withdrawn: 这一条已经去掉，并且重新算过了。
    passed: [没关系。, 不要紧。, 好，那先不说这个。]
    declined: 好的，这方面我不会再问。
    enough_events: 事件已经够多了，再多我也用不上。
    collecting: ["目前有 {count} 件，有 {aim} 件左右就比较好判断。", "已经有 {count} 件了，最好能凑到 {aim} 件。"]
    varied: [再有一件别的方面的事会更有帮助。, 最好再说一件其他方面的事。]
    leads: ["目前“{candidate}”领先，相对支持度 {support}。", "到现在最吻合的是“{candidate}”，相对支持度 {support}。", "这样一来“{candidate}”排在最前，相对支持度 {support}。", "“{candidate}”暂时领先，相对支持度 {support}。"]
    open: [还没有哪个特别突出。, 前几名还很接近。, 现在还看不出来。]
    going_on: [我们继续。, 接着来。]
    stopped: 那就问到这里。
    best: ["最吻合的是“{candidate}”，相对支持度 {support}。", "“{candidate}”最符合，相对支持度 {support}。"]
    alone: "只有“{candidate}”这一个选择，再问也分不出别的了。"
    close: [这几个的吻合程度差不多。, 前几名很接近。]
    checking: "先采用“{candidate}”，再用没问过的事核对一下。"
    hit: [这一条对上了。, 这次核对吻合。]
    miss: [这一条没对上。, 这次核对不吻合。]
    unadopted: 之前的选择是按原来的回答做的，所以需要重新选。
    adopted: "那就采用“{candidate}”。"
    confirmed: "“{candidate}”已确认。"
    so_far: "就目前的信息来看，最吻合的是“{candidate}”。"
    no_leader: 就目前的信息来看，还没有哪个特别突出。
    not_run: 我没有继续办理。想接着来的话，请说“撤销”。
    refused: 抱歉，看来我没找对。
    too_few: "目前只能算到这里。要选定一个，至少需要 {events} 件有时间的事，并且涉及 {topics} 个方面。你还可以继续补充。"
    gate_met: 确认所需的条件都已满足。
    gate_shut: "这只是采用，还不是确认。目前还缺：\n\n{lacking}"
    unchecked: 有一项检查没能完成
    consent: 你本人的同意（这一项最后才问）
    running: 正在处理。
    solved: [解决了就好。, 太好了。]
    otherwise: "那我们进行下一步：{task}。"
    another_task: 这听起来是另一件事。换过去的话，现在的问答就结束了。
    outdated: 你之前说的有些内容已经不适用，我把它们去掉了。
    unavailable: 我这边出了点问题，暂时没法继续。之前说的都还在，请再试一次。
    ways_out: 你可以点选或输入答案，也可以说“不知道”“撤销”“停止”，或者“转人工”。
  unclear_event:
    undated: "“{quote}”还缺一个时间，只有年份也可以。"
    untopical: "“{quote}”的时间我记下了，但不确定是哪方面的事。"
    wanted: 好的，只记得年份也可以。
    future: "“{quote}”还在未来，我只能用已经发生的事。"
    early: "“{quote}”早于{origin}（{since}），没法计入。"
    origin: 最早的日期

  line:
    counted: "{name} × {count}"
    measured: "{name} {count}"
    detailed: "{name}（{details}）"
  assumption:
    value: "{slot}暂按{value}处理。"
    empty: "{slot}暂按不限处理。"

  doubt:
    file: "{slot}需要一个文件。您可以添加附件、粘贴或拖到这里。"
    lines: "“{quote}”无法加入{slot}。"
    which_line: "“{quote}”可能指不止一项。"
    no_line: "{slot}里没有“{quote}”。"
    text: "{slot}需要写几个字。"
    choice: "“{quote}”不在{slot}的可选范围内。"
    boolean: 这一项需要回答“是”或“否”。
    integer: "{slot}需要一个整数，“{quote}”不行。"
    number: "{slot}需要一个数字，“{quote}”不行。"
    money: "“{quote}”不是有效的金额。"
    date: "“{quote}”不是有效的日期。"
    time: "“{quote}”不是有效的时间。"
    datetime: "“{quote}”不是有效的日期和时间。"
    email: "“{quote}”不是有效的邮箱地址。"
    phone: "“{quote}”不是有效的电话号码。境外号码请以 + 和国家代码开头。"
    url: "“{quote}”不是有效的网址。"
    pattern: "“{quote}”不符合{slot}的格式。"
    too_small: "“{quote}”太少了，{slot}最少是 {min}。"
    too_large: "“{quote}”太多了，{slot}最多是 {max}。"
    too_early: "“{quote}”太早了，最早是{min}。"
    too_late: "“{quote}”太晚了，最晚是{max}。"
    too_many: "{slot}填不下这么多。"
    currency: "“{quote}”是另一种货币，金额需要以 {currency} 计。"
    unit: "“{quote}”的单位不适用于{slot}。"
    zone: "我无法确定“{quote}”是哪个时区。请说一个城市，或者按你当地的时间说。"
    partial: "“{quote}”我只看懂了一部分。"
    several: "按“{quote}”，{slot}不止一种可能。"
    which_slot: "“{quote}”可能对应不止一项。如果不是{slot}，请说明是哪一项，或者在卡片上修改。"
    suggestion: "“{quote}”不在可选范围内，不过有一项比较接近。"
    day_or_month: "“{quote}”可以是月在前，也可以是日在前。"
    half_of_day: "“{quote}”可能是上午，也可能是下午或晚上。"
    separator: "“{quote}”里的分隔符可以有不同的理解。"
    vague: "“{quote}”作为{slot}还不够具体。"
    weekday: "“{quote}”里的星期和日期对不上。"
    needs_time: "“{quote}”只有日期，还缺时间。"
    needs_day: "“{quote}”只有时间，还缺日期。"
    skipped_time: "那天时钟会拨快，“{quote}”这个时间并不存在。"
    repeated_time: "那天时钟会拨回，“{quote}”会出现两次。"
    excluded: "那{slot}需要另选一个。"
    replace: "你提到了“{quote}”。"
    reopened: "我们来改一下{slot}。"

  stem:
    line: "{line}：{stem}"
    line_count: 要多少？
    line_instead: 要换成其中一种吗？
    contact_asking: 可以通过哪个邮箱或电话联系你？
    contact_offered: 需要转给工作人员吗，需要的话可以留一个邮箱或电话？
    person: 你现在输入的内容会发给工作人员。
    note: [下面哪一项对你有帮助？, 你想问的是其中一项吗？]
    what_to_change: 你想修改哪一项？
    standing: 你指的是哪一个？
    one_note: 这一项对你有帮助吗？
    task: [你想做的是哪一件事？, 哪一项最接近你的需要？]
    confirm: [就按这样继续可以吗？, 我这样理解对不对？, 这些内容都没问题吧？]
    switch: "是改做“{other}”，还是先完成“{current}”？"
    replace: "要把{slot}改成{value}吗？"
    reading: 你指的是哪一个呢？
    needs_time: 那天的几点比较合适？
    needs_day: 具体是在哪一天呢？
    when: [这件事是什么时候发生的？, 那大概是哪一年的事？]
    more: "{topic}方面，还有没有记得时间的事？"
    topic: 这件事属于哪个方面？
    adopt: [你想采用其中哪一个？, 我们按哪一个来呢？]
    consent: "要把“{candidate}”记为已确认吗？"
    outcome: [这样问题解决了吗？, 照这样做之后好了吗？]
  option:
    drop: 这项不要了
    as_it_is: 保持不变
    here: 就在这里回复我
    no_person: 不用转人工
    assistant: 回到助手
    "true": 是
    "false": 否
    none: 都不是
    confirm: 确认
    cancel: 不提交
    instead: 现在就换
    also: 稍后再办
    stay: 不用管它
    keep: "保持 {value}"
    other_time: 有，但时间不对
    unknown: 不知道
    forgotten: 记不清了
    stop: 先到这里
    withhold: 暂不确认
    solved: 解决了
    unsolved: 还没有，需要帮助

stems:
  limit: 120
  article: '^[你您]的'
  negating: '(?<!有)没(?!有[？?])|(.)(?<!是)不(?!\1|是)|无法|从未'
  announcing: '以下选项|下列选项|如下选项|选项如下|下面的选项|请选择|请从.*中选'
  robotic: [作为一个AI, 作为人工智能, 语言模型, 请提供, 请输入, 请指定, 必填项, 该用户, 槽位, 为了继续]
  rules:
    - {types: [file], say: "可以上传{what}吗？"}
    - {types: [lines], say: "您需要些什么？"}
    - {source: about, match: '^.{1,100}[?？]$', say: "{what}"}
    - {types: [boolean], match: '^是否', say: "请问{what}？"}
    - {types: [boolean], say: "请问“{what}”这一项，是或否？"}
    - {types: [date], say: "请问{what}是哪一天？"}
    - {types: [time], say: "请问{what}是几点？"}
    - {types: [datetime], say: "请问{what}是哪天几点？"}
    - {types: [integer, number, money, phone], say: "请问{what}是多少？"}
    - {types: [choice], say: "请问{what}怎么选？"}
    - {match: '(地|地点|地址|城市|位置)$', say: "请问{what}是哪里？"}
    - {say: "请问{what}是什么？"}
  probes:
    - {match: '[?？]$', say: "{what}"}
    - {match: '吗$', say: ["{what}？", "再问一下，{what}？"]}
    - {types: [boolean], match: '是否|有没有|能否|是不是', say: ["请问{what}？", "再问一下，{what}？", "你留意过{what}吗？"]}
    - {types: [boolean], match: '^(?:有|会|能|可以)', say: ["请问它{what}吗？", "再问一下，它{what}吗？", "那它是不是{what}？"]}
    - {types: [boolean], match: '.[过了发会能有].|^[^的]{2,4}[黄黑软亮响烫漏湿干]$', say: ["请问{what}吗？", "再问一下，{what}吗？"]}
    - {types: [boolean], say: ["有没有“{what}”的情况？", "“{what}”这一点符合吗？", "那“{what}”呢，符合吗？"]}
    - {types: [number], say: ["请问{what}大概是多少？", "那{what}大约有多少呢？"]}
    - {say: ["请问{what}是哪种情况？", "那{what}是怎样的呢？", "{what}更接近哪一种情况？"]}

page:
  placeholder: 说说你需要什么…
  placeholder_task: 选一项，或者换个说法…
  placeholder_slot: 输入你的回答…
  placeholder_choice: 选一项，或者直接输入…
  placeholder_confirm: 回复“好的”，或告诉我要改什么…
  placeholder_collect: 何时何事，或者说“没有了”…
  placeholder_contact: 你的邮箱或电话…
  placeholder_person: 给工作人员留言…
  personal: 来自工作人员
  launch: 打开对话
  placeholder_adopt: 选一项，或者说“都不是”…
  none: 都不是
  source: 出处
  live_page: 打开网页
  sources: 出处
  note_gone: 这篇笔记已经不在了。
  note_changed: 这篇笔记在引用之后有过改动，所以没有标出原文。
  ghost_in_terminal: 按回车发送
  ghost_key: 填入
  ghost_tap: 点一下填入
  ghost_take: 填入建议：{text}
  ghost_dismiss: 忽略建议
  ghost_heard: 建议：“{text}”按 Tab 键填入，按 Esc 键忽略。
  ghost_heard_touch: 建议：“{text}”用输入框后面的按钮可以填入。
  code: 访问码
  code_have: 我有访问码
  code_change: 更换访问码
  code_title: 输入访问码
  code_needed: 这里只对受邀者开放，访问码在你收到的邀请里。
  code_optional: 有了访问码，就能聊专门分享给你的内容。
  code_enter: 继续
  code_back: 回到对话
  code_public: 不用访问码，直接聊
  leaders: 相对支持度
  adopted: 已采用
  told: 你告诉我的
  withdraw: 删除
  interview_over: 问完了。你还可以更正回答，或者说说别的需要。
  interview_paused: 现在没有需要回答的问题。随便发一句话就能重试。
  message: 你的消息
  send: 发送
  restart: 新对话
  chats: 历史对话
  unlist: 从此浏览器中移除
  signed_out: 登录已过期，请刷新页面。
  chat_gone: 那段对话已不再保留。
  conversation: 对话
  language: 语言
  user: 你说的
  inferred: 推断
  default: 假设
  kept: 不变
  was: "原为：{value}"
  needed: 待补充
  empty: 不限
  draft: 填写中
  ready: 待确认
  confirmed: 已确认
  earlier: 之前的草稿
  change: 修改
  save: 保存
  clear: 清除
  close: 关闭
  done: 选好了
  more: 显示全部
  up: 回答不错
  down: 回答不好
  copy: 复制
  copied: 已复制
  regenerate: 换个说法
  download: 下载
  thinking: 正在思考…
  working: 正在处理…
  stale: 对话已经有了新进展，这是最新的状态。
  too_long: 消息太长了，最多 4,000 个字符。
  too_fast: 消息发得太快了，请等一分钟再试。
  full: 这段对话太长了，请重新开始一段。
  offline: 连不上服务器。内容都还在，请再试一次。
  failed: 没有发送成功，请再试一次。
  add_line: 再加一项
  attach: 添加附件
  placeholder_file: 添加、粘贴或拖入文件…
  file_waits: 等到有请求需要文件时，就会发送您的文件。
  file_too_large: 文件超过了 10 MB 的上限。
  one_file: 这里只收一个文件，再发送会替换它。
  uploading: 正在发送文件…
  unread: "{count} 条新回复"
