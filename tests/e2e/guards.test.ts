import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { PROGRAM_NAMES } from '../../src-shared/forms';
import { launch } from '../support/app';
import { writePair } from '../support/crozzle-files';
import { openCrozzleForm } from '../support/crozzle-form';
import { Form } from '../support/form';

const addressOf = (name: string) => `parlour://${name}/${name}/index.html`;

async function open(name: string) {
  const parlour = await launch({ args: [`--${name}`] });
  return new Form(parlour, await parlour.page(name));
}

/** A server of the test's own on loopback, which notes who reaches it. */
async function startServer() {
  const requested: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    requested.push(request.url);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', Connection: 'close' }).end();
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requested };
}

test.for(PROGRAM_NAMES)('%s is isolated, runs only its own scripts, and is granted nothing', async (name) => {
  const form = await open(name);
  const { page } = form;
  expect(page.url()).toBe(addressOf(name));
  const preferences = await (await form.window()).evaluate((window) => window.webContents.getLastWebPreferences());
  expect(preferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false });
  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((key) => key in window))).toEqual([]);
  expect(await page.evaluate(() => Object.keys(window.parlour).toSorted())).toEqual(['drop', 'on', 'request']);

  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state)).toBe('denied');

  const ownRequests = {
    launcher: 'launcher:view',
    crozzle: 'crozzle:view',
    war: 'war:play',
    'game-night': 'game-night:play',
  };
  for (const other of PROGRAM_NAMES.filter((each) => each !== name)) {
    await expect(page.evaluate(`parlour.request('${ownRequests[other]}')`)).rejects.toThrow(/unknown request/);
  }

  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(/Trusted|Content Security/);
  await expect(page.addStyleTag({ content: 'body { display: none }' })).rejects.toThrow(/Content Security/);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  for (const error of form.parlour.takeErrors()) expect(error).toMatch(/Trusted|Content Security/);
});

test.for(PROGRAM_NAMES)('%s cannot reach the network, navigate or open a window', async (name) => {
  const pageAddress = addressOf(name);
  const { address, requested } = await startServer();
  const form = await open(name);
  const { page, parlour } = form;

  await expect(page.evaluate((url) => fetch(url), `${address}/fetch`)).rejects.toThrow(/Failed to fetch/);
  const showImage = (src: string) => Object.assign(new Image(), { src }).decode();
  await expect(page.evaluate(showImage, `${address}/image`)).rejects.toThrow(/cannot be decoded/);
  // The session refuses too, should a page's policy ever allow a request.
  const viaSession = parlour.app.evaluate(({ net }, url) => net.fetch(url), `${address}/session`);
  await expect(viaSession).rejects.toThrow(/BLOCKED_BY_CLIENT/);
  expect(await page.evaluate((url) => window.open(url) === null, `${address}/window`)).toBe(true);

  const window = await form.window();
  for (const url of [`${address}/navigation`, `${pageAddress}?again`]) {
    const wasPrevented = window.evaluate(({ webContents }, target) => {
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(target)}`);
      return new Promise((resolve) => webContents.once('will-frame-navigate', (e) => resolve(e.defaultPrevented)));
    }, url);
    expect(await wasPrevented).toBe(true);
  }

  expect(parlour.app.windows().map((each) => each.url())).toEqual([pageAddress]);
  await fetch(`${address}/from-the-test`);
  expect(requested).toEqual(['/from-the-test']);
  for (const error of parlour.takeErrors()) expect(error).toMatch(/Content Security Policy/);
});

test.for(PROGRAM_NAMES)('%s gets no connection through WebRTC or a preconnect hint', async (name) => {
  const reached: string[] = [];
  const udp = createSocket('udp4').on('message', () => reached.push('udp'));
  const tcp = createServer().on('connection', (socket) => reached.push('tcp') && socket.destroy());
  onTestFinished(() => void (udp.close(), tcp.close()));
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  await once(tcp.listen(0, '127.0.0.1'), 'listening');
  const ports = { udp: udp.address().port, tcp: (tcp.address() as AddressInfo).port };

  const { page } = await open(name);
  await page.evaluate(async (port) => {
    const hint = { rel: 'preconnect', href: `http://127.0.0.1:${port.tcp}` };
    document.head.append(Object.assign(document.createElement('link'), hint));
    const urls = [`stun:127.0.0.1:${port.udp}`, `turn:127.0.0.1:${port.tcp}?transport=tcp`];
    const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'test', credential: 'test' }] });
    peer.createDataChannel('test');
    await peer.setLocalDescription();
    // Nothing announces a connection that is never made.
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }, ports);
  expect(reached).toEqual([]);
});

test('requests are checked, and a page cannot name a file', async () => {
  const { list } = writePair();
  const form = await openCrozzleForm();
  const request = (...args: unknown[]) => form.page.evaluate((given) => window.parlour.request(...given), args);

  expect(await request('crozzle:view')).toMatchObject({ listName: null });
  for (const name of ['crozzle:open', 'constructor', 7]) {
    await expect(request(name, list)).rejects.toThrow(/unknown request/);
  }
  for (const [name, payload] of [
    ['crozzle:first-step', list],
    ['crozzle:command', 'toString'],
    ['crozzle:create', { seconds: -1, mode: 'new' }],
    ['crozzle:create', { seconds: 30, mode: 'best' }],
  ]) {
    await expect(request(name, payload)).rejects.toThrow(/bad payload/);
  }
  await form.page.evaluate((path) => window.parlour.drop([Object.assign(new File([], path), { path })]), list);
  expect(await request('crozzle:view')).toMatchObject({ listName: null });

  const statusOf = (url: string) => form.parlour.app.evaluate(async ({ net }, to) => (await net.fetch(to)).status, url);
  expect(await statusOf(addressOf('crozzle'))).toBe(200);
  expect(await statusOf('parlour://crozzle/crozzle/..%2F..%2Frenderer%2Fcrozzle%2Findex.html')).toBe(404);
  expect(await statusOf('parlour://other/crozzle/index.html')).toBe(404);

  // The same window at another address is no longer the form.
  await form.page.evaluate(() => history.replaceState(null, '', '/other/index.html'));
  await expect(request('crozzle:view')).rejects.toThrow(/unknown sender/);
});
