// Pyodide avoids WebAssembly's garbage collection on iOS, where it crashes the tab. An iPad poses
// as a Mac, and Pyodide tells them apart by the touch points, which only a page can see. It looks
// as soon as it is imported, before any message can arrive, so they come in the worker's name.

const [, touchPoints] = self.name.match(/(\d+) touch points/) ?? [];
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(touchPoints ?? 0) });

export {};
