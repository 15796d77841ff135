import { createClient, listProductPages } from '@baodan/api-client';
import { AtDesk } from '@baodan/ui/internal';
import { appClient, loadConfig, startApp } from '@baodan/ui/internal/shell';
import { BrowserRouter } from 'react-router';
import { PortalContext, type PortalConfig } from './config';
import { Portal } from './Portal';
import { askToLogIn, readToken } from './session/session';
import { resumeSession, watchSession } from './session/resume';
import { showFailure, showUnavailable } from './shell/messages';

startApp(async () => {
  const config = await loadConfig<PortalConfig>();
  const client = appClient(createClient, config, {
    token: readToken,
    onError: showFailure,
    onUnauthorized: askToLogIn,
    onUnavailable: showUnavailable,
  });
  const [pages] = await Promise.all([
    config.pages ?? client.call(listProductPages, {}),
    resumeSession(client),
  ]);
  watchSession(client);
  return {
    client,
    brand: config.brand,
    pages: (
      <BrowserRouter basename={config.base} useTransitions={false}>
        <PortalContext.Provider value={{ pages, hidden: config.hidden ?? [] }}>
          <AtDesk.Provider value>
            <Portal />
          </AtDesk.Provider>
        </PortalContext.Provider>
      </BrowserRouter>
    ),
  };
});
