import type { FastifyPluginAsync } from 'fastify';
import { alipayGateway } from '../money/payments/gateways/alipay';
import type { Gateways } from '../money/payments/gateways/gateway';
import { wechatGateway } from '../money/payments/gateways/wechat';
import type { Database } from '../platform/database/open-database';
import type { Job } from '../platform/jobs/job';
import { isLoopback } from '../platform/settings/provider-settings';
import type { Settings } from '../platform/settings/settings';
import { alipayMerchant } from './alipay/account';
import { alipayApiRoutes } from './alipay/api';
import { billRoutes } from './bills/routes';
import { cashierRoutes } from './cashier';
import type { Context } from './context';
import { loadSandboxKeys } from './gateway-keys';
import { notifyMerchant } from './notify-merchant';
import { wechatMerchant } from './wechat/account';
import { wechatApiRoutes } from './wechat/api';
import { wechatLoginRoutes } from './wechat/login';

export const GATEWAY_JOBS: Job<Context>[] = [notifyMerchant];

export const gatewayRoutes: FastifyPluginAsync<Context> = async (app, context) => {
  await app.register(cashierRoutes, context);
  await app.register(billRoutes, context);
  await app.register(wechatApiRoutes, context);
  await app.register(wechatLoginRoutes, context);
  await app.register(alipayApiRoutes, context);
};

/** The real adapters, pointed at this server's own simulation. */
export async function sandboxGateways(db: Database, settings: Settings): Promise<Gateways> {
  const keys = await loadSandboxKeys(db);
  const wechat = wechatGateway(wechatMerchant(keys, settings));
  // A developer pays from this machine, whose address H5 refuses.
  const fromOutside = (address: string) =>
    isLoopback(address.replace(/^::ffff:/, '')) ? '203.0.113.1' : address;
  return {
    wechat: {
      ...wechat,
      create: (payment) =>
        wechat.create({ ...payment, payerAddress: fromOutside(payment.payerAddress) }),
    },
    alipay: alipayGateway(alipayMerchant(keys, settings)),
  };
}
