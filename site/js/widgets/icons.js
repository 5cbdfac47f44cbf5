// Line icons on a 24-unit square.

/** @type {Record<string, string>} */
const ICONS = {
  back: "M18 5v14l-9-7zM6 5v14",
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  chair: "M7 12V4h10v8M5 12h14v4H5zM7 16v5M17 16v5",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cut: "M7 4l9 12M17 4L8 16M9 18a2.5 2.5 0 1 1 0-.1M20 18a2.5 2.5 0 1 1 0-.1",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  dig: "M4 20L15 9M8 4c6 0 12 6 12 12-3-5-7-9-12-12z",
  door: "M6 21V3h12v18M3 21h18M14.5 12.5h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  end: "M4 6v12l7-6zM11 6v12l7-6zM20 6v12",
  eraser: "M9 19l-5-5L14 4l7 7-8 8zM8 10l7 7M9 19h11",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM15 12a3 3 0 1 1 0-.1",
  "eye-off": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM15 12a3 3 0 1 1 0-.1M4 20L20 4",
  fit: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M14.5 11.5a3 3 0 1 1 0-.1M13.7 13.7L16 16",
  flag: "M6 21V4h12l-3 4 3 4H6",
  "flip-x": "M12 3v18M8 7v10H3zM16 7v10h5z",
  "flip-y": "M3 12h18M7 8h10V3zM7 16h10v5z",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M18 12a6 6 0 1 1 0-.1",
  hash: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  key: "M11 12a4 4 0 1 1 0-.1M11 12h10v4M17 12v3",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  label: "M5 7V4h14v3M12 4v16M9 20h6",
  link: "M9 15l6-6M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  next: "M9 6l6 6-6 6",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  party: "M15 7a3 3 0 1 1 0-.1M5 21c0-10 14-10 14 0z",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8z",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  pillar: "M5 4h14M5 20h14M8 4v16M12 8v8M16 4v16",
  play: "M7 5v14l12-7z",
  previous: "M15 6l-6 6 6 6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  room: "M4 4h16v16H4zM12 9v6M9 12h6",
  rotate: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  search: "M17 10.5a6.5 6.5 0 1 1 0-.1M15.5 15.5L21 21",
  select: "M4 7V4h3M10 4h4M17 4h3v3M20 10v4M20 17v3h-3M14 20h-4M7 20H4v-3M4 14v-4",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  split:
    "M9.5 8a2.5 2.5 0 1 1 0-.1M2 19c0-8 10-8 10 0zM19.5 8a2.5 2.5 0 1 1 0-.1M14 13c4-1 8 1 8 6h-7",
  stairs: "M3 20h5v-5h5v-5h4V5h4",
  step: "M6 5v14l9-7zM18 5v14",
  stop: "M6 6h12v12H6z",
  trap: "M12 4l9 16H3zM12 10v4M12 17h.1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  water: "M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0",
  "zoom-in": "M12 5v14M5 12h14",
  "zoom-out": "M5 12h14",
};
const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  path.setAttribute("d", ICONS[name] ?? "");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.append(path);
  return svg;
}
