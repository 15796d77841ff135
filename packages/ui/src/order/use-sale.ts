import type { InsuranceRules } from '@baodan/api-client';
import { chinaDate, LIMITS } from '@baodan/validators';
import { createContext, useContext, useMemo, useState, useSyncExternalStore } from 'react';
import { EMPTY_DRAFT, wholeRows, type InsuredRow, type OrderDraft } from './draft';
import type { Sale, SaleState } from './sale';

export const SaleContext = createContext<Sale | undefined>(undefined);

/** The sale of the `Order` around this component, if there is one. */
export const useSale = () => useContext(SaleContext);

const noSubscription = () => () => undefined;

/** A part of the sale's state, or `undefined` outside an `Order`. `select` must not build objects. */
export function useSaleState<Part>(select: (state: SaleState) => Part): Part | undefined {
  const store = useSale()?.store;
  const read = () => store && select(store.getState());
  return useSyncExternalStore(store?.subscribe ?? noSubscription, read, read);
}

/** How a form holds its value when it stands alone. Inside an `Order` it needs none of these. */
export interface ValueProps<Value> {
  value?: Value;
  defaultValue?: Value;
  onChange?: (value: Value) => void;
}

/** One slice of the draft: the `Order`'s if there is one, or else the component's own. */
export function useDraftSlice<Name extends keyof OrderDraft>(
  name: Name,
  { value, defaultValue = EMPTY_DRAFT[name], onChange }: ValueProps<OrderDraft[Name]>,
): [OrderDraft[Name], (next: OrderDraft[Name]) => void] {
  const store = useSale()?.store;
  const shared = useSaleState(({ draft }) => draft[name]);
  const [own, setOwn] = useState(defaultValue);
  const change = (next: OrderDraft[Name]) => {
    if (store) store.setState(({ draft }) => ({ draft: { ...draft, [name]: next }, refused: [] }));
    else setOwn(next);
    onChange?.(next);
  };
  return [shared ?? value ?? own, change];
}

/** A row that is given needs only the fields that are known. */
export interface RowsProps extends Pick<ValueProps<InsuredRow[]>, 'onChange'> {
  value?: Partial<InsuredRow>[];
  defaultValue?: Partial<InsuredRow>[];
}

export function useInsuredRows(props: RowsProps) {
  const [defaultValue] = useState(() => wholeRows(props.defaultValue ?? []));
  const [lastGiven, setLastGiven] = useState<InsuredRow[]>();
  const value = useMemo(
    () => props.value && wholeRows(props.value, lastGiven),
    [props.value, lastGiven],
  );
  function onChange(rows: InsuredRow[]) {
    setLastGiven(rows);
    props.onChange?.(rows);
  }
  return useDraftSlice('insured', { value, defaultValue, onChange });
}

export interface RulesProps {
  /** The product's limits, when there is no `Order` to give them. */
  rules?: Partial<InsuranceRules>;
}

const DEFAULT_RULES: Omit<InsuranceRules, 'today'> = {
  family: 'group-accident',
  asks: [],
  ageRule: LIMITS.defaultAgeRange,
  ageBands: [],
  maxInsured: LIMITS.maxInsured,
  maxTripDays: LIMITS.maxTripDays,
  maxLeadDays: 365,
  excludedDestinations: [],
  mandatoryMaterialIds: [],
};

export function useRules({ rules }: RulesProps): InsuranceRules {
  const offered = useSaleState(({ offer }) => offer?.rules);
  return useMemo(
    () => offered ?? { ...DEFAULT_RULES, today: chinaDate(new Date()), ...rules },
    [offered, rules],
  );
}

/** Whether the order around is for a trip. A component that stands alone takes itself for one. */
export const useIsTrip = () =>
  useSaleState(({ offer }) => offer && offer.rules.family === 'travel') ?? true;
