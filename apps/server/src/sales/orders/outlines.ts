import type { Holder } from '@baodan/validators';
import type { Outline } from '../../platform/sealing/sealed';

// All that SQL sees of an order's sealed columns: names, which are searched by their parts, counts,
// dates, and the keyed indexes of numbers. Each stands where the value itself does in a row that is not sealed yet.

type Texts<Name extends string> = Partial<Record<Name, string | undefined>>;
type Someone = Texts<
  | 'name'
  | 'pinyin'
  | 'englishName'
  | 'contactName'
  | 'tier'
  | 'idNumber'
  | 'passportNumber'
  | 'mobile'
  | 'email'
> & { beneficiaries?: Texts<'idNumber'>[] | undefined };

/** A draft is kept as it was typed, so its name may be a number or an address in the wrong field. */
export const nameInSight = (name: string | undefined) =>
  name?.replace(/[\w.+-]{0,64}(\d{8}|@)[\w.@-]*/g, '…');

const personOutline: Outline<Someone> = (person, index) => ({
  name: nameInSight(person.name),
  pinyin: nameInSight(person.pinyin),
  englishName: nameInSight(person.englishName),
  contactName: nameInSight(person.contactName),
  tier: person.tier,
  idNumber: index(person.idNumber),
  passportNumber: index(person.passportNumber),
  mobile: index(person.mobile),
  email: index(person.email),
  beneficiaries: person.beneficiaries?.map(({ idNumber }) => ({ idNumber: index(idNumber) })),
});

/** `null` says that someone is nobody's dependant. A row whose outline says nothing has to be opened. */
export const insuredOutline: Outline<Someone & Texts<'dependantOf'>> = (person, index) => ({
  ...personOutline(person, index),
  dependantOf: index(person.dependantOf) ?? null,
});

export const holderOutline: Outline<Holder> = (holder, index) => ({
  ...personOutline(holder, index),
  holderType: holder.holderType,
  takesSms: /^1\d{10}$/.test(holder.mobile),
});

export const invoiceOutline: Outline<Texts<'email'>> = ({ email }, index) => ({
  email: index(email),
});

interface Draft {
  salPolicy?: { invoice?: Texts<'email'> | undefined };
  salInsuredList?: Someone[] | undefined;
}

export const draftOutline: Outline<Draft> = (draft, index) => ({
  salPolicy: { invoice: invoiceOutline(draft.salPolicy?.invoice ?? {}, index) },
  salInsuredList: draft.salInsuredList?.map((person) => personOutline(person, index)),
});

interface Change {
  leavers: Someone[];
  renamed?: Someone[];
  refundFen: number;
  trip?: object;
}

export const changeOutline: Outline<Change> = ({ leavers, renamed, refundFen, trip }, index) => ({
  leavers: leavers.map((person) => personOutline(person, index)),
  renamed: renamed?.map((person) => personOutline(person, index)),
  refundFen,
  trip,
});
