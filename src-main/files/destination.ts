import { FileError } from './file-error';
import { areSame, identify } from './same-file';
import { assertWritable } from './write-atomically';

/** Refuses, before any work is done, an output that would destroy an input or that cannot be written. */
export async function assertSafeDestination(output: string, inputs: readonly string[]): Promise<void> {
  const destination = await identify(output);
  for (const input of await Promise.all(inputs.map(async (path) => ({ path, identity: await identify(path) })))) {
    if (await areSame(destination, input.identity)) {
      throw new FileError('write', output, `it is the same file as the input "${input.path}". Name another file`);
    }
  }
  await assertWritable(output);
}
