import { useState, type ComponentProps, type KeyboardEvent } from 'react';

/** An input's props, by which what an input method is still composing stays in it, out of reach of any rule. */
export function useComposition(
  value: string,
  onChange: (text: string) => void,
): ComponentProps<'input'> {
  const [composing, setComposing] = useState<string>();
  return {
    value: composing ?? value,
    onChange: ({ target }) => (composing === undefined ? onChange : setComposing)(target.value),
    onCompositionStart: () => setComposing(value),
    onCompositionEnd({ currentTarget }) {
      setComposing(undefined);
      onChange(currentTarget.value);
    },
  };
}

/** 229 is any key that an input method took, the Enter that ends a composition included. */
export const isForInputMethod = ({ keyCode, nativeEvent }: KeyboardEvent) =>
  keyCode === 229 || nativeEvent.isComposing;
