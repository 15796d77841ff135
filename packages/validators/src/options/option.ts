import { cleanCode } from '../text/clean';

/** One choice of a list, with its name in both languages. */
export interface Option {
  readonly value: string;
  readonly zh: string;
  readonly en: string;
  /** Other names that people give it. */
  readonly also?: readonly string[];
}

export function optionLabel(
  options: readonly Option[],
  value: string,
  language: 'zh-cn' | 'en-us',
): string | undefined {
  const code = optionValue(options, value);
  return options.find((option) => option.value === code)?.[language === 'en-us' ? 'en' : 'zh'];
}

const keyOf = (text: string) =>
  cleanCode(text)
    .toLowerCase()
    .replace(/^0(?=\d$)/, '');

const lookups = /* @__PURE__ */ new WeakMap<readonly Option[], Map<string, string>>();

/** The code for a name in either language, or for a code with or without its leading zero. */
export function optionValue(options: readonly Option[], text: string): string | undefined {
  let lookup = lookups.get(options);
  if (!lookup) {
    const names = options.flatMap(({ value, zh, en, also = [] }) =>
      [value, zh, en, ...also].map((name) => [keyOf(name), value] as const),
    );
    lookups.set(options, (lookup = new Map(names)));
  }
  return lookup.get(text) ?? lookup.get(keyOf(text));
}

/** Whole numbers as options, such as 1类 to 6类. */
export function numberOptions(unit: { zh: string; en: string }, from = 1, to = 6): Option[] {
  return Array.from({ length: to - from + 1 }, (_, at) => {
    const value = String(from + at);
    return { value, zh: `${value}${unit.zh}`, en: `${value} ${unit.en}` };
  });
}
