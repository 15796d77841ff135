import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError, NetworkError } from './errors';
import { PAYMENT_POLLING, poll, pollBatch } from './poll';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const PENDING = { pending: true };

test('asks every 3 s, and gives up after 20 tries', async () => {
  const ask = vi.fn().mockResolvedValue(PENDING);
  const polling = poll(ask, PAYMENT_POLLING);
  await vi.advanceTimersByTimeAsync(5_999);
  expect(ask).toHaveBeenCalledTimes(2);
  await vi.runAllTimersAsync();
  expect(await polling).toBeUndefined();
  expect(ask).toHaveBeenCalledTimes(20);
});

test('never has two requests out at once', async () => {
  const ask = vi.fn(() => new Promise(() => {}));
  void poll(ask, PAYMENT_POLLING);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(ask).toHaveBeenCalledTimes(1);
});

test('goes on after a lost request', async () => {
  const ask = vi
    .fn()
    .mockRejectedValueOnce(new NetworkError('lost'))
    .mockRejectedValueOnce(new ApiError(502, {}))
    .mockResolvedValue({ content: 'done' });
  const polling = poll(ask, PAYMENT_POLLING);
  await vi.runAllTimersAsync();
  expect(await polling).toEqual({ content: 'done' });
});

test('stops at a refusal', async () => {
  const refusal = new ApiError(200, { returnCode: '1004' });
  await expect(poll(() => Promise.reject(refusal), PAYMENT_POLLING)).rejects.toBe(refusal);
});

test('stops when cancelled', async () => {
  const controller = new AbortController();
  const ask = vi.fn().mockResolvedValue(PENDING);
  const polling = poll(ask, PAYMENT_POLLING, controller.signal);
  await vi.advanceTimersByTimeAsync(1_000);
  controller.abort();
  await expect(polling).rejects.toMatchObject({ name: 'AbortError' });
  expect(ask).toHaveBeenCalledTimes(1);
});

test.each([
  [undefined, 10, 9 * 3_000],
  [1, 1_000, 999 * 6_000],
])('a batch with noNeedCorrect %s is asked %i times', async (noNeedCorrect, tries, ms) => {
  const ask = vi
    .fn()
    .mockResolvedValue({ envelope: { returnCode: '00' }, content: { payFlag: 'N' } });
  const start = Date.now();
  const polling = pollBatch(ask, { noNeedCorrect });
  await vi.runAllTimersAsync();
  expect([await polling, ask.mock.calls.length, Date.now() - start]).toEqual([
    undefined,
    tries,
    ms,
  ]);
});

test('a batch is paid only with code 00 and payFlag Y', async () => {
  const reply = (returnCode) => ({ envelope: { returnCode }, content: { payFlag: 'Y' } });
  const polling = pollBatch(
    vi.fn().mockResolvedValueOnce(reply('1070')).mockResolvedValue(reply('00')),
  );
  await vi.runAllTimersAsync();
  expect(await polling).toMatchObject(reply('00'));
});
