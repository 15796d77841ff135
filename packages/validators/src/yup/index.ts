import { object, string, ValidationError, type ObjectSchema, type TestConfig } from 'yup';
import { messageFor, type Language } from '../messages';
import { checkHolder, type Holder } from '../people/holder';
import type { PersonLimits } from '../people/person';
import type { Problem } from '../problem';

interface Wording {
  /** Chinese unless given. */
  language?: Language;
}

const text = () => string().default('');

/** Runs a form's rule and reports each error on its field, with the problem's code as its `type`. */
function rule<Form>(
  check: (form: Form) => Record<string, Problem | undefined>,
  { language = 'zh-cn' }: Wording,
): TestConfig<Form> {
  return {
    name: 'rules',
    test(form, context) {
      const errors = Object.entries(check(form)).flatMap(([field, problem]) =>
        problem?.severity === 'error'
          ? context.createError({
              path: context.path ? `${context.path}.${field}` : field,
              type: problem.code,
              message: () => messageFor(problem, language),
            })
          : [],
      );
      return errors.length === 0 || new ValidationError(errors);
    },
  };
}

export function holderSchema(options: PersonLimits & Wording): ObjectSchema<Holder> {
  return object({
    name: text(),
    idType: text(),
    idNumber: text(),
    birthDate: text(),
    gender: text(),
    mobile: text(),
    email: text(),
  }).test(rule((holder) => checkHolder(holder, options), options));
}
