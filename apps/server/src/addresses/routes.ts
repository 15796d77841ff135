import {
  exportAddressSheet,
  resolveAddresses,
  resolveAddressSheet,
  resolveRegionCodes,
} from '@baodan/api-client';
import { operation } from '../http/operation';
import { resolveAddress } from './resolve-address';
import { resolveCode } from './resolve-code';
import { resolveEach } from './resolve-list';
import { exportSheet, resolveSheet } from './resolve-sheet';

export const addressOperations = [
  operation(resolveAddresses, resolveEach(resolveAddress)),
  operation(resolveRegionCodes, resolveEach(resolveCode)),
  operation(resolveAddressSheet, resolveSheet),
  operation(exportAddressSheet, exportSheet),
];
