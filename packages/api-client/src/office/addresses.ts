import type { Call } from '../contract/call';

/** What `resolveAddresses` gives, or with `areCodes` what `resolveRegionCodes` does, as a workbook. */
export const exportAddressList: Call<{ list: string[]; areCodes?: boolean }, File> = {
  method: 'POST',
  paths: ['/api/address/exportList'],
  access: 'anyone',
  reply: 'file',
};
