// For our own widgets and apps, which bundle it. It is not published.
export { FailureNote } from './controls/FailureNote';
export { useLatest } from './controls/use-latest';
export { useWhenChanged } from './controls/use-when-changed';
export type { Failure } from './order/failure';
export { LoadFailure } from './order/Order';
export { wholeCover, wholeHolder } from './order/prefill';
export type { Sale } from './order/sale';
export { useAnswer } from './order/use-answer';
export { SaleContext, useSale, useSaleState } from './order/use-sale';
export { SaleProvider } from './order/SaleProvider';
export { CheckoutBody } from './checkout/Checkout';
export { HostContext, useReported, type Host } from './provider/host';
export { useApi, type Api } from './provider/use-api';
export { Surface } from './theme/Surface';
export type { ServiceProps } from './insured-table/useServices';
export type { Reading } from './notice-reader/reading';
export type { SourceProps } from './company-search/useSources';
export { DEFAULT_THEME, themeProperties } from './theme/tokens';
