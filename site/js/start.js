// A classic script in old syntax, because it has to run where the modules cannot, and say why.
{
  // On a slow connection the rest of the page cannot wait for Python, as it shows the progress.
  const HEAD_START_MS = 300;
  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const find = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} message */
  const fail = (message) => {
    root.dataset.state = "failed";
    find("loading-message").textContent = message;
    find("retry").onclick = () => location.reload();
  };

  const incomplete = () => fail("Part of the page did not arrive. Check your connection.");

  /**
   * @param {string} name A module beside this script.
   * @param {() => void} loaded
   */
  const load = (name, loaded) => {
    const module = document.createElement("script");
    module.type = "module";
    module.src = new URL(name, script.src).href;
    module.onerror = incomplete;
    module.onload = loaded;
    document.head.append(module);
  };

  // Pyodide needs WebAssembly exceptions; the page needs the rest. Together these tell the oldest
  // browsers that the manual names from those before them.
  const isRecent = () =>
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    typeof OffscreenCanvas === "function" &&
    typeof CompressionStream === "function" &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))");

  find("unstarted").remove();
  // On the way to a toy, the home page is neither drawn nor fetched.
  if (/^#\/?\w/.test(location.hash)) root.dataset.route = "";

  if (location.protocol === "file:") {
    fail(
      "Browsers do not start Python in a page opened as a file. Run “gridarium serve” or “python -m http.server” in this folder, and open the address that it prints.",
    );
  } else if (!isRecent()) {
    fail("This browser is too old to run Python. Try a current Chrome, Edge, Firefox or Safari.");
  } else {
    new Promise((resolve) => {
      addEventListener("gridarium-python-begun", resolve);
      load("first-python.js", () => setTimeout(resolve, HEAD_START_MS));
    }).then(() => {
      document.head.append(/** @type {HTMLTemplateElement} */ (find("later-modules")).content);
      load("main.js", () => "started" in root.dataset || incomplete());
    });
  }
}
