# Words that show which domain a told event belongs to. English ones match by their stems.

education:
  en: [school, high school, university, uni, college, degree, graduate, graduation, enrol, enroll, study, studies, student, exam, A levels, GCSE, bachelor, master's, masters, MBA, PhD, doctorate, thesis, diploma, scholarship, grad school, law school, medical school, dropped out, freshman, undergraduate, postgraduate, course, qualification, education, GCSEs, finals, exchange year, passed the bar]
  zh: [上学, 入学, 升学, 转学, 退学, 休学, 辍学, 留学, 大学, 高中, 初中, 小学, 中学, 大专, 中专, 本科, 硕士, 博士, 研究生, 读研, 考研, 保研, 读博, 高考, 中考, 复读, 毕业, 录取, 考试, 学位, 进修, 读书, 学校, 学业, 奖学金, 答辩, 大一, 专升本, 上岸, 技校]
relocation:
  en: [move, moved house, moved home, moved abroad, relocate, emigrate, immigrate, migrate, left home, left the country, went abroad, went to live, settled in, new city, new country, new home, new flat, new apartment, came back to, returned to, resettle, came to, arrived in, moved out]
  zh: [搬家, 搬到, 搬去, 搬来, 搬进, 搬回, 搬出, 搬了, 搬过, 搬迁, 迁居, 迁到, 移居, 移民, 定居, 出国, 回国, 落户, 乔迁, 换城市, 换了城市, 离开家乡, 离开老家, 回老家, 北漂, 沪漂, 来到, 换房, 回到]
relationship:
  en: [marry, marriage, wedding, got engaged, engagement, proposed, divorce, separated, separation, break up, broke up, breakup, split up, dating, girlfriend, boyfriend, partner, wife, husband, spouse, fiancé, fiancée, fiance, fiancee, fell in love, first love, relationship, got together, moved in together, moved in with my boyfriend, moved in with my girlfriend, moved in with my partner, widowed, dumped]
  zh: [结婚, 结了婚, 结的婚, 婚礼, 领证, 订婚, 求婚, 再婚, 成家, 嫁, 娶, 离婚, 离了婚, 分手, 分居, 失恋, 恋爱, 初恋, 脱单, 相亲, 在一起, 同居, 复合, 对象, 男朋友, 女朋友, 男友, 女友, 老公, 老婆, 丈夫, 妻子, 爱人, 伴侣, 感情, 丧偶]
career:
  en: [job, work, career, promote, promotion, hired, fired, sacked, laid off, layoff, redundant, redundancy, quit, resign, retire, unemployed, employer, internship, apprenticeship, joined a company, joined the army, enlisted, started a business, my own business, company, startup, founded, freelance, self-employed, manager, new role, new position, team lead, director, boss, moved job, moved to a new job, moved to a new company, moved to a new role, started teaching, teaching at a school, worked at a school, worked at a university, opened a shop]
  zh: [工作, 上班, 入职, 就业, 离职, 辞职, 跳槽, 转行, 升职, 晋升, 提拔, 升任, 转正, 调岗, 调动, 裁员, 被裁, 失业, 下岗, 辞退, 开除, 退休, 创业, 开公司, 开店, 公司, 单位, 实习, 打工, 入伍, 参军, 当兵, 退伍, 公务员, 事业, 升了, 主管, 经理, 总监, 开了家, 开了店, 开了个店, 做生意, 进厂, 考编, 当老师, 转业]
finance:
  en: [money, bought a house, bought a flat, bought a home, bought an apartment, bought a car, bought our first, bought my first, bought, sold, mortgage, loan, debt, bankrupt, bankruptcy, inherit, inheritance, windfall, lottery, invest, investment, stocks, shares, crypto, savings, salary, pay rise, pay raise, bonus, income, paid off, scammed, financial, finances, fortune]
  zh: [买房, 买了房, 买的房, 套房, 卖房, 购房, 买车, 买了车, 首付, 房贷, 贷款, 欠债, 负债, 还清, 破产, 遗产, 继承, 中奖, 发财, 破财, 赚, 亏, 赔了, 投资, 炒股, 股票, 基金, 理财, 加薪, 涨薪, 涨工资, 奖金, 收入, 被骗, 拆迁款, 财务, 笔钱]
health:
  en: [ill, illness, sick, disease, diagnosed, diagnosis, hospital, hospitalised, hospitalized, surgery, operation, injury, injured, accident, car crash, broke my, broken leg, broken arm, fracture, cancer, tumour, tumor, stroke, heart attack, pneumonia, appendix, appendicitis, covid, depression, breakdown, burnout, miscarriage, chemotherapy, health, tore my, sprain, concussion, intensive care, transplant, diabetes]
  zh: [生病, 大病, 重病, 得病, 患病, 病了, 住院, 住了院, 住过院, 手术, 开刀, 确诊, 查出, 受伤, 摔伤, 摔断, 骨折, 车祸, 意外, 癌, 肿瘤, 中风, 心脏病, 肺炎, 阑尾, 新冠, 抑郁, 焦虑症, 流产, 化疗, 抢救, 健康, 身体]
