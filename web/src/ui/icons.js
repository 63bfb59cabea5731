/** @type {Record<string, string>} Strokes on a grid of 24 by 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.2a6 5.8 0 0 1 12 0C18 12 15 13 15 15z",
  lantern: "M9.5 5.5a2.5 2.5 0 0 1 5 0M8 6h8l1.5 4-1.5 9H8l-1.5-9zM7 21h10M12 11.5v3.5",
  minus: "M6 12h12",
  more: "M4.5 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M17.5 12a1 1 0 1 0 0-.1",
  next: "M4 12h15M13 6l6 6-6 6",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7.5 4.5v15l12-7.5z",
  plus: "M6 12h12M12 6v12",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6.5H7z",
  restart: "M4.5 13a7.6 7.6 0 1 0 2-6.2L4 9.5M4 4.5v5h5",
  route: "M5 4v7h7V6h7v10H9v4.5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 0-.1M7 17a2 2 0 1 0 0-.1",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.4-5.6-3.2-5.6 3.2 1.3-6.4L3 9.6l6.3-.7z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 19.5h14",
};

/** @param {string} shape an icon's name, or a path on the same grid */
export function icon(shape) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  const path = svg.appendChild(document.createElementNS(namespace, "path"));
  path.setAttribute("d", ICONS[shape] ?? shape);
  return svg;
}
