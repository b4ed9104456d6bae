import { isBareWords } from '../../src-shared/crozzle/list-draft/bare-words';
import { readInput, WrongKindError, type InputFile } from './read-input';

/** Bare words may look like either kind, so they are not refused as the wrong one. */
export async function readInputOrBareWords(path: string, expected?: InputFile['kind']): Promise<InputFile> {
  try {
    return await readInput(path, expected);
  } catch (error) {
    if (!(error instanceof WrongKindError) || !expected) throw error;
    const file = await readInput(path);
    if (!isBareWords(file.text)) throw error;
    return { ...file, kind: expected };
  }
}
