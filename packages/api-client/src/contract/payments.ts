import type { Call } from './call';
import type { OrderKey } from './orders';

export interface PayMethod {
  payMethod: string;
  name: string;
  kind: 'qr' | 'redirect' | 'voucher' | 'balance';
}

export const getPayMethods: Call<{ productCode: string; userId?: string }, PayMethod[]> = {
  method: 'POST',
  paths: ['/api/pay/getPayMethodTypes'],
  access: 'anyone',
};

export interface PaymentAttempt {
  /** What the QR code holds. */
  payUrl: string;
  kind: PayMethod['kind'];
  /** An ISO 8601 moment. */
  expiresAt: string;
  /** No money moves, and `payUrl` is a page that a browser can open. */
  sandbox?: boolean;
}

export const startPayment: Call<OrderKey & { payMethod: string }, PaymentAttempt> = {
  method: 'POST',
  paths: ['/api/pay/icyPay'],
  access: 'order-id',
  body: 'text',
};

/** Pending until the order is paid. */
export const getPaymentStatus: Call<OrderKey, null> = {
  method: 'POST',
  paths: ['/api/pay/selectYtPayStatus'],
  access: 'order-id',
};
