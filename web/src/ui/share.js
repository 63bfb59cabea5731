// The ways that things leave the page and come into it.
import { fullAddress } from "./address.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { tell, warn } from "./messages.js";
import { t } from "./words.js";

const CHAT_MESSAGE_LENGTH = 2000; // Discord's limit, the lowest of the common ones

/** The browsers inside chat and social apps, and any Android WebView, as they name themselves. */
const INSIDE_APP = /FBA[NV]|Instagram|\bLine\/|MicroMessenger|KAKAOTALK|Snapchat|musical_ly|; wv\)/;

/**
 * Pass a link on: by the share sheet on a phone, else by the clipboard, else by showing it.
 * Call it straight from a click, because browsers allow the first two only then.
 * @param {string} link
 * @param {string} [text] to go before the link
 */
export async function share(link, text) {
  const url = fullAddress(link);
  const whole = text ? `${text}\n${url}` : url;
  if (whole.length > CHAT_MESSAGE_LENGTH) {
    warn(t("longLink", { length: whole.length, limit: CHAT_MESSAGE_LENGTH }), { here: true });
  }
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return;
    }
  }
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
  warnInsideApp();
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function printPage() {
  warnInsideApp();
  print();
}

/** Such a browser ignores a download or `print()`, and gives the page no sign that it has. */
function warnInsideApp() {
  if (INSIDE_APP.test(navigator.userAgent)) warn(t("insideApp"), { here: true });
}

/**
 * @param {string} [accept] as for `<input type="file">`
 * @returns {Promise<File | undefined>}
 */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const input = el("input", { type: "file", accept, hidden: true });
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    // Safari collects an input that is not in the document, even while its picker is open.
    document.body.append(input);
    input.click();
  });
}
