import { cleanText } from '@baodan/validators';
import { refused } from '../../platform/http/refusal';
import type { Localized } from '../../platform/localized';

export const isId = (text: string) => /^[\w.-]{1,64}$/.test(text);

/** A new id, name or reference, which has to fit in an address or an attribute. */
export function requireId(typed: string, what: Localized): string {
  const id = cleanText(typed);
  if (isId(id)) return id;
  throw refused(
    `请填写${what.zh}：最多 64 位，只用字母、数字、点、- 和 _`,
    `Give ${what.en}: up to 64 letters, digits, dots, - and _.`,
  );
}

/** One that is given cannot be blank. */
export function requireName(typed: string | undefined): string | undefined {
  if (typed?.trim() === '') throw refused('请填写名称', 'Give a name.');
  return typed?.trim();
}
