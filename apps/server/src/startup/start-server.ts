import { runCommand } from '../commands/run-command';
import type { Context } from '../context';
import { addRoutes, createApp } from '../http/create-app';
import { keepSweeping } from '../jobs/sweep';
import type { LogStream } from '../logs/log-options';
import { createExamplesApp } from '../sandbox/examples';
import { sandboxRoutes } from '../sandbox/routes';
import { createCloser } from './closer';
import { listen } from './listen';
import { openContext } from './open-context';
import type { Settings } from './settings';

export interface RunningServer {
  context: Context;
  stop: () => Promise<void>;
}

interface StartOptions {
  examples: boolean;
  now?: () => Date;
  /** Off for a test that moves the clock, and sweeps when it chooses. */
  sweeps?: boolean;
  /** Standard output unless given. */
  logTo?: LogStream;
}

export async function startServer(
  settings: Settings,
  { examples, logTo, sweeps = true, now = () => new Date() }: StartOptions,
): Promise<RunningServer> {
  const { host, port } = settings;
  const closer = createCloser();
  const app = createApp(settings, logTo);
  try {
    const opening: Promise<Context> = openContext(settings, {
      ...{ closer, log: app.log, now },
      answerCommand: async (request) => runCommand(await opening, request),
    });
    const context = await opening;
    addRoutes(app, context);
    if (settings.sandbox) app.register(sandboxRoutes, context);
    closer.add({ close: await listen(app, host, port) });
    if (examples && settings.sandbox)
      closer.add({ close: await listen(createExamplesApp(settings), host, port + 1) });
    // Jobs call this server's own sandbox, so they end before it stops listening.
    closer.add(context.queue).work(context);
    if (sweeps) closer.add(keepSweeping(context));
    return { context, stop: closer.close };
  } catch (error) {
    await closer.close();
    throw error;
  }
}
