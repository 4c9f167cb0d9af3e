// `Map.groupBy` came to browsers only in 2024, and a school's tablets may be older.

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: NoInfer<Item>) => Key} keyOf
 * @returns {Map<Key, Item[]>}
 */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
