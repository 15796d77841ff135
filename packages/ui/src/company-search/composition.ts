import type { KeyboardEvent } from 'react';

/** Safari ends a composition before the keydown that ended it, which only its code 229 gives away. */
export const isForInputMethod = ({ nativeEvent }: KeyboardEvent) =>
  nativeEvent.isComposing || nativeEvent.keyCode === 229;
