import { expect } from 'vitest';
import { LIN } from './sale';

export const OPERATION = '/api/authorization/policyOperation';

/** Looks up a holder's orders, and gives the way to make calls with that login. */
export async function lookUp(server, mobile, idNumber = LIN.idNumber) {
  const { content } = await server.ask('/api/policy/queryPolicyList', {
    holderTelephone: mobile,
    holderIdNumber: idNumber,
  });
  const ask = (path, body) => server.ask(path, body, { authorization: content.token });
  async function prove(policyId) {
    await ask('/api/policy/sendOrderCode', { policyId });
    const code = /验证码是 (\d{6})/.exec(
      (await server.outbox(mobile)).findLast((text) => text.includes('验证码')),
    )[1];
    expect((await ask('/api/policy/checkOrderCode', { policyId, code })).success).toBe(true);
  }
  return { ...content, ask, prove };
}
