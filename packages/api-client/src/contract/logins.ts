import type { Call } from './call';

// Each of these is a GET as specified, and the server also takes it as a POST with a body.

export type Role = 'holder' | 'seller' | 'channel' | 'operator';

/** Who is logged in. */
export interface Identity {
  role: Role;
  /** A login name, or a holder's masked name or number. */
  name: string;
  sellerId?: string;
  channelId?: string;
}

export interface Login extends Identity {
  /** For the `Authorization` header. */
  token: string;
}

/**
 * The client encodes the password. Five wrong tries lock a login for 15 minutes. An operator with a
 * second factor gets code 1005 until the authenticator's `oneTimeCode` comes with the password.
 */
export const logInByPassword: Call<
  { loginName: string; password: string; oneTimeCode?: string },
  Login
> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/verificationUserLogin', '/api/b2bCustomerWebuser/userLogin'],
  access: 'anyone',
};

/** The answer is the same whether or not the number has any orders. */
export const sendLoginCode: Call<{ holderTelephone: string }, null> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/messagesCode', '/api/b2bCustomerWebuser/sendMessagesCode'],
  access: 'anyone',
};

/** Opens the orders that have this phone. */
export const logInByCode: Call<{ holderTelephone: string; verificationCode: string }, Login> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/verificationCodeLogin'],
  access: 'anyone',
};

/** Shows the holder's orders, masked. A download or a change needs a code sent to the order's phone. */
export const logInAsHolder: Call<{ holderName: string; holderIdNumber: string }, Login> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/verificationHolderMsgsLogin'],
  access: 'anyone',
};

/** A ticket that carries this login into a browser as `?ureqSeq=`. It works once, within two minutes. */
export const createTicket: Call<object, string> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/createUreqSeq'],
  access: 'staff',
};

export const logInByTicket: Call<{ ureqSeq: string }, Login> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/verificationUreqSeq'],
  access: 'anyone',
};

/** Null if the token is missing or has ended. */
export const getIdentity: Call<object, Identity | null> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/loginCheck'],
  access: 'anyone',
};

/** Ends the token on the server. */
export const logOut: Call<object, null> = {
  method: 'GET',
  paths: ['/api/b2bCustomerWebuser/loginout'],
  access: 'anyone',
};

/** The seller's id, which is the `u` of their links. Only an operator can ask about another's login. */
export const findSellerId: Call<{ loginName: string }, string> = {
  method: 'GET',
  paths: ['/api/customer/queryWebuserIdByLoginName'],
  access: 'staff',
};
