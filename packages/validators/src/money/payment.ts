import { error, type FieldProblems } from '../problem';
import { cleanText } from '../text/clean';

export interface BalanceLogin {
  account: string;
  password: string;
}

export function checkBalanceLogin({
  account,
  password,
}: BalanceLogin): FieldProblems<BalanceLogin> {
  return {
    account: cleanText(account) ? undefined : error('account.required'),
    password: password ? undefined : error('password.required'),
  };
}

/** A bank transfer that the broker has registered. */
export interface Voucher {
  number: string;
  /** Unknown until the number has been looked up. */
  amountFen?: number | undefined;
}

export function checkVoucher(
  { number, amountFen }: Voucher,
  premiumFen: number,
): FieldProblems<Voucher> {
  return {
    number: cleanText(number) ? undefined : error('voucher.required'),
    amountFen:
      amountFen !== undefined && amountFen < premiumFen ? error('voucher.tooSmall') : undefined,
  };
}
