// For our own widgets and apps, which bundle it. It is not published.
export { FailureNote } from './controls/FailureNote';
export { useLatest } from './controls/use-latest';
export { useWhenChanged } from './controls/use-when-changed';
export type { Failure } from './base/calls/failure';
export { IfPriced, LoadFailure } from './order/Order';
export { wholeCover, wholeHolder } from './order/prefill';
export { Providers } from './order/Providers';
export type { Sale } from './order/sale';
export { useRequest } from './base/calls/use-request';
export { useSale, useSaleState } from './order/use-sale';
export { SaleAround } from './base/provider/sale-around';
export { AtDesk } from './base/provider/at-desk';
export type { OfferFailure } from './basket/ask-for-offer';
export { SaleProvider } from './order/SaleProvider';
export { CheckoutBody } from './checkout/Checkout';
export { HostContext, useReported, type Host } from './base/provider/host';
export { useApi, type Api } from './base/provider/use-api';
export { Surface } from './base/theme/Surface';
export type { ServiceProps } from './people/insured-table/useServices';
export type { Reading } from './pay/notice-reader/reading';
export type { SourceProps } from './fields/company-search/useSources';
export { DEFAULT_THEME, themeProperties } from './base/theme/tokens';
export { BLANK_INVOICE } from './pay/invoice-form/InvoiceFields';
export { pageRecorder } from './order/trail/page-recorder';
export { utmIn } from './order/utm';

export { SettingsContext, useSettings } from './base/provider/settings';
export { fetchWithParts } from './controls/lazy-part';
