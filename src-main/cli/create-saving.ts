import { extname, parse } from 'node:path';
import { lostBySaving, ownFileText, textToSave, type CrozzleDocument } from '../../src-shared/crozzle/document';
import { OWN_EXTENSION } from '../../src-shared/crozzle/formats/sets';
import { namedFilesOutOfReach } from '../files/file-set';
import { writeAtomically } from '../files/write-atomically';
import { warn } from './output';

/** Writes the format that was opened, or Parlour's own for NAME.crozzle, and says what the file does not hold. */
export async function saveCreated(path: string, document: CrozzleDocument): Promise<void> {
  const own = extname(path).toLowerCase() === `.${OWN_EXTENSION}` ? ownFileText(document, parse(path).name) : null;
  const text = own ?? textToSave(document);
  await saveOrShow(path, text);
  const lost = own === null ? lostBySaving(document) : [];
  if (lost.length > 0) warn(`"${path}" does not hold ${lost.join(', or ')}.`);
  for (const [, name] of await namedFilesOutOfReach(path, text)) {
    warn(`"${path}" names "${name}", which is not found from there.`);
  }
}

export async function saveOrShow(path: string, text: string, shown = text): Promise<void> {
  try {
    await writeAtomically(path, text);
  } catch (error) {
    // The search may have taken minutes. Standard output stays empty at status 2, so the grid goes here.
    warn('The grid could not be saved, so here it is:');
    process.stderr.write(`${shown}\n`);
    throw error;
  }
}
