import * as calls from '@baodan/api-client/internal/office';
import { addDays, checkDate, cleanText, startOfChinaDate } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { and, desc, eq, gte, inArray, lt, or, sql } from 'drizzle-orm';
import { paged } from '../../platform/database/paged';
import { operation, type Handler, type Operation } from '../../platform/http/operation';
import { refused } from '../../platform/http/refusal';
import { inLanguage, type Localized } from '../../platform/localized';
import { policies } from '../../sales/cover/tables';
import { allUsers } from '../../sellers/logins/users';
import type { Context } from '../context';
import { actionOf, ACTIONS } from './actions';
import { FIELDS, wordValue } from './fields';
import { namesFor, namesInLog } from './names';
import { auditLog } from './tables';

function requireDay(day: string): string {
  if (!checkDate(day) && /^[12]/.test(day)) return day;
  throw refused('日期应写作 2027-01-31', 'Write a date like 2027-01-31.');
}

/** A policy's number also finds what was done to its order before it had one. */
const hasWord = ({ db }: Context, word: string, names: [string, Localized][]) =>
  or(
    ...names
      .filter(([, { zh, en }]) => `${zh} ${en}`.toLowerCase().includes(word.toLowerCase()))
      .map(
        ([code]) => sql`${code.toLowerCase()} = any(string_to_array(${auditLog.words}, chr(10)))`,
      ),
    sql`strpos(${auditLog.words}, ${word.toLowerCase()}) > 0`,
    inArray(
      auditLog.orderId,
      db
        .select({ id: policies.orderId })
        .from(policies)
        .where(inArray(policies.policyNo, [word, word.toUpperCase()])),
    ),
  );

function describeEntry(
  context: Context,
  entry: typeof auditLog.$inferSelect,
  language: Language,
): calls.AuditEntry {
  const { actor, address, subject, outcome, reason } = entry;
  const name = actionOf(entry.action)?.name;
  return {
    ...{
      at: entry.at.toISOString(),
      actor,
      role: entry.role ?? undefined,
      address,
      subject,
      outcome,
    },
    action: name ? inLanguage(name, language) : entry.action,
    policyId: entry.orderId ?? undefined,
    reason: reason ? inLanguage(reason, language) : undefined,
    values: entry.values.map(({ field, value, was }) => ({
      label: FIELDS[field] ? inLanguage(FIELDS[field], language) : field,
      value: wordValue(field, value, namesFor(context, field, entry.values), language),
      was: was && wordValue(field, was, namesFor(context, field, entry.values), language),
    })),
  };
}

const search: Handler<Context, typeof calls.searchAuditLog> = async (
  context,
  filter,
  { language },
) => {
  const { actor, action, outcome, from, to } = filter;
  const words = cleanText(filter.search ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const names = words.length > 0 ? await namesInLog(context) : [];
  const isWanted = and(
    actor ? eq(auditLog.actor, actor) : undefined,
    action ? inArray(auditLog.action, actionOf(action)?.keys ?? [action]) : undefined,
    outcome && eq(auditLog.outcome, outcome),
    from ? gte(auditLog.at, startOfChinaDate(requireDay(from))) : undefined,
    to ? lt(auditLog.at, startOfChinaDate(addDays(requireDay(to), 1))) : undefined,
    ...words.map((word) => hasWord(context, word, names)),
  );
  const { items, hasMore } = await paged(
    context.db.select().from(auditLog).where(isWanted).orderBy(desc(auditLog.id)).$dynamic(),
    filter.page,
  );
  return { hasMore, items: items.map((entry) => describeEntry(context, entry, language)) };
};

const choices: Handler<Context, typeof calls.getAuditChoices> = async ({ db }, _, { language }) => {
  const atShell = await db
    .selectDistinct({ actor: auditLog.actor })
    .from(auditLog)
    .where(eq(auditLog.role, 'command'));
  const names = [
    ...(await allUsers(db)).map(({ loginName }) => loginName),
    ...atShell.map(({ actor }) => actor),
  ];
  return {
    actors: [...new Set(names)].filter(Boolean),
    actions: ACTIONS.map(({ id, name }) => ({ id, name: inLanguage(name, language) })),
  };
};

export const auditOperations: Operation<Context>[] = [
  operation(calls.searchAuditLog, search),
  operation(calls.getAuditChoices, choices),
];
