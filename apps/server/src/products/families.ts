import type { ExtraField, Family } from '@baodan/validators';
import type { PlanFile } from './product-schema';

interface Traits {
  /** What its price goes by. */
  rate: keyof PlanFile['rates'];
  holderType?: 'I' | 'C';
  /** What it asks about every person. */
  asks: ExtraField[];
  /** The fields that its files must have, besides those of every product. */
  needs: string[];
}

const PEOPLE = ['limits.age', 'limits.maxInsured'];

export const FAMILIES: Record<Family, Traits> = {
  travel: {
    rate: 'tripDays',
    asks: ['pinyin', 'passportNumber', 'relationship'],
    needs: [...PEOPLE, 'limits.maxTripDays', 'ageBands'],
  },
  medical: {
    rate: 'ageBand',
    holderType: 'I',
    asks: ['relationship'],
    needs: [...PEOPLE, 'limits.termMonths', 'ageBands'],
  },
  'group-accident': {
    rate: 'occupationClass',
    holderType: 'C',
    asks: ['occupationCode'],
    needs: [...PEOPLE, 'limits.termMonths', 'limits.occupationClasses', 'occupations'],
  },
  'group-property': {
    rate: 'perThousand',
    holderType: 'C',
    asks: [],
    needs: ['limits.termMonths', 'limits.maxPremises'],
  },
  'corporate-health': {
    rate: 'ageBand',
    holderType: 'C',
    asks: ['tier', 'dependantOf'],
    needs: [...PEOPLE, 'limits.termMonths', 'ageBands'],
  },
};
