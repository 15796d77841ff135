// What the widgets' placeholders share with the components, and needs no React. It is not published.
export { CalendarDays, Check, ChevronUp, RotateCw, X, type IconNode } from 'lucide';
export { formatAmount, formatChange, formatPeriod, formatSum } from './base/language/format';
export { fillIn, resolveTexts, type Texts } from './base/language/overrides';
export { storedKeys } from './base/tab-storage';
export { headlinesOf, planIn } from './basket/choice';
export { offerRequest } from './basket/offer-request';

export { ageNotesFor, verdictOn } from './cover/plan-picker/plan-notes';
export { policyAddress } from './order/consent/policy-address';
export { ageDate, bandOf } from './order/age-bands';
export type { InsuredRow } from './order/draft';

export type { Prefill } from './order/prefill';
