// What the page may ask of the engine. `meiro/calls` is written from the Python's annotations.
import type { Calls } from "meiro/calls";

/** "module.function", of `meiro/bridge/`. */
export type CallName = keyof Calls;
export type Keywords<Name extends CallName> = Calls[Name]["keywords"];
export type Reply<Name extends CallName> = Calls[Name]["reply"];

type NeedingNothing = {
  [Name in CallName]: Record<never, never> extends Keywords<Name> ? Name : never;
}[CallName];

/** A function that makes a call. The keywords may be left out only if the call needs none. */
export interface Caller {
  <Name extends NeedingNothing>(name: Name): Promise<Reply<Name>>;
  <Name extends CallName>(name: Name, keywords: Keywords<Name>): Promise<Reply<Name>>;
}
