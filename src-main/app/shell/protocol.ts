import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { FORM_NAMES, type FormName } from '../../../src-shared/forms';
import { builtFile } from './locations';

export const SCHEME = 'parlour';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** One folder and one file of the build. Nothing that could lead out of it matches. */
const BUILT_FILE = /^\/[\w-]+\/[\w-][\w.-]*$/;

/** Each form has a host of its own, because Chromium keeps zoom by origin. */
export function pageOf(form: FormName): string {
  return `${SCHEME}://${form}/${form}/index.html`;
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url);
    const type = CONTENT_TYPES[extname(pathname)];
    const isOurs = FORM_NAMES.some((form) => form === host) && BUILT_FILE.test(pathname);
    const body = isOurs && (await readFile(builtFile('renderer', pathname)).catch(() => null));
    if (!body || type === undefined) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
        'X-DNS-Prefetch-Control': 'off',
      },
    });
  });
}
