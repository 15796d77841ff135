import { cleanText, DESTINATIONS, isInTerritory, SCHENGEN_STATES } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { loadCode } from '../../controls/lazy-part';

const POPULAR = ['FR', 'IT', 'DE', 'ES', 'CH', 'GB', 'JP', 'KR', 'TH', 'SG', 'US', 'AU'];

/** What people call a place when it is not the official name. */
const OTHER_NAMES: Record<string, string[]> = {
  AE: ['uae', 'dubai', '阿联酋', '迪拜', 'alianqiu', 'dibai'],
  AU: ['澳洲', 'aozhou'],
  CN: ['国内', '中国大陆', 'zhongguo'],
  CZ: ['czech republic'],
  GB: ['uk', 'britain', 'england', 'scotland'],
  ID: ['bali', '印尼', '巴厘岛', 'yinni', 'balidao'],
  NL: ['holland'],
  TR: ['turkey'],
  US: ['usa', 'america'],
};

let pinyinOf: (code: string) => string = () => '';

/** Places are found by their pinyin too once this has come. */
export async function loadPinyin(): Promise<void> {
  ({ pinyinOf } = await loadCode(() => import('./destination-pinyin')));
}

const fold = (text: string) =>
  cleanText(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** 0 for the very name, 1 for its beginning, 2 for a part of it, 3 for no match. */
function distance(code: string, query: string): number {
  const names = [destinationName(code, 'zh-cn'), destinationName(code, 'en-us')].map(fold);
  names.push(...(OTHER_NAMES[code] ?? []));
  const [pinyin, typed] = [pinyinOf(code), query.replace(/[ ']/g, '')];
  if (names.includes(query) || pinyin === typed) return 0;
  if (names.some((name) => name.startsWith(query)) || pinyin.startsWith(typed)) return 1;
  const isAreaAsked =
    /^(?:申根|欧洲|scheng|europe|shengen|ouzhou)/.test(query) && SCHENGEN_STATES.includes(code);
  return isAreaAsked || names.some((name) => name.includes(query)) || code === query.toUpperCase()
    ? 2
    : 3;
}

/** Codes that match in Chinese, English or pinyin, best first. With no text, the popular ones of the territory. */
export function searchDestinations(text: string, territory: readonly string[] = []): string[] {
  const named = territory.filter((part) => part.length === 2);
  const query = fold(text);
  if (!query)
    return [
      ...new Set([
        ...named,
        ...POPULAR.filter((code) => !territory[0] || isInTerritory(code, territory)),
      ]),
    ];
  return [...new Set([...named, ...POPULAR, ...DESTINATIONS])]
    .map((code) => ({ code, distance: distance(code, query) }))
    .filter((match) => match.distance < 3)
    .sort((a, b) => a.distance - b.distance)
    .map(({ code }) => code);
}

/** The one place that the text can mean, if there is one. */
export function destinationNamed(text: string, territory?: readonly string[]): string | undefined {
  const [first, second] = searchDestinations(text, territory);
  return first && (!second || distance(first, fold(text)) === 0) ? first : undefined;
}
