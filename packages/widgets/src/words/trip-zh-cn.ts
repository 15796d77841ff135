import { fetchWithParts } from '@baodan/ui/internal';
import { tripZhCn } from '@baodan/validators/internal';
import { learn } from '../frame/messages';
import { TEXTS } from './texts';

learn('zh-cn', { ...TEXTS, problem: tripZhCn });
fetchWithParts(() => import('./all-zh-cn'));
