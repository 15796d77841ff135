import {
  recognizeBusinessLicence,
  recognizeFoodLicence,
  recognizePeople,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { readLicence } from './read-licence';
import { readPeople } from './read-people';

export const recognitionOperations = [
  operation(recognizePeople, readPeople),
  operation(recognizeBusinessLicence, (context, picture) =>
    readLicence(context, 'businessLicence', picture),
  ),
  operation(recognizeFoodLicence, (context, picture) =>
    readLicence(context, 'foodLicence', picture),
  ),
];
