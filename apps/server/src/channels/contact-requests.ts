import type { requestContact } from '@baodan/api-client';
import {
  checkContactRequest,
  cleanName,
  cleanPhone,
  cleanText,
  listErrors,
} from '@baodan/validators';
import { randomId } from '../database/random-id';
import type { Handler } from '../http/operation';
import { refuseIfAny } from '../http/refusal';
import { admitChannel } from './admit-sale';
import { contactRequests } from './tables';

export const keepContactRequest: Handler<typeof requestContact> = async (
  context,
  input,
  caller,
) => {
  const { id: channelId } = await admitChannel(context, input.channelId, caller);
  refuseIfAny(listErrors('', checkContactRequest(input)));
  const request = {
    name: cleanName(input.name),
    mobile: cleanPhone(input.mobile),
    message: cleanText(input.message),
  };
  await context.db.insert(contactRequests).values({ id: randomId(), channelId, ...request });
  return null;
};
