// The life of the Linux packages, in order: built, installed, used by an ordinary user, and purged.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { outputOf } from '../../scripts/setup/run.mjs';
import { GRID, WORD_LIST } from '../support/command';
import { expectActiveWindow, pressKeys, screenshot } from '../support/desktop';
import { aptGet, built, desktopEntry, ensureTools, installFolder, output, whyNotInstallable } from './support/packages';
import { addUnfusedRuntime, probe, replaceApp } from './support/probe';
import { desktop, processInfo, User } from './support/user';

const obstacle = whyNotInstallable();
if (obstacle) console.warn(`Skipping the tests of the Linux packages: ${obstacle}.`);

const user = new User();
const resources = join(installFolder, 'resources');
const portable = join(user.home, 'my apps', 'parlour');

/** No display, and a PATH with no Node. */
const bare = { PATH: join(user.home, 'bin') };

function action(name: string) {
  const exec = new RegExp(`\\[Desktop Action ${name}\\][^[]*?^Exec=(.*)`, 'm');
  return exec.exec(readFileSync(desktopEntry, 'utf8'))![1]!.split(' ');
}

function packageOfLibrary(name: string) {
  const path = new RegExp(`\\s${name} .*=> (\\S+)`).exec(output('ldconfig', '-p'))![1]!;
  return output('dpkg', '--search', `*${realpathSync(path).replace(/^\/usr/, '')}`).split(':')[0];
}

