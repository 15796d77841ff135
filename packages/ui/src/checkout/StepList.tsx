import { Check } from 'lucide';
import { styled } from 'styled-components';
import { forFingers, NARROW, space, TINY, token } from '../base/theme/tokens';
import { Icon } from '../controls/Icon';
import type { Step } from '../order/sale-state';
import { useText } from './texts';

export const List = styled.ol`
  display: flex;
  gap: ${space(3)};
  padding: 0;
  list-style: none;

  ${NARROW} {
    gap: ${space(1.5)};
    font-size: ${token.fontSizeLabel};
  }
`;

export const Item = styled.li`
  display: flex;
  flex: none;
  align-items: center;
  gap: inherit;
  color: ${token.inkSoft};

  & + & {
    flex: 1 0 auto;

    &::before {
      content: '';
      flex: 1;
      border-top: 1px solid ${token.line};
    }
  }

  > * {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }

  b {
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1px solid ${token.fieldLine};
    border-radius: 50%;
    font-size: ${token.fontSizeSmall};
    line-height: 1;
  }

  > button {
    color: ${token.brandInk};
    cursor: pointer;
    ${forFingers('min-width: 44px; min-height: 44px; margin-block: -10px;')}
  }

  > button b {
    border-color: transparent;
    background: ${token.brandSoft};
  }

  &[aria-current] {
    color: ${token.brandInk};
    font-weight: 600;
  }

  &[aria-current] b {
    border-color: transparent;
    background: ${token.brand};
    color: ${token.onBrand};
  }

  /* Only the current step keeps its name in sight. */
  ${TINY} {
    &:not([aria-current]) > * {
      gap: 0;
      min-width: 24px;
      font-size: 0;
    }

    &:not([aria-current]) > button {
      justify-content: center;
      min-width: 44px;
      margin-inline: -10px;
    }
  }
`;

interface StepListProps {
  steps: Step[];
  current: Step;
  onGoBack: (step: Step) => void;
}

export function StepList({ steps, current, onGoBack }: StepListProps) {
  const t = useText();
  return (
    <List aria-label={t('steps')}>
      {steps.map((step, at) => (
        <Item key={step} aria-current={step === current ? 'step' : undefined}>
          {at < steps.indexOf(current) ? (
            <button type="button" onClick={() => onGoBack(step)}>
              <b aria-hidden>
                <Icon of={Check} />
              </b>
              {t(step)}
            </button>
          ) : (
            <span>
              <b aria-hidden>{at + 1}</b>
              {t(step)}
            </span>
          )}
        </Item>
      ))}
    </List>
  );
}
