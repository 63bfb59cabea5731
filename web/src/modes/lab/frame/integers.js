/**
 * @template Fields
 * @typedef {{[Name in keyof Fields]: Fields[Name] extends Uint8Array ? Int32Array : Fields[Name]}} WithIntegers
 */

/**
 * A reply's `array("i")` fields, which arrive as bytes, read as integers.
 * @template {object} Fields
 * @param {Fields} fields
 * @returns {WithIntegers<Fields>}
 */
export function withIntegers(fields) {
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    value instanceof Uint8Array ? new Int32Array(value.slice().buffer) : value,
  ]);
  return Object.fromEntries(entries);
}
