// Clicks whose timing matters: with the real mouse, or with one whose clock the test sets.
import { execFileSync } from 'node:child_process';
import type { CDPSession, Locator, Page } from 'playwright';
import { hasXdotool } from './desktop';
import type { Form } from './form';

export const xdotool = (...args: (string | number)[]) => execFileSync('xdotool', args.map(String));

async function centreOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A window that opens under the real pointer hears of it in its own time, and would mix it with a test's clicks. */
export function parkPointer() {
  if (hasXdotool) xdotool('mousemove', 0, 0);
}

/** Moves the real pointer. */
export async function pointAt(form: Form, control: Locator) {
  const centre = await centreOf(control);
  const { x, y, height } = await (await form.window()).evaluate((window) => window.getContentBounds());
  // The page ends where the window does; a menu bar may lie above it.
  const top = y + height - Number(await form.page.evaluate('innerHeight'));
  xdotool('mousemove', Math.round(x + centre.x), Math.round(top + centre.y));
}

/** Stamps each click with its time, so that a slow machine cannot stretch a double click. */
export class TimedMouse {
  private last = { x: 0, y: 0, clickCount: 0, timestamp: 0 };

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page) {
    return new TimedMouse(await page.context().newCDPSession(page));
  }

  async click(control: Locator) {
    await this.press({ ...(await centreOf(control)), clickCount: 1, timestamp: Date.now() / 1000 });
  }

  /** A click that the system joins to the one before. It falls on the same spot, or on `control`. */
  async clickAgain(milliseconds: number, control?: Locator) {
    const { clickCount, timestamp } = this.last;
    const spot = control ? await centreOf(control) : this.last;
    // Chromium counts no further than three.
    await this.press({ ...spot, clickCount: Math.min(3, clickCount + 1), timestamp: timestamp + milliseconds / 1000 });
  }

  private async press(click: typeof this.last) {
    this.last = click;
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await this.session.send('Input.dispatchMouseEvent', { ...click, type, button: 'left' });
    }
  }
}
