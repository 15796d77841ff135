import { draw } from './offer/draw';
import { ENGLISH, CSS } from './offer/offer.baked';
import { painter } from './placeholder';

export const paint = painter(CSS, ENGLISH, draw);
