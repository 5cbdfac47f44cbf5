// Runs ahead of the page's own scripts, and lets a test wait for what the page does not show.
window.watching = (() => {
  const frame = () => new Promise(requestAnimationFrame);

  // The clipboard is the whole browser's, so it may hold what an earlier test copied.
  let copied = false;
  const forget = () => {
    copied = false;
  };
  addEventListener("click", forget, { capture: true });
  for (const name of navigator.clipboard ? ["write", "writeText"] : []) {
    const write = Clipboard.prototype[name];
    Clipboard.prototype[name] = async function (content) {
      await write.call(this, content);
      copied = true;
    };
  }

  // The request that the toy's Python is working on. Its answer says if the board is still changing.
  let request;
  let opening = false; // An answer has no link while its board is being opened.
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.command === "exchange" && !message.argument.text.includes('"toy":"searcher"')) {
      const { promise, resolve } = Promise.withResolvers();
      request = promise;
      const finish = (changing) => {
        if (request === promise) request = undefined;
        resolve(changing);
      };
      const hear = ({ data: { id, result } }) => {
        if (id !== message.id) return;
        this.removeEventListener("message", hear);
        opening = result?.text.includes('"link": ') === false;
        finish(result?.text.includes('"changing": true'));
      };
      this.addEventListener("message", hear);
      this.finish = finish;
    }
    postMessage.call(this, message, ...rest);
  };
  Worker.prototype.terminate = function () {
    this.finish?.(false);
    terminate.call(this);
  };

  return {
    /** The page's state, once it has one. A board that is slow to open is "ready" before it has. */
    state() {
      const { state } = document.documentElement.dataset;
      return state === "loading" || (state === "ready" && opening) ? "" : state;
    },

    /** Whether this page has finished a copy since the last click. */
    hasCopied: () => copied,

    /**
     * Wait until all input so far is answered and drawn. Input may be queued behind one request,
     * and a toy that is playing never stops asking, so two answers are waited for at most.
     */
    async answered() {
      await frame();
      for (let answers = 0; request && answers < 2; await frame()) {
        answers = (await request) ? 0 : answers + 1;
      }
    },
  };
})();
