import {
  getMaterials,
  getOccupations,
  getPlans,
  getProduct,
  getRules,
  quote,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { quoteTrip } from '../pricing/quote-trip';
import { describeProduct } from './describe-product';
import { listDocuments } from './documents';
import { describeOccupations } from './occupations';
import { listPlans } from './plans';
import { describeRules } from './rules';

export const productOperations = [
  operation(getProduct, describeProduct),
  operation(getPlans, listPlans),
  operation(getRules, describeRules),
  operation(getOccupations, describeOccupations),
  operation(getMaterials, listDocuments),
  operation(quote, quoteTrip),
];
