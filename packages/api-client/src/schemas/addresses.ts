import { boolean, number } from 'yup';
import {
  exportAddressSheet,
  resolveAddresses,
  resolveAddressSheet,
  resolveRegionCodes,
} from '../contract/addresses';
import { exportAddressList } from '../office/addresses';
import { describe } from './describe';
import { fields, file, list, text } from './fields';

const MAX_AT_ONCE = 2_000;

const lines = { list: list(text()).max(MAX_AT_ONCE) };
const texts = fields(lines);
const sheet = fields({ multipartFile: file(), column: number().integer().min(0) });

export const addressSchemas = [
  describe(resolveAddresses, 'The province, city and district of each address', texts),
  describe(resolveRegionCodes, 'The province, city and district of each region code', texts),
  describe(
    exportAddressList,
    'A workbook of the regions of each address or code',
    fields({ ...lines, areCodes: boolean() }),
  ),
  describe(resolveAddressSheet, 'The regions of a sheet’s column of addresses or codes', sheet),
  describe(exportAddressSheet, 'A workbook of the same sheet, with the regions added', sheet),
];
