import { ValidationError } from 'yup';
import { BooksError, type Objection } from '../gateway-books';

const STATUSES = {
  INVALID_REQUEST: 400,
  NO_STATEMENT_EXIST: 400,
  STATEMENT_CREATING: 400,
  ORDER_CLOSED: 400,
  ORDER_PAID: 400,
  PARAM_ERROR: 400,
  SIGN_ERROR: 401,
  NO_AUTH: 403,
  OUT_TRADE_NO_USED: 403,
  USER_ACCOUNT_ABNORMAL: 403,
  ORDER_NOT_EXIST: 404,
  RESOURCE_NOT_EXISTS: 404,
  SYSTEM_ERROR: 500,
};

type Code = keyof typeof STATUSES;

const CODES: Record<Objection, Code> = {
  noSuchTrade: 'ORDER_NOT_EXIST',
  noContract: 'NO_AUTH',
  numberTaken: 'OUT_TRADE_NO_USED',
  otherPayer: 'INVALID_REQUEST',
  alreadyPaid: 'ORDER_PAID',
  alreadyClosed: 'ORDER_CLOSED',
  notPaid: 'INVALID_REQUEST',
  refundTooLarge: 'INVALID_REQUEST',
  refundNumberTaken: 'INVALID_REQUEST',
  refundsRefused: 'USER_ACCOUNT_ABNORMAL',
};

export class WechatError extends Error {
  constructor(readonly code: Code) {
    super(code);
  }
}

function codeOf(error: Error): Code {
  if (error instanceof WechatError) return error.code;
  if (error instanceof BooksError) return CODES[error.objection];
  if (error instanceof ValidationError || error instanceof SyntaxError) return 'PARAM_ERROR';
  throw error;
}

/** An error as WeChat Pay reports it. One that is the sandbox's own fault is thrown on. */
export function describeError(error: Error) {
  const code = codeOf(error);
  return { status: STATUSES[code], body: { code, message: error.message } };
}
