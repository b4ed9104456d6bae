import { expect, test } from 'vitest';
import { builderConfig } from '../../../scripts/packaging/builder-config.mjs';

test("the Windows installer offers no choice of folder, and its uninstaller leaves the user's data", () => {
  const { nsis } = builderConfig({ out: 'out', icon: 'icon.png', suffix: '', fast: true, runtime: {} });
  expect(nsis).toMatchObject({ allowToChangeInstallationDirectory: false, deleteAppDataOnUninstall: false });
});
