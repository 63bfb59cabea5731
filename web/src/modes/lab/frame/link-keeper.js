import { warn } from "../../../ui/messages.js";
import { share } from "../../../ui/share.js";
import { latestOf } from "./memory.js";
import { t } from "./words.js";

/** Safari refuses more than 100 changes of address in 30 seconds, which scrubbing would make. */
const SPACING_MS = 350;
const ADDRESSES_KEPT = 3;

/** Keeps the address at the problem's link, with the speed and, when paused, the step. */
export class LinkKeeper {
  #page;
  #playback;
  #latest;
  /** @type {string[]} */
  #addresses = [];
  #problem = "";
  #shareable = true;
  #written = { key: "", link: "" };
  #waiting = false;

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {import("./playback.js").Playback} playback
   * @param {string} view
   */
  constructor(page, playback, view) {
    this.#latest = latestOf(view);
    this.#page = page;
    this.#playback = playback;
    playback.addEventListener("change", () => this.#catchUp());
  }

  /**
   * @param {string} link
   * @param {boolean} [shareable]
   */
  keep(link, shareable = this.#shareable) {
    // The first link goes in at once, so that a seed drawn at random is there when the view is.
    if (!this.#problem && this.#playback.playing) this.#page.setLink(link);
    [this.#problem, this.#shareable] = [link, shareable];
    this.#note(link, location.hash);
    this.#catchUp();
  }

  async share() {
    if (!this.#shareable) return warn(t("tooLarge"), { signal: this.#page.signal });
    // Safari lets only the click itself share, so do not wait unless the link is out of date.
    if (this.#isStale()) await this.#write();
    await share(this.#written.link);
  }

  #state() {
    const { step, playing, speed } = this.#playback;
    return { link: this.#problem, step: playing ? null : step, speed };
  }

  #key() {
    return Object.values(this.#state()).join(" ");
  }

  #isStale() {
    return this.#key() !== this.#written.key;
  }

  async #write() {
    const [key, state] = [this.#key(), this.#state()];
    const link = await this.#page.call("lab.link_fields.link_at", state);
    this.#written = { key, link };
    this.#page.setLink(link);
    const newest = state.link === this.#problem ? link : this.#problem;
    this.#note(newest, link);
  }

  /**
   * @param {string} link
   * @param {string} address
   */
  #note(link, address) {
    const others = this.#addresses.filter((other) => other !== address);
    this.#addresses = [...others, address].slice(-ADDRESSES_KEPT);
    this.#latest.set({ link, addresses: this.#addresses });
  }

  async #catchUp() {
    if (this.#waiting || !this.#problem) return;
    this.#waiting = true;
    try {
      while (this.#isStale() && !this.#page.signal.aborted) {
        await this.#write();
        await new Promise((resolve) => setTimeout(resolve, SPACING_MS));
      }
    } finally {
      this.#waiting = false;
    }
  }
}
