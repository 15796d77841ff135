import { checkCreditCode, checkResidentId } from '@baodan/validators';

const words = (text) => text.trim().split(/\s+/);

const SURNAMES = [
  ...'王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常单解翟',
  ...words('欧阳 司马 诸葛 上官'),
];
// Names of every frequency, down to a few characters that the model has never been taught.
const GIVEN =
  '伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰萍红梅建国文辉力鹏飞宇浩凯健俊帆旭宁欣怡婷雪琳晨阳璐瑶博思雨子涵梓轩一诺诗睿泽嘉佳慧颖倩丹莉晓棠砚秋望舒知行南枝清远志成海波春永德立新天乐安然若曦沐宸奕铭煜钰鑫淼昊哲瑾瑜璇妍薇蕾馨彤岚峰毅斌豪翔婧喆玥昕晗骞麒霖懿旻赟';
const UYGHUR = words(`阿依古丽 买买提 艾力 热依汗 努尔 吐尔逊 古丽娜尔 阿卜杜拉 玉素甫 帕提古丽
  艾尔肯 迪丽拜尔 库尔班 阿迪力 木合塔尔 依明 哈丽旦 赛买提`);
const PLACES = [
  ['310115', '上海', '上海市浦东新区'],
  ['310104', '上海', '中国（上海）自由贸易试验区'],
  ['110108', '北京', '北京市海淀区'],
  ['440305', '深圳市', '深圳市南山区粤海街道'],
  ['330106', '杭州', '浙江省杭州市西湖区'],
  ['510107', '成都', '四川省成都市武侯区'],
  ['320508', '苏州', '江苏省苏州市姑苏区'],
  ['420111', '武汉', '湖北省武汉市洪山区'],
  ['370202', '青岛', '山东省青岛市市南区'],
  ['450103', '广西', '广西壮族自治区南宁市青秀区'],
  ['610113', '西安', '陕西省西安市雁塔区'],
  ['350203', '厦门', '福建省厦门市思明区'],
];
const BRANDS = '云栖澜星禾瑞恒泰鼎盛嘉源启航锦程远景蓝湾翠竹松涛晟达隆昌悦丰骏驰麦穗榕桥沁园';
const TRADES = words(`科技 信息技术 餐饮管理 国际贸易 建筑装饰工程 文化传媒 供应链管理 食品
  物业服务 新能源汽车销售服务 电子商务 精密机械制造`);

export const chineseName = ({ pick, run, happens }) => [
  pick(SURNAMES),
  run(GIVEN, happens(0.75) ? 2 : 1),
];

export const uyghurName = ({ pick }) => `${pick(UYGHUR)}·${pick(UYGHUR)}`;

export function place({ pick, run, whole }) {
  const [code, city, district] = pick(PLACES);
  const street = `${run(BRANDS, 2)}${pick(['路', '大道', '街', '东路'])}${whole(1, 1999)}号`;
  const door = pick([
    '',
    `${whole(1, 30)}幢${whole(101, 2808)}室`,
    `${run(BRANDS, 2)}大厦${pick('ABC')}座${whole(2, 35)}层`,
    `${run(BRANDS, 2)}产业园${whole(1, 12)}号楼${whole(1, 6)}单元${whole(101, 909)}-${whole(1, 9)}`,
  ]);
  return { code, city, address: district + street + door };
}

export function residentId({ digits }, placeCode, birthDate) {
  const body = placeCode + birthDate.replaceAll('-', '') + digits(3);
  return [...'0123456789X'].map((last) => body + last).find((id) => !checkResidentId(id));
}

const CREDIT_ALPHABET = '0123456789ABCDEFGHJKLMNPQRTUWXY';

export function business(chance) {
  const { pick, run, whole, digits, happens } = chance;
  const { code, city, address } = place(chance);
  const brand = run(BRANDS, whole(2, 4));
  const company = `${city}${brand}${pick(TRADES)}有限公司`;
  const [form, enterpriseName] = pick([
    ['company', company],
    ['company', company],
    ['company', `${brand}（${city.replace('市', '')}）${pick(TRADES)}股份有限公司`],
    ['branch', `${company}${pick(PLACES)[1]}第${pick('一二三')}分公司`],
    ['trader', `${city}${brand}${pick(['小吃店', '便利店', '餐厅', '食品经营部'])}`],
  ]);
  const organisation = happens(0.7) ? `MA${run(CREDIT_ALPHABET, 6)}` : digits(8);
  const body = `9${form === 'trader' ? 2 : 1}${code}${organisation}${pick('0123456789X')}`;
  const idNo = [...CREDIT_ALPHABET].map((last) => body + last).find((id) => !checkCreditCode(id));
  const legalPerson = chineseName(chance).join('');
  return { form, code, fields: { enterpriseName, idNo, legalPerson, address } };
}
