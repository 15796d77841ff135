/** The legal ceiling on a minor's death benefit, in yuan. Adults have none. */
export function minorDeathCap(age: number): number | undefined {
  if (age < 10) return 200_000;
  if (age < 18) return 500_000;
}

/** The share of the death and disability sums that applies at an age, in percent. */
export function seniorSumPercent(age: number): 100 | 50 | 25 {
  if (age > 80) return 25;
  return age > 70 ? 50 : 100;
}

/** A plan's death or disability sum in yuan, as it applies to a person of this age. */
export function sumInsuredAtAge(sum: number, kind: 'death' | 'disability', age: number): number {
  const cap = kind === 'death' ? minorDeathCap(age) : undefined;
  return Math.min((sum * seniorSumPercent(age)) / 100, cap ?? Infinity);
}
