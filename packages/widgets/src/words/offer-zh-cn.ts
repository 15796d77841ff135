import { learn } from '../frame/messages';
import { TEXTS } from './texts';

learn('zh-cn', TEXTS);
