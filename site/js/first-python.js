// Starts Python ahead of the rest of the page, which then arrives while Python is starting.

import { Python, partsFor } from "./python.js";
import { fetchPart } from "./runtime.js";

export const firstPython = new Python();
// The toy that opens asks again, and reports any failure.
firstPython.prepare(partsFor(/^#\/?(\w*)/.exec(location.hash)?.[1] ?? "")).catch(() => {});

const announce = () => dispatchEvent(new Event("gridarium-python-begun"));
fetchPart("core").then(announce, announce);
