import { draw } from './checkout/draw';
import { CSS } from './checkout/looks.baked';
import { CHINESE } from './checkout/words.baked';
import { painter } from './placeholder';

export const paint = painter(CSS, CHINESE, draw);
