import { draw } from './offer/draw';
import { CHINESE, CSS } from './offer/offer.baked';
import { painter } from './placeholder';

export const paint = painter(CSS, CHINESE, draw);
