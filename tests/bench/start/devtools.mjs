// Questions to an Electron that was started with --remote-debugging-pipe: JSON messages, each ended by a NUL.

export function connect(child) {
  const [, , , requests, replies] = child.stdio;
  const waiting = [];
  let unfinished = '';
  replies.setEncoding('utf8').on('data', (text) => {
    const messages = (unfinished + text).split('\0');
    unfinished = messages.pop();
    for (const reply of messages.map((message) => JSON.parse(message))) waiting[reply.id]?.(reply);
  });
  return (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      const id = waiting.push(({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result))) - 1;
      requests.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
}

/** What a function returns in the app's one page. */
export async function evaluateInPage(send, pageFunction) {
  const { targetInfos } = await send('Target.getTargets');
  const pages = targetInfos.filter(({ type }) => type === 'page');
  if (pages.length !== 1) throw new Error(`The app has ${pages.length} pages, where one was expected.`);
  const { sessionId } = await send('Target.attachToTarget', { targetId: pages[0].targetId, flatten: true });
  const expression = `(${pageFunction})()`;
  const { result } = await send('Runtime.evaluate', { expression, returnByValue: true }, sessionId);
  return result.value;
}
