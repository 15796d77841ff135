export { checkEmail, cleanEmail } from './contact/email';
export { checkMobile, cleanPhone } from './contact/phone';
export { ADULT_AGE, checkAge, checkBirthDate, type AgeRange } from './dates/age';
export {
  addDays,
  checkDate,
  chinaDate,
  cleanDate,
  fullYears,
  isDate,
  periodDays,
  startOfChinaDate,
  type IsoDate,
} from './dates/calendar';
export type { Gender } from './identity/citizen-number';
export {
  checkIdNumber,
  checkPassportNumber,
  checkResidentId,
  cleanIdNumber,
  readIdNumber,
} from './identity/id-number';
export { ID_TYPE, isPassport } from './identity/id-types';
export { checkInsuredName, checkPinyin, cleanName, cleanPinyin } from './identity/names';
export { checkHolder, cleanHolder, type Holder } from './people/holder';
export { cleanPerson, type Person, type PersonLimits } from './people/person';
export { RELATIONSHIP } from './people/relationships';
export { listErrors, type FieldProblems, type Problem, type ProblemCode } from './problem';
export { cleanText } from './text/clean';
export { DESTINATIONS, SCHENGEN_STATES, isSchengenTrip } from './travel/destinations';
export { minorDeathCap, seniorSumPercent, sumInsuredAtAge } from './travel/sums';
export {
  checkHeadcount,
  checkTravellerAge,
  checkTravellers,
  cleanTraveller,
  type Traveller,
  type TravellerLimits,
} from './travel/traveller';
export {
  checkPeriod,
  checkSchengenCover,
  checkTrip,
  type Period,
  type Trip,
  type TripLimits,
} from './travel/trip';
