import { learn } from '../frame/known-words';
import { TEXTS } from './texts';

learn('zh-cn', TEXTS);
