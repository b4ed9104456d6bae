/** On Linux, Chromium crashes without a display. Says what is missing, or null where nothing is. */
export function explainMissingDisplay(args: readonly string[]): string | null {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY || args.includes('--ozone-platform=headless')) {
    return null;
  }
  return [
    'Parlour needs a graphical display, and neither DISPLAY nor WAYLAND_DISPLAY is set.',
    'Start it from a desktop, through `ssh -X` or under `xvfb-run`. The `crozzle` command needs no display.',
  ].join('\n');
}
