// All that the sandboxed frame does: start one worker, and hand it the page's line.
// It never listens to that worker, so a program has no way to a window or a document.
// The page's policy names this script by its hash.

/** @param {MessageEvent<string>} event */
self.onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  // A classic worker, because a module worker cannot be made from a blob of no origin.
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, [...ports]);
};
