// Loaded ahead of a measured program, to write its peak resident kilobytes to descriptor 3 as it ends.
const { readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

// resourceUsage().maxRSS will not do: a child inherits it from the parent that forked it.
const peak = () => /^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1];

if (isMainThread) process.on('exit', () => writeSync(3, peak()));
