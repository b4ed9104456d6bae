import { main } from './bridge';

/** Hands files that are dropped anywhere on the form to the main process. */
export function acceptDroppedFiles(): void {
  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  document.addEventListener('drop', (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    void main.drop(files);
  });
}
