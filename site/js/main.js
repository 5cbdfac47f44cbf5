// Wires the page together, and follows the address.

import { bindBackup } from "./backup.js";
import { Cabinet } from "./cabinet.js";
import { byId } from "./dom.js";
import { bindDrop, bindKeys, bindPointer } from "./input.js";
import { goOffline } from "./offline.js";
import { tell } from "./services.js";

const EMBED = /(^|&)embed(=[^&]*)?(?=&|$)/;
const root = document.documentElement;
const cabinet = new Cabinet();
const send = cabinet.send.bind(cabinet);

function route() {
  const [, path, query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const links = [...document.querySelectorAll("nav a")];
  const link = links.find((each) => each.getAttribute("href") === `#/${path}`);
  for (const each of links) each.ariaCurrent = each === link ? "page" : null;
  if (path && !link) tell("There is no toy at that address. Here are the four that there are.");
  root.dataset.route = link ? path : "home";
  byId("toy-title").textContent = link?.textContent ?? "";
  document.title = link ? `${link.textContent} · Gridarium` : "Gridarium";
  cabinet.hash = location.hash;
  cabinet.embedded = EMBED.test(query) || EMBED.test(location.search.slice(1));
  root.toggleAttribute("data-embed", cabinet.embedded);
  cabinet.open(link ? path : "", query.replace(EMBED, ""));
}

bindPointer(cabinet.stage.canvas, send);
bindKeys((key) => cabinet.stage.keys.includes(key), send);
bindDrop((event) => (cabinet.toy ? send(event) : tell("Open a toy, then drop the file on it.")));
bindBackup(() => cabinet.reopenFromStorage());
// Only now, so that storing the site does not compete with the first play.
addEventListener("gridarium-ready", goOffline, { once: true });
addEventListener("hashchange", route);
route();
root.dataset.started = "";
