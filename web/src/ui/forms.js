import { describeError } from "./i18n.js";

/**
 * Why the engine refused a form. Its errors begin with the name of a link's field, and this puts
 * the form's own label in its place.
 * @param {unknown} error
 * @param {Record<string, string>} labels by the engine's names
 */
export function describeFormError(error, labels) {
  return describeError(error).replace(/^[a-z]+/, (name) => labels[name] ?? name);
}
