import assert from "node:assert/strict";
import test from "node:test";
import { FakePage } from "./fake_page.js";

test("with no address, nothing is replaced and no socket is opened", () => {
  const page = new FakePage("?level=2");
  assert.equal(
    page.api.zone("AI", () => 7),
    7,
  );
  assert.equal(page.window.requestAnimationFrame, page.browsersRequest);
  assert.deepEqual([page.sockets.length, page.api.isConnected()], [0, false]);
});

test("any host but 127.0.0.1 is refused, as is a missing token", () => {
  const hosts = ["game.invalid", "127.0.0.1.game.invalid", "127.0.0.1:1@game.invalid", "localhost"];
  for (const address of [...hosts.map((host) => `${host}:5000/token`), "127.0.0.1:5000/", "127.0.0.1:99999/token"]) {
    const page = new FakePage(`?stepscope=${address}`);
    assert.equal(page.errors.length, 1, address);
    assert.throws(() => page.api.connect(address), /127\.0\.0\.1/);
    assert.equal(page.sockets.length, 0);
  }
});

/** With no state, the browser does not know the permission. */
function hostedPage(hostname, state, isSecureContext = true) {
  const page = new FakePage();
  const query = async ({ name }) => (state && name === "loopback-network" ? { state } : assert.fail());
  Object.assign(page.window, { isSecureContext, location: { hostname }, navigator: { permissions: { query } } });
  return page;
}

test("a page that the browser keeps from 127.0.0.1 says so once, and goes on trying", async () => {
  for (const [isSecure, remedy] of [
    [true, /settings for this site/],
    [false, /HTTPS/],
  ]) {
    const page = hostedPage("10.game.invalid", "denied", isSecure);
    for (let i = 0; i < 3; ++i) await page.hangUp();
    assert.deepEqual([page.warnings.length, page.sockets.length], [1, 4]);
    assert.match(page.warnings[0], remedy);
  }
});

test("a page says nothing of an inspector that is only not there", async () => {
  for (const page of [
    ...["prompt", "granted", null].map((state) => hostedPage("game.invalid", state)),
    ...["", "localhost", "127.0.0.1", "192.168.1.7", "desk.local"].map((host) => hostedPage(host, "denied", false)),
    hostedPage("game.invalid", "denied", false).accept(),
  ]) {
    await page.hangUp();
    assert.deepEqual([page.warnings, page.sockets.length], [[], 2]);
  }
});

test("the cap holds however many callbacks the page has", () => {
  for (const fps of [30, 45]) {
    const page = new FakePage().accept();
    const counts = [page.animate(), page.animate(), page.animate()];
    page.tick(10);
    page.receive(`set fps=${fps}`);
    page.tick(600);
    for (const calls of [...counts.map((count) => count.calls), page.frames.length + 1])
      assert.ok(Math.abs(calls - 10 - 10 * fps) <= 1, `${calls} calls at ${fps} FPS`);
  }
});

test("a loop that awaits its frames has their work counted", async () => {
  const page = new FakePage().accept();
  const loop = async () => {
    for (let frame = 0; frame < 4; ++frame) {
      await new Promise(page.window.requestAnimationFrame);
      await null;
      page.now += 5;
    }
  };
  loop();
  for (let tick = 0; tick < 4; ++tick) await page.tickAwaited();
  assert.deepEqual(
    page.frames.map((frame) => Math.round(frame.update_cost_ns / 1e6)),
    [5, 5, 5],
  );
  assert.match(page.lines("zones").at(-1), / 500000\d$| 499999\d$/);
});

test("callbacks can be cancelled, and one that throws leaves the others alone", () => {
  const page = new FakePage().accept();
  const { requestAnimationFrame, cancelAnimationFrame } = page.window;
  const calls = [];
  cancelAnimationFrame(page.browsersRequest(() => calls.push("from before the client")));
  requestAnimationFrame(() => {
    cancelAnimationFrame(doomed);
    throw new Error("broken");
  });
  const doomed = requestAnimationFrame(() => calls.push("cancelled"));
  requestAnimationFrame((stamp) => calls.push(stamp));
  page.tick(2, 10);
  assert.deepEqual([calls, page.errors], [[1010], ["broken"]]);
});

test("a hidden tab and a resting page are gaps, and a blocked one is a slow frame", () => {
  const page = new FakePage().accept();
  const drawOnce = (ticks, milliseconds) => {
    page.window.requestAnimationFrame(() => {});
    page.tick(ticks, milliseconds);
  };
  for (let i = 0; i < 10; ++i) drawOnce(1);
  drawOnce(1, 500);
  page.hideFor(5000);
  drawOnce(60);
  drawOnce(1);
  drawOnce(1);
  assert.deepEqual(
    page.frames.slice(-4).map((frame) => frame.idle),
    [undefined, 1, 1, undefined],
  );
});

test("zones, counters and markers are sent, and their text cannot forge a line", () => {
  const page = new FakePage().accept();
  page.api.zone("AI\nbye n=1", () => (page.now += 3));
  page.api.counter("Enemies", 12);
  page.api.counter("Broken", NaN);
  page.api.marker("关卡 2");
  page.leave();
  assert.deepEqual(page.sent.slice(-6), [
    "name 0 AI bye n=1",
    "zones 0 0 1000000000 3000000",
    "name 1 Enemies",
    "counter 1 1003000000 12",
    "marker 1003000000 0 关卡 2",
    "bye n=0",
  ]);
});

test("a slow inspector loses frames and zones, and both are counted", () => {
  const page = new FakePage().accept();
  page.animate();
  page.tick(3);
  page.socket.bufferedAmount = 1e8;
  page.tick(5);
  page.socket.bufferedAmount = 0;
  page.tick();
  assert.deepEqual(
    page.frames.map((frame) => frame.n),
    [1, 2, 8],
  );
  assert.deepEqual(page.lines("lost"), ["lost zones=5"]);
});

test("it runs on without the inspector, and introduces itself again", () => {
  const page = new FakePage().accept();
  const count = page.animate();
  page.tick(2);
  const firstTime = page.sent.splice(0).filter((line) => !/^(zones|frame) /.test(line));
  page.socket.close();
  page.tick(5);
  page.timers.pop()();
  page.accept().tick();
  assert.equal(count.calls, 8);
  assert.deepEqual(
    page.sent.filter((line) => !/^(zones|frame) /.test(line)),
    firstTime,
  );
  assert.equal(page.socket.url, "ws://127.0.0.1:5000/");
});
