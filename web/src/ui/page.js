/**
 * What a mode is given.
 * @typedef {object} Page
 * @property {HTMLElement} root an empty element to fill; it takes all the room under the bar
 * @property {string} address the link that was opened, to hand to the engine unread
 * @property {AbortSignal} signal aborts when the mode is left: tie every listener and timer to it
 * @property {(link: string) => void} setLink put the complete link in the address bar
 * @property {(state: "ready" | "won" | "lost") => void} setState
 * @property {import("../engine/calls.js").Caller} call
 *   a quick engine call, which rejects with an AbortError if the mode has been left
 * @property {import("../engine/calls.js").Caller} work
 *   the same for a call that may be long, with a progress bar and a way to cancel
 */

export {};
