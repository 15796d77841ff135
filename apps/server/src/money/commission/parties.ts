import type { Language } from '@baodan/validators/messages';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { allInsurers } from '../../catalogue/products/insurers';
import { Refusal } from '../../platform/http/refusal';
import { inLanguage, say } from '../../platform/localized';
import { allChannels } from '../../sellers/channels/channels';
import { allSellers } from '../../sellers/channels/sellers';
import type { Context } from '../context';
import type { Earner, Party } from '../ledger/tables';
import { statementLines } from './tables';

/** Someone who gets a statement. */
export interface Recipient {
  party: Party;
  name: string;
  /** An insurer's products' versions. */
  versions?: string[];
}

/** Applying one side's rates is nothing to the other side. */
export const isFor = (side: 'brokerRate' | 'earnerRate') =>
  sql`(${statementLines.kind} <> 'rates' or starts_with(${statementLines.cause}, ${side}))`;

export const isTheirs = ({ party, versions }: Recipient) =>
  versions
    ? and(inArray(statementLines.productVersion, versions), isFor('brokerRate'))
    : and(eq(statementLines.earner, party as Earner), isFor('earnerRate'));

export const allEarners = async ({ db }: Context): Promise<(Recipient & { party: Earner })[]> => [
  ...(await allChannels(db)).map(({ id, name }) => ({ party: `channel:${id}` as const, name })),
  ...(await allSellers(db)).map(({ id, name }) => ({ party: `seller:${id}` as const, name })),
];

export const allRecipients = async (context: Context, language: Language): Promise<Recipient[]> => [
  ...(await allEarners(context)),
  ...(await allInsurers(context.catalogue, context.db)).map(({ id, name, versions }) => ({
    party: `insurer:${id}` as const,
    name: inLanguage(name, language),
    versions,
  })),
];

export const noSuchParty = () =>
  new Refusal(
    'notFound',
    say('没有这个渠道、销售或保险公司', 'There is no such channel, seller or insurer.'),
  );

export async function findRecipient(
  context: Context,
  party: string,
  language: Language = 'zh-cn',
): Promise<Recipient> {
  const found = (await allRecipients(context, language)).find((one) => one.party === party);
  if (!found) throw noSuchParty();
  return found;
}

export async function requireEarner(context: Context, earner: string): Promise<Earner | 'broker'> {
  if (earner === 'broker') return earner;
  const found = (await allEarners(context)).find(({ party }) => party === earner);
  if (!found) throw noSuchParty();
  return found.party;
}
