/** Yuan as people type them, or 0 if that is not plain. A comma only parts thousands, so "1,5" is not 15. */
export function readAmount(typed: string): number {
  const text = typed
    .normalize('NFKC')
    .replace('。', '.')
    .replace(/^\s*¥?\s*|\s*元?\s*$/g, '');
  return /^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d\d?)?$/.test(text)
    ? Number(text.replaceAll(',', ''))
    : 0;
}
