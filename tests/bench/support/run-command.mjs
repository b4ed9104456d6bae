import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { builtFile } from './setup.mjs';

const REPORT_USAGE = fileURLToPath(new URL('report-usage.cjs', import.meta.url));

/**
 * Runs the built `crozzle`, or another build's `command`, for its output, its wall and CPU time and its peak memory.
 * With `interruptAfterSeconds` it gets a Ctrl+C, and `secondsToStop` is the time from then to its end.
 */
export async function runCommand(args, options) {
  const { killAfterSeconds, interruptAfterSeconds, command = builtFile('command/crozzle.cjs') } = options;
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', REPORT_USAGE, command, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    timeout: killAfterSeconds * 1000,
    killSignal: 'SIGKILL',
  });
  let interrupted = NaN;
  const interrupt = () => {
    interrupted = performance.now();
    child.kill('SIGINT');
  };
  const timer = interruptAfterSeconds && setTimeout(interrupt, interruptAfterSeconds * 1000);
  const outputs = child.stdio.slice(1).map((stream) => text(stream));
  const [[status], stdout, stderr, usage] = await Promise.all([once(child, 'close'), ...outputs]);
  const seconds = (performance.now() - started) / 1000;
  const secondsToStop = (performance.now() - interrupted) / 1000;
  clearTimeout(timer);
  if (usage === '') throw new Error(`crozzle ${args.join(' ')} was killed after ${seconds.toFixed(1)} s.\n${stderr}`);
  return { status, stdout, stderr, seconds, secondsToStop, ...JSON.parse(usage) };
}
