import { addDays, chinaDate } from '@baodan/validators';
import { Refusal, refused } from '../../platform/http/refusal';
import type { Context, Filler } from '../context';
import { atHour, DAYS } from './calendar';
import { play } from './play';
import { openStage, type Host } from './stage';
import { claimFill, noteFill, STATE_WORDS } from './state';

const EVERYDAY_SALES = 240;
const NOTE_EVERY_MS = 1_000;

/** It is part of the context, and so is opened before that is whole. Closing it interrupts a fill. */
export function openFiller<Whole extends Context>(
  contextOf: () => Whole,
  host: Host<Whole>,
): Filler & { close: () => Promise<unknown> } {
  const stopping = new AbortController();
  let ending: Promise<unknown> = Promise.resolve();

  async function fill(context: Whole, sales: number): Promise<string[]> {
    const { db, log } = context;
    const end = context.now();
    let percent = 0;
    const report = (error: unknown) => log.error({ err: error }, 'Filling the sandbox failed.');
    const timer = setInterval(() => void noteFill(db, { percent }).catch(report), NOTE_EVERY_MS);
    try {
      const stage = await openStage(context, host, atHour(addDays(chinaDate(end), -DAYS), 8), end);
      const leftOut = await play(stage, sales, end, (reached) => {
        stopping.signal.throwIfAborted();
        percent = Math.max(percent, reached);
      }).finally(stage.close);
      await noteFill(db, { state: 'done', percent });
      return leftOut;
    } catch (error) {
      if (!stopping.signal.aborted) report(error);
      await noteFill(db, { state: 'interrupted', percent });
      throw new Refusal('serverError', STATE_WORDS.interrupted);
    } finally {
      clearInterval(timer);
    }
  }

  return {
    async start(sales = EVERYDAY_SALES) {
      const context = contextOf();
      if (!context.settings.sandbox)
        throw refused(
          '只有测试环境可以生成示例业务',
          'Only a sandbox can be filled, and this is production.',
        );
      await claimFill(context.db);
      const leftOut = fill(context, sales);
      ending = leftOut.catch(() => undefined);
      return { leftOut };
    },
    close() {
      stopping.abort();
      return ending;
    },
  };
}
