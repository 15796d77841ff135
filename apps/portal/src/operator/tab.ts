import type { Desk } from '@baodan/api-client';

export interface TabProps {
  desk: Desk;
  /** Says that it was done, and reads the desk afresh. */
  onDone: () => void;
}
