import type { Insured } from '@baodan/validators';
import type { SavedPerson } from './orders';

type Person = Insured & Pick<SavedPerson, 'beneficiaries'>;

// Two of a person's fields have other names on the wire.

export function toSavedPerson({ highRisk, idExpiry, ...person }: Person): SavedPerson {
  return {
    ...person,
    ...(highRisk && { biddingDocumentid: highRisk }),
    ...(idExpiry && { invalidate: idExpiry }),
  };
}

export function fromSavedPerson({ biddingDocumentid, invalidate, ...person }: SavedPerson): Person {
  return {
    ...person,
    ...(biddingDocumentid && { highRisk: biddingDocumentid }),
    ...(invalidate && { idExpiry: invalidate }),
  };
}
