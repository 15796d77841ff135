import type { alipayClient } from './alipay-client';
import { MAX_BILL_BYTES, type Gateway } from './gateway';
import { GatewayError, tolerate } from './gateway-error';

// The documents give the last two, and the gateway is known to answer with the first.
const NO_BILL = ['isp.bill_not_exist', 'BILL_NOT_EXIST', 'NO_BILL_DATA'];

async function download(url: string): Promise<Buffer> {
  const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  if (!ok || !body) throw new Error(`Its status was ${status}.`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_BILL_BYTES) throw new Error('It is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function alipayBill(
  client: ReturnType<typeof alipayClient>,
  day: string,
): ReturnType<Gateway['bill']> {
  const answer = await tolerate(
    NO_BILL,
    client.call<{ bill_download_url?: string }>('alipay.data.dataservice.bill.downloadurl.query', {
      bill_type: 'trade',
      bill_date: day,
    }),
  );
  if (!answer?.bill_download_url) return 'none-or-late';
  return download(answer.bill_download_url).catch(({ message }: Error) => {
    throw new GatewayError('Alipay', undefined, `The bill was not downloaded. ${message}`);
  });
}
