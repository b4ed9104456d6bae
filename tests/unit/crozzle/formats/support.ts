import { documentOf } from '../../../../src-shared/crozzle/document';
import type { FileKind } from '../../../../src-shared/crozzle/formats/parts';
import type { Findings } from '../../../../src-shared/crozzle/problem';
import { TEXTS, type Year } from '../../../support/years';

/** A year's set, with one change to one of its files. */
export function changed(year: Year, kind: FileKind, from: string | RegExp, to: string) {
  const text = TEXTS[year][kind]!.replace(from, to);
  if (text === TEXTS[year][kind]) throw new Error(`The ${kind} of ${year} has no ${from}.`);
  return documentOf({ ...TEXTS[year], [kind]: text });
}

/** Each problem as `stage code line`. */
export function lined({ problems }: Findings) {
  return problems.map(({ stage, code, line }) => `${stage} ${code} ${line}`);
}
