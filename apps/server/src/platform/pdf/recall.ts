const KEPT_MS = 10 * 60_000;

/**
 * Saves the next document the work that this one did, since most of their words are the same. Some
 * are people's names, so all is forgotten every ten minutes, and whenever there are `most` keys.
 */
export function recalling<Value, Key = string>(
  most: number,
): (key: Key, workOut: () => Value) => Value {
  const known = new Map<Key, Value>();
  setInterval(() => known.clear(), KEPT_MS).unref();
  return (key, workOut) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      known.set(key, (value = workOut()));
    }
    return value;
  };
}
