import { warning, type Problem } from '../problem';

// Text copied from a PDF often has radicals in place of characters: ⽂ for 文. They look the same,
// and match nothing in any registry.
export const RADICAL = /[\u2e80-\u2fdf]/;

// For each of U+2E80 to U+2EF3, which NFKC leaves alone, its character in Unicode's
// EquivalentUnifiedIdeograph.txt (© Unicode, Inc., under the Unicode licence). ? is for none.
const EQUIVALENTS =
  '?厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑𫜹忄心扌攵?旡日月歺母' +
  '民氵氺灬爫爫丬牛犭王𤴔目示礻𥫗糹纟罓罒㓁冗𦉫羊𦍌𦍋耂肀聿肉𦥑艹艹' +
  '艹虎衤覀西见角𧢲讠贝𧾷车辶辶辶邑钅長镸长门𨸏阝雨青韦页风飞食𩙿飠' +
  '饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟';

export function repairRadicals(text: string): string {
  if (!RADICAL.test(text)) return text;
  return text.replace(new RegExp(RADICAL, 'g'), (radical) => {
    const equivalent = [...EQUIVALENTS][radical.charCodeAt(0) - 0x2e80];
    return equivalent && equivalent !== '?' ? equivalent : radical.normalize('NFKC');
  });
}

/** For a paste into one field. The problem's `params.repaired` is the text to offer instead. */
export function checkPastedText(text: string): Problem | undefined {
  if (RADICAL.test(text)) return warning('text.radicals', { repaired: repairRadicals(text) });
}
