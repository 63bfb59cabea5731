// The ways that things leave the page and come into it.
import { fullAddress } from "./address.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { tell } from "./messages.js";
import { t } from "./words.js";

/**
 * Pass a link on: by the share sheet on a phone, else by the clipboard, else by showing it.
 * Call it straight from a click, because browsers allow the first two only then.
 * @param {string} link
 * @param {string} [text] to go before the link
 */
export async function share(link, text) {
  const url = fullAddress(link);
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return;
    }
  }
  const whole = text ? `${text}\n${url}` : url;
  try {
    await navigator.clipboard.writeText(whole);
    tell(t(text ? "copied" : "linkCopied"));
  } catch {
    const box = el("textarea", { rows: 5, readonly: true, "aria-label": t("copyThis") }, whole);
    openDialog(t("copyThis"), [box]);
    box.select();
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} [accept] as for `<input type="file">`
 * @returns {Promise<File | undefined>}
 */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const input = el("input", { type: "file", accept });
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}
