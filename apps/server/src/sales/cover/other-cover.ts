import { fullYears, minorDeathCap, type Problem } from '@baodan/validators';
import { sql, type SQL } from 'drizzle-orm';
import type { Product } from '../../catalogue/products/product';
import type { Database, Transaction } from '../../platform/database/open-database';
import { prepared } from '../../platform/database/prepared';
import type { FoundProblem } from '../../platform/http/refusal';
import { WithKeys } from '../../platform/sealing/dialect';
import { formsOf } from '../../platform/sealing/keyed';
import { openText } from '../../platform/sealing/sealed';
import { insuredOf } from '../orders/find-order';
import type { Order, OrderInsured } from '../orders/tables';
import { spellingsOf } from '../restrictions/person';

// Only paid cover counts. A refusal says nothing of the other policy.

type Applicant = Pick<
  OrderInsured,
  'position' | 'name' | 'idType' | 'idNumber' | 'birthDate' | 'details' | 'deathSum'
>;

interface Held {
  isOfKind: boolean;
  deathSum: number;
}

/** Someone's cover that has an applicant's number, or else only their name and birth date. */
type Match = Held & Pick<Applicant, 'position' | 'idType' | 'idNumber'> & { isByNumber: boolean };

const RESIDENT_TYPES = ['1', '7', '9'];

/** Nobody has two resident IDs, but one of 15 digits is the same as its 18. */
const areTwoResidents = (mine: Applicant, theirs: Match) =>
  [mine, theirs].every(({ idType }) => RESIDENT_TYPES.includes(idType)) &&
  !spellingsOf(mine.idNumber).includes(openText(theirs.idNumber));

function matching(db: Database) {
  const given = (name: string) => sql.placeholder(name);
  const hasId = sql`keyed(theirs.id_number) = any(mine.ids)`;
  const hasPassport = sql`theirs.details->>'passportNumber' = any(mine.passports)`;
  const found = sql`coalesce(cover_kind, family) = ${given('kind')} as is_of_kind, death_sum,
    id_type, id_number, (${hasId} or ${hasPassport}) is true as is_by_number`;
  const isHeld = (start: SQL, end: SQL) => sql`
    greatest(${start}, ${given('startDate')}::date) <= least(${end}, ${given('endDate')}::date)
    and (${hasId} or theirs.birth_date = mine.born and (theirs.name = mine.name or ${hasPassport}))`;
  return db
    .select({
      position: sql<number>`mine.position`,
      isOfKind: sql<boolean>`is_of_kind`,
      deathSum: sql`death_sum`.mapWith(Number),
      idType: sql<Match['idType']>`id_type`,
      idNumber: sql<string>`id_number`,
      isByNumber: sql<boolean>`is_by_number`,
    })
    .from(
      sql`
    json_to_recordset(${given('mine')}::text::json) as mine (position int, name text, born date, ids text[], passports text[]),
    lateral (
      select ${found} from policy_insured as theirs join orders on orders.id = order_id
      where ${isHeld(sql`cover_start`, sql`cover_end`)} and policy_id <> ${given('policyId')}
      union all
      select ${found} from order_insured as theirs join orders on orders.id = order_id
      where ${isHeld(sql`start_date`, sql`end_date`)} and status = 'paid' and order_id <> ${given('id')}
    ) as held`,
    )
    .orderBy(sql`1`);
}

const matchingFew = prepared(matching);

/** A kept plan may date from when the tables were small enough to read whole, which must not be done for each of thousands. */
const FEW = 20;

function matchesOf(db: Database, wanted: Order, people: Applicant[]): Promise<Match[]> {
  const mine = new WithKeys((keyring) =>
    JSON.stringify(
      people.map(({ position, name, idNumber, birthDate: born, details }) => ({
        ...{ position, name, born },
        ids: formsOf(keyring, idNumber),
        passports: formsOf(keyring, details.passportNumber),
      })),
    ),
  );
  const { id, startDate, endDate, coverKind, family, endorsedPolicyId } = wanted;
  const values = {
    mine,
    id,
    startDate,
    endDate,
    kind: coverKind ?? family,
    policyId: endorsedPolicyId ?? '',
  };
  return people.length <= FEW ? matchingFew(db, values) : matching(db).execute(values);
}

/** For each person who has other cover on any of these days: whether it is of this kind, and its death sums. */
async function coverHeld(db: Database, wanted: Order, people: Applicant[]) {
  const at = new Map(people.map((person) => [person.position, person]));
  const held = new Map<Applicant, Held>();
  for (const match of await matchesOf(db, wanted, people)) {
    const person = at.get(match.position);
    if (!person || (!match.isByNumber && areTwoResidents(person, match))) continue;
    const { isOfKind = false, deathSum = 0 } = held.get(person) ?? {};
    held.set(person, { isOfKind: isOfKind || match.isOfKind, deathSum: deathSum + match.deathSum });
  }
  return [...held];
}

/** Every traveller, and otherwise only the minors with a death benefit. */
function atStake(product: Product, { startDate }: Order, people: Applicant[]): Applicant[] {
  if (product.checksOtherCover === false) return [];
  return product.traits.refusesOverlap
    ? people
    : people.filter(
        ({ deathSum, birthDate }) => deathSum > 0 && minorDeathCap(fullYears(birthDate, startDate)),
      );
}

/** The same of a stored order. Opening a row costs more than finding it, so adults are left in the database. */
export async function storedAtStake(db: Database, product: Product, order: Order) {
  const mayBeMinor = sql`birth_date > ${order.startDate}::date - interval '19 years'`;
  const people = await insuredOf(db, order, product.traits.refusesOverlap ? undefined : mayBeMinor);
  return atStake(product, order, people);
}

/** One policy for a person and a trip, and no more death benefit for a minor than the law allows. */
export async function clashesWithOtherCover(
  db: Database,
  product: Product,
  wanted: Order,
  everyone: Applicant[],
): Promise<FoundProblem[]> {
  const people = atStake(product, wanted, everyone);
  if (people.length === 0) return [];
  return (await coverHeld(db, wanted, people)).flatMap(([person, { isOfKind, deathSum }]) => {
    const cap = person.deathSum > 0 && minorDeathCap(fullYears(person.birthDate, wanted.startDate));
    const code: Problem['code'] | false =
      isOfKind && product.traits.refusesOverlap
        ? 'cover.overlaps'
        : Boolean(cap && person.deathSum + deathSum > cap) && 'cover.minorCap';
    return code
      ? { path: `salInsuredList[${person.position}].idNumber`, code, severity: 'error' as const }
      : [];
  });
}

/** Of two orders for one person that are paid at once, the second waits here and then sees the first. */
export async function claimCover(
  tx: Transaction,
  product: Product,
  order: Order,
): Promise<FoundProblem[]> {
  const people = await storedAtStake(tx, product, order);
  const keys = JSON.stringify(people.flatMap(({ idNumber, birthDate }) => [idNumber, birthDate]));
  // A transaction can hold only so many locks, so people share them.
  await tx.execute(sql`
    select pg_advisory_xact_lock(1, key) from (
      select distinct hashtext(json_array_elements_text(${keys}::text::json)) & 1023 as key order by 1
    ) as keys`);
  return clashesWithOtherCover(tx, product, order, people);
}
