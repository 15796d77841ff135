import { or, sql } from 'drizzle-orm';
import { anyForm, hasValue, standsFor } from '../../platform/sealing/keyed';
import { policyInsured } from '../../sales/cover/tables';

// Conditions for `coveredBy`. Opening a row costs far more than finding it, so a change reads only
// those whom it concerns. A keyed index ignores case and punctuation, so each may give a few more.

const { idNumber, details } = policyInsured;

export const hasNumber = (numbers: string[]) => hasValue(idNumber, ...numbers);

export const mayDependOn = (numbers: string[]) =>
  or(standsFor(sql`${details}->>'dependantOf'`, ...numbers), sql`not ${details} ? 'dependantOf'`);

export const hasBeneficiary = (numbers: string[]) =>
  sql`jsonb_path_query_array(${details}, '$.beneficiaries[*].idNumber') ?| ${anyForm(...numbers)}`;
