import { learn } from '../frame/messages';
import { TEXTS } from './texts';

learn('en-us', TEXTS);
