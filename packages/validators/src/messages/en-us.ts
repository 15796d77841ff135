import { tripEnUs } from './trip-en-us';
import type { ProblemCode } from './zh-cn';

export const enUs: Record<ProblemCode, string> = {
  ...tripEnUs,
  'account.required': 'Enter the account',
  'address.characters':
    'Use only Chinese characters, letters, digits, spaces and ordinary punctuation',
  'address.onlyDigits': 'An address cannot be all digits. Enter the whole address',
  'address.required': 'Enter the street address',
  'address.tooLong':
    'Maximum input 80 bytes, and a Chinese character counts as 2. Shorten the address',
  'address.tooShort': 'Enter the whole address, in more than 8 characters',
  'age.tooFewDays':
    'Outside the insurable age range: must be at least {minDays} days old when cover starts',
  'age.tooOld':
    'Outside the insurable age range: {age} when cover starts, and the limit is {maxYears}',
  'age.tooYoung':
    'Outside the insurable age range: {age} when cover starts, and the minimum is {minYears}',
  'bank.required': 'Enter the bank',
  'bankAccount.invalid': 'Enter an account number of 8 to 30 digits',
  'beneficiaries.required': 'Enter at least one beneficiary',
  'beneficiary.self':
    'Nobody can be their own death beneficiary. Name someone else, or choose the legal heirs',
  'birthDate.contradictsId': 'The date of birth differs from the one in the ID number. Check both',
  'birthDate.future': 'Enter a date of birth that is not in the future',
  'birthDate.required': 'Enter the date of birth',
  'companyName.characters':
    'Use only Chinese characters, letters, digits, brackets, title marks, middle dots, commas and slashes',
  'companyName.required': 'Enter the company’s name',
  'consent.guardian': 'Confirm that the child’s guardian consents',
  'consent.idData': 'Give your consent to the use of ID data',
  'cover.minorCap':
    'This would take the child’s death benefits above the legal limit. Choose a plan with a lower sum',
  'cover.overlaps':
    'This person is already covered on some of these dates, and a trip can have only one policy. Change the dates, remove them, or look up the other policy',
  'creditCode.category':
    'Enter a correct 18-character credit code: its first four characters are wrong',
  'creditCode.checkCharacter':
    'The credit code fails its check. Compare it with the licence once more',
  'creditCode.invalid': 'Enter a correct 18-character credit code',
  'creditCode.letters': 'A credit code has no I, O, S, V or Z. Check whether it is 1, 0 or 5',
  'dependant.noEmployee': 'No employee on the list has this number. Enter the employee’s ID number',
  'document.notConfigured': 'This product has no such document',
  'documents.unread': 'Read and agree to every document',
  'effectiveDate.range': 'The effective date must be from {earliest} to {latest}',
  'email.invalid': 'Enter an email address like name@example.com',
  'email.required': 'Enter an email address',
  'employment.required':
    'This plan covers only full-time employees hired in mainland China, in occupation class 1 or 2. Confirm that, or choose another',
  'file.tooLarge': 'The file must be smaller than 10 MB',
  'file.type': 'Upload a PDF, JPEG or PNG file',
  'gender.contradictsId': 'The gender differs from the one in the ID number. Check both',
  'gender.required': 'Choose a gender: male or female',
  'generalName.characters':
    'Use only letters, digits, Chinese characters, brackets, middle dots, hyphens, dashes and 、',
  'highRisk.required': 'Say whether this person does high-risk work: yes or no.',
  'holder.minor':
    'In accordance to the regulation, minor is not allowed to be an applicant. An adult must apply, with the minor as the insured',
  'holder.mismatch': 'The name and the ID number do not match. Check both against the card{note}',
  'holder.mustBeCompany': 'Only a company can buy this product. Enter one as the policyholder',
  'holder.mustBePerson': 'Only an individual can buy this product. Enter one as the policyholder',
  'id.birthDate': 'This ID number is not valid: the date of birth in it is wrong. Enter it again',
  'id.checkDigit':
    'This ID number is not valid: one of its digits is wrong. Compare it with the card',
  'id.format': 'This ID number is not valid. Enter all 18 digits; the last may be X',
  'id.province':
    'This ID number is not valid: its first two digits are not a province code. Enter it again',
  'idExpiry.past': 'This document has expired. Use a valid one',
  'idExpiry.required': 'Enter the document’s expiry date, or “long-term”',
  'idNumber.invalid': 'Enter the number exactly as on the document',
  'idNumber.mistyped': 'A digit of this number is wrong. Compare it with the card',
  'idNumber.required': 'Enter the ID number',
  'idType.invalid': 'Choose an ID type from the list',
  'idType.notTaken': 'This product does not accept this type of ID. Use another',
  'image.damaged': 'The picture is damaged and cannot be opened. Take it again, or choose another.',
  'image.gone': 'The picture was not found, or has expired. Upload it again.',
  'image.heic':
    'Only jpg or png pictures can be uploaded. This is a HEIC photo: upload a screenshot of it, or choose Settings › Camera › Formats › Most Compatible on the iPhone and take it again',
  'image.nothingFound': 'No valid information was recognised.',
  'image.tooManyPixels': 'The picture has too many pixels. Make it smaller and upload it again.',
  'image.type': 'Only jpg or png pictures can be uploaded',
  'insured.covered': 'This person is already on the policy. Remove them from those joining',
  'insured.idInvalid': 'The insured person’s ID number is not valid. Compare it with the card',
  'insured.noneSelected': 'Select the people to delete',
  'insured.notTaken': 'This product does not insure people. Leave the list empty',
  'insured.repeated': 'Same number as insured person {row}. Change it, or remove this person',
  'invoice.holderOnly':
    'An invoice is issued to the holder only. For a company invoice, choose Enterprise as the holder category',
  'invoice.taxNumberRequired': 'Enter the tax number',
  'invoice.titleRequired': 'Enter the invoice title',
  'invoice.typeRequired': 'Choose the type of invoice',
  'list.ambiguousDate':
    '“{text}” can be read in more than one way. Write it year first, like 1990-03-07',
  'list.cellError': 'This cell has a formula error ({text}). Correct it in the sheet',
  'list.damaged': 'The file is damaged. Save it again as .xlsx in Excel or WPS, and upload that',
  'list.empty': 'There is nothing to read yet',
  'list.encrypted': 'The workbook needs a password to open. Remove it and upload again',
  'list.fromId': '“{text}” was not understood, so this was taken from the ID number',
  'list.idAsNumber':
    'The sheet stored this ID as a number, and its last digits are lost. Format the column as Text and type it again from the card',
  'list.idEndsInZeros':
    'This number ends in 000, as one rounded by a spreadsheet does. Compare it with the card',
  'list.idTypeAssumed': 'No ID type was given, so this was read as a passport. Check it',
  'list.manyNames':
    'More than one thing on this line could be the name ({text}). Keep only the name',
  'list.manySheets':
    'More than one sheet has a list ({sheets}). Choose one, or keep only one and upload again',
  'list.markedUp':
    'The file has hidden or struck-out parts, which cannot be told in this format. Save it as .xlsx and upload that',
  'list.noPeople':
    'No list was found. Check that it has Name and ID number columns, or use the template',
  'list.noSuchSheet': 'The file has no sheet named “{sheet}”',
  'list.notASheet':
    'This is not a spreadsheet, or we cannot tell its encoding. Upload an xlsx or xls file, or a csv or txt saved as UTF-8',
  'list.outsideTable': 'This line is above the header. Check that it is someone to insure',
  'list.doubtfulName': 'This may be more than a name. Check it',
  'list.occupationsDiffer':
    'The code is not that of the occupation named, “{text}”. Correct one of them',
  'list.otherId':
    'Column {column} has another ID number, which was not read. To insure that person, give them a row',
  'list.unsurePair':
    'Names and numbers are on separate lines and do not pair up. Put each person on one line',
  'list.picture': 'This is a picture, not a spreadsheet. Upload an xlsx, xls, csv or txt file',
  'list.repeated': 'Same ID number as line {line}. Delete one of them',
  'list.rewritten': 'Tidied up from “{text}”',
  'list.secondLine':
    'The cell has a second line, “{text}”, which was not taken as part of the name. Check it',
  'list.tooComplex':
    'The file is too large once unpacked. Copy just the list into a new workbook and upload that',
  'list.tooMany': 'The list has more than {max} people. Split it and import each part',
  'list.unknownIdType':
    '“{text}” is not an ID type we know. Write Resident ID card, Passport or another from the template',
  'list.unsureColumns':
    'Columns {columns} could each be the same field. Delete the extra one, or give them clear headers',
  'name.characters':
    'Use Chinese characters or letters, with spaces, dots, hyphens or apostrophes, as on the ID',
  'name.digits': 'A name cannot contain digits. Enter it as on the ID',
  'name.eitherRequired': 'Enter a Chinese name or an English name',
  'name.mixed': 'Enter the name wholly in Chinese or wholly in English, as on the ID',
  'name.privateUse':
    'The name has a rare character that some systems cannot show. Check it carefully',
  'name.required': 'Name cannot be empty',
  'occupation.class':
    'This occupation is class {occupationClass}, and the product covers only {classes}. Check it, or remove this person',
  'occupation.refused':
    'This product does not insure this occupation. Check it, or remove this person',
  'occupation.required': 'Enter the occupation, from the product’s list',
  'occupation.unknown': 'This occupation was not found. Check the product’s list',
  'passport.differs': 'The passport number differs from the ID number. Check both',
  'passport.invalid': 'Enter the passport number in letters and digits, like E12345678',
  'passport.required': 'Enter the passport number: a Schengen visa needs it on the policy',
  'password.required': 'Enter the password',
  'permanentCard.invalid':
    'A permanent residence card has 18 digits starting with 9, or the older 15 characters',
  'permit.invalid': 'A residence permit has 18 digits, starting with 810000, 820000 or 830000',
  'phone.invalid': 'This phone number is not valid. Check it',
  'phone.noSms':
    'Our SMS cannot reach this number. Log in with the policyholder’s name and ID number, and any code will come by email',
  'phone.required': 'Enter a mobile number',
  'photo.required': 'Upload a photo of the certificate',
  'pinyin.characters': 'Use only the letters A to Z, as in the passport, like LIN XIAOTANG',
  'pinyin.otherName': 'The name has changed. Check that this is still as in the passport',
  'pinyin.required': 'Enter the name in Latin letters, as in the passport',
  'pinyin.umlaut': 'Spell Ü as the passport does: Lü is LYU, or LV or LU in older ones',
  'plainName.characters': 'Use only letters, Chinese characters, digits, dots and spaces',
  'premises.repeated': 'This is the same as address {row}. Change it or remove it',
  'premises.required': 'Add at least one address',
  'premises.tooMany': 'One order takes {max} addresses at most. Place another for the rest',
  'premium.changed': 'The premium is now ¥{totalPremium}. Check it and submit again',
  'region.notCovered': 'This product does not cover that area. Choose another',
  'region.required': 'Choose the province, city and district',
  'relationship.required': 'Choose the relationship from the list',
  'remarks.required': 'Enter a message',
  'residency.short':
    'Foreigners and Hong Kong, Macao and Taiwan residents must have lived or worked in mainland China for more than 183 days in the past year. Confirm that, or remove anyone who has not',
  'share.invalid': 'Enter a share above 0, with two decimals at most',
  'share.notWhole': 'A single beneficiary’s share must be 100',
  'share.required': 'Enter the share',
  'shares.over': 'The shares come to more than 100%. Enter them again',
  'shares.short': 'The shares do not come to 100. Adjust them',
  'smsCode.required': 'Enter the verification code',
  'sum.range': 'Enter a whole number of yuan from {min} to {max}',
  'template.notConfigured':
    'This product has no import template or occupation list. Ask the administrator to set them up',
  'text.tooLong': 'Shorten this to {max} characters or fewer',
  'tier.name': 'Give each tier a name of its own, of up to 20 characters',
  'tier.unknown': 'There is no such tier. Use one of: {tiers}',
  'tiers.count': 'Set up between 1 and {max} tiers',
  'trip.alreadyAbroad':
    'The policy must be bought before departure, so someone already abroad cannot be insured',
  'trip.notCovered': 'Cover must run from leaving home to coming back. Adjust the dates',
  'trip.notFromMainland': 'The trip must start and end in mainland China',
  'trip.tooLongForAge':
    'People over {overYears} are covered for {maxDays} days at most. Shorten the trip',
  'voucher.required': 'Enter the payment voucher',
  'voucher.tooSmall': 'The voucher is for less than the premium. Use another',
};
