// The shelf's list of texts that another took the place of: earlier drafts, tables and class lists.

import { byId, element } from "../dom.js";
import { unpack } from "../packing.js";
import { recordsIn, recordsLoaded } from "../records.js";
import { download } from "../services.js";
import { EARLIER } from "./merging.js";

export async function showSetAside() {
  await recordsLoaded;
  const rows = Object.entries(recordsIn(EARLIER)).map(([key, text]) => {
    const [, name, time] = /^(.*)\/(\d+)/s.exec(key) ?? ["", key, "0"];
    const file = name.replaceAll("/", "-");
    const onclick = async () => {
      // Rule files are the one kind of writing that is stored packed.
      if (name.startsWith("life/rule/")) download(`${file}.rule`, await unpack(text, Infinity));
      else download(`${file}.txt`, text);
    };
    const when = new Date(Number(time) / 1000).toLocaleString("en-GB");
    return element("li", {}, element("button", { type: "button", onclick }, `${file}, ${when}`));
  });
  byId("set-aside").hidden = !rows.length;
  byId("set-aside-list").replaceChildren(...rows);
}
