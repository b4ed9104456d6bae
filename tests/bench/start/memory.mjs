// The memory of a process and all its descendants, from Linux's /proc.
import { readFileSync } from 'node:fs';
import { outputOf } from '../../../scripts/setup/run.mjs';

function processTree(root) {
  const lines = outputOf('ps', ['-e', '-o', 'pid=,ppid=']).trim().split('\n');
  const processes = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const treeOf = (pid) => [pid, ...processes.filter(([, parent]) => parent === pid).flatMap(([id]) => treeOf(id))];
  return treeOf(root);
}

/** In megabytes. PSS splits a shared page among its users, where the sum of RSS counts it for each. */
export function memoryOfTree(root) {
  const rollups = processTree(root).map((pid) => readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'));
  const total = (pattern) => rollups.reduce((sum, rollup) => sum + Number(pattern.exec(rollup)[1]), 0) / 1024;
  return { pss: total(/^Pss:\s*(\d+)/m), rss: total(/^Rss:\s*(\d+)/m) };
}
