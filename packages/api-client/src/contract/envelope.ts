import type { Problem } from '@baodan/validators';

export const RETURN_CODE = {
  ok: '00',
  /** Ours: a rule refused the input. `content.problems` names the first 100, and `content.moreProblems` counts any others. */
  refused: '1001',
  /** Ours: the total differs from the server's, and `content` has the new quote. Or the order has changed, and it has the `revision`. */
  priceChanged: '1002',
  /** Ours: no such record, or it is not the caller's. */
  notFound: '1003',
  /** Ours: the order's state does not allow this. */
  wrongState: '1004',
  /** Ours: the holder must first enter a code that is sent to the order's phone, or an operator their authenticator's. */
  needsCode: '1005',
  /** The product cannot be sold here. */
  unavailable: '1043',
  /** Not yet: ask again. */
  pending: '1049',
  serverError: '9999',
} as const;

export interface Envelope<Content = unknown> {
  returnCode: string;
  returnMsg: string;
  success: boolean;
  content: Content;
  // Other back ends say the same things in these.
  code?: number | string;
  message?: string;
  error?: string;
  data?: unknown;
}

/** Why a product cannot be sold here. With code 1043 it is the content's `reason`. */
export type Unavailable =
  | 'unknown-product'
  | 'stopped-product'
  | 'unknown-channel'
  | 'origin-not-allowed'
  | 'product-not-allowed'
  | 'way-not-allowed'
  | 'wrong-sign';

/** A problem with one field of a request, such as `salInsuredList[1].idNumber`. */
export interface PathProblem extends Problem {
  path: string;
  message: string;
}
