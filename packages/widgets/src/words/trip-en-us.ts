import { tripEnUs } from '@baodan/validators/internal';
import { learn } from '../frame/messages';

learn('en-us', tripEnUs);
