import { learn } from '../frame/known-words';
import { TEXTS } from './texts';

learn('en-us', TEXTS);
