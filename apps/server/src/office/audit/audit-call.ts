import { logInByPassword, logInByTicket, type Call, type Login } from '@baodan/api-client';
import type { Caller } from '../../platform/http/operation';
import { anyViewerOf } from '../../sellers/logins/tokens';
import { findUser, viewerFor } from '../../sellers/logins/users';
import type { Context } from '../context';
import { isAction } from './is-action';
import { recordFailure, recording, type Deed } from './record';

export interface Auditor {
  /** For a call that does not get as far as its work. */
  turnedAway: (error: unknown) => Promise<void>;
  around: <Wider extends Context>(context: Wider, work: (context: Wider) => unknown) => unknown;
}

const NOBODY: Auditor = {
  turnedAway: () => Promise.resolve(),
  around: (context, work) => work(context),
};

const auditorOf = (
  context: Context,
  deed: Deed,
  learn: (answer: unknown) => Deed | undefined,
): Auditor => ({
  turnedAway: (error) => recordFailure(context, deed, error),
  around: (wider, work) => recording(wider, deed, work, learn),
});

/** The order that a save made. A password or a link never looks like an id. */
function orderIn(answer: unknown): { policyId?: string } {
  const { policyId = answer } = Object(answer) as { policyId?: unknown };
  return typeof policyId === 'string' && /^[\da-f]{32}$/.test(policyId) ? { policyId } : {};
}

/** What records a call, if it is a login or an action by a member of staff. */
export async function auditCall(
  context: Context,
  call: Call,
  input: Record<string, unknown>,
  caller: Caller,
): Promise<Auditor> {
  const where = { address: caller.address.slice(0, 64), action: call.paths[0] };
  if (call === logInByPassword || call === logInByTicket) {
    // A name that is nobody's is left out, since it may be a password typed in the wrong field.
    const user =
      typeof input.loginName === 'string' ? await findUser(context.db, input.loginName) : undefined;
    const deed = {
      ...where,
      actor: user?.loginName ?? '',
      role: user && viewerFor(user).role,
      given: {},
    };
    return auditorOf(context, deed, (answer) => {
      const { role, name } = answer as Login;
      return role === 'holder' ? undefined : { ...deed, role, actor: name };
    });
  }
  const viewer =
    caller.authorization && isAction(call) ? await anyViewerOf(context, caller) : undefined;
  if (!viewer || viewer.role === 'holder') return NOBODY;
  const own = viewer.role === 'channel' && { channelId: viewer.channelId };
  const given = { ...own, ...(input.salPolicy as object | undefined), ...input };
  const deed = { ...where, actor: viewer.loginName, role: viewer.role, given };
  return auditorOf(context, deed, (answer) => ({
    ...deed,
    given: { ...orderIn(answer), ...given },
  }));
}
