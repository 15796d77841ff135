// Money is whole fen everywhere inside the server, and yuan only in product files and on the wire.

export const toFen = (yuan: number): number => Math.round(yuan * 100);

export const toYuan = (fen: number): number => fen / 100;

/** Rounds once, half up. */
export const percentOf = (fen: number, percent: number): number =>
  Math.floor((fen * percent + 50) / 100);

export const asYuan = (fen: number): string => `¥${toYuan(fen).toFixed(2)}`;
