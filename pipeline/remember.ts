/** The value that `known` has for this key, which is made and kept if it has none. */
export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = make();
    known.set(key, value);
  }
  return value;
}
