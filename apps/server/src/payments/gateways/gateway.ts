import type { IncomingHttpHeaders } from 'node:http';

export type GatewayName = 'wechat';

export type Gateways = Record<GatewayName, Gateway>;

/** The gateway's word that a payment was made. */
export interface Receipt {
  paymentId: string;
  tradeNo: string;
  amountFen: number;
  paidAt: Date;
}

/** A payment provider. Repeating a request with the same id repeats nothing. */
export interface Gateway {
  /** Gives the address to pay at. */
  create(payment: {
    id: string;
    amountFen: number;
    description: string;
    expiresAt: Date;
  }): Promise<string>;
  /** Does nothing to a payment that is already paid or was never created. */
  close(paymentId: string): Promise<void>;
  /** `false` while the gateway is still working on it. */
  refund(refund: {
    id: string;
    paymentId: string;
    amountFen: number;
    paidFen: number;
  }): Promise<boolean>;
  /** Throws unless the gateway signed it for this merchant. `undefined` if it reports no payment. */
  readNotification(headers: IncomingHttpHeaders, body: string): Receipt | undefined;
}
