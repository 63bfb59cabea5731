// Elements are built from nodes and never from HTML text, so a user's text stays text.
import { icon } from "./icons.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element. An attribute that is a function listens (`onclick`); false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * Replace an element's children.
 * @template {Element} Parent
 * @param {Parent} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const shown = children.filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * An element of the page's fixed frame.
 * @param {string} selector
 */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: string, kind?: "primary" | "quiet", iconOnly?: boolean, key?: string}} [look]
 *   `icon` is a name from icons.js or a path on its grid; `key` is a shortcut to advertise.
 */
export function button(label, onclick, { icon: shape, kind, iconOnly, key } = {}) {
  const attributes = {
    type: "button",
    class: ["button", kind, iconOnly && "icon-only"].filter(Boolean).join(" "),
    "aria-label": iconOnly && label,
    title: key ? `${label} (${key})` : iconOnly && label,
    "data-shortcut": key,
    onclick,
  };
  return el("button", attributes, shape && icon(shape), !iconOnly && el("span", {}, label));
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  // Without this, a select's name would take in the text of its options.
  control.setAttribute("aria-label", label);
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/**
 * @template {string} Value
 * @param {Iterable<readonly [Value, string]>} options each a value and its label
 * @param {string} chosen
 * @param {(value: Value) => unknown} [onChange]
 */
export function select(options, chosen, onChange) {
  const items = [...options].map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", { onchange: (event) => onChange?.(event.target.value) }, ...items);
}

/**
 * Options, as `select` takes them.
 * @template {string} Value
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} title
 * @returns {[Value, string][]}
 */
export const titled = (values, title) => values.map((value) => [value, title(value)]);

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function checkbox(label, checked, onChange) {
  const box = el("input", {
    type: "checkbox",
    checked,
    onchange: (e) => onChange(e.target.checked),
  });
  return el("label", { class: "tick" }, box, label);
}

/**
 * A row of labelled numbers. Each value is found by its name, as `[data-figure=name]` too.
 * @template {string} Name
 * @param {Record<Name, string>} labels
 */
export function figures(labels) {
  const element = el("dl", { class: "figures" });
  const values = /** @type {Record<Name, HTMLElement>} */ ({});
  for (const name of /** @type {Name[]} */ (Object.keys(labels))) {
    values[name] = el("dd", { "data-figure": name });
    element.append(el("div", {}, el("dt", {}, labels[name]), values[name]));
  }
  return { element, values };
}
