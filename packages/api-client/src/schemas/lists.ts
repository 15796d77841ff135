import { getListTemplate, getRejectedRows, parseList } from '../contract/lists';
import { describe } from './describe';
import { fields, file, key, optionalText } from './fields';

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
];
