// The widgets and the travel site are built with this in place of i18next, which is 16 kB and of which
// our texts use very little. Other apps use the real one. A test holds the two to the same words.

type Texts = Partial<Record<string, string>>;
type Values = { lng: string } & Partial<Record<string, string | number>>;

export function createInstance() {
  let resources: Partial<Record<string, { translation: Texts }>> = {};
  return {
    init: (options: { resources: typeof resources }) => void ({ resources } = options),
    t(key: string, { lng, ...values }: Values): string {
      const texts = resources[lng]?.translation ?? {};
      const text = (values.count === 1 && texts[`${key}_one`]) || (texts[key] ?? key);
      return text.replace(/\{\{(\w+)(, number)?\}\}/g, (_, name: string, isNumber) =>
        isNumber ? Number(values[name]).toLocaleString(lng) : String(values[name] ?? ''),
      );
    },
  };
}
