// Wires the page together, and follows the address.

import { byId, isVisible } from "./dom.js";
import { bindDrop, bindKeys, bindPointer } from "./input.js";
import { onNewDay } from "./midnight.js";
import { goOffline } from "./offline.js";
import { tell } from "./services.js";
import { bindBackup } from "./shelf/backup.js";
import { bindShelf, showShelf } from "./shelf/list.js";
import { ToyHost } from "./toy-host.js";
import { recoverFocus } from "./widgets/focus.js";
import { icon } from "./widgets/icons.js";

const EMBED = /(^|&)embed(?:=([^&]*))?(?=&|$)/;
const root = document.documentElement;
const host = new ToyHost();
const send = host.send.bind(host);

function route() {
  const [, path, query = ""] = /^#?\/?([^?]*?)[/.,;:!)]*(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const links = [...document.querySelectorAll("nav a")];
  const link = links.find((each) => each.getAttribute("href") === `#/${path}`);
  for (const each of links) each.ariaCurrent = each === link ? "page" : null;
  if (path && !link) tell("There is no toy at that address. Here are the four that there are.");
  root.dataset.route = link ? path : "home";
  byId("toy-title").textContent = link?.textContent ?? "";
  document.title = link ? `${link.textContent} · Gridarium` : "Gridarium";
  const embed = EMBED.exec(query) ?? EMBED.exec(location.search.slice(1));
  host.embedded = embed !== null;
  if (embed) root.dataset.embed = embed[2] ?? "";
  else delete root.dataset.embed;
  const learning = path === "learn";
  root.toggleAttribute("data-lesson", learning && /(^|[&;])lesson=/.test(query));
  const toy = link && path !== "shelf" && (!learning || "lesson" in root.dataset) ? path : "";
  // The last visit's list would show until the new one replaces it, and take typing away with it.
  document.getElementById("learn")?.replaceChildren();
  const showLessons = async () => (await import("./learn/page.js")).show(query);
  const ids = history.state?.ids ?? [];
  host.open(toy, query.replace(EMBED, ""), ids, learning ? showLessons : undefined);
  showShelf();
}

/** @param {string} key "/" opens Find too, unless the toy has a use for it. */
const opensFind = (key) =>
  isVisible(byId("find")) && (key === "Ctrl+k" || (key === "/" && !host.stage.keys.includes(key)));

byId("find").prepend(icon("search"));
byId("find").onclick = () => host.stage.find.open();
byId("share").prepend(icon("share"));
byId("share").onclick = () => send({ type: "act", name: "share", value: null });
bindPointer(host.stage.canvas, send);
bindKeys(
  (key) => opensFind(key) || (root.dataset.embed !== "board" && host.stage.keys.includes(key)),
  (event) => (opensFind(event.key) ? host.stage.find.open() : send(event)),
);
bindDrop((event) => (host.toy ? send(event) : tell("Open a toy, then drop the file on it.")));
onNewDay(() => send({ type: "new-day" }));
bindBackup();
bindShelf();
// The site is stored only once a toy is ready, so as not to compete with the first play.
addEventListener("gridarium-ready", () => goOffline(() => host.saveAll()), { once: true });
// Two entries of the history can have one address and different documents.
addEventListener("popstate", () => host.back.absorbs() || route());
route();
// A link to another page vanishes with the page that it was on, and takes the focus with it.
addEventListener("popstate", () =>
  addEventListener("gridarium-ready", () => host.embedded || recoverFocus(), { once: true }),
);
root.dataset.started = "";
