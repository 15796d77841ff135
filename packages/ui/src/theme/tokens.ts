export const DEFAULT_THEME = {
  colorScheme: 'light',
  ink: '#14212b',
  inkSoft: '#52616d',
  line: '#dde3e8',
  fieldLine: '#8493a0',
  page: '#f5f7f8',
  surface: '#ffffff',
  brand: '#0b6b62',
  brandSoft: '#e6f3f1',
  onBrand: '#ffffff',
  price: '#b8400f',
  danger: '#b3261e',
  dangerSoft: '#fdf0ef',
  warn: '#7a5200',
  warnSoft: '#fff6df',
  backdrop: '#14212b80',
  shadow: '0 1px 2px #14212b0f, 0 6px 20px #14212b0d',
  radius: '10px',
  cardRadius: '14px',
  space: '4px',
  font: "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif",
};

type Token = keyof typeof DEFAULT_THEME;

/** Values for the design tokens. `inkSoft` is the CSS property `--baodan-ink-soft`, and so on. */
export type Theme = Partial<Record<Token, string>>;

const propertyOf = (name: string) =>
  `--baodan-${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Each default sits in the `var()` itself, so a value set anywhere above the component wins. */
export const token = Object.fromEntries(
  Object.entries(DEFAULT_THEME).map(([name, value]) => [
    name,
    `var(${propertyOf(name)}, ${value})`,
  ]),
) as Record<Token, string>;

export const space = (steps: number) => `calc(${token.space} * ${steps})`;

export function themeProperties(theme: Theme): Record<string, string> {
  return Object.fromEntries(
    Object.entries(theme).map(([name, value]) => [propertyOf(name), value]),
  );
}

// Layout follows the room that a component has, not the window: a partner may give it one column.
export const NARROW = '@container baodan (max-width: 600px)';
export const TINY = '@container baodan (max-width: 350px)';
export const BESIDE_THE_STEPS = '@container baodan-checkout (min-width: 900px)';
