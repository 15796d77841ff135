import { requestInvoice } from '@baodan/api-client';
import { checkInvoice } from '@baodan/validators';
import { ActionForm } from '../controls/ActionForm';
import { Dialog } from '../controls/Dialog';
import { Price } from '../controls/Price';
import { BLANK_INVOICE, InvoiceFields } from '../invoice-form/InvoiceFields';
import { useOwnForm } from '../people/use-form';
import type { PolicyDialogProps } from './dialog-props';
import { useText } from './texts';

export function InvoiceDialog({
  api,
  policy: { policyNo, holder, uninvoiced },
  onEnd,
}: PolicyDialogProps) {
  const t = useText();
  // The name is masked and the email unknown here, so the server fills both in.
  const form = useOwnForm(BLANK_INVOICE, (invoice) => {
    const { email, ...problems } = checkInvoice({ ...invoice, title: holder.name }, holder);
    return { ...problems, email: invoice.email ? email : undefined };
  });
  const ask = () => api(requestInvoice, { policyNo, ...form.value }).then(() => onEnd());
  return (
    <Dialog title={t('invoice')} onClose={() => onEnd()}>
      <ActionForm action={t('submit')} check={form.check} onSubmit={ask}>
        <Price yuan={uninvoiced} />
        <InvoiceFields form={form} holder={holder} />
      </ActionForm>
    </Dialog>
  );
}
