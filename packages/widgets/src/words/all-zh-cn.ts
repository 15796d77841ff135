import { zhCn } from '@baodan/validators/internal';
import { learn } from '../frame/known-words';
import { TEXTS } from './texts';
import './trip-zh-cn';

learn('zh-cn', { ...TEXTS, problem: zhCn });
