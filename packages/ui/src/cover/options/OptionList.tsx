import type { Benefit } from '@baodan/api-client';
import type { Cover } from '@baodan/validators';
import { useId } from 'react';
import { styled } from 'styled-components';
import { formatChange } from '../../base/language/format';
import { useSettings } from '../../base/provider/settings';
import { space } from '../../base/theme/tokens';
import { choiceBox, Tick, TickLabel } from '../../controls/Choice';
import { Small, Stack } from '../../controls/layout';
import { useSaleState } from '../../order/use-sale';
import { optionSums, type Option } from './option-sums';
import { useText } from './texts';

const Boxes = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
  gap: ${space(3)};
`;

const Box = styled(TickLabel)`
  ${choiceBox}
  align-items: center;

  > b {
    margin-inline-start: auto;
    white-space: nowrap;
  }
`;

export interface OptionListProps {
  options: Option[];
  /** Those of the chosen plan, if there is one. */
  benefits?: Benefit[] | undefined;
  cover: Cover;
  setCover: (cover: Cover) => void;
}

/** What can be added for everyone. Inside an `Order`, a chosen option shows what it costs. */
export function OptionList({ options, benefits = [], cover, setCover }: OptionListProps) {
  const [t, id] = [useText(), useId()];
  const { language } = useSettings();
  const items = useSaleState(({ price }) => price.quote?.items);
  const chosen = cover.options ?? [];

  function toggle(code: string) {
    const codes = options.map((one) => one.code);
    setCover({ ...cover, options: codes.filter((one) => chosen.includes(one) !== (one === code)) });
  }

  return (
    <Stack $gap={2} role="group" aria-labelledby={id}>
      <b id={id}>{t('title')}</b>
      <Boxes>
        {options.map((option) => {
          const { code, name } = option;
          const checked = chosen.includes(code);
          const premium = checked
            ? items?.find((item) => item.option === code)?.premium
            : undefined;
          return (
            <Box key={code} data-state={checked ? 'checked' : 'unchecked'}>
              <Tick
                type="checkbox"
                data-path="cover.options"
                checked={checked}
                onChange={() => toggle(code)}
              />
              <div>
                {name}
                <Small>{optionSums(option, benefits, language)}</Small>
              </div>
              {premium !== undefined && <b aria-hidden>{formatChange(premium)}</b>}
            </Box>
          );
        })}
      </Boxes>
    </Stack>
  );
}
