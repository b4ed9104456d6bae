import { escapeControls } from '../../src-shared/crozzle/text';

export type FileAction = 'read' | 'write' | 'use';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  EACCES: 'you have no permission',
  EPERM: 'you have no permission',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it would be larger than the system allows',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program is using it',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'its name is too long',
  EMFILE: 'too many files are open',
  ENXIO: 'it cannot be opened as a file',
  EPIPE: 'the program that was reading it has gone',
  EIO: 'the disk reported a fault',
};

/** A file that cannot be used. The message is fit to show as it is. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(action: FileAction, path: string, reason: string, options?: ErrorOptions) {
    const clause = reason.replace(/^[A-Z](?=[a-z])/, (capital) => capital.toLowerCase()).replace(/\.$/, '');
    super(escapeControls(`Cannot ${action} "${path}": ${clause}.`), options);
  }

  /** Puts whatever a file operation threw into plain words. */
  static from(action: FileAction, path: string, error: unknown): FileError {
    if (error instanceof FileError) return error;
    return new FileError(action, path, causeOf(error), { cause: error });
  }
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Windows refuses to rename over an open file with the code for a missing permission.
  if (errorCode(error) === 'EPERM' && 'syscall' in error && error.syscall === 'rename') {
    return 'another program, such as Excel, may have it open. Close it there, or choose another name';
  }
  return CAUSES[errorCode(error)] ?? error.message;
}

/** The system's name for a failure, such as ENOENT; empty where it has none. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** For `catch`: a missing file becomes null, and any other failure stays one. */
export function nullIfMissing(error: unknown): null {
  if (errorCode(error) === 'ENOENT') return null;
  throw error;
}
