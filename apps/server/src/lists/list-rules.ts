import { chinaDate, indexOccupations, isDate, type IsoDate } from '@baodan/validators';
import type { ListField, ListOptions } from '@baodan/validators/lists';
import type { Language } from '@baodan/validators/messages';
import type { Context } from '../context';
import { occupationTree } from '../products/occupations';
import type { Product } from '../products/read-folder';

/** What a list is read against, and which columns its template has. */
export interface ListRules {
  options: ListOptions;
  fields: ListField[];
  language: Language;
}

const IDENTITY: ListField[] = ['name', 'idType', 'idNumber', 'birthDate', 'gender'];

function rulesOf(product: Product, today: IsoDate, language: Language): ListRules {
  const { age: ageRule, idTypes, maxInsured } = product.limits;
  const options = { today, ageRule, idTypes, maxInsured };
  if (product.family === 'travel') {
    return { options, language, fields: [...IDENTITY, 'pinyin', 'passportNumber', 'relationship'] };
  }
  // A list may name an occupation in either language, whichever its sender reads replies in.
  const tree = (of: Language) => indexOccupations(occupationTree(product, of));
  const otherNames = tree(language === 'en-us' ? 'zh-cn' : 'en-us');
  const { occupationClasses } = product.limits;
  return {
    options: { ...options, occupations: tree(language), otherNames, occupationClasses },
    language,
    fields: [...IDENTITY, 'occupationCode', 'mobile'],
  };
}

export function listRules(
  { catalogue, now }: Context,
  { productCode, startDate = '' }: { productCode?: string; startDate?: string },
  language: Language,
): ListRules {
  const today = chinaDate(now());
  // With no product there is no age to be too old or too young for.
  const anyone = {
    options: { today, ageRule: { maxYears: Infinity } },
    language,
    fields: IDENTITY,
  };
  const rules = productCode ? rulesOf(catalogue.onSale(productCode), today, language) : anyone;
  return isDate(startDate) ? { ...rules, options: { ...rules.options, startDate } } : rules;
}
