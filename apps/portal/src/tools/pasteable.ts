function cellOf(text = ''): string {
  // A spreadsheet would run what starts as a formula does.
  const plain = text.replace(/\s+/g, ' ').replace(/^ ?(?=[=+\-@])/, "'");
  return plain.includes('"') ? `"${plain.replaceAll('"', '""')}"` : plain;
}

/** Rows as a spreadsheet takes them from the clipboard, each value in a cell of its own. */
export const pasteable = (rows: (string | undefined)[][]) =>
  rows.map((cells) => cells.map(cellOf).join('\t')).join('\n');
