import type { FastifyPluginAsync } from 'fastify';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import { alipayGateway } from '../payments/gateways/alipay';
import type { Gateways } from '../payments/gateways/gateway';
import { wechatGateway } from '../payments/gateways/wechat';
import type { Settings } from '../startup/settings';
import { alipayMerchant } from './alipay/account';
import { alipayApiRoutes } from './alipay/api';
import { cashierRoutes } from './cashier';
import { loadSandboxKeys } from './gateway-keys';
import { notifyMerchant } from './notify-merchant';
import { wechatMerchant } from './wechat/account';
import { wechatApiRoutes } from './wechat/api';
import { wechatLoginRoutes } from './wechat/login';

export const GATEWAY_JOBS = [notifyMerchant];

export const gatewayRoutes: FastifyPluginAsync<Context> = async (app, context) => {
  await app.register(cashierRoutes, context);
  await app.register(wechatApiRoutes, context);
  await app.register(wechatLoginRoutes, context);
  await app.register(alipayApiRoutes, context);
};

/** The real adapters, pointed at this server's own simulation. */
export async function sandboxGateways(db: Database, settings: Settings): Promise<Gateways> {
  const keys = await loadSandboxKeys(db);
  return {
    wechat: wechatGateway(wechatMerchant(keys, settings)),
    alipay: alipayGateway(alipayMerchant(keys, settings)),
  };
}
