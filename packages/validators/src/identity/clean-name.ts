import { cleanText, HAN } from '../text/clean';

const HAS_HAN = /* @__PURE__ */ new RegExp(`[${HAN}]`, 'u');
const NAME_DOTS = /[.．。•・･‧∙⋅●]/g;
/** Most names: they need no cleaning and pass every rule, which a long list is the quicker for. */
export const EVERYDAY_NAME = /^[\u4e00-\u9fff]{1,20}$/;

export const hasChinese = (text: string) => HAS_HAN.test(text);

/** A name with Chinese in it loses its spaces, and its dots become U+00B7. */
export function cleanName(text: string): string {
  if (EVERYDAY_NAME.test(text)) return text;
  const name = cleanText(text);
  if (!hasChinese(name)) return name.replace(/[‘’`´]/g, "'");
  return cleanText(name.replaceAll(' ', '').replace(NAME_DOTS, '·'));
}

/** Upper case without tone marks or accents, as in a passport. Ü stays, to be asked about. */
export function cleanPinyin(text: string): string {
  const upper = cleanName(text).replace(/，/g, ',').replace(/／/g, '/').toUpperCase();
  return cleanName(upper.normalize('NFD').replace(/[\u0300-\u0307\u0309-\u036f]/g, ''));
}
