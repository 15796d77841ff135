import type { requestContact } from '@baodan/api-client';
import {
  checkContactRequest,
  cleanName,
  cleanPhone,
  cleanText,
  listErrors,
} from '@baodan/validators';
import { desc } from 'drizzle-orm';
import type { Database } from '../../platform/database/open-database';
import { randomId } from '../../platform/database/random-id';
import { stamp } from '../../platform/database/stamp';
import type { Handler } from '../../platform/http/operation';
import { refuseIfAny } from '../../platform/http/refusal';
import type { Context } from '../context';
import { admitChannel } from './admit-sale';
import { contactRequests } from './tables';

export const keepContactRequest: Handler<Context, typeof requestContact> = async (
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
  await context.db
    .insert(contactRequests)
    .values({ id: randomId(), channelId, ...request, createdAt: stamp(context.now()) });
  return null;
};

export const latestContactRequests = (db: Database, most: number) =>
  db.select().from(contactRequests).orderBy(desc(contactRequests.createdAt)).limit(most);
