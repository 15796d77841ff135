import { cleanIdNumber } from '../identity/id-number';
import { error, type FieldProblems } from '../problem';
import { cleanText } from '../text/clean';

/** Where a refund goes if it cannot go back the way that it came. It is always in the holder's name. */
export interface BankAccount {
  bank: string;
  accountNo: string;
}

export const checkBankAccount = ({ bank, accountNo }: BankAccount): FieldProblems<BankAccount> => ({
  bank: cleanText(bank) ? undefined : error('bank.required'),
  accountNo: /^\d{8,30}$/.test(cleanIdNumber(accountNo)) ? undefined : error('bankAccount.invalid'),
});
