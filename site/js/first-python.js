// Starts Python ahead of the rest of the page, which then arrives while Python is starting.

import { Python } from "./python.js";
import { fetchPart } from "./runtime.js";

// On a slow connection the rest of the page cannot wait for Python, as it shows the progress.
const HEAD_START_MS = 300;

export const firstPython = new Python();
// The toy that opens asks again, and reports any failure.
firstPython.prepare(["core"]).catch(() => {});

const loadRest = () => dispatchEvent(new Event("gridarium-python-begun"));
fetchPart("core").then(loadRest, loadRest);
setTimeout(loadRest, HEAD_START_MS);
