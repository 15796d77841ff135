import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    plan: '计划',
    period: '保险期间',
    destinations: '目的地',
    holder: '投保人',
    person: '被保险人 {{number}}',
    total: '总保费',
  },
  {
    plan: 'Plan',
    period: 'Cover',
    destinations: 'Destinations',
    holder: 'Policyholder',
    person: 'Insured person {{number}}',
    total: 'Total premium',
  },
);
