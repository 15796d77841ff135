import type { Context } from '../context';

/** Our own page for paying an order. Like the order's id, it shows nothing personal. */
export const payPageUrl = ({ settings }: Context, orderId: string) =>
  `${settings.publicUrl}/pay/${orderId}`;
