import type { Call } from '../contract/call';
import type { StatementHead } from './statements';

/** Amounts are yuan, and are those of the statements. */
export interface SalesFigures {
  /** What was paid, less what was refunded. */
  netPremium: number;
  refunds: number;
  /** Issued, whatever has become of them since. */
  policies: number;
  /** What whoever asks has earned: an operator's broker from the insurers, and anyone else from the broker. */
  commission: number;
  /** What the broker owes channels and sellers. Only operators are told. */
  payout?: number;
}

export interface ChannelFigures extends SalesFigures {
  /** `channel:{id}`, or `seller:{id}` for a seller's own sales. */
  party: string;
  name: string;
  /** Missing where the statement is not the asker's to see, or there is none. */
  statement?: Pick<StatementHead, 'state' | 'owed'>;
}

/** How many buyers got at least as far as each step. */
export interface Funnel {
  priced: number;
  agreed: number;
  placed: number;
  paid: number;
}

export interface Waiting {
  kind:
    | 'overdue'
    | 'refunds'
    | 'claims'
    | 'invoices'
    | 'certificates'
    | 'differences'
    | 'jobs'
    | 'unpaid'
    | 'unstamped'
    | 'unsettled'
    | 'ending';
  count: number;
  /** Counting stopped here. */
  hasMore?: boolean;
  /** Of the oldest statement that is not settled. */
  month?: string;
}

export interface Overview {
  month: string;
  /** From the running month back to the first with any figure. */
  months: string[];
  /** Those that the asker can choose from. */
  channelChoices: { channelId: string; name: string }[];
  figures: SalesFigures;
  /** The month before, or while this one runs the same days of it. */
  before: SalesFigures & { startDate: string; endDate: string };
  /** Every day of the month so far. */
  days: (SalesFigures & { day: string })[];
  channels: ChannelFigures[];
  products: (SalesFigures & { name: string })[];
  funnel: Funnel;
  /** As of now, whatever the month and the channel. */
  waiting: Waiting[];
}

/** Of the running month and all the asker's channels, unless one is given. */
export interface OverviewChoice {
  month?: string;
  channelId?: string;
}

export const getOverview: Call<OverviewChoice, Overview> = {
  method: 'POST',
  paths: ['/api/office/queryOverview'],
  access: 'staff',
};

export const exportOverview: Call<OverviewChoice, File> = {
  method: 'POST',
  paths: ['/api/office/exportOverview'],
  access: 'staff',
  reply: 'file',
};
