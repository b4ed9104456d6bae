// One start of an app. It is left alone until it rests, and only then asked when it painted.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sandboxSwitches } from '../../../scripts/setup/sandbox.mjs';
import { connect, evaluateInPage } from './devtools.mjs';
import { memoryOfTree } from './memory.mjs';

const AT_REST_MS = 2500;
const GIVE_UP_MS = 30_000;

/**
 * Runs in the page. A form's HTML has an empty body, and one script both builds and wires its controls,
 * so the first paint with any content is the first usable one.
 */
function describePage() {
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  return {
    paintedAt: paint && performance.timeOrigin + paint.startTime,
    shows: document.visibilityState === 'visible' ? document.body.textContent : '',
  };
}

async function observe(child, started, { name, shows }) {
  await sleep(AT_REST_MS);
  const memory = memoryOfTree(child.pid);
  const restedAt = Date.now();
  const send = connect(child);
  const page = await evaluateInPage(send, describePage);
  if (!(page.paintedAt < restedAt))
    throw new Error(`${name} had not painted after ${AT_REST_MS} ms. Is the machine busy?`);
  if (!page.shows.includes(shows)) throw new Error(`${name} does not show "${shows}".`);
  const { product } = await send('Browser.getVersion');
  return { milliseconds: page.paintedAt - started, ...memory, runtime: product };
}

export async function measureStart(subject, env) {
  const [program, ...args] = subject.command;
  const switches = [...sandboxSwitches, `--user-data-dir=${subject.dataFolder}`, '--remote-debugging-pipe'];
  const started = Date.now();
  const child = spawn(program, [...args, ...switches], {
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    timeout: GIVE_UP_MS,
    killSignal: 'SIGKILL',
  });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const closed = once(child, 'close');
  const endedEarly = closed.then(() => Promise.reject(new Error(`${subject.name} ended early.\n${complaints}`)));
  try {
    return await Promise.race([observe(child, started, subject), endedEarly]);
  } finally {
    child.kill();
    await closed;
  }
}
