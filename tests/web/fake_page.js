// Loads the client as a script tag would, into a page whose ticks, clock and socket the test controls.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers";
import vm from "node:vm";

export const clientFolder = new URL("../../core/clients/web/", import.meta.url);
const client = new vm.Script(readFileSync(new URL("stepscope.js", clientFolder), "utf8"));

/** The KEY=VALUE words of a line, as numbers. */
export const valuesOf = (line) =>
  Object.fromEntries([...line.matchAll(/(\w+)=(\S+)/g)].map(([, key, value]) => [key, Number(value)]));

export class FakePage {
  now = 1000;
  sockets = [];
  /** Every line that the page has sent. */
  sent = [];
  errors = [];
  warnings = [];
  timers = [];
  #callbacks = new Map();
  #lastId = 0;

  constructor(search = "?stepscope=127.0.0.1:5000/token") {
    const page = this;
    const events = new EventTarget();
    this.leave = () => events.dispatchEvent(new Event("pagehide"));
    this.browsersRequest = (callback) => this.#callbacks.set(++this.#lastId, callback) && this.#lastId;
    this.window = vm.createContext({
      URLSearchParams,
      crypto: { getRandomValues: (array) => array.fill(7) },
      location: { search },
      navigator: { userAgent: "Test" },
      document: Object.assign(new EventTarget(), { title: "A page", hidden: false }),
      console: { error: (error) => this.errors.push(error.message), warn: (text) => this.warnings.push(text) },
      reportError: (error) => this.errors.push(error.message),
      performance: { now: () => this.now },
      PerformanceObserver: { supportedEntryTypes: [] },
      addEventListener: events.addEventListener.bind(events),
      setTimeout: (callback) => this.timers.push(callback),
      requestAnimationFrame: this.browsersRequest,
      cancelAnimationFrame: (id) => this.#callbacks.delete(id),
      WebSocket: class {
        static OPEN = 1;
        readyState = 0;
        bufferedAmount = 0;
        constructor(url) {
          this.url = url;
          page.sockets.push(this);
        }
        send(text) {
          page.sent.push(...text.split("\n").slice(0, -1));
        }
        close() {
          this.readyState = 3;
          this.onclose();
        }
      },
    });
    client.runInContext(this.window);
    this.api = this.window.Stepscope;
  }

  get socket() {
    return this.sockets.at(-1);
  }

  accept() {
    this.socket.readyState = 1;
    this.socket.onopen();
    this.receive("ok 1\nwant zones");
    return this;
  }

  /** Closes the socket, and lets the page try again. */
  async hangUp() {
    this.socket.close();
    await new Promise((resolve) => setImmediate(resolve));
    this.timers.pop()();
  }

  receive(line) {
    this.socket.onmessage({ data: `${line}\n` });
  }

  lines(verb) {
    return this.sent.filter((line) => line.startsWith(`${verb} `));
  }

  get frames() {
    return this.lines("frame").map(valuesOf);
  }

  tick(count = 1, milliseconds = 1000 / 60) {
    for (let i = 0; i < count; ++i) {
      const stamp = (this.now += milliseconds);
      for (const [id, callback] of [...this.#callbacks]) if (this.#callbacks.delete(id)) callback(stamp);
    }
  }

  /** As a browser does, it lets the code that awaits a callback run before the next one. */
  async tickAwaited() {
    const stamp = (this.now += 1000 / 60);
    for (const [id, callback] of [...this.#callbacks]) {
      if (this.#callbacks.delete(id)) callback(stamp);
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  hideFor(milliseconds) {
    for (const hidden of [true, false]) {
      this.window.document.hidden = hidden;
      this.window.document.dispatchEvent(new Event("visibilitychange"));
      this.now += hidden ? milliseconds : 0;
    }
  }

  /** Starts a chain of callbacks, as a page's own loop is, and returns its count of calls. */
  animate(work = () => {}) {
    const count = { calls: 0 };
    const draw = () => {
      this.window.requestAnimationFrame(draw);
      ++count.calls;
      work();
    };
    this.window.requestAnimationFrame(draw);
    return count;
  }
}
