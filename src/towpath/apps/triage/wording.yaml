# How faults.csv is put into words. `synonyms` are phrases in which people give an answer unasked,
# so that "the printer keeps jamming" is not followed by "what is giving you trouble?".
# A cell's own words count too, which is why the table says `poor_print` and not just `poor`.
columns:
  area:
    label: {en: area, zh: 问题类别}
    ask: {en: What is giving you trouble?, zh: 是哪方面出了问题？}
    answers:
      network:
        label: {en: Wi-Fi or VPN, zh: Wi-Fi 或 VPN}
        synonyms: [Wi-Fi, wifi, wireless, VPN, internet, no internet, network, websites, 网络, 网速, 无线网, 上网, 断网, 没网, 网页, 上不了网]
      printer:
        label: {en: printing, zh: 打印}
        synonyms: [printer, print, can't print, prints, printout, printouts, toner, paper, 打印机, 卡纸, 墨粉]
      sign_in:
        label: {en: signing in, zh: 登录}
        synonyms: [sign in, log in, login, log on, logging in, locked out, account, authenticator, verification code, forgot my password, forgotten my password, password expired, password has expired, 登不上, 登陆, 账号, 验证码, 忘记密码, 忘了密码, 密码忘了, 密码过期]
      email:
        label: {en: email, zh: 邮件}
        synonyms: [emails, e-mail, mail, Outlook, inbox, outbox, mailbox, 邮箱, 收件箱]
      screen_sound:
        label: {en: screen or sound, zh: 屏幕或声音}
        synonyms: [screen, monitor, display, dock, sound, no sound, audio, speakers, microphone, mic, headset, hear, 屏幕, 显示器, 声音, 没声音, 麦克风, 耳机, 听不到, 听不见]
      machine:
        label: {en: the laptop itself or an app, zh: 电脑本身或软件}
        synonyms: [laptop is slow, computer is slow, sluggish, freezing, battery, charger, charging, charge, won't turn on, won't start, crashes, crashing, keyboard, mouse, touchpad, 闪退, 崩溃, 键盘, 鼠标, 触控板, 卡顿, 很卡, 特别卡, 太卡, 电池, 充电, 充不进电, 开不了机]

  connection:
    label: {en: connection, zh: 连接情况}
    ask: {en: What happens when you try to connect?, zh: 连接的时候是什么情况？}
    answers:
      no_networks:
        label: {en: no networks are listed, zh: 搜不到任何网络}
        synonyms: [no networks, can't see any networks, 搜不到, 找不到网络]
      wifi_refused:
        label: {en: the Wi-Fi won't let me join, zh: Wi-Fi 连不上}
        synonyms: [can't join, won't join, can't connect to the Wi-Fi, can't connect to wifi, wifi won't connect, Wi-Fi won't connect, 连不上 Wi-Fi, 连不上wifi, wifi连不上]
      drops:
        label: {en: it keeps dropping, zh: 经常掉线}
        synonyms: [keeps dropping, drops, keeps disconnecting, cuts out, cutting out, 掉线, 时断时续, 老是断]
      no_pages:
        label: {en: "connected, but nothing loads", zh: 连上了但打不开网页}
        synonyms: [nothing loads, no internet, pages won't load, websites won't load, 打不开网页, 网页打不开, 上不了网]
      vpn:
        label: {en: only the VPN fails, zh: 只有 VPN 连不上}
        synonyms: [VPN]
  public_network:
    label: {en: on public Wi-Fi, zh: 在用公共 Wi-Fi}
    ask: {en: "Are you on public Wi-Fi, as in a hotel, a café or a train?", zh: 你用的是酒店、咖啡馆之类的公共 Wi-Fi 吗？}
    answers:
      "yes": [hotel, café, cafe, airport, train, 酒店, 咖啡馆, 机场, 高铁]
      "no": [in the office, at my desk, at home, 在办公室, 在公司, 在家]
  certificate_warning:
    label: {en: certificate warning, zh: 证书提示}
    ask: {en: Does the VPN's error mention a certificate?, zh: VPN 的报错里提到证书了吗？}
    names: [certificate, 证书]

  printing:
    label: {en: print result, zh: 打印情况}
    ask: {en: What happens when you print?, zh: 打印的时候是什么情况？}
    answers:
      jams:
        label: {en: the paper gets stuck, zh: 纸卡住了}
        synonyms: [jam, jams, jammed, jamming, paper is stuck, 卡纸]
      poor_print:
        label: {en: pages are faint or streaky, zh: 字迹很淡或有条纹}
        synonyms: [faint, faded, streaks, streaky, smudged, 很淡, 太淡, 条纹, 黑线, 不清晰]
      no_output:
        label: {en: nothing comes out, zh: 什么都没打出来}
        synonyms: [nothing came out, nothing happens, 打不出来, 不出纸, 没反应]
  printer_warning:
    label: {en: warning on the printer, zh: 打印机有警告}
    ask: {en: Does the printer's own panel show a warning?, zh: 打印机的面板上有警告吗？}
    names: [warning light, red light, 红灯, 警告灯]
  in_queue:
    label: {en: still in the queue, zh: 还在打印队列里}
    ask: {en: Is the document still in the print queue on your laptop?, zh: 文件还停在电脑的打印队列里吗？}
    names: [in the queue, in the print queue, 队列]

  sign_in:
    label: {en: sign-in message, zh: 登录情况}
    ask: {en: What happens when you try to sign in?, zh: 登录的时候有什么提示？}
    answers:
      locked:
        label: {en: my account is locked, zh: 账号被锁定}
        synonyms: [locked, locked out, 锁定, 被锁, 锁了]
      password_expired:
        label: {en: my password has expired, zh: 密码已过期}
        synonyms: [password expired, password has expired, 密码过期]
      password_refused:
        label: {en: my password is refused, zh: 密码不对}
        synonyms: [wrong password, incorrect password, password is wrong, password is incorrect, forgot my password, forgotten my password, 密码错误, 忘记密码, 忘了密码, 密码忘了]
      code_fails:
        label: {en: the verification code fails, zh: 验证码通不过}
        synonyms: [verification code, authenticator, two-factor, 2FA, MFA, 验证码, 验证器]
  new_phone:
    label: {en: new phone, zh: 换了手机}
    ask: {en: Have you changed or reset your phone lately?, zh: 你最近换过或者重置过手机吗？}
    names: [changed my phone, 新手机, 换手机]

  mail:
    label: {en: mail trouble, zh: 邮件情况}
    ask: {en: What is going wrong with your email?, zh: 邮件具体是什么问题？}
    answers:
      not_sending:
        label: {en: messages won't send, zh: 发不出去}
        synonyms: [won't send, can't send, not sending, aren't going out, stuck in the outbox, stuck in my outbox, 发不了, 发送失败]
      not_arriving:
        label: {en: messages don't arrive, zh: 收不到}
        synonyms: [not arriving, not receiving, can't receive, never arrived, not getting, 没收到]
      password_prompts:
        label: {en: it keeps asking for my password, zh: 反复要求输入密码}
        synonyms: [keeps asking for my password, keeps asking for a password, password prompt, 一直要密码, 一直让我输密码, 反复要密码]
  large_attachment:
    label: {en: large attachment, zh: 附件很大}
    ask: {en: Does the message have a large attachment?, zh: 这封邮件带了很大的附件吗？}
    names: [big attachment, large file, big file, 大附件, 大文件]
  works_elsewhere:
    label: {en: works on another device, zh: 换个设备就正常}
    ask: {en: "Does it work on another device, such as your phone?", zh: 换个设备，比如在手机上，能正常用吗？}
    answers:
      "yes": [works on my phone, fine on my phone, 手机上可以, 手机上正常, 手机上能用]

  device:
    label: {en: effect, zh: 具体情况}
    ask: {en: What is the screen or the sound doing?, zh: 屏幕或声音具体是什么问题？}
    answers:
      blank_monitor:
        label: {en: the monitor stays blank, zh: 显示器不亮}
        synonyms: [blank, no signal, screen is black, monitor is black, not detected, 无信号, 没信号, 没画面]
      flicker:
        label: {en: the picture flickers, zh: 画面闪烁}
        synonyms: [flickers, flickering, flashing, 闪烁, 闪屏, 一直闪]
      no_sound:
        label: {en: I can't hear anything, zh: 我听不到声音}
        synonyms: [no sound, no audio, I can't hear, 没声音, 没有声音]
      microphone:
        label: {en: others can't hear me, zh: 别人听不到我}
        synonyms: [hear me, microphone, mic, 麦克风, 听不到我, 听不见我]
  dock_failed:
    label: {en: other things on the dock failed, zh: 扩展坞上的其他设备也失灵}
    ask: {en: "Have other things on your dock, such as the mouse, stopped working too?", zh: 接在扩展坞上的其他设备，比如鼠标，也失灵了吗？}
    answers:
      "no": [no dock, don't have a dock, don't use a dock, 没有扩展坞]
  headset:
    label: {en: using a headset, zh: 在用耳机}
    ask: {en: Are you using a headset?, zh: 你在用耳机吗？}
    names: [headset, headphones, 耳机]

  laptop:
    label: {en: symptom, zh: 电脑情况}
    ask: {en: What is going wrong with it?, zh: 电脑具体是什么情况？}
    answers:
      slow_laptop:
        label: {en: the laptop is slow, zh: 运行很慢}
        synonyms: [computer is slow, sluggish, freezing, freezes, 电脑很慢, 很卡, 特别卡, 太卡]
      not_charging:
        label: {en: it won't charge, zh: 充不进电}
        synonyms: [won't charge, not charging, isn't charging, 充不上电, 不充电]
      no_power:
        label: {en: it won't turn on, zh: 开不了机}
        synonyms: [won't turn on, won't start, won't wake, won't boot, 无法开机, 开不开机]
      drains:
        label: {en: the battery runs down fast, zh: 电池掉电很快}
        synonyms: [drains, draining, runs down, doesn't last, 掉电, 耗电, 不耐用]
      crashes:
        label: {en: an app keeps crashing, zh: 软件老是闪退}
        synonyms: [crashes, crashing, 闪退, 崩溃]
      keys_or_mouse:
        label: {en: the keyboard or mouse fails, zh: 键盘或鼠标失灵}
        synonyms: [keyboard, mouse, touchpad, 键盘, 鼠标, 触控板]
  charging_light:
    label: {en: charging light, zh: 充电灯亮}
    ask: {en: Does the charging light come on when you plug it in?, zh: 插上电源后，充电指示灯亮吗？}
    names: [充电灯, 指示灯]
  wireless:
    label: {en: cordless, zh: 无线键鼠}
    ask: {en: Is the keyboard or mouse a cordless one?, zh: 失灵的是无线键盘或无线鼠标吗？}
    names: [Bluetooth, 蓝牙]
  hot:
    label: {en: running hot, zh: 机身发烫}
    ask: {en: "Is it hot to the touch, with the fan running hard?", zh: 机身发烫、风扇转得很响吗？}
    names: [hot, overheating, loud fan, 发烫, 很烫, 过热]
  low_storage:
    label: {en: storage warning, zh: 空间不足的提示}
    ask: {en: Have you seen a warning that you are running out of space?, zh: 你看到过存储空间不足的提示吗？}
    names: [out of space, disk is full, mailbox is full, low disk space, 空间不足, 磁盘满了, 邮箱满了]
  days_since_restart:
    label: {en: days since a restart, zh: 未重启的天数}
    ask: {en: About how many days ago did you last restart it?, zh: 大概有多少天没重启过了？}
    # The engine cuts a column of numbers into ranges. These labels add the unit.
    answers:
      ..2: {label: {en: under 2 days, zh: 不到 2 天}, synonyms: [today, yesterday, 今天, 昨天]}
      2..5: {en: 2 to 4 days, zh: 2 到 4 天}
      5..10: {en: 5 to 9 days, zh: 5 到 9 天}
      10..20: {en: 10 to 19 days, zh: 10 到 19 天}
      20..: {en: 20 days or more, zh: 20 天以上}

  password_changed:
    label: {en: password changed lately, zh: 最近改过密码}
    ask: {en: Have you changed your password in the last few days?, zh: 你这几天改过密码吗？}
    names: [changed my password, new password, 改了密码, 改过密码]
  others_affected:
    label: {en: colleagues affected, zh: 同事也遇到了}
    ask: {en: Are people near you having the same trouble?, zh: 旁边的同事也有同样的问题吗？}
    answers:
      "yes": [everyone, whole office, whole team, colleagues too, 大家都, 所有人都, 同事也]
      "no": [only me, just me, 只有我, 就我]

# The table has each fault's name and fix in English. A `prior` of 2 makes a fault twice as common.
candidates:
  Wi-Fi switched off:
    label: {zh: Wi-Fi 被关闭}
    advice: {zh: 点开时钟旁边的网络菜单，关闭**飞行模式**，打开 **Wi-Fi**，再选择办公室的网络。}
  Old Wi-Fi password:
    label: {zh: Wi-Fi 还在用旧密码}
    advice: {zh: 在 Wi-Fi 列表里右键点击办公室的网络，选择**忘记**，然后用新密码重新连接。}
  Weak Wi-Fi signal:
    label: {zh: Wi-Fi 信号弱}
    advice: {zh: 换到离无线接入点近一些的位置，把 Wi-Fi 关掉再打开，让电脑连上最近的那个。在工位上可以改用扩展坞的网线。}
  Guest Wi-Fi sign-in:
    label: {zh: 公共 Wi-Fi 未认证}
    advice: {zh: 这个网络在等你完成认证。先断开 VPN，随便打开一个网页，在弹出的页面上登录。}
  Office network outage:
    label: {zh: 办公网络故障}
    advice: {zh: 问题出在办公网络，不在你的电脑。恢复之前，可以先用手机热点加 VPN 办公。}
  VPN blocked by the network:
    label: {zh: 所在网络屏蔽了 VPN}
    advice: {zh: 酒店和咖啡馆的网络常常会屏蔽 VPN。在 VPN 客户端里把协议改成 **TCP**，或者改用手机热点。}
  Expired VPN certificate:
    label: {zh: VPN 证书过期}
    advice: {zh: 打开**公司门户**，点击**同步**，等五分钟让新证书下发，再重启 VPN 客户端。}
  Paper jam:
    label: {zh: 卡纸}
    advice: {zh: 按面板的提示打开对应的盖板，用双手慢慢把纸抽出来。确认没有碎纸残留，再把所有盖板关紧。}
    prior: 2
  Low toner:
    label: {zh: 墨粉不足}
    advice: {zh: 取出粉盒，左右轻轻摇几下再装回去。如果字迹还是很淡，就从耗材柜里拿一个新的换上。}
  Dirty printer drum:
    label: {zh: 硒鼓脏了}
    advice: {zh: 在打印机面板上运行两次**维护 > 清洁页**，再打印一页看看。}
  Stuck print queue:
    label: {zh: 打印队列卡住}
    advice: {zh: 打开**设置 > 打印机**，选中这台打印机，取消队列里的所有任务。重启电脑后再打印。}
  Job waiting for your badge:
    label: {zh: 打印任务在等你刷卡}
    advice: {zh: 打印机要等本人到场才会出纸。在读卡器上刷一下工牌，选择**全部打印**。}
  Printer offline:
    label: {zh: 打印机脱机}
    advice: {zh: 关掉打印机，确认网线插好，30 秒后再开机。排队的任务会自动打印。}
  Locked account:
    label: {zh: 账号被锁定}
    advice: {zh: 密码连续输错，账号会锁定 15 分钟。等待期间请更新手机上保存的密码，反复尝试登录的可能就是它。}
    prior: 2
  Expired password:
    label: {zh: 密码过期}
    advice: {zh: 在登录页点击**修改密码**，设置新密码。手机上的也要更新，免得旧密码把账号锁住。}
  Forgotten password:
    label: {zh: 忘记密码}
    advice: {zh: 在登录页点击**忘记密码**，在手机上批准请求，然后设置新密码。}
    prior: 2
  Wrong keyboard layout:
    label: {zh: 键盘布局不对}
    advice: {zh: 密码没错，是键盘输入的字符不对。关掉**大写锁定**，再看看登录界面角落里的输入法。}
  Authenticator on an old phone:
    label: {zh: 验证器还绑在旧手机上}
    advice: {zh: 选择**用其他方式登录**，通过短信获取验证码。登录后在**安全信息**里添加新手机，并删除旧手机。}
  Phone clock out of step:
    label: {zh: 手机时间不准}
    advice: {zh: 验证码是按时间生成的。把手机的日期和时间设为**自动**，再试下一个验证码。}
  Full mailbox:
    label: {zh: 邮箱已满}
    advice: {zh: 清空**已删除邮件**和**垃圾邮件**，再按大小排序，删掉最大的几封。几分钟后就能正常收发。}
  Attachment too large:
    label: {zh: 附件过大}
    advice: {zh: 单封邮件不能超过 25 MB。从**发件箱**里删掉这封邮件，把文件放到共享盘，改发链接。}
  Outlook working offline:
    label: {zh: Outlook 处于脱机状态}
    advice: {zh: 在 Outlook 的**发送/接收**选项卡里关闭**脱机工作**，状态栏会显示“已连接”。}
  Mail filtered as junk:
    label: {zh: 邮件被当成垃圾邮件}
    advice: {zh: 到**垃圾邮件**和隔离通知里找一找。把它标为**非垃圾邮件**，以后这个发件人的邮件就会进收件箱。}
  Old password in Outlook:
    label: {zh: Outlook 还在用旧密码}
    advice: {zh: 关闭 Outlook，打开**凭据管理器**，删除 Office 相关的条目。重新打开 Outlook，用新密码登录。}
  Wrong monitor input:
    label: {zh: 显示器信号源不对}
    advice: {zh: 用显示器上的按键，切换到线缆所接的那个信号源。再按 **Windows + P**，选择**扩展**。}
  Frozen dock:
    label: {zh: 扩展坞死机}
    advice: {zh: 拔掉扩展坞连电脑的线和电源线。30 秒后先接电源，最后再接电脑。}
  Loose display cable:
    label: {zh: 视频线松动}
    advice: {zh: 把视频线的两头都插紧。如果画面还在闪，就换一根空工位上的线试试。}
  Sound going to another device:
    label: {zh: 声音输出到了别的设备}
    advice: {zh: 点击时钟旁边的喇叭图标，取消静音，再选择你要用的扬声器或耳机。会议软件里也有同样的设置。}
    prior: 2
  Muted headset:
    label: {zh: 耳机被静音}
    advice: {zh: 耳机有自己的静音开关。放下麦克风杆，再按一下线控或耳罩上的静音键。}
  Microphone access blocked:
    label: {zh: 麦克风权限未开启}
    advice: {zh: 打开**设置 > 隐私 > 麦克风**，允许会议软件使用，然后退出会议重新加入。}
  Overdue restart:
    label: {zh: 太久没重启}
    advice: {zh: 保存好文件，点击**重启**，只合上盖子不算。如果有待安装的更新，等它装完。}
    prior: 2
  Full disk:
    label: {zh: 磁盘已满}
    advice: {zh: 打开**设置 > 存储**，删除临时文件，再清理**下载**文件夹。尽量留出 20 GB 空间。}
  Overheating:
    label: {zh: 电脑过热}
    advice: {zh: 电脑过热时会自动降速。把它放在硬质桌面上，别挡住散热口，再到**任务管理器**里关掉占用最高的程序。}
  Faulty charger:
    label: {zh: 充电器故障}
    advice: {zh: 先换个插座，再借同事的充电器试试。如果同事的能用，就到服务台换一个。}
    prior: 2
  Stuck in sleep:
    label: {zh: 睡眠后无法唤醒}
    advice: {zh: 拔掉所有连线，长按电源键 20 秒。只接上充电器，再按一下电源键。}
  Worn battery:
    label: {zh: 电池老化}
    advice: {zh: 先打开**节电模式**，再把电脑带到服务台换电池。如果外壳鼓起，请立即关机并停止充电。}
  Crashing add-in:
    label: {zh: 加载项导致闪退}
    advice: {zh: 按住 **Ctrl** 打开软件，进入安全模式。在**选项 > 加载项**里停用最近安装的加载项，再正常打开。}
  Flat keyboard or mouse battery:
    label: {zh: 无线键鼠没电}
    advice: {zh: 充电或者换电池。再把 USB 接收器拔下来重插，或者到**设置 > 蓝牙**里重新配对。}
  Dirty keyboard or touchpad:
    label: {zh: 键盘或触控板脏了}
    advice: {zh: 关机，把电脑倒过来轻轻拍一拍，再擦干净键盘和触控板。如果进过水，先别开机，直接送到服务台。}
