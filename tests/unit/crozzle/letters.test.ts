import { describe, expect, test } from 'vitest';
import { answersOf, capitalOf, isCellLetter, lengthsOf } from '../../../src-shared/crozzle/letters';

const spell = (...texts: string[]) => answersOf(texts).map((one) => ('answer' in one ? one.answer : one.refusal));

describe('answers', () => {
  test.each([
    ['año', 'AÑO'],
    ['an\u0303o', 'AÑO'],
    ['Straße', 'STRAẞE'],
    ['йогурт', 'ЙОГУРТ'],
    ['ταΐζω', 'ΤΑΪΖΩ'],
    ['λόγος', 'ΛΌΓΟΣ'],
    ['Việt', 'VIỆT'],
    ['コーヒー', 'コーヒー'],
    ['학교'.normalize('NFD'), '학교'],
    ['o’clock', 'OCLOCK'],
    ['St.\u00A0Ives', 'STIVES'],
    ['co\u00ADop\u200Berate', 'COOPERATE'],
    ['ﬁsh', 'FISH'],
    ['H₂O', 'H2O'],
    ['3D', '3D'],
    ['İzmir'.toLowerCase().slice(0, 4), 'İZM'],
  ])('%s is %s', (text, answer) => expect(spell(text)).toEqual([answer]));

  test('a Turkish list keeps ı and i apart, and a borrowed name does not make a list Turkish', () => {
    expect(spell('ılık', 'ilik', 'Irmak')).toEqual(['ILIK', 'İLİK', 'IRMAK']);
    expect(spell('şehir', 'kedi')).toEqual(['ŞEHİR', 'KEDİ']);
    expect(spell('İstanbul', 'Paris', 'Warsaw')).toEqual(['İSTANBUL', 'PARIS', 'WARSAW']);
  });

  test.each([
    ['שלום', 'runs from the right'],
    ['مدرسة', 'runs from the right'],
    ['किताब', 'join or stack'],
    ['แมว', 'join or stack'],
    ['молоко\u0301', '"О\u0301", which does not fit in one cell'],
    ['𠮷田', 'a rare letter'],
    ['R&D', '"&", which is neither'],
    ['a\uFFFDo', 'not saved as UTF-8'],
    ['a.', 'too short'],
    ['a'.repeat(101), 'too long'],
  ])('%s is refused', (text, cause) => expect(spell(text)[0]).toContain(cause));
});

test('lengths follow spaces and hyphens', () => {
  const texts = ['polar  bear', 'jack-in-the-box', "o'clock", 'Straße', 'an\u0303o', 'rock - pool'];
  expect(texts.map(lengthsOf)).toEqual(['(5,4)', '(4-2-3-3)', '(6)', '(6)', '(3)', '(4,4)']);
});

test('a key gives the capital that the puzzle uses', () => {
  expect(['i', 'ı', 'I'].map((key) => capitalOf(key, 'İLK'))).toEqual(['İ', 'I', 'I']);
  expect(['i', 'ñ', 'ß', '7'].map((key) => capitalOf(key, 'ILK'))).toEqual(['I', 'Ñ', 'ẞ', '7']);
  expect([' ', '-', 'Enter', 'ש', ''].map((key) => capitalOf(key, ''))).toEqual([null, null, null, null, null]);
});

test('a cell holds one capital or digit', () => {
  expect(['A', 'Ж', '7', '山', 'a', ' ', 'AB', 'ש', '*'].filter(isCellLetter)).toEqual(['A', 'Ж', '7', '山']);
});
