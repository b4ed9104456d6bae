import { plural } from '../text';

/** A file, or a folder, that was passed over. */
export interface Skipped {
  /** Named as an entry would be. */
  readonly file: string;
  readonly reason: string;
}

export const SKIP_REASONS = {
  extension: 'Its name does not end in .txt, .czl or .crozzle.',
  archive: 'It is an archive. Unpack it, and rank again.',
  emptyFolder: 'It is an empty folder.',
  linkUp: 'It is a link to a folder that holds it.',
  sameAs: (file: string): string => `It is another name for "${file}".`,
  wordList: 'It is the word list.',
  markersCrozzle: "It is the marker's crozzle, which gives the words for all entries.",
  terms: 'It gives the size or the rules for all entries.',
  ownFile: "It is a configuration or a word list, and the marker's own hold for all entries.",
  output: 'It is an output of the ranking.',
  feedback: 'It is a feedback page.',
  pattern: 'It does not fit the pattern.',
} as const;

/** No student is missing for these, and they would bury the one file that needs a look. */
const ROUTINE: readonly string[] = [
  SKIP_REASONS.wordList,
  SKIP_REASONS.markersCrozzle,
  SKIP_REASONS.terms,
  SKIP_REASONS.output,
  SKIP_REASONS.feedback,
  SKIP_REASONS.pattern,
];

/** For people: files that were skipped as a matter of routine come last, in one line for each reason. */
export function foldSkipped(skipped: readonly Skipped[]): Skipped[] {
  const folded = ROUTINE.flatMap((routine) => {
    const [first, ...others] = skipped.filter(({ reason }) => reason === routine);
    if (!first) return [];
    return others.length === 0 ? first : { ...first, file: `${first.file} and ${others.length} more` };
  });
  return [...skipped.filter(({ reason }) => !ROUTINE.includes(reason)), ...folded];
}

/** "4 files skipped." Empty where all were routine. */
export function describeSkipped(skipped: readonly Skipped[]): string {
  const count = skipped.filter(({ reason }) => !ROUTINE.includes(reason)).length;
  return count === 0 ? '' : `${plural(count, 'file')} skipped.`;
}
