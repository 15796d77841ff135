import { fetchWithParts } from '@baodan/ui/internal';
import { tripEnUs } from '@baodan/validators/internal';
import { learn } from '../frame/messages';
import { TEXTS } from './texts';

learn('en-us', { ...TEXTS, problem: tripEnUs });
fetchWithParts(() => import('./all-en-us'));
