// VS Code's messages between host and page carry JSON and typed arrays, but no bigints. These cross as tagged text.

function mapDeep(value: unknown, replace: (value: unknown) => unknown): unknown {
  const replaced = replace(value);
  if (replaced !== value) return replaced;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => mapDeep(item, replace));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapDeep(item, replace)]));
}

export function toWire(message: unknown): unknown {
  return mapDeep(message, (value) => (typeof value === 'bigint' ? { bigint: value.toString() } : value));
}

export function fromWire(message: unknown): unknown {
  return mapDeep(message, (value) =>
    typeof value === 'object' && value !== null && 'bigint' in value ? BigInt(String(value.bigint)) : value,
  );
}
