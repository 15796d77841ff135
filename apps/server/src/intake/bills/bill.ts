import type { BillDay } from '@baodan/api-client/internal/office';
import type { GatewayName } from '../../catalogue/products/pay-methods';
import type { Localized } from '../../platform/localized';

export interface ReadLine {
  day: string;
  paymentId: string;
  /** Empty for a payment. */
  refundId: string;
  /** Null where a spreadsheet has rounded it. */
  tradeNo: string | null;
  /** Never negative, and before any coupon. */
  amountFen: number;
  /** Negative where a refund gave it back. */
  feeFen: number;
}

/** One table of a provider's, whose lines add up to its summary. */
export interface ReadBill {
  gateway: GatewayName;
  /** The merchant accounts that it names. */
  merchantIds: string[];
  parts: BillDay['parts'];
  /** Those that it covers. None for an empty bill of WeChat Pay's, which has dates only in its lines. */
  days: string[];
  lines: ReadLine[];
}

/** Why a file cannot be taken for a bill. */
export class BadBill extends Error {
  readonly words: Localized;

  constructor(zh: string, en: string) {
    super(en);
    this.words = { zh, en };
  }
}

export const badLine = (line: number, zh: string, en: string) =>
  new BadBill(
    `第 ${line} 行：${zh}。请上传从商户平台下载的原文件`,
    `Line ${line}: ${en}. Upload the file as the provider gave it.`,
  );

export const noSummary = () =>
  new BadBill(
    '账单末尾没有合计，文件可能不完整。请重新下载后上传',
    'The bill has no summary at its end, so it may be cut short. Download it again.',
  );

export function requireTotal(name: string, stated: number, found: number): void {
  if (Math.abs(stated - found) < 0.005) return;
  const sum = Number(found.toFixed(5));
  throw new BadBill(
    `账单的“${name}”为 ${stated}，但明细合计为 ${sum}，文件不完整或被改动过。请重新下载后上传`,
    `The bill’s summary gives ${name} as ${stated}, but its lines come to ${sum}. It is cut short or was edited. Download it again.`,
  );
}
