import { CITY, PLACES } from '../../../platform/places';
import type { Glyph } from '../text/line';
import { asPartOfName } from './usual-characters';

const IN_NAMES = `有限公司 有限责任公司 股份有限公司 责任 股份 分公司 集团 合伙 企业 合作社 中心 经营部 商行 商店
  超市 便利店 餐厅 餐馆 饭店 酒店 小吃 食堂 食品 餐饮 科技 技术 信息 网络 电子 商务 商贸 贸易 国际 实业 发展
  投资 管理 咨询 服务 建筑 建设 装饰 工程 机械 设备 制造 材料 能源 汽车 销售 物流 运输 供应链 物业 文化 传媒
  广告 教育 医疗 农业 工业 产业 控股 资产 金融 保险 代理 租赁 房地产 置业 开发 设计 安装 劳务 派遣 人力资源
  培训 体育 健康 医药 药房 器械 生物 环保 智能 软件 通信 数据 电器 电气 机电 五金 建材 家具 家居 家政 保洁 化工
  塑料 金属 制品 用品 产品 配件 维修 加工 包装 印刷 纺织 服装 服饰 百货 批发 零售 副食 烟酒 水果 生鲜 茶叶 种植
  养殖 园林 绿化 旅游 旅行社 货运 快递 进出口 连锁 工作室 事务所 幼儿园`;
const IN_ADDRESSES = `中国 自治区 自由贸易试验区 开发区 高新 工业园 产业园 街道 社区 大道 大街 大厦 广场 花园
  小区 号楼 单元 商铺`;

/** A place alone and after each of those above it, as an address opens, and bare, as a firm's name does. */
const placeWords = [...PLACES.values()].flatMap(({ name, level, path }) => {
  // A municipality is its own city.
  const names = [...new Set(path.map((place) => place.name))];
  const inFull = names.map((_, from) => names.slice(from).join(''));
  if (level > CITY) return inFull.filter(({ length }) => length > 2);
  const bare = name.replace(/[省市]$|(?:壮族|回族|维吾尔)?自治区$/, '');
  return [...inFull, bare, ...(level < CITY ? [`中国(${bare})自由贸易试验区`] : [])];
});
const WORDS = [...new Set([...`${IN_NAMES} ${IN_ADDRESSES}`.split(/\s+/), ...placeWords])].filter(
  ({ length }) => length > 1,
);

/** A glyph seen more clearly than this is never overruled. */
const CLEAR = 0.85;
/** A glyph seen less clearly than this may be anything. */
const FAINT = 0.5;
const SETTLED = 0.95;
/** The chance of a character that the model did not think of. */
const UNSEEN = 0.002;
/** A word this long is not spelt by chance, so it vouches even for a faint glyph that it overrules. */
const LONG = 5;
/** A rival word this much less likely casts no doubt. */
const FAR_BEHIND = 0.05;

/** Whether the glyphs open with the word, but for a few that were unclear and might be the word's. */
function maySpell(glyphs: Glyph[], word: string): boolean {
  let slips = Math.max(1, Math.floor(word.length / 3));
  for (let at = 0; at < word.length; at++) {
    const [glyph, wanted] = [glyphs[at], word.charAt(at)];
    if (glyph?.text === wanted) continue;
    if (!glyph || slips-- === 0 || glyph.confidence >= CLEAR) return false;
    if (!(wanted in glyph.chances) && (word.length <= 3 || glyph.confidence >= FAINT)) return false;
  }
  return true;
}

/** The glyphs of the stock word that these open with, if they do. */
function openingWord(glyphs: Glyph[]): Glyph[] {
  // The hyphen in a door number is so thin that it is never seen clearly.
  const [first, second] = glyphs;
  if (first?.text === '-' && /\d/.test(second?.text ?? ''))
    return [{ ...first, confidence: SETTLED }];

  const chanceOf = (word: string) =>
    [...word].reduce((all, text, at) => all * (glyphs[at]?.chances[text] ?? UNSEEN), 1);
  const [word = '', ...rivals] = WORDS.filter((each) => maySpell(glyphs, each)).sort(
    (a, b) => b.length - a.length || chanceOf(b) - chanceOf(a),
  );
  const close = rivals.filter(
    (rival) => rival.length === word.length && chanceOf(rival) > FAR_BEHIND * chanceOf(word),
  );
  return glyphs.slice(0, word.length).map((glyph, at) => {
    const text = word.charAt(at);
    const isSettled =
      (glyph.text === text || (word.length >= LONG && glyph.confidence < FAINT)) &&
      close.every((rival) => rival[at] === text);
    const seen = glyph.text === text ? glyph.confidence : (glyph.chances[text] ?? UNSEEN);
    return { ...glyph, text, confidence: isSettled ? Math.max(seen, SETTLED) : seen };
  });
}

/** Settles unclear glyphs by the place names, trade words and characters that fill a licence. */
export function withStockWords(glyphs: Glyph[]): Glyph[] {
  // What is left of a label, or its colon, may be read as a faint character before the place.
  const [first, ...others] = glyphs;
  if (first && first.confidence < FAINT && openingWord(glyphs).length === 0) {
    const [next, ...rest] = openingWord(others).length > 0 ? withStockWords(others) : [];
    if (next) return [{ ...next, confidence: Math.min(next.confidence, FAINT) }, ...rest];
  }
  const settled: Glyph[] = [];
  while (settled.length < glyphs.length) {
    const rest = glyphs.slice(settled.length);
    const word = openingWord(rest);
    settled.push(...(word.length > 0 ? word : rest.slice(0, 1).map(asPartOfName)));
  }
  return settled;
}
