import { clientOver, xhrTransport } from '@baodan/api-client/internal';
import { appClient, loadConfig, startApp } from '@baodan/ui/internal/shell';
import { BrowserRouter } from 'react-router';
import type { SiteConfig } from './config';
import { Site } from './Site';
import { withHeadStart } from './plans/head-start';

startApp(async () => {
  const config = await loadConfig<SiteConfig>();
  const client = appClient((options) => clientOver(options, xhrTransport), config, {
    token: false,
  });
  return {
    client: withHeadStart(client, config),
    brand: config.brand,
    pages: (
      <BrowserRouter basename={config.base} useTransitions={false}>
        <Site {...config} />
      </BrowserRouter>
    ),
  };
});
