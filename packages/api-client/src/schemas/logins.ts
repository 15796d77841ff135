import * as calls from '../contract/logins';
import { describe } from './describe';
import { fields, key, optionalText, text } from './fields';

const phone = { holderTelephone: text() };

export const loginSchemas = [
  describe(
    calls.logInByPassword,
    'Log in with an account, and its password in Base64',
    fields({ loginName: text(), password: text(), oneTimeCode: optionalText() }),
  ),
  describe(calls.sendLoginCode, 'Send a holder a code to log in with', fields(phone)),
  describe(calls.logInByCode, 'Log in with a code', fields({ ...phone, verificationCode: text() })),
  describe(
    calls.logInAsHolder,
    'Log in with a holder’s name and ID number',
    fields({ holderName: text(), holderIdNumber: text() }),
  ),
  describe(calls.createTicket, 'A ureqSeq for this login', fields({})),
  describe(calls.logInByTicket, 'Log in with a ureqSeq', fields({ ureqSeq: text() })),
  describe(calls.getIdentity, 'Who is logged in', fields({})),
  describe(calls.logOut, 'End this login', fields({})),
  describe(calls.findSellerId, 'The seller that a login belongs to', fields({ loginName: key() })),
];
