// Loaded ahead of a measured program, to write its peak resident memory and its CPU time to descriptor 3 as it ends.
const { readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

// resourceUsage().maxRSS will not do: a child inherits it from the parent that forked it.
const peak = () => /^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1];

function report() {
  const { user, system } = process.cpuUsage();
  writeSync(3, JSON.stringify({ megabytes: peak() / 1024, cpuSeconds: (user + system) / 1e6 }));
}

if (isMainThread) process.on('exit', report);
