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
 * A place for what a mode must still have when it is mounted again for a new language or a new
 * worker, and should forget once the player moves on.
 * @template Value
 * @returns {{value: Value | null}}
 */
export function keptUntilLinkChanges() {
  const kept = { value: null };
  addEventListener("hashchange", () => {
    kept.value = null;
  });
  return kept;
}

/**
 * The whole address of a link, to give to someone else.
 * @param {string} link
 */
export function fullAddress(link) {
  return location.origin + location.pathname + link;
}
