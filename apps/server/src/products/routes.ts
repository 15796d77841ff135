import {
  getBroker,
  getMaterials,
  getOccupations,
  getPlans,
  getProduct,
  getProductPage,
  getRules,
  listProducts,
  quote,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { quoteTrip } from '../pricing/quote-trip';
import { describeProduct } from './describe-product';
import { listDocuments } from './documents';
import { describeOccupations } from './occupations';
import { listPlans } from './plans';
import { describeBroker, describeProductPage, listChannelProducts } from './product-pages';
import { describeRules } from './rules';

export const productOperations = [
  operation(getProduct, describeProduct),
  operation(getProductPage, describeProductPage),
  operation(listProducts, listChannelProducts),
  operation(getBroker, describeBroker),
  operation(getPlans, listPlans),
  operation(getRules, describeRules),
  operation(getOccupations, describeOccupations),
  operation(getMaterials, listDocuments),
  operation(quote, quoteTrip),
];
