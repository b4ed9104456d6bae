import { expect, test } from 'vitest';
import type { NightMove } from '../../src-shared/game-night/moves';
import { expectAccessible } from '../support/axe';
import { screenshot } from '../support/desktop';
import { buttonOf, openNight, type NightForm } from '../support/game-night-form';
import { findNight, goodMove, sitDown } from '../support/game-night-plans';

function keysOf(move: NightMove, { view }: NightForm, turn: number) {
  if (move.type === 'choose')
    return move.game === 'card-shark' ? ['Enter'] : ['ArrowRight', 'ArrowDown', 'ArrowUp', 'Enter'];
  if (move.type === 'bet') return [...Array.from(move.text), 'Enter'];
  if (move.type === 'guess') return [{ higher: ['h', 'ArrowUp'], lower: ['L', 'ArrowDown'] }[move.guess][turn % 2]];
  if (move.type !== 'turn-down') return [{ continue: 'Enter', roll: 'r', again: 'a', back: 'Escape' }[move.type]];
  const choices = 'round' in view && 'choices' in view.round ? view.round.choices : [];
  return [String(1 + choices.map(String).indexOf(String(move.tiles)))];
}

test('a night is played to the rent by keyboard alone, and its replay is counted apart', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 50, 'triple'], ['shut-the-box', 150, 'double']);
  const form = await openNight({ gameNumber });
  const { keyboard } = form.page;
  await form.expectTitle('221 Game Night');
  expect(await form.text()).toMatch(/Welcome to 221 Game Night.*rent is 300.*imaginary/);
  const playNight = async () => {
    for (const [turn, move] of moves.entries()) {
      for (const key of keysOf(move, form, turn)) await keyboard.press(key);
      await form.expectMade(move);
      if (form.view.screen !== 'result' && form.view.screen !== 'end') continue;
      for (const tooMany of ['Enter', 'Space', 'Enter', 'l', '1']) await keyboard.press(tooMany);
      await form.expectNothingMore();
    }
  };
  await playNight();
  expect(await form.text()).toMatch(
    /You made the rent in 2 rounds!.*You won 150 gil in 1 round of Shut the Box.*new personal best/s,
  );
  expect(await form.pieces()).toContain('The purse, round by round: 50, 150, 300');
  expect(await form.offered()).toEqual(['New Night', 'Leave']);

  await form.choose('Game > Replay This Night');
  await form.expectStarted(gameNumber);
  await playNight();
  expect(await form.text()).toContain('Replayed, so it sets no best. Your best is 2 rounds.');
  expect(await form.totals()).toMatchObject({ 'Nights that made the rent': [1, 1, 0] });

  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect.poll(() => form.purse()).toBe('50');
  expect(await form.strip.innerText()).toContain('Your best: 2 rounds');
});

test('a night is played to the rent by mouse alone, at about 8 clicks a round of Shut the Box', async () => {
  const { gameNumber } = findNight(
    ['shut-the-box', 25, 'even'],
    ['shut-the-box', 25, 'double'],
    ['shut-the-box', 75, 'double'],
    ['shut-the-box', 150, 'even'],
    ['shut-the-box', 150, 'double'],
  );
  const bets = ['Half (25)', 'Same Bet (25)', 'All In (75)', 'All In (150)', 'Same Bet (150)'];
  const form = await openNight({ gameNumber, options: ['auto-play'] });
  await form.stopClock();
  await form.click(...sitDown('shut-the-box', 25).slice(0, 2));
  await form.page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => clicks++)");

  for (const [round, bet] of bets.entries()) {
    if (round > 0) await form.click({ type: 'again' });
    await form.button(bet).click();
    await form.expectMade({ type: 'bet', text: bet.replace(/\D/g, '') });
    for (let { view } = form; view.screen === 'play' && view.round.game === 'shut-the-box'; { view } = form) {
      const move = goodMove(view.round);
      if (view.round.choices.length > 1) await form.button(buttonOf(move)).click();
      else await form.page.clock.runFor(move.type === 'roll' ? 700 : 1100);
      await form.expectMade(move);
    }
  }
  expect(await form.pieces()).toContain('The purse, round by round: 50, 50, 75, 150, 150, 300');
  expect(Number(await form.page.evaluate('clicks')) / bets.length).toBeLessThan(8.5);
});

