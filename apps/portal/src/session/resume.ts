import { getIdentity, logInByTicket, type Client } from '@baodan/api-client';
import { showFailure } from '../shell/messages';
import { endSession, readToken, setIdentity, startSession } from './session';

/** Takes up the login that the address brings as `ureqSeq`, or else the one in the cookie. */
export async function resumeSession(client: Client): Promise<void> {
  const url = new URL(location.href);
  const ureqSeq = url.searchParams.get('ureqSeq');
  if (ureqSeq !== null) {
    url.searchParams.delete('ureqSeq');
    history.replaceState(history.state, '', url);
    const login = await client.call(logInByTicket, { ureqSeq }, { quiet: true }).catch(showFailure);
    if (login) return startSession(login);
  }
  if (!readToken()) return;
  const identity = await client.call(getIdentity, {}, { quiet: true }).catch(showFailure);
  if (identity) setIdentity(identity);
  else if (identity === null) endSession();
}
