import { createHash } from 'node:crypto';
import { LeftOut } from './left-out';

export type Dice = ReturnType<typeof diceFor>;

/** The same name always gives the same throws. */
export function diceFor(name: string) {
  let throws = 0;
  const fraction = () =>
    createHash('sha256').update(`${name} ${throws++}`).digest().readUInt32BE() / 2 ** 32;

  function at<Item>(items: readonly Item[], place: number): Item {
    const item = items[Math.floor(place * items.length)];
    if (item === undefined) throw new LeftOut('There is nothing on sale that would do.');
    return item;
  }

  return {
    fraction,
    chance: (percent: number) => fraction() * 100 < percent,
    /** Both ends included. */
    between: (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1)),
    pick: <Item>(items: readonly Item[]) => at(items, fraction()),
    /** The earlier in the list, the likelier. */
    favour: <Item>(items: readonly Item[]) => at(items, fraction() ** 2),
  };
}
