import { createClient } from '@baodan/api-client';
import { BaodanProvider, Checkout } from '@baodan/ui';
import { createRoot } from 'react-dom/client';

const client = createClient({ baseUrl: import.meta.env.VITE_API_BASE });

createRoot(document.body).render(
  <BaodanProvider client={client}>
    <Checkout channel="39726" product="TRAVEL-VISA" />
  </BaodanProvider>,
);
