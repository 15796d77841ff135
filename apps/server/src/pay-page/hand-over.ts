import type { FastifyReply, FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import type { Context } from '../context';
import { Refusal } from '../http/refusal';
import { findOrder } from '../orders/find-order';
import { bothWays, html, sendPage } from '../pages/page';
import { attemptPayment } from '../payments/attempt';
import type { Flow, GatewayName } from '../payments/gateways/gateway';
import { waysToPay } from '../payments/payable';
import { payPageUrl } from './address';

export interface PayRequest {
  Params: { id: string };
  Querystring: { method?: string; code?: string };
}

type Request = FastifyRequest<PayRequest>;

export const TITLE = '支付保费 Pay the premium';

const OPEN_IN_BROWSER = {
  zh: '微信内无法使用这种支付方式。请点右上角“…”，选择“在浏览器中打开”。',
  en: 'This cannot be done inside WeChat. Tap “…” at the top right, and choose “Open in Browser”.',
};

/** The gateways that this page may offer. */
export async function gatewaysFor(
  context: Context,
  { params, query }: Request,
): Promise<GatewayName[]> {
  const { methods } = await waysToPay(context, await findOrder(context.db, params.id));
  return [
    ...new Set(
      methods
        .filter(({ code }) => code === (query.method ?? code))
        .flatMap(({ gateways }) => gateways),
    ),
  ];
}

function flowOf({ gateways }: Context, gateway: GatewayName, agent = ''): Flow {
  if (agent.includes('MicroMessenger')) {
    if (gateway === 'wechat' && gateways.wechat?.inApp) return 'in-app';
    throw new Refusal('refused', OPEN_IN_BROWSER);
  }
  if (/Mobile|Android|iPhone/.test(agent)) return 'mobile';
  return gateway === 'wechat' ? 'qr' : 'desktop';
}

const attempt = async (
  context: Context,
  { params, query, ip }: Request,
  gateway: GatewayName,
  flow: Flow,
  payerId?: string,
) =>
  (
    await attemptPayment(context, {
      orderId: params.id,
      method: query.method,
      gateway,
      flow,
      payerAddress: ip,
      payerId,
    })
  ).payUrl;

/** A code to scan, by the first gateway that the page offers. */
export const codeFor = async (context: Context, request: Request) =>
  attempt(context, request, (await gatewaysFor(context, request))[0] ?? 'wechat', 'qr');

const cashierLink = ({ settings }: Context, url: string) =>
  settings.sandbox
    ? html`<p><a href="${url}">打开模拟收银台 Open the simulated cashier</a></p>`
    : '';

/** WeChat pays from a page inside it once it has said who the payer is. */
async function payInWechat(
  context: Context,
  request: Request,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { settings, gateways } = context;
  const { code } = request.query;
  const inApp = gateways.wechat?.inApp;
  if (!inApp || !code)
    return reply.redirect(inApp?.loginUrl(settings.publicUrl + request.url) ?? '..');
  const done = `${payPageUrl(context, request.params.id)}/done`;
  // A code works once, so a reload has none that does.
  const payerId = await inApp.identifyPayer(code).catch(() => undefined);
  if (!payerId) return reply.redirect(done);
  const json = await attempt(context, request, 'wechat', 'in-app', payerId);
  const prepayId = /prepay_id=([\w-]+)/.exec(json)?.[1] ?? '';
  return sendPage(
    reply,
    settings,
    TITLE,
    html`<p role="status" data-payment="${json}" data-done="${done}">
        ${bothWays({ zh: '正在打开微信支付…', en: 'Opening WeChat Pay…' })}
      </p>
      ${cashierLink(context, `${settings.publicUrl}/sandbox/cashier/${prepayId}`)}
      <script>
        const { payment, done } = document.querySelector('[data-payment]').dataset;
        const pay = () =>
          WeixinJSBridge.invoke('getBrandWCPayRequest', JSON.parse(payment), () =>
            location.replace(done),
          );
        if (window.WeixinJSBridge) pay();
        else document.addEventListener('WeixinJSBridgeReady', pay);
      </script>`,
  );
}

/** Sends the payer to a gateway in the way that suits their device. */
export async function handOver(
  context: Context,
  request: Request,
  reply: FastifyReply,
  gateway: GatewayName,
): Promise<FastifyReply> {
  const flow = flowOf(context, gateway, request.headers['user-agent']);
  if (flow === 'in-app') return payInWechat(context, request, reply);
  const payUrl = await attempt(context, request, gateway, flow);
  if (flow !== 'qr') return reply.header('cache-control', 'no-store').redirect(payUrl);
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(payUrl))}`;
  const words = {
    zh: '请用微信扫码支付，本页会自动更新。',
    en: 'Scan the code with WeChat. This page updates by itself.',
  };
  return sendPage(
    reply.header('refresh', '4'),
    context.settings,
    TITLE,
    html`<p>${bothWays(words)}</p>
      <img
        src="${picture}"
        width="220"
        height="220"
        alt="二维码 QR code"
      />${cashierLink(context, payUrl)}`,
  );
}
