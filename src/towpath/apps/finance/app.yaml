name: {en: Market Desk, zh: 行情助手}
about:
  en: Turns a question about markets into a precise request. It never trades.
  zh: 把关于行情的问题整理成明确的请求，从不代你交易。
languages: [en, zh]
starters:
  en: [What do you make of BTC?, Is now a good time to get in?, What does the Fed's speech mean for markets?]
  zh: ["BTC 怎么看?", "现在能进场吗?", "美联储这次讲话怎么看?"]

settings:
  # A folder of daily price files, such as BTC-USD.csv. TOWPATH_PRICES overrides it.
  prices: prices
  words:
    summary: {en: "Here is {ticker} from {start} to {end}.", zh: "这是 {ticker} 从 {start} 到 {end} 的表现。"}
    no_prices: {en: "I have no prices for {ticker} over that horizon.", zh: "我没有 {ticker} 在这个周期内的价格数据。"}
    unreadable: {en: "I could not read the prices for {ticker}: {cause}.", zh: "{ticker} 的价格文件读不出来：{cause}。"}
    no_asset: {en: "No asset was named, so there are no prices to show.", zh: 没有指定标的，所以没有价格可以展示。}
    daily_only: {en: "The files hold daily prices, so this is the last week.", zh: 价格文件只有日线，所以这里展示最近一周。}
    price: {en: "{ticker}, daily close", zh: "{ticker} 每日收盘价"}
    rebased: {en: "Compared, each starting at 100", zh: 对比（起点均为 100）}
    close: {en: Last close, zh: 最新收盘}
    return: {en: Return, zh: 区间收益}
    volatility: {en: Volatility, zh: 年化波动率}
    drawdown: {en: Drawdown, zh: 最大回撤}
    asset: {en: Asset, zh: 标的}
    from: {en: From, zh: 起}
    to: {en: To, zh: 止}

# An order is refused, and a question about one is not: "should I buy?" matches none of these.
forbidden:
  - pattern: '(?:^|[.!,;] |\b(?:please|just|now|go ahead and|(?:can|could|will|would) you|(?:want|need|like) you to|go) |\b(?:want|need|like) to (?=(?:buy|sell) \$?\d[^?]*\b(?:now|at market|immediately)\W*$))(?:buy|sell|purchase|short(?![ -]*(?:term|run|horizon|side|instead|please))|dump|liquidate|swap(?= \d))\b(?! or\b| the dip\?| side)(?: (?:me|my|all|some|half|everything|an?|\$?\d)|(?: [\w.-]+){1,2} (?:for me|at market|at \$?\d|right now|now|immediately)[.!]*$| [\w.-]+[.!]*$)'
  - pattern: '(?:^|[.!,;] |\b(?:please|just|and|you|you to|help me|want to|like to) )(?:place|put in|submit|execute|send|enter) (?:\S+ ){0,4}(?:order|trade)s?\b'
  - pattern: '(?:^|[.!,;] |\b(?:please|you|you to) )(?:open|close|exit) (?:\S+ ){0,4}(?:position|long|short)s?\b(?![^.!]*\b(?:or|should)\b)(?:[^?]*$|.*for me)'
  - pattern: '\b(?:buy|sell|trade|purchase|short|invest)\b(?!.*\b(?:good|right|wise|risky|sense)\b).{0,40}\b(?:for me|on my behalf)\b'
  - pattern: '(?:帮|替|给|为|代)我 ?(?:直接|马上|立即|立刻|赶紧|现在|去|再|全部|都|先|市价|限价|全仓|[用以按在把将][^,。?]{1,20}?)* ?(?:下个?.{0,2}单|挂个?.{0,2}单|买|卖|购买|[开平清建加减补]个?[仓多空]|做[多空]|梭哈|抛|交易(?!策略|计划|思路))'
  - pattern: '(?:^|[,。!;] ?|(?=市价|限价))(?:请|直接|马上|立即|立刻|赶紧|现在|市价|限价|全仓|全部|把[^,。?]{1,12}?)* ?(?:下单|挂单|买入|买进|卖出|卖掉|卖了|平仓|清仓|抛掉|[买卖] ?[\d一两二三四五六七八九十])(?!.*(?:[吗呢?]|怎么|如何|合适|时机|好不好|行不行|可以|风险|还是|建议))'
forbidden_reply:
  en: I never place orders or touch an account. I can help you weigh a trade before you make it.
  zh: 我不会替你下单，也不会操作任何账户。不过我可以在你交易之前帮你做判断。
banned_claims: [guaranteed, risk-free, 稳赚, 保证收益]

unsupported:
  alpha_discovery:
    examples:
      en:
        - Any good opportunities lately?
        - Find me some trade ideas
        - What should I buy right now?
        - Which coins are about to take off?
        - Recommend a few undervalued stocks
        - What is worth investing in these days?
        - Give me the next 10x gem
        - Scan the market for good setups
        - What's hot in crypto this week?
        - Got any stock tips?
        - Where should I put my money?
      zh:
        - 最近有什么机会?
        - 有没有值得买的币?
        - 推荐几只股票
        - 现在买什么能赚钱?
        - 帮我找找被低估的标的
        - 哪个板块接下来会涨?
        - 有什么潜力币可以埋伏?
        - 下一个百倍币是哪个?
        - 有啥好的投资标的
        - 帮我选几个可以关注的
    reply:
      en: I don't hunt for opportunities. Name an asset or an event, and I will look at it with you.
      zh: 我不负责找机会。告诉我一个具体的标的或事件，我可以和你一起分析。
  risk_challenge:
    examples:
      en:
        - Argue against my bullish thesis on BTC
        - Play devil's advocate on my NVDA position
        - Poke holes in my reasoning
        - Tell me why I am wrong about ETH
        - Challenge my view that Tesla will rise
        - What am I missing in my investment thesis?
        - Stress-test my logic for being long gold
        - Give me the counterargument to my bear case
        - Convince me that my trade is a mistake
        - Critique my strategy
      zh:
        - 帮我反驳一下我看多 BTC 的逻辑
        - 挑战一下我的观点
        - 我的判断哪里有漏洞?
        - 从反方角度质疑我看空特斯拉的理由
        - 给我的投资逻辑挑挑毛病
        - 我看好 ETH，你来唱唱反调
        - 说服我为什么我是错的
        - 给我泼点冷水
        - 我认为英伟达会跌，请反驳我
        - 我的思路有什么盲点
    reply:
      en: I don't argue against a thesis. I can analyse the asset itself, or an event that bears on it.
      zh: 我不做观点反驳。我可以分析这个标的本身，或者与它相关的事件。

tasks:
  asset_analysis:
    about: {en: Analyse an asset, zh: 分析一个标的}
    examples:
      en:
        - What do you make of BTC?
        - What do you think about Tesla?
        - How is ETH looking?
        - Analyse NVDA for me
        - Give me your view on Solana over the long term
        - Thoughts on gold?
        - What's the outlook for Apple stock?
        - Why has bitcoin been falling?
        - What is driving DOGE?
        - Is ETH stronger than BTC?
        - Compare Microsoft with Google
        - How has Amazon been performing lately?
        - Tell me about XRP
        - Where is the price of BNB heading?
        - I'd like an analysis of a stock
      zh:
        - BTC 怎么看?
        - 以太坊最近怎么样?
        - 分析一下英伟达
        - 特斯拉长期走势如何?
        - 你觉得 SOL 后市如何
        - 帮我看看苹果的行情
        - 比特币为什么跌了?
        - 狗狗币上涨的原因是什么?
        - ETH 和 BTC 哪个更强?
        - 对比一下腾讯和阿里巴巴
        - 聊聊黄金的前景
        - 茅台还会涨吗
        - 帮我分析一只股票
    slots:
      asset: &asset
        label: {en: asset, zh: 标的}
        ask: {en: Which asset do you have in mind?, zh: 你想看的是哪个标的？}
        cues: [ticker, coin, stock, symbol, 币种, 代码]
        # An unlisted ticker is kept as typed. These capitals are words, and not tickers.
        pattern: &ticker '(?!(?:OK|AM|PM|AI|US|USA|UK|EU|USD|CNY|RMB|EUR|ETF|IPO|CEO|CFO|CPI|PPI|PCE|PMI|GDP|NFP|FOMC|FED|ECB|BOJ|PBOC|SEC|CFTC|OPEC|ATH|RSI|MACD|EPS|YTD|DCA|IMO|FYI|ASAP|VS|NFT|QE|PE)(?![A-Z]))(?:[A-Z]{2,6}(?:[.-][A-Z]{1,4})?|[036]\d{5}(?:\.[A-Z]{2})?|\d{4,5}\.HK)'
        options: &assets
          BTC: [bitcoin, xbt, btcusdt, btc-usd, 比特币, 大饼]
          ETH: [ethereum, ether, ethusdt, eth-usd, 以太坊, 以太币, 以太, 姨太]
          SOL: [solana, 索拉纳]
          NVDA: [nvidia, 英伟达]
          TSLA: [tesla, 特斯拉]
          AAPL: [apple, 苹果]
          BNB: [binance coin, 币安币]
          XRP: [ripple, 瑞波币, 瑞波]
          DOGE: [dogecoin, 狗狗币]
          ADA: [cardano, 艾达币]
          TRX: [tron, 波场]
          AVAX: [avalanche, 雪崩币]
          LTC: [litecoin, 莱特币]
          DOT: {label: Polkadot, synonyms: [波卡]}
          LINK: {label: Chainlink}
          SHIB: [shiba inu, 柴犬币]
          USDT: [tether, 泰达币]
          MSFT: [microsoft, 微软]
          GOOGL: [google, alphabet, 谷歌]
          AMZN: [amazon, 亚马逊]
          META: [facebook, 脸书]
          NFLX: [netflix, 奈飞, 网飞]
          AMD: [超威]
          INTC: [intel, 英特尔]
          AVGO: [broadcom, 博通]
          ORCL: [oracle, 甲骨文]
          TSM: [tsmc, 台积电]
          JPM: [jpmorgan, jp morgan, 摩根大通]
          BRK-B: [berkshire, berkshire hathaway, 伯克希尔]
          WMT: [walmart, 沃尔玛]
          KO: [coca-cola, 可口可乐]
          DIS: [disney, 迪士尼]
          PLTR: [palantir]
          COIN: {label: Coinbase}
          BABA: [alibaba, 阿里巴巴, 阿里]
          PDD: [pinduoduo, 拼多多]
          JD: [京东]
          BIDU: [baidu, 百度]
          "0700.HK": [tencent, 腾讯]
          "1810.HK": [xiaomi, 小米]
          "3690.HK": [meituan, 美团]
          "1211.HK": [byd, 比亚迪]
          "600519.SS": [moutai, 贵州茅台, 茅台]
          "300750.SZ": [catl, 宁德时代]
          SPY: [s&p 500, s&p, sp500, 标普500, 标普]
          QQQ: [nasdaq, 纳斯达克, 纳指]
          GLD: [gold, 黄金, 金价]
      time_horizon:
        label: &horizon {en: time horizon, zh: 时间周期}
        cues: &horizon_cues [timeframe, time frame, 期限]
        options:
          intraday: &intraday
            label: {en: intraday, zh: 日内}
            synonyms: [today, day trade, day trading, scalp, 今天, 今日, 当天, 超短线]
          short: &short
            label: {en: short term, zh: 短期}
            synonyms: [shorter term, near term, short run, this week, few days, next week, last month, past month, one month, 短线, 这周, 本周, 这几天, 一个月]
          mid: &mid
            label: {en: mid term, zh: 中期}
            synonyms: [medium term, medium, few months, this quarter, next quarter, six months, 中线, 几个月, 半年]
          long: &long
            label: {en: long term, zh: 长期}
            synonyms: [longer term, long run, long haul, few years, next year, past year, last year, a year, one year, 12 months, 长线, 长远, 几年, 一年, 全年]
        default: short
        assumption: &horizon_assumed
          en: No horizon was given, so I will look at the short term.
          zh: 你没有指定周期，默认看短期。
      analysis_angle:
        label: {en: angle, zh: 分析角度}
        options:
          driver:
            label: {en: drivers, zh: 驱动因素}
            synonyms: [driving, drives, catalyst, why, what's behind, 驱动, 为什么, 为啥, 原因]
          strength_weakness:
            label: {en: strength and weakness, zh: 强弱}
            synonyms: [relative strength, strength, weakness, stronger, weaker, strong or weak, 更强, 更弱, 强势, 弱势]
          comprehensive:
            label: {en: comprehensive, zh: 综合}
            synonyms: [overall, full picture, 全面, 整体]
        default: comprehensive
        assumption:
          en: No angle was given, so I will take a comprehensive view.
          zh: 你没有指定角度，默认做综合分析。
      comparison_basket:
        label: {en: comparison, zh: 对比标的}
        cues: [compared with, compared to, compare it, compare with, against, versus, vs, than, basket, add, 相比, 比一下, 比比, 加上]
        options: *assets
        pattern: *ticker
        many: true
        tier: optional
      user_position:
        label: {en: position, zh: 持仓}
        about: {en: what the visitor already holds, zh: 已有的持仓}
        tier: optional
    action: dashboard

  pre_trade_decision_support:
    about: {en: Weigh a trade before making it, zh: 交易前的决策参考}
    examples:
      en:
        - Is now a good time to get in?
        - Should I buy BTC now?
        - Can I enter here?
        - Is it too late to buy Nvidia?
        - Should I sell my ETH?
        - I'm thinking of shorting Tesla, good idea?
        - Is this a good entry point for SOL?
        - Should I add to my position?
        - Time to take profit on Apple?
        - Should I cut my losses or hold?
        - Is gold worth buying at this price?
        - I want to go long on DOGE, does that make sense?
        - Would you buy the dip?
        - Should I jump in or wait?
      zh:
        - 现在能进场吗?
        - BTC 现在可以买吗?
        - 该不该买英伟达?
        - 这个位置适合入场吗
        - ETH 要不要卖?
        - 我想做空特斯拉，合适吗?
        - 现在能抄底吗?
        - 还能上车吗
        - SOL 可以加仓吗?
        - 苹果是不是该止盈了?
        - 要不要止损离场
        - 黄金现在值得入手吗?
        - 现在是买入的好时机吗
        - 帮我判断一下能不能买腾讯
        - 分析一下现在要不要买小米
        - 我打算做多狗狗币，行不行
    slots:
      asset: *asset
      direction:
        label: {en: direction, zh: 方向}
        options:
          long:
            label: {en: long, zh: 做多}
            synonyms: [go long, going long, 开多, 多单]
          short:
            label: {en: short, zh: 做空}
            synonyms: [go short, shorting, 开空, 空单]
        tier: assumed
        assumption:
          en: No direction was given, so I will look at both long and short.
          zh: 你没有指定方向，多空两边都会看。
      time_horizon:
        label: *horizon
        cues: *horizon_cues
        options:
          intraday: *intraday
          short: *short
          swing:
            label: {en: swing, zh: 波段}
            synonyms: [few weeks, mid term, medium term, 中线, 中期, 几周]
          position:
            label: {en: long-term hold, zh: 长线持有}
            synonyms: [long term, longer term, long run, position trade, few months, 长线, 长期, 长持]
        default: short
        assumption: *horizon_assumed
      entry_intent:
        label: {en: intent, zh: 操作意图}
        options:
          fresh_entry:
            label: {en: new position, zh: 新开仓}
            synonyms: [fresh entry, open a position, 建仓]
          add:
            label: {en: add to a position, zh: 加仓}
            synonyms: [add to, add more, adding, buy more, top up, average down, 补仓, 再买点]
          reduce:
            label: {en: reduce, zh: 减仓}
            synonyms: [trim, scale out, take profit, sell some, sell half, 止盈, 卖一部分]
          exit:
            label: {en: exit, zh: 离场}
            synonyms: [sell, get out, close, cut my losses, 清仓, 平仓, 该止损, 要不要止损, 卖出, 卖掉, 要不要卖, 该卖]
        default: fresh_entry
        assumption:
          en: I am treating this as a new position.
          zh: 默认按新开仓来考虑。
      current_price_reference:
        type: number
        label: {en: reference price, zh: 参考价格}
        cues: [at, 现价]
        min: 0
        tier: optional
      risk_aperture:
        label: {en: risk appetite, zh: 风险偏好}
        options:
          conservative: {label: {en: conservative, zh: 保守}, synonyms: [low risk, cautious, 低风险, 稳健]}
          balanced: {label: {en: balanced, zh: 均衡}, synonyms: [medium risk, 中等风险]}
          aggressive: {label: {en: aggressive, zh: 激进}, synonyms: [high risk, 高风险]}
        tier: optional
    action: dashboard

  event_analysis:
    about: {en: Work out what an event means for markets, zh: 解读一个事件对市场的影响}
    label: {en: Interpret an event, zh: 解读一个事件}
    examples:
      en:
        - What does the Fed's speech mean for markets?
        - What do you think of Powell's remarks?
        - How will the rate cut affect stocks?
        - CPI came in hot, what now?
        - What do you make of Nvidia's earnings report?
        - The SEC just approved the ETF, what's the impact on BTC?
        - How should I read today's jobs report?
        - Is this news bullish or bearish?
        - What are the implications of the new tariffs?
        - An exchange got hacked, how bad is it for crypto?
        - Thoughts on the latest FOMC meeting?
        - Explain what the central bank's announcement means
        - How could the election result move the market?
      zh:
        - 美联储这次讲话怎么看?
        - 鲍威尔的发言怎么解读
        - 降息对市场有什么影响?
        - CPI 数据超预期意味着什么?
        - 英伟达这次财报怎么看?
        - SEC 批准了 ETF，对 BTC 有什么影响?
        - 非农数据出来了，怎么理解
        - 这条新闻是利好还是利空?
        - 新的监管政策会带来什么冲击?
        - 交易所被盗这件事严重吗
        - 央行降准怎么看
        - 加关税的消息对股市影响大吗
        - 这次议息会议释放了什么信号
    slots:
      event_text:
        label: {en: event, zh: 事件}
        ask: {en: Which event do you mean?, zh: 你说的是哪个事件？}
        from_query: true
      event_type:
        label: {en: kind of event, zh: 事件类型}
        options:
          news: {label: {en: news, zh: 新闻}}
          macro:
            label: {en: macro, zh: 宏观}
            synonyms: [fed, federal reserve, fomc, powell, central bank, ecb, rate cut, rate hike, interest rates, cpi, inflation, jobs report, payrolls, gdp, 美联储, 鲍威尔, 央行, 降息, 加息, 降准, 议息, 通胀, 非农]
          earnings:
            label: {en: earnings, zh: 财报}
            synonyms: [quarterly results, guidance, 业绩, 季报, 年报]
          regulation:
            label: {en: regulation, zh: 监管}
            synonyms: [sec, regulator, ban, lawsuit, 证监会, 禁令, 法案]
        default: news
        assumption:
          en: I am treating this as general news.
          zh: 默认按一般新闻来解读。
      affected_assets_hint:
        label: {en: affected assets, zh: 相关标的}
        options: *assets
        pattern: *ticker
        many: true
        default: []
        assumption:
          en: No asset was named, so I will not single one out.
          zh: 你没有指定标的，不针对某个标的解读。
      time_horizon:
        label: *horizon
        cues: *horizon_cues
        options: {short: *short, mid: *mid, long: *long}
        default: short
        assumption: *horizon_assumed
      source_url:
        type: url
        label: {en: source, zh: 来源}
        tier: optional
    action: dashboard
