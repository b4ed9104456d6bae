import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright';
import { expect } from 'vitest';

/** Half way through a transition, a colour has a contrast that nobody chose. */
function endOfTransitions(page: Page) {
  return page.evaluate(async () => {
    const transitions = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
    await Promise.allSettled(transitions.map(({ finished }) => finished));
  });
}

/** Runs all of axe's default rules on what the page shows now. */
export async function expectAccessible(page: Page) {
  await endOfTransitions(page);
  // The builder would send the page all of axe again, twice, which takes longer than the check.
  const axeSource = (await page.evaluate('"axe" in window')) ? 'void 0' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    // Otherwise axe opens a blank page of its own, which Electron refuses.
    .setLegacyMode(true)
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => ({ id, nodes: nodes.map(({ html }) => html) }))).toEqual([]);
}