test('automatic moves are on for a new player, can be followed, wait for a dialog, and go on after a kill', async () => {
  const killed = await openNight();
  const { clock } = killed.page;
  expect(await killed.menuEntry('Game > Auto-Roll and Forced Moves')).toMatchObject({ checked: true });
  await killed.askForNumber(221);
  await killed.expectStarted(221);
  await killed.stopClock();
  await killed.click(...sitDown('shut-the-box', 10));
  await clock.runFor(600);
  await killed.expectNothingMore();
  await killed.choose('Help > Rules');
  await killed.page.getByRole('dialog').waitFor();
  await clock.runFor(5000);
  await killed.page.keyboard.press('Escape');
  await killed.expectNothingMore();
  await clock.runFor(700);
  await killed.expectMade({ type: 'roll' });
  await killed.click({ type: 'turn-down', tiles: [8] });
  await killed.parlour.kill();

  const form = await openNight({ userData: killed.parlour.userData });
  form.state = killed.state;
  await form.expectMade({ type: 'roll' });
  await form.choose('Game > Auto-Roll and Forced Moves');
  await form.strip.getByText('Auto-roll off').waitFor();
  await form.click({ type: 'turn-down', tiles: [5] });
  expect(await form.offered()).toEqual(['Roll']);
});

test('a wrong guess says what was guessed, and starting anew in an all-in round is counted', async () => {
  const form = await openNight({ gameNumber: 221, made: sitDown('card-shark', 20) });
  await form.click({ type: 'guess', guess: 'lower' });
  expect(await form.text()).toContain('You guessed lower, but that card is higher.');
  await form.click({ type: 'again' });
  expect(await form.bet.inputValue()).toBe('20');
  await form.click({ type: 'bet', text: '30' });
  await form.page.clock.setFixedTime('2027-03-14T12:00');
  await form.choose("Game > Today's Game");
  await form.button('Yes').click();
  await form.strip.getByText("Today's Game, 20270314").waitFor();
  expect(await form.totals()).toMatchObject({
    'Nights abandoned': [1, 0, 0],
    'Card Shark: abandoned': [1, 0, 0],
    'Card Shark: gil staked': [30 + 20, 0, 0],
  });
});

test('a refused bet says what is allowed, and neither it nor Back costs anything', async () => {
  const form = await openNight({ gameNumber: 1 });
  await form.click({ type: 'choose', game: 'shut-the-box' }, { type: 'back' });
  await form.click({ type: 'choose', game: 'card-shark' });
  // The second press comes before the screen has changed, as it can on a slow disk.
  await form.button('Continue').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await form.expectMade({ type: 'continue' });
  await form.expectNothingMore();
  expect(await form.bet.getAttribute('aria-invalid')).toBe('false');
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
  await form.page.keyboard.press('Escape');
  await form.expectMade({ type: 'back' });
  expect(await form.purse()).toBe('50');
});

test('Card Shark resumes in mid-round after a kill', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 20, 'double']);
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
  await left.click(...moves, { type: 'back' });
  await left.button('Leave').click();
  expect(await left.page.getByRole('alertdialog').innerText()).toContain('Your purse holds 42 gil.');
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

test('the coach is off until asked for, then advises on moves, games and bets, and the night stays coached', async () => {
  const { gameNumber, moves } = findNight(['card-shark', 10, 'nothing']);
  const form = await openNight({ gameNumber });
  const { coach } = form;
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

  await form.click(...moves.slice(3));
  await form.askForNumber(221);
  await form.button('Yes').click();
  await form.expectStarted(221);
  expect(await tips()).toEqual([expect.stringContaining('Card Shark'), '31 gil on Shut the Box (best) 0.414133']);
  await form.click(...sitDown('card-shark', 50).slice(0, 2));
  expect(await tips()).toContain('All in 0.090432');
  await form.click({ type: 'back' }, ...sitDown('shut-the-box', 50).slice(0, 2));
  await form.bet.fill('31');
  expect(await tips()).toEqual(['31 gil on Shut the Box (best) 0.414133', 'All in 0.412235', 'Your 31 gil 0.414133']);
  await form.button("Coach's Bet (31)").click();
  await form.expectMade({ type: 'bet', text: '31' });
  expect(await tips()).toEqual(['Roll 1.1200 (34.72 gil)']);
  await form.click({ type: 'roll' });
  const advised = (await tips()).map((tip) => tip.replace(/( \(best\))? \d\.\d{4} .*/, ''));
  expect(advised).toEqual(await form.offered());
  expect((await tips()).filter((tip) => tip.includes('(best)'))).toHaveLength(1);

  await form.choose('Game > Coach');
  await coach.waitFor({ state: 'hidden' });
  expect(await form.strip.innerText()).toContain('Coached, so it sets no best.');
});
