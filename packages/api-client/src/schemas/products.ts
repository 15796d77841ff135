import { getBroker, getProductPage, listProducts } from '../contract/catalogue';
import { getMaterials, getOccupations, getPlans, getProduct, getRules } from '../contract/products';
import { describe } from './describe';
import { fields, key, optionalText } from './fields';

const productCode = key();

export const productSchemas = [
  describe(getBroker, 'The broker’s name, licence and hours', fields({})),
  describe(listProducts, 'The travel products that a channel sells', fields({ channelId: key() })),
  describe(
    getProductPage,
    'A product’s summary, and the texts of its tabs',
    fields({ productCode }),
  ),
  describe(
    getProduct,
    'A product, if the channel may sell it on the calling page',
    fields({
      productCode,
      channelId: optionalText(),
      userId: optionalText(),
      sign: optionalText(),
    }),
  ),
  describe(
    getPlans,
    'The plans of a product, with benefits and the price for one person',
    fields({ productCode, startDate: optionalText(), endDate: optionalText() }),
  ),
  describe(getRules, 'The limits that an order must keep to', fields({ productCode })),
  describe(
    getOccupations,
    'The tree of occupations of a product that asks for one',
    fields({ productCode }),
  ),
  describe(getMaterials, 'The documents to read before buying', fields({ productCode })),
];
