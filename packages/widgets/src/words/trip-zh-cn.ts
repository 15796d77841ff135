import { tripZhCn } from '@baodan/validators/internal';
import { learn } from '../frame/messages';

learn('zh-cn', tripZhCn);
