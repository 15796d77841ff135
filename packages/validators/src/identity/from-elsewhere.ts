import type { Person } from '../people/person';
import { isNonMainlandId } from './id-types';

export type Identity = Pick<Person, 'idType'> & Partial<Pick<Person, 'idNumber' | 'name'>>;

/** By the type of their ID, a residence permit's number, or, if it is given, a name with no Chinese in it. */
export const isFromElsewhere = ({ idType, idNumber = '', name = '' }: Identity) =>
  isNonMainlandId(idType) ||
  /^8[1-3]0000/.test(idNumber) ||
  (idType !== '1' && /^[ -ɏ]+$/.test(name));
