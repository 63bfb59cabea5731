/** What sitebuild/sandbox.py fills in. */

declare const SANDBOX: {
  /** The frame's whole document. */
  frame: string;
  /** The source of its worker. */
  guest: string;
  /** The address of the standard library that programs import and the engine does not. */
  library: string;
};

/** From meiro/limits.py: `memory` and `answer` in bytes, `output` in characters. */
declare const SANDBOX_LIMITS: { memory: number; answer: number; output: number };
