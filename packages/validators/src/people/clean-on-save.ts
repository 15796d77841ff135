import { cleanName } from '../identity/clean-name';
import { cleanIdNumber } from '../identity/id-number';
import { ID_TYPE, plainIdType } from '../identity/id-types';
import { cleanText } from '../text/clean';

/** The last cleaning of a holder or an insured person, whatever other fields they have. */
export function cleanOnSave<Party extends object>(party: Party): Party {
  const isResidentId =
    'idType' in party && plainIdType(cleanText(String(party.idType))) === ID_TYPE.residentId;
  const fields = Object.entries(party).map(([field, value]: [string, unknown]) => {
    if (typeof value !== 'string') return [field, value];
    if (field === 'idNumber' && isResidentId) return [field, cleanIdNumber(value)];
    return [field, field === 'name' ? cleanName(value) : cleanText(value)];
  });
  return Object.fromEntries(fields) as Party;
}
