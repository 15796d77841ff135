import type { Premises } from '@baodan/validators';
import type { Region } from './addresses';
import type { Call } from './call';

// Given a product, each list has only what that product covers.

interface Within {
  productCode?: string;
  /** The region one level up. */
  code: string;
}

export const listProvinces: Call<{ productCode?: string }, Region[]> = {
  method: 'POST',
  paths: ['/api/policy/getAllProvince', '/api/policy/getInsuredArea'],
  access: 'anyone',
};

export const listCities: Call<Within, Region[]> = {
  method: 'POST',
  paths: ['/api/policy/getCityByProvince'],
  access: 'anyone',
};

export const listDistricts: Call<Within, Region[]> = {
  method: 'POST',
  paths: ['/api/policy/getDistrictByCity'],
  access: 'anyone',
};

/** The buildings and markets in a district that the product's address list names. */
export const listKnownAddresses: Call<Required<Within>, string[]> = {
  method: 'POST',
  paths: ['/api/policy/getDetailAddressByDistrict'],
  access: 'anyone',
};

/** An address as a licence prints it, as premises. `regionCode` goes only as far as is certain. */
export const readPremises: Call<{ address: string }, Premises> = {
  method: 'POST',
  paths: ['/api/policy/getBusinessPremisesDetailAddress'],
  access: 'anyone',
};
