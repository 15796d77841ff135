import type { Glyph } from '../text/line';

const setOf = (text: string) => new Set(text.replace(/\s/g, ''));

const SURNAMES = setOf(`
  艾安敖巴白柏班包鲍贝毕边卞卜蔡曹岑柴常车陈成程池迟仇储楚褚丛崔戴党邓狄刁丁董窦杜端段樊范方房费丰封冯凤符
  伏付傅甘高郜戈葛耿宫龚巩苟辜古谷顾关官管桂郭海韩杭郝何和贺赫衡洪侯胡花华滑怀皇黄惠霍姬吉纪季计冀贾简江姜
  蒋焦揭解金晋靳荆井景居鞠阚康柯孔寇匡邝况赖兰蓝郎劳乐雷冷黎李厉利栗连廉练梁廖林蔺凌令刘柳龙娄楼卢鲁陆路吕
  栾罗骆麻马麦满毛茅梅蒙孟米苗缪闵明莫牟母慕穆那南倪聂宁牛农欧区潘庞裴彭皮平蒲濮朴浦戚齐祁钱强乔秦丘邱裘屈
  瞿曲权全阙冉饶任荣容茹阮芮桑沙单商上尚邵佘申沈盛师施石时史舒帅水司宋苏隋孙邰覃谈谭汤唐陶滕田童佟涂屠万汪
  王危韦卫魏温文闻翁邬巫吴伍武奚习席夏鲜冼向项肖萧谢辛邢幸熊胥徐许宣薛荀鄢闫严阎颜晏燕阳杨姚叶伊衣易殷尹应
  尤游于余俞虞禹郁喻袁原岳云臧曾查翟詹湛张章招赵甄郑支植钟仲周朱诸祝庄卓宗邹祖左`);

/** What parents call children, and what founders call firms, streets and buildings. */
const IN_NAMES = setOf(`
  爱安昂奥百柏邦宝保北贝蓓本碧彪彬斌滨冰兵炳波伯勃博才财彩灿策昌长常畅超朝潮辰宸晨成诚承城程澄池驰炽崇初楚
  川传创春纯淳慈聪萃翠存达大岱丹淡道得德登迪蒂典殿丁鼎定东冬栋都笃端多朵娥恩尔发帆凡繁方芳芬飞妃菲斐霏丰风
  枫峰锋凤夫芙孚福甫富馥甘刚钢港高歌格根耕庚功恭谷冠光广贵桂国果海含晗涵寒汉翰瀚杭航豪好昊浩皓灏禾合和河荷
  赫鹤亨恒衡弘红宏泓虹洪鸿厚湖虎花华桦怀欢环寰焕皇煌晖辉徽汇会惠慧蕙基吉极集济继骥加佳家嘉坚俭建剑健江姣娇
  杰洁捷金津锦瑾进晋京经晶菁精景璟净靓敬靖静境炯九久玖居菊举巨聚娟觉军君均钧俊峻骏开凯恺楷康科可克宽奎葵魁
  坤昆琨来莱兰岚蓝澜朗乐雷蕾磊黎礼里理力立丽利俐莉连莲联廉良亮林临琳霖麟伶灵玲凌铃菱领令流柳龙隆陇鲁禄路璐
  露鹭绿伦洛迈麦满曼茂玫梅美媚萌蒙盟梦米苗淼妙民珉闵敏名明鸣茗铭默沐牧慕穆纳娜乃南楠能妮霓年念宁凝农诺欧
  鸥攀盼培佩沛朋蓬鹏品平屏萍璞普浦齐其奇祺琪琦棋旗麒启起绮千谦前乾茜倩强乔侨桥巧钦芹秦琴勤沁青卿清晴庆琼秋
  全权泉群然冉仁日荣容蓉榕融柔如茹儒汝蕊锐瑞睿润若赛三森莎山杉珊善尚韶少绍申深升生声胜圣晟盛诗施十石时实识
  士世仕首寿书叔淑舒曙树帅双水顺舜硕丝思斯四松嵩颂苏素绥穗太泰坦棠涛桃陶腾天添田甜恬铁廷亭庭婷霆通同彤桐童
  图拓湾宛婉琬万旺望威微薇巍为唯维伟苇纬玮炜卫蔚文雯稳沃吾梧五午伍武西希昔溪锡熙曦玺喜禧侠霞夏仙先贤娴显宪
  献乡相香湘祥翔享向潇霄小晓孝笑协谐心芯辛欣昕新馨鑫信兴星行杏幸雄修秀绣旭栩煦绪轩宣萱玄璇绚炫学雪勋迅逊雅
  亚娅嫣延妍岩炎研颜彦砚艳雁焱燕扬阳杨洋尧姚遥瑶耀业叶晔烨一伊依仪怡宜颐以亿义艺忆亦屹易奕益逸意毅翼懿茵音
  银寅英莺瑛樱鹰迎盈莹滢赢颖影映雍永咏泳勇优悠友有佑于余鱼渝愉瑜宇羽雨禹语玉育郁昱钰裕煜誉毓豫渊元园原圆缘
  源远苑媛月岳玥悦跃越粤云芸匀允运韵蕴在赞泽增展战章彰钊招昭召兆照哲喆贞珍真桢祯臻振镇震征峥铮正政之芝枝
  知植芷至志治致智中忠钟仲众舟州洲珠竹柱祝壮卓姿滋子梓紫自宗祖尊作栖`);

const IN_ADDRESSES = setOf('省市区县镇乡村组路街道巷弄号栋幢座楼层室房铺厦苑园场侧口段附');

/** How much likelier a usual character is here than in the running text that the model learnt from. */
const ODDS = 8;
/** Less, because a rare character is often mistaken for a usual one. */
const ODDS_FOR_CONFIDENCE = 3;
/** What the model makes of 赟 and 旻, which it was never taught and which names often have. */
const STAND_INS = setOf('赞曼');

/** The glyph once its chances are weighed. One that this overrules keeps its doubt. */
function weighed(glyph: Glyph, usual: Set<string>[]): Glyph {
  if (!/\p{Script=Han}/u.test(glyph.text)) return glyph;
  const isUsual = (text: string) => usual.some((set) => set.has(text));
  const options = Object.entries(glyph.chances).filter(([text]) => isUsual(text));
  const [text = '', chance = 0] = options.sort((a, b) => b[1] - a[1])[0] ?? [];
  if (text !== glyph.text && ODDS * chance > glyph.confidence)
    return { ...glyph, text, confidence: chance };
  const odds = text === glyph.text ? ODDS_FOR_CONFIDENCE : 1;
  const total = 1 + (ODDS_FOR_CONFIDENCE - 1) * options.reduce((sum, option) => sum + option[1], 0);
  const confidence = (odds * glyph.confidence) / total;
  return { ...glyph, confidence: STAND_INS.has(glyph.text) ? confidence / 2 : confidence };
}

export const asPersonName = (glyphs: Glyph[]): Glyph[] =>
  glyphs.map((glyph, at) => weighed(glyph, at === 0 ? [SURNAMES] : [IN_NAMES, SURNAMES]));

export const asPartOfName = (glyph: Glyph): Glyph => weighed(glyph, [IN_NAMES, IN_ADDRESSES]);
