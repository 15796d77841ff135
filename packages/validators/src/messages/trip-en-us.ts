import type { tripZhCn } from './trip-zh-cn';

export const tripEnUs: Record<keyof typeof tripZhCn, string> = {
  'date.invalid': 'Enter a real date, year first, like 1990-03-07',
  'destinations.excluded':
    '{country} is excluded from this product because of conflict or sanctions. Remove it to go on',
  'destinations.required': 'Choose a destination',
  'destinations.unknown': '“{code}” is not a destination we know. Choose from the list',
  'endDate.beforeStart': 'Choose an end date on or after the start date',
  'endDate.notTerm': 'This product has a fixed term, which ends on {last}',
  'endDate.required': 'Please select an end date',
  'insured.required': 'Add at least one insured person',
  'insured.tooFew': 'This product needs at least {min} people. Add more',
  'insured.tooMany': 'One order covers {max} people at most. Split the group',
  'plan.belowSchengenMinimum':
    'This plan’s medical cover is below the €30,000 that a Schengen visa needs. Choose another',
  'plan.otherTerritory': 'This plan does not cover {country}. Choose {plan}',
  'plan.required': 'Choose a plan',
  'plan.territory': 'This plan does not cover {country}. Choose another product',
  'startDate.past': 'Choose a start date of today ({today} in China) or later',
  'startDate.required': 'Please select a start date',
  'startDate.tooFar': 'Choose a start date of {latest} or earlier',
  'text.radicals':
    'The pasted text contains unrecognisable characters. Check it or type it by hand. You may mean “{repaired}”',
  'trip.tooLong': 'One trip lasts {maxDays} days at most. Choose an earlier end date',
  'value.invalid': 'This value is missing or in the wrong format. Check it',
};
