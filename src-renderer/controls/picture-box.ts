import { element } from './element';

export interface Picture {
  /** Read by screen readers, and shown where there is no image. */
  readonly name: string;
  readonly url: string | null;
}

export class PictureBox {
  readonly root = element('div', { class: 'picture-box', role: 'img' });
  readonly #label: string;

  /** The label, if any, is read before the picture's name. */
  constructor(label = '') {
    this.#label = label;
    this.show(null);
  }

  show(picture: Picture | null): void {
    this.root.ariaLabel = [this.#label, picture?.name ?? 'empty'].filter(Boolean).join(': ');
    this.root.classList.toggle('filled', picture !== null);
    if (!picture) this.root.replaceChildren();
    else if (picture.url === null) this.root.replaceChildren(element('span', {}, picture.name));
    else this.root.replaceChildren(element('img', { src: picture.url, alt: '', decoding: 'sync', draggable: 'false' }));
  }
}
