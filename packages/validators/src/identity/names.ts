import { error, warning, type Problem } from '../problem';
import { cleanText } from '../text/clean';

// Registries write characters that Unicode lacked at the time as private-use code points.
const HAN = String.raw`\p{Unified_Ideograph}〇\uf900-\ufaff\p{Co}`;
const LATIN = String.raw`\p{Script=Latin}\u0300-\u036f`;
const HAS_HAN = new RegExp(`[${HAN}]`, 'u');
const HAS_LATIN = /\p{Script=Latin}/u;
const PRIVATE_USE = /\p{Co}/u;
const NAME_DOTS = /[.．。•・･‧∙⋅●]/g;
const PERSON_NAME = new RegExp(`^[${HAN}${LATIN} ()（）·.、,，/'-]+$`, 'u');
const PASSPORT_NAME = /^[A-Z][A-Z ,/'.-]*$/;
const MAX_NAME_LENGTH = 60;

/** A name with Chinese in it loses its spaces, and its dots become U+00B7. */
export function cleanName(text: string): string {
  const name = cleanText(text);
  if (!HAS_HAN.test(name)) return name.replace(/[‘’`´]/g, "'");
  return cleanText(name.replaceAll(' ', '').replace(NAME_DOTS, '·'));
}

/** The name of a person, insured or holder. */
export function checkInsuredName(text: string): Problem | undefined {
  const name = cleanName(text);
  if (!name) return error('name.required');
  if (/\d/.test(name)) return error('name.digits');
  if (!PERSON_NAME.test(name) || !(HAS_HAN.test(name) || HAS_LATIN.test(name))) {
    return error('name.characters');
  }
  if (name.length > MAX_NAME_LENGTH) return error('text.tooLong', { max: MAX_NAME_LENGTH });
  if (PRIVATE_USE.test(name)) return warning('name.privateUse');
}

/** Travel policies take a name wholly in Chinese or wholly in Latin letters. */
export function checkNameScript(text: string): Problem | undefined {
  if (HAS_HAN.test(text) && HAS_LATIN.test(text)) return error('name.mixed');
}

/** Upper case without tone marks or accents, as in a passport. Ü stays, to be asked about. */
export function cleanPinyin(text: string): string {
  const upper = cleanName(cleanName(text).replace(/，/g, ',').replace(/／/g, '/').toUpperCase());
  return cleanName(upper.normalize('NFD').replace(/[\u0300-\u0307\u0309-\u036f]/g, ''));
}

/** A name as the Latin line of a passport has it. */
export function checkPinyin(text: string): Problem | undefined {
  const pinyin = cleanPinyin(text);
  if (!pinyin) return error('pinyin.required');
  if (pinyin.includes('Ü')) return error('pinyin.umlaut');
  if (!PASSPORT_NAME.test(pinyin)) return error('pinyin.characters');
  if (pinyin.length > MAX_NAME_LENGTH) return error('text.tooLong', { max: MAX_NAME_LENGTH });
}
