import { FileError } from './file-error';
import { isSameFile } from './same-file';
import { assertWritable } from './write-atomically';

/** Refuses, before any work is done, an output that would destroy an input or that cannot be written. */
export async function assertSafeDestination(output: string, inputs: readonly string[]): Promise<void> {
  for (const input of inputs) {
    if (await isSameFile(output, input)) {
      throw new FileError('write', output, `it is the same file as the input "${input}". Name another file`);
    }
  }
  await assertWritable(output);
}
