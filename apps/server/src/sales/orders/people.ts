import { fromSavedPerson, type SavedPerson } from '@baodan/api-client';
import {
  checkCensus,
  checkInsured,
  checkTravellers,
  cleanBeneficiary,
  cleanInsured,
  cleanTraveller,
  isDate,
  listErrors,
  markRepeats,
  RELATIONSHIP,
  traitsOf,
  type Cover,
  type Traveller,
} from '@baodan/validators';
import { sql } from 'drizzle-orm';
import type { Price } from '../../catalogue/pricing/price';
import type { Limits } from '../../catalogue/products/rules';
import type { Transaction } from '../../platform/database/open-database';
import type { FoundProblem } from '../../platform/http/refusal';
import { WithKeys } from '../../platform/sealing/dialect';
import { sealJson, sealKeyed } from '../../platform/sealing/sealed';
import type { InsuredPerson } from './insured-columns';
import { insuredOutline } from './outlines';
import type { OrderInsured } from './tables';

// The people of an order, between the wire and the database.

export type PersonRow = Omit<OrderInsured, 'orderId'>;

export const asTraveller = ({
  pinyin = '',
  passportNumber = '',
  relationship = RELATIONSHIP.self,
  ...person
}: SavedPerson): Traveller => ({
  ...person,
  pinyin,
  passportNumber,
  relationship,
});

export function cleanPerson(saved: SavedPerson, { family, asks }: Limits): InsuredPerson {
  if (traitsOf(family).isTrip) return cleanTraveller(asTraveller(saved));
  const person: InsuredPerson = cleanInsured(fromSavedPerson(saved));
  if (asks.includes('relationship')) person.relationship ??= RELATIONSHIP.self;
  if (saved.beneficiaries) person.beneficiaries = saved.beneficiaries.map(cleanBeneficiary);
  return person;
}

export function checkPeople(
  saved: SavedPerson[],
  cover: Cover,
  limits: Limits,
  others: InsuredPerson[] = [],
): FoundProblem[] {
  const { isTrip, hasTiers } = traitsOf(limits.family);
  if (isTrip)
    return checkTravellers(saved.map(asTraveller), cover, limits).flatMap((found, row) =>
      listErrors(`salInsuredList[${row}]`, found),
    );
  const people = saved.map((person) => cleanPerson(person, limits));
  const rules = { ...limits, startDate: isDate(cover.startDate) ? cover.startDate : undefined };
  const census = hasTiers ? checkCensus(people, cover.tiers ?? [], others) : [];
  return markRepeats(
    people,
    people.map((person) => checkInsured(person, rules)),
  ).flatMap(({ highRisk, idExpiry, ...found }, row) =>
    listErrors(`salInsuredList[${row}]`, {
      ...found,
      ...census[row],
      biddingDocumentid: highRisk,
      invalidate: idExpiry,
    }),
  );
}

export const insuredRows = ({ people }: Pick<Price<InsuredPerson>, 'people'>): PersonRow[] =>
  people.map(({ person, premiumFen, deathSum }, position) => {
    const { name, idType, idNumber, birthDate, gender, ...details } = person;
    return { position, name, idType, idNumber, birthDate, gender, details, premiumFen, deathSum };
  });

export const personOn = ({
  name,
  idType,
  idNumber,
  birthDate,
  gender,
  details,
}: PersonRow): InsuredPerson => ({ name, idType, idNumber, birthDate, gender, ...details });

/** As one parameter: a statement takes 65,535, and ten thousand people would need more. */
export async function insertPeople(
  tx: Transaction,
  orderId: string,
  people: PersonRow[],
): Promise<void> {
  const sealed = new WithKeys(({ current: key }) =>
    JSON.stringify(
      people.map((row) => ({
        ...row,
        idNumber: sealKeyed(key, row.idNumber),
        details: sealJson(key, row.details, insuredOutline),
      })),
    ),
  );
  await tx.execute(sql`
    insert into order_insured (order_id, position, name, id_type, id_number, birth_date, gender, details, death_sum, premium_fen)
    select ${orderId}, * from json_to_recordset(${sealed}::text::json) as person (
      position int, name text, "idType" text, "idNumber" text, "birthDate" date, gender text, details jsonb, "deathSum" int, "premiumFen" bigint)`);
}
