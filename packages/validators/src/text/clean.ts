/** For a character class. Registries write what Unicode lacked at the time as private-use points. */
export const HAN = '\\p{Unified_Ideograph}〇\\uf900-\\ufaff\\p{Co}';

const PLAIN = /^[!-~\u4e00-\u9fff]*$/;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu;
const BLANKS = /[\s\p{Cc}]+/gu;
const FULL_WIDTH_ALPHANUMERIC = /[０-９Ａ-Ｚａ-ｚ]/g;
const FULL_WIDTH = /[！-～]/g;

const narrow = (character: string) => String.fromCharCode(character.charCodeAt(0) - 0xfee0);

/** Trims, folds full-width letters and digits, drops invisible marks and evens out blanks. */
export function cleanText(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH_ALPHANUMERIC, narrow)
    .replace(BLANKS, ' ')
    .trim()
    .normalize('NFC');
}

/** For values that are ASCII by nature, where full-width punctuation and spaces are slips too. */
export function cleanCode(text: string): string {
  if (PLAIN.test(text)) return text;
  return cleanText(text.replace(FULL_WIDTH, narrow).replace(BLANKS, ''));
}
