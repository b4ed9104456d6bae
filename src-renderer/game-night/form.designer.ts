import { element } from '../controls/element';
import { BetScreen } from './screens/bet';
import { MenuScreen } from './screens/menu';
import { RoundScreen } from './screens/round';
import { RulesScreen } from './screens/rules';
import type { Commands } from './screens/screen';
import type { PictureOf } from './widgets/card-row';
import { Coach } from './widgets/coach';
import { Purse } from './widgets/purse';
import { StatusStrip } from './widgets/status-strip';

export interface NightControls {
  readonly purse: Purse;
  /** Holds one screen at a time. */
  readonly stage: HTMLElement;
  readonly screens: {
    readonly menu: MenuScreen;
    readonly rules: RulesScreen;
    readonly bet: BetScreen;
    readonly round: RoundScreen;
  };
  readonly coach: Coach;
  readonly strip: StatusStrip;
}

export function initializeComponent(root: HTMLElement, commands: Commands, pictureOf: PictureOf): NightControls {
  const purse = new Purse();
  const coach = new Coach();
  const stage = element('main');
  const screens = {
    menu: new MenuScreen(commands, pictureOf),
    rules: new RulesScreen(commands),
    bet: new BetScreen(commands),
    round: new RoundScreen(commands, pictureOf),
  };
  const strip = new StatusStrip();
  root.append(element('header', {}, element('h1', {}, '221 Game Night'), ...purse.parts), stage, strip.root);
  return { purse, stage, screens, coach, strip };
}
