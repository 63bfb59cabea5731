// The address bar. Links are opaque here: only the engine reads or writes their fields.

/**
 * Open a link as a new step in the history, or open it afresh if it is the current one.
 * @param {string} link
 */
export function navigate(link) {
  if (link === location.hash) reopen();
  else location.hash = link;
}

/** Mount the current link again. */
export function reopen() {
  dispatchEvent(new Event("reopen"));
}

/**
 * The whole address of a link, to give to someone else.
 * @param {string} link
 */
export function fullAddress(link) {
  return location.origin + location.pathname + link;
}