describe.skipIf(obstacle)('the Linux packages', () => {
  beforeAll(() => {
    user.add();
    ensureTools();
    output('npm', 'run', 'package', '--', '--fast');
    aptGet('install', built('.deb'));
    mkdirSync(join(portable, '..'));
    output('tar', '-xf', built('.tar.gz'), '-C', join(portable, '..'));
    // Where user namespaces are blocked, an unpacked copy needs this too.
    output('chmod', '4755', join(portable, 'chrome-sandbox'));
    addUnfusedRuntime(portable);
    mkdirSync(bare.PATH);
    for (const name of ['readlink', 'crozzle']) symlinkSync(`/usr/bin/${name}`, join(bare.PATH, name));
    user.write('list.csv', WORD_LIST);
    user.write('grid.txt', GRID);
  });

  afterEach(() => user.endProcesses());

  afterAll(async () => {
    await user.remove();
    if (outputOf('dpkg', ['--status', 'parlour'])) aptGet('purge', 'parlour');
  });

  test('the .deb holds the app, loose assets and licences, and nothing for development', () => {
    expect(readdirSync(resources)).toEqual(['LICENCE.txt', 'THIRD-PARTY-LICENCES.txt', 'app.asar', 'assets']);
    expect(readdirSync(join(resources, 'assets/cards'))).toHaveLength(52);
    expect(readdirSync(join(resources, 'assets/samples'))).toEqual(readdirSync('assets/samples'));
    const packed = listPackage(join(resources, 'app.asar'), { isPack: false }).filter((path) => path.includes('.'));
    const needed = /^\/(package\.json|out\/(main|preload|renderer)\/.*\.(c?js|css|html|svg|png))$/;
    expect(packed.filter((path) => !needed.test(path))).toEqual([]);
    expect(packed).toContain('/out/main/icon.png');
    const files = output('dpkg', '--listfiles', 'parlour');
    expect(files).not.toMatch(/pgadmin|node_modules|mimeapps|defaults\.list/i);
    for (const name of ['LICENSE.electron.txt', 'LICENSES.chromium.html', '48x48/apps/parlour.png']) {
      expect(files).toContain(name);
    }
    const licences = readFileSync(join(resources, 'THIRD-PARTY-LICENCES.txt'), 'utf8');
    for (const name of ['atomically', 'pure-rand', 'zod', 'Adrian Kennard']) expect(licences).toContain(name);
    expect(licences).not.toMatch(/^(vitest|react|electron-builder) /m);
    expect(statSync(join(installFolder, 'chrome-sandbox'))).toMatchObject({ uid: 0, mode: 0o104755 });
  });

  test('it depends on the packages of the libraries that it links, and on no others', () => {
    const linked = output('objdump', '-p', join(installFolder, 'parlour')).match(/(?<=NEEDED\s+)\S+/g)!;
    const owners = linked.filter((name) => !existsSync(join(installFolder, name))).map(packageOfLibrary);
    const depends = output('dpkg-deb', '--field', built('.deb'), 'Depends').match(/lib[\w.+-]+/g)!;
    const names = (packages) => new Set(packages.map((name) => name.replace(/t64$/, '')));
    expect(names(depends)).toEqual(names(owners));
  });

  test.each(['text/csv', 'text/plain'])('it is offered for %s, and the default stays', async (type) => {
    expect(output('desktop-file-validate', desktopEntry)).toBe('');
    const editor = '[Desktop Entry]\nType=Application\nName=Editor\nExec=true %F\nMimeType=text/csv;text/plain;\n';
    user.write('.local/share/applications/editor.desktop', editor);
    user.write('.config/mimeapps.list', `[Default Applications]\n${type}=editor.desktop\n`);
    const { stdout } = await user.run(['gio', 'mime', type], desktop);
    expect(stdout).toMatch(/^Default.*: editor\.desktop$/m);
    expect(stdout).toMatch(/^\tparlour\.desktop$/m);
  });

  test('the desktop entry opens the launcher, in the sandbox', async () => {
    user.start(['gtk-launch', 'parlour'], desktop);
    await expectActiveWindow(/^Parlour$/);
    expect(output('xdotool', 'search', '--onlyvisible', '--class', '^parlour$')).not.toBe('');
    const browser = processInfo(Number(output('xdotool', 'getactivewindow', 'getwindowpid')));
    const renderers = user
      .processIds()
      .map(processInfo)
      .filter(({ isRenderer }) => isRenderer);
    expect(renderers).not.toEqual([]);
    for (const renderer of renderers) {
      expect(renderer.command).not.toContain('--no-sandbox');
      expect(renderer.seccompFilters).toBeGreaterThan(browser.seccompFilters);
      for (const kind of ['pid', 'net']) expect(renderer.namespace(kind)).not.toBe(browser.namespace(kind));
    }
    screenshot('installed-launcher');
  });

  test('"Open with" hands files to Crozzle', async () => {
    user.start(['gtk-launch', 'parlour', 'list.csv', 'grid.txt'], desktop);
    await expectActiveWindow(/^grid.* - Crozzle$/);
  });

  test('a double-click on a .crozzle file opens it', async () => {
    await user.run(['crozzle', 'create', 'list.csv', '--steps', '500', '--out', 'mine.crozzle'], bare);
    user.start(['gio', 'open', 'mine.crozzle'], desktop);
    await expectActiveWindow(/^mine\.crozzle - Crozzle$/);
  });

  test('the War action deals cards with their pictures', async () => {
    const { page } = await user.openPage(action('war'), 'war');
    await page.getByRole('log').locator('p').first().waitFor();
    await page.getByRole('button', { name: 'Draw', exact: true }).click();
    const widths = () => page.locator('main img').evaluateAll((images) => images.map((image) => image.naturalWidth));
    await expect.poll(widths).toEqual([360, 360]);
    await expectActiveWindow(/War/);
    screenshot('installed-war');
  });

  test('the Game Night action offers its games', async () => {
    const { page } = await user.openPage(action('game-night'), 'game-night');
    await expect.poll(() => page.getByRole('button', { name: 'Card Shark', exact: true }).isVisible()).toBe(true);
  });

  test('the Crozzle action creates a crozzle on worker threads', async () => {
    const list = join(resources, 'assets/samples/Names HARD wordlist.csv');
    const { page, pid } = await user.openPage([...action('crozzle'), list], 'crozzle');
    await page.getByRole('listbox', { name: 'Words' }).getByRole('option').first().waitFor();
    await expectActiveWindow(/Crozzle$/);
    await pressKeys('ctrl+r');
    await page.getByRole('textbox', { name: 'Seconds', exact: true }).fill('300');
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByText('Best so far', { exact: true }).waitFor();
    const { threads } = processInfo(pid);
    await pressKeys('ctrl+period');
    await expectActiveWindow(/^\*Untitled - Crozzle$/);
    await expect.poll(() => processInfo(pid).threads).toBeLessThan(threads);
    expect(Number(await page.getByRole('textbox', { name: 'Score', exact: true }).inputValue())).toBeGreaterThan(0);
    screenshot('installed-crozzle');
  });

  test.each([
    ['on the PATH', 'crozzle'],
    ['in the portable archive', join(portable, 'crozzle')],
  ])('the command %s checks and creates with no display and no Node', async (place, command) => {
    const json = async (...args: string[]) => {
      const { status, stdout, stderr } = await user.run([command, ...args, '--json'], bare);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      return JSON.parse(stdout);
    };
    expect(await json('check', 'list.csv', 'grid.txt')).toMatchObject({ score: 125 });
    const { score } = await json('create', 'list.csv', '--seconds', '2', '--threads', '2', '--out', `${place}.txt`);
    expect(score).toBeGreaterThan(0);
    expect(await json('check', 'list.csv', `${place}.txt`)).toMatchObject({ score });
    expect(await user.run([command, 'check', 'list.csv', 'absent.txt'], bare)).toMatchObject({ status: 2 });
  });

  describe('the fuses', () => {
    const [fused, unfused] = [join(portable, 'parlour'), join(portable, 'unfused')];

    test('are the same in both packages', () => {
      expect(outputOf('cmp', [fused, join(installFolder, 'parlour')])).toBe('');
    });

    test('ignore NODE_OPTIONS', async () => {
      const variables = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--title=changed' };
      const title = async (runtime: string) => (await user.run([runtime, '-p', 'process.title'], variables)).stdout;
      expect(await title(unfused)).toBe('changed\n');
      expect(await title(fused)).toContain('parlour');
    });

    test('ignore --inspect, and let no file: page read files', async () => {
      await replaceApp(user, portable, 'app.asar');
      expect(await probe(user, unfused, '--inspect=127.0.0.1:0')).toEqual({ inspected: true, readsFiles: true });
      expect(await probe(user, fused, '--inspect=127.0.0.1:0')).toEqual({ inspected: false, readsFiles: false });
    });

    test('run no app from outside the asar', async () => {
      await replaceApp(user, portable, 'app');
      expect(await probe(user, unfused)).toBeDefined();
      expect(await probe(user, fused)).toBeUndefined();
    });
  });

  test("purging removes the package and leaves the user's data", () => {
    const data = () => output('find', user.data, '-type', 'f', '-exec', 'cksum', '{}', '+');
    const before = data();
    expect(before).toContain('crozzle.log');
    aptGet('purge', 'parlour');
    expect([installFolder, desktopEntry].filter((path) => existsSync(path))).toEqual([]);
    expect(readdirSync('/usr/bin').filter((name) => /^(parlour|crozzle)$/.test(name))).toEqual([]);
    expect(data()).toBe(before);
  });
});
