import { LIMITS } from '@baodan/validators';
import { getListTemplate, getRejectedRows, parseList, suggestPinyin } from '../contract/lists';
import { describe } from './describe';
import { fields, file, key, list, optionalText, text } from './fields';

const listUpload = fields({
  multipartFile: file(),
  productCode: optionalText(),
  startDate: optionalText(),
  sheet: optionalText(),
  columns: optionalText(),
});

export const listSchemas = [
  describe(parseList, 'Read and check a list of insured people', listUpload),
  describe(getRejectedRows, 'A workbook of the rows of a list that have errors', listUpload),
  describe(
    getListTemplate,
    'The workbook in which to list people for a product',
    fields({ productCode: key() }),
  ),
  describe(
    suggestPinyin,
    'Chinese names as a passport spells them',
    fields({ names: list(text()).max(LIMITS.maxInsured) }),
  ),
];
