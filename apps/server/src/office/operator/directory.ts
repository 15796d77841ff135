import * as calls from '@baodan/api-client/internal/office';
import { addKey, keysOf, revokeKey } from '../../partners/account/keys';
import { operation, type Handler, type Operation } from '../../platform/http/operation';
import { refused } from '../../platform/http/refusal';
import { inLanguage } from '../../platform/localized';
import { isLoopback } from '../../platform/settings/provider-settings';
import { allChannels } from '../../sellers/channels/channels';
import { sellerLink } from '../../sellers/channels/seller-link';
import { allSellers, registerSeller, setSeller } from '../../sellers/channels/sellers';
import { registerChannel, renewSecrets, setChannel } from '../../sellers/channels/set-up-channel';
import { pageOfStaff } from '../../sellers/channels/staff';
import { removeFactor } from '../../sellers/logins/second-factor';
import { staffOf } from '../../sellers/logins/tokens';
import {
  allUsers,
  cleanLoginName,
  enableUser,
  registerUser,
  viewerFor,
} from '../../sellers/logins/users';
import type { Context } from '../context';

const describeDirectory: Handler<Context, typeof calls.getDirectory> = async (
  { db, catalogue },
  _,
  { language },
) => ({
  sellers: (await allSellers(db)).map(({ id, name, products, labels }) => ({
    sellerId: id,
    name,
    products,
    labels,
  })),
  channels: (await allChannels(db)).map((channel) => {
    const {
      id: channelId,
      name,
      sellerId,
      allowedOrigins: origins,
      products,
      ways,
      webhookUrl,
    } = channel;
    return {
      channelId,
      name,
      sellerId,
      origins,
      products,
      ways,
      webhookUrl,
      keys: keysOf(channel),
    };
  }),
  logins: (await allUsers(db)).map((user) => ({
    ...viewerFor(user),
    isDisabled: user.isDisabled,
    hasSecondFactor: Boolean(user.secondFactor),
  })),
  products: [...catalogue.listings].map(([productCode, { product }]) => ({
    productCode,
    productName: inLanguage(product.name, language),
  })),
});

/** Only someone with a shell on a production server may have it call its own machine. */
function fromScreen({ settings }: Context, given: calls.ChannelSettings): calls.ChannelSettings {
  const url = given.webhookUrl?.trim() ?? '';
  if (!settings.sandbox && URL.canParse(url) && isLoopback(new URL(url).hostname))
    throw refused('通知地址不能指向本机', 'Webhooks cannot go to the server’s own machine.');
  return given;
}

const resetFactor: Handler<Context, typeof calls.resetSecondFactor> = async (
  context,
  { loginName },
  caller,
) => {
  if ((await staffOf(context, caller)).loginName === cleanLoginName(loginName))
    throw refused(
      '关闭自己的两步验证须输入密码和动态码',
      'Turning off your own two-step login needs your password and a code.',
    );
  await removeFactor(context, loginName);
  return null;
};

export const directoryOperations: Operation<Context>[] = [
  operation(calls.getDirectory, describeDirectory),
  operation(calls.createSeller, (context, input) =>
    registerSeller(context, input).then(() => null),
  ),
  operation(calls.updateSeller, (context, input) => setSeller(context, input).then(() => null)),
  operation(calls.getSellerLink, (context, { sellerId, productCode }) =>
    sellerLink(context, sellerId, productCode),
  ),
  operation(
    calls.createChannel,
    async (context, input) => (await registerChannel(context, fromScreen(context, input))).secrets,
  ),
  operation(calls.updateChannel, (context, input) =>
    setChannel(context, fromScreen(context, input)).then(() => null),
  ),
  operation(calls.renewChannelSecrets, (context, { channelId }) =>
    renewSecrets(context, channelId),
  ),
  operation(calls.addKeyOfChannel, (context, { channelId }) => addKey(context, channelId)),
  operation(calls.revokeKeyOfChannel, (context, { channelId, keyId }) =>
    revokeKey(context, channelId, keyId),
  ),
  operation(calls.listChannelStaff, ({ db }, { channelId, page }) =>
    pageOfStaff(db, channelId, page),
  ),
  operation(calls.createLogin, (context, { loginName, role, sellerId = '', channelId = '' }) =>
    registerUser(
      context,
      loginName,
      { seller: { sellerId }, channel: { channelId }, operator: {} }[role],
    ),
  ),
  operation(calls.enableLogin, (context, { loginName }) =>
    enableUser(context, loginName).then(() => null),
  ),
  operation(calls.resetSecondFactor, resetFactor),
];
