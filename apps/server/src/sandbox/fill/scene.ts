import type { Dice } from './dice';
import type { Stage } from './stage';

/** What one piece of business, and all that follows from it, is played with. */
export interface Scene {
  stage: Stage;
  dice: Dice;
  /** In the working hours of that many days on. What would be after today does not happen. */
  later: (days: number, act: () => Promise<unknown>) => void;
  /** By account: the fen that made-up transfers have left in it. Nothing else is spent. */
  funds: Map<string, number>;
}

export type Act = (scene: Scene) => Promise<unknown>;
