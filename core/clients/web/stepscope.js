// Stepscope for web pages: a game loop, and the link to the inspector. MIT licence.
// It is one file so that a script tag can load it, from file:// too. api.d.ts describes its calls.
// Inside, times are whole nanoseconds, and the arithmetic is that of the C++ loop, step for step.
(function () {
  "use strict";

  /** @typedef {import("./api").LoopSettings} LoopSettings */
  /** @typedef {import("./api").Behaviour} Behaviour */
  /** @typedef {import("./api").Callback} Callback */
  /** @typedef {Record<string, number | string>} Pairs The KEY=VALUE words of a line to the inspector. */

  const MS = 1e6;
  const SECOND = 1e9;
  const DAY = 86400 * SECOND;
  const Events = { start: 1, pause: 2, step: 4, reset: 8, cutShort: 16 };

  /** Halves go away from zero, as in C++. @param {number} value */
  const round = (value) => (value < 0 ? -Math.round(-value) : Math.round(value));
  /** @param {number} whole @param {number} divisor */
  const divide = (whole, divisor) => (whole - (whole % divisor)) / divisor;
  /** @param {number} value @param {number} least @param {number} most */
  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
  const clock = () => round(performance.now() * MS);

  // ---- The limiter ----

  /** Measures a display's period from its recent ticks, through clock noise and missed ticks. */
  class TickRate {
    period = 0;
    /** How far the period may be off, as a fraction of it. */
    uncertainty = 0;
    #intervals = new Float64Array(512);
    #seen = 0;

    /** @param {number} interval */
    observe(interval) {
      if (interval <= 0) return;
      this.#intervals[this.#seen++ % this.#intervals.length] = Math.min(interval, DAY);
      if (this.#seen >= 32 && this.#seen % 32 !== 0) return;

      const recent = this.#intervals.slice(0, this.#seen).sort();
      const typical = recent[(recent.length - 1) >> 1];
      let total = 0;
      let periods = 0;
      for (const each of recent) {
        const spanned = Math.max(1, divide(each + divide(typical, 3), typical));
        if (spanned > 4) break; // a stall, not a missed tick
        total += each;
        periods += spanned;
      }
      this.period = divide(total, periods);
      this.uncertainty = MS / total;
    }
  }

  /** Decides which of a display's ticks begin a frame. */
  class Limiter {
    ticks = new TickRate();
    #period = 0;
    #isNaive = false;
    #origin = 0;
    #framesSinceOrigin = 0;
    #lastFrame = 0;
    #lastTick = 0;

    /** @param {number} fps @param {boolean} isNaive */
    setTarget(fps, isNaive) {
      const period = fps > 0 ? SECOND / fps : 0;
      if (period === this.#period && isNaive === this.#isNaive) return;
      this.#period = period;
      this.#isNaive = isNaive;
      this.#origin = this.#lastFrame;
      this.#framesSinceOrigin = 0;
    }

    /** @param {number} now */
    restart(now) {
      this.#origin = this.#lastFrame = this.#lastTick = now;
      this.#framesSinceOrigin = 0;
    }

    /** @param {number} now @param {boolean} [isWanted] False for a tick that has nothing to draw. */
    beginsFrame(now, isWanted = true) {
      this.ticks.observe(now - this.#lastTick);
      this.#lastTick = now;
      if (!isWanted) return false;

      const deadline = this.#origin + round((this.#framesSinceOrigin + 1) * this.#period);
      const halfTick = divide(this.ticks.period, 2);
      let locked = 0;
      if (this.#period > 0 && now >= this.#lastFrame) {
        locked = this.#isNaive ? 0 : this.#lockedTicksPerFrame();
        // Taking the nearest tick, not the first late one, keeps noise away from the decision.
        const due = locked > 0 ? this.#lastFrame + locked * this.ticks.period : deadline;
        if (locked !== 1 && now < due - (this.#isNaive ? 0 : halfTick)) return false;
      }
      if (locked > 0 || this.#isNaive || Math.abs(now - deadline) >= this.#period) {
        this.#origin = now;
        this.#framesSinceOrigin = 0;
      } else {
        ++this.#framesSinceOrigin;
      }
      this.#lastFrame = now;
      return true;
    }

    /** The k for which the target counts as refresh/k, or 0. */
    #lockedTicksPerFrame() {
      if (this.ticks.period === 0) return 0;
      const ticks = this.#period / this.ticks.period;
      const whole = Math.max(round(ticks), 1);
      return Math.abs(whole / ticks - 1) > 0.005 + Math.min(this.ticks.uncertainty, 0.01) ? 0 : whole;
    }
  }

  // ---- The scheduler ----

  /** Multiplies times by a scale and carries the rounding error, so that sums stay exact. */
  class TimeScaler {
    #carry = 0;

    /** @param {number} time @param {number} factor */
    scale(time, factor) {
      const product = time * factor;
      if (factor === 1 || product === 0) return product;
      const whole = Math.floor(product);
      const rest = product - whole + TimeScaler.#roundingError(time, factor) + this.#carry;
      const rounded = Math.max(Math.floor(rest + 0.5), -whole);
      this.#carry = rest - rounded;
      return whole + rounded;
    }

    /** What `a * b` loses, by Dekker's method, for want of a fused multiply-add. @param {number} a @param {number} b */
    static #roundingError(a, b) {
      const [aHigh, bHigh] = [a, b].map((value) => value * 134217729 - (value * 134217729 - value));
      const [aLow, bLow] = [a - aHigh, b - bHigh];
      return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
    }
  }

  /** Chooses step counts that ignore timing noise. The drawn time is kept apart, as `phase`. */
  class SteadyStepper {
    #isPlaced;
    #meanStepsPerFrame = 0;
    #meanMovedBy = 0;
    #framesInMean = 0;
    #outliersInRow = 0;
    #framesSinceStep = NaN;

    /** @param {number} [phase] Left out if nothing has been drawn yet. */
    constructor(phase) {
      this.phase = phase ?? 0;
      this.#isPlaced = phase !== undefined;
    }

    /** The steps to run. @param {number} delta @param {number} remainder @param {number} step */
    advance(delta, remainder, step) {
      if (delta === 0) return 0;
      if (!this.#isPlaced) this.phase = round(step * (delta / step > 2 / 3 ? 0.25 : 0.5));
      this.#isPlaced = true;
      this.#learn(delta / step);

      // The counts that leave the remainder strictly within one step of zero.
      const owed = Math.max(remainder + delta, 0);
      const fewest = divide(owed, step);
      const most = fewest + (owed % step === 0 ? 0 : 1);
      const usual = this.#usualCount();
      const count = usual >= fewest && usual <= most ? usual : clamp(divide(this.phase + delta, step), fewest, most);

      this.phase = clamp(this.phase + delta - count * step, 0, step);
      this.#framesSinceStep = count > 0 ? 0 : this.#framesSinceStep + 1;
      return count;
    }

    /** @param {number} stepsInFrame */
    #learn(stepsInFrame) {
      const outliersOfNewRate = 4;
      const error = stepsInFrame - this.#meanStepsPerFrame;
      const reach = Math.min(this.#meanStepsPerFrame, 1);
      if (Math.abs(error) <= reach / 2) this.#outliersInRow = 0;
      else if (error > 0) this.#outliersInRow = Math.max(this.#outliersInRow, 0) + 1;
      else this.#outliersInRow = Math.min(this.#outliersInRow, 0) - 1;
      if (Math.abs(this.#outliersInRow) === outliersOfNewRate) this.#framesInMean = this.#outliersInRow = 0;

      this.#framesInMean = Math.min(this.#framesInMean + 1, 32);
      const pull = this.#framesInMean > outliersOfNewRate ? clamp(error, -reach, reach) : error;
      this.#meanStepsPerFrame += pull / this.#framesInMean;
      this.#meanMovedBy = Math.abs(pull) / this.#framesInMean;
    }

    /** NaN unless frames come at about a whole ratio to the step. */
    #usualCount() {
      const mean = this.#meanStepsPerFrame;
      const ratio = mean > 2 / 3 ? round(mean) : 1 / round(1 / mean);
      if (Math.abs(mean - ratio) > Math.max(0.125 * Math.min(ratio, 1), this.#meanMovedBy)) return NaN;
      if (ratio >= 1) return ratio;
      if (Number.isNaN(this.#framesSinceStep) || ratio * 8 < 1) return NaN;
      return this.#framesSinceStep + 1 >= round(1 / ratio) ? 1 : 0;
    }
  }

  /** The loop's arithmetic: a delta goes in, and a plan comes out under the wire's names. */
  class Scheduler {
    #step = 0;
    #remainder = 0;
    /** @type {SteadyStepper | null} */
    #steady = null;
    #kept = new TimeScaler();
    #dropped = new TimeScaler();

    /** @param {number} delta @param {LoopSettings} settings @param {number} events */
    advance(delta, settings, events) {
      const carried = this.#remainder;
      const step = round(settings.fixedTime * SECOND);
      this.#adopt(step, settings.steady);
      if (events & Events.reset) this.#remainder = 0;
      const adjusted = this.#remainder - carried;

      const scale = events & Events.pause ? 0 : settings.timeScale;
      const kept = Math.min(delta, Math.max(round((settings.maxDelta ?? Infinity) * SECOND), step));
      const update = this.#kept.scale(kept, scale);
      const due = this.#steady?.advance(update, this.#remainder, step) ?? divide(this.#remainder + update, step);
      this.#remainder += update - due * step;
      const steps = Math.min(due, settings.maxSteps ?? due);
      const singleSteps = events & Events.step ? 1 : 0;
      return {
        steps: steps + singleSteps,
        alpha: (this.#steady?.phase ?? this.#remainder) / step,
        update_ns: update,
        remainder_ns: this.#remainder,
        dropped_ns: this.#dropped.scale(delta - kept, scale) + (due - steps) * step,
        adjusted_ns: adjusted + singleSteps * step,
      };
    }

    /** @param {number} step @param {boolean} steady */
    #adopt(step, steady) {
      if (this.#step === 0 && steady) this.#steady = new SteadyStepper();
      if (this.#step !== 0 && step !== this.#step) {
        const ratio = step / this.#step;
        this.#remainder = clamp(round(this.#remainder * ratio), 1 - step, step - 1);
        this.#steady &&= new SteadyStepper(Math.min(round(this.#steady.phase * ratio), step));
      }
      this.#step = step;
      if (steady) {
        this.#steady ??= new SteadyStepper(this.#remainder);
      } else if (this.#steady) {
        this.#remainder = Math.min(this.#steady.phase, step - 1);
        this.#steady = null;
      }
    }
  }

  /** @type {Readonly<LoopSettings>} */
  const defaults = {
    targetFps: 60,
    fixedTime: 0.02,
    maxDelta: 0.333333333,
    maxSteps: null,
    timeScale: 1,
    steady: false,
    limiter: "exact",
  };

  /** @param {LoopSettings} settings */
  function validate(settings) {
    const { targetFps, fixedTime, maxDelta, maxSteps, timeScale, steady, limiter } = settings;
    /** @param {unknown} value @param {number} least @param {number} most */
    const within = (value, least, most) => typeof value === "number" && value >= least && value <= most;
    /** @param {boolean} holds @param {string} message */
    const demand = (holds, message) => {
      if (!holds) throw new RangeError(message);
    };
    for (const key of Object.keys(settings)) demand(key in defaults, `there is no setting called ${key}`);
    demand(targetFps === 0 || within(targetFps, 0.1, 10000), "target FPS must be 0 (uncapped), or from 0.1 to 10000");
    demand(within(fixedTime, 0.0001, 10), "the fixed step must be from 0.0001 to 10 seconds");
    demand(maxDelta === null || within(maxDelta, 1e-9, 86400), "max delta must be null, or above 0 and at most 86400");
    demand(maxSteps === null || (Number.isInteger(maxSteps) && maxSteps >= 1), "max steps must be null, or at least 1");
    demand(within(timeScale, 0, 100), "the time scale must be from 0 to 100");
    demand(typeof steady === "boolean", "steady must be true or false");
    demand(limiter === "exact" || limiter === "naive", 'the limiter must be "exact" or "naive"');
    return settings;
  }

  // ---- The link ----

  /**
   * What the inspector measures and tunes: a RenderLoop, or else the page's own callbacks.
   * @typedef {object} Game
   * @property {() => Pairs} settings
   * @property {(asked: Map<string, string>) => void} tune Throws RangeError, and then changes nothing.
   */

  /** @param {Pairs} pairs */
  const wordsOf = (pairs) =>
    Object.entries(pairs)
      .map(([key, value]) => `${key}=${value}`)
      .join(" ");
  /** @param {unknown} text @param {number} mostLetters */
  const oneLine = (text, mostLetters) => [...String(text).replace(/\p{Cc}/gu, " ")].slice(0, mostLetters).join("");
  /** @param {string} text */
  const numberIn = (text) => (text === "" ? NaN : Number(text));

  /** A page on this machine or its network needs no permission, whatever state the browser gives for it. */
  const NEARBY_HOST = /^[^.]*$|\.(localhost|local)$|^(127|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

  /** A blocked socket closes just as one does that nothing listens to. Only the permission tells them apart. */
  async function isLoopbackDenied() {
    try {
      if (NEARBY_HOST.test(location.hostname)) return false;
      const name = /** @type {PermissionName} */ ("loopback-network");
      return (await navigator.permissions.query({ name })).state === "denied";
    } catch {
      return false; // this browser has no such permission
    }
  }

  /** The WebSocket to the inspector. It connects again if the inspector goes away. */
  class Link {
    static threads = ["Main", "Long scripts"];
    isConnected = false;
    wantsZones = false;
    #url;
    #hello;
    /** @type {WebSocket | null} */
    #socket = null;
    #isClosed = false;
    #mayBeBlocked = true;
    #unsent = "";
    #sentSettings = "";
    #frames = 0;
    #time = 0;
    #lostZones = 0;
    /** @type {Map<string, number>} */
    #names = new Map();

    /** @param {string} address @param {string} name */
    constructor(address, name) {
      const [, host, port, token] = /^([^/]*):(\d{1,5})\/([!-~]+)$/.exec(address) ?? [];
      if (!token || !(Number(port) >= 1 && Number(port) <= 65535))
        throw new RangeError("Stepscope's address must look like 127.0.0.1:PORT/TOKEN");
      if (host !== "127.0.0.1") throw new RangeError("Stepscope connects only to 127.0.0.1");
      this.#url = `ws://127.0.0.1:${port}/`;
      const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      this.#hello = () =>
        `stepscope 1 ${token} ${oneLine(name || document.title || "Web page", 80)}\ngame id=${id} zones=1\n`;
      this.#open();
    }

    close() {
      this.#isClosed = true;
      this.#send(`bye n=${this.#frames}`);
      this.#socket?.close();
    }

    /** @param {number} now @param {number} delta @param {Pairs} details @param {Pairs} [settings] Those in force as it began. */
    frame(now, delta, details, settings = game.settings()) {
      const length = Math.min(delta, DAY);
      this.#time += length;
      ++this.#frames;
      if (!this.#hasRoom()) return; // the inspector counts the gap in the numbers
      if (wordsOf(settings) !== this.#sentSettings) this.#sendSettings("settings", settings);
      if (this.#lostZones > 0) this.#unsent += `lost zones=${this.#lostZones}\n`;
      this.#lostZones = 0;
      const times = { n: this.#frames, delta_ns: length, time_ns: this.#time, clock_ns: now };
      this.#send(`frame ${wordsOf({ ...times, ...details })}`);
    }

    /** @param {number} thread @param {string} name @param {number} begin @param {number} length */
    zone(thread, name, begin, length) {
      this.#queue(name, (id) => `zones ${thread} ${id} ${begin} ${length}`);
    }

    /** @param {string} name @param {number} value */
    counter(name, value) {
      if (Number.isFinite(value)) this.#queue(name, (id) => `counter ${id} ${clock()} ${value}`);
    }

    /** @param {string} text */
    marker(text) {
      if (this.#keepsEvent()) this.#unsent += `marker ${clock()} 0 ${oneLine(text, 255)}\n`;
    }

    /** @param {string} name @param {(id: number) => string} lineOf */
    #queue(name, lineOf) {
      if (!this.#keepsEvent(this.#names.has(name) || this.#names.size < 65536)) return;
      const id = this.#names.get(name) ?? this.#names.size;
      if (id === this.#names.size) this.#unsent += `name ${id} ${oneLine(name, 255).trim() || "Unnamed"}\n`;
      this.#names.set(name, id);
      this.#unsent += `${lineOf(id)}\n`;
    }

    #keepsEvent(hasName = true) {
      if (!this.wantsZones) return false;
      if (this.#unsent.length > 1 << 16) this.#send("");
      if (hasName && this.#hasRoom()) return true;
      ++this.#lostZones;
      return false;
    }

    /** A slow inspector must not fill the page's memory. */
    #hasRoom() {
      return this.#socket?.readyState === WebSocket.OPEN && this.#socket.bufferedAmount < 1 << 22;
    }

    /** @param {string} line */
    #send(line) {
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(this.#unsent + (line && `${line}\n`));
      this.#unsent = "";
    }

    /** @param {string} verb @param {Pairs} settings */
    #sendSettings(verb, settings) {
      this.#sentSettings = wordsOf(settings);
      this.#send(`${verb} ${this.#sentSettings}`);
    }

    #open() {
      if (this.#isClosed) return;
      const socket = (this.#socket = new WebSocket(this.#url));
      socket.onopen = () => {
        this.#mayBeBlocked = false;
        socket.send(`${this.#hello()}system browser ${oneLine(navigator.userAgent, 255)}\n`);
      };
      socket.onmessage = (message) =>
        String(message.data)
          .split(/\r?\n/)
          .forEach((line) => this.#receive(line));
      socket.onclose = () => {
        this.isConnected = this.wantsZones = false;
        this.#unsent = this.#sentSettings = "";
        this.#names.clear();
        setTimeout(() => this.#open(), 500);
        this.#warnIfBlocked();
      };
    }

    async #warnIfBlocked() {
      if (!(await isLoopbackDenied()) || !this.#mayBeBlocked) return;
      this.#mayBeBlocked = false;
      // Without HTTPS the state is always "denied", and a page cannot tell whether its host is public.
      console.warn(
        isSecureContext
          ? "Stepscope: the browser does not let this page reach 127.0.0.1. " +
              'Allow "Apps on device" in the settings for this site, and reload. ' +
              'A page in an iframe also needs allow="loopback-network" on the iframe.'
          : "Stepscope: could not reach 127.0.0.1. If Stepscope is listening, serve this page over HTTPS " +
              "or from localhost: the browser blocks a public page that has no HTTPS.",
      );
    }

    /** @param {string} line */
    #receive(line) {
      const [verb, ...words] = line.trim().split(/ +/);
      if (verb === "ok") {
        this.isConnected = true;
      } else if (verb === "want" && words.includes("zones")) {
        this.wantsZones = true;
        this.#unsent += Link.threads.map((name, id) => `thread ${id} ${name}\n`).join("");
      } else if (verb === "set" && this.isConnected) {
        try {
          game.tune(new Map(words.map((word) => [word.split("=", 1)[0], word.replace(/^[^=]*=?/, "")])));
          this.#sendSettings("applied", game.settings());
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          this.#send(`refused ${error.message}`);
        }
      }
    }
  }

  /** @type {Link | null} */
  let link = null;

  /** @type {import("./api").zone} */
  function zone(name, work) {
    if (!link?.wantsZones) return work();
    const begin = clock();
    try {
      return work();
    } finally {
      link.zone(0, name, begin, clock() - begin);
    }
  }

  // ---- The page ----

  const hasPage = typeof document !== "undefined";
  const requestTick = globalThis.requestAnimationFrame?.bind(globalThis);
  const cancelTick = globalThis.cancelAnimationFrame?.bind(globalThis);

  /** Tells whether the browser has held its ticks back, as it does for a hidden tab. */
  class Visibility {
    #wasHidden = false;
    #note = () => (this.#wasHidden ||= document.hidden);

    watch() {
      if (hasPage) document.addEventListener("visibilitychange", this.#note);
    }

    unwatch() {
      if (hasPage) document.removeEventListener("visibilitychange", this.#note);
    }

    wasHiddenSinceAsked() {
      const was = this.#wasHidden;
      this.#wasHidden = hasPage && document.hidden;
      return was;
    }
  }

  /** Stands in for `requestAnimationFrame`, so that all of a page's callbacks share one frame and one cap. */
  class PageFrames {
    /** The browser's ids for each callback that is waiting. @type {Map<number, number[]>} */
    #waiting = new Map();
    /** Far above the browser's own, which may still be cancelled through us. */
    #lastId = 2 ** 30;
    #limiter = new Limiter();
    #visibility = new Visibility();
    #fps = 0;
    #lastFrame = NaN;
    #ticksWithNoWork = 0;
    #isHeldBack = false;
    /** The frame that is running. @type {{ now: number, delta: number, idle: boolean, lastDue: number, cost: number } | null} */
    #frame = null;

    install() {
      this.#visibility.watch();
      globalThis.requestAnimationFrame = (callback) => {
        if (typeof callback !== "function") return requestTick(callback); // for the browser's own TypeError
        this.#request(++this.#lastId, callback);
        return this.#lastId;
      };
      globalThis.cancelAnimationFrame = (id) => {
        (this.#waiting.get(id) ?? [id]).forEach((own) => cancelTick(own));
        this.#waiting.delete(id);
      };
      /** It also takes the ticks that nobody wants, to tell a resting page from a blocked one. @param {number} milliseconds */
      const onTick = (milliseconds) => {
        requestTick(onTick); // first, so that it comes before the page's callbacks
        this.#endFrame();
        this.#isHeldBack = game === this && !this.#beginFrame(round(milliseconds * MS));
      };
      requestTick(onTick);
    }

    settings() {
      return { fps: this.#fps };
    }

    /** @param {Map<string, string>} asked */
    tune(asked) {
      this.#fps = validate({ ...defaults, targetFps: numberIn(asked.get("fps") ?? `${this.#fps}`) }).targetFps;
      this.#limiter.setTarget(this.#fps, false);
    }

    /** @param {number} now */
    #beginFrame(now) {
      if (Number.isNaN(this.#lastFrame)) this.#limiter.restart(now + 1); // so that the first frame does not wait
      if (this.#waiting.size === 0) ++this.#ticksWithNoWork;
      if (!this.#limiter.beginsFrame(now, this.#waiting.size > 0)) return false;

      const hasRested = this.#ticksWithNoWork * this.#limiter.ticks.period > 100 * MS;
      const idle = this.#visibility.wasHiddenSinceAsked() || hasRested;
      this.#frame = { now, delta: now - this.#lastFrame, idle, lastDue: this.#lastId, cost: 0 };
      this.#lastFrame = now;
      this.#ticksWithNoWork = 0;
      return true;
    }

    #endFrame() {
      const frame = this.#frame;
      this.#frame = null;
      if (frame && frame.delta >= 0 && game === this)
        link?.frame(frame.now, frame.delta, { update_cost_ns: frame.cost, ...(frame.idle && { idle: 1 }) });
    }

    /**
     * Code that awaits a frame runs after its callback has returned, and before the browser calls the next one.
     * So a second callback takes the time.
     * @param {number} id @param {FrameRequestCallback} callback
     */
    #request(id, callback) {
      let began = NaN;
      const run = requestTick((milliseconds) => {
        if (this.#isHeldBack) return this.#request(id, callback);
        this.#waiting.delete(id);
        began = clock();
        try {
          callback.call(globalThis, milliseconds);
        } catch (error) {
          reportError(error);
        }
      });
      const measure = requestTick(() => {
        if (Number.isNaN(began)) return;
        const cost = clock() - began;
        link?.zone(0, callback.name.replace(/^bound /, "") || "requestAnimationFrame callback", began, cost);
        if (!this.#frame) return;
        this.#frame.cost += cost;
        const [nextId = Infinity] = this.#waiting.keys();
        if (nextId > this.#frame.lastDue) this.#endFrame();
      });
      this.#waiting.set(id, [run, measure]);
    }
  }

  /**
   * An entry of the Long Animation Frames API, which TypeScript does not describe yet.
   * @typedef {{ invoker: string, sourceFunctionName: string, sourceURL: string } & PerformanceEntry} ScriptTiming
   */

  /** Timers, event handlers and the like run outside our callbacks, so only the browser can name them. */
  function watchLongScripts() {
    if (!PerformanceObserver.supportedEntryTypes.includes("long-animation-frame")) return;
    new PerformanceObserver((list) => {
      for (const entry of /** @type {(PerformanceEntry & { scripts?: ScriptTiming[] })[]} */ (list.getEntries())) {
        for (const script of entry.scripts ?? []) {
          if (script.invoker === "FrameRequestCallback") continue; // these are zones already
          const file = script.sourceURL.split(/[?#]/)[0].split("/").pop();
          // A script's invoker is its URL, whose query may hold the token.
          const name = script.sourceFunctionName || script.invoker.split("?")[0];
          link?.zone(1, file ? `${name} (${file})` : name, round(script.startTime * MS), round(script.duration * MS));
        }
      }
    }).observe({ type: "long-animation-frame" });
  }

  const pageFrames = new PageFrames();
  /** @type {Game} */
  let game = pageFrames;

  /** @type {import("./api").connect} */
  function connect(address, name = "") {
    const previous = link;
    link = new Link(address, name);
    previous?.close();
    if (previous) return;
    pageFrames.install();
    watchLongScripts();
    addEventListener("pagehide", (event) => event.persisted || link?.close());
  }

  // ---- The loop ----

  /** @type {[keyof Behaviour, string, string][]} Each phase's method, zone and key on the wire. */
  const [fixedPhase, ...framePhases] = [
    ["fixedUpdate", "FixedUpdate", "fixed_cost_ns"],
    ["update", "Update", "update_cost_ns"],
    ["lateUpdate", "LateUpdate", "late_cost_ns"],
    ["render", "Render", "render_cost_ns"],
  ];

  class RenderLoop {
    #settings = { ...defaults };
    #scheduler = new Scheduler();
    #limiter = new Limiter();
    #visibility = new Visibility();
    /** @type {Set<{ behaviour: Behaviour, afterFrame: number }>} */
    #entries = new Set();
    #time = { deltaTime: 0, unscaledDeltaTime: 0, alpha: 0, frame: 0, step: 0 };
    /** 0 while stopped. A frame ends when this changes under it. */
    #run = 0;
    #runs = 0;
    #tickRequest = 0;
    /** NaN until the next tick, from which the clock then counts. */
    #lastFrame = NaN;
    #comingEvents = 0;
    #paused = false;
    #singleSteps = 0;
    #deltaTime = 0;
    #fps = 0;
    #recent = { frames: 0, time: 0 };

    /** @param {Partial<LoopSettings>} [settings] */
    constructor(settings = {}) {
      this.configure(settings);
    }

    get settings() {
      return { ...this.#settings };
    }

    /** @param {Partial<LoopSettings>} changes */
    configure(changes) {
      this.#settings = validate({ ...this.#settings, ...changes });
      this.#limiter.setTarget(this.#settings.targetFps, this.#settings.limiter === "naive");
    }

    /** @param {Behaviour} behaviour */
    add(behaviour) {
      const entry = { behaviour, afterFrame: this.#time.frame };
      this.#entries.add(entry);
      return () => void this.#entries.delete(entry);
    }

    /** @param {Callback} fixedUpdate */
    onFixedUpdate(fixedUpdate) {
      return this.add({ fixedUpdate });
    }

    /** @param {Callback} update */
    onUpdate(update) {
      return this.add({ update });
    }

    /** @param {Callback} lateUpdate */
    onLateUpdate(lateUpdate) {
      return this.add({ lateUpdate });
    }

    /** @param {Callback} render */
    onRender(render) {
      return this.add({ render });
    }

    start() {
      if (this.isRunning) return;
      /** @param {number} milliseconds */
      const onTick = (milliseconds) => {
        this.#tickRequest = requestTick(onTick); // first, so that a callback that throws ends only its frame
        this.tick(milliseconds);
      };
      this.#tickRequest = requestTick(onTick);
      this.startAt(NaN);
    }

    /** @param {number} milliseconds */
    startAt(milliseconds) {
      if (this.isRunning) return;
      this.#run = ++this.#runs;
      this.#comingEvents |= Events.start;
      this.#countFrom(round(milliseconds * MS));
      this.#visibility.watch();
      game = { settings: () => this.#wireSettings(), tune: (asked) => this.#tune(asked) };
      this.#asGame = game;
    }

    /** The loop that started last is the one that the inspector shows. @type {Game | null} */
    #asGame = null;

    stop() {
      this.#run = 0;
      this.#visibility.unwatch();
      if (this.#tickRequest) cancelTick(this.#tickRequest);
      this.#tickRequest = 0;
    }

    get isRunning() {
      return this.#run !== 0;
    }

    get paused() {
      return this.#paused;
    }

    set paused(paused) {
      this.#paused = paused;
      if (!paused) this.#singleSteps = 0;
    }

    singleStep() {
      if (this.#paused) ++this.#singleSteps;
    }

    resetClock() {
      this.#comingEvents |= Events.reset;
      this.#lastFrame = NaN;
    }

    get deltaTime() {
      return this.#deltaTime;
    }

    get fps() {
      return this.#fps;
    }

    /** @param {number} milliseconds */
    tick(milliseconds) {
      if (!this.isRunning) return false;
      const now = round(milliseconds * MS);
      if (this.#visibility.wasHiddenSinceAsked()) {
        if (now > this.#lastFrame && game === this.#asGame) link?.frame(now, now - this.#lastFrame, { idle: 1 });
        this.#lastFrame = NaN;
      }
      if (Number.isNaN(this.#lastFrame)) {
        this.#countFrom(now);
        return false;
      }
      if (!this.#limiter.beginsFrame(now)) return false;
      this.#runFrame(now);
      return true;
    }

    /** @param {number} now */
    #countFrom(now) {
      this.#lastFrame = now;
      this.#limiter.restart(now);
    }

    /** @param {number} now */
    #runFrame(now) {
      let events = this.#comingEvents | (this.#paused ? Events.pause : 0) | (this.#singleSteps > 0 ? Events.step : 0);
      this.#comingEvents = 0;
      this.#singleSteps = Math.max(this.#singleSteps - 1, 0);
      const delta = Math.max(now - this.#lastFrame, 0);
      this.#lastFrame = now;
      this.#measureRate(delta);

      const settings = this.#wireSettings();
      const plan = this.#scheduler.advance(delta, this.#settings, events);
      const time = this.#time;
      const run = this.#run;
      /** @type {Record<string, number>} */
      const costs = { fixed_cost_ns: 0 };
      /** @param {typeof fixedPhase} phase */
      const runPhase = ([method, name, key]) => {
        const began = clock();
        for (const { behaviour, afterFrame } of this.#entries)
          if (this.#run === run && afterFrame < time.frame) behaviour[method]?.(time);
        const cost = clock() - began;
        costs[key] = (costs[key] ?? 0) + cost;
        link?.zone(0, name, began, cost);
      };

      ++time.frame;
      time.alpha = plan.alpha;
      time.unscaledDeltaTime = delta / SECOND;
      time.deltaTime = settings.fixed_ns / SECOND;
      this.#deltaTime = plan.update_ns / SECOND;
      let steps = 0;
      for (; steps < plan.steps && this.#run === run; ++steps) {
        ++time.step;
        runPhase(fixedPhase);
      }
      if (steps < plan.steps) events |= Events.cutShort;
      plan.dropped_ns += (plan.steps - steps) * settings.fixed_ns;
      time.deltaTime = this.#deltaTime;
      framePhases.forEach(runPhase);
      if (game === this.#asGame) link?.frame(now, delta, { ...plan, steps, ...costs, events }, settings);
    }

    /** @param {number} delta */
    #measureRate(delta) {
      const recent = this.#recent;
      ++recent.frames;
      recent.time += delta;
      const isFull = recent.time >= SECOND / 2;
      if (recent.time > 0 && (isFull || recent.frames > this.#time.frame))
        this.#fps = (recent.frames * SECOND) / recent.time;
      if (isFull) recent.frames = recent.time = 0;
    }

    #wireSettings() {
      const { targetFps, fixedTime, maxDelta, maxSteps, timeScale, steady, limiter } = this.#settings;
      return {
        fps: targetFps,
        fixed_ns: round(fixedTime * SECOND),
        scale: timeScale,
        max_delta_ns: maxDelta === null ? "off" : round(maxDelta * SECOND),
        max_steps: maxSteps ?? "off",
        steady: Number(steady),
        limiter,
        paused: Number(this.#paused),
      };
    }

    /** @param {Map<string, string>} asked */
    #tune(asked) {
      /** @param {string} key */
      const text = (key) => asked.get(key) ?? `${/** @type {Pairs} */ (this.#wireSettings())[key] ?? 0}`;
      /** @param {string} key */
      const flag = (key) => {
        if (!/^[01]$/.test(text(key))) throw new RangeError(`${key} must be 0 or 1`);
        return text(key) === "1";
      };
      const [paused, singleStep] = [flag("paused"), flag("step")];
      this.configure({
        targetFps: numberIn(text("fps")),
        fixedTime: numberIn(text("fixed_ns")) / SECOND,
        timeScale: numberIn(text("scale")),
        maxDelta: text("max_delta_ns") === "off" ? null : numberIn(text("max_delta_ns")) / SECOND,
        maxSteps: text("max_steps") === "off" ? null : numberIn(text("max_steps")),
        steady: flag("steady"),
        limiter: /** @type {LoopSettings["limiter"]} */ (text("limiter")),
      });
      this.paused = paused;
      if (singleStep) this.singleStep();
    }
  }

  const isConnected = () => link?.isConnected ?? false;
  /** @type {import("./api").counter} */
  const counter = (name, value) => link?.counter(name, value);
  /** @type {import("./api").marker} */
  const marker = (text) => link?.marker(text);

  /** @type {typeof import("./api")} */
  const api = { RenderLoop, connect, isConnected, zone, counter, marker };
  // Node finds the names that `import` may use by reading this object, so it is spelled out.
  if (typeof module === "object" && module.exports)
    module.exports = { RenderLoop, connect, isConnected, zone, counter, marker };
  else Object.assign(globalThis, { Stepscope: api });

  const address = hasPage && new URLSearchParams(location.search).get("stepscope");
  try {
    if (address) connect(address);
  } catch (error) {
    console.error(error); // a bad URL must not break the page
  }
})();
