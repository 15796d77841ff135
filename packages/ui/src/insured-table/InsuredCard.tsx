import {
  cleanIdNumber,
  cleanPinyin,
  cleanTraveller,
  isPassport,
  RELATIONSHIP,
  RELATIONSHIPS,
  type FieldProblems,
  type PersonLimits,
  type Traveller,
} from '@baodan/validators';
import { useId } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { FieldGrid, Section, Spread, Tag } from '../controls/layout';
import { SelectField } from '../controls/SelectField';
import { TextField } from '../controls/TextField';
import { useFieldMessages } from '../order/use-field-messages';
import { bindText } from '../people/binding';
import { IdentityFields } from '../people/IdentityFields';
import { space } from '../theme/tokens';
import { useText } from './texts';

const Heading = styled.h3`
  display: flex;
  align-items: center;
  gap: ${space(2)};
  font-size: 14px;
  font-weight: 700;
`;

interface InsuredCardProps {
  at: number;
  person: Traveller;
  problems: FieldProblems<Traveller>;
  limits: PersonLimits;
  bandName: string | undefined;
  needsPassport: boolean;
  /** This row is the holder, whose identity is typed in the holder's form. */
  followsHolder: boolean;
  /** Another row is the holder. */
  selfIsTaken: boolean;
  onChange: (changes: Partial<Traveller>) => void;
  onRemove: () => void;
}

export function InsuredCard({ at, person, problems, limits, ...props }: InsuredCardProps) {
  const t = useText();
  const titleId = useId();
  const messages = useFieldMessages(`insured[${at}]`, problems);
  const form = { value: person, change: props.onChange, messages };
  const relationships = RELATIONSHIPS.filter(
    ({ value }) => value !== RELATIONSHIP.self || !props.selfIsTaken,
  );
  // The holder's row has no identity fields, so what is wrong with those is said here.
  const relationshipNote = props.followsHolder
    ? [messages.of('birthDate'), messages.of('idNumber')].find(({ error }) => error)
    : undefined;

  return (
    <Section role="group" aria-labelledby={titleId} $gap={3}>
      <Spread>
        <Heading>
          <span id={titleId}>{t('person', { number: at + 1 })}</span>
          {props.bandName && <Tag>{props.bandName}</Tag>}
        </Heading>
        <Button
          look="link"
          aria-label={t('removePerson', { number: at + 1 })}
          onClick={props.onRemove}
        >
          {t('remove')}
        </Button>
      </Spread>
      <FieldGrid>
        <SelectField
          label={t('relationship')}
          hint={props.followsHolder && t('sameAsHolder')}
          {...(relationshipNote ?? messages.of('relationship'))}
          options={relationships}
          value={person.relationship}
          onChange={(relationship) => props.onChange({ relationship })}
        />
        {!props.followsHolder && (
          <IdentityFields
            form={form}
            today={limits.today}
            idTypes={limits.idTypes}
            clearedCode="insured.idInvalid"
          />
        )}
        <TextField
          label={t('pinyin')}
          hint={t('pinyinHint')}
          autoCapitalize="characters"
          placeholder={cleanTraveller(person).pinyin}
          {...bindText(form, 'pinyin', cleanPinyin)}
        />
        {!isPassport(person.idType) && (
          <TextField
            label={t('passportNumber')}
            hint={t(props.needsPassport ? 'passportNeeded' : 'passportOptional')}
            autoCapitalize="characters"
            {...bindText(form, 'passportNumber', cleanIdNumber)}
          />
        )}
      </FieldGrid>
    </Section>
  );
}
