import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { catalogue, check } from "gaplab";
import { root } from "../../wasm/toolchain/process.mjs";
import { findChromium } from "../tools/browser.mjs";

const movesOfEachSlider = 6;
const movesOfEachDrag = 12;
const settlingMilliseconds = 250;
const restMilliseconds = 500;
const viewport = { width: 1280, height: 720 };

function percentile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
}

function summary(name, times) {
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => percentile(times, share));
  return { "ms for": name, count: times.length, median, "95th percentile": high, worst };
}

/** Serves the site with gzip, as static hosts do. */
async function serveSite() {
  const folder = join(root, "dist/site");
  const zipped = (name) => [`/${name}`, gzipSync(readFileSync(join(folder, name)))];
  const files = new Map(readdirSync(folder).map(zipped));
  const server = createServer(({ url }, response) => {
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-encoding": "gzip", "content-type": type });
    response.end(files.get(url) ?? files.get("/index.html"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

async function timeFullReport(scenario) {
  const times = [];
  for (let run = 0; run < 21; run++) {
    const start = performance.now();
    await check(scenario);
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

/** A timer would queue behind the page's own, and so come after more than the frame. */
function defineNextPaint() {
  window.nextPaint = async () => {
    await new Promise(requestAnimationFrame);
    return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
  };
}

/** From a key press on the slider to the end of the frame that shows the new numbers. */
function watchNextMove(lab) {
  window.nextMove = new Promise((resolve) => {
    let pressed;
    addEventListener(
      "keydown",
      (event) => {
        pressed = event.timeStamp;
      },
      { once: true, capture: true },
    );
    lab.addEventListener("change", async () => resolve((await window.nextPaint()) - pressed), {
      once: true,
    });
  });
}

async function taskTime(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

/** `watched` raises `change` when it shows the new numbers. Without it, only the work is timed. */
async function timeSlider(page, session, slider, times, watched) {
  await slider.focus();
  await sleep(settlingMilliseconds);
  const isAtTop = await slider.evaluate((input) => input.value === input.max);
  for (let move = 0; move < movesOfEachSlider; move++) {
    await watched?.evaluate(watchNextMove);
    const before = await taskTime(session);
    await page.keyboard.press(isAtTop === (move % 2 === 0) ? "ArrowLeft" : "ArrowRight");
    // Figures and prose may follow the verdict, and their work counts too.
    await sleep(settlingMilliseconds);
    times.work.push((await taskTime(session)) - before);
    if (watched) {
      times.paint.push(await page.evaluate(() => window.nextMove));
    }
  }
}

/** Panels off screen wait until the slider rests, and that work is in no move's time. */
async function timeCatchingUp(session) {
  const before = await taskTime(session);
  await sleep(restMilliseconds);
  return (await taskTime(session)) - before;
}

/** The mean work for a move of the mouse, when the moves come without a pause. */
async function timeDrag(page, session, slider) {
  const { x, y, width, height } = await slider.boundingBox();
  const moveTo = (share) => page.mouse.move(x + share * width, y + height / 2);
  await moveTo(0.2);
  await page.mouse.down();
  await sleep(settlingMilliseconds);
  await slider.evaluate((input) => {
    window.movesMade = 0;
    input.oninput = () => window.movesMade++;
  });
  const before = await taskTime(session);
  for (let move = 1; move <= movesOfEachDrag; move++) {
    await moveTo(0.2 + (0.6 * move) / movesOfEachDrag);
  }
  await sleep(settlingMilliseconds);
  const work = (await taskTime(session)) - before;
  await page.mouse.up();
  return work / (await page.evaluate(() => window.movesMade));
}

async function timeOpeningSlider(page, session, address) {
  await page.goto(`${address}#/`);
  const opening = page.locator("gap-opening[ready]");
  await opening.waitFor();
  const times = { work: [] };
  for (let round = 0; round < 3; round++) {
    await timeSlider(page, session, opening.getByRole("slider"), times);
  }
  return summary("opening view's slider: main-thread work", times.work);
}

async function timeResults(browser, address) {
  const page = await browser.newPage({ viewport });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await page.addInitScript(defineNextPaint);
  const times = { report: [], work: [], paint: [], catchingUp: [], drag: [] };
  for (const [index, { id }] of (await catalogue()).entries()) {
    await page.goto(`${address}#/${id}`);
    const lab = page.locator(`gap-lab[result="${id}"][verdict]`);
    await lab.locator("gap-figure.second svg").first().waitFor();
    await page.waitForTimeout(300);
    times.report.push(await timeFullReport(await lab.evaluate((element) => element.scenario)));
    const slider = lab.locator("gap-controls input[type=range]").first();
    if ((await slider.count()) === 0) {
      continue;
    }
    await timeSlider(page, session, slider, times, lab);
    // A sample, since each takes half a second.
    if (index % 5 === 0) {
      times.catchingUp.push(await timeCatchingUp(session));
    }
    times.drag.push(await timeDrag(page, session, slider));
  }
  const opening = await timeOpeningSlider(page, session, address);
  await page.close();
  return [
    summary("full report on a default example", times.report),
    summary("slider: main-thread work", times.work),
    summary("slider: mean work for a move in a drag", times.drag),
    summary("slider: input to paint", times.paint),
    summary("slider: catching up off screen, once it rests", times.catchingUp),
    opening,
  ];
}

/** Until the frame after a verdict is first set. Polling would slow the page, and come late. */
function watchFirstVerdict() {
  const { setAttribute } = Element.prototype;
  window.firstVerdict = new Promise((resolve) => {
    Element.prototype.setAttribute = function (name, value) {
      // The opening view checks no result, and says when it is drawn.
      if ((name === "verdict" && value === "holds") || name === "ready") {
        resolve(window.nextPaint());
      }
      setAttribute.call(this, name, value);
    };
  });
}

async function timeFirstVisit(browser, address) {
  const page = await browser.newPage({ viewport });
  const session = await page.context().newCDPSession(page);
  const bytesPerSecond = 10e6 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(defineNextPaint);
  await page.addInitScript(watchFirstVerdict);
  // The browser is still closing the last profile and opening this one, which a visitor's is not.
  await sleep(1000);
  await page.goto(address);
  const elapsed = await page.evaluate(() => window.firstVerdict);
  await page.close();
  return elapsed;
}

export async function benchmarkLectureSize() {
  const server = await serveSite();
  const address = `http://127.0.0.1:${server.address().port}/`;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const rows = await timeResults(browser, address);
  for (const route of ["", "theorem-14"]) {
    const times = [];
    for (let visit = 0; visit < 5; visit++) {
      times.push(await timeFirstVisit(browser, `${address}#/${route}`));
    }
    rows.push(summary(`first visit to #/${route}`, times));
  }
  await browser.close();
  server.close();
  console.table(rows);
}
