import { httpRegistry } from '../companies/registry';
import type { Context } from '../context';
import { expireUpload } from '../files/uploads';
import { addRoutes, createApp } from '../http/create-app';
import { openQueue } from '../jobs/queue';
import { openListWorkers } from '../lists/workers';
import { closeAtGateway } from '../payments/close-payments';
import { wechatGateway } from '../payments/gateways/wechat';
import { sendRefund } from '../payments/refund-payment';
import { issuePolicy } from '../policies/issue-policy';
import { openCatalogue } from '../products/catalogue';
import { readProductsFolder } from '../products/read-folder';
import { httpRealNameProvider } from '../real-name/provider';
import { openRecognizer } from '../recognition/recognizer';
import { createExamplesApp } from '../sandbox/examples';
import { sandboxRoutes } from '../sandbox/routes';
import { seedSandbox } from '../sandbox/seed';
import { sandboxMerchant, loadSandboxKeys } from '../sandbox/wechat/keys';
import { notifyMerchant } from '../sandbox/wechat/notify-merchant';
import { openSigner } from '../secrets/signer';
import { openDataFolder } from './data-folder';
import { listen } from './listen';
import type { Settings } from './settings';

export interface RunningServer {
  context: Context;
  stop: () => Promise<void>;
}

interface StartOptions {
  examples: boolean;
  now?: () => Date;
}

const JOBS = [issuePolicy, closeAtGateway, sendRefund, notifyMerchant, expireUpload];

export async function startServer(
  settings: Settings,
  { examples, now = () => new Date() }: StartOptions,
): Promise<RunningServer> {
  const undo: (() => PromiseLike<unknown>)[] = [];
  let stopping: Promise<void> | undefined;
  const unwind = async () => {
    for (const step of undo.toReversed()) await step();
  };
  const stop = () => (stopping ??= unwind());

  try {
    const folder = await readProductsFolder(settings.productsDir);
    const { db, runSql, close } = await openDataFolder(settings.dataDir);
    undo.push(close);
    await seedSandbox(db);
    const queue = await openQueue(runSql, JOBS);
    undo.push(queue.stop);
    const listWorkers = openListWorkers();
    undo.push(listWorkers.close);
    const recognizer = openRecognizer();
    undo.push(recognizer.close);

    const app = createApp();
    const context: Context = {
      settings,
      db,
      queue,
      catalogue: await openCatalogue(db, folder),
      signer: await openSigner(db, settings.secret),
      gateways: { wechat: wechatGateway(sandboxMerchant(await loadSandboxKeys(db), settings)) },
      listWorkers,
      recognizer,
      registry: settings.registry && httpRegistry(settings.registry),
      realNameProvider: settings.realName && httpRealNameProvider(settings.realName),
      log: app.log,
      now,
    };
    addRoutes(app, context);
    app.register(sandboxRoutes, context);
    undo.push(await listen(app, settings.host, settings.port));
    if (examples)
      undo.push(await listen(createExamplesApp(settings), settings.host, settings.port + 1));
    await queue.work(context, app.log);
    // Jobs call this server's own sandbox, so they end before it stops listening.
    undo.push(queue.stop);
    return { context, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
