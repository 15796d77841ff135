import type { Cover } from '@baodan/validators';
import { lazyPart } from '../controls/lazy-part';
import { Part } from '../order/Part';
import {
  useDraftSlice,
  useRules,
  useSaleState,
  type RulesProps,
  type ValueProps,
} from '../order/use-sale';
import type { SurfaceProps } from '../theme/Surface';
import { TripFields } from './TripFields';

const TermFields = lazyPart(async () => (await import('./TermFields')).TermFields);

export type CoverFormProps = ValueProps<Cover> & RulesProps & SurfaceProps;

/** When, and by the product's family where to or at which premises. Inside an `Order` it also asks for how many people. */
export function CoverForm({ className, ref, disabled, ...props }: CoverFormProps) {
  const rules = useRules(props);
  const [cover, setCover] = useDraftSlice('cover', props);
  const Fields =
    (useSaleState(({ offer }) => offer?.rules.family) ?? props.rules?.family ?? 'travel') ===
    'travel'
      ? TripFields
      : TermFields;
  return (
    <Part {...{ className, ref, disabled }}>
      <Fields {...{ rules, cover, setCover }} />
    </Part>
  );
}
