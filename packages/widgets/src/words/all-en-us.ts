import { enUs } from '@baodan/validators/internal';
import { learn } from '../frame/known-words';
import { TEXTS } from './texts';
import './trip-en-us';

learn('en-us', { ...TEXTS, problem: enUs });
