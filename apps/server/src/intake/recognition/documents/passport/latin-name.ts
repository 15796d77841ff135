import { fit, LETTERS } from '../../text/codes';
import { editDistance } from '../../text/edit-distance';
import { matchesIn, type Line } from '../../text/line';
import { confirmed, doubted, readingOf, type Reading } from '../../text/reading';
import { NAME_SIGNS, type MachineZone } from './machine-zone';

/** The kind of document and the state that issued it come before the name. */
const NAME_START = 5;
/** The fillers after the given names, which the model may take for a run of one letter. */
const NAME_END = /<<<|(?<=<<.+)<<|<*([A-Z])\1{3}|<*$/;
const LATIN_WORDS = /[\p{Script=Latin}0][\p{Script=Latin}0,.'-]*/gu;

const lettersOf = (text: string) => text.normalize('NFD').replace(/[^A-Z]/g, '');

/** The machine zone spells Ä, Ö and Ü as AE, OE and UE, and the Ü of pinyin as YU or V. */
const withoutUmlauts = (letters: string) =>
  letters.replace(/(?<=[AOU])E/g, '').replace(/(?<=[LN])(?:YU|V)/g, 'U');

function codedName({ names }: MachineZone): Reading & { hasGivenName: boolean } {
  const signs = names.slice(NAME_START);
  const end = fit(signs, [NAME_SIGNS]).value.search(NAME_END);
  const { value, confidence } = fit(signs.slice(0, end), [NAME_SIGNS]);
  return {
    value: value.replace(/<+/g, ' ').trim(),
    confidence,
    hasGivenName: value.includes('<<'),
  };
}

/** Every run of Latin letters, and every pair of them, as a surname and given names would be. */
function printedNames(printed: Line[]): Reading[] {
  const runs = printed
    .flatMap((line) => matchesIn(line, LATIN_WORDS))
    .map((glyphs) => glyphs.filter(({ text }) => !/[,.'-]/.test(text)))
    .map((glyphs) => readingOf(glyphs, lettersOf(fit(glyphs, [LETTERS + 'ÄÖÜÉÈÁÀÍÓÚ']).value)));
  const pairs = runs.flatMap((surname, at) =>
    runs.slice(at + 1).map((given) => ({
      value: `${surname.value} ${given.value}`,
      confidence: Math.min(surname.confidence, given.confidence),
    })),
  );
  return [...runs, ...pairs];
}

/** Printed spaces are lost in reading, so they are put back where the machine zone has them. */
function spacedLike(letters: string, [word = '', ...rest]: string[]): string {
  if (rest.length === 0) return letters;
  const costs = Array.from(
    letters,
    (_, cut) =>
      editDistance(word, letters.slice(0, cut)) + editDistance(rest.join(''), letters.slice(cut)),
  );
  const cut = costs.indexOf(Math.min(...costs));
  return `${letters.slice(0, cut)} ${spacedLike(letters.slice(cut), rest)}`.trim();
}

/** The name has no check digit, so it is sure only when both zones have it. */
export function latinName(zone: MachineZone): Reading {
  const coded = codedName(zone);
  const letters = withoutUmlauts(lettersOf(coded.value));
  const [closest] = printedNames(zone.heading)
    .map((name) => ({ name, slips: editDistance(withoutUmlauts(lettersOf(name.value)), letters) }))
    .sort((a, b) => a.slips - b.slips);
  if (!closest || closest.slips > letters.length / 3) return doubted(coded);
  if (closest.slips === 0 && coded.hasGivenName) return confirmed(coded.value);

  const { value, confidence } = closest.name;
  if (coded.confidence > confidence) return doubted(coded);
  return doubted({ value: spacedLike(lettersOf(value), coded.value.split(' ')), confidence });
}
