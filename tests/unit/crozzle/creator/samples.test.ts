import { expect, test } from 'vitest';
import { checkDocument, documentOf } from '../../../../src-shared/crozzle/document';
import { LEVEL_NAMES } from '../../../../src-shared/crozzle/rules/levels';
import { sampleText } from './puzzles';

test.each(LEVEL_NAMES)('the %s sample is valid, with no warning', (level) => {
  const grid = sampleText(`Names ${level} crozzle.txt`);
  const report = checkDocument(documentOf({ wordlist: sampleText(`Names ${level} wordlist.csv`), grid }), false);
  expect(report).toMatchObject({ level, valid: true, judged: true, problems: [] });
  expect(grid).toMatch(/^([A-Z ]{15}\r\n){10}$/);
});
