import {
  listCities,
  listDistricts,
  listKnownAddresses,
  listProvinces,
  readPremises,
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
import { knownAddresses, premisesAt, provinces, regionsBelow } from './cascade';

export const addressOperations = [
  operation(resolveAddresses, resolveEach(resolveAddress)),
  operation(resolveRegionCodes, resolveEach(resolveCode)),
  operation(resolveAddressSheet, resolveSheet),
  operation(exportAddressSheet, exportSheet),
  operation(listProvinces, provinces),
  operation(listCities, regionsBelow),
  operation(listDistricts, regionsBelow),
  operation(listKnownAddresses, knownAddresses),
  operation(readPremises, premisesAt),
];
