import type { OrderDraft } from '../order/draft';

const MOST_ROWS_NAMED = 5;
/** What the checkout keeps for itself, or records in another way. */
const UNLISTED = ['key', 'notes', 'suggested', 'consents'];

type Form = object | null;

const valueIn = (form: Form, name: string) =>
  JSON.stringify((form as Record<string, unknown> | null)?.[name] || '');

function changedIn(path: string, now: Form, before: Form): string[] {
  if (now === before) return [];
  if (!now || !before) return [path];
  return Object.keys({ ...before, ...now })
    .filter((name) => /^[a-zA-Z]{1,24}$/.test(name) && !UNLISTED.includes(name))
    .filter((name) => valueIn(now, name) !== valueIn(before, name))
    .map((name) => `${path}.${name}`);
}

/** People who come, go or change many at a time are one change, to the list. */
function changedPeople({ insured: now }: OrderDraft, { insured: before }: OrderDraft): string[] {
  if (now === before) return [];
  if (now.length !== before.length || now.some(({ key }, at) => key !== before[at]?.key))
    return ['insured'];
  const rows = now
    .map((row, at) => changedIn(`insured[${at}]`, row, before[at] ?? null))
    .filter((fields) => fields.length > 0);
  return rows.length > MOST_ROWS_NAMED ? ['insured'] : rows.flat();
}

/** The paths at which two drafts differ, and never their values. */
export function changedFields(now: OrderDraft, before: OrderDraft): string[] {
  return [
    ...(now.planCode === before.planCode ? [] : ['planCode']),
    ...(['cover', 'holder', 'particulars', 'invoice'] as const).flatMap((part) =>
      changedIn(part, now[part], before[part]),
    ),
    ...changedPeople(now, before),
  ].slice(0, 100);
}
