import {
  getBroker,
  getMaterials,
  getOccupations,
  getPlans,
  getProduct,
  getProductPage,
  getRules,
  listProductPages,
  listProducts,
  quote,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { quoteCover } from '../pricing/quote-cover';
import { describeProduct } from './describe-product';
import { listDocuments } from './documents';
import { describeOccupations } from './occupations';
import { listPlans } from './plans';
import {
  describeBroker,
  describeProductPage,
  listChannelProducts,
  listPages,
} from './product-pages';
import { describeRules } from './rules';
import { factOperations } from './facts';

export const productOperations = [
  operation(getProduct, describeProduct),
  operation(getProductPage, describeProductPage),
  operation(listProducts, listChannelProducts),
  operation(getBroker, describeBroker),
  operation(getPlans, listPlans),
  operation(getRules, describeRules),
  operation(getOccupations, describeOccupations),
  operation(getMaterials, listDocuments),
  operation(quote, quoteCover),
  operation(listProductPages, listPages),
  ...factOperations,
];
