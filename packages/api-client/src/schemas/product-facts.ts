import * as facts from '../contract/product-facts';
import * as regions from '../contract/regions';
import { describe } from './describe';
import { fields, key, optionalText, text } from './fields';

const productCode = key();
const product = fields({ productCode });
const within = fields({ productCode: optionalText(), code: key() });

export const productFactSchemas = [
  describe(facts.getProductConditions, 'Who may buy a product, and who can be insured', product),
  describe(facts.getSaleState, 'Whether a product is on sale', product),
  describe(facts.getProductOptions, 'The option lists of a product’s form', product),
  describe(facts.getSplitType, 'How a product’s orders are split into policies', product),
  describe(facts.getSums, 'The sums of a plan', fields({ productCode, planCode: text() })),
  describe(facts.getInsurerName, 'The name of a product’s insurer', product),
  describe(facts.getDisclosure, 'A product’s disclosure', product),
  describe(facts.getClaimGuide, 'How to claim under a product', product),
  describe(
    facts.downloadDocument,
    'One of a product’s documents as a PDF',
    fields({ productCode, code: key() }),
  ),
  describe(
    facts.findOccupations,
    'Search the occupations that a product insures',
    fields({ productCode, keyword: optionalText() }),
  ),
  describe(facts.listNationalities, 'Countries and regions', fields({})),
  describe(regions.listProvinces, 'Provinces', fields({ productCode: optionalText() })),
  describe(regions.listCities, 'The cities of a province', within),
  describe(regions.listDistricts, 'The districts of a city', within),
  describe(
    regions.listKnownAddresses,
    'The addresses that a product names in a district',
    fields({ productCode, code: key() }),
  ),
  describe(
    regions.readPremises,
    'A licence’s address as a region and a street',
    fields({ address: text() }),
  ),
];
