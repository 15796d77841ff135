// GB/T 2260 codes: two digits of province, two of city, two of district.

const PROVINCE = /^(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])/;

export const hasProvincePrefix = (code: string) => PROVINCE.test(code);

export function regionLevel(code: string): 'province' | 'city' | 'district' | undefined {
  if (!/^\d{6}$/.test(code) || !hasProvincePrefix(code)) return undefined;
  if (code.endsWith('0000')) return 'province';
  return code.endsWith('00') ? 'city' : 'district';
}

/** The codes from the province down to this one: 310104 gives 310000, 310100, 310104. */
export function regionPath(code: string): string[] {
  if (!regionLevel(code)) return [];
  return [...new Set([`${code.slice(0, 2)}0000`, `${code.slice(0, 4)}00`, code])];
}
