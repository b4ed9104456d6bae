// Draws series of { seconds, share } with a logarithmic time axis.
const SIZE = { width: 720, height: 420 };
const AREA = { left: 64, right: 696, top: 52, bottom: 364 };
/** Readers who confuse red and green can tell these apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7'];
const [INK, GRID] = ['#333', '#e4e4e4'];
const MOST_SHARE_TICKS = 9;

const escaped = (words) => String(words).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const rounded = (value) => Number(value.toFixed(1));
const text = (x, y, words, anchor, extra = '') =>
  `<text x="${rounded(x)}" y="${rounded(y)}" text-anchor="${anchor}"${extra}>${escaped(words)}</text>`;
const line = (x1, y1, x2, y2, colour, extra = '') => `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="${colour}"${extra}/>`;
const dot = (x, y, colour) => `<circle cx="${x}" cy="${y}" r="4" fill="${colour}"/>`;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** 1, 2, 5, 10 and so on, from just below the shortest time to just above the longest. */
function timeTicks(times) {
  const all = range(-3, 6).flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e${power}`)));
  const first = all.findLastIndex((tick) => tick < Math.min(...times));
  return all.slice(first, all.findIndex((tick) => tick > Math.max(...times)) + 1);
}

/** Always with 1 among them, and with room above it for the label. */
function shareTicks(shares) {
  const [low, high] = [Math.min(...shares, 0.99), Math.max(...shares, 1)];
  const step = [0.01, 0.02, 0.05, 0.1, 0.2].find((size) => (high - low) / size < MOST_SHARE_TICKS);
  return range(Math.floor(low / step), Math.floor(high / step) + 1).map((count) => count * step);
}

function scale(ticks, from, to, transform = (value) => value) {
  const [low, high] = [ticks[0], ticks.at(-1)].map(transform);
  return (value) => rounded(from + ((transform(value) - low) / (high - low)) * (to - from));
}

function axes(times, shares, x, y) {
  const { left, right, top, bottom } = AREA;
  return [
    ...times.flatMap((tick) => [line(x(tick), top, x(tick), bottom, GRID), text(x(tick), bottom + 20, tick, 'middle')]),
    ...shares.flatMap((tick) => [
      line(left, y(tick), right, y(tick), GRID),
      text(left - 8, y(tick) + 4, tick.toFixed(2), 'end'),
    ]),
    line(left, y(1), right, y(1), INK, ' stroke-dasharray="6 4"'),
    text(left + 8, y(1) - 7, 'The winners', 'start'),
    text((left + right) / 2, bottom + 44, 'Seconds for each list', 'middle'),
    text(-(top + bottom) / 2, 18, 'Mean share', 'middle', ' transform="rotate(-90)"'),
  ];
}

function curve({ points }, colour, x, y) {
  const places = points.map(({ seconds, share }) => [x(seconds), y(share)]);
  return [
    `<polyline points="${places.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`,
    ...places.map((place) => dot(...place, colour)),
  ];
}

/** In the lower right corner, which rising curves leave empty. */
function legendEntry({ name }, colour, rowsFromBottom) {
  const y = AREA.bottom - 20 * rowsFromBottom;
  return [text(AREA.right - 28, y + 4, name, 'end'), dot(AREA.right - 16, y, colour)];
}

export function drawPlot(title, series) {
  const points = series.flatMap((one) => one.points);
  const times = timeTicks(points.map(({ seconds }) => seconds));
  const shares = shareTicks(points.map(({ share }) => share));
  const x = scale(times, AREA.left, AREA.right, Math.log);
  const y = scale(shares, AREA.bottom, AREA.top);
  const { width, height } = SIZE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Segoe UI, Helvetica, Arial, DejaVu Sans, sans-serif" font-size="13" fill="${INK}">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(AREA.left, 30, title, 'start', ' font-size="16" font-weight="600"'),
    ...axes(times, shares, x, y),
    ...series.flatMap((one, index) => {
      const colour = COLOURS[index % COLOURS.length];
      return [...curve(one, colour, x, y), ...legendEntry(one, colour, series.length - index)];
    }),
    '</svg>\n',
  ].join('\n');
}
