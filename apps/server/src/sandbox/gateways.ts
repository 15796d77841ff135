import type { FastifyPluginAsync } from 'fastify';
import type { Context } from '../context';
import type { Database } from '../database/open-database';
import type { Gateways } from '../payments/gateways/gateway';
import { wechatGateway } from '../payments/gateways/wechat';
import type { Settings } from '../startup/settings';
import { cashierRoutes } from './cashier';
import { wechatApiRoutes } from './wechat/api';
import { loadSandboxKeys, sandboxMerchant } from './wechat/keys';
import { notifyMerchant } from './wechat/notify-merchant';

export const GATEWAY_JOBS = [notifyMerchant];

export const gatewayRoutes: FastifyPluginAsync<Context> = async (app, context) => {
  await app.register(cashierRoutes, context);
  await app.register(wechatApiRoutes, context);
};

/** The real adapters, pointed at this server's own simulation. */
export async function sandboxGateways(db: Database, settings: Settings): Promise<Gateways> {
  return { wechat: wechatGateway(sandboxMerchant(await loadSandboxKeys(db), settings)) };
}
