import { tripEnUs } from '@baodan/validators/internal';
import { learn } from '../frame/known-words';
import { TEXTS } from './texts';

learn('en-us', { ...TEXTS, problem: tripEnUs });
