import { buildKernel } from '../../scripts/kernel.mjs';

export async function setup() {
  await buildKernel();
  await buildKernel({ checked: true });
}
