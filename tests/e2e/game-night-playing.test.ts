import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe';
import { screenshot } from '../support/desktop';
import { openNight } from '../support/game-night-form';
import { findNight, sitDown } from '../support/game-night-plans';

test('a night is played to the rent by keyboard alone, through both games', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 50, 'triple'], ['shut-the-box', 150, 'double']);
  const form = await openNight({ gameNumber });
  await form.expectTitle('221 Game Night');
  await form.type(...moves);
  expect(await form.purse()).toBe('300');
  expect(await form.text()).toContain('Congratulations!');
  expect(await form.offered()).toEqual(['New Night', 'Leave']);

  await form.page.keyboard.press('Enter');
  await expect.poll(() => form.purse()).toBe('50');
  expect(await form.offered()).toEqual(['Card Shark', 'Shut the Box', 'New Night', 'Leave']);
});

test('a night is played to ruin with the mouse, through both games', async () => {
  const { gameNumber, moves } = findNight(['shut-the-box', 20, 'nothing'], ['card-shark', 30, 'nothing']);
  const form = await openNight({ gameNumber });
  const secondSitting = moves.findLastIndex(({ type }) => type === 'choose');
  await form.click(...moves.slice(0, secondSitting));
  expect(await form.text()).toContain('You lost 20 gil in 1 round of Shut the Box. Your purse holds 30 gil.');
  await form.click(...moves.slice(secondSitting));
  expect(await form.purse()).toBe('0');
  expect(await form.text()).toContain('Your purse is empty');
  expect(await form.offered()).toEqual(['New Night', 'Leave']);
});

test('a refused bet says what is allowed, and neither it nor Back costs anything', async () => {
  const form = await openNight({ gameNumber: 1 });
  await form.click({ type: 'choose', game: 'shut-the-box' }, { type: 'back' });
  await form.click({ type: 'choose', game: 'card-shark' }, { type: 'continue' });
  const refusals = [
    ['0', 'too small'],
    ['2.5', 'fraction'],
    ['-5', 'too small'],
    ['ten', 'digits'],
    ['', 'not entered'],
    ['51', 'more than your purse'],
  ];
  for (const [text, cause] of refusals) {
    await form.bet.fill(text);
    await form.button('Place Bet').click();
    await expect.poll(() => form.text()).toContain(cause);
    expect((await form.announcements()).at(-1)).toMatch(new RegExp(`${cause}.*from 1 to 50`));
    expect(await form.purse()).toBe('50');
    expect(await form.bet.evaluate((box) => box.matches(':focus[aria-invalid=true]'))).toBe(true);
  }
  await expectAccessible(form.page);
  screenshot('game-night/refused-bet');
  await form.click({ type: 'back' });
  expect(await form.purse()).toBe('50');
});

test.each(['card-shark', 'shut-the-box'] as const)('%s resumes in mid-round after a kill', async (game) => {
  const { gameNumber, moves } = findNight([game, 20, 'double']);
  const killed = await openNight({ gameNumber });
  await killed.click(...moves.slice(0, 6));
  const table = [await killed.text(), await killed.pieces()];
  await killed.parlour.kill();

  const form = await openNight({ userData: killed.parlour.userData });
  form.state = killed.state;
  expect([await form.text(), await form.pieces()]).toEqual(table);
  expect(await form.purse()).toBe('30');
  await form.click(...moves.slice(6));
  expect(await form.purse()).toBe('70');
  await form.click({ type: 'again' }, { type: 'bet', text: '70' });
  expect(await form.purse()).toBe('0');
});

test('Leave shows the purse and keeps the night, and New Night asks first', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 8, 'nothing']);
  const left = await openNight({ gameNumber });
  await left.button('New Night').click();
  await expectAccessible(left.page);
  screenshot('game-night/new-night');
  await left.button('No').click();
  await left.click(...moves, { type: 'back' });
  await left.button('Leave').click();
  expect(await left.page.getByRole('alertdialog').innerText()).toContain('Your purse holds 42 gil.');
  await expectAccessible(left.page);
  screenshot('game-night/leave');
  await left.closeBy(left.button('OK'));
  expect(await left.parlour.exited).toBe(0);

  const form = await openNight({ userData: left.parlour.userData });
  await form.button('New Night').click();
  await form.button('No').click();
  expect(await form.purse()).toBe('42');
  await form.button('New Night').click();
  await form.button('Yes').click();
  await expect.poll(() => form.purse()).toBe('50');
});

test('the coach is off until asked for, then gives chances and worths', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 10, 'nothing']);
  const form = await openNight({ gameNumber });
  const coach = form.page.getByRole('group', { name: 'Coach' });
  const tips = () => coach.getByRole('listitem').allTextContents();
  await form.click(...moves.slice(0, 3));
  expect(await coach.count()).toBe(0);

  await form.choose('Game > Coach');
  await coach.waitFor();
  const [first, ...hidden] = await form.pieces();
  const rank = 'Ace 2 3 4 5 6 7 8 9 10 Jack Queen King'.split(' ').indexOf(/: (\w+)/.exec(first!)![1]);
  expect(hidden).toEqual(Array.from({ length: 10 }, (_, place) => `Card ${place + 1}: face down`));
  expect(await tips()).toEqual([
    expect.stringMatching(`^Higher.* ${4 * (12 - rank)} in 51`),
    expect.stringMatching(`^Lower.* ${4 * rank} in 51`),
    'Equal, which loses 3 in 51 (5.9%)',
  ]);
  expect((await form.announcements()).at(-1)).toMatch(/^Coach: Higher/);

  await form.click(...moves.slice(3), { type: 'back' }, ...sitDown('shut-the-box', 10));
  expect(await tips()).toEqual(['Roll 1.1200 × stake (11.20 gil)']);
  await form.click({ type: 'roll' });
  const advised = (await tips()).map((tip) => tip.replace(/( \(best\))? \d\.\d{4} × stake.*/, ''));
  expect(advised).toEqual(await form.offered());
  expect((await tips()).filter((tip) => tip.includes('(best)'))).toHaveLength(1);

  await form.choose('Game > Coach');
  await coach.waitFor({ state: 'hidden' });
});
