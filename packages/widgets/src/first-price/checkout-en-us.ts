import { draw } from './checkout/draw';
import { CSS } from './checkout/looks.baked';
import { ENGLISH } from './checkout/words.baked';
import { painter } from './placeholder';

export const paint = painter(CSS, ENGLISH, draw);
