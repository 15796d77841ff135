import type { ProblemCode } from './zh-cn';

export const enUs: Record<ProblemCode, string> = {
  'age.tooFewDays':
    'Outside the insurable age range: must be at least {minDays} days old when cover starts',
  'age.tooOld':
    'Outside the insurable age range: {age} when cover starts, and the limit is {maxYears}',
  'age.tooYoung':
    'Outside the insurable age range: {age} when cover starts, and the minimum is {minYears}',
  'birthDate.contradictsId': 'The date of birth differs from the one in the ID number. Check both',
  'birthDate.future': 'Enter a date of birth that is not in the future',
  'birthDate.required': 'Enter the date of birth',
  'date.invalid': 'Enter a real date, year first, like 1990-03-07',
  'destinations.excluded': 'This product does not cover travel to {country}. Remove it to go on',
  'destinations.required': 'Choose a destination',
  'destinations.unknown': '“{code}” is not a destination we know. Choose from the list',
  'documents.unread': 'Read and agree to every document',
  'email.invalid': 'Enter an email address like name@example.com',
  'email.required': 'Enter an email address',
  'endDate.beforeStart': 'Choose an end date on or after the start date',
  'endDate.required': 'Please select an end date',
  'gender.contradictsId': 'The gender differs from the one in the ID number. Check both',
  'gender.required': 'Choose a gender',
  'holder.minor':
    'In accordance to the regulation, minor is not allowed to be an applicant. An adult must apply, with the minor as the insured',
  'id.birthDate': 'This ID number is not valid: the date of birth in it is wrong. Enter it again',
  'id.checkDigit': 'This ID number is not valid: a digit is wrong. Compare it with the card',
  'id.format': 'This ID number is not valid. Enter all 18 digits; the last may be X',
  'id.province':
    'This ID number is not valid: its first two digits are no province. Enter it again',
  'idNumber.invalid': 'Enter the number exactly as on the document',
  'idNumber.required': 'Enter the ID number',
  'idType.invalid': 'Choose an ID type from the list',
  'insured.idInvalid': 'The insured person’s ID number is not valid. Compare it with the card',
  'insured.repeated': 'Same number as insured person {row}. Change it, or remove this person',
  'insured.required': 'Add at least one insured person',
  'insured.tooMany': 'One order covers {max} people at most. Split the group',
  'name.characters':
    'Use Chinese characters or letters, with spaces, dots, hyphens or apostrophes, as on the ID',
  'name.digits': 'A name cannot contain digits. Enter it as on the ID',
  'name.mixed': 'Enter the name wholly in Chinese or wholly in English, as on the ID',
  'name.privateUse':
    'The name has a rare character that some systems cannot show. Check it carefully',
  'name.required': 'Name cannot be empty',
  'passport.differs': 'The passport number differs from the ID number. Check both',
  'passport.invalid': 'Enter the passport number in letters and digits, like E12345678',
  'passport.required': 'Enter the passport number: a Schengen visa needs it on the policy',
  'phone.invalid': 'This phone number is not valid. Check it',
  'phone.required': 'Enter a mobile number',
  'pinyin.characters': 'Use only the letters A to Z, as in the passport, like LIN XIAOTANG',
  'pinyin.required': 'Enter the name in Latin letters, as in the passport',
  'pinyin.umlaut': 'Spell Ü as the passport does: Lü is LYU, or LV or LU in older ones',
  'plan.belowSchengenMinimum':
    'This plan’s medical cover is below the €30,000 that a Schengen visa needs. Choose another',
  'plan.required': 'Choose a plan',
  'premium.changed': 'The premium is now ¥{totalPremium}. Check it and submit again',
  'relationship.required': 'Choose the relationship to the policyholder',
  'startDate.past': 'Choose a start date of today ({today} in China) or later',
  'startDate.required': 'Please select a start date',
  'startDate.tooFar': 'Choose a start date of {latest} or earlier',
  'text.tooLong': 'Shorten this to {max} characters or fewer',
  'trip.tooLong': 'One trip lasts {maxDays} days at most. Choose an earlier end date',
  'trip.tooLongForAge':
    'People over {overYears} are covered for {maxDays} days at most. Shorten the trip',
  'value.invalid': 'This value is missing or has the wrong form. Check it',
};
