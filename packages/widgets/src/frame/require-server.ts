import type { ElementProps } from '../link';
import { Misuse } from './Boundary';

export function requireServer({ state, apiBase = state.home }: ElementProps): void {
  if (!apiBase)
    throw new Misuse(
      'Set the api-base attribute to the broker’s server, such as https://broker.example.',
    );
}
