export const whole = (count: number) => count.toLocaleString('en-US');

/** Small shares keep a decimal. */
export const percent = (share: number) =>
  share.toLocaleString('en-US', { style: 'percent', maximumFractionDigits: share < 0.1 ? 1 : 0 });

/** A percentage says nothing where it would start from nothing, or cross it. */
export function changeOf(now: number, before: number) {
  if (now === before) return { kind: 'level', share: 0 } as const;
  if (before <= 0 || now < 0) return { kind: 'was', share: 0 } as const;
  return { kind: now > before ? 'up' : 'down', share: Math.abs(now / before - 1) } as const;
}
