import { InvoiceForm } from '@baodan/ui';
import { BLANK_INVOICE } from '@baodan/ui/internal';
import type { Invoice } from '@baodan/validators';
import { mountForm } from '../frame/form-view';

export const mount = mountForm(InvoiceForm, (given?: Partial<Invoice> | null) =>
  given ? { ...BLANK_INVOICE, ...given } : null,
);
