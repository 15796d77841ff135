import { checkHolder, type Holder, type Insured } from '@baodan/validators';
import { isHolder } from './draft';
import { useSale } from './use-sale';

export const identityOf = ({ name, idType, idNumber, birthDate, gender }: Insured) => ({
  name,
  idType,
  idNumber,
  birthDate,
  gender,
});

/** Gives the holder, once a scanned adult has filled the place of a travelling holder who was still blank. */
export function useScannedHolder(): (scanned: Insured) => Holder | undefined {
  const store = useSale()?.store;
  return (scanned) => {
    if (!store) return undefined;
    const { draft, offer } = store.getState();
    const holder = { ...draft.holder, ...identityOf(scanned) };
    const isAwaited = !draft.holder.name && !draft.holder.idNumber && draft.insured.some(isHolder);
    if (!isAwaited || !offer || checkHolder(holder, offer.rules).birthDate) return draft.holder;
    store.setState({ draft: { ...draft, holder } });
    return holder;
  };
}
