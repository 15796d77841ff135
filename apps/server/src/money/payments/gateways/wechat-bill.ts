import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { MAX_BILL_BYTES, type Gateway } from './gateway';
import { answerOrCode, GatewayError } from './gateway-error';
import type { wechatClient } from './wechat-client';

const NO_BILL = 'NO_STATEMENT_EXIST';

export async function wechatBill(
  client: ReturnType<typeof wechatClient>,
  day: string,
): ReturnType<Gateway['bill']> {
  const answer = await answerOrCode(
    [NO_BILL, 'STATEMENT_CREATING'],
    client.get<{ download_url: string; hash_value: string }>(
      `v3/bill/tradebill?bill_date=${day}&bill_type=ALL&tar_type=GZIP`,
    ),
  );
  if (typeof answer === 'string') return answer === NO_BILL ? 'none' : 'not-ready';
  const packed = await client.download(answer.download_url);
  const file = await promisify(gunzip)(packed, { maxOutputLength: MAX_BILL_BYTES }).catch(
    () => undefined,
  );
  // The signed answer has the hash of the unpacked file, which is all that vouches for it.
  if (file && createHash('sha1').update(file).digest('hex') === answer.hash_value.toLowerCase())
    return file;
  throw new GatewayError('WeChat Pay', 'HASH_MISMATCH', 'The bill does not match its hash.');
}
