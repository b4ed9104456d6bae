// Preloaded, it makes each thread die as soon as it has sent its first grid.
const { parentPort } = require('node:worker_threads');

if (parentPort) {
  const post = parentPort.postMessage.bind(parentPort);
  parentPort.postMessage = (message) => {
    post(message);
    throw new Error('out of memory');
  };
}
