import type { Call } from '../contract/call';

// What staff do to their own login. Passwords go as they are typed. A wrong password or code counts
// towards the login's lock, and a change ends its other logins.

export const getOwnLogin: Call<object, { hasSecondFactor: boolean }> = {
  method: 'POST',
  paths: ['/api/office/queryOwnLogin'],
  access: 'staff',
};

export const changeOwnPassword: Call<{ password: string; newPassword: string }, null> = {
  method: 'POST',
  paths: ['/api/office/changePassword'],
  access: 'staff',
  isOnce: true,
};

/** A TOTP secret, in Base32 and as an `otpauth:` address. It holds once it is confirmed. */
export const offerSecondFactor: Call<{ password: string }, { secret: string; uri: string }> = {
  method: 'POST',
  paths: ['/api/office/offerSecondFactor'],
  access: 'operator',
};

export const confirmSecondFactor: Call<{ oneTimeCode: string }, null> = {
  method: 'POST',
  paths: ['/api/office/confirmSecondFactor'],
  access: 'operator',
  isOnce: true,
};

export const endSecondFactor: Call<{ password: string; oneTimeCode: string }, null> = {
  method: 'POST',
  paths: ['/api/office/endSecondFactor'],
  access: 'operator',
  isOnce: true,
};
