import { element } from '../controls/element';

document.body.append(element('main', {}, element('h1', {}, 'Puzzle Maker')));
