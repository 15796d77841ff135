import { quote, saveOrder } from '@baodan/api-client';
import { callSchemas } from '@baodan/api-client/schemas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInput } from './read-input';

const ODD = [undefined, null, '', 'a\0', '\ud800', 'x'.repeat(101), 'x'.repeat(1_001), 7, 1.5, -1];
const odd = fc.constantFrom(...ODD, 2 ** 60, true, '12', {}, [], [null], { constructor: 1 });

/** Mostly what a schema asks for, and now and then anything. */
function valuesFor({ type, fields, innerType, oneOf }) {
  const fitting =
    type === 'object'
      ? fc.record(Object.fromEntries(Object.entries(fields).map(([k, v]) => [k, valuesFor(v)])))
      : type === 'array'
        ? fc.array(valuesFor(innerType), { maxLength: 2 })
        : fc.constantFrom(
            ...(oneOf?.length ? oneOf : type === 'string' ? ['a', 3] : [1, undefined]),
          );
  return fc.oneof({ arbitrary: fitting, weight: 12 }, { arbitrary: odd, weight: 1 });
}

function outcomeOf(read) {
  try {
    return { input: read() };
  } catch (error) {
    return { paths: [...new Set((error.inner ?? error.reason).map(({ path }) => path))].sort() };
  }
}

test('every call’s input is read as yup alone would read it', () => {
  const counts = { input: 0, paths: 0 };
  for (const { input: schema } of callSchemas) {
    const bodies = valuesFor(schema.describe()).filter((body) => body?.constructor === Object);
    for (const body of fc.sample(bodies, { seed: 1, numRuns: 12 })) {
      const sent = JSON.parse(JSON.stringify(body));
      const ours = outcomeOf(() => readInput(schema, sent));
      expect(ours).toEqual(outcomeOf(() => schema.validateSync(sent, { abortEarly: false })));
      counts[Object.keys(ours)[0]]++;
    }
  }
  expect(Math.min(counts.input, counts.paths)).toBeGreaterThan(200);
});

function refusalOf(call, given) {
  try {
    readInput(callSchemas.find((one) => one.call === call).input, given);
  } catch (error) {
    return error.toEnvelope('en-us').content.problems;
  }
}

test('a list or text past its limit is told the limit, and its items are not read', () => {
  const salPolicy = { productCode: 'x'.repeat(1_001), destinations: Array(301).fill([]) };
  expect(refusalOf(saveOrder, { salPolicy, salInsuredList: Array(20_001).fill(1) })).toMatchObject([
    { path: 'salPolicy.productCode', message: expect.stringContaining('1000 characters') },
    { path: 'salPolicy.destinations', message: expect.stringContaining('300 items') },
    { path: 'salInsuredList', message: expect.stringContaining('20000 items') },
  ]);
});

test('reading stops at the fiftieth mistake', () => {
  const given = { productCode: 'A', salInsuredList: Array(9_999).fill(1) };
  expect(refusalOf(quote, given)).toHaveLength(50);
});
