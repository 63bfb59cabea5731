// What the page may ask of the engine. `meiro/calls` is written from the Python's annotations.
import type { Calls } from "meiro/calls";

/** "module.function", of `meiro/bridge/`. */
export type CallName = keyof Calls;
export type Keywords<Name extends CallName> = Calls[Name]["keywords"];
export type Reply<Name extends CallName> = Calls[Name]["reply"];

/** A function that makes a call. The keywords may be left out only if the call needs none. */
export type Caller = <Name extends CallName>(
  name: Name,
  ...keywords: Record<string, never> extends Keywords<Name> ? [Keywords<Name>?] : [Keywords<Name>]
) => Promise<Reply<Name>>;
