import type { FoundPlan } from '@baodan/api-client';
import { Chip, NARROW, space, token } from '@baodan/ui/internal/shell';
import { styled } from 'styled-components';
import { useText } from './texts';
import { filtersFor, toggled, type View } from './view';

/** A line of its own and of a known height, so that nothing moves when the filters come. */
const Line = styled.div`
  display: flex;
  align-items: center;
  gap: ${space(2)};
  width: 100%;
  min-height: 52px;
  padding-inline: ${space(1)};
  overflow-x: auto;
  scrollbar-width: none;

  && > button {
    flex: none;
    border-color: ${token.line};
    background: ${token.surface};
  }

  && > [aria-pressed='true'] {
    border-color: ${token.brand};
    background: ${token.brandSoft};
    color: ${token.brandInk};
  }

  ${NARROW} {
    padding: 0;
  }
`;

interface FiltersProps {
  plans: FoundPlan[];
  view: View;
  onChange: (changes: Partial<View>) => void;
}

export function Filters({ plans, view, onChange }: FiltersProps) {
  const t = useText();
  const { traits, benefits } = filtersFor(plans, view);
  return (
    <Line role="group" aria-label={t('filters')}>
      {traits.map((trait) => (
        <Chip
          key={trait}
          aria-pressed={view.traits.includes(trait)}
          onClick={() => onChange({ traits: toggled(view.traits, trait) })}
        >
          {t(trait)}
        </Chip>
      ))}
      {benefits.map(({ code, name }) => (
        <Chip
          key={`has ${code}`}
          aria-pressed={view.benefits.includes(code)}
          onClick={() => onChange({ benefits: toggled(view.benefits, code) })}
        >
          {t('with', { name })}
        </Chip>
      ))}
    </Line>
  );
}
