// A puzzle as one HTML file, which needs nothing else and may load nothing else.
import { createHash } from 'node:crypto';
import page from 'virtual:web-page';
import type { Crossword } from '../../src-shared/crozzle/crossword';
import { playableOf, type PlayOptions } from '../../src-shared/crozzle/playing/playable';
import { PUZZLE_ID, scramble } from '../../src-shared/crozzle/playing/web-page';
import type { PuzzleKind } from '../../src-shared/crozzle/sheet/worksheet';
import { escapeHtml } from '../../src-shared/crozzle/text';
import { keyed } from './puzzle-key';

function sourceOf(inline: string): string {
  return `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;
}

export function writeHtml(crossword: Crossword, kind: PuzzleKind, options?: PlayOptions): string {
  const playable = playableOf(crossword, kind, options);
  const puzzle = Buffer.from(JSON.stringify(keyed(playable)));
  const policy = [
    "default-src 'none'",
    `script-src ${sourceOf(page.script)}`,
    `style-src ${sourceOf(page.style)}`,
    // For the empty icon, without which a browser would ask a server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${escapeHtml(playable.crossword.title)}</title>
<link rel="icon" href="data:,">
<style>${page.style}</style>
</head>
<body>
<noscript>This puzzle needs JavaScript. Open the file in a web browser rather than in a preview.</noscript>
<script type="application/octet-stream" id="${PUZZLE_ID}">${Buffer.from(scramble(puzzle)).toString('base64')}</script>
<script>${page.script}</script>
</body>
</html>
`;
}
