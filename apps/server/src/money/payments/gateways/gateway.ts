import type { IncomingHttpHeaders } from 'node:http';
import type { GatewayName } from '../../../catalogue/products/pay-methods';

/** Those that the broker has a merchant account with. */
export type Gateways = Partial<Record<GatewayName, Gateway>>;

/** How the payer gets to pay: by scanning, in a browser of either size, or in a page inside the gateway's own app. */
export type Flow = 'qr' | 'desktop' | 'mobile' | 'in-app';

export interface NewPayment {
  id: string;
  amountFen: number;
  description: string;
  expiresAt: Date;
  flow: Flow;
  /** Our page, to which a browser comes back afterwards. */
  returnUrl: string;
  payerAddress: string;
  /** For `in-app`: what `identifyPayer` gave. */
  payerId?: string | undefined;
}

/** The gateway's word that a payment was made, whatever has been refunded since. */
export interface Receipt {
  paymentId: string;
  tradeNo: string;
  amountFen: number;
  paidAt: Date;
}

export interface RefundOutcome {
  status: 'refunded' | 'pending' | 'refused';
  /** The gateway's own word for why it has not gone back. */
  code?: string | undefined;
}

/** A payment provider. Repeating a request with the same id repeats nothing, and no answer is an error. */
export interface Gateway {
  /** The account's number, as its bills give it. */
  merchantId: string;
  /**
   * Gives what the code holds or the address to go to. For `in-app`, the JSON to hand to the app.
   * Nothing if the merchant has no contract for codes, and the payer can use our page instead.
   */
  create(payment: NewPayment): Promise<string | undefined>;
  /** `closed` only if it can never be paid. One that the gateway has not heard of is `unpaid`. */
  query(paymentId: string): Promise<Receipt | 'unpaid' | 'closed'>;
  /** Does nothing to a payment that is already paid or was never created. */
  close(paymentId: string): Promise<void>;
  /** `refused` only if asking again cannot help. */
  refund(refund: {
    /** An earlier try may have been taken, so that being refused its record settles nothing. */
    wasTried?: boolean;
    id: string;
    paymentId: string;
    amountFen: number;
    paidFen: number;
  }): Promise<RefundOutcome>;
  /** A day's trade bill, as the gateway's own file. `none` is for a day with no trades, which Alipay does not tell from a late bill. */
  bill(day: string): Promise<Uint8Array | 'none' | 'not-ready' | 'none-or-late'>;
  /** Throws unless the gateway signed it for this merchant. `undefined` if it reports no payment. */
  readNotification(headers: IncomingHttpHeaders, body: string): Receipt | undefined;
  /** Where `in-app` is possible. The app sends the payer on from `loginUrl` to `returnUrl`, with a `code` added. */
  inApp?: { loginUrl(returnUrl: string): string; identifyPayer(code: string): Promise<string> };
}

/** No bill is taken that is larger, packed or unpacked. */
export const MAX_BILL_BYTES = 64 * 1024 * 1024;

export function gatewayOf({ gateways }: { gateways: Gateways }, name: GatewayName): Gateway {
  const gateway = gateways[name];
  if (!gateway) throw new Error(`The merchant account for ${name} is not set up.`);
  return gateway;
}
