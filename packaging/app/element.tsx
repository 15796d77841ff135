import '@baodan/widgets';
import type {} from '@baodan/widgets/jsx';
import { createRoot } from 'react-dom/client';

createRoot(document.body).render(
  <baodan-checkout
    api-base={import.meta.env.VITE_API_BASE}
    channel="39726"
    product="TRAVEL-VISA"
  />,
);
