import * as calls from '../contract/channels';
import { describe } from './describe';
import { fields, key, optionalText, text } from './fields';

const channelId = key();

export const channelSchemas = [
  describe(
    calls.findChannelOrders,
    'The orders of the channel whose key is given, newest first',
    fields({ policyId: optionalText(), reference: optionalText(), before: optionalText() }),
  ),
  describe(
    calls.checkReturnUrl,
    'Whether a hosted sale may lead back to an address',
    fields({ channelId, returnUrl: key() }),
  ),
  describe(
    calls.findStaffMember,
    'A member of a channel’s staff, by number',
    fields({ channelId, staffNo: text() }),
  ),
  describe(
    calls.requestContact,
    'Ask the broker to call back',
    fields({ channelId, name: text(), mobile: text(), message: text() }),
  ),
];
