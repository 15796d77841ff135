import type { ListedProduct } from '@baodan/api-client';
import { createContext, useContext } from 'react';

export type ProductPageEntry = Pick<
  ListedProduct,
  'productCode' | 'pageName' | 'family' | 'isBulk'
>;

/** What the portal's `config.json` may hold besides what every app's does. */
export interface PortalConfig {
  /** Pages that a host does not show, by a part of their path. */
  hidden?: { host: string; paths: string[] }[];
  /** Asked of the server unless given. */
  pages?: ProductPageEntry[];
}

export const PortalContext = createContext<Required<PortalConfig>>({ hidden: [], pages: [] });

export const usePortal = () => useContext(PortalContext);

export const useIsBulk = (code: string | null) =>
  usePortal().pages.some(({ productCode, isBulk }) => productCode === code && isBulk);
