import * as contract from '@baodan/api-client';

import * as office from '@baodan/api-client/internal/office';
import { operation, type Operation } from '../../platform/http/operation';
import type { Context } from '../context';
import { byCode, byPassword, byTicket, identityOf, sendHolderCode } from './log-in';

import { changePassword, confirmFactor, endFactor, offerFactor, ownUser } from './own-login';
import { anyViewerOf, endLogin, logIn, staffOf } from './tokens';
import { cleanLoginName, findUser, noSuchUser } from './users';

export const loginOperations: Operation<Context>[] = [
  operation(contract.logInByPassword, byPassword),
  operation(contract.sendLoginCode, sendHolderCode),
  operation(contract.logInByCode, byCode),

  operation(contract.logInByTicket, byTicket),
  operation(contract.createTicket, async (context, _, caller) =>
    logIn(context, await staffOf(context, caller), { isTicket: true }),
  ),
  operation(contract.getIdentity, async (context, _, caller) => {
    const viewer = await anyViewerOf(context, caller);
    return viewer ? identityOf(viewer) : null;
  }),
  operation(contract.logOut, (context, _, caller) => endLogin(context, caller).then(() => null)),
  operation(contract.findSellerId, async (context, input, caller) => {
    const [viewer, loginName] = [await staffOf(context, caller), cleanLoginName(input.loginName)];
    const user = await findUser(context.db, loginName);
    if (!user?.sellerId || (viewer.role !== 'operator' && viewer.loginName !== loginName))
      throw noSuchUser();
    return user.sellerId;
  }),
  operation(office.getOwnLogin, async (context, _, caller) => ({
    hasSecondFactor: Boolean((await ownUser(context, caller)).secondFactor),
  })),
  operation(office.changeOwnPassword, changePassword),
  operation(office.offerSecondFactor, offerFactor),
  operation(office.confirmSecondFactor, confirmFactor),
  operation(office.endSecondFactor, endFactor),
];
