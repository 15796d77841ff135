import type { OfferConsent, SavedPerson } from '@baodan/api-client';
import { cleanIdNumber, type Period } from '@baodan/validators';
import type { Product } from '../../catalogue/products/product';
import { invalidAt, type FoundProblem } from '../../platform/http/refusal';
import { say, type Localized } from '../../platform/localized';
import type { PolicyInsured } from '../../sales/cover/tables';
import type { Renaming } from '../../sales/orders/tables';

/** What is put right for the person with this ID number. What is left out stays. */
export interface Mend {
  idNumber: string;
  name?: string | undefined;
  pinyin?: string | undefined;
  passportNumber?: string | undefined;
}

/**
 * All that can be asked of a policy at once. A refusal names these fields, or, for someone who stays
 * and no longer meets a rule, `insured[position]`.
 */
export interface Amendment extends Partial<Period> {
  add: SavedPerson[];
  /** ID numbers. */
  remove: string[];
  correct: Mend[];
  /** For those who join. */
  consents: OfferConsent[];
}

/** The product as it was sold, the people concerned (all, for a trip that is priced anew), and the names put right. */
export interface Groundwork {
  product: Product;
  members: PolicyInsured[];
  renamed: Renaming[];
}

export const SAME = say(
  '没有需要修改的内容',
  'This is the same as the policy already says. Change something first.',
);

export const NOBODY = say(
  '保单上没有这个证件号码，请核对。证件号码本身有误的，请致电客服',
  'Nobody on this policy has that ID number. Check it, or call us if the number on the policy is wrong.',
);

/** The problem of each of these paths that is `true`. */
export const problemsAt = (paths: Record<string, boolean>, words: Localized): FoundProblem[] =>
  Object.entries(paths).flatMap(([path, isWrong]) => (isWrong ? invalidAt(path, words) : []));

export function memberWith(members: PolicyInsured[], typed: string): PolicyInsured | undefined {
  const wanted = cleanIdNumber(typed);
  return members.find(({ idNumber }) => wanted && idNumber === wanted);
}

export const strangersIn = ({ remove }: Amendment, members: PolicyInsured[]) =>
  remove.flatMap((idNumber, at) =>
    problemsAt({ [`remove[${at}]`]: !memberWith(members, idNumber) }, NOBODY),
  );

/** Where a new name for the holder is told to be wrong. */
export function holderPathsIn({ correct }: Amendment, holder: { idNumber: string }): string[] {
  const at = correct.findIndex(
    ({ idNumber, name }) => name && cleanIdNumber(idNumber) === holder.idNumber,
  );
  return [`correct[${Math.max(at, 0)}].name`];
}

/** The corrections of a passport, which are more than that of a name. */
export const passportsIn = ({ correct }: Amendment): Record<string, boolean> =>
  Object.fromEntries(
    correct.flatMap(({ name, pinyin, passportNumber }, at) => [
      [`correct[${at}].passportNumber`, Boolean(passportNumber)],
      [`correct[${at}].pinyin`, Boolean(pinyin && !name)],
    ]),
  );
