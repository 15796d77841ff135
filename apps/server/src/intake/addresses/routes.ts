import {
  exportAddressSheet,
  listCities,
  listDistricts,
  listKnownAddresses,
  listProvinces,
  readPremises,
  resolveAddresses,
  resolveAddressSheet,
  resolveRegionCodes,
} from '@baodan/api-client';
import { exportAddressList } from '@baodan/api-client/internal/office';
import { operation, type Operation } from '../../platform/http/operation';
import type { Context } from '../context';
import { knownAddresses, premisesAt, provinces, regionsBelow } from './cascade';
import { resolveAddress } from './resolve-address';
import { resolveCode } from './resolve-code';
import { resolveEach } from './resolve-list';
import { exportSheet, resolveSheet } from './resolve-sheet';
import { listWorkbook } from './result-workbook';

export const addressOperations: Operation<Context>[] = [
  operation(resolveAddresses, resolveEach(resolveAddress)),
  operation(resolveRegionCodes, resolveEach(resolveCode)),
  operation(exportAddressList, async (context, input, caller) => {
    const resolve = resolveEach(input.areCodes ? resolveCode : resolveAddress);
    return listWorkbook(await resolve(context, input, caller), caller.language);
  }),
  operation(resolveAddressSheet, resolveSheet),
  operation(exportAddressSheet, exportSheet),
  operation(listProvinces, provinces),
  operation(listCities, regionsBelow),
  operation(listDistricts, regionsBelow),
  operation(listKnownAddresses, knownAddresses),
  operation(readPremises, premisesAt),
];
