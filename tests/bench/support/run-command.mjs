import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { builtFile } from './setup.mjs';

const REPORT_PEAK = fileURLToPath(new URL('report-peak.cjs', import.meta.url));

/**
 * Runs the built `crozzle` command, for its output, its wall time and its peak resident memory.
 * With `interruptAfterSeconds` it gets a Ctrl+C, and `secondsToStop` is the time from then to its end.
 */
export async function runCommand(args, { killAfterSeconds, interruptAfterSeconds }) {
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', REPORT_PEAK, builtFile('main/crozzle.cjs'), ...args], {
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
  const [[status], stdout, stderr, peak] = await Promise.all([once(child, 'close'), ...outputs]);
  const seconds = (performance.now() - started) / 1000;
  const secondsToStop = (performance.now() - interrupted) / 1000;
  clearTimeout(timer);
  if (peak === '') throw new Error(`crozzle ${args.join(' ')} was killed after ${seconds.toFixed(1)} s.\n${stderr}`);
  return { status, stdout, stderr, seconds, secondsToStop, megabytes: Number(peak) / 1024 };
}
