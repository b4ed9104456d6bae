import type { Report } from '../../src-shared/crozzle/check';
import { standingIn, type Contest } from '../../src-shared/crozzle/contest';
import { isSameData } from '../../src-shared/crozzle/formats/same-data';
import { element } from '../controls/element';

/** Under other words or rules, the contest's scores would mean nothing. */
export function showContest(line: HTMLElement, contest: Contest | null, { puzzle, score }: Report): void {
  const standing = contest && isSameData(contest.puzzle, puzzle) ? standingIn(contest, score) : null;
  line.hidden = standing === null;
  // A live region would announce unchanged text again.
  if (!standing || line.textContent === `${standing.headline} ${standing.detail}`) return;
  line.className = standing.isBeaten ? 'contest beaten' : 'contest';
  line.replaceChildren(element('strong', {}, standing.headline), ' ', element('span', {}, standing.detail));
}
